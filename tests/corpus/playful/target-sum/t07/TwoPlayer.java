import java.util.*;

public class TwoPlayer {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int p1 = 0;
		while (!(p1 > 0 && p1 < 100)) {
			System.out.print("Player 1, enter a number: ");
			p1 = in.nextInt();
			if (!(p1 > 0 && p1 < 100)) System.out.println("invalid number, 1-100 pls");
		}
		int[] nums = new int[5];
		for (int i = 0; i < 5; i++) {
			System.out.print("Player 2, enter a number: ");
			nums[i] = in.nextInt();
		}
		int total = nums[0] + nums[1] + nums[2] + nums[3] + nums[4];
		int diff = total - p1; // how far of it is
		System.out.println("total is " + total);
		if (diff > -3 && diff <= 3)
			System.out.println("Player 2 wins");
		else
			System.out.println("Player 1 wins");
	}
}
