#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int target, n[5], sum = 0, i;
    char c;
    do {
        printf("Player 1, enter a number: ");
        if (scanf("%d", &target) != 1) return 0;
    } while (target < 1 || target > 100);
    printf("\n\n\n\n(no peeking, or Player 1 wins the moral victory)\n");
    for (i = 0; i < 5; i++) {
        printf("Player 2, enter a number: ");
        if (scanf("%d", &n[i]) != 1) return 0;
        sum += n[i];
    }
    printf("----------------\n");
    for (i = 0; i < 5; i++) printf("No.%d   %9d\n", i + 1, n[i]);
    printf("TOTAL  %9d\nTARGET %9d\n----------------\n", sum, target);
    printf("Player %d wins\n", abs(sum - target) <= 3 ? 2 : 1);
    printf("Want to know why? (y/n): ");
    if (scanf(" %c", &c) == 1 && c == 'y')
        printf("The gap was %d, and Player 2 wins only when it is 3 or less.\n", abs(sum - target));
    return 0;
}
