import java.util.Arrays;
import java.util.Scanner;

public class MorraApp {
    static Scanner in = new Scanner(System.in);

    static String ask(String q) {
        System.out.println(q);
        return in.nextLine().trim().toUpperCase();
    }

    public static void main(String[] args) {
        Game[] games = new Game[0];
        System.out.println("Good day. I am your computer, and shall be your opponent at Morra.");
        String answer;
        do {
            String side;
            do {
                side = ask("Would you care to be (A) Evens or (B) Odds?");
            } while (!side.equals("A") && !side.equals("B"));
            Game g = new Game(side.equals("B"));
            while (g.you < 6 && g.me < 6) {
                String t = ask("Kindly state a number of fingers between 1 and 10.");
                if (!t.matches("[1-9]|10")) {
                    System.out.println("I regret that I cannot accept that.");
                    continue;
                }
                if (ask("You have chosen " + t + ". Do you wish to change your mind? (Y/N)").startsWith("Y")) continue;
                g.round(Integer.parseInt(t));
            }
            g.finish();
            games = Arrays.copyOf(games, games.length + 1);
            games[games.length - 1] = g;
            answer = ask("Enter P to play another game, or R to retire for the evening.");
            while (!answer.equals("P") && !answer.equals("R")) answer = ask("P or R, if you please.");
        } while (answer.equals("P"));

        String[] labels = {"Rounds you won", "Rounds you lost", "Your even numbers", "Your odd numbers",
            "My even numbers", "My odd numbers", "Your extra points"};
        System.out.printf("%-20s", "The ledger");
        for (int i = 0; i < games.length; i++) System.out.printf("%9s", "Game " + (i + 1));
        System.out.println();
        for (int k = 0; k < 7; k++) {
            System.out.printf("%-20s", labels[k]);
            for (Game g : games) System.out.printf("%9d", g.stats[k]);
            System.out.println();
        }
        System.out.println("Win or lose, it has been a pleasure.");
    }
}
