import java.util.Random;
import java.util.Scanner;

public class MorraGame {
    static Scanner input = new Scanner(System.in);
    static Random rand = new Random();

    static String game() {
        System.out.println("Enter 1 for Odds, 2 for Evens:");
        int side = input.nextInt() % 2;
        int[] user = new int[12], comp = new int[12];
        int r = 0, up = 0, cp = 0, won = 0, extra = 0, uo = 0, co = 0;
        while (up < 6 && cp < 6) {
            do {
                System.out.println("Enter your fingers (1-10):");
                user[r] = input.nextInt();
            } while (user[r] < 1 || user[r] > 10);
            comp[r] = 1 + rand.nextInt(10);
            System.out.println("Computer's fingers: " + comp);
            System.out.println("The sum is " + (user[r] + comp[r]));
            if ((user[r] + comp[r]) % 2 == side) { up += 2; won++; System.out.println("You win this round."); }
            else { cp += 2; System.out.println("Computer wins this round."); }
            if (user[r] > comp[r]) { up++; extra++; }
            else if (comp[r] > user[r]) cp++;
            uo += user[r] % 2;
            co += comp[r] % 2;
            System.out.println("Your points: " + up + ", Computer's points: " + cp);
            r++;
        }
        System.out.println(up == cp ? "The game is a draw." : up > cp ? "You win the game." : "Computer wins the game.");
        for (int i = 0; i < r; i++) System.out.println("Round " + (i + 1) + ": you " + user[i] + ", computer " + comp);
        return "rounds won " + won + ", rounds lost " + (r - won) + ", extra points " + extra
            + "\nYou: " + (r - uo) + " even, " + uo + " odd\nComputer: " + (r - co) + " even, " + co + " odd";
    }

    public static void main(String[] args) {
        String[] all = new String[1000];
        int n = 0;
        do {
            all[n++] = game();
            System.out.println("Another game? (Y/N)");
        } while (input.next().equalsIgnoreCase("y"));
        for (int i = 0; i < n; i++) System.out.println("Game " + (i + 1) + ": " + all[i]);
    }
}
