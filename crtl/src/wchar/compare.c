/* Ordering wide strings. */
#include <wchar.h>
#include <wctype.h>

static int order(wchar_t a, wchar_t b) { return (a > b) - (a < b); }

int wmemcmp(const wchar_t *a, const wchar_t *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (a[i] != b[i])
            return order(a[i], b[i]);
    return 0;
}

int wcsncmp(const wchar_t *a, const wchar_t *b, size_t limit) {
    for (size_t i = 0; i < limit; i++)
        if (a[i] != b[i] || !a[i])
            return order(a[i], b[i]);
    return 0;
}

int wcsncasecmp(const wchar_t *a, const wchar_t *b, size_t limit) {
    for (size_t i = 0; i < limit; i++)
        if (towlower(a[i]) != towlower(b[i]) || !a[i])
            return order(towlower(a[i]), towlower(b[i]));
    return 0;
}

int wcscmp(const wchar_t *a, const wchar_t *b) { return wcsncmp(a, b, -1); }
int wcscoll(const wchar_t *a, const wchar_t *b) { return wcscmp(a, b); }
int wcscasecmp(const wchar_t *a, const wchar_t *b) { return wcsncasecmp(a, b, -1); }
