import java.util.Scanner;

public class SumShow {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String one = "Player 1", two = "Player 2";
        System.out.println("Welcome to SUM IT TO WIN IT! Who wins tonight?");
        System.out.print("Would you like to use your own names? (y/n) ");
        if (in.nextLine().trim().equalsIgnoreCase("y")) {
            System.out.print("Name of player 1: ");
            one = in.nextLine();
            System.out.print("Name of player 2: ");
            two = in.nextLine();
        }
        int target;
        do {
            System.out.print(one + ", enter a number: ");
            target = in.nextInt();
        } while (target < 1 || target > 100);
        int sum = 0;
        for (int i = 1; i <= 5; i++) {
            if (i == 5) System.out.println("Last one... win or lose, it all comes down to this!");
            System.out.print(two + ", enter a number: ");
            sum += in.nextInt();
        }
        System.out.println("The total is " + sum + " and the target was " + target + ".");
        boolean close = Math.abs(sum - target) <= 3;
        System.out.println((close ? two : one) + " wins");
        System.out.println("A big hand for " + (close ? one : two) + ", who nearly won!");
    }
}
