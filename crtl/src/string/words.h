/* Reading text a word at a time. An aligned word cannot stray into a page that the text does not touch. */
#define _GNU_SOURCE
#include <string.h>

typedef size_t __attribute__((__may_alias__)) Word;

#define EVERY_BYTE ((Word)-1 / 255)
#define IS_WORD_ALIGNED(p) ((size_t)(p) % sizeof(Word) == 0)
#define HAS_ZERO_BYTE(word) (((word) - EVERY_BYTE) & ~(word) & EVERY_BYTE << 7)

/* From the System unit, which also goes by words. */
void __pxx_move(void *to, const void *from, size_t size);
void __pxx_fill(void *to, size_t size, int byte);
ptrdiff_t __pxx_index(const void *block, size_t size, int byte); /* -1 if there is none */
ptrdiff_t __pxx_compare(const void *a, const void *b, size_t size);
