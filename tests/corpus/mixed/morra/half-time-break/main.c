#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int won[99], lost[99], hEven[99], cEven[99], extra[99];

int ask(const char *q, int lo, int hi) {
    int x;
    do {
        printf("%s", q);
        if (scanf("%d", &x) != 1) exit(0);
    } while (x < lo || x > hi);
    return x;
}

int main() {
    int g = 0;
    srand(time(0));
    do {
        int side = ask("Type 0 for evens or 1 for odds: ", 0, 1);
        int p = 0, q = 0, n = 0, hs[8], cs[8];
        while (p < 6 && q < 6) {
            if (n == 2) {
                int m = ask("HALF TIME! 1) Fun fact  2) My average so far  3) Just carry on\n> ", 1, 3);
                if (m == 1) printf("The Romans played this game and called it micatio.\n");
                if (m == 2) printf("Your average is %.1f fingers.\n", (hs[0] + hs[1]) / 2.0);
            }
            int h = ask("Pick a number 1-10, odd or even, up to you: ", 1, 10);
            int c = 1 + rand() % 10;
            hs[n] = h;
            cs[n++] = c;
            printf("I picked %d.\n", c);
            if ((h + c) % 2 == side) { p += 2; won[g]++; printf("You win this round.\n"); }
            else { q += 2; lost[g]++; printf("I win this round.\n"); }
            if (h > c) { p++; extra[g]++; printf("You were closer, +1.\n"); }
            else if (c > h) { q++; printf("I was closer, +1.\n"); }
            hEven[g] += h % 2 == 0;
            cEven[g] += c % 2 == 0;
            printf("My points: %d   Your points: %d\n", q, p);
        }
        puts(p > q ? "You beat me! The game is yours." : q > p ? "I win the game!" : "We drew the game.");
        for (int i = 0; i < n; i++) printf("Round %d: me %d, you %d\n", i + 1, cs[i], hs[i]);
        g++;
    } while (ask("Another game? 1 = yes, 0 = no: ", 0, 1) && g < 99);
    for (int i = 0; i < g; i++) {
        int n = won[i] + lost[i];
        printf("In game %d you won %d rounds, lost %d rounds and got %d extra points.\n", i + 1, won[i], lost[i], extra[i]);
        printf("You picked %d evens and %d odds. I picked %d evens and %d odds.\n", hEven[i], n - hEven[i], cEven[i], n - cEven[i]);
    }
    return 0;
}
