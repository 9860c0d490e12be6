import java.util.Scanner;

public class HW4 {

    public static int roll() {
        return (int) Math.round(Math.random() * 6); // dice
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int myHealth = 0;
        int numTurns = 0;
        boolean done = false;
        System.out.println("Welcome to my dice game! Every turn I roll 2 dice for you.");
        System.out.println("Doubles = +4, Even = +1, Odd = -2. Win at 10, lose at -10, tie possible after 7 turns.");
        while (done == false) {
            int first = roll();
            int second = roll();
            if (first == second) { myHealth = myHealth + 4; }
            if (first != second && (first + second) % 2 == 0) { myHealth = myHealth + 1; }
            if (first != second && (first + second) % 2 == 1) { myHealth = myHealth - 2; }
            numTurns = numTurns + 1;
            System.out.println("First die is " + first + ". Second die is " + second + ".");
            System.out.println("Your health is now " + myHealth + " after " + numTurns + " turns.");
            if (myHealth >= 10) {
                System.out.println("Congratulations you won!");
                done = true;
            } else if (myHealth <= -10) {
                System.out.println("Sorry you lost!");
                done = true;
            } else {
                if (numTurns == 7) {
                    System.out.println("You can stop now and get a tie.");
                } else {
                    System.out.println("Stopping now is not a tie.");
                }
                System.out.print("Do you want to keep going (y or n)? ");
                if (keyboard.next().charAt(0) == 'n') {
                    done = true;
                    if (numTurns >= 7) System.out.println("The game ended in a tie.");
                    else System.out.println("You have quit the game.");
                }
            }
        }
    }
}
