/* The inverse trigonometric functions, each the angle of a point. */
#include "pair.h"

double __pxx_atan(double x);

static Pair angle_in_first_octant(Pair y, Pair x) {
    Pair angle;
    __pxx_angle(y.head, x.head, &angle);
    return normalized(angle.head, angle.tail + (x.head * y.tail - y.head * x.tail) / (x.head * x.head + y.head * y.head));
}

/* Neither coordinate is negative, or so extreme that its square is out of range.
   A mirrored point lies left of the y axis. */
static double angle_of(Pair y, Pair x, int mirrored) {
    Pair angle = y.head <= x.head ? angle_in_first_octant(y, x) : subtract(scaled(PI, 0.5), angle_in_first_octant(x, y));
    return (mirrored ? subtract(PI, angle) : angle).head;
}

/* The square root of 1 - x^2. */
static Pair other_side(double x) { return square_root(multiply(exact_sum(1, -x), exact_sum(1, x))); }

static double no_side(double x) { return isnan(x) ? x : domain_error(NAN); }

double asin(double x) {
    if (magnitude(x) < NEGLIGIBLE)
        return x;
    return magnitude(x) <= 1 ? with_sign_of(angle_of(pair(magnitude(x)), other_side(x), 0), x) : no_side(x);
}

double acos(double x) { return magnitude(x) <= 1 ? angle_of(other_side(x), pair(magnitude(x)), x < 0) : no_side(x); }

double atan(double x) { return __pxx_atan(x); }

double atan2(double y, double x) {
    if (isunordered(x, y))
        return x + y;
    double rise = magnitude(y), run = magnitude(x);
    if (isinf(rise) || isinf(run))
        rise = isinf(rise), run = isinf(run);
    if (rise == 0 || rise * 0x1p60 < run)
        return signbit(x) ? with_sign_of(M_PI, y) : rise == 0 ? with_sign_of(0, y) : in_range(y / x);
    if (run * 0x1p60 < rise)
        return with_sign_of(M_PI_2, y);
    double scale = run > 0x1p400 ? 0x1p-600 : run < 0x1p-400 ? 0x1p700 : 1;
    return with_sign_of(angle_of(pair(rise * scale), pair(run * scale), x < 0), y);
}

UNARY_FORMS(asin)
UNARY_FORMS(acos)
UNARY_FORMS(atan)
BINARY_FORMS(atan2)
