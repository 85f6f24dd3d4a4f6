/* The scanf family: what each conversion takes, where it stops, and what the call gives. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#define COUNT(array) (int)(sizeof array / sizeof *array)

static int scan(const char *text, const char *format, ...) {
    va_list list;
    va_start(list, format);
    int assigned = vsscanf(text, format, list);
    va_end(list);
    return assigned;
}

static void integers(void) {
    static const char *const formats[] = {"%d%n", "%i%n", "%x%n", "%o%n", "%u%n", "%2d%n", "%3i%n", " x%d%n"};
    static const char *const texts[] = {"", " ", "-", "+12z", "  -017", "0x1F", "0X", "089", "7654321", "x 5", "f"};
    for (int f = 0; f < COUNT(formats); f++) {
        printf("%-8s", formats[f]);
        for (int t = 0; t < COUNT(texts); t++) {
            int n = 0, taken = 0, assigned = scan(texts[t], formats[f], &n, &taken);
            printf(" %d:%d:%d", assigned, n, taken);
        }
        putchar('\n');
    }
    signed char tiny[2] = {0};
    short small[2] = {0};
    long word;
    unsigned long long wide;
    size_t size;
    void *pointer;
    sscanf("-2 -3 -4 18446744073709551615 6 0x70", "%hhd%hd%ld%llu%zu%p", tiny, small, &word, &wide, &size, &pointer);
    printf("%d %d %d %d %ld %llu %zu %p\n", tiny[0], tiny[1], small[0], small[1], word, wide, size, pointer);
}

static void reals(void) {
    static const char *const texts[] = {
        "1", "-.5e1x", "1e", "1e+", ".", "0x1.8p1", "0x", "inf", "-INFINITY", "infi", "nan", "1e400", "4.9e-324", "1.2.3",
        "0.1000000000000000055511151231257827021181583404541015625000000000000000000000000000001",
    };
    for (int t = 0; t < COUNT(texts); t++) {
        double x = 0;
        int taken = 0, assigned = scan(texts[t], "%lf%n", &x, &taken);
        printf("%.12s: %d %a %d\n", texts[t], assigned, x, taken);
    }
    float single[2];
    long double extended;
    sscanf("16777217 3.14159 2.5", "%g %4f%*d %Le", single, single + 1, &extended);
    printf("%.1f %g %Lg\n", single[0], single[1], extended);
}

static void texts(void) {
    static const char *const formats[] = {
        "%s %s", "%3s%s", "%c%2c", " %c %c", "%[a-f]%[^]]", "%[^,],%[]x-]", "%*s%s%s", "abc%%%s", "%2$s %1$s", "%[0-9]%s",
    };
    for (int f = 0; f < COUNT(formats); f++) {
        char first[16] = "", second[16] = "";
        int assigned = scan("abc%d e,x-]y", formats[f], first, second);
        printf("%-14s %d [%s] [%s]\n", formats[f], assigned, first, second);
    }
    char *block;
    wchar_t wide[8];
    printf("%d ", sscanf("allocated wide", "%ms %ls", &block, wide));
    printf("%s %ls\n", block, wide);
    free(block);
}

static void streams(void) {
    char word[16];
    int n, sum = 0;
    while (scanf("%d,", &n) == 1)
        sum += n;
    printf("%d %c\n", sum, getchar());
    while ((n = fscanf(stdin, "%15s", word)) != EOF)
        printf("%d %s\n", n, word);
    printf("%d\n", feof(stdin) != 0);
}

int main(void) {
    integers();
    reals();
    texts();
    streams();
    return 0;
}
