/* Searching and splitting wide strings. */
#include <wchar.h>

size_t wcsnlen(const wchar_t *text, size_t limit) {
    const wchar_t *end = wmemchr(text, 0, limit);
    return end ? (size_t)(end - text) : limit;
}

size_t wcslen(const wchar_t *text) { return wcsnlen(text, -1); }

wchar_t *wmemchr(const wchar_t *block, wchar_t c, size_t count) {
    for (; count > 0; count--, block++)
        if (*block == c)
            return (wchar_t *)block;
    return NULL;
}

wchar_t *wcschr(const wchar_t *text, wchar_t c) {
    for (; *text != c; text++)
        if (!*text)
            return NULL;
    return (wchar_t *)text;
}

wchar_t *wcsrchr(const wchar_t *text, wchar_t c) {
    for (size_t i = wcslen(text) + 1; i-- > 0;)
        if (text[i] == c)
            return (wchar_t *)text + i;
    return NULL;
}

wchar_t *wcsstr(const wchar_t *text, const wchar_t *wanted) {
    for (size_t length = wcslen(wanted); wcsncmp(text, wanted, length) != 0; text++)
        if (!*text)
            return NULL;
    return (wchar_t *)text;
}

static size_t span(const wchar_t *text, const wchar_t *set, int inside) {
    size_t length = 0;
    while (text[length] && (wcschr(set, text[length]) != NULL) == inside)
        length++;
    return length;
}

size_t wcsspn(const wchar_t *text, const wchar_t *set) { return span(text, set, 1); }
size_t wcscspn(const wchar_t *text, const wchar_t *set) { return span(text, set, 0); }

wchar_t *wcspbrk(const wchar_t *text, const wchar_t *set) {
    text += wcscspn(text, set);
    return *text ? (wchar_t *)text : NULL;
}

wchar_t *wcstok(wchar_t *restrict text, const wchar_t *restrict separators, wchar_t **restrict rest) {
    if (!text && !(text = *rest))
        return NULL;
    text += wcsspn(text, separators);
    if ((*rest = wcspbrk(text, separators)))
        *(*rest)++ = 0;
    return *text ? text : NULL;
}
