/* What the kernels need where gcc's C library has no system below it. Nothing is printed. */
#include <stddef.h>

int atoi(const char *digit) { return *digit - '0'; }
int printf(const char *format, ...) { return 0; }

void *calloc(size_t count, size_t size) {
    static _Alignas(16) char heap[64 << 20];
    static size_t used;
    void *block = heap + used;
    used += (count * size + 15) & ~15;
    return block;
}

#ifdef __xtensa__
/* The lx106 has no division, and the cores that pxx is for do: these are QUOU, QUOS, REMU and REMS. */
#define DIVISION(name, opcode) asm(".align 4; .globl " #name ";" #name ": .byte 0x30, 0x22, " #opcode "; ret")
DIVISION(__udivsi3, 0xC2);
DIVISION(__divsi3, 0xD2);
DIVISION(__umodsi3, 0xE2);
DIVISION(__modsi3, 0xF2);
#endif
