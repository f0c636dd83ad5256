/* Stands in for what beginners use of windows.h and of Microsoft's C library. Nothing waits or draws. */
#ifndef ADIVINA_WINDOWS_H
#define ADIVINA_WINDOWS_H
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned int DWORD, UINT;
typedef unsigned short WORD;
typedef short SHORT;
typedef int BOOL, errno_t;
typedef struct { short X, Y; } COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define MAX_PATH 260
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

#define Sleep(milliseconds) ((void)0)
#define Beep(pitch, milliseconds) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleTitle(title) 1
#define SetConsoleTitleA(title) 1
#define SetConsoleTextAttribute(console, colour) 1
#define SetConsoleCursorPosition(...) 1

static __inline__ errno_t adivina_fopen(FILE **file, const char *name, const char *mode) {
    *file = fopen(name, mode);
    return *file ? 0 : errno;
}

static __inline__ char *adivina_itoa(int number, char *text) {
    sprintf(text, "%d", number);
    return text;
}

static __inline__ char *adivina_recase(char *text, int (*recased)(int)) {
    char *letter;
    for (letter = text; *letter; letter++) *letter = (char)recased((unsigned char)*letter);
    return text;
}

#define strupr(text) adivina_recase(text, toupper)
#define strlwr(text) adivina_recase(text, tolower)
#define _strupr strupr
#define _strlwr strlwr
#define fopen_s adivina_fopen
#define itoa(number, text, base) adivina_itoa(number, text)
#define _itoa itoa
/* These take a size after each %s or %c, so they agree only where such a field comes last. */
#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define strtok_s strtok_r
#define strcpy_s(to, size, from) strcpy(to, from)
#define strcat_s(to, size, from) strcat(to, from)
#define gets_s(text, size) fgets(text, size, stdin)
#define stricmp strcasecmp
#define _stricmp strcasecmp
#endif
