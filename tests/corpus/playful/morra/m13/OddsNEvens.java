import java.util.Scanner;
import java.util.Random;
// group project, my part was the loop
class OddsNEvens
{
   public static void main(String args[])
   {
      Scanner scan = new Scanner(System.in); Random gen = new Random();
      int[] a1 = new int[40], a2 = new int[40], a3 = new int[40], a4 = new int[40], a5 = new int[40], a6 = new int[40], a7 = new int[40];
      int count = 0;
      String ans;
      do{
         System.out.println("Choose your side. A = Odds, B = Evens");
         boolean isOdd = scan.next().equalsIgnoreCase("A");
         int human = 0; int cpu = 0; int x = 0;
         int[][] hands = new int[2][15];
         while(!(human >= 6 || cpu >= 6)){
         System.out.println("---ROUND " + (x+1) + "---");
         System.out.println("Hold out 1-10 fingers:");
         int h = scan.nextInt();
         while(h > 10 || h <= 0){ System.out.println("Not valid. Hold out 1-10 fingers:"); h = scan.nextInt(); }
         int c = gen.nextInt(10) + 1;
         System.out.println("CPU holds out " + c);
         hands[0][x] = h; hands[1][x] = c; x++;
         if(((h + c) % 2 != 0) == isOdd){ human += 2; a1[count]++; System.out.println("Human wins the round"); }
         else{ cpu += 2; a2[count]++; System.out.println("CPU wins the round"); }
         if(Math.abs(h + c - h) < Math.abs(h + c - c)){ human++; a3[count]++; System.out.println("Human is closer and gets the extra point"); }
         else{ cpu++; System.out.println("CPU is closer and gets the extra point"); }
         if(h % 2 == 0) a4[count]++; else a5[count]++;
         if(c % 2 == 0) a6[count]++; else a7[count]++;
         System.out.println("Human " + human + " points / CPU " + cpu + " points");
         }
         System.out.println(human > cpu ? "HUMAN WINS THE GAME" : cpu > human ? "CPU WINS THE GAME" : "NOBODY WINS THE GAME, ITS A TIE");
         for(int i = 0; i < x; i++)
            System.out.println("Round " + (i+1) + " Human=" + hands[0][i] + " CPU=" + hands[1][i]);
         count++;
         System.out.println("Type yes to play again or no to stop");
         ans = scan.next();
      }while(ans.equalsIgnoreCase("yes"));
      for(int i = 0; i < count; i++){
         System.out.println("== Game " + (i+1) + " ==");
         System.out.println("Human rounds won: " + a1[i]);
         System.out.println("Human rounds lost: " + a2[i]);
         System.out.println("Human extra points: " + a3[i]);
         System.out.println("Human even numbers: " + a4[i]);
         System.out.println("Human odd numbers: " + a5[i]);
         System.out.println("CPU even numbers: " + a7[i]);
         System.out.println("CPU odd numbers: " + a6[i]);
      }
   }
}
