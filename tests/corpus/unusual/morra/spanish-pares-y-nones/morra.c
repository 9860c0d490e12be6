/* Practica 3: Morra (pares y nones) */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int leer(char *texto, int min, int max)
{
    char linea[100];
    int n;
    while (1) {
        printf("%s", texto);
        if (fgets(linea, 100, stdin) == NULL) exit(0);
        if (sscanf(linea, "%d", &n) == 1 && n >= min && n <= max) return n;
        printf("Valor no valido.\n");
    }
}

int main(void)
{
    int ganadas[100] = {0}, perdidas[100] = {0}, extra[100] = {0};
    int paresJ[100] = {0}, paresM[100] = {0};
    int dj[10], dm[10], p = 0, i;
    char resp[100];
    srand(time(NULL));
    printf("Bienvenido a la Morra. Que gane el mejor!\n");
    do {
        int lado = leer("Elige bando (1 = Nones, 2 = Pares): ", 1, 2);
        int pj = 0, pm = 0, r = 0;
        while (pj < 6 && pm < 6) {
            printf("\nRonda %d\n", r + 1);
            dj[r] = leer("Cuantos dedos sacas (1-10)? ", 1, 10);
            dm[r] = rand() % 10 + 1;
            printf("La maquina saca %d. Suma: %d\n", dm[r], dj[r] + dm[r]);
            if ((dj[r] + dm[r]) % 2 == lado % 2) {
                printf("Ganas la ronda, ole!\n");
                pj += 2;
                ganadas[p]++;
            } else {
                printf("La maquina gana la ronda. Animo!\n");
                pm += 2;
                perdidas[p]++;
            }
            if (dj[r] > dm[r]) { pj++; extra[p]++; printf("Punto extra para ti.\n"); }
            if (dm[r] > dj[r]) { pm++; printf("Punto extra para la maquina.\n"); }
            if (dj[r] % 2 == 0) paresJ[p]++;
            if (dm[r] % 2 == 0) paresM[p]++;
            printf("Marcador: Tu %d - Maquina %d\n", pj, pm);
            r++;
        }
        if (pj > pm) printf("\nHas ganado la partida!\n");
        else if (pm > pj) printf("\nLa maquina ha ganado la partida.\n");
        else printf("\nLa partida termina en empate.\n");
        printf("Ronda\tTu\tMaquina\n");
        for (i = 0; i < r; i++) printf("%d\t%d\t%d\n", i + 1, dj[i], dm[i]);
        p++;
        printf("Otra partida? (s/n): ");
        if (fgets(resp, 100, stdin) == NULL) break;
    } while ((resp[0] == 's' || resp[0] == 'S') && p < 100);

    printf("\nHISTORIAL\n");
    for (i = 0; i < p; i++) {
        int t = ganadas[i] + perdidas[i];
        printf("Partida %d: rondas ganadas %d, perdidas %d, puntos extra %d\n", i + 1, ganadas[i], perdidas[i], extra[i]);
        printf("  Tu: %d pares, %d impares. Maquina: %d pares, %d impares\n", paresJ[i], t - paresJ[i], paresM[i], t - paresM[i]);
    }
    return 0;
}
