import java.util.Scanner;

public class MorraApp {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[][] stats = new int[20][7];
        int g = 0;
        String answer;
        do {
            System.out.print("Choose odds or evens: ");
            boolean odds = input.next().toLowerCase().startsWith("o");
            int user = 0, comp = 0;
            String rounds = "";
            while (user < 6 && comp < 6) {
                System.out.print("Number of fingers (1-10): ");
                int u = input.nextInt();
                if (u < 1 || u > 10) { System.out.println("wrong number"); continue; }
                int c = (int) (Math.random() * 10 + 1);
                int sum = u + c;
                System.out.println("Computer fingers: " + c + "\nSum: " + sum);
                if ((sum % 2 != 0) == odds) { user += 2; stats[g][0]++; System.out.println("You win this round"); }
                else { comp += 2; stats[g][1]++; System.out.println("Computer wins this round"); }
                // who is closer
                if (u - sum < c - sum) { user++; stats[g][6]++; System.out.println("You get the extra point"); }
                else if (c - sum < u - sum) { comp++; System.out.println("Computer gets the extra point"); }
                stats[g][2 + u % 2]++;
                stats[g][4 + c % 2]++;
                rounds += "You showed " + u + ", computer showed " + c + "\n";
                System.out.println("Your points: " + user + "\nComputer points: " + comp);
            }
            if (user == comp) System.out.println("*** The game is tied ***");
            else System.out.println(user > comp ? "*** You win the game ***" : "*** Computer wins the game ***");
            System.out.print("History:\n" + rounds);
            g++;
            System.out.print("Another game? (yes/no): ");
            answer = input.next();
        } while (answer == "yes");
        for (int i = 0; i < g; i++) {
            int[] s = stats[i];
            System.out.println("Game " + (i + 1) + " rounds won " + s[0] + ", rounds lost " + s[1] + ", your evens " + s[2] + ", your odds "
                    + s[3] + ", computer evens " + s[4] + ", computer odds " + s[5] + ", extra points " + s[6]);
        }
    }
}
