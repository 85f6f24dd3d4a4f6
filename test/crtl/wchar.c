/* Wide strings, and their conversion in the "C" locale. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

static int sign(int x) { return (x > 0) - (x < 0); }
static int at(const wchar_t *text, const wchar_t *found) { return found ? (int)(found - text) : -1; }

static void show(const wchar_t *text, size_t count) {
    for (size_t i = 0; i < count; i++)
        putchar(text[i] ? text[i] : '.');
    putchar('\n');
}

static void strings(void) {
    const wchar_t *text = L"one, two,three";
    wchar_t buffer[20], *rest;
    wmemset(buffer, '#', 20);
    show(wcsncat(wcscat(wcscpy(buffer, L"ab"), L"cd"), L"efgh", 2), 10);
    show(wcsncpy(buffer, L"xy", 5), 10);
    show(wmemmove(buffer + 1, buffer, 6), 9);
    printf("%zu %zu %zu\n", wcslen(text), wcsnlen(text, 4), wcsxfrm(buffer, text, 20));
    printf("%d %d %d %d ", at(text, wcschr(text, 't')), at(text, wcsrchr(text, 't')), at(text, wcschr(text, 0)),
           at(text, wmemchr(text, 'w', 6)));
    printf("%d %d %d %zu %zu\n", at(text, wcsstr(text, L"th")), at(text, wcsstr(text, L"eee")),
           at(text, wcspbrk(text, L" ,")), wcsspn(text, L"eno"), wcscspn(text, L"w"));
    printf("%d %d %d %d %d %d\n", sign(wcscmp(L"a", L"\x100")), sign(wcscoll(L"ab", L"a")), wcsncmp(L"ab", L"ac", 1),
           sign(wmemcmp(L"a\0c", L"a\0b", 3)), wcscasecmp(L"aB", L"Ab"), sign(wcsncasecmp(L"aB", L"Ac", 2)));
    wchar_t *copy = wcsdup(text);
    for (wchar_t *word = wcstok(copy, L", ", &rest); word; word = wcstok(NULL, L", ", &rest))
        show(word, wcslen(word));
    free(copy);
}

static void conversions(void) {
    mbstate_t state = {0};
    wchar_t wide[8] = {0};
    char bytes[8] = {0};
    const char *from = "hello";
    printf("%d %d %d %d\n", (int)btowc('a'), btowc(EOF) == WEOF, wctob('a'), wctob(0x100));
    printf("%d %d %d\n", (int)mbrlen("a", 1, &state), (int)mbrlen("", 1, &state), (int)mbrlen("a", 0, &state));
    printf("%zu ", mbsrtowcs(NULL, &from, 0, &state));
    printf("%zu ", mbsrtowcs(wide, &from, 3, &state));
    printf("%s ", from);
    printf("%zu ", mbsrtowcs(wide + 3, &from, 5, &state));
    const wchar_t *back = wide;
    printf("%zu ", wcsrtombs(bytes, &back, 8, &state));
    printf("%s %d %d %d\n", bytes, !from, !back, mbsinit(&state) != 0);
    printf("%d ", (int)wcrtomb(bytes, 0x20ac, &state));
    printf("%d ", (int)mbrtowc(wide, "\xe9", 1, &state));
    printf("%d\n", errno == EILSEQ);
}

int main(void) {
    strings();
    conversions();
    return 0;
}
