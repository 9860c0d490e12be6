#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int health = 0, turns = 0, d1, d2;
    char c = 'y';
    srand(time(0));
    printf("Step right up! Two dice a turn: doubles +4 health, even +1, odd -2.\n");
    printf("Hit 10 to win, -10 to lose. Last 7 turns and you can walk away with a tie.\n");
    printf("Blow on the dice for luck? (y/n) ");
    scanf(" %c", &c);
    if (c == 'y') printf("Fffff! That's the spirit.\n");
    do {
        d1 = rand() % 6 + 1;
        d2 = rand() % 6 + 1;
        turns++;
        if (d1 == d2) health += 4;
        else if ((d1 + d2) % 2 == 0) health += 1;
        else health -= 2;
        printf("\nThe dealer rolls [%d] [%d]\nHealth is now %d after %d turn(s)\n", d1, d2, health, turns);
        if (health >= 10) { printf("Jackpot, you win!\n"); return 0; }
        if (health <= -10) { printf("Busted, you lose!\n"); return 0; }
        if (turns > 7) printf("You can stop now with a tie.\n");
        else printf("Stopping now is not a tie.\n");
        printf("Winners never quit! Roll again? (y/n) ");
    } while (scanf(" %c", &c) == 1 && c == 'y');
    if (turns > 7) printf("You leave the table with a tie.\n");
    else printf("You decided to quit.\n");
    return 0;
}
