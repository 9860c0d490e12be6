public class Game {
    int[] user = new int[10], cpu = new int[10];
    int n, won, extra;

    int evens(int[] a) {
        int e = 0;
        for (int i = 0; i < n; i++) if (a[i] % 2 == 0) e++;
        return e;
    }

    void play() {
        int side = Main.number("1. Evens\n2. Odds\nYour side: ", 2);
        int u = 0, c = 0;
        while (u < 6 && c < 6) {
            user[n] = Main.number("Fingers [1-10]: ", 10);
            cpu[n] = (int) (Math.random() * 10) + 1;
            boolean win = (user[n] + cpu[n]) % 2 == side - 1;
            if (win) { u += 2; won++; } else c += 2;
            if (user[n] > cpu[n]) { u++; extra++; }
            if (cpu[n] > user[n]) c++;
            System.out.println("+--------+---------+--------+\n| Player | Fingers | Points |");
            System.out.printf("| You    | %7d | %6d |%n| CPU    | %7d | %6d |%n", user[n], u, cpu[n], c);
            System.out.println("+--------+---------+--------+\nRound winner: " + (win ? "You" : "CPU"));
            n++;
        }
        System.out.println("GAME WINNER: " + (u > c ? "You" : c > u ? "CPU" : "none (draw)"));
        System.out.println("| Round | You | CPU |");
        for (int i = 0; i < n; i++) System.out.printf("| %5d | %3d | %3d |%n", i + 1, user[i], cpu[i]);
    }
}
