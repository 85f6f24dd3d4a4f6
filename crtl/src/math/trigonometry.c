/* Sine, cosine and tangent. */
#include "pair.h"

static Pair sine(double x, int quarter_turns) {
    Pair result;
    __pxx_sine(magnitude(x), x < 0 ? 2 - quarter_turns : quarter_turns, &result);
    return result;
}

static double no_angle(double x) { return isnan(x) ? x : invalid(); }

double sin(double x) { return !isfinite(x) ? no_angle(x) : magnitude(x) < NEGLIGIBLE ? x : sine(x, 0).head; }
double cos(double x) { return !isfinite(x) ? no_angle(x) : sine(x, 1).head; }

double tan(double x) {
    return !isfinite(x) ? no_angle(x) : magnitude(x) < NEGLIGIBLE ? x : divide(sine(x, 0), sine(x, 1)).head;
}

void sincos(double x, double *s, double *c) { *s = sin(x), *c = cos(x); }
void sincosf(float x, float *s, float *c) { *s = sin(x), *c = cos(x); }
void sincosl(long double x, long double *s, long double *c) { *s = sin(x), *c = cos(x); }

UNARY_FORMS(sin)
UNARY_FORMS(cos)
UNARY_FORMS(tan)
