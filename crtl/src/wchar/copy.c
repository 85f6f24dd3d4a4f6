/* Copying and joining wide strings. */
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

wchar_t *wmemcpy(wchar_t *restrict to, const wchar_t *restrict from, size_t count) { return wmemmove(to, from, count); }
wchar_t *wmemmove(wchar_t *to, const wchar_t *from, size_t count) { return memmove(to, from, count * sizeof *to); }

wchar_t *wmemset(wchar_t *to, wchar_t c, size_t count) {
    for (size_t i = 0; i < count; i++)
        to[i] = c;
    return to;
}

wchar_t *wcscpy(wchar_t *restrict to, const wchar_t *restrict from) { return wmemcpy(to, from, wcslen(from) + 1); }

wchar_t *wcsncpy(wchar_t *restrict to, const wchar_t *restrict from, size_t count) {
    size_t length = wcsnlen(from, count);
    wmemset(to + length, 0, count - length);
    return wmemcpy(to, from, length);
}

wchar_t *wcscat(wchar_t *restrict to, const wchar_t *restrict from) { return wcsncat(to, from, -1); }

wchar_t *wcsncat(wchar_t *restrict to, const wchar_t *restrict from, size_t limit) {
    size_t length = wcsnlen(from, limit);
    wmemcpy(to + wcslen(to), from, length)[length] = 0;
    return to;
}

size_t wcsxfrm(wchar_t *restrict to, const wchar_t *restrict from, size_t count) {
    size_t length = wcslen(from);
    wmemcpy(to, from, length < count ? length + 1 : count);
    return length;
}

wchar_t *wcsdup(const wchar_t *text) {
    wchar_t *copy = malloc((wcslen(text) + 1) * sizeof *text);
    return copy ? wcscpy(copy, text) : NULL;
}
