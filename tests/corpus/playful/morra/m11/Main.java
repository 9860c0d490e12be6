import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] resume = new String[99];
        int nb = 0;
        boolean continu = true;
        System.out.println("Hello ! Welcome in the game of Morra");
        while (continu) {
            System.out.println("You want be Odds (1) or Evens (2) ?");
            int camp = Integer.parseInt(br.readLine().trim());
            int ptsJ = 0, ptsO = 0, tour = 0, gagne = 0, bonus = 0, pairJ = 0, pairO = 0;
            int[] tabJ = new int[25];
            int[] tabO = new int[25];
            while (true) {
                System.out.println("How much fingers you show ? (1 to 10)");
                int j = Integer.parseInt(br.readLine().trim());
                int o = new java.util.Random().nextInt(10) + 1;
                tabJ[tour] = j; tabO[tour] = o; tour++;
                System.out.println("The computer show " + o);
                if ((j + o) % 2 == camp % 2) { ptsJ += 2; gagne++;
                    System.out.println("You win the round !"); }
                else { ptsO += 2;
                    System.out.println("The computer win the round !"); }
                if (j > o) { ptsJ++; bonus++; System.out.println("You are more near, 1 extra point"); }
                if (o > j) { ptsO++; System.out.println("The computer is more near, 1 extra point"); }
                if (j % 2 == 0) pairJ++;
                if (o % 2 == 0) pairO++;
                System.out.println("Your points : " + ptsJ);
                System.out.println("Computer points : " + ptsO);
                if (ptsJ >= 6) break;
                if (ptsO > 6) break;
            }
            if (ptsJ > ptsO) System.out.println("Bravo, you win the game !");
            if (ptsJ < ptsO) System.out.println("The computer win the game !");
            if (ptsJ == ptsO) System.out.println("Equality, the game is a draw !");
            for (int i = 0; i < tour; i++)
                System.out.println("Round " + (i + 1) + " : you " + tabJ[i] + " , computer " + tabO[i]);
            resume[nb] = "Game " + (nb + 1) + " : rounds won " + gagne + " , rounds lost " + (tour - gagne) + " , extra points " + bonus
                + "\n your even " + pairJ + " , your odd " + (tour - pairJ) + " , computer even " + pairO + " , computer odd " + (tour - pairO);
            nb++;
            System.out.println("You want play again ? (y/n)");
            continu = br.readLine().trim().toLowerCase().startsWith("y");
        }
        System.out.println("Historic of the games");
        for (int i = 0; i < nb; i++) System.out.println(resume[i]);
    }
}
