/* Rounding to whole numbers. */
#include "real.h"

/* From here on, every double is whole. */
#define WHOLE 0x1p52

/* Any whole number next to x, whose sign is still to be mended if it is zero. */
static inline double neighbour(double x) {
    if (!(magnitude(x) < WHOLE))
        return x;
    double shift = with_sign_of(WHOLE, x);
    return x + shift - shift;
}

double rint(double x) { return with_sign_of(neighbour(x), x); }
double nearbyint(double x) { return rint(x); }

double floor(double x) {
    double whole = neighbour(x);
    return with_sign_of(whole - (whole > x), x);
}

double ceil(double x) { return -floor(-x); }
double trunc(double x) { return with_sign_of(floor(magnitude(x)), x); }

double round(double x) {
    double whole = floor(magnitude(x));
    return with_sign_of(whole + (magnitude(x) - whole >= 0.5), x);
}

long lrint(double x) { return rint(x); }
long lround(double x) { return round(x); }
long long llrint(double x) { return rint(x); }
long long llround(double x) { return round(x); }

double modf(double x, double *whole) {
    *whole = trunc(x);
    return with_sign_of(isinf(x) ? 0 : x - *whole, x);
}

float modff(float x, float *whole) {
    double part, fraction = modf(x, &part);
    *whole = part;
    return fraction;
}

long double modfl(long double x, long double *whole) {
    double part, fraction = modf(x, &part);
    *whole = part;
    return fraction;
}

UNARY_FORMS(rint)
UNARY_FORMS(nearbyint)
UNARY_FORMS(floor)
UNARY_FORMS(ceil)
UNARY_FORMS(trunc)
UNARY_FORMS(round)
FORMS_WITH_RESULT(lrint, long)
FORMS_WITH_RESULT(lround, long)
FORMS_WITH_RESULT(llrint, long long)
FORMS_WITH_RESULT(llround, long long)
