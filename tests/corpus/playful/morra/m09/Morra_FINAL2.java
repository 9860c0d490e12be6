import java.util.Scanner;

public class Morra_FINAL2 {

	static int playerScore, compScore;
	static int[][] stats = new int[100][7];
	static int gameNo = 0;
	static Scanner input = new Scanner(System.in);

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		System.out.println("Welcome too Morra!!");
		System.out.print("Do you want to be Odds or Evens (O/E): ");
		char team = input.next().toUpperCase().charAt(0);
		char more;
		do {
			play(team);
			gameNo++;
			System.out.print("Do you want to play agian (Y/N): ");
			more = input.next().toUpperCase().charAt(0);
			if (more == 'Y') {
				System.out.print("Do you want to be Odds or Evens (O/E): ");
				char team2 = input.next().toUpperCase().charAt(0);
				System.out.println("Ok you are " + (team2 == 'O' ? "Odds" : "Evens"));
			}
		} while (more == 'Y');

		for (int i = 0; i < gameNo; i++) {
			System.out.println("Game " + (i + 1) + ": Rounds won: " + stats[i][0] + " Rounds lost: " + stats[i][1] + " Extra points: " + stats[i][2]);
			System.out.println("Player even: " + stats[i][3] + " Player odd: " + stats[i][4] + " Computer even: " + stats[i][5] + " Computer odd: " + stats[i][6]);
		}
	}

	static void play(char team) {
		playerScore = 0; compScore = 0;
		String hist = "";
		int round = 1;
		while (playerScore < 6 && compScore < 6) {
			System.out.print("How many fingers (1-10): ");
			int num = input.nextInt();
			if (num < 0 || num > 10) {
				System.out.println("Invalid!!");
				continue;
			}
			int comp = (int) (Math.random() * 10 + 1);
			int sum = num + comp;
			System.out.println("The computer choose " + comp + " so the sum is " + sum);
			if (sum % 2 == 1 && team == 'O' || sum % 2 == 0 && team != 'O') {
				System.out.println("Player wins this round");
				playerScore += 2; stats[gameNo][0]++;
			} else {
				System.out.println("Computer wins this round");
				compScore += 2; stats[gameNo][1]++;
			}
			if (sum - num < sum - comp) { playerScore++; stats[gameNo][2]++; }
			else if (sum - comp < sum - num) { compScore++; }
			stats[gameNo][3 + num % 2]++;
			stats[gameNo][5 + comp % 2]++;
			hist = hist + "Round " + round++ + " Player: " + num + " Computer: " + comp + "\n";
			System.out.println("Player score: " + playerScore + "  Computer score: " + compScore);
		}
		if (playerScore == compScore) System.out.println("The game is a tie");
		else if (playerScore > compScore) System.out.println("Player is the winner of the game");
		else System.out.println("Computer is the winner of the game");
		System.out.print(hist);
	}
}
