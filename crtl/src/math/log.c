/* Logarithms. */
#include "pair.h"

#define LOG2_E ((Pair){M_LOG2E, 2.0355273740931033e-17})
#define LOG10_E ((Pair){M_LOG10E, 1.098319650216765e-17})

static int is_usual(double x) { return x > 0 && x < HUGE_VAL; }
static double unusual_log(double x) { return x == 0 ? range_error(-HUGE_VAL) : x < 0 ? invalid() : x; }

double log(double x) { return is_usual(x) ? logarithm(pair(x)).head : unusual_log(x); }
double log2(double x) { return is_usual(x) ? multiply(logarithm(pair(x)), LOG2_E).head : unusual_log(x); }

double log10(double x) {
    if (x < 0)
        return domain_error(NAN);
    return is_usual(x) ? multiply(logarithm(pair(x)), LOG10_E).head : unusual_log(x);
}

double log1p(double x) {
    if (magnitude(x) < NEGLIGIBLE)
        return x - x * x * (0.5 - x / 3);
    return is_usual(1 + x) ? logarithm(exact_sum(1, x)).head : unusual_log(1 + x);
}

UNARY_FORMS(log)
UNARY_FORMS(log2)
UNARY_FORMS(log10)
UNARY_FORMS(log1p)
