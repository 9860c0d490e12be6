import java.util.Random;
import java.util.Scanner;

public class DungeonDice {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rng = new Random();
        System.out.println("<<<<<<<<<<  DUNGEON OF DICE  >>>>>>>>>>");
        System.out.println("You begin with 0 health and roll two dice each turn.");
        System.out.println("Doubles heal 4, any other even sum heals 1, an odd sum hurts 2.");
        System.out.println("Reach 10 and you win. Sink to -10 and you lose.");
        System.out.println("After 7 turns you may stop with a tie. Before that, stopping is quitting.");
        System.out.print("\nName your hero: ");
        String hero = in.nextLine().trim();
        if (hero.isEmpty()) hero = "Stranger";
        System.out.print("Costume (looks only) 1-Knight 2-Wizard 3-Goose: ");
        String k = in.nextLine().trim();
        hero += k.equals("1") ? " the Knight" : k.equals("2") ? " the Wizard" : " the Goose";

        int hp = 0, turns = 0;
        while (true) {
            System.out.print("\nPress Enter to throw the bones...");
            in.nextLine();
            int a = rng.nextInt(6) + 1, b = rng.nextInt(6) + 1;
            turns++;
            System.out.println("  .---.  .---.");
            System.out.println("  | " + a + " |  | " + b + " |");
            System.out.println("  '---'  '---'");
            if (a == b) { hp += 4; System.out.println("Twins! A fairy stops to tie a bandage on you."); }
            else if ((a + b) % 2 == 0) { hp += 1; System.out.println("You find an odd little mushroom. Tasty."); }
            else { hp -= 2; System.out.println("A goblin bites before you can even blink."); }
            System.out.println(hero + " | Health: " + hp + " | Turns completed: " + turns);
            if (hp >= 10) { System.out.println("The dragon bows. VICTORY is yours!"); return; }
            if (hp <= -10) { System.out.println("Your torch goes out. You have been DEFEATED."); return; }
            if (turns >= 7) System.out.println("The side door is open: leave now and it counts as a tie.");
            else System.out.println("Leaving now would not be a tie.");
            String ans;
            do {
                System.out.print("Venture deeper for one more turn? (y/n) ");
                ans = in.nextLine().trim().toLowerCase();
            } while (!ans.equals("y") && !ans.equals("n"));
            if (ans.equals("n")) {
                System.out.println(turns >= 7 ? "You and the dungeon shake hands and call it a tie." : "You quit the quest and go home for tea.");
                return;
            }
        }
    }
}
