import java.util.Random;
import java.util.Scanner;

public class Morra {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        String[] history = new String[50];
        int games = 0, won = 0, lost = 0, pe = 0, po = 0, ce = 0, co = 0, extra = 0;
        System.out.println("Enter your name:");
        String name = sc.nextLine();
        String again;
        do {
            System.out.println("Ok " + name + " press 1 for Odds or 2 for Evens");
            int side = sc.nextInt();
            int[] p = new int[20], c = new int[20];
            int ps = 0, cs = 0, r = 0;
            while (ps < 6 && cs < 6) {
                System.out.println("Enter fingers between 1 and 10");
                p[r] = sc.nextInt();
                c[r] = rand.nextInt(10);
                System.out.println("Computer chose " + c[r]);
                if ((p[r] + c[r]) % 2 == side % 2) {
                    System.out.println(name + " wins the round");
                    ps += 2;
                    won++;
                } else {
                    System.out.println("Computer wins the round, hard luck " + name);
                    cs += 2;
                    lost++;
                }
                if (p[r] > c[r]) { ps++; extra++; }
                else if (c[r] > p[r]) cs++;
                if (p[r] % 2 == 0) pe++; else po++;
                if (c[r] % 2 == 0) ce++; else co++;
                System.out.println(name + " score: " + ps + " Computer score: " + cs);
                r++;
            }
            if (ps > cs) System.out.println(name + " wins the game");
            else if (cs > ps) System.out.println("Computer wins the game");
            else System.out.println("Draw game");
            for (int i = 0; i < r; i++)
                System.out.println("Round " + (i + 1) + " " + name + ": " + p[i] + " Computer: " + c[i]);
            history[games++] = "Rounds won: " + won + " Rounds lost: " + lost + "\nPlayer evens: " + pe + " Player odds: " + po
                    + "\nComputer evens: " + ce + " Computer odds: " + co + "\nExtra points: " + extra;
            System.out.println("Play again? Y/N");
            again = sc.next();
        } while (again.equalsIgnoreCase("y"));
        for (int i = 0; i < games; i++) System.out.println("Game " + (i + 1) + "\n" + history[i]);
    }
}
