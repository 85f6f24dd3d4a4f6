/* Signs, order and neighbours. */
#include "real.h"

double fabs(double x) { return magnitude(x); }
double copysign(double x, double model) { return with_sign_of(x, model); }
double fmax(double x, double y) { return x > y || isnan(y) ? x : y; }
double fmin(double x, double y) { return x < y || isnan(y) ? x : y; }
double fdim(double x, double y) { return x <= y ? 0 : isfinite(x) && isfinite(y) ? in_range(x - y) : x - y; }

/* What a step from x towards y adds to the bits of x, which is not zero. */
static int step(double x, double y) { return (y > x) == (x > 0) ? 1 : -1; }

double nextafter(double x, double y) {
    if (!islessgreater(x, y))
        return isnan(x) ? x : y;
    if (x == 0)
        return with_sign_of(DBL_TRUE_MIN, y);
    x = from_bits(bits_of(x) + step(x, y));
    return isnormal(x) ? x : range_error(x);
}

float nexttowardf(float x, long double towards) {
    double y = towards;
    if (!islessgreater(x, y))
        return isnan(x) ? x : y;
    if (x == 0)
        return with_sign_of(FLT_TRUE_MIN, y);
    union {
        float value;
        uint32_t bits;
    } next = {x};
    next.bits += step(x, y);
    return isnormal(next.value) ? next.value : range_error(next.value);
}

float nextafterf(float x, float y) { return nexttowardf(x, y); }
long double nextafterl(long double x, long double y) { return nextafter(x, y); }
double nexttoward(double x, long double y) { return nextafter(x, y); }
long double nexttowardl(long double x, long double y) { return nextafter(x, y); }

/* What the text means is left to the implementation: here, nothing. */
double nan(const char *payload) { return NAN; }
float nanf(const char *payload) { return NAN; }
long double nanl(const char *payload) { return NAN; }

UNARY_FORMS(fabs)
BINARY_FORMS(copysign)
BINARY_FORMS(fmax)
BINARY_FORMS(fmin)
BINARY_FORMS(fdim)
