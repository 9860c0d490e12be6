#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *team[2] = {"EVENS", "ODDS"};
    int st[100][7] = {{0}}, g = 0, i;
    char a[32];
    srand(time(NULL));
    do {
        int pts[2] = {0, 0}, h[10], c[10], n = 0, me;
        printf("Do you want to be the Odds player? Otherwise you are Evens. (y/n): ");
        if (scanf("%31s", a) != 1) return 0;
        me = (a[0] == 'y' || a[0] == 'Y');
        printf("You are %s, computer is %s.\n", team[me], team[!me]);
        while (pts[0] < 6 && pts[1] < 6) {
            int w;
            printf("%s, your fingers (1-10): ", team[me]);
            if (scanf("%d", &h[n]) != 1) return 0;
            if (h[n] < 1 || h[n] > 10) { puts("Out of range."); continue; }
            c[n] = rand() % 10 + 1;
            w = (h[n] + c[n]) % 2;
            printf("Computer shows %d. Sum %d.\n", c[n], h[n] + c[n]);
            printf("Round to %s (%s).\n", team[w], w == me ? "you" : "computer");
            pts[w] += 2;
            st[g][w == me ? 0 : 1]++;
            if (h[n] > c[n]) { pts[me]++; st[g][6]++; }
            if (c[n] > h[n]) pts[!me]++;
            st[g][2 + h[n] % 2]++;
            st[g][4 + c[n] % 2]++;
            printf("ODDS %d - %d EVENS\n", pts[1], pts[0]);
            n++;
        }
        if (pts[0] == pts[1]) puts("Full time: a draw.");
        else printf("Full time: %s wins the game.\n", team[pts[1] > pts[0]]);
        for (i = 0; i < n; i++) printf("R%d  you %d  computer %d\n", i + 1, h[i], c[i]);
        g++;
        printf("Rematch? (y/n): ");
    } while (scanf("%31s", a) == 1 && (a[0] == 'y' || a[0] == 'Y') && g < 100);
    for (i = 0; i < g; i++)
        printf("Game %d\n rounds won/lost: %d/%d\n your even/odd: %d/%d\n computer even/odd: %d/%d\n your extra points: %d\n",
               i + 1, st[i][0], st[i][1], st[i][2], st[i][3], st[i][4], st[i][5], st[i][6]);
    return 0;
}
