package tavern;

import java.util.*;

public class Tavern
{
	static Scanner in = new Scanner(System.in);
	static String[] ledger = new String[1000];
	static int played = 0;
	static String border = "~";

	static int number(String ask, int lo, int hi)
	{
		while (true)
		{
			System.out.print(ask);
			String s = in.nextLine().trim();
			if (s.matches("\\d{1,4}") && Integer.parseInt(s) >= lo && Integer.parseInt(s) <= hi)
				return Integer.parseInt(s);
			System.out.println("Arr, that be invalid. Keep it between " + lo + " and " + hi + ".");
		}
	}

	static void game()
	{
		int side = number("Pick yer flag: 1 for Evens, 2 for Odds > ", 1, 2);
		int[] a = new int[8], b = new int[8];
		int you = 0, cap = 0, r = 0, won = 0, extra = 0, yourOdd = 0, capOdd = 0;
		do
		{
			System.out.println(border.repeat(40));
			a[r] = number("How many fingers, matey? > ", 1, 10);
			b[r] = (int) (Math.random() * 10) + 1;
			System.out.println("Captain Computer slams down " + b[r] + " fingers.");
			boolean even = (a[r] + b[r]) % 2 == 0;
			System.out.println("The sum be " + (a[r] + b[r]) + (even ? ", even as a calm sea." : ", odd as a three legged parrot."));
			if (even == (side == 1)) { you += 2; won++; System.out.println("You plunder the round!"); }
			else { cap += 2; System.out.println("Captain Computer plunders the round!"); }
			// same fingers = both just as close so both get it
			if (a[r] >= b[r]) { you++; extra++; System.out.println("You pocket a bonus point."); }
			if (b[r] >= a[r]) { cap++; System.out.println("Captain Computer pockets a bonus point."); }
			yourOdd += a[r] % 2;
			capOdd += b[r] % 2;
			r++;
			System.out.println("Points -- You: " + you + "   Captain Computer: " + cap);
			System.out.print("(press Enter to swig yer grog)");
			in.nextLine();
		} while (you < 6 && cap < 6);

		if (you > cap) System.out.println("Victory be yours! The Captain walks the plank.");
		else if (cap > you) System.out.println("Ye be defeated! Captain Computer takes the game and yer boots.");
		else System.out.println("The game be a draw. Both ships limp home.");
		System.out.println("Your fingers:      " + Arrays.toString(Arrays.copyOf(a, r)));
		System.out.println("Computer fingers:  " + Arrays.toString(Arrays.copyOf(b, r)));
		ledger[played] = "Game " + (played + 1) + "\n  rounds won " + won + ", rounds lost " + (r - won)
				+ "\n  you chose " + (r - yourOdd) + " even and " + yourOdd + " odd"
				+ "\n  computer chose " + (r - capOdd) + " even and " + capOdd + " odd"
				+ "\n  your extra points: " + extra;
		played++;
	}

	public static void main(String[] args)
	{
		System.out.println("THE ODD ANCHOR TAVERN - home of Morra");
		boolean open = true;
		while (open)
		{
			System.out.println("\n1) Read the pirate code\n2) Change the decor\n3) " + (played == 0 ? "Play Morra" : "Play another game") + "\n4) Hear a joke\n5) Quit");
			switch (number("What'll it be? > ", 1, 5))
			{
			case 1:
				System.out.println("Odd sum, Odds gets 2 points. Even sum, Evens gets 2. Closest to the sum gets 1 more. First to 6.");
				break;
			case 2:
				border = new String[] { "~", "#", "x" }[number("1 waves, 2 nets, 3 crossbones > ", 1, 3) - 1];
				break;
			case 3:
				game();
				break;
			case 4:
				System.out.println("Why don't pirates wear a tie? They can't stop tying knots in it.");
				break;
			default:
				open = false;
			}
		}
		System.out.println("\nSHIP'S LOG (history of games)");
		for (int i = 0; i < played; i++) System.out.println(ledger[i]);
		System.out.println("Fair winds!");
	}
}
