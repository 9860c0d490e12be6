public class Game {
    boolean odds;
    int you, me, rounds;
    int[] yours = new int[10];
    int[] mine = new int[10];
    int[] stats = new int[7];

    Game(boolean odds) {
        this.odds = odds;
    }

    void round(int f) {
        int c = (int) (Math.random() * 10) + 1;
        yours[rounds] = f;
        mine[rounds] = c;
        rounds++;
        System.out.println("I have chosen " + c + ", which brings the sum to " + (f + c) + ".");
        if (((f + c) % 2 != 0) == odds) {
            you += 2;
            stats[0]++;
            System.out.println("The round is yours.");
        } else {
            me += 2;
            stats[1]++;
            System.out.println("The round is mine, I am afraid.");
        }
        if (f > c) {
            you++;
            stats[6]++;
            System.out.println("You were nearer, and receive an extra point.");
        } else if (c > f) {
            me++;
            System.out.println("I was nearer, and receive an extra point.");
        }
        stats[2 + f % 2]++;
        stats[4 + c % 2]++;
        System.out.println("You have " + you + " points and I have " + me + ".");
    }

    void finish() {
        if (you > me) System.out.println("You have won the game. My congratulations.");
        else if (me > you) System.out.println("I have won the game. Do forgive me.");
        else System.out.println("The game is drawn.");
        for (int i = 0; i < rounds; i++)
            System.out.println("In round " + (i + 1) + " you showed " + yours[i] + " and I showed " + mine[i] + ".");
    }
}
