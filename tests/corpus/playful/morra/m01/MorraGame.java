import java.util.Random;
import java.util.Scanner;

/* CA2 - Morra
 * I added a "final answer" step because I kept hitting the wrong key */
public class MorraGame {
    static Scanner kb = new Scanner(System.in);

    static boolean yes(String q) {
        while (true) {
            System.out.print(q + " [Y/N] ");
            String a = kb.nextLine().trim().toUpperCase();
            if (a.equals("Y") || a.equals("YES")) return true;
            if (a.equals("N") || a.equals("NO")) return false;
            System.out.println("Just Y or N please.");
        }
    }

    static int fingers() {
        while (true) {
            System.out.print("Fingers behind your back (1-10): ");
            int f;
            try {
                f = Integer.parseInt(kb.nextLine().trim());
            } catch (NumberFormatException e) {
                f = 0;
            }
            if (f < 1 || f > 10) {
                System.out.println("Nobody has hands like that.");
            } else if (yes("That's " + f + ". Final answer?")) {
                return f;
            } else {
                System.out.println("No harm done, have another think.");
            }
        }
    }

    public static void main(String[] args) {
        Random r = new Random();
        int[][] log = new int[500][8];
        int games = 0;
        System.out.println("*****************************************");
        System.out.println("*   WHO WANTS TO BE A MORRA-NAIRE ?     *");
        System.out.println("*****************************************");
        System.out.print("Contestant, what should we call you? ");
        String name = kb.nextLine().trim();
        if (name.isEmpty()) name = "Contestant";
        System.out.println("Big hand for " + name + "! Six points wins and we don't stop for adverts.");
        do {
            String side = "";
            while (!side.startsWith("O") && !side.startsWith("E")) {
                System.out.print("Which chair will you take, (O)dds or (E)vens? ");
                side = kb.nextLine().trim().toUpperCase();
            }
            boolean odds = side.startsWith("O");
            int[] mine = new int[10], its = new int[10];
            int me = 0, pc = 0, n = 0;
            while (me < 6 && pc < 6) {
                System.out.println("\n~~ Round " + (n + 1) + " ~~");
                int c = r.nextInt(10) + 1;
                int f = fingers();
                mine[n] = f;
                its[n] = c;
                n++;
                System.out.println("The computer reveals... " + c + "! Together that makes " + (f + c) + ".");
                if (((f + c) % 2 == 1) == odds) {
                    me += 2;
                    log[games][0]++;
                    System.out.println("This round belongs to " + name + ".");
                } else {
                    pc += 2;
                    log[games][1]++;
                    System.out.println("This round belongs to the computer.");
                }
                if (f > c) {
                    me++;
                    log[games][6]++;
                    System.out.println("An extra point to " + name + " for being closer.");
                } else if (c > f) {
                    pc++;
                    log[games][7]++;
                    System.out.println("An extra point to the computer for being closer.");
                } else {
                    System.out.println("Snap! The extra point stays in the safe.");
                }
                log[games][2 + f % 2]++;
                log[games][4 + c % 2]++;
                System.out.println("On the board: " + name + " " + me + " pts, Computer " + pc + " pts");
            }
            if (me > pc) System.out.println("\n" + name + " goes home our CHAMPION!");
            else if (pc > me) System.out.println("\nThe computer goes home our CHAMPION!");
            else System.out.println("\nA dead heat! The prize is shared.");
            System.out.println("Action replay");
            System.out.printf("| %-5s | %-12s | %-8s |%n", "Round", name, "Computer");
            for (int i = 0; i < n; i++) System.out.printf("| %-5d | %-12d | %-8d |%n", i + 1, mine[i], its[i]);
            games++;
        } while (yes("Come back for another game?"));
        System.out.println("\nTHE SERIES IN FULL");
        System.out.println("Game | Rounds won | Rounds lost | Your evens | Your odds | PC evens | PC odds | Your extra | PC extra");
        for (int g = 0; g < games; g++) {
            int[] x = log[g];
            System.out.printf("%4d | %10d | %11d | %10d | %9d | %8d | %7d | %10d | %8d%n", g + 1, x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]);
        }
        System.out.println("Goodnight everybody!");
    }
}
