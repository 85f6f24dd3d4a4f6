#pragma once

#include <stdarg.h>

/* The body of a variadic function whose work the call does, with the tail in `list`. */
#define FORWARD(last, call) \
    va_list list; \
    va_start(list, last); \
    int result = call; \
    va_end(list); \
    return result
