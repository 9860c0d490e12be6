import java.security.SecureRandom;
import java.util.Scanner;

/** Morra Odds and Evens. Please note that I have included some statistics as additional work. */
public class MorraApp {
    private static final Scanner INPUT = new Scanner(System.in);

    private static int read(String label, int max) {
        while (true) {
            System.out.println(label);
            if (INPUT.hasNextInt()) {
                int v = INPUT.nextInt();
                if (v >= 1 && v <= max) return v;
            } else {
                INPUT.next();
            }
            System.out.println("Error: kindly enter a whole number from 1 to " + max + ".");
        }
    }

    public static void main(String[] args) {
        SecureRandom rng = new SecureRandom();
        Player[] users = new Player[200], computers = new Player[200];
        int g = 0;
        System.out.println("Morra Odds and Evens (version 1.3)");
        do {
            Player u = users[g] = new Player(), c = computers[g] = new Player();
            g++;
            boolean odds = read("Select your role:\n  [1] Odds\n  [2] Evens", 2) == 1;
            int n = 0, total = 0;
            // if the scores are level at 6 or more we continue until somebody leads
            while ((u.points < 6 && c.points < 6) || u.points == c.points) {
                int action = read("\nRound " + (n + 1) + " options:\n  [1] View statistics\n  [2] Show fingers\n  [3] Rules reminder", 3);
                if (action == 1) {
                    if (n == 0) System.out.println("There is no data yet.");
                    else System.out.printf("Win rate %.1f%%, mean hand %.2f%n", 100.0 * u.rounds / n, (double) total / n);
                    continue;
                }
                if (action == 3) {
                    System.out.println("A round is worth 2 points, closeness is worth 1, and 6 are required.");
                    continue;
                }
                int a = read("Number of fingers (1-10):", 10), b = 1 + rng.nextInt(10);
                u.show(n, a);
                c.show(n, b);
                n++;
                total += a;
                Player best = ((a + b) % 2 != 0) == odds ? u : c;
                best.points += 2;
                best.rounds++;
                if (a != b) {
                    Player near = a > b ? u : c;
                    near.points++;
                    near.bonus++;
                }
                System.out.println("+--------------+------+----------+");
                System.out.println("|              | User | Computer |");
                System.out.printf("| Fingers      | %4d | %8d |%n", a, b);
                System.out.printf("| Round result | %4s | %8s |%n", best == u ? "WON" : "lost", best == c ? "WON" : "lost");
                System.out.printf("| Total points | %4d | %8d |%n", u.points, c.points);
                System.out.println("+--------------+------+----------+");
                if (u.points >= 6 && u.points == c.points) System.out.println("Scores are level, so a deciding round follows.");
            }
            System.out.println("Winner of game " + g + ": " + (u.points > c.points ? "User" : "Computer"));
            for (int i = 0; i < n; i++)
                System.out.println("In round " + (i + 1) + " the user showed " + u.shown[i] + " and the computer showed " + c.shown[i] + ".");
        } while (read("Would you like another game?\n  [1] Yes\n  [2] No", 2) == 1);

        System.out.println("History of games");
        for (int i = 0; i < g; i++) {
            System.out.println("Game " + (i + 1));
            System.out.println("  User: rounds won = " + users[i].rounds + ", rounds lost = " + computers[i].rounds + ", extra points = " + users[i].bonus);
            System.out.println("  User: even numbers = " + users[i].even + ", odd numbers = " + users[i].odd);
            System.out.println("  Computer: even numbers = " + computers[i].even + ", odd numbers = " + computers[i].odd);
        }
    }
}
