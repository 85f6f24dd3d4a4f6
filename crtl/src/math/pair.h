/* Arithmetic at twice a double's precision. A function that works in pairs rounds only once, at its end.
   The operands of products must stay clear of overflow and underflow. */
#include "real.h"

/* The number is head + tail, and head is that sum, rounded. */
typedef struct {
    double head, tail;
} Pair;

/* From the System unit. The product is exact, and the others have about 66 good bits. */
void __pxx_product(double a, double b, Pair *result);
int __pxx_exp(double head, double tail, Pair *result); /* gives the power of two that result lacks; |head| < 1000 */
void __pxx_log(double x, Pair *result);                /* x > 0 */
void __pxx_sine(double x, int quarter_turns, Pair *result); /* x >= 0 */
void __pxx_angle(double y, double x, Pair *result);         /* 0 <= y <= x */

/* x * 2^twos, rounded once even if it is subnormal. It sets errno if the result is zero or infinite. */
double __pxx_scale_pair(Pair x, int twos);

#define PI ((Pair){M_PI, 1.2246467991473532e-16})
#define LN_2 ((Pair){M_LN2, 2.3190468138462996e-17})

static inline Pair pair(double x) { return (Pair){x, 0}; }
static inline Pair negated(Pair x) { return (Pair){-x.head, -x.tail}; }
static inline Pair scaled(Pair x, double power_of_two) { return (Pair){x.head * power_of_two, x.tail * power_of_two}; }

static inline Pair normalized(double large, double small) {
    double head = large + small;
    return (Pair){head, small - (head - large)};
}

static inline Pair exact_sum(double a, double b) {
    return magnitude(a) >= magnitude(b) ? normalized(a, b) : normalized(b, a);
}

static inline Pair exact_product(double a, double b) {
    Pair product;
    __pxx_product(a, b, &product);
    return product;
}

static inline Pair add(Pair a, Pair b) {
    Pair sum = exact_sum(a.head, b.head);
    return normalized(sum.head, sum.tail + a.tail + b.tail);
}

static inline Pair subtract(Pair a, Pair b) { return add(a, negated(b)); }

static inline Pair multiply(Pair a, Pair b) {
    Pair product = exact_product(a.head, b.head);
    return normalized(product.head, product.tail + a.head * b.tail + a.tail * b.head);
}

static inline Pair divide(Pair a, Pair b) {
    double quotient = a.head / b.head;
    Pair back = exact_product(quotient, b.head);
    return normalized(quotient, (a.head - back.head - back.tail + a.tail - quotient * b.tail) / b.head);
}

static inline Pair square_root(Pair x) {
    if (x.head == 0)
        return x;
    double root = __builtin_sqrt(x.head);
    Pair back = exact_product(root, root);
    return normalized(root, (x.head - back.head - back.tail + x.tail) / (2 * root));
}

static inline Pair logarithm(Pair x) {
    Pair result;
    __pxx_log(x.head, &result);
    return x.tail == 0 ? result : add(result, pair(x.tail / x.head));
}

/* e^x * factor as a double, for a factor of moderate size. */
static inline double exp_times(Pair x, Pair factor) {
    if (magnitude(x.head) > 800)
        return range_error(factor.head * (x.head > 0 ? HUGE_VAL : 0));
    Pair power;
    int twos = __pxx_exp(x.head, x.tail, &power);
    return __pxx_scale_pair(factor.head == 1 && factor.tail == 0 ? power : multiply(power, factor), twos);
}

static inline double polynomial(double x, const double *coefficients, int count) {
    double sum = 0;
    while (count-- > 0)
        sum = sum * x + coefficients[count];
    return sum;
}

#define POLYNOMIAL(x, coefficients) polynomial(x, coefficients, sizeof coefficients / sizeof *coefficients)
