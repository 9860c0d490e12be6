/* As much of Windows's header as a console game commonly uses. Only the cursor's moves have an
   effect, and Sleep is in extras.h. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef char CHAR, TCHAR;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT, DWORD;
typedef const char *LPCSTR;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE) -1)
enum {
    STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12, CP_UTF8 = 65001,
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128,
    ENABLE_PROCESSED_OUTPUT = 1, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4
};

static inline BOOL parlour_done(void) { return TRUE; }
static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE) 1; }
static inline DWORD GetTickCount(void) { return parlour_nanoseconds() / 1000000; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD to) {
    return parlour_move(to.X, to.Y);
}
static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{120, 30}, {0, 0}, 7, {0, 0, 119, 29}};
    *info = usual;
    return TRUE;
}
#define GetTickCount64 GetTickCount
#define GetConsoleWindow() GetStdHandle(0)
#define Beep(...) parlour_done()
#define MessageBeep(...) parlour_done()
#define PlaySound(...) parlour_done()
#define ShowWindow(...) parlour_done()
#define GetConsoleMode(...) parlour_done()
#define SetConsoleMode(...) parlour_done()
#define SetConsoleCP(...) parlour_done()
#define SetConsoleOutputCP(...) parlour_done()
#define SetConsoleTitle(...) parlour_done()
#define SetConsoleTitleA(...) parlour_done()
#define SetConsoleTitleW(...) parlour_done()
#define SetConsoleTextAttribute(...) parlour_done()
#define GetConsoleCursorInfo(...) parlour_done()
#define SetConsoleCursorInfo(...) parlour_done()
#define FillConsoleOutputAttribute(...) parlour_done()
#define FillConsoleOutputCharacter(...) parlour_done()
#define FillConsoleOutputCharacterA(...) parlour_done()
#define FlushConsoleInputBuffer(...) parlour_done()
