import java.util.*;

public class Saloon {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random rnd = new Random();
        String[] record = new String[100];
        int games = 0;
        System.out.print("Howdy stranger, what's your name? ");
        String name = kb.nextLine();
        System.out.print("Care for a lemonade before we draw? (y/n) ");
        if (kb.next().equalsIgnoreCase("y")) System.out.println("On the house.");
        System.out.println("The computer is the Sheriff round these parts.");
        String again = "y";
        while (again.equalsIgnoreCase("y")) {
            int side = 0;
            while (side != 1 && side != 2) {
                System.out.print("1. Evens\n2. Odds\nWhich side you ridin' with? ");
                side = kb.nextInt();
            }
            int[][] hands = new int[10][2];
            int p = 0, s = 0, n = 0, won = 0, extra = 0, pe = 0, se = 0;
            while (p < 6 && s < 6) {
                System.out.print("Ready... DRAW! Fingers (1-10): ");
                int f = kb.nextInt();
                if (f < 1 || f > 10) {
                    System.out.println("That ain't legal, partner.");
                    continue;
                }
                int c = 1 + rnd.nextInt(10);
                int sum = f + c;
                hands[n][0] = f;
                hands[n][1] = c;
                n++;
                System.out.println("Sheriff draws " + c + ". Sum is " + sum + ".");
                if (sum % 2 == side - 1) {
                    p += 2;
                    won++;
                    System.out.println(name + " wins the round.");
                } else {
                    s += 2;
                    System.out.println("Sheriff wins the round.");
                }
                if (Math.abs(sum - f) < Math.abs(sum - c)) {
                    p++;
                    extra++;
                    System.out.println(name + " shot closer, +1.");
                } else {
                    s++;
                    System.out.println("Sheriff shot closer, +1.");
                }
                if (f % 2 == 0) pe++;
                if (c % 2 == 0) se++;
                System.out.println("Score: " + name + " " + p + ", Sheriff " + s + "\n");
            }
            if (p > s) System.out.println(name + " wins the game!");
            else if (s > p) System.out.println("Sheriff wins the game!");
            else System.out.println("The game is a tie!");
            for (int i = 0; i < n; i++)
                System.out.println("Round " + (i + 1) + ": " + name + " " + hands[i][0] + ", Sheriff " + hands[i][1]);
            record[games] = "rounds won " + won + ", rounds lost " + (n - won) + ", extra points " + extra
                + "\n  " + name + " evens " + pe + ", odds " + (n - pe) + "\n  Sheriff evens " + se + ", odds " + (n - se);
            games++;
            System.out.print("Stick around for another game? (y/n) ");
            again = kb.next();
        }
        for (int i = 0; i < games; i++) System.out.println("Game " + (i + 1) + ": " + record[i]);
    }
}
