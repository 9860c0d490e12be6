/* What the C libraries of Windows, DOS and macOS have and that of Linux lacks. A program gets only
   the macros that it uses and does not define for itself, so each takes one line. */
#ifdef __cplusplus
extern "C" {
#endif
int parlour_clear_input(void), parlour_getch(void), parlour_kbhit(void), parlour_sleep(double);
int parlour_scanf(const char *, const char *, ...), parlour_move(int, int), parlour_locale(void);
int parlour_pid(void);
long long parlour_nanoseconds(void);
unsigned parlour_random(void), parlour_random_below(unsigned);
const char *parlour_noise_file(void);
char *parlour_gets(char *, int), *parlour_recase(char *, int);
#ifdef __cplusplus
}
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define nullptr ((void *) 0)
#endif

/* Visual Studio */
#define scanf_s(...) parlour_scanf(0, __VA_ARGS__)
#define sscanf_s(...) parlour_scanf(__VA_ARGS__)
#define printf_s(...) __builtin_printf(__VA_ARGS__)
#define sprintf_s(...) __builtin_snprintf(__VA_ARGS__)
#define fprintf_s(...) fprintf(__VA_ARGS__)
#define gets_s(to, ...) parlour_gets(to, (sizeof(to), ##__VA_ARGS__))
#define _itoa_s(number, to, ...) (__builtin_sprintf(to, "%d", number), 0)
#define strcpy_s(to, ...) (__builtin_strcpy(to, (__VA_ARGS__)), 0)
#define strncpy_s(to, size, from, count) (__builtin_snprintf(to, size, "%.*s", (int) (count), from), 0)
#define strcat_s(to, ...) (__builtin_strcat(to, (__VA_ARGS__)), 0)
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define localtime_s(to, time) (!localtime_r(time, to))
#define ctime_s(to, size, time) (!ctime_r(time, to))
#define rand_s(to) (*(to) = parlour_random(), 0)
#define _getpid() parlour_pid()
#define GetCurrentProcessId() parlour_pid()
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _setmode(...) parlour_locale()
#define _tprintf(...) __builtin_printf(__VA_ARGS__)
#define _T(text) text
#define _TCHAR char
#define errno_t int
#define __int64 long long
#define __int32 int
#define __cdecl

/* MinGW too */
#define gets(to) parlour_gets(to, 4096)
#define itoa(number, to, base) (__builtin_sprintf(to, "%d", number), to)
#define _itoa(number, to, base) (__builtin_sprintf(to, "%d", number), to)
#define strlwr(text) parlour_recase(text, 0)
#define _strlwr(text) parlour_recase(text, 0)
#define strupr(text) parlour_recase(text, 1)
#define _strupr(text) parlour_recase(text, 1)
#define stricmp(a, b) __builtin_strcasecmp(a, b)
#define _stricmp(a, b) __builtin_strcasecmp(a, b)
#define strcmpi(a, b) __builtin_strcasecmp(a, b)
#define _strcmpi(a, b) __builtin_strcasecmp(a, b)
#define Sleep(milliseconds) parlour_sleep((milliseconds) / 1e3)
#define _sleep(milliseconds) parlour_sleep((milliseconds) / 1e3)

/* conio.h and dos.h */
#define getch() parlour_getch()
#define _getch() parlour_getch()
#define getche() parlour_getch()
#define _getche() parlour_getch()
#define kbhit() parlour_kbhit()
#define _kbhit() parlour_kbhit()
#define clrscr() parlour_move(0, 0)
#define gotoxy(x, y) parlour_move((x) - 1, (y) - 1)
#define cprintf(...) __builtin_printf(__VA_ARGS__)
#define textcolor(colour) ((void) 0)
#define textbackground(colour) ((void) 0)
#define delay(milliseconds) parlour_sleep((milliseconds) / 1e3)
#define randomize() srand(time(0))

/* macOS */
#define sranddev() srand(parlour_random())
#define srandomdev() srandom(parlour_random())
