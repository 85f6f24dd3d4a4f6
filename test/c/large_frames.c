/* Frames and arrays of sizes around those at which the stack is probed keep their parameters and their bytes. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void *(*volatile fill)(void *, int, size_t) = memset;

#define FRAME(size) \
    static int frame##size(int first, ...) { \
        char bytes[size]; \
        va_list list; \
        fill(bytes, first, size); \
        va_start(list, first); \
        int sum = bytes[0] + bytes[size - 1] + va_arg(list, double); \
        for (int i = 0; i < 9; i++) \
            sum += va_arg(list, int); \
        va_end(list); \
        return sum; \
    }
#define SIZES(X) X(2000) X(2048) X(4070) X(4096) X(6200) X(16384) X(20500) X(40000) X(3000000)
#define CALL(size) printf("%d %d\n", frame##size(3, 4.0, 1, 2, 3, 4, 5, 6, 7, 8, 9), variable(size));

SIZES(FRAME)

static int variable(int size) {
    char before[10], first[size], second[size + 1];
    fill(before, 1, 10), fill(first, 2, size), fill(second, 3, size + 1);
    return before[9] + first[0] + first[size - 1] + second[0] + second[size];
}

int main(void) { SIZES(CALL) }
