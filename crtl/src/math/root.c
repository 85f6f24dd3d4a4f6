/* Square and cube roots. */
#include "pair.h"

double sqrt(double x) { return x < 0 ? invalid() : __builtin_sqrt(x); }

double cbrt(double x) {
    if (x == 0 || !isfinite(x))
        return x;
    int twos;
    double cube = frexp(magnitude(x), &twos);
    cube *= power_of_two(twos % 3);
    /* The bits of a number are close to its logarithm. Each of Halley's steps then triples the good digits. */
    double root = from_bits((uint64_t)((uint32_t)(bits_of(cube) >> 32) / 3 + (2 * BIAS / 3 << 20)) << 32);
    for (int i = 0; i < 2; i++) {
        double back = root * root * root;
        root *= (back + 2 * cube) / (2 * back + cube);
    }
    Pair back = multiply(exact_product(root, root), pair(root));
    root += (cube - back.head - back.tail) / (3 * root * root);
    return with_sign_of(root * power_of_two(twos / 3), x);
}

double hypot(double x, double y) {
    if (!isfinite(x) || !isfinite(y))
        return isinf(x) || isinf(y) ? HUGE_VAL : x + y;
    x = magnitude(x), y = magnitude(y);
    double large = x > y ? x : y, small = x > y ? y : x;
    if (small * 0x1p30 <= large)
        return large;
    int twos;
    large = frexp(large, &twos);
    small = ldexp(small, -twos);
    return __pxx_scale_pair(square_root(add(exact_product(large, large), exact_product(small, small))), twos);
}

UNARY_FORMS(sqrt)
UNARY_FORMS(cbrt)
BINARY_FORMS(hypot)
