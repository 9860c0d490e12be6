#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int health = 0, turns = 0;
    char ans = 'y';
    srand(time(NULL));
    printf("Roll two dice each turn. Doubles +4, even +1, odd -2. Get 10 to win, -10 loses.\n");
    while (ans == 'y') {
        int a = rand() % 6 + 1;
        int b = rand() % 6 + 1;
        if (a == b) health += 4;
        else if ((a + b) % 2 == 0) health += 1;
        else health -= 2;
        turns++;
        printf("Roll: %d, %d  Health: %d  Turns: %d\n", a, b, health, turns);
        if (health >= 10) { printf("You won!\n"); return 0; }
        if (health <= -10) { printf("You lost!\n"); return 0; }
        if (turns >= 7) printf("You can stop now with a tie.\n");
        printf("Keep going (y/n)? ");
        scanf(" %c", &ans);
    }
    if (turns >= 7) printf("You have a tie.\n");
    printf("You quit without a win, loss or tie.\n");
    return 0;
}
