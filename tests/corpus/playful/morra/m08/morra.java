import java.util.*;
public class morra {
public static void main(String[] args) {
Scanner sc=new Scanner(System.in);
Random rand=new Random();
int W[]=new int[50]; int L[]=new int[50]; int X[]=new int[50];
int pe[]=new int[50]; int po[]=new int[50]; int ce[]=new int[50]; int co[]=new int[50];
int g=0; int xtra=0;
String again="y";
while(again.equalsIgnoreCase("y")){
  System.out.println("odds or evens?? type 1 for odds 2 for evens");
  int ch=sc.nextInt();
  while(ch!=1&&ch!=2){System.out.println("1 for odds 2 for evens");ch=sc.nextInt();}
  int p=0,c=0,r=0;
  int h1[]=new int[30];int h2[]=new int[30];
  while(p<6&&c<6){
      System.out.println("enter ur fingers");
      int f=sc.nextInt();
      while(f<1||f>10){System.out.println("wrong, 1 to 10 only. enter ur fingers");f=sc.nextInt();}
      int cf=rand.nextInt(10-1)+1; //max - min
      //System.out.println("test "+cf);
      System.out.println("comp picked "+cf);
      h1[r]=f;h2[r]=cf;r++;
    if((f+cf)%2==ch%2){System.out.println("u won the round");p=p+2;W[g]++;}
    else{System.out.println("comp won the round");c=c+2;L[g]++;}
      if(f>cf){p++;xtra++;}
      if(cf>f){c++;}
      if(f%2==0)pe[g]++;else po[g]++;
      if(cf%2==0)ce[g]++;else co[g]++;
      System.out.println("ur points "+p+" comp points "+c);
  }
  if(p>c)System.out.println("U WON THE GAME");
  else if(c>p)System.out.println("COMP WON THE GAME");
  else System.out.println("GAME IS A DRAW");
  for(int i=0;i<r;i++){System.out.println("round "+(i+1)+" you "+h1[i]+" comp "+h2[i]);}
  X[g]=xtra;
  g++;
  System.out.println("again? y/n");
  again=sc.next();
}
for(int i=0;i<g;i++){
System.out.println("GAME "+(i+1));
System.out.println("rounds won "+W[i]+" rounds lost "+L[i]);
System.out.println("ur evens "+pe[i]+" ur odds "+po[i]);
System.out.println("comp evens "+ce[i]+" comp odds "+co[i]);
System.out.println("ur extra points "+X[i]);
}
}}
