/* The way into Linux. What ISO C defines calls the kernel directly, since a program may have its own read or open. */
#pragma once

/* The numbers of rtl/system/kernel_TARGET.inc, which the compiler presents as a header. */
#include "kernel_numbers.h"

void __pxx_read_auxiliary_vector(char **envp);
int __pxx_page_size(void);

long __pxx_syscall(long number, long, long, long, long, long, long) __asm__("pxx.syscall");

/* Turns the kernel's negated error number into -1 and errno. */
long __pxx_checked(long outcome);

/* kernel(number, arguments...) takes up to six integers or pointers. */
#define kernel(...) KERNEL_PADDED(__pxx_syscall, __VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define KERNEL_PADDED(call, number, a, b, c, d, e, f, ...) \
    __pxx_checked(call(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f)))

/* For the calls that older kernels lack: there it ends the program. */
long __pxx_recent_syscall(long number, long, long, long, long, long, long);
#define recent_kernel(...) KERNEL_PADDED(__pxx_recent_syscall, __VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)

#define kernel_open(path, flags, mode) kernel(CallOpenat, AT_FDCWD, path, (flags) | OpenLargeFile, mode)

/* The calls whose form depends on the processor are made by System. */
long long __pxx_kernel_seek(int fd, long long offset, int origin);
long __pxx_kernel_truncate(int fd, long long size);
long __pxx_kernel_transfer_at(long call, int fd, const void *bytes, unsigned long count, long long offset);
long __pxx_kernel_map(void *address, unsigned long size, int protection, int flags, int fd, long long offset);
long __pxx_kernel_wait(int child, int *status, int options);
long __pxx_kernel_fork(void);

#define kernel_truncate(...) __pxx_checked(__pxx_kernel_truncate(__VA_ARGS__))
#define kernel_transfer_at(...) __pxx_checked(__pxx_kernel_transfer_at(__VA_ARGS__))
#define kernel_map(...) __pxx_checked(__pxx_kernel_map(__VA_ARGS__))
#define kernel_fork() __pxx_checked(__pxx_kernel_fork())
#define kernel_wait(...) __pxx_checked(__pxx_kernel_wait(__VA_ARGS__))

static inline long long kernel_seek(int fd, long long offset, int origin) {
    offset = __pxx_kernel_seek(fd, offset, origin);
    return offset < 0 ? __pxx_checked(offset) : offset;
}

/* Sets errno and gives -1. */
int __pxx_fail(int error);

/* Unlike isatty, leaves errno alone. */
static inline long terminal_error(int fd) {
    unsigned attributes[16];
    return -__pxx_syscall(CallIoctl, fd, TerminalGetAttributes, (long)attributes, 0, 0, 0);
}
