/* Stands in for conio.h. There is no screen, and a key has always been pressed. */
#ifndef ADIVINA_CONIO_H
#define ADIVINA_CONIO_H
#include <stdio.h>

static __inline__ int getch(void) { return '\r'; }
static __inline__ int getche(void) { return '\r'; }
static __inline__ int kbhit(void) { return 1; }
#define _getch getch
#define _getche getche
#define _kbhit kbhit
#define cprintf printf
#endif
