import java.util.Random;
import java.util.Scanner;

// CA2 - Morra. I gave it a pirate theme
public class PirateMorra {
    static Scanner sc = new Scanner(System.in);

    static boolean aye(String q) {
        while (true) {
            System.out.print(q + " (y/n) ");
            String a = sc.nextLine().trim().toLowerCase();
            if (a.startsWith("y")) return true;
            if (a.startsWith("n")) return false;
            System.out.println("Speak up, matey!");
        }
    }

    static int number(String q, int lo, int hi) {
        while (true) {
            System.out.print(q);
            try {
                int n = Integer.parseInt(sc.nextLine().trim());
                if (n >= lo && n <= hi) return n;
            } catch (NumberFormatException e) {
            }
            System.out.println("That be no good! " + lo + " to " + hi + " only.");
        }
    }

    public static void main(String[] args) {
        Random r = new Random();
        String[] jeers = {"Even me parrot plays better!", "Ye'll never win me gold!", "I once lost a leg, but never me nerve.", "Odd smell on this deck, ain't there?"};
        int[][] log = new int[200][7];
        int games = 0;
        System.out.println("~~~ MORRA ON THE HIGH SEAS ~~~");
        System.out.println("Ye face Captain Rustbeard, the ship's computer.");
        if (!aye("Do ye already know the rules?")) {
            System.out.println("We both show 1 to 10 fingers. Odd sum, Odds wins 2 points. Even sum, Evens wins 2 points.");
            System.out.println("Closer to the sum gets 1 extra. First to 6 points wins the game.");
        }
        do {
            int side = number("Pick yer flag, 1 for Odds or 2 for Evens: ", 1, 2);
            int[] mine = new int[10], his = new int[10];
            int me = 0, cap = 0, n = 0;
            while (me < 6 && cap < 6) {
                System.out.println("\n-- Round " + (n + 1) + " --");
                int f = number("How many fingers, if ye want to win (1-10)? ", 1, 10);
                int c = r.nextInt(10) + 1;
                mine[n] = f;
                his[n] = c;
                n++;
                System.out.println("The Captain holds out " + c + " fingers. That makes " + (f + c) + " in all.");
                if ((f + c) % 2 == side % 2) {
                    System.out.println("Ye win the round, blast ye!");
                    me += 2;
                    log[games][0]++;
                } else {
                    System.out.println("The Captain wins the round!");
                    cap += 2;
                    log[games][1]++;
                }
                if (f > c) {
                    System.out.println("Ye be closer to the sum, take an extra point.");
                    me++;
                    log[games][6]++;
                } else if (c > f) {
                    System.out.println("The Captain be closer and takes the extra point.");
                    cap++;
                } else {
                    System.out.println("Same fingers, the extra point goes overboard.");
                }
                log[games][2 + f % 2]++;
                log[games][4 + c % 2]++;
                System.out.println("Points - Ye: " + me + "  Captain: " + cap);
                System.out.println("\"" + jeers[r.nextInt(jeers.length)] + "\"");
            }
            if (me > cap) System.out.println("\nYE WIN THE GAME! The treasure be yours.");
            else if (cap > me) System.out.println("\nTHE CAPTAIN WINS THE GAME! Walk the plank.");
            else System.out.println("\nTHE GAME BE A DRAW! We split the loot.");
            for (int i = 0; i < n; i++)
                System.out.println("Round " + (i + 1) + ": ye showed " + mine[i] + ", the Captain showed " + his[i]);
            games++;
        } while (!aye("Have ye had enough?") && games < 200);
        System.out.println("\nSHIP'S LOG");
        for (int g = 0; g < games; g++) {
            System.out.println("Game " + (g + 1) + ": ye won " + log[g][0] + " rounds and lost " + log[g][1] + ", extra points " + log[g][6]);
            System.out.println("   Yer numbers: " + log[g][2] + " even, " + log[g][3] + " odd");
            System.out.println("   Captain's numbers: " + log[g][4] + " even, " + log[g][5] + " odd");
        }
    }
}
