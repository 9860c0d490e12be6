import java.util.*;
import java.io.*;
public class Morra {
 public static void main(String[] z) throws IOException{
  BufferedReader br=new BufferedReader(new InputStreamReader(System.in));
  int[] won=new int[20],lost=new int[20],pe=new int[20],po=new int[20],ce=new int[20],co=new int[20],ex=new int[20];
  int game=0; String go="Y";
  while(go.equalsIgnoreCase("Y")){
   System.out.println("Please enter 0 for Evens, 1 for Odds");
   int side=Integer.parseInt(br.readLine().trim());
   System.out.println("Example: you are Evens and hold out 5\nPC holds out 3\nYour score is 3 and the PC score is 0\nNow for real!");
   int ps=0,cs=0,r=0; int[] P=new int[12],C=new int[12];
   while(ps<6&&cs<6){
    System.out.println("How many fingers do you hold out?");
    int p=Integer.parseInt(br.readLine().trim());
    int c=1+new Random().nextInt(10);
    P[r]=p;C[r]=c;r++;
    System.out.println("PC holds out "+c);
    int sum=p+c;
    if(sum%2==side){ps+=2;won[game]++;System.out.println("Congratulations, you won!");}
    else{cs+=2;lost[game]++;System.out.println("Sorry, you lost!");}
    if(p>c){ps++;ex[game]++;}
    if(c>p){cs++;}
    if(p%2==0)pe[game]++;else po[game]++;
    if(c%2==0)ce[game]++;else co[game]++;
    System.out.println("Your score is "+ps+" and the PC score is "+cs);
   }
   if(ps>cs)System.out.println("You reached 6 points first, you are the overall winner");
   else if(cs>ps)System.out.println("The PC reached 6 points first, it is the overall winner");
   else System.out.println("You both reached 6 points, draw");
   System.out.println("You: "+Arrays.toString(Arrays.copyOf(P,r)));
   System.out.println("PC: "+Arrays.toString(Arrays.copyOf(C,r)));
   game++;
   System.out.println("Press Y to play again or any other key to exit");
   go=br.readLine();
  }
  System.out.println("Rounds won per game: "+Arrays.toString(Arrays.copyOf(won,game)));
  System.out.println("Rounds lost per game: "+Arrays.toString(Arrays.copyOf(lost,game)));
  System.out.println("Your evens per game: "+Arrays.toString(Arrays.copyOf(pe,game)));
  System.out.println("Your odds per game: "+Arrays.toString(Arrays.copyOf(po,game)));
  System.out.println("PC evens per game: "+Arrays.toString(Arrays.copyOf(ce,game)));
  System.out.println("PC odds per game: "+Arrays.toString(Arrays.copyOf(co,game)));
  System.out.println("Your extra points per game: "+Arrays.toString(Arrays.copyOf(ex,game)));
 }
}
