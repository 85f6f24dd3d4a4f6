/* Types that several headers need, under names that take nothing from a program. */
#ifndef __PXX_TYPES_H
#define __PXX_TYPES_H

#include <stddef.h>

typedef __PTRDIFF_TYPE__ __ssize_t;
typedef __INT64_TYPE__ __off_t, __time_t;

#define __PXX_NORETURN __attribute__((__noreturn__))
#define __PXX_PRINTF(format, first) __attribute__((__format__(__printf__, format, first)))
#define __PXX_SCANF(format, first) __attribute__((__format__(__scanf__, format, first)))

/* Times and offsets always have 64 bits. A 32-bit glibc has other names for the functions that agree. */
#if defined __PXX_SYSTEM_LIBS__ && (defined __i386__ || defined __arm__)
#define __PXX_WIDE(name) __asm__(#name)
#else
#define __PXX_WIDE(name)
#endif

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

typedef struct {
    unsigned long __words[128 / sizeof(long)];
} __sigset_t;

#endif
