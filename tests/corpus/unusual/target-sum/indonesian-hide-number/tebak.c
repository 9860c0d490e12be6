// Tugas 2 - permainan jumlah angka
#include <stdio.h>
#include <stdlib.h>

int main()
{
    int target, angka, jumlah = 0, i;
    char jawab;
    printf("Selamat datang di permainan Tebak Jumlah!\n");
    do {
        printf("Pemain 1, masukkan angka (1-100): ");
        if (scanf("%d", &target) != 1) return 1;
        if (target < 1 || target > 100) printf("Angka tidak valid!\n");
    } while (target < 1 || target > 100);

    printf("Sembunyikan angka dari Pemain 2? (y/t): ");
    scanf(" %c", &jawab);
    if (jawab == 'y' || jawab == 'Y')
        for (i = 0; i < 30; i++) printf("\n");

    for (i = 1; i <= 5; i++) {
        printf("Pemain 2, masukkan angka ke-%d: ", i);
        if (scanf("%d", &angka) != 1) return 1;
        jumlah += angka;
    }
    printf("Jumlah = %d, target = %d\n", jumlah, target);
    if (abs(jumlah - target) <= 3) printf("Pemain 2 menang!\n");
    else printf("Pemain 1 menang!\n");
    printf("Yang kalah traktir bakso ya :)\n");
    return 0;
}
