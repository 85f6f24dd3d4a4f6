/* Exact conversion between binary and decimal, which System does for both languages. */
#pragma once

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

/* Divides by 2^count, to the nearest and ties to even. count is from 1 to 63. */
static inline unsigned long long shift_rounding(unsigned long long n, int count) {
    unsigned long long kept = n >> count, half = 1ULL << (count - 1), dropped = n & (2 * half - 1);
    return kept + (dropped > half || (dropped == half && (kept & 1)));
}
