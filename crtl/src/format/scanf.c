/* The scanf family. It looks one character ahead, so what began like a number stays taken even if it is none. */
#include <stdlib.h>
#include <string.h>

#include "../stdio/stream.h"
#include "../stdlib/numerals.h"
#include "directive.h"

enum outcome { MATCHED, MISMATCHED, INPUT_ENDED };

struct directive {
    bool skipped, allocates;
    int position, width;
    enum length length;
    char conversion;
};

struct scanner {
    FILE *input;
    long long taken;
    int left; /* of the field's width */
    /* The characters of a number, or of a string that needs a block of its own. */
    char *text, room[64];
    size_t length, capacity;
    bool out_of_memory;
};

/* Input */

static int look(struct scanner *s) { return s->left > 0 ? peek(s->input) : EOF; }

static char advance(struct scanner *s) {
    s->taken++;
    s->left--;
    return *s->input->read_at++;
}

static void skip_input_spaces(struct scanner *s) {
    for (; is_space(peek(s->input)); s->left++)
        advance(s);
}

static void keep(struct scanner *s, char c) {
    if (s->length == s->capacity) {
        char *grown = s->out_of_memory ? NULL : malloc(2 * s->capacity);
        if ((s->out_of_memory = !grown))
            return;
        memcpy(grown, s->text, s->length);
        if (s->text != s->room)
            free(s->text);
        s->text = grown;
        s->capacity *= 2;
    }
    s->text[s->length++] = c;
}

static bool accept_if(struct scanner *s, bool wanted) {
    if (wanted)
        keep(s, advance(s));
    return wanted;
}

static bool accept(struct scanner *s, char c) { return accept_if(s, (c >= 'a' ? folded(look(s)) : look(s)) == c); }
static bool accept_sign(struct scanner *s) { return accept(s, '+') || accept(s, '-'); }

static bool accept_word(struct scanner *s, const char *word) {
    while (*word && accept(s, *word))
        word++;
    return !*word;
}

static bool accept_digits(struct scanner *s, int base) {
    bool any = false;
    while (accept_if(s, digit_value(look(s)) < base))
        any = true;
    return any;
}

static bool finish_text(struct scanner *s) {
    keep(s, 0);
    return !s->out_of_memory;
}

/* Conversions. A null destination stands for an assignment that is skipped. */

static bool accept_integer(struct scanner *s, int base) {
    accept_sign(s);
    bool zero = accept(s, '0');
    if (zero && (base == 0 || base == 16) && accept(s, 'x'))
        base = 16;
    return accept_digits(s, base ? base : zero ? 8 : 10) || zero;
}

static bool scan_integer(struct scanner *s, const struct directive *d, int base, void *to) {
    bool is_pointer = d->conversion == 'p', is_signed = d->conversion == 'd' || d->conversion == 'i';
    if (!(is_pointer && look(s) == '(' ? accept_word(s, "(nil)") : accept_integer(s, base)) || !finish_text(s))
        return false;
    unsigned long long n = is_signed ? (unsigned long long)strtoll(s->text, NULL, base) : strtoull(s->text, NULL, base);
    if (to)
        store_integer(to, is_pointer ? LONG : d->length, n);
    return true;
}

static bool accept_real(struct scanner *s) {
    accept_sign(s);
    if (accept(s, 'n'))
        return accept_word(s, "an");
    if (accept(s, 'i'))
        return accept_word(s, "nf") && (!accept(s, 'i') || accept_word(s, "nity"));
    bool zero = accept(s, '0'), hex = zero && accept(s, 'x');
    bool digits = accept_digits(s, hex ? 16 : 10) || (zero && !hex), point = accept(s, '.');
    digits |= point && accept_digits(s, hex ? 16 : 10);
    if (digits && accept(s, hex ? 'p' : 'e')) {
        accept_sign(s);
        accept_digits(s, 10);
    }
    return digits || (hex && point);
}

static bool scan_real(struct scanner *s, const struct directive *d, void *to) {
    if (!accept_real(s) || !finish_text(s))
        return false;
    if (to && d->length == LONGEST)
        *(long double *)to = strtold(s->text, NULL);
    else if (to && d->length == LONG)
        *(double *)to = strtod(s->text, NULL);
    else if (to)
        *(float *)to = strtof(s->text, NULL);
    return true;
}

/* set = ["^"] member {member} "]", after the "["; member = character ["-" character] */
static bool parse_set(const char **format, bool members[256]) {
    const unsigned char *at = (const unsigned char *)*format;
    bool negated = *at == '^';
    memset(members, negated, 256);
    at += negated;
    for (const unsigned char *first = at; *at != ']' || at == first; at++) {
        if (!*at)
            return false;
        if (*at == '-' && at != first && at[1] != ']' && at[-1] <= at[1])
            memset(members + at[-1], !negated, at[1] - at[-1]);
        else
            members[*at] = !negated;
    }
    *format = (const char *)at + 1;
    return true;
}

static void store_character(void *to, bool wide, size_t index, unsigned char c) {
    if (to && wide)
        ((wchar_t *)to)[index] = c;
    else if (to)
        ((char *)to)[index] = c;
}

/* %c, %s, or with members %[. */
static bool scan_text(struct scanner *s, const struct directive *d, const bool *members, void *to) {
    bool wide = d->length >= LONG || d->conversion == 'C' || d->conversion == 'S';
    bool is_string = folded(d->conversion) != 'c';
    size_t count = 0;
    for (int c; (c = look(s)) != EOF && (members ? members[c] : !is_string || !is_space(c)); count++) {
        if (d->allocates)
            keep(s, advance(s));
        else
            store_character(to, wide, count, advance(s));
    }
    if (count == 0 || s->out_of_memory)
        return false;
    if (d->allocates && to) {
        if (!(to = *(void **)to = calloc(count + 1, wide ? sizeof(wchar_t) : 1)))
            return false;
        for (size_t i = 0; i < count; i++)
            store_character(to, wide, i, s->text[i]);
    }
    if (is_string)
        store_character(to, wide, count, 0);
    return true;
}

static bool scan_field(struct scanner *s, const struct directive *d, const bool *members, void *to) {
    switch (d->conversion) {
    case 'i': return scan_integer(s, d, 0, to);
    case 'o': return scan_integer(s, d, 8, to);
    case 'd': case 'u': return scan_integer(s, d, 10, to);
    case 'x': case 'X': case 'p': return scan_integer(s, d, 16, to);
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G': return scan_real(s, d, to);
    case 'c': case 'C': case 's': case 'S': return scan_text(s, d, NULL, to);
    case '[': return scan_text(s, d, members, to);
    case '%': return accept(s, '%');
    }
    return false;
}

static enum outcome convert(struct scanner *s, const struct directive *d, const char **format, void *to) {
    bool members[256], is_character = folded(d->conversion) == 'c';
    if (d->conversion == 'n') {
        if (to)
            store_integer(to, d->length, s->taken);
        return MATCHED;
    }
    if (d->conversion == '[' && !parse_set(format, members))
        return MISMATCHED;
    s->left = d->width ? d->width : is_character ? 1 : INT_MAX;
    s->length = 0;
    if (d->conversion != '[' && !is_character)
        skip_input_spaces(s);
    return look(s) == EOF ? INPUT_ENDED : scan_field(s, d, members, to) ? MATCHED : MISMATCHED;
}

/* The whole format */

/* directive = "%" [position] ["*"] [width] ["m"] [length] conversion */
static struct directive parse(const char **format) {
    struct directive d = {.position = parse_position(format)};
    for (; **format == '*' || **format == '\'' || **format == 'I'; ++*format)
        d.skipped |= **format == '*';
    d.width = parse_number(format);
    *format += d.allocates = **format == 'm';
    d.length = parse_length(format);
    *format += (d.conversion = **format) != 0;
    d.skipped |= d.conversion == '%';
    return d;
}

static void *argument_at(va_list list, int position) {
    va_list walk;
    va_copy(walk, list);
    void *argument = NULL;
    while (position-- > 0)
        argument = va_arg(walk, void *);
    va_end(walk);
    return argument;
}

static enum outcome match_literal(struct scanner *s, unsigned char c) {
    s->left = 1;
    if (is_space(c))
        skip_input_spaces(s);
    else if (look(s) == c)
        advance(s);
    else
        return look(s) == EOF ? INPUT_ENDED : MISMATCHED;
    return MATCHED;
}

int vfscanf(FILE *f, const char *format, va_list list) {
    struct scanner s = {.input = f, .text = s.room, .capacity = sizeof s.room};
    enum outcome outcome = MATCHED;
    int assigned = 0, taken = 0;
    while (*format && outcome == MATCHED) {
        if (*format++ != '%') {
            outcome = match_literal(&s, format[-1]);
            continue;
        }
        struct directive d = parse(&format);
        if (!d.conversion)
            break;
        outcome = convert(&s, &d, &format, d.skipped ? NULL : argument_at(list, d.position ? d.position : ++taken));
        assigned += outcome == MATCHED && !d.skipped && d.conversion != 'n';
    }
    if (s.text != s.room)
        free(s.text);
    return outcome == INPUT_ENDED && assigned == 0 ? EOF : assigned;
}

int vsscanf(const char *text, const char *format, va_list list) {
    FILE f = {.read_at = (unsigned char *)text, .read_end = (unsigned char *)text + strlen(text), .ended = true};
    return vfscanf(&f, format, list);
}

int vscanf(const char *format, va_list list) { return vfscanf(stdin, format, list); }
int scanf(const char *format, ...) { FORWARD(format, vfscanf(stdin, format, list)); }
int fscanf(FILE *f, const char *format, ...) { FORWARD(format, vfscanf(f, format, list)); }
int sscanf(const char *text, const char *format, ...) { FORWARD(format, vsscanf(text, format, list)); }

/* The names by which objects that were built with glibc's headers call these. */
#define ALSO_AS_ISO(name) extern __typeof__(name) __isoc99_##name __attribute__((alias(#name)))
ALSO_AS_ISO(scanf);
ALSO_AS_ISO(fscanf);
ALSO_AS_ISO(sscanf);
ALSO_AS_ISO(vscanf);
ALSO_AS_ISO(vfscanf);
ALSO_AS_ISO(vsscanf);
