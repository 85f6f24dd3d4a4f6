/* Prints a line for each of COUNT seeded formats: the format, snprintf's result and the text.
   Usage: random_formats COUNT [native]. Without native, the lines are the same on every target. */
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool native;

static uint64_t next(void) {
    static uint64_t seed = 5;
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return seed ^ seed >> 32;
}

static int below(int limit) { return (uint32_t)next() % limit; }
static char one_of(const char *choices) { return choices[below(strlen(choices))]; }

#define PICK(array) array[below(sizeof array / sizeof *array)]

static int64_t any_integer(void) {
    static const int64_t edges[] = {0, 0, 1, -1, 8, 127, 128, 255, 65536, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN};
    int shift = below(64);
    return below(4) ? (int64_t)next() >> shift : PICK(edges);
}

static double any_real(void) {
    static const double edges[] = {0,   1,    0.5,  9.5,      99.5, 999999.5,  0.0001,    0.00009999995,
                                   1e5, 1e15, 1e23, INFINITY, NAN,  0x1p-1074, 0x1p-1022, 0x1.fffffffffffffp1023};
    double x;
    uint64_t bits = next();
    int small = below(100000), twos = below(24);
    switch (below(6)) {
    case 0: x = PICK(edges); break;
    case 1: memcpy(&x, &bits, sizeof x); break;
    case 2: x = ldexp(small, -twos); break; /* these give ties */
    case 3: x = small / 1000.0; break;
    case 4: x = ldexp(small, -1074 + twos); break;
    default: x = ldexp((int64_t)(bits >> 11), 4 * twos - 100);
    }
    return copysign(x, below(2) - 0.5);
}

/* The arguments of a format are a width, a precision and the value, in this order. */
struct format {
    char text[64], *end;
    bool positional;
    int width, precision;
};

static void append(struct format *f, const char *text) { f->end = stpcpy(f->end, text); }
static void append_one_of(struct format *f, const char *choices) { append(f, (char[]){one_of(choices), 0}); }

static void append_number(struct format *f) {
    append_one_of(f, "123456789");
    for (int more = 0; more < 2 && below(3) == 0; more++)
        append_one_of(f, "0123456789");
}

/* An amount that no star takes is used up by a directive that prints nothing. */
static void begin(struct format *f, const char *flags) {
    enum { ABSENT, NUMBER, STAR, EMPTY } width = below(3), precision = below(4);
    f->end = f->text;
    f->positional = below(4) == 0;
    /* With positions, glibc pads a negative width with zeros on the right. */
    f->width = width == STAR ? below(60) - (f->positional ? 0 : 30) : 0;
    f->precision = precision == STAR ? below(40) - 5 : 0;
    if (width != STAR)
        append(f, f->positional ? "%1$.0d" : "%.0d");
    if (precision != STAR) {
        append(f, f->positional ? "%2$.0d" : "%.0d");
        if (!f->positional) /* that directive comes first, so the width moves up */
            f->precision = f->width, f->width = 0;
    }
    append(f, f->positional ? "<%3$" : "<%");
    for (int count = 0; count < 8 && below(2); count++)
        append_one_of(f, flags);
    if (width == NUMBER)
        append_number(f);
    else if (width == STAR)
        append(f, f->positional ? "*1$" : "*");
    if (precision != ABSENT)
        append(f, precision != STAR ? "." : f->positional ? ".*2$" : ".*");
    if (precision == NUMBER)
        append_number(f);
}

static void finish(struct format *f, const char *length, const char *conversions) {
    append(f, length);
    append_one_of(f, conversions);
    append(f, below(8) ? ">" : "%%>");
}

static void show(const struct format *f, ...) {
    char text[2048] = "";
    va_list list;
    va_start(list, f);
    int length = vsnprintf(text, below(8) ? sizeof text : (size_t)below(20), f->text, list);
    va_end(list);
    printf("%s %d %s\n", f->text, length, text);
}

#define SHOW(f, value) show(&f, f.width, f.precision, value)

static void show_integer(bool is_signed) {
    struct format f;
    static const char *const narrow[] = {"", "", "h", "hh"}, *const words[] = {"l", "z", "t"};
    static const char *const wide[] = {"ll", "j", "q", "L"};
    const char *conversions = is_signed ? "di" : "uoxXbB";
    int64_t n = any_integer();
    begin(&f, "-+ #0'");
    switch (below(3)) {
    case 0:
        finish(&f, PICK(narrow), conversions);
        SHOW(f, (int)n);
        break;
    case 1:
        finish(&f, PICK(words), conversions);
        SHOW(f, (long)(native ? n : is_signed ? (int64_t)(int32_t)n : (uint32_t)n));
        break;
    default:
        /* With positions, glibc reads only an int for q and L. */
        finish(&f, wide[below(f.positional ? 2 : 4)], conversions);
        SHOW(f, (long long)n);
    }
}

static void show_real(void) {
    struct format f;
    double x = any_real();
    begin(&f, "-+ #0'");
    if (below(8)) {
        finish(&f, below(4) ? "" : "l", "aAeEfFgG");
        SHOW(f, x);
    } else {
        finish(&f, "L", native ? "aAeEfFgG" : "eEfFgG");
        SHOW(f, (long double)x);
    }
}

static void show_text(void) {
    struct format f;
    static const char *const strings[] = {"", "a", "two words", "100% of a line that is fairly long", "\xe9t\xe9", NULL};
    static const wchar_t *const wide_strings[] = {L"", L"wide", L"a longer one", NULL};
    const char *string = PICK(strings);
    const wchar_t *wide_string = PICK(wide_strings);
    int character = ' ' + below(95);
    uintptr_t address = native ? any_integer() : (uint32_t)any_integer();
    begin(&f, "-+ #0");
    switch (below(5)) {
    case 0: finish(&f, below(2) ? "" : "l", "c"); SHOW(f, character); break;
    case 1: finish(&f, "l", "s"); SHOW(f, wide_string); break;
    case 2: finish(&f, "", "p"); SHOW(f, (void *)address); break;
    default: finish(&f, "", "s"); SHOW(f, string);
    }
}

int main(int argc, char **argv) {
    native = argc > 2;
    for (int count = atoi(argv[1]); count > 0; count--) {
        int kind = below(8);
        if (kind < 3)
            show_integer(kind == 0);
        else if (kind < 7)
            show_real();
        else
            show_text();
    }
    return 0;
}
