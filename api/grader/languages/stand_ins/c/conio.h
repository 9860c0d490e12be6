/* As much of the DOS console's header as a game commonly uses. A key is a line's first letter. */
#pragma once
#include <stdio.h>
#include <unistd.h>

static inline int getch(void) {
    char line[256];
    fflush(stdout);
    return read(0, line, sizeof line) > 0 && line[0] != '\n' ? line[0] : '\r';
}

#define _getch getch
#define getche getch
#define clrscr() ((void) 0)
