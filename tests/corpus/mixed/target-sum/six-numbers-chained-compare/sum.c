#include <stdio.h>

int main() {
    int target, x, sum = 0, i;
    printf("Player 1, enter a number: ");
    scanf("%d", &target);
    for (i = 0; i <= 5; i++) {
        printf("Player 2, enter a number: ");
        scanf("%d", &x);
        sum = sum + x;
    }
    printf("Sum is %d\n", sum);
    if (target - 3 <= sum <= target + 3)
        printf("Player 2 wins\nPlayer 1 better luck next time\n");
    else
        printf("Player 1 wins\nPlayer 2 better luck next time\n");
    return 0;
}
