import java.util.*;

public class DiceGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random gen = new Random();
        System.out.println("Roll two dice: doubles +4, even +1, odd -2. 10 wins, -10 loses, tie after 7 turns.");
        System.out.print("What should I call you? ");
        String name = scan.nextLine();
        int health = 0, turns = 0;
        String go = "y";
        while (go.equals("y")) {
            int d1 = gen.nextInt(5) + 1;
            int d2 = gen.nextInt(5) + 1;
            if (d1 == d2) health += 4;
            if ((d1 + d2) % 2 == 0) health += 1;
            else health -= 2;
            turns++;
            System.out.println(name + " rolled a " + d1 + " and a " + d2);
            System.out.println("Health = " + health + ", turns = " + turns);
            if (health >= 10) { System.out.println("You win!"); return; }
            if (health <= -10) { System.out.println("You lose!"); return; }
            if (turns >= 7) System.out.println("You can stop now with a tie.");
            else System.out.println("You can not tie yet.");
            System.out.print("Keep going? (y/n) ");
            go = scan.next();
        }
        if (turns >= 7) System.out.println("You have a tie.");
        else System.out.println("You decided to quit.");
    }
}
