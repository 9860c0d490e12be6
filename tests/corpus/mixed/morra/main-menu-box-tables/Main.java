import java.util.Scanner;

public class Main {
    static Scanner in = new Scanner(System.in);

    static int number(String q, int max) {
        while (true) {
            System.out.print(q);
            String s = in.next();
            if (s.matches("\\d{1,2}") && Integer.parseInt(s) >= 1 && Integer.parseInt(s) <= max)
                return Integer.parseInt(s);
            System.out.println("Invalid entry.");
        }
    }

    public static void main(String[] args) {
        Game[] games = new Game[100];
        int count = 0;
        while (true) {
            System.out.println("\n=== MORRA ===\n1. Rules\n2. " + (count == 0 ? "Start game" : "Play another game") + "\n3. About\n4. Exit");
            int opt = number("Option: ", 4);
            if (opt == 1) System.out.println("The sum decides the round (2 pts), closest gets 1 pt, first to 6 wins.");
            else if (opt == 3) System.out.println("Software Development CA2, Group F");
            else if (opt == 4) break;
            else {
                games[count] = new Game();
                games[count++].play();
            }
        }
        System.out.println("| Game | Rounds won | Rounds lost | Your evens | Your odds | CPU evens | CPU odds | Your extra pts |");
        for (int i = 0; i < count; i++) {
            Game g = games[i];
            System.out.printf("| %4d | %10d | %11d | %10d | %9d | %9d | %8d | %14d |%n", i + 1, g.won, g.n - g.won,
                    g.evens(g.user), g.n - g.evens(g.user), g.evens(g.cpu), g.n - g.evens(g.cpu), g.extra);
        }
    }
}
