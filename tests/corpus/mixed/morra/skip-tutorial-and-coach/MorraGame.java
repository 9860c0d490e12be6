import java.util.*;

public class MorraGame {
    static Scanner kb = new Scanner(System.in);

    static boolean yes(String q) {
        System.out.print(q + " (yes/no) ");
        return kb.next().toLowerCase().startsWith("y");
    }

    public static void main(String[] args) {
        Random r = new Random();
        int[][] all = new int[200][7];
        int games = 0;
        if (!yes("Hi! Have you played Morra before?")) {
            System.out.println("Easy! If the sum is odd, Odds wins 2 points. If it is even, Evens wins 2 points.");
            System.out.println("Closest to the sum gets 1 extra. Reach 6 and you win the game!");
        }
        do {
            String side;
            do {
                System.out.print("Would you like to be Odds or Evens? ");
                side = kb.next().toLowerCase();
            } while (!side.startsWith("o") && !side.startsWith("e"));
            int[] mine = new int[10], its = new int[10];
            int me = 0, pc = 0, n = 0;
            boolean offered = false;
            while (me < 6 && pc < 6) {
                if (pc - me >= 3 && !offered) {
                    offered = true;
                    if (yes("Don't lose heart. Want a tip from the coach?"))
                        System.out.println("Coach: big numbers are always closer to the sum.");
                }
                int f;
                do {
                    System.out.print("How many fingers (1-10)? ");
                    f = kb.nextInt();
                } while (f < 1 || f > 10);
                int c = r.nextInt(10) + 1;
                mine[n] = f;
                its[n++] = c;
                System.out.println("The computer shows " + c + ", making " + (f + c) + ".");
                if (((f + c) % 2 == 1) == side.startsWith("o")) {
                    me += 2;
                    all[games][0]++;
                    System.out.println("You won the round, lovely work!");
                } else {
                    pc += 2;
                    all[games][1]++;
                    System.out.println("The computer won the round. You'll win the next one!");
                }
                if (f > c) {
                    me++;
                    all[games][6]++;
                    System.out.println("Extra point for you.");
                } else if (c > f) {
                    pc++;
                    System.out.println("Extra point for the computer.");
                }
                all[games][2 + f % 2]++;
                all[games][4 + c % 2]++;
                System.out.println("You have " + me + " points, the computer has " + pc + " points.");
            }
            if (me > pc) System.out.println("You won the game! So proud of you.");
            else if (pc > me) System.out.println("The computer won the game, but you are still a winner to me.");
            else System.out.println("The game is a draw.");
            System.out.println("Your fingers:     " + Arrays.toString(Arrays.copyOf(mine, n)));
            System.out.println("Computer fingers: " + Arrays.toString(Arrays.copyOf(its, n)));
            games++;
        } while (yes("Play another game?"));
        for (int g = 0; g < games; g++) {
            int[] a = all[g];
            System.out.println("Game " + (g + 1) + ": you won " + a[0] + " rounds and lost " + a[1] + ".");
            System.out.println("  You chose " + a[2] + " even and " + a[3] + " odd numbers.");
            System.out.println("  The computer chose " + a[4] + " even and " + a[5] + " odd numbers.");
            System.out.println("  You received " + a[6] + " extra points.");
        }
    }
}
