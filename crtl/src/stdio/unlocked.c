/* A program has one thread, which always holds the lock of every stream. */
#include <stdio.h>

void flockfile(FILE *f) {}
int ftrylockfile(FILE *f) { return 0; }
void funlockfile(FILE *f) {}

int getc_unlocked(FILE *f) { return fgetc(f); }
int getchar_unlocked(void) { return fgetc(stdin); }
int putc_unlocked(int c, FILE *f) { return fputc(c, f); }
int putchar_unlocked(int c) { return fputc(c, stdout); }
