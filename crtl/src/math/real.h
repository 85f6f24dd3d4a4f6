/* What the mathematical functions share: the bits of a double, errors, and the float and long double forms. */
#define _GNU_SOURCE
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdint.h>

enum { FRACTION_BITS = DBL_MANT_DIG - 1, BIAS = DBL_MAX_EXP - 1 };

#define SIGN_BIT ((uint64_t)1 << 63)
#define HIDDEN_BIT ((uint64_t)1 << FRACTION_BITS)

/* Below this, a function that starts as x + x^3 / 3 rounds to x. */
#define NEGLIGIBLE 0x1p-28

typedef union {
    double value;
    uint64_t bits;
} DoubleBits;

static inline uint64_t bits_of(double x) { return (DoubleBits){.value = x}.bits; }
static inline double from_bits(uint64_t bits) { return (DoubleBits){.bits = bits}.value; }
static inline double magnitude(double x) { return __builtin_fabs(x); }

static inline double with_sign_of(double x, double model) {
    return from_bits((bits_of(x) & ~SIGN_BIT) | (bits_of(model) & SIGN_BIT));
}

/* These two are for the exponents of normal numbers. */
static inline int exponent_of(double x) { return (int)(bits_of(x) >> FRACTION_BITS & 0x7ff) - BIAS; }
static inline double power_of_two(int exponent) { return from_bits((uint64_t)(exponent + BIAS) << FRACTION_BITS); }

static inline double domain_error(double result) {
    errno = EDOM;
    return result;
}

static inline double range_error(double result) {
    errno = ERANGE;
    return result;
}

/* The processor's own NaN, whose sign printf shows. Each function picks this or NAN, as glibc's does. */
static inline double invalid(void) {
    volatile double zero = 0;
    return domain_error(zero / zero);
}

/* For a result whose true value is finite and not zero. */
static inline double in_range(double result) { return result == 0 || isinf(result) ? range_error(result) : result; }

static inline float narrow(double x) {
    float result = (float)x;
    return result == x ? result : (float)in_range(result);
}

#define UNARY_FORMS(name)                              \
    float name##f(float x) { return narrow(name(x)); } \
    long double name##l(long double x) { return name(x); }

#define BINARY_FORMS(name)                                         \
    float name##f(float x, float y) { return narrow(name(x, y)); } \
    long double name##l(long double x, long double y) { return name(x, y); }

#define FORMS_WITH_PARAMETER(name, Type)                          \
    float name##f(float x, Type y) { return narrow(name(x, y)); } \
    long double name##l(long double x, Type y) { return name(x, y); }

#define FORMS_WITH_RESULT(name, Type)         \
    Type name##f(float x) { return name(x); } \
    Type name##l(long double x) { return name(x); }
