/* Comparing and searching without regard to letter case. */
#define _GNU_SOURCE
#include <ctype.h>
#include <string.h>

int strncasecmp(const char *a, const char *b, size_t limit) {
    for (size_t i = 0; i < limit; i++) {
        int order = a[i] == b[i] ? 0 : tolower((unsigned char)a[i]) - tolower((unsigned char)b[i]);
        if (order || !a[i])
            return order;
    }
    return 0;
}

int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, -1); }

char *strcasestr(const char *text, const char *wanted) {
    for (size_t length = strlen(wanted); strncasecmp(text, wanted, length) != 0; text++)
        if (!*text)
            return NULL;
    return (char *)text;
}
