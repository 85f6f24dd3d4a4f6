#ifndef __PXX_SETJMP_H
#define __PXX_SETJMP_H

#include <pxx/types.h>

/* Where there is a glibc the size is its, which is never less than System's jmp_buf. */
typedef struct __jmp_buf_tag {
#if defined __x86_64__
    long __registers[8];
#elif defined __i386__
    long __registers[6];
#elif defined __aarch64__
    long __registers[22];
#elif defined __arm__
    long long __registers[32];
#else
    long __registers[15];
#endif
    int __has_mask;
    __sigset_t __mask;
} jmp_buf[1], sigjmp_buf[1];

#ifdef __PXX_SYSTEM_LIBS__
int _setjmp(jmp_buf);
int __sigsetjmp(sigjmp_buf, int);
#define sigsetjmp(context, with_mask) __sigsetjmp(context, with_mask)
#else
/* The primitive records the frame of its caller, so no function may stand in between. */
int _setjmp(jmp_buf) __asm__("pxx.setjmp");
struct __jmp_buf_tag *__pxx_save_mask(sigjmp_buf, int);
#define sigsetjmp(context, with_mask) _setjmp(__pxx_save_mask(context, with_mask))
#endif
#define setjmp(context) _setjmp(context)

void longjmp(jmp_buf, int) __PXX_NORETURN;
void _longjmp(jmp_buf, int) __PXX_NORETURN;
void siglongjmp(sigjmp_buf, int) __PXX_NORETURN;

#endif
