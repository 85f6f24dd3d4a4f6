/* What POSIX, BSD and GNU add for blocks of memory and for bits. */
#define _GNU_SOURCE
#include <string.h>

void *mempcpy(void *restrict to, const void *restrict from, size_t size) {
    return (char *)memcpy(to, from, size) + size;
}

void *memccpy(void *restrict to, const void *restrict from, int stop, size_t size) {
    const char *last = memchr(from, stop, size);
    if (last)
        return mempcpy(to, from, last + 1 - (const char *)from);
    memcpy(to, from, size);
    return NULL;
}

void *memrchr(const void *block, int byte, size_t size) {
    const unsigned char *bytes = block;
    while (size-- > 0)
        if (bytes[size] == (unsigned char)byte)
            return (void *)(bytes + size);
    return NULL;
}

void *rawmemchr(const void *block, int byte) { return memchr(block, byte, (size_t)-1 / 2); }

void explicit_bzero(void *to, size_t size) {
    for (volatile char *byte = to; size > 0; size--)
        *byte++ = 0;
}

int bcmp(const void *a, const void *b, size_t size) { return memcmp(a, b, size); }
void bcopy(const void *from, void *to, size_t size) { memmove(to, from, size); }
void bzero(void *to, size_t size) { memset(to, 0, size); }
char *index(const char *text, int c) { return strchr(text, c); }
char *rindex(const char *text, int c) { return strrchr(text, c); }

int ffs(int bits) { return __builtin_ffs(bits); }
int ffsl(long bits) { return __builtin_ffsl(bits); }
int ffsll(long long bits) { return __builtin_ffsll(bits); }
