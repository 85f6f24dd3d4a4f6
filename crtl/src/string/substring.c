/* Finding one string in another. */
#define _GNU_SOURCE
#include <string.h>

/* Compares only where a rolling hash agrees, so that repetitive text takes linear time too. */
static void *find_by_hash(const unsigned char *text, size_t size, const unsigned char *wanted, size_t length) {
    enum { BASE = 1000003 };
    size_t goal = 0, hash = 0, leaving_weight = 1;
    for (size_t i = 0; i < length; i++) {
        goal = goal * BASE + wanted[i];
        hash = hash * BASE + text[i];
        leaving_weight *= BASE;
    }
    for (const unsigned char *last = text + size - length; hash != goal || memcmp(text, wanted, length); text++) {
        if (text == last)
            return NULL;
        hash = hash * BASE + text[length] - leaving_weight * text[0];
    }
    return (void *)text;
}

void *memmem(const void *block, size_t size, const void *wanted, size_t length) {
    const unsigned char *start = block, *text = start, *end = start + size;
    if (length == 0)
        return (void *)block;
    /* Hopping between copies of the first byte is quickest while false starts are rare. */
    for (size_t compared = 0; (size_t)(end - text) >= length; text++, compared += length) {
        if (compared > 256 + 4 * (size_t)(text - start))
            return find_by_hash(text, end - text, wanted, length);
        text = memchr(text, *(const char *)wanted, end - text - length + 1);
        if (!text || memcmp(text, wanted, length) == 0)
            return (void *)text;
    }
    return NULL;
}

/* Measures the text in growing pieces, so that an early match does not pay for all that follows it. */
char *strstr(const char *text, const char *wanted) {
    size_t length = strlen(wanted);
    for (size_t step = 64 + length;; text += step, step *= 2) {
        size_t size = strnlen(text, step + length);
        char *found = memmem(text, size, wanted, length);
        if (found || size < step + length)
            return found;
    }
}
