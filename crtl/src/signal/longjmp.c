#include <setjmp.h>

void __pxx_jump(jmp_buf, int) __asm__("pxx.longjmp") __PXX_NORETURN;

void longjmp(jmp_buf context, int value) { __pxx_jump(context, value + (value == 0)); }
void _longjmp(jmp_buf context, int value) { longjmp(context, value); }
