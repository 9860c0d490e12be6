#include <stdio.h>
#include <stdlib.h>

int main() {
    int w[30] = {0}, l[30] = {0}, pe[30] = {0}, po[30] = {0}, ce[30] = {0}, co[30] = {0}, ex[30] = {0};
    int g = 0, i;
    char again = 'y';
    printf("MORRA - first to 6 points\n");
    while (again == 'y' || again == 'Y') {
        int side, p = 0, c = 0, r = 0, pf[20], cf[20];
        printf("1.Odds\n2.Evens\nEnter choice:");
        scanf("%d", &side);
        while (p <= 6 && c <= 6) {
            printf("Enter fingers(1-10):");
            scanf("%d", &pf[r]);
            cf[r] = rand() % 10 + 1;
            printf("Computer choice is %d\n", cf[r]);
            if ((pf[r] + cf[r]) % 2 == side % 2) { printf("Player won the round\n"); p = p + 2; w[g]++; }
            else { printf("Computer won the round\n"); c = c + 2; l[g]++; }
            if (pf[r] > cf[r]) { p++; ex[g]++; }
            if (cf[r] > pf[r]) c++;
            if (pf[r] % 2 == 0) pe[g]++; else po[g]++;
            if (cf[r] % 2 == 0) ce[g]++; else co[g]++;
            printf("Player points=%d\tComputer points=%d\n", p, c);
            r++;
        }
        if (p > c) printf("Player is the winner\n");
        else if (c > p) printf("Computer is the winner\n");
        else printf("Match drawn\n");
        printf("Round\tPlayer\tComputer\n");
        for (i = 0; i < r; i++) printf("%d\t%d\t%d\n", i + 1, pf[i], cf[i]);
        g++;
        printf("Do you want to play again(y/n):");
        if (scanf(" %c", &again) != 1) break;
    }
    for (i = 0; i < g; i++) {
        printf("Game %d\nRounds won=%d\nRounds lost=%d\n", i + 1, w[i], l[i]);
        printf("Player even=%d odd=%d\nComputer even=%d odd=%d\nExtra points=%d\n", pe[i], po[i], ce[i], co[i], ex[i]);
    }
    return 0;
}
