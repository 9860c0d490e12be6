#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int health = 0, turns = 0, d1, d2;
    char ans = 'y';
    srand(time(NULL));
    printf("Dice game. doubles +4, even +1, odd -2. Get 10 to win, -10 and you lose. 7 turns lets you tie.\n");
    while (ans == 'y') {
        d1 = rand() % 6 + 1;
        d2 = rand() % 6 + 1;
        if (d1 == d2) health = health + 4;
        else if ((d1 + d2) % 2 == 0) health = health + 1;
        else health = health - 2;
        turns++;
        printf("Roll: %d %d\nHealth: %d\nTurns: %d\n", d1, d2, health, turns);
        if (health >= 10) { printf("You won\n"); return 0; }
        if (health < -10) { printf("You lost\n"); return 0; }
        if (health < 0) printf("hang in there buddy\n");
        if (turns > 7) printf("You could stop now with a tie\n");
        else printf("No tie if you stop now\n");
        printf("Continue? y/n ");
        if (scanf(" %c", &ans) != 1) break;
    }
    if (turns > 7) printf("Its a tie\n");
    else printf("You quit\n");
    return 0;
}
