/* Results and errno at zeros, poles, infinities and the ends of the range. A NaN's sign varies with the processor. */
#define _GNU_SOURCE
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#define COUNT(array) (int)(sizeof array / sizeof *array)

static void show(double result, int digits) {
    const char *error = errno == EDOM ? "/dom" : errno == ERANGE ? "/range" : "";
    if (isnan(result))
        printf(" nan%s", error);
    else
        printf(" %.*g%s", digits, result, error);
    errno = 0;
}

static void unary(const char *name, double (*f)(double), float (*single)(float), long double (*extended)(long double)) {
    static const double values[] = {0, DBL_TRUE_MIN, 1e-20, 0.5, 1, 2, 2.5, 100, 710, 1100, DBL_MAX, INFINITY, NAN};
    for (int sign = 1; sign >= -1; sign -= 2) {
        printf("%s%c", name, sign > 0 ? '+' : '-');
        for (int i = 0; i < COUNT(values); i++)
            show(f(sign * values[i]), 12);
        show(single(sign * 0.75f), 5);
        show(single(sign * 200.0f), 5);
        show(extended(sign * 0.75L), 12);
        putchar('\n');
    }
}

static void binary(const char *name, double (*f)(double, double), float (*single)(float, float)) {
    static const double values[] = {-INFINITY, -3, -1, -0.5, -0.0, 0, DBL_MIN, 1, 2, DBL_MAX, INFINITY, NAN};
    for (int i = 0; i < COUNT(values); i++) {
        printf("%s %g:", name, values[i]);
        for (int j = 0; j < COUNT(values); j++)
            show(f(values[i], values[j]), 12);
        show(single(values[i], 3), 5);
        putchar('\n');
    }
}

#define UNARY(name) unary(#name, name, name##f, name##l)
#define BINARY(name) binary(#name, name, name##f)

static void parts(void) {
    static const double values[] = {0, -0.0, 0x3p-1074, -0.4, 2.5, -3.5, 1e9, -INFINITY, NAN};
    for (int i = 0; i < COUNT(values); i++) {
        double x = values[i], whole;
        int exponent = 0, sign;
        printf("%d%d%d%d%d", fpclassify(x), !isfinite(x), isinf(x), !isnormal(x), !signbit(x));
        show(frexp(x, &exponent), 17), show(exponent, 9), show(modf(x, &whole), 17), show(whole, 17);
        show(ldexp(x, -1), 17), show(scalbn(x, 2000), 17), show(scalbln(x, -2147483647L), 17);
        show(lgamma_r(x, &sign), 12), show(sign, 1), show(fma(x, 2, -5), 17), show(nexttowardf(x, 1), 9);
        if (isfinite(x) && x != 0)
            printf(" %d %ld %ld %lld %lld", ilogb(x), lround(x), lrint(x), llround(x * 1e9), llrintf(x));
        putchar('\n');
    }
}

int main(void) {
    errno = 0;
    UNARY(sin), UNARY(cos), UNARY(tan), UNARY(asin), UNARY(acos), UNARY(atan);
    UNARY(sinh), UNARY(cosh), UNARY(tanh), UNARY(asinh), UNARY(acosh), UNARY(atanh);
    UNARY(exp), UNARY(exp2), UNARY(exp10), UNARY(expm1), UNARY(log), UNARY(log2), UNARY(log10), UNARY(log1p);
    UNARY(sqrt), UNARY(cbrt), UNARY(erf), UNARY(erfc), UNARY(lgamma), UNARY(tgamma), UNARY(logb), UNARY(fabs);
    UNARY(floor), UNARY(ceil), UNARY(trunc), UNARY(round), UNARY(rint), UNARY(nearbyint);
    BINARY(pow), BINARY(atan2), BINARY(hypot), BINARY(fmod), BINARY(remainder);
    BINARY(fdim), BINARY(copysign), BINARY(nextafter);
    parts();
    printf("%g %g %g %g\n", fmax(1, NAN), fmax(-1, 2), fminf(NAN, 1), (double)fminl(-1, 2));
    return 0;
}
