/* Exponentials and powers. */
#include "pair.h"

static double exp_of_product(double x, Pair ln_base) {
    if (magnitude(x) < 0x1p100)
        return exp_times(multiply(pair(x), ln_base), pair(1));
    if (isnan(x))
        return x;
    double limit = (x > 0) == (ln_base.head > 0) ? HUGE_VAL : 0;
    return isinf(x) ? limit : range_error(limit);
}

double exp(double x) {
    if (!(magnitude(x) < 700))
        return exp_of_product(x, pair(1));
    Pair power;
    int twos = __pxx_exp(x, 0, &power);
    return power.head * power_of_two(twos);
}

/* Unlike the general way, this is exact for a result halfway between two doubles, such as 10^23. */
static double whole_power(double x, unsigned count) {
    Pair result = pair(1);
    for (Pair square = pair(x);; square = multiply(square, square)) {
        if (count % 2)
            result = multiply(result, square);
        if ((count /= 2) == 0)
            return result.head;
    }
}

/* x is positive and finite. */
static double positive_power(double x, double y) {
    if (x == 1)
        return 1;
    if (x == 2)
        return exp2(y);
    if (y > 0 && y < 64 && y == (int)y && x == (float)x && x > 0x1p-14 && x < 0x1p14)
        return whole_power(x, (int)y);
    return exp_of_product(y, logarithm(pair(x)));
}

static int is_whole(double x) { return magnitude(x) >= 0x1p52 || x == (int64_t)x; }
static int is_odd(double x) { return magnitude(x) < 0x1p53 && x == (int64_t)x && (int64_t)x % 2; }

double pow(double x, double y) {
    if (y == 0 || x == 1)
        return 1;
    if (isunordered(x, y))
        return x + y;
    double result;
    if (x == 0)
        result = y > 0 ? 0 : isinf(y) ? HUGE_VAL : range_error(HUGE_VAL);
    else if (isinf(x))
        result = y > 0 ? HUGE_VAL : 0;
    else if (y == 2)
        return in_range(x * x);
    else if (x < 0 && !is_whole(y))
        return invalid();
    else
        result = positive_power(magnitude(x), y);
    return signbit(x) && is_odd(y) ? -result : result;
}

double exp2(double x) { return magnitude(x) < 0x1p20 && x == (int)x ? ldexp(1, (int)x) : exp_of_product(x, LN_2); }
double exp10(double x) { return pow(10, x); }

UNARY_FORMS(exp)
UNARY_FORMS(exp2)
UNARY_FORMS(exp10)
BINARY_FORMS(pow)
