import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class SpaceRoller {
  static Scanner console = new Scanner(System.in);

  public static void main(String[] args) {
    System.out.println("* . SPACE ROLLER . *");
    System.out.println("Briefing: each turn we roll two dice. Your health begins at zero.");
    System.out.println("Doubles give +4, other even totals +1, odd totals -2.");
    System.out.println("+10 is a win, -10 is a loss, and from turn 7 you can stop for a tie.");
    while (true) {
      System.out.println("\n(C) Credits\n(W) Space weather\n(S) Start the game\n(X) Exit");
      System.out.print("Command: ");
      String c = console.next().toUpperCase();
      if (c.equals("C")) System.out.println("Made at 2am with help from my cat.");
      else if (c.equals("W")) System.out.println("Light meteors, with the odd comet.");
      else if (c.equals("X")) return;
      else if (c.equals("S")) break;
      else System.out.println("Unknown command.");
    }
    int health = 0, t = 0, doubles = 0, evens = 0, odds = 0;
    String ending = null;
    while (ending == null) {
      int x = ThreadLocalRandom.current().nextInt(1, 7);
      int y = ThreadLocalRandom.current().nextInt(1, 7);
      t++;
      if (x == y) { health += 4; doubles++; }
      else if ((x + y) % 2 == 0) { health += 1; evens++; }
      else { health -= 2; odds++; }
      System.out.printf("%nRolled [%d][%d]   health %+d   turns flown %d%n", x, y, health, t);
      if (health >= 10) ending = "Touchdown! Mission accomplished, you win.";
      else if (health <= -10) ending = "Swallowed by a black hole. Mission failed, you lose.";
      else {
        System.out.println("(" + (10 - health) + " short of a win, " + (health + 10) + " clear of a loss)");
        System.out.println("Tie if you stop now: " + (t >= 7 ? "YES" : "NO"));
        System.out.print("Fly one more turn, commander? (y/n) ");
        if (console.next().equalsIgnoreCase("n"))
          ending = t >= 7 ? "Parked safely in orbit. It's a tie." : "Mission aborted: you chose to quit.";
      }
    }
    System.out.println(ending);
    System.out.println("Flight recorder: " + doubles + " doubles, " + evens + " even, " + odds + " odd");
  }
}
