#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int won[50] = {0}, lost[50] = {0}, ue[50] = {0}, uo[50] = {0}, re[50] = {0}, ro[50] = {0}, ex[50];
    int u[20], r[20];
    int g = 0, extra = 0, side, stop = 0, i;
    srand(time(NULL));
    printf("BEEP BOOP. I AM MORRABOT 3000. HUMANS ALWAYS LOSE.\n");
    while (stop == 0 && g < 50) {
        int up = 0, rp = 0, n = 0;
        do {
            printf("INPUT 0 FOR EVENS OR 1 FOR ODDS: ");
            if (scanf("%d", &side) != 1) return 0;
        } while (side != 0 && side != 1);
        while (up < 6 && rp < 6) {
            printf("INPUT FINGERS 1-10: ");
            if (scanf("%d", &u[n]) != 1) return 0;
            if (u[n] < 1 || u[n] > 10) { printf("DOES NOT COMPUTE\n"); continue; }
            r[n] = rand() % (10 - 1) + 1;
            printf("MORRABOT SHOWS %d\n", r[n]);
            if ((u[n] + r[n]) % 2 == side) { up += 2; won[g]++; printf("HUMAN WINS ROUND. MUST BE A GLITCH.\n"); }
            else { rp += 2; lost[g]++; printf("MORRABOT WINS ROUND. AS CALCULATED.\n"); }
            if (u[n] > r[n]) { up++; extra++; printf("EXTRA POINT TO HUMAN\n"); }
            else if (r[n] > u[n]) { rp++; printf("EXTRA POINT TO MORRABOT\n"); }
            if (u[n] % 2 == 0) ue[g]++; else uo[g]++;
            if (r[n] % 2 == 0) re[g]++; else ro[g]++;
            printf("SCORE: HUMAN=%d MORRABOT=%d\n\n", up, rp);
            n++;
        }
        if (up > rp) printf("HUMAN WINS THE GAME.\n");
        else if (rp > up) printf("MORRABOT WINS THE GAME.\n");
        else printf("THE GAME IS A DRAW.\n");
        for (i = 0; i < n; i++) printf("ROUND %d: HUMAN %d, MORRABOT %d\n", i + 1, u[i], r[i]);
        ex[g] = extra;
        g++;
        printf("SHUT ME DOWN? (1 = YES, 0 = NO, PLAY AGAIN): ");
        if (scanf("%d", &stop) != 1) break;
    }
    printf("MEMORY DUMP\n");
    for (i = 0; i < g; i++) {
        printf("GAME %d: ROUNDS WON %d, ROUNDS LOST %d, EXTRA POINTS THIS GAME %d\n", i + 1, won[i], lost[i], ex[i]);
        printf("  HUMAN EVEN %d ODD %d\n  MORRABOT EVEN %d ODD %d\n", ue[i], uo[i], re[i], ro[i]);
    }
    return 0;
}
