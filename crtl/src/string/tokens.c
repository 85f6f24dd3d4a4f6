/* Runs of characters from a set, and splitting at them. */
#define _GNU_SOURCE
#include <string.h>

/* The length of the leading run that is inside the set, or else outside it. */
static size_t span(const char *text, const char *set, int inside) {
    unsigned char member[256] = {!inside};
    for (; *set; set++)
        member[(unsigned char)*set] = 1;
    size_t length = 0;
    while (member[(unsigned char)text[length]] == inside)
        length++;
    return length;
}

size_t strspn(const char *text, const char *set) { return span(text, set, 1); }

size_t strcspn(const char *text, const char *set) {
    return set[0] && set[1] ? span(text, set, 0) : (size_t)(strchrnul(text, set[0]) - text);
}

char *strpbrk(const char *text, const char *set) {
    text += strcspn(text, set);
    return *text ? (char *)text : NULL;
}

char *strsep(char **restrict rest, const char *restrict separators) {
    char *token = *rest;
    if (token && (*rest = strpbrk(token, separators)))
        *(*rest)++ = 0;
    return token;
}

char *strtok_r(char *restrict text, const char *restrict separators, char **restrict rest) {
    if (!text)
        text = *rest;
    text += strspn(text, separators);
    char *end = text + strcspn(text, separators);
    if (*end)
        *end++ = 0;
    *rest = end;
    return end == text ? NULL : text;
}

char *strtok(char *restrict text, const char *restrict separators) {
    static char *rest = "";
    return strtok_r(text, separators, &rest);
}
