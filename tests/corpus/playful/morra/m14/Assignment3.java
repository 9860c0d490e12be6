/*
 * To change this license header, choose License Headers in Project Properties.
 */
import java.util.Scanner;

public class Assignment3 {
    static Scanner s = new Scanner(System.in);
    static int[] userF = new int[12];
    static int[] compF = new int[12];
    static String[] history = new String[3];
    static int games;

    public static void main(String[] args) {
        String reply = "Y";
        while (reply.equalsIgnoreCase("Y")) {
            int pick;
            do {
                System.out.print("1. Even\n2. Odd\nPlease make a selection: ");
                pick = Integer.parseInt(s.nextLine());
            } while (pick != 1 && pick != 2);
            int up = 0, cp = 0, rnd = 0, w = 0, e = 0, uOdd = 0, cOdd = 0;
            while (up < 6 && cp < 6) {
                System.out.print("Please enter fingers between 1 and 10: ");
                int u = Integer.parseInt(s.nextLine());
                if (u < 1 || u > 10) { System.out.println("Sorry that is out of range"); continue; }
                int c = 1 + (int) (Math.random() * 10);
                System.out.println("Computer's choice: " + c);
                userF[rnd] = u;
                compF[rnd] = c;
                rnd++;
                if ((u + c) % 2 == pick - 1) { up += 2; w++; System.out.println("Well done you won the round"); }
                else { cp += 2; System.out.println("Hard luck the computer won the round"); }
                if (u > c) { up += 1; e += 1; } else if (u < c) { cp += 1; }
                uOdd += u % 2; cOdd += c % 2;
                System.out.println("Your total is " + up + " points, computer's total is " + cp + " points");
            }
            if (up == 6 && cp < 6) {
                System.out.println("Game over. The winner is you");
            } else if (up == cp) {
                System.out.println("Game over. It is a draw");
            } else {
                System.out.println("Game over. The winner is the computer");
            }
            for (int i = 0; i < rnd; i++) {
                System.out.println("Round " + (i + 1) + "\tYou: " + userF[i] + "\tComputer: " + compF[i]);
            }
            history[games] = "Game " + (games + 1) + "\nRounds won: " + w + "\nRounds lost: " + (rnd - w) + "\nExtra points: " + e
                    + "\nYou chose " + (rnd - uOdd) + " even and " + uOdd + " odd\nComputer chose " + (rnd - cOdd) + " even and " + cOdd + " odd";
            games++;
            System.out.print("Would you like to play another game? Y/N: ");
            reply = s.nextLine();
        }
        for (int i = 0; i < games; i++) System.out.println(history[i]);
    }
}
