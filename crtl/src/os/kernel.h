/* The way into Linux. What ISO C defines calls the kernel directly, since a program may have its own read or open. */
#pragma once

#ifdef __x86_64__
#include "kernel_x86_64.h"
#else
#error "the C library does not know this processor"
#endif

long __pxx_syscall(long number, long, long, long, long, long, long) __asm__("pxx.syscall");

/* Turns the kernel's negated error number into -1 and errno. */
long __pxx_checked(long outcome);

/* kernel(number, arguments...) takes up to six integers or pointers. */
#define kernel(...) KERNEL_PADDED(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define KERNEL_PADDED(number, a, b, c, d, e, f, ...) \
    __pxx_checked(__pxx_syscall(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f)))

#define kernel_open(path, flags, mode) kernel(CALL_OPENAT, AT_FDCWD, path, (flags) | OPEN_LARGE_FILE, mode)

/* Sets errno and gives -1. */
int __pxx_fail(int error);

/* Unlike isatty, leaves errno alone. */
static inline long terminal_error(int fd) {
    unsigned attributes[16];
    return -__pxx_syscall(CALL_IOCTL, fd, TERMINAL_GET_ATTRIBUTES, (long)attributes, 0, 0, 0);
}
