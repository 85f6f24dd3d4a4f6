/* The conversions of wchar.h, in their older forms. The "C" locale has no shift states. */
#include <stdlib.h>
#include <wchar.h>

int mbtowc(wchar_t *wide, const char *bytes, size_t count) {
    int length = bytes ? (int)mbrtowc(wide, bytes, count, NULL) : 0;
    return length < 0 ? -1 : length;
}

int mblen(const char *bytes, size_t count) { return mbtowc(NULL, bytes, count); }
int wctomb(char *bytes, wchar_t wide) { return bytes ? (int)wcrtomb(bytes, wide, NULL) : 0; }
size_t mbstowcs(wchar_t *to, const char *from, size_t room) { return mbsrtowcs(to, &from, room, NULL); }
size_t wcstombs(char *to, const wchar_t *from, size_t room) { return wcsrtombs(to, &from, room, NULL); }
