/* Linked into C and C++ programs: sleeps return at once, and time() follows the grader's clock.
   The definitions are weak, so that a student's own function of the same name wins. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define WEAK __attribute__((weak))

static double slept;

WEAK unsigned sleep(unsigned seconds) {
    slept += seconds;
    return 0;
}

WEAK int usleep(unsigned microseconds) {
    slept += microseconds / 1e6;
    return 0;
}

WEAK int nanosleep(const struct timespec *length, struct timespec *left) {
    slept += length->tv_sec + length->tv_nsec / 1e9;
    return 0;
}

WEAK time_t time(time_t *result) {
    struct timespec real;
    char ahead[16] = "0";
    FILE *clock = fopen(getenv("PARLOUR_CLOCK"), "r");
    if (clock) {
        fgets(ahead, sizeof ahead, clock);
        fclose(clock);
    }
    clock_gettime(CLOCK_REALTIME, &real);
    time_t now = real.tv_sec + atol(ahead) + (time_t) slept;
    if (result) *result = now;
    return now;
}
