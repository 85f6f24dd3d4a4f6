/* Between bytes and wide characters. The "C" locale has only ASCII, so there is no state to keep. */
#include <ctype.h>
#include <errno.h>
#include <uchar.h>

#define INCOMPLETE ((size_t)-2)

static size_t not_a_character(void) {
    errno = EILSEQ;
    return -1;
}

wint_t btowc(int byte) { return isascii(byte) ? (wint_t)byte : WEOF; }
int wctob(wint_t c) { return isascii(c) ? (int)c : -1; }
int mbsinit(const mbstate_t *state) { return 1; }

size_t mbrtowc(wchar_t *restrict to, const char *restrict from, size_t size, mbstate_t *restrict state) {
    if (!from)
        return 0;
    if (size == 0)
        return INCOMPLETE;
    if (!isascii(*from))
        return not_a_character();
    if (to)
        *to = *from;
    return *from != 0;
}

size_t mbrlen(const char *restrict from, size_t size, mbstate_t *restrict state) {
    return mbrtowc(NULL, from, size, state);
}

size_t wcrtomb(char *restrict to, wchar_t c, mbstate_t *restrict state) {
    if (to && !isascii(c))
        return not_a_character();
    if (to)
        *to = c;
    return 1;
}

#define UNICODE_FORMS(bits)                                                                                      \
    size_t mbrtoc##bits(char##bits##_t *restrict to, const char *restrict from, size_t size, mbstate_t *state) { \
        size_t length = mbrlen(from, size, state);                                                               \
        if (to && from && length <= 1)                                                                           \
            *to = *from;                                                                                         \
        return length;                                                                                           \
    }                                                                                                            \
    size_t c##bits##rtomb(char *restrict to, char##bits##_t c, mbstate_t *state) {                               \
        return wcrtomb(to, isascii(c) ? c : WEOF, state);                                                        \
    }

UNICODE_FORMS(16)
UNICODE_FORMS(32)

/* Without a destination it only counts, and leaves *source alone. */
#define STRING_CONVERSION(name, To, From)                                                                 \
    size_t name(To *restrict to, const From **restrict source, size_t room, mbstate_t *restrict state) {  \
        const From *from = *source;                                                                       \
        size_t count = 0;                                                                                 \
        for (; !to || count < room; count++) {                                                            \
            if (!isascii(from[count]))                                                                    \
                return not_a_character();                                                                 \
            if (to)                                                                                       \
                *source = (to[count] = from[count]) ? from + count + 1 : NULL;                            \
            if (!from[count])                                                                             \
                break;                                                                                    \
        }                                                                                                 \
        return count;                                                                                     \
    }

STRING_CONVERSION(mbsrtowcs, wchar_t, char)
STRING_CONVERSION(wcsrtombs, char, wchar_t)
