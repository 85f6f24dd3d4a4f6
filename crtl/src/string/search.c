/* Finding a character in a string. */
#include "words.h"

char *strchrnul(const char *text, int c) {
    for (; !IS_WORD_ALIGNED(text); text++)
        if (!*text || *text == (char)c)
            return (char *)text;
    Word pattern = EVERY_BYTE * (unsigned char)c;
    for (Word word; word = *(const Word *)text, !(HAS_ZERO_BYTE(word) | HAS_ZERO_BYTE(word ^ pattern));)
        text += sizeof word;
    while (*text && *text != (char)c)
        text++;
    return (char *)text;
}

char *strchr(const char *text, int c) {
    char *found = strchrnul(text, c);
    return *found == (char)c ? found : NULL;
}

char *strrchr(const char *text, int c) { return memrchr(text, c, strlen(text) + 1); }
