public class Player {
    int points, rounds, bonus, odd, even;
    int[] shown = new int[20];

    void show(int round, int fingers) {
        shown[round] = fingers;
        if (fingers % 2 == 0) even++; else odd++;
    }
}
