/* Exact conversion between binary and decimal, which System does for both languages. */
#pragma once
#include <fenv.h>

enum { DOUBLE_FRACTION_BITS = 52, DOUBLE_BIAS = 1023 };

union double_bits {
    double value;
    unsigned long long bits;
};

/* The number 0.digits times 10^point. The first and last digits are not 0; zero has none, and its point is 1. */
struct decimal {
    int count, point;
    unsigned char digits[170 * 9];
};

/* x is finite, and its sign is left out. */
void __pxx_double_to_decimal(double x, struct decimal *);

/* The nearest number of an IEEE format, ties to even. The decimal is spent. */
unsigned long long __pxx_decimal_to_bits(struct decimal *, int fraction_bits, int bias);

static inline void trim_zeros(struct decimal *d) {
    while (d->count > 0 && d->digits[d->count - 1] == 0)
        d->count--;
}

/* Where the rounding mode takes the magnitude of a number. Ties for the nearest go to even. */
enum direction { NEAREST, OUTWARDS, INWARDS };

static inline enum direction direction_for(int is_negative) {
    int mode = fegetround();
    return mode == FE_TONEAREST ? NEAREST : mode == (is_negative ? FE_DOWNWARD : FE_UPWARD) ? OUTWARDS : INWARDS;
}

/* Divides by 2^count, which is from 1 to 63. */
static inline unsigned long long shift_rounding(unsigned long long n, int count, enum direction direction) {
    unsigned long long kept = n >> count, half = 1ULL << (count - 1), dropped = n & (2 * half - 1);
    if (direction != NEAREST)
        return kept + (direction == OUTWARDS && dropped != 0);
    return kept + (dropped > half || (dropped == half && (kept & 1)));
}
