import java.util.*;

public class DiceClinic {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.println("Welcome to Dr. Dice's clinic. Health starts at 0. Doubles give +4, other even sums +1, odd sums -2.");
        System.out.println("Reach 10 to win, drop to -10 and you lose. After 7 turns you may stop with a tie.");
        int health = 0, turns = 0;
        String chart = "";
        while (true) {
            int a = r.nextInt(6) + 1, b = r.nextInt(6) + 1;
            if (a == b) health += 4;
            else if ((a + b) % 2 == 0) health += 1;
            else health -= 2;
            turns++;
            chart += " " + health;
            System.out.println("\nYou rolled " + a + " and " + b + ". Health: " + health + ". Turns completed: " + turns);
            if (health >= 10) { System.out.println("Fully cured. You win!"); break; }
            if (health <= -10) { System.out.println("We did all we could. You lose."); break; }
            if (health < -4) System.out.println("Doctor: don't lose hope, I've seen worse patients win.");
            System.out.println(turns >= 7 ? "If you stop now you will end in a tie." : "If you stop now it will not be a tie.");
            System.out.print("Keep going for one more turn? (y/n) ");
            if (in.next().equals("n")) {
                System.out.println(turns >= 7 ? "Discharged with a tie." : "You have decided to quit, against medical advice.");
                break;
            }
        }
        System.out.print("Would you like a copy of your chart? (y/n) ");
        if (in.hasNext() && in.next().equals("y")) System.out.println("Chart:" + chart);
        System.out.println("Get well soon.");
    }
}
