/* Linked into C and C++ programs: the run's noise and clock, and sleeps that return at once.
   A standard name is weak, so that a student's own wins. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))
#define MILLISECOND 1000000LL
#define SECOND 1000000000LL

static uint64_t run;
static _Atomic uint64_t drawn;
static int clock_file;
static long long began;
static _Atomic long long skipped;
static _Thread_local long long waited;
static pthread_t main_thread;
static _Atomic int joining;

static long long of_last_answer(void) {
    char digits[20] = "";
    pread(clock_file, digits, sizeof digits - 1, 0);
    return strtoll(digits, NULL, 10);
}

#ifdef __GLIBC__
/* A shell reports a signal as a status over 128, and `return;` from main gives any status at all. */
static void finish(int status, void *unused) {
    if ((status & 255) < 126) return;
    fflush(NULL);
    _exit(1);
}
#endif

/* It runs before the program's own constructors, which may seed a generator. */
__attribute__((constructor(101))) static void start(void) {
    main_thread = pthread_self();
    run = strtoull(getenv("PARLOUR_SEED"), NULL, 10);
    clock_file = openat(AT_FDCWD, getenv("PARLOUR_CLOCK"), O_RDONLY | O_CLOEXEC);
    began = of_last_answer();
#ifdef __GLIBC__
    on_exit(finish, NULL);
#endif
    /* This moves the heap, since some programs take an address for their seed. */
    void *volatile padding = malloc(run % 4096 * 16);
}

/* SplitMix64's last step, which makes unrelated values of near ones. */
static uint64_t mixed(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

unsigned parlour_random(void) { return mixed(run + ++drawn * 0x9E3779B97F4A7C15); }

unsigned parlour_random_below(unsigned count) { return count ? parlour_random() % count : 0; }

WEAK void arc4random_buf(void *to, size_t size) {
    while (size) ((char *) to)[--size] = parlour_random();
}

WEAK ssize_t getrandom(void *to, size_t size, unsigned flags) {
    arc4random_buf(to, size);
    return size;
}

WEAK int getentropy(void *to, size_t size) {
    arc4random_buf(to, size);
    return 0;
}

/* std::random_device draws through these, in GCC's library and in Clang's. */
unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return parlour_random(); }
unsigned _ZNSt3__113random_deviceclEv(void *device) { return parlour_random(); }

/* Return the name of a file of fresh noise, to be opened in place of /dev/urandom. */
const char *parlour_noise_file(void) {
    static unsigned noise[1 << 14];
    static FILE *file;
    static char name[32];
    for (size_t at = 0; at < sizeof noise / sizeof *noise; at++) noise[at] = parlour_random();
    if (file) fclose(file);
    file = tmpfile();
    fwrite(noise, sizeof noise, 1, file);
    rewind(file);
    snprintf(name, sizeof name, "/dev/fd/%d", fileno(file));
    return name;
}

int parlour_pid(void) { return 1000 + run % 4000000; }

#ifdef __linux__
/* In the sandbox every run has the same number, which would be a seed that never changes. */
WEAK pid_t getpid(void) { return parlour_pid(); }

WEAK int kill(pid_t pid, int number) {
    return syscall(SYS_kill, pid == parlour_pid() ? syscall(SYS_getpid) : pid, number);
}
#endif

/* Another thread is a clock or a time limit, so it really sleeps until it is waited for. That
   time passes for it alone. */
static int pass(long long length) {
    if (!pthread_equal(pthread_self(), main_thread))
        for (; length > 0 && !joining; length -= MILLISECOND, waited += MILLISECOND) poll(0, 0, 1);
    if (length > 0) skipped += length;
    return 0;
}

int parlour_sleep(double seconds) { return pass(seconds * SECOND); }

WEAK unsigned sleep(unsigned seconds) { return pass(seconds * SECOND); }

WEAK int usleep(useconds_t microseconds) { return pass(microseconds * 1000LL); }

WEAK int nanosleep(const struct timespec *length, struct timespec *left) {
    return pass(length->tv_sec * SECOND + length->tv_nsec);
}

#ifdef __GLIBC__
int pthread_join(pthread_t thread, void **result) {
    joining++;
    int error = pthread_timedjoin_np(thread, result, NULL);
    joining--;
    return error;
}
#endif

/* Each look takes about a millisecond, so that a loop that waits for the clock soon ends. */
long long parlour_nanoseconds(void) {
    long long now = of_last_answer() + skipped + waited;
    pass(MILLISECOND / 2 + mixed(now) % MILLISECOND);
    return now;
}

WEAK time_t time(time_t *result) {
    time_t now = parlour_nanoseconds() / SECOND;
    if (result) *result = now;
    return now;
}

/* As on Windows, it counts the time since the start. No start takes quite as long as another. */
WEAK clock_t clock(void) {
    return (parlour_nanoseconds() - began + run % SECOND) / (SECOND / CLOCKS_PER_SEC);
}
