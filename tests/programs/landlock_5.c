/* Preloaded, it makes a program believe that the kernel has version 5 of Landlock, as Linux 6.10 does. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>

#define LANDLOCK_CREATE_RULESET 444
#define ASK_VERSION 1
#define MOST_ARGUMENTS 6

long syscall(long number, ...) {
    long given[MOST_ARGUMENTS];
    va_list arguments;
    va_start(arguments, number);
    for (int index = 0; index < MOST_ARGUMENTS; index++) given[index] = va_arg(arguments, long);
    va_end(arguments);

    static long (*real)(long, ...);
    if (!real) real = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    long result = real(number, given[0], given[1], given[2], given[3], given[4], given[5]);
    return number == LANDLOCK_CREATE_RULESET && (int)given[2] == ASK_VERSION && result > 5 ? 5 : result;
}
