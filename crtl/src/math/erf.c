/* The error function. Away from zero it comes from the slowly changing w(x) = e^(x^2) erfc(x). */
#include "pair.h"

#define TWO_OVER_ROOT_PI ((Pair){M_2_SQRTPI, 1.533545961316588e-17})

/* w(i / 4), from i = 2 */
static const Pair samples[] = {
    {0.6156903441929259, -2.312175868623341e-17}, {0.5069376502931449, -5.335681035462232e-17},
    {0.427583576155807, 5.235737283314228e-18}, {0.3678229164523611, 1.387401093925035e-19},
    {0.3215854164543175, 1.7007985607722196e-17}, {0.2849722347374364, 8.539813023973122e-18},
    {0.25539567631050575, -4.276022290165946e-18}, {0.23108725873039188, -5.74762364596782e-18},
    {0.2108063640611436, -5.6277259093102524e-18}, {0.1936620962790687, -1.2015846532739174e-17},
    {0.17900115118138996, -5.4272175920200274e-18}, {0.16633534842682188, -6.133416339501975e-19},
    {0.1552936556088943, -1.355844542216092e-18}, {0.14558972127503855, -1.3715647344444334e-17},
    {0.13699945762506138, 7.196568139158719e-18}, {0.12934527478598792, -1.2917508513157319e-17},
    {0.12248480427384142, -6.888693135744294e-18}, {0.11630270721024731, -3.1774786879972914e-18},
    {0.11070463773306863, -1.832347493639739e-18}, {0.1056127354688918, 2.7634215791419046e-18},
    {0.10096221839949909, -4.702857612943069e-18}, {0.09669877816971392, -1.7756572733539565e-18},
    {0.09277656780053835, 6.215364755528485e-18},
};

/* Taylor's series at the nearest sample, whose coefficients follow from w' = 2 x w - 2 / sqrt(pi). */
static Pair w_from_sample(double x) {
    int index = (int)(4 * x + 0.5);
    double at = index / 4.0, distance = x - at;
    Pair value = samples[index - 2], slope = subtract(multiply(pair(2 * at), value), TWO_OVER_ROOT_PI);
    double coefficients[17] = {value.head, slope.head};
    coefficients[2] = add(multiply(pair(at), slope), value).head;
    for (int n = 3; n < 17; n++)
        coefficients[n] = 2 * (at * coefficients[n - 1] + coefficients[n - 2]) / n;
    slope = add(slope, pair(distance * polynomial(distance, coefficients + 2, 15)));
    return add(value, multiply(pair(distance), slope));
}

/* Laplace's continued fraction. */
static Pair w_far_out(double x) {
    double rest = 0;
    for (int n = 18; n > 0; n--)
        rest = 0.5 * n / (x + rest);
    return divide(scaled(TWO_OVER_ROOT_PI, 0.5), exact_sum(x, rest));
}

/* erf(x) / x, for |x| < 1/2. */
static Pair slope_from_zero(double x) {
    double sum = 0;
    for (int n = 13; n > 1; n--)
        sum = -x * x / n * (sum + 1.0 / (2 * n + 1));
    Pair rest = multiply(exact_product(x, x), add(divide(pair(1), pair(3)), pair(sum)));
    return multiply(TWO_OVER_ROOT_PI, subtract(pair(1), rest));
}

/* erf(x), for x >= 0. */
static Pair error_function(double x) {
    if (x < 0.5)
        return multiply(pair(x), slope_from_zero(x));
    if (x > 6)
        return pair(1);
    Pair square = exact_product(x, x), power;
    int twos = __pxx_exp(-square.head, -square.tail, &power);
    return subtract(pair(1), multiply(scaled(power, power_of_two(twos)), w_from_sample(x)));
}

double erf(double x) {
    if (!(magnitude(x) > 0))
        return x;
    if (magnitude(x) < 0x1p-500)
        return __pxx_scale_pair(multiply(pair(x * 0x1p500), TWO_OVER_ROOT_PI), -500);
    return with_sign_of(error_function(magnitude(x)).head, x);
}

double erfc(double x) {
    if (isnan(x))
        return x;
    if (x < 0.5)
        return add(pair(1), x < 0 ? error_function(-x) : negated(error_function(x))).head;
    if (x > 28)
        return isinf(x) ? 0 : range_error(0);
    return exp_times(exact_product(-x, x), x > 6 ? w_far_out(x) : w_from_sample(x));
}

UNARY_FORMS(erf)
UNARY_FORMS(erfc)
