import java.util.*;

public class Morra {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<int[]> games = new ArrayList<>();
        do {
            System.out.print("Do you play for Odds or Evens? ");
            boolean odd = sc.next().toLowerCase().startsWith("o");
            System.out.println(odd ? "You are Odds. The computer is Evens." : "You are Evens. The computer is Odds.");
            int so = 0, se = 0, n = 0;
            int[] g = new int[7];
            int[] fo = new int[10], fe = new int[10];
            while (so < 6 && se < 6) {
                System.out.print("Enter fingers between 1 and 10: ");
                int mine = sc.nextInt();
                if (mine < 1 || mine > 10) { System.out.println("Not valid."); continue; }
                int cpu = (int) (Math.random() * 10) + 1;
                fo[n] = odd ? mine : cpu;
                fe[n] = odd ? cpu : mine;
                System.out.println("Odds shows " + fo[n] + ", Evens shows " + fe[n]);
                boolean oddSum = (mine + cpu) % 2 == 1;
                if (oddSum) so += 2; else se += 2;
                if (fo[n] > fe[n]) so++;
                if (fe[n] > fo[n]) se++;
                System.out.println((oddSum ? "Odds" : "Evens") + (oddSum == odd ? " (you)" : " (computer)") + " won the round");
                System.out.println("Score: Odds " + so + " - " + se + " Evens");
                g[oddSum == odd ? 0 : 1]++;
                if (mine > cpu) g[2]++;
                g[3 + mine % 2]++;
                g[5 + cpu % 2]++;
                n++;
            }
            System.out.println("FULL TIME: " + (so == se ? "the game is a draw" : so > se ? "Odds won the game" : "Evens won the game"));
            System.out.println("Fingers of Odds: " + Arrays.toString(Arrays.copyOf(fo, n)));
            System.out.println("Fingers of Evens: " + Arrays.toString(Arrays.copyOf(fe, n)));
            games.add(g);
            System.out.print("Play a rematch? (y/n) ");
        } while (sc.next().toLowerCase().startsWith("y"));
        for (int i = 0; i < games.size(); i++) {
            int[] g = games.get(i);
            System.out.println("Game " + (i + 1) + ": you won " + g[0] + " rounds, lost " + g[1] + " rounds, got " + g[2] + " extra points");
            System.out.println("  your even numbers " + g[3] + ", your odd numbers " + g[4]);
            System.out.println("  computer even numbers " + g[5] + ", computer odd numbers " + g[6]);
        }
    }
}
