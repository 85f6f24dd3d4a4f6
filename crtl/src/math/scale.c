/* Taking a number apart into fraction and exponent, and putting it together. */
#include "pair.h"
#include <limits.h>

double frexp(double x, int *exponent) {
    *exponent = 0;
    if (x == 0 || !isfinite(x))
        return x;
    if (magnitude(x) < DBL_MIN) {
        x *= 0x1p64;
        *exponent = -64;
    }
    int excess = exponent_of(x) + 1;
    *exponent += excess;
    return from_bits(bits_of(x) - ((uint64_t)excess << FRACTION_BITS));
}

double scalbln(double x, long twos) {
    if (x == 0 || !isfinite(x))
        return x;
    if (twos > -BIAS && twos <= BIAS)
        return in_range(x * power_of_two(twos));
    /* From a fraction near 1, the first half of the way is exact. */
    enum { FAR = 2 * BIAS - 2 };
    int exponent;
    x = frexp(x, &exponent);
    exponent = twos > FAR - exponent ? FAR : twos < -FAR - exponent ? -FAR : exponent + twos;
    return in_range(x * power_of_two(exponent / 2) * power_of_two(exponent - exponent / 2));
}

double scalbn(double x, int twos) { return scalbln(x, twos); }
double ldexp(double x, int twos) { return scalbln(x, twos); }

double __pxx_scale_pair(Pair x, int twos) {
    double result = scalbln(x.head, twos);
    if (magnitude(result) > DBL_MIN || x.tail == 0)
        return result;
    /* Where the head lay halfway between two subnormal numbers, the tail decides. */
    double lost = x.head - scalbln(result, -twos);
    if ((lost > 0) == (x.tail > 0) && 2 * magnitude(lost) == ldexp(DBL_TRUE_MIN, -twos))
        result += with_sign_of(DBL_TRUE_MIN, lost);
    return result;
}

int ilogb(double x) {
    if (x == 0 || !isfinite(x))
        return domain_error(x == 0 ? FP_ILOGB0 : isnan(x) ? FP_ILOGBNAN : INT_MAX);
    int exponent;
    frexp(x, &exponent);
    return exponent - 1;
}

double logb(double x) { return x == 0 ? -HUGE_VAL : isfinite(x) ? ilogb(x) : x * x; }

FORMS_WITH_PARAMETER(frexp, int *)
FORMS_WITH_PARAMETER(scalbln, long)
FORMS_WITH_PARAMETER(scalbn, int)
FORMS_WITH_PARAMETER(ldexp, int)
FORMS_WITH_RESULT(ilogb, int)
UNARY_FORMS(logb)
