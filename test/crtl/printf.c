/* Each member of the printf family, and what random formats leave out: counts, errors and long fields. */
#define _GNU_SOURCE
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static void through_lists(const char *format, ...) {
    char text[64], *block;
    va_list list;
#define WITH_LIST(call) (va_start(list, format), printf(" %d\n", call), va_end(list))
    WITH_LIST(vprintf(format, list));
    WITH_LIST(vfprintf(stdout, format, list));
    fflush(stdout);
    WITH_LIST(vdprintf(1, format, list));
    WITH_LIST(vsprintf(text, format, list));
    puts(text);
    WITH_LIST(vsnprintf(text, 6, format, list));
    puts(text);
    WITH_LIST(vasprintf(&block, format, list));
    puts(block);
    free(block);
}

static void destinations(void) {
    char text[8] = "intact", *block;
    int length = snprintf(text, 0, "%d", 12345);
    printf("%d %s %d\n", length, text, snprintf(NULL, 0, "%s", "four"));
    length = snprintf(text, 1, "%d", 12345);
    printf("%d [%s]\n", length, text);
    length = sprintf(text, "a%cb", 0);
    printf("%d %d %c\n", length, text[1], text[2]);
    length = asprintf(&block, "%5000d|%-5000s|", 1, "x");
    printf("%d %zu %.4s\n", length, strlen(block), block + 4998);
    free(block);
    fflush(stdout);
    dprintf(1, "%s %.1f\n", "descriptor", 0.25);
    printf("%d %d\n", fprintf(stdin, "%d", 1), dprintf(-1, "%d", 1));
}

static void counts(void) {
    signed char tiny;
    short small;
    int plain;
    long long wide = -1;
    size_t size = -1;
    printf("ab%hhn%4d%hn%s%n|%lln|%zn\n", &tiny, 1, &small, "text", &plain, &wide, &size);
    printf("%d %d %d %lld %zu\n", tiny, small, plain, wide, size);
}

static void oddities(void) {
    char unended[3] = {'a', 'b', 'c'}, text[16];
    printf("%1$.3s %2$s %1$.1s %2$s\n", unended, "again");
    printf("%3$*1$.*2$f|%4$lld|%3$g\n", 9, 2, 3.14159, -1LL << 40);
    printf("%" PRId64 " %" PRIx32 " %" PRIuMAX " %" PRIo8 "\n", INT64_MIN, UINT32_MAX, UINTMAX_MAX, (uint8_t)255);
    printf("%.0f %.0f %.0f %.1f %.20f %.0e %#g\n", 0.5, 1.5, 2.5, 0.25, 0.1, 25.0, 999999.5);
    printf("%.0f\n%a %.1a %A\n", 0x1p200, 0x1p-1074, 0x1.f8p0, -0.0);
    errno = ENOENT;
    printf("%m|%.7m|%lc|%5ls|\n", (wint_t)'w', L"ide");
    int length = snprintf(text, sizeof text, "%ls", L"\x20ac");
    printf("%d %d\n", length, errno == EILSEQ);
}

int main(void) {
    through_lists("%s %d %.2f %lld", "list", -7, 2.675, 1LL << 40);
    destinations();
    counts();
    oddities();
    return 0;
}
