import java.util.Random;
import java.util.Scanner;

public class DiceTable {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.println("Two dice are rolled each turn. Doubles +4, other even sums +1, odd sums -2.");
        System.out.println("Get to 10 health to win, fall to -10 and you lose.");
        int health = 0;
        for (int turn = 1; ; turn++) {
            int x = r.nextInt(6) + 1;
            int y = r.nextInt(6) + 1;
            if (x == y) health += 4;
            else if ((x + y) % 2 == 0) health++;
            else health -= 2;
            System.out.println("Dice: " + x + " " + y);
            System.out.println("Health: " + health);
            System.out.println("Turns completed: " + turn);
            if (health >= 10) { System.out.println("You have won."); return; }
            if (health <= -10) { System.out.println("You have lost."); return; }
            if (turn >= 7) System.out.println("Leaving now would give you a tie.");
            System.out.print("Do you want to leave the table? (y/n) ");
            if (in.next().toLowerCase().startsWith("y")) {
                System.out.println(turn >= 7 ? "The game ends in a tie." : "You decided to quit.");
                return;
            }
        }
    }
}
