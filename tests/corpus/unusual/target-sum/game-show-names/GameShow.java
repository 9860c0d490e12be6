import java.util.Scanner;

public class GameShow {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String one = "Player 1", two = "Player 2";
        System.out.println("Welcome to SUM IT TO WIN IT, where only one player wins!");
        System.out.print("Would our contestants like to use stage names? (y/n): ");
        if (s.nextLine().trim().equalsIgnoreCase("y")) {
            System.out.print("Stage name for Player 1: ");
            one = s.nextLine() + " (Player 1)";
            System.out.print("Stage name for Player 2: ");
            two = s.nextLine() + " (Player 2)";
        }
        String done;
        do {
            int target;
            do {
                System.out.print(one + ", enter a number: ");
                target = s.nextInt();
                if (target < 1 || target > 100) System.out.println("BZZZT! It must be from 1 to 100.");
            } while (target < 1 || target > 100);
            String[] hype = {"Off we go!", "Ooh, bold.", "Is that a winning move?", "The audience gasps!", "Drum roll please..."};
            int sum = 0;
            for (int i = 0; i < 5; i++) {
                System.out.print(two + ", enter a number: ");
                sum += s.nextInt();
                System.out.println(hype[i]);
            }
            System.out.println("The target was " + target + " and the total is " + sum + ".");
            if (Math.abs(sum - target) <= 3) {
                System.out.println(two + " wins");
                System.out.println("A big hand for our runner-up, " + one + "!");
            } else {
                System.out.println(one + " wins");
                System.out.println("A big hand for our runner-up, " + two + "!");
            }
            System.out.print("Is that all for tonight? (y/n): ");
            done = s.next();
        } while (done.equalsIgnoreCase("n"));
    }
}
