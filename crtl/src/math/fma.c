/* x * y + z with a single rounding. */
#include "pair.h"

/* Of the two doubles around an inexact sum, the odd one: rounding it to fewer bits is like rounding the sum. */
static double rounded_to_odd(Pair x) {
    if (x.tail == 0 || bits_of(x.head) % 2)
        return x.head;
    return from_bits(bits_of(x.head) + ((x.head > 0) == (x.tail > 0) ? 1 : -1));
}

double fma(double x, double y, double z) {
    if (x == 0 || y == 0 || !isfinite(x) || !isfinite(y))
        return x * y + z;
    if (!isfinite(z))
        return z;
    if (z == 0)
        return x * y;
    int x_twos, y_twos, z_twos;
    Pair product = exact_product(frexp(x, &x_twos), frexp(y, &y_twos));
    double addend = frexp(z, &z_twos);
    int gap = z_twos - x_twos - y_twos;
    if (gap > 2 * DBL_MANT_DIG)
        return z;
    /* Far below the product's last bit, only the addend's sign counts. */
    Pair sum = exact_sum(product.head, addend * power_of_two(gap < -200 ? -200 : gap));
    sum = exact_sum(sum.head, rounded_to_odd(exact_sum(sum.tail, product.tail)));
    return __pxx_scale_pair(sum, x_twos + y_twos);
}

float fmaf(float x, float y, float z) {
    Pair sum = exact_sum((double)x * y, z);
    return isfinite(sum.head) ? rounded_to_odd(sum) : sum.head;
}

long double fmal(long double x, long double y, long double z) { return fma(x, y, z); }
