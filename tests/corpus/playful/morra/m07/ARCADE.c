#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>

char buf[128];

void line(const char *p)
{
    printf("%s", p);
    if (fgets(buf, sizeof buf, stdin) == NULL) exit(0);
}

int key(const char *p, int a, int b)
{
    do line(p); while (toupper(buf[0]) != a && toupper(buf[0]) != b);
    return toupper(buf[0]);
}

void bar(const char *who, int pts)
{
    int i;
    printf("%-6s [", who);
    for (i = 0; i < 6; i++) putchar(i < pts ? '#' : '.');
    printf("] %d/6 PTS\n", pts);
}

int main(void)
{
    static int t[300][7];
    int p[10], c[10], g = 0, i, n, ps, cs, odd, streak = 0, best = 0;
    srand((unsigned)time(NULL));
    puts("#############################\n#  SUPER MORRA TURBO 2000   #\n#  WINNERS DON'T EVER STOP  #\n#############################");
    line("PRESS ENTER TO INSERT COIN");
    if (key("DIFFICULTY: (R)OOKIE SHOWS TIPS, (P)RO DOES NOT: ", 'R', 'P') == 'R')
        puts("TIP: THE BIGGER HAND IS ALWAYS CLOSER TO THE SUM");
    do {
        odd = key("SELECT FIGHTER - O=ODDS E=EVENS: ", 'O', 'E') == 'O';
        n = ps = cs = 0;
        while (ps < 6 && cs < 6) {
            printf("\nROUND %d... FIGHT!\n", n + 1);
            for (;;) {
                line("FINGERS 1-10> ");
                p[n] = atoi(buf);
                if (p[n] >= 1 && p[n] <= 10) break;
                puts("ILLEGAL MOVE");
            }
            c[n] = rand() % 10 + 1;
            printf("PLAYER <%d>  VS  CPU <%d>   SUM %d\n", p[n], c[n], p[n] + c[n]);
            if ((p[n] + c[n]) % 2 == odd) { ps += 2; t[g][0]++; streak++; puts("POW! PLAYER TAKES THE ROUND"); }
            else { cs += 2; t[g][1]++; streak = 0; puts("OOF! CPU TAKES THE ROUND"); }
            if (streak > best) best = streak;
            if (p[n] > c[n]) { ps++; t[g][2]++; puts("RANGE BONUS: PLAYER"); }
            if (p[n] < c[n]) { cs++; puts("RANGE BONUS: CPU"); }
            t[g][3 + p[n] % 2]++;
            t[g][5 + c[n] % 2]++;
            n++;
            bar("PLAYER", ps);
            bar("CPU", cs);
            if (streak > 1) printf("COMBO x%d (JUST FOR SHOW)\n", streak);
        }
        if (ps >= 6 && cs >= 6) puts("\n*** DOUBLE K.O. - DRAW GAME ***");
        else if (ps >= 6) puts("\n*** K.O. - PLAYER IS VICTORIOUS ***");
        else puts("\n*** K.O. - CPU IS VICTORIOUS ***");
        line("PRESS ENTER FOR THE REPLAY");
        for (i = 0; i < n; i++) printf("R%d  PLAYER %2d  CPU %2d\n", i + 1, p[i], c[i]);
        g++;
    } while (key("CONTINUE WITH A NEW GAME? 9..8..7.. (Y/N) ", 'Y', 'N') == 'Y');
    puts("\nHALL OF FAME\nGAME  WON  LOST  BONUS  PLAYER-EVEN  PLAYER-ODD  CPU-EVEN  CPU-ODD");
    for (i = 0; i < g; i++)
        printf("%4d %4d %5d %6d %12d %11d %9d %8d\n", i + 1, t[i][0], t[i][1], t[i][2], t[i][3], t[i][4], t[i][5], t[i][6]);
    printf("LONGEST WIN STREAK %d\n", best);
    return 0;
}
