/* The run's clock, for the calls that give less than a second. The kernel ends a timed wait by its
   own clock, so a program that has one is linked without these. */
#include <sys/time.h>
#include <time.h>

#define WEAK __attribute__((weak))
#define SECOND 1000000000LL

long long parlour_nanoseconds(void);

WEAK int clock_gettime(clockid_t which, struct timespec *result) {
    long long now = parlour_nanoseconds();
    *result = (struct timespec) {now / SECOND, now % SECOND};
    return 0;
}

WEAK int timespec_get(struct timespec *result, int base) {
    clock_gettime(CLOCK_REALTIME, result);
    return base;
}

WEAK int gettimeofday(struct timeval *result, void *zone) {
    long long now = parlour_nanoseconds();
    *result = (struct timeval) {now / SECOND, now % SECOND / 1000};
    return 0;
}
