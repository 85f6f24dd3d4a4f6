/* Text to a float or a double, as the rounding mode says. The work is on bits, so that a float is rounded only once. */
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "decimal.h"
#include "numerals.h"

typedef unsigned long long bits;

struct format {
    int fraction_bits, bias;
    bits sign;
};

static const struct format binary32 = {23, 127, 1ULL << 31}, binary64 = {DOUBLE_FRACTION_BITS, DOUBLE_BIAS, 1ULL << 63};

/* No boundary between two doubles has as many, so a last 1 can stand for all further digits. */
enum { MOST_DIGITS = 770 };

/* Beyond the range of any format, and far from that of an int. */
enum { HUGE_EXPONENT = 200000000 };

static bits infinity(const struct format *f) { return (bits)(2 * f->bias + 1) << f->fraction_bits; }

static bool take_word(const char **text, const char *word) {
    const char *at = *text;
    while (*word)
        if (folded(*at++) != *word++)
            return false;
    *text = at;
    return true;
}

/* Reads digits and a point, in the base 10 or 16, if there is a digit. */
static bool take_digits(const char **text, int base, struct decimal *n) {
    const char *at = *text;
    bool fraction = false;
    n->count = n->point = 0;
    for (int digit; (digit = digit_value(*at)) < base || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
        } else if (digit == 0 && n->count == 0) {
            n->point -= fraction && n->point > -HUGE_EXPONENT;
        } else {
            n->point += !fraction && n->point < HUGE_EXPONENT;
            if (n->count < MOST_DIGITS)
                n->digits[n->count++] = digit;
            else
                n->digits[MOST_DIGITS - 1] |= digit != 0;
        }
    }
    if (at - *text == fraction)
        return false;
    trim_zeros(n);
    *text = at;
    return true;
}

static int take_exponent(const char **text, const char *letter) {
    const char *at = *text;
    if (!take_word(&at, letter))
        return 0;
    bool negative = take_sign(&at);
    int n = 0;
    for (; digit_value(*at) < 10; *text = ++at)
        n = n >= HUGE_EXPONENT / 2 ? n : n * 10 + (*at - '0');
    return negative ? -n : n;
}

static bits leading_digits(const struct decimal *n, int count, int base) {
    bits whole = 0;
    for (int i = 0; i < count; i++)
        whole = whole * base + (i < n->count ? n->digits[i] : 0);
    return whole;
}

static bits from_hex(const struct decimal *n, int twos, const struct format *f, enum direction direction) {
    bits whole = leading_digits(n, 15, 16) | (n->count > 15);
    twos += 4 * (n->point - 15);
    int exponent = twos + 63 - __builtin_clzll(whole);
    if (exponent < 1 - f->bias)
        exponent = 1 - f->bias;
    int dropped = exponent - f->fraction_bits - twos;
    if (dropped > 63 || exponent > f->bias) {
        errno = ERANGE;
        return dropped > 63 ? direction == OUTWARDS : infinity(f) - (direction == INWARDS);
    }
    /* The hidden bit adds the last 1 to the exponent, and a carry out of the fraction adds another. */
    bits result = ((bits)(exponent + f->bias - 1) << f->fraction_bits) + shift_rounding(whole, dropped, direction);
    if (result == infinity(f) || (result >> f->fraction_bits == 0 && whole << (64 - dropped) != 0))
        errno = ERANGE;
    return result;
}

static bits nearest_to(struct decimal *n, const struct format *f) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    int tens = n->point - n->count;
    if (f == &binary64 && n->count <= 15 && tens >= -22 && tens <= 22) {
        /* Both operands are exact, so the one operation rounds correctly. */
        double whole = (long long)leading_digits(n, n->count, 10);
        return (union double_bits){tens < 0 ? whole / powers[-tens] : whole * powers[tens]}.bits;
    }
    bits result = __pxx_decimal_to_bits(n, f->fraction_bits, f->bias);
    if (result == infinity(f) || result >> f->fraction_bits == 0)
        errno = ERANGE;
    return result;
}

static float float_of(unsigned bits) {
    return (union { unsigned bits; float value; }){bits}.value;
}

/* Gives the sign of x - n, where n is not zero. */
static int compare(bits x, const struct format *f, const struct decimal *n) {
    if (x == 0 || x == infinity(f))
        return x == 0 ? -1 : 1;
    struct decimal exact;
    __pxx_double_to_decimal(f == &binary64 ? (union double_bits){.bits = x}.value : float_of(x), &exact);
    if (exact.point != n->point)
        return exact.point - n->point;
    int order = memcmp(exact.digits, n->digits, exact.count < n->count ? exact.count : n->count);
    return order != 0 ? order : exact.count - n->count;
}

/* In one direction the result is the nearest number or its neighbour. */
static bits rounded_towards(enum direction direction, const struct decimal *n, const struct format *f) {
    struct decimal spent = *n;
    bits nearest = __pxx_decimal_to_bits(&spent, f->fraction_bits, f->bias);
    int order = compare(nearest, f, n);
    bits result = direction == OUTWARDS ? nearest + (order < 0) : nearest - (order > 0);
    if (nearest == infinity(f) || result == infinity(f) || result >> f->fraction_bits == 0)
        errno = ERANGE;
    return result;
}

/* "nan" may be followed by a word in brackets. If that is a number, it becomes the payload. */
static bits take_payload(const char **text, const struct format *f) {
    bits quiet = 1ULL << (f->fraction_bits - 1), payload = 0;
    if (**text == '(') {
        const char *word = *text + 1, *end = word;
        while (digit_value(*end) < 36 || *end == '_')
            end++;
        if (*end == ')') {
            char *number_end;
            payload = strtoull(word, &number_end, 0);
            payload = number_end == end ? payload & (quiet - 1) : 0;
            *text = end + 1;
        }
    }
    return infinity(f) | quiet | payload;
}

/* Leaves the text where it is if it starts with no number. */
static bits take_magnitude(const char **text, const struct format *f, enum direction direction) {
    struct decimal n;
    const char *hex = *text;
    if (has_hex_prefix(hex) && (hex += 2, take_digits(&hex, 16, &n))) {
        int twos = take_exponent(&hex, "p");
        *text = hex;
        return n.count == 0 ? 0 : from_hex(&n, twos, f, direction);
    }
    if (take_digits(text, 10, &n)) {
        n.point += take_exponent(text, "e");
        return n.count == 0 ? 0 : direction == NEAREST ? nearest_to(&n, f) : rounded_towards(direction, &n, f);
    }
    if (take_word(text, "infinity") || take_word(text, "inf"))
        return infinity(f);
    return take_word(text, "nan") ? take_payload(text, f) : 0;
}

static bits parse(const char *text, char **end, const struct format *f) {
    const char *at = skip_spaces(text);
    bits sign = take_sign(&at) ? f->sign : 0;
    const char *first = at;
    bits magnitude = take_magnitude(&at, f, direction_for(sign != 0));
    if (end)
        *end = (char *)(at == first ? text : at);
    return at == first ? 0 : sign | magnitude;
}

float strtof(const char *text, char **end) { return float_of(parse(text, end, &binary32)); }
double strtod(const char *text, char **end) { return (union double_bits){.bits = parse(text, end, &binary64)}.value; }
long double strtold(const char *text, char **end) { return strtod(text, end); }
double atof(const char *text) { return strtod(text, NULL); }
