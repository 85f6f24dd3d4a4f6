/* Ordering strings by their bytes, taken as unsigned. */
#include "words.h"

int strcmp(const char *a, const char *b) {
    if (*a == *b && IS_WORD_ALIGNED((size_t)a | (size_t)b))
        for (Word word; (word = *(const Word *)a) == *(const Word *)b && !HAS_ZERO_BYTE(word);)
            a += sizeof word, b += sizeof word;
    while (*a == *b && *a)
        a++, b++;
    return (unsigned char)*a - (unsigned char)*b;
}

int strncmp(const char *a, const char *b, size_t limit) {
    for (size_t i = 0; i < limit; i++)
        if (a[i] != b[i] || !a[i])
            return (unsigned char)a[i] - (unsigned char)b[i];
    return 0;
}

int strcoll(const char *a, const char *b) { return strcmp(a, b); }
