#include <stdio.h>
int main() {
    int target, n[5], sum = 0, i, ok;
    printf("Player 1, enter a number: ");
    scanf("%d", &target);
    do {
        sum = 0;
        for (i = 0; i < 5; i++) {
            printf("Player 2, enter a number: ");
            scanf("%d", &n[i]);
            sum += n[i];
        }
        printf("Your sum is %d. Enter 1 to redo your numbers or 0 to lock them in: ", sum);
        scanf("%d", &ok);
    } while (ok == 1);
    if (sum >= target - 3 && sum <= target + 3) printf("Player 2 wins\n");
    else printf("Player 1 wins\n");
    return 0;
}
