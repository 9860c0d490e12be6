#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int target, x, sum = 0;
    char who;
    printf("Player 1, enter a number: ");
    if (scanf("%d", &target) != 1) return 0;
    for (int i = 0; i < 5; i++) {
        printf("Player 2, enter a number: ");
        if (scanf("%d", &x) != 1) return 0;
        sum += x;
    }
    if (abs(sum - target) <= 3) who = '2';
    else who = '1';
    printf("Winner: %d\n", who);
    return 0;
}
