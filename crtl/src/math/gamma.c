/* The gamma function, through its logarithm. */
#include "pair.h"

#define HALF_LN_TWO_PI ((Pair){0.9189385332046728, -3.8782941580672414e-17})
#define ONE_LESS_EULER ((Pair){0.42278433509846713, 4.942915152430645e-18})

int signgam;

/* Stirling's series, for x >= 12. Its terms are B(2k) / (2k (2k - 1) x^(2k - 1)), with Bernoulli's numbers. */
static Pair stirling(Pair x) {
    static const double terms[] = {
        -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188, -691.0 / 360360,
        1.0 / 156, -3617.0 / 122400, 43867.0 / 244188, -174611.0 / 125400, 77683.0 / 5796,
    };
    double inverse_square = 1 / (x.head * x.head);
    Pair series = add(divide(pair(1), pair(12)), pair(inverse_square * POLYNOMIAL(inverse_square, terms)));
    Pair leading = subtract(multiply(add(x, pair(-0.5)), logarithm(x)), x);
    return add(leading, add(HALF_LN_TWO_PI, divide(series, x)));
}

/* At 2 + t, where the result passes through zero. The terms are (zeta(k) - 1) (-t)^k / k. */
static Pair near_two(double t) {
    static const double terms[] = {
        0.3224670334241132, -0.0673523010531981, 0.020580808427784546, -0.007385551028673986,
        0.0028905103307415234, -0.001192753911703261, 0.0005096695247430425,
    };
    return multiply(pair(t), add(ONE_LESS_EULER, pair(t * POLYNOMIAL(t, terms))));
}

static Pair log_gamma_of_positive(double x) {
    if (magnitude(x - 2) < 0x1p-8)
        return near_two(x - 2);
    if (magnitude(x - 1) < 0x1p-8)
        return subtract(near_two(x - 1), logarithm(pair(x)));
    Pair raised = pair(x), product = pair(1);
    for (; raised.head < 12; raised = add(raised, pair(1)))
        product = multiply(product, raised);
    return subtract(stirling(raised), logarithm(product));
}

/* log |gamma(x)|, for x below 2^100 that is no pole. */
static Pair log_gamma(double x) {
    if (magnitude(x) < 0x1p-80)
        return negated(logarithm(pair(magnitude(x))));
    if (x > 0)
        return log_gamma_of_positive(x);
    /* gamma(x) gamma(-x) = -pi / (x sin(pi x)) */
    Pair angle = multiply(PI, pair(magnitude(x - rint(x)))), sine;
    __pxx_sine(angle.head, 0, &sine);
    sine = add(sine, pair(angle.tail * cos(angle.head)));
    return subtract(logarithm(divide(PI, multiply(pair(-x), sine))), log_gamma_of_positive(-x));
}

static int is_pole(double x) { return x <= 0 && x == floor(x); }

static int sign_of_gamma(double x) {
    if (x == 0)
        return signbit(x) ? -1 : 1;
    return x < 0 && !is_pole(x) && fmod(floor(x), 2) != 0 ? -1 : 1;
}

double lgamma_r(double x, int *sign) {
    *sign = sign_of_gamma(x);
    if (!isfinite(x))
        return x * x;
    if (is_pole(x))
        return range_error(HUGE_VAL);
    if (x > 0x1p100)
        return __pxx_scale_pair(multiply(pair(x * 0x1p-100), subtract(logarithm(pair(x)), pair(1))), 100);
    return log_gamma(x).head;
}

double lgamma(double x) { return lgamma_r(x, &signgam); }

double tgamma(double x) {
    if (is_pole(x))
        return x == 0 ? range_error(1 / x) : domain_error(NAN);
    if (!(x < 200))
        return isfinite(x) ? range_error(HUGE_VAL) : x;
    return exp_times(log_gamma(x), pair(sign_of_gamma(x)));
}

float lgammaf_r(float x, int *sign) { return narrow(lgamma_r(x, sign)); }
long double lgammal_r(long double x, int *sign) { return lgamma_r(x, sign); }
UNARY_FORMS(lgamma)
UNARY_FORMS(tgamma)
