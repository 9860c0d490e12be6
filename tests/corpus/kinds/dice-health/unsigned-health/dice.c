#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int health = 0, turns = 0;
    char c = 'y';
    srand((unsigned) time(NULL));
    puts("Two dice are rolled. Doubles +4, even sum +1, odd sum -2. 10 is a win, -10 is a loss.");
    while (c == 'y') {
        int d1 = rand() % 6 + 1;
        int d2 = rand() % 6 + 1;
        if (d1 == d2) health += 4;
        else if ((d1 + d2) % 2 == 0) health += 1;
        else health -= 2;
        turns++;
        printf("Rolled %d and %d\nHealth is %u\nTurns taken: %d\n", d1, d2, health, turns);
        if (health >= 10) { puts("You win!"); return 0; }
        if (health <= -10) { puts("You lose!"); return 0; }
        if (turns >= 7) puts("You can stop now for a tie.");
        printf("Keep rolling (y/n)? ");
        if (scanf(" %c", &c) != 1) return 0;
    }
    puts(turns >= 7 ? "You got a tie." : "You quit.");
    return 0;
}
