import java.util.Scanner;

public class SumGame {
    static String winner;

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Player 1, enter a number: ");
        int number = kb.nextInt();
        int sum = 0;
        for (int i = 0; i < 5; i++) {
            System.out.print("Player 2, enter a number: ");
            sum += kb.nextInt();
        }
        if (Math.abs(sum - number) <= 3) {
            winner = "Player 2";
        } else {
            String winner = "Player 1";
        }
        System.out.println(winner + " wins");
    }
}
