import java.util.Scanner;

public class SecretSafe {
    static Scanner sc = new Scanner(System.in);

    static int getInt(String p) {
        while (true) {
            System.out.print(p);
            try {
                return Integer.parseInt(sc.nextLine().trim());
            } catch (NumberFormatException ex) {
                System.out.println("Whole numbers only!");
            }
        }
    }

    public static void main(String[] args) {
        System.out.println("[#] CRACK THE SAFE [#]");
        System.out.println("Get within 3 of the code and Player 2 wins. Miss, and Player 1 wins.");
        System.out.print("Player 1, what is your code name? ");
        String guard = sc.nextLine();
        System.out.print("Player 2, what is your code name? ");
        String thief = sc.nextLine();
        int code;
        while (true) {
            code = getInt("Player 1, enter a number: ");
            if (code < 1 || code > 100) {
                System.out.println("The dial only goes from 1 to 100.");
                continue;
            }
            System.out.print("Lock the safe with that code? (y/n) ");
            if (!sc.nextLine().trim().toLowerCase().startsWith("n")) break;
        }
        for (int i = 0; i < 25; i++) System.out.println();
        System.out.print("Swap seats, then press Enter.");
        sc.nextLine();
        int total = 0;
        for (int i = 0; i < 5; i++) {
            total += getInt("Player 2, enter a number: ");
            System.out.println("*click*");
        }
        System.out.println("The code was " + code + " and the total is " + total + ".");
        if (Math.abs(total - code) <= 3) {
            System.out.println("Player 2 wins");
            System.out.println("Better luck next time, " + guard + ".");
        } else {
            System.out.println("Player 1 wins");
            System.out.println("Better luck next time, " + thief + ".");
        }
    }
}
