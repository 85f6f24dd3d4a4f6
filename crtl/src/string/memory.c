/* Copying, filling, comparing and searching blocks of memory. */
#include "words.h"

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    __pxx_move(to, from, size);
    return to;
}

void *memmove(void *to, const void *from, size_t size) {
    __pxx_move(to, from, size);
    return to;
}

void *memset(void *to, int byte, size_t size) {
    __pxx_fill(to, size, byte);
    return to;
}

int memcmp(const void *a, const void *b, size_t size) { return __pxx_compare(a, b, size); }

void *memchr(const void *block, int byte, size_t size) {
    ptrdiff_t at = __pxx_index(block, size, byte);
    return at < 0 ? NULL : (char *)block + at;
}

size_t strlen(const char *text) { return __pxx_index(text, -1, 0); }

size_t strnlen(const char *text, size_t limit) {
    ptrdiff_t at = __pxx_index(text, limit, 0);
    return at < 0 ? limit : (size_t)at;
}
