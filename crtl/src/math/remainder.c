/* Exact remainders, by long division of the significands. */
#include "real.h"

/* x, which is not negative, is the result times 2^exponent. */
static uint64_t significand_of(double x, int *exponent) {
    if (x < DBL_MIN) {
        *exponent = 1 - BIAS - FRACTION_BITS;
        return bits_of(x);
    }
    *exponent = exponent_of(x) - FRACTION_BITS;
    return (bits_of(x) & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
}

/* Gives the remainder of two magnitudes, and the low bits of their quotient. */
static double long_division(double x, double y, unsigned *quotient) {
    enum { SPARE_BITS = 64 - DBL_MANT_DIG };
    *quotient = 0;
    if (x < y)
        return x;
    int from, to;
    uint64_t rest = significand_of(x, &from), divisor = significand_of(y, &to);
    do {
        int shift = from - to < SPARE_BITS ? from - to : SPARE_BITS;
        uint64_t digit = (rest << shift) / divisor;
        rest = (rest << shift) - digit * divisor;
        *quotient = (*quotient << shift) + (unsigned)digit;
        from -= shift;
    } while (from > to);
    return ldexp((int64_t)rest, to);
}

static int has_remainder(double x, double y) { return isfinite(x) && magnitude(y) > 0; }
static double no_remainder(double x, double y) { return isunordered(x, y) ? x + y : invalid(); }

double fmod(double x, double y) {
    unsigned quotient;
    if (!has_remainder(x, y))
        return no_remainder(x, y);
    return with_sign_of(long_division(magnitude(x), magnitude(y), &quotient), x);
}

double remquo(double x, double y, int *low_bits) {
    if (!has_remainder(x, y))
        return no_remainder(x, y);
    unsigned quotient;
    double divisor = magnitude(y), rest = long_division(magnitude(x), divisor, &quotient);
    quotient %= 8;
    if (2 * rest > divisor || (2 * rest == divisor && quotient % 2)) {
        rest -= divisor;
        quotient++;
    }
    *low_bits = (x < 0) == (y < 0) ? (int)quotient : -(int)quotient;
    return signbit(x) ? -rest : rest;
}

double remainder(double x, double y) {
    int low_bits;
    return remquo(x, y, &low_bits);
}

float remquof(float x, float y, int *low_bits) { return remquo(x, y, low_bits); }
long double remquol(long double x, long double y, int *low_bits) { return remquo(x, y, low_bits); }
BINARY_FORMS(fmod)
BINARY_FORMS(remainder)
