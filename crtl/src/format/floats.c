/* %a, %e, %f and %g. The decimal forms round the exact digits of the number, as the rounding mode says. */
#include "../stdlib/decimal.h"
#include "engine.h"

static int digit_at(const struct decimal *n, long long index) {
    return index >= 0 && index < n->count ? n->digits[index] : 0;
}

static void round_to(struct decimal *n, long long kept, enum direction direction) {
    if (kept >= n->count)
        return;
    int next = digit_at(n, kept);
    bool up = next > 5 || (next == 5 && (n->count > kept + 1 || digit_at(n, kept - 1) % 2));
    if (direction != NEAREST)
        up = direction == OUTWARDS;
    if (up && kept < 0)
        n->point -= kept;
    n->count = kept < 0 ? 0 : kept;
    if (!up) {
        trim_zeros(n);
        return;
    }
    while (n->count > 0 && n->digits[n->count - 1] == 9)
        n->count--;
    if (n->count == 0) {
        n->digits[n->count++] = 0;
        n->point++;
    }
    n->digits[n->count - 1]++;
}

/* Writes the digits with the indices from first to before end. Those outside the number are zeros. */
static void emit_digits(struct sink *s, const struct directive *d, const struct decimal *n, int first, long long end) {
    char text[32];
    const char *digits = digits_of(d);
    while (first < end && first < n->count) {
        int count = 0;
        while (count < (int)sizeof text && first < end)
            text[count++] = digits[digit_at(n, first++)];
        __pxx_emit(s, text, count);
    }
    __pxx_repeat(s, '0', end - first);
}

/* How a number is laid out. */
struct shape {
    char sign;
    enum direction direction;
    const char *prefix;
    int point; /* the index of the first digit after it */
    long long decimals;
    int exponent_length;
    char exponent[8];
};

static void set_exponent(struct shape *shape, char letter, int exponent, int least_digits) {
    int size = exponent < 0 ? -exponent : exponent;
    int count = size >= 1000 ? 4 : size >= 100 ? 3 : size >= 10 ? 2 : least_digits;
    shape->point = 1;
    shape->exponent_length = 2 + count;
    shape->exponent[0] = letter;
    shape->exponent[1] = exponent < 0 ? '-' : '+';
    for (; count > 0; size /= 10)
        shape->exponent[1 + count--] = '0' + size % 10;
}

static void shape_decimal(const struct directive *d, double x, struct decimal *n, struct shape *shape) {
    long long precision = d->precision < 0 ? 6 : d->precision;
    int style = d->conversion | 0x20;
    bool general = style == 'g';
    __pxx_double_to_decimal(x, n);
    if (general) {
        precision += precision == 0;
        bool fitted = n->point <= precision;
        round_to(n, precision, shape->direction);
        style = n->point > precision || n->point < -3 ? 'e' : 'f';
        if (fitted && n->point > precision) /* glibc's %#g of 999999.5 is 1.e+06 */
            precision = 1;
    } else {
        round_to(n, precision + (style == 'e' ? 1 : n->point), shape->direction);
    }
    shape->point = n->point;
    if (style == 'e')
        set_exponent(shape, d->conversion < 'a' ? 'E' : 'e', n->point - 1, 2);
    shape->decimals = general ? (d->alternate ? precision : n->count) - shape->point : precision;
    if (shape->decimals < 0)
        shape->decimals = 0;
}

/* The digits are hexadecimal here. The first is the hidden bit, except that glibc fills it for an x87 number. */
static void shape_hex(const struct directive *d, unsigned long long bits, struct decimal *n, struct shape *shape) {
    const unsigned long long hidden = 1ULL << DOUBLE_FRACTION_BITS;
    int biased = bits >> DOUBLE_FRACTION_BITS & 0x7ff, decimals = DOUBLE_FRACTION_BITS / 4;
    unsigned long long mantissa = (bits & (hidden - 1)) | (biased ? hidden : 0);
    int exponent = mantissa == 0 ? 0 : (biased ? biased : 1) - DOUBLE_BIAS;
    if (d->length == LONGEST && __LDBL_MANT_DIG__ > 53)
        for (; mantissa != 0 && mantissa < (__LDBL_MANT_DIG__ == 64 ? 8 * hidden : hidden); mantissa *= 2)
            exponent--;
    if (d->precision >= 0 && d->precision < decimals) {
        mantissa = shift_rounding(mantissa, 4 * (decimals - d->precision), shape->direction);
        decimals = d->precision;
    }
    if (mantissa >> 4 * decimals > 15) {
        mantissa >>= 4;
        exponent += 4;
    }
    n->count = decimals + 1;
    for (int i = decimals; i >= 0; i--, mantissa >>= 4)
        n->digits[i] = mantissa & 15;
    trim_zeros(n);
    shape->prefix = d->conversion == 'A' ? "0X" : "0x";
    shape->decimals = d->precision >= 0 ? d->precision : n->count > 0 ? n->count - 1 : 0;
    set_exponent(shape, d->conversion == 'A' ? 'P' : 'p', exponent, 1);
}

static void emit_number(struct sink *s, const struct directive *d, const struct decimal *n, const struct shape *shape) {
    int whole = shape->point > 0 ? shape->point : 1;
    bool has_point = shape->decimals > 0 || d->alternate;
    long long length = whole + has_point + shape->decimals + shape->exponent_length;
    long long after = __pxx_open_field(s, d, shape->sign, shape->prefix, length);
    if (shape->point > 0)
        emit_digits(s, d, n, 0, whole);
    else
        __pxx_repeat(s, '0', 1);
    __pxx_repeat(s, '.', has_point);
    emit_digits(s, d, n, shape->point, shape->point + shape->decimals);
    __pxx_emit(s, shape->exponent, shape->exponent_length);
    __pxx_repeat(s, ' ', after);
}

void __pxx_format_float(struct sink *s, struct directive *d, double x) {
    unsigned long long bits = (union double_bits){x}.bits;
    struct shape shape = {.sign = sign_of(d, bits >> 63), .direction = direction_for(bits >> 63)};
    if ((bits >> DOUBLE_FRACTION_BITS & 0x7ff) == 0x7ff) {
        bool is_nan = bits << 12 != 0;
        d->zeros = false;
        long long after = __pxx_open_field(s, d, shape.sign, NULL, 3);
        __pxx_emit(s, d->conversion < 'a' ? (is_nan ? "NAN" : "INF") : (is_nan ? "nan" : "inf"), 3);
        __pxx_repeat(s, ' ', after);
        return;
    }
    struct decimal n;
    if (d->conversion == 'a' || d->conversion == 'A')
        shape_hex(d, bits, &n, &shape);
    else
        shape_decimal(d, x, &n, &shape);
    emit_number(s, d, &n, &shape);
}
