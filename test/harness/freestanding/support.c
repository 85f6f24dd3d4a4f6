/* The little of a C library that tests need on riscv32 and xtensa, where gcc has none. */
#include <stddef.h>

#ifdef __riscv
enum { WRITE = 64, EXIT = 94 };
#else
enum { WRITE = 13, EXIT = 119 };
#endif

long kernel(long number, long a, long b, long c);
int main(int, char **);
extern void (*__init_array_start[])(int, char **), (*__init_array_end[])(int, char **);

long write(int fd, const void *bytes, size_t count) { return kernel(WRITE, fd, (long)bytes, count); }
void exit(int status) { for (;;) kernel(EXIT, status, 0, 0); }

void start(long *stack) {
    for (int i = 0; i < __init_array_end - __init_array_start; i++)
        __init_array_start[i](stack[0], (char **)stack + 1);
    exit(main(stack[0], (char **)stack + 1));
}

void *memcpy(void *to, const void *from, size_t count) {
    while (count--)
        ((char *)to)[count] = ((const char *)from)[count];
    return to;
}

void *memset(void *to, int value, size_t count) {
    while (count--)
        ((char *)to)[count] = value;
    return to;
}

#ifdef __xtensa__
/* The lx106 keeps these in its ROM. They are right for zero and for normal numbers that convert exactly. */
int __eqsf2(unsigned a, unsigned b) { return a != b; }
int __nesf2(unsigned a, unsigned b) { return a != b; }
int __eqdf2(unsigned long long a, unsigned long long b) { return a != b; }
int __nedf2(unsigned long long a, unsigned long long b) { return a != b; }

unsigned long long __extendsfdf2(unsigned x) {
    unsigned high = x << 1 ? (x << 1 >> 4) + (896u << 20) : 0;
    return (unsigned long long)(high | x >> 31 << 31) << 32 | x << 29;
}
#endif
