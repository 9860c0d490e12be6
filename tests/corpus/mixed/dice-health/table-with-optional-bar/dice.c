#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int hp = 0, turn = 0, i;
    char bar, go;
    srand(time(NULL));
    puts("Two dice each turn. Doubles +4 health, even sum +1, odd sum -2.");
    puts("10 wins, -10 loses, and from 7 turns on you can stop with a tie.");
    printf("Hide the health bar? (y/n): ");
    if (scanf(" %c", &bar) != 1) return 0;
    for (;;) {
        int a = rand() % 6 + 1, b = rand() % 6 + 1;
        int change = a == b ? 4 : (a + b) % 2 == 0 ? 1 : -2;
        hp += change;
        turn++;
        printf("\n Turn | Die 1 | Die 2 | Change | Health\n");
        printf(" %4d | %5d | %5d | %+6d | %6d\n", turn, a, b, change, hp);
        if (bar == 'n') {
            printf("LOSE [");
            for (i = -9; i <= 10; i++) putchar(i <= hp ? '#' : '.');
            printf("] WIN\n");
        }
        if (hp >= 10) { puts("RESULT: you win"); break; }
        if (hp <= -10) { puts("RESULT: you lose"); break; }
        printf("Tie available if you stop: %s\n", turn >= 7 ? "YES" : "NO");
        printf("One more turn? (y/n): ");
        if (scanf(" %c", &go) != 1 || go == 'n') {
            puts(turn >= 7 ? "RESULT: tie" : "RESULT: you quit");
            break;
        }
    }
    return 0;
}
