#include <stdio.h>
#include <stdlib.h>

int roll() { return rand() % 6 + 1; }

int main()
{
    char name[50], ans;
    int health = 0, turn = 0;
    printf("Keep your houseplant alive! Health starts at 0, two dice each turn.\n");
    printf("Doubles +4, even sum +1, odd sum -2. 10 wins, -10 loses, stopping after 7 turns ties.\n");
    printf("Give your plant a name: ");
    scanf(" %49[^\n]", name);
    while (1) {
        int a = roll();
        int b = roll();
        turn++;
        if (a == b) health = health + 4;
        if ((a + b) % 2 == 0) health = health + 1;
        else health = health - 2;
        printf("\nDice: %d, %d\n%s has health %d\nTurns so far: %d\n", a, b, name, health, turn);
        if (health >= 10) { printf("It bloomed! You win.\n"); break; }
        if (health <= -10) { printf("It wilted. You lose.\n"); break; }
        if (turn >= 7) printf("You could stop now and have a tie.\n");
        else printf("Too early for a tie.\n");
        printf("Water it for another turn? (y/n) ");
        if (scanf(" %c", &ans) != 1) break;
        if (ans == 'n') {
            if (turn >= 7) printf("It's a tie.\n");
            else printf("You quit gardening.\n");
            break;
        }
    }
    return 0;
}
