#include <errno.h>
#include <string.h>

#include "../os/kernel.h"
#include "engine.h"

/* Output */

static void deliver(struct sink *s) {
    if (!s->failed && s->at > s->start)
        s->failed = !s->deliver(s->receiver, s->start, s->at - s->start);
    s->at = s->start;
}

/* Tells how many of count bytes fit now; none if they are to be dropped. */
static size_t room_for(struct sink *s, size_t count) {
    if (s->at == s->end && s->deliver)
        deliver(s);
    size_t room = (size_t)s->end - (size_t)s->at;
    return count < room ? count : room;
}

void __pxx_emit(struct sink *s, const char *bytes, size_t count) {
    s->total += count;
    for (size_t part; count > 0 && (part = room_for(s, count)) > 0; count -= part, bytes += part, s->at += part)
        memcpy(s->at, bytes, part);
}

void __pxx_repeat(struct sink *s, char byte, long long count) {
    if (count <= 0)
        return;
    s->total += count;
    for (size_t part; count > 0 && (part = room_for(s, count)) > 0; count -= part, s->at += part)
        memset(s->at, byte, part);
}

long long __pxx_open_field(struct sink *s, const struct directive *d, char sign, const char *prefix, long long length) {
    long long padding = d->width - length - (sign ? 1 : 0) - (prefix ? 2 : 0);
    if (!d->left && !d->zeros)
        __pxx_repeat(s, ' ', padding);
    if (sign)
        __pxx_repeat(s, sign, 1);
    if (prefix)
        __pxx_emit(s, prefix, 2);
    if (!d->left && d->zeros)
        __pxx_repeat(s, '0', padding);
    return d->left ? padding : 0;
}

/* Directives */

enum type { NOTHING, AN_INT, A_LONG, A_LONG_LONG, A_POINTER, A_DOUBLE, A_LONG_DOUBLE };

static enum type type_of(const struct directive *d) {
    switch (d->conversion) {
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X': case 'b': case 'B':
        return d->length == LONGEST ? A_LONG_LONG : d->length == LONG ? A_LONG : AN_INT;
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        return d->length == LONGEST ? A_LONG_DOUBLE : A_DOUBLE;
    case 'c': case 'C':
        return AN_INT;
    case 's': case 'S': case 'p': case 'n':
        return A_POINTER;
    }
    return NOTHING;
}

static bool take_flag(struct directive *d, char flag) {
    switch (flag) {
    case '-': return d->left = true;
    case '+': return d->plus = true;
    case ' ': return d->space = true;
    case '#': return d->alternate = true;
    case '0': return d->zeros = true;
    }
    return flag == '\'' || flag == 'I'; /* the "C" locale has neither groups nor other digits */
}

/* Reads a number, or a star and the position of its argument. */
static int parse_amount(const char **text, int *position, int *taken) {
    if (**text != '*')
        return parse_number(text);
    ++*text;
    if ((*position = parse_position(text)) == 0)
        *position = ++*taken;
    return 0;
}

/* directive = "%" [position] {flag} [width] ["." precision] [length] conversion
   taken counts the arguments that have no position of their own. */
static const char *parse(const char *text, struct directive *d, int *taken) {
    text++;
    *d = (struct directive){.precision = -1, .position = parse_position(&text)};
    while (take_flag(d, *text))
        text++;
    d->width = parse_amount(&text, &d->width_position, taken);
    if (*text == '.') {
        text++;
        d->precision = parse_amount(&text, &d->precision_position, taken);
    }
    d->length = parse_length(&text);
    d->conversion = *text;
    if (d->position == 0 && type_of(d) != NOTHING)
        d->position = ++*taken;
    return *text ? text + 1 : text;
}

/* Arguments */

union value {
    long long integer;
    double real;
    void *pointer;
};

struct arguments {
    va_list list;
    union value *table; /* all of them by position, if the format may take them out of order */
};

static union value fetch(struct arguments *a, int position, enum type type) {
    union value v = {0};
    if (a->table && type != NOTHING)
        return a->table[position];
    switch (type) {
    case NOTHING: break;
    case AN_INT: v.integer = va_arg(a->list, int); break;
    case A_LONG: v.integer = va_arg(a->list, long); break;
    case A_LONG_LONG: v.integer = va_arg(a->list, long long); break;
    case A_POINTER: v.pointer = va_arg(a->list, void *); break;
    case A_DOUBLE: v.real = va_arg(a->list, double); break;
    case A_LONG_DOUBLE: v.real = va_arg(a->list, long double); break;
    }
    return v;
}

/* Conversions */

static void format_integer(struct sink *s, struct directive *d, char sign, unsigned long long n) {
    char room[64], *end = room + sizeof room, *text = end, prefix[] = {'0', d->conversion};
    int letter = d->conversion | 0x20, bits = letter == 'x' ? 4 : letter == 'o' ? 3 : letter == 'b';
    bool prefixed = d->alternate && n != 0 && (letter == 'x' || letter == 'b');
    for (; n != 0 && bits == 0; n /= 10)
        *--text = '0' + n % 10;
    for (; n != 0; n >>= bits)
        *--text = digits_of(d)[n & ((1 << bits) - 1)];
    int count = end - text, least = d->precision < 0 ? 1 : d->precision;
    if (least <= count)
        least = count + (d->alternate && letter == 'o');
    d->zeros &= d->precision < 0;
    long long after = __pxx_open_field(s, d, sign, prefixed ? prefix : NULL, least);
    __pxx_repeat(s, '0', least - count);
    __pxx_emit(s, text, count);
    __pxx_repeat(s, ' ', after);
}

static void format_signed(struct sink *s, struct directive *d, long long n) {
    n = d->length == CHAR ? (signed char)n : d->length == SHORT ? (short)n : n;
    format_integer(s, d, sign_of(d, n < 0), n < 0 ? -(unsigned long long)n : n);
}

static void format_unsigned(struct sink *s, struct directive *d, unsigned long long n) {
    static const unsigned long long masks[] = {UINT_MAX, UCHAR_MAX, USHRT_MAX, ULONG_MAX, ULLONG_MAX};
    format_integer(s, d, 0, n & masks[d->length]);
}

static void format_bytes(struct sink *s, struct directive *d, const char *bytes, size_t count) {
    d->zeros = false;
    long long after = __pxx_open_field(s, d, 0, NULL, count);
    __pxx_emit(s, bytes, count);
    __pxx_repeat(s, ' ', after);
}

static void format_string(struct sink *s, struct directive *d, const char *text) {
    if (!text)
        text = d->precision < 0 || d->precision >= 6 ? "(null)" : "";
    format_bytes(s, d, text, d->precision < 0 ? strlen(text) : strnlen(text, d->precision));
}

/* The "C" locale has a byte only for the characters of ASCII. These two give an error number. */
static int format_character(struct sink *s, struct directive *d, unsigned c, bool wide) {
    char byte = c;
    if (wide && c > 127)
        return EILSEQ;
    format_bytes(s, d, &byte, 1);
    return 0;
}

static int format_wide_string(struct sink *s, struct directive *d, const wchar_t *text) {
    int count = 0;
    for (; count != d->precision && text[count]; count++)
        if ((unsigned)text[count] > 127)
            return EILSEQ;
    d->zeros = false;
    long long after = __pxx_open_field(s, d, 0, NULL, count);
    for (int i = 0; i < count; i++)
        __pxx_repeat(s, text[i], 1);
    __pxx_repeat(s, ' ', after);
    return 0;
}

static void format_pointer(struct sink *s, struct directive *d, void *p) {
    d->conversion = 'x';
    d->alternate = true;
    if (p)
        format_integer(s, d, sign_of(d, false), (size_t)p);
    else
        format_bytes(s, d, "(nil)", 5);
}

enum { UNKNOWN_CONVERSION = -1 };

/* Gives an error number. */
static int convert(struct sink *s, struct directive *d, union value v, int error_at_start) {
    bool wide = d->length >= LONG || d->conversion < 'a';
    switch (d->conversion) {
    case 'd': case 'i':
        format_signed(s, d, v.integer);
        return 0;
    case 'u': case 'o': case 'x': case 'X': case 'b': case 'B':
        format_unsigned(s, d, v.integer);
        return 0;
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        __pxx_format_float(s, d, v.real);
        return 0;
    case 'c': case 'C':
        return format_character(s, d, v.integer, wide);
    case 's': case 'S':
        if (wide && v.pointer)
            return format_wide_string(s, d, v.pointer);
        format_string(s, d, v.pointer);
        return 0;
    case 'm':
        format_string(s, d, strerror(error_at_start));
        return 0;
    case 'p':
        format_pointer(s, d, v.pointer);
        return 0;
    case 'n':
        store_integer(v.pointer, d->length, s->total);
        return 0;
    case '%':
        __pxx_repeat(s, '%', 1);
        return 0;
    }
    return d->conversion ? UNKNOWN_CONVERSION : EINVAL;
}

/* The whole format */

static const char *next_directive(const char *text) {
    while (*text && *text != '%')
        text++;
    return text;
}

static void fetch_amounts(struct directive *d, struct arguments *a) {
    if (d->width_position && (d->width = fetch(a, d->width_position, AN_INT).integer) < 0) {
        d->left = true;
        d->width = d->width == INT_MIN ? INT_MAX : -d->width;
    }
    if (d->precision_position)
        d->precision = fetch(a, d->precision_position, AN_INT).integer;
}

/* Gives an error number. */
static int format_all(struct sink *s, const char *text, struct arguments *a) {
    int error_at_start = errno, taken = 0;
    for (;;) {
        const char *start = next_directive(text);
        __pxx_emit(s, text, start - text);
        if (s->total > INT_MAX)
            return EOVERFLOW;
        if (!*start)
            return 0;
        struct directive d;
        text = parse(start, &d, &taken);
        fetch_amounts(&d, a);
        if (d.width == INT_MAX)
            return EOVERFLOW;
        int error = convert(s, &d, fetch(a, d.position, type_of(&d)), error_at_start);
        if (error == UNKNOWN_CONVERSION)
            __pxx_emit(s, start, text - start);
        else if (error)
            return error;
    }
}

enum { MOST_POSITIONS = 4096 };

static int note_type(unsigned char *types, int last, int position, enum type type) {
    if (position <= MOST_POSITIONS)
        types[position] = type;
    return position > last ? position : last;
}

/* An argument can be reached only through the types of all before it, so a first pass collects those. */
__attribute__((noinline)) static int format_by_position(struct sink *s, const char *format, struct arguments *a) {
    unsigned char types[MOST_POSITIONS + 1];
    memset(types, AN_INT, sizeof types);
    int last = 0, taken = 0;
    for (const char *text = format; *(text = next_directive(text));) {
        struct directive d;
        text = parse(text, &d, &taken);
        last = note_type(types, last, d.width_position, AN_INT);
        last = note_type(types, last, d.precision_position, AN_INT);
        if (type_of(&d) != NOTHING)
            last = note_type(types, last, d.position, type_of(&d));
    }
    if (last > MOST_POSITIONS)
        return EOVERFLOW;
    union value table[last + 1];
    for (int i = 1; i <= last; i++)
        table[i] = fetch(a, i, types[i]);
    a->table = table;
    return format_all(s, format, a);
}

int __pxx_format(struct sink *s, const char *format, va_list list) {
    struct arguments a;
    a.table = NULL;
    va_copy(a.list, list);
    int error = strchr(format, '$') ? format_by_position(s, format, &a) : format_all(s, format, &a);
    va_end(a.list);
    if (s->deliver)
        deliver(s);
    return error ? __pxx_fail(error) : s->failed ? -1 : (int)s->total;
}
