/* The hyperbolic functions and their inverses. Pairs have the digits to spare that the plain formulas cancel. */
#include "pair.h"

/* Beyond this, e^-x is lost beside 1. */
#define ONE_SIDED 45

static Pair exp_less_one(double x) {
    Pair power;
    int twos = __pxx_exp(x, 0, &power);
    return subtract(scaled(power, power_of_two(twos)), pair(1));
}

static double half_exp(double x) { return isfinite(x) ? exp_times(pair(x), pair(0.5)) : x; }

double expm1(double x) {
    if (magnitude(x) < NEGLIGIBLE)
        return x == 0 ? x : x + x * x * (0.5 + x / 6);
    return magnitude(x) < ONE_SIDED ? exp_less_one(x).head : x < 0 ? -1 : exp(x);
}

double sinh(double x) {
    if (magnitude(x) < NEGLIGIBLE)
        return x;
    if (!(magnitude(x) < ONE_SIDED))
        return with_sign_of(half_exp(magnitude(x)), x);
    Pair e = exp_less_one(magnitude(x));
    return with_sign_of(0.5 * add(e, divide(e, add(e, pair(1)))).head, x);
}

double cosh(double x) {
    if (!(magnitude(x) < ONE_SIDED))
        return half_exp(magnitude(x));
    Pair e = add(exp_less_one(magnitude(x)), pair(1));
    return 0.5 * add(e, divide(pair(1), e)).head;
}

double tanh(double x) {
    if (!(magnitude(x) >= NEGLIGIBLE))
        return x;
    if (magnitude(x) > ONE_SIDED)
        return with_sign_of(1, x);
    Pair e = exp_less_one(2 * magnitude(x));
    return with_sign_of(divide(e, add(e, pair(2))).head, x);
}

/* log(x + sqrt(x^2 + one)), where one is 1 or -1. */
static double area(double x, double one) {
    if (x > 0x1p40)
        return add(logarithm(pair(x)), LN_2).head;
    return logarithm(add(pair(x), square_root(add(exact_product(x, x), pair(one))))).head;
}

double asinh(double x) { return magnitude(x) < NEGLIGIBLE || !isfinite(x) ? x : with_sign_of(area(magnitude(x), 1), x); }
double acosh(double x) { return x < 1 ? invalid() : isfinite(x) ? area(x, -1) : x; }

double atanh(double x) {
    if (!(magnitude(x) >= NEGLIGIBLE))
        return x;
    if (magnitude(x) >= 1)
        return magnitude(x) == 1 ? range_error(x * HUGE_VAL) : invalid();
    return 0.5 * logarithm(divide(exact_sum(1, x), exact_sum(1, -x))).head;
}

UNARY_FORMS(expm1)
UNARY_FORMS(sinh)
UNARY_FORMS(cosh)
UNARY_FORMS(tanh)
UNARY_FORMS(asinh)
UNARY_FORMS(acosh)
UNARY_FORMS(atanh)
