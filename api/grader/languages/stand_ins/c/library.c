/* Linked into C and C++ programs: the functions behind extras.h. */
#define _GNU_SOURCE
#include <ctype.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>

#ifdef __GLIBC__
#include <stdio_ext.h>
#define fpurge __fpurge
#endif

static int keys_polled;

/* The real one asks who logged in, and nobody did. */
__attribute__((weak)) char *getlogin(void) { return getenv("USER"); }

int parlour_clear_input(void) {
    fpurge(stdin);
    return 0;
}

/* A key is the first letter of a line. */
int parlour_getch(void) {
    char line[256];
    struct iovec into = {line, sizeof line}; /* A student may have a `read` of their own. */
    keys_polled = 0;
    fflush(stdout);
    return readv(0, &into, 1) > 0 && line[0] != '\n' ? line[0] : '\r';
}

/* No key is down at first, and one is for a loop that waits for it. */
int parlour_kbhit(void) { return ++keys_polled > 50; }

/* scanf_s is scanf with a size after the address of each piece of text. sscanf_s has a source. */
int parlour_scanf(const char *source, const char *format, ...) {
    void *to[8] = {0};
    int count = 0;
    va_list given;
    va_start(given, format);
    for (const char *at = format; count < 8 && (at = strchr(at, '%')) && *++at; at++) {
        if (*at == '%' || *at == '*') continue;
        at += strspn(at, "0123456789hlLz");
        if (!*at) break;
        to[count++] = va_arg(given, void *);
        if (strchr("cs[", *at)) va_arg(given, unsigned);
    }
    va_end(given);
    if (source) return sscanf(source, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

char *parlour_gets(char *to, int size) {
    char line[4096];
    if (!fgets(line, sizeof line, stdin)) return NULL;
    snprintf(to, size, "%.*s", (int) strcspn(line, "\n"), line);
    return to;
}

char *parlour_recase(char *text, int upper) {
    for (char *at = text; *at; at++) *at = upper ? toupper(*at) : tolower(*at);
    return text;
}

int parlour_move(int column, int row) { return printf("\033[%d;%dH", row + 1, column + 1); }

int parlour_locale(void) { return !setlocale(LC_CTYPE, ""); }
