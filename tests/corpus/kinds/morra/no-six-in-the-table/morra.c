#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int stats[500][7];

int main(void) {
    int options[] = {1, 2, 3, 4, 5, 7, 8, 9, 10};
    int size = sizeof options / sizeof options[0];
    int games = 0;
    char word[40];
    srand(time(NULL));
    do {
        int u[10], c[10], n = 0, us = 0, cs = 0;
        printf("Enter O for odds or E for evens: ");
        if (scanf("%39s", word) != 1) return 0;
        int odd = word[0] == 'O' || word[0] == 'o';
        while (us < 6 && cs < 6) {
            printf("How many fingers (1-10)? ");
            if (scanf("%d", &u[n]) != 1) return 0;
            if (u[n] < 1 || u[n] > 10) { printf("Invalid number.\n"); continue; }
            c[n] = options[rand() % size];
            printf("Computer fingers: %d\n", c[n]);
            if ((u[n] + c[n]) % 2 == odd) { us += 2; stats[games][0]++; printf("Round won by player\n"); }
            else { cs += 2; stats[games][1]++; printf("Round won by computer\n"); }
            if (u[n] > c[n]) { us++; stats[games][2]++; }
            if (c[n] > u[n]) cs++;
            stats[games][3 + u[n] % 2]++;
            stats[games][5 + c[n] % 2]++;
            printf("Player points = %d, computer points = %d\n", us, cs);
            n++;
        }
        if (us == cs) printf("The game is a tie\n");
        else printf("Game won by %s\n", us > cs ? "player" : "computer");
        for (int i = 0; i < n; i++) printf("Round %d: player %d, computer %d\n", i + 1, u[i], c[i]);
        games++;
        printf("Play again (y/n)? ");
        if (scanf("%39s", word) != 1) break;
    } while ((word[0] == 'y' || word[0] == 'Y') && games < 500);
    for (int i = 0; i < games; i++) {
        int *s = stats[i];
        printf("Game %d\n rounds won %d, rounds lost %d, extra points %d\n", i + 1, s[0], s[1], s[2]);
        printf(" player even %d, player odd %d\n computer even %d, computer odd %d\n", s[3], s[4], s[5], s[6]);
    }
    return 0;
}
