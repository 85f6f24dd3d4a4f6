/* Results and flags of the basic operations in each rounding mode, on edge cases and random numbers, as checksums. */
#include <fenv.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t state = 1, sum;

static uint64_t next(void) {
    state ^= state << 13, state ^= state >> 7;
    return state ^= state << 17;
}

static double sample(void) {
    static const double edges[] = {0, -0.0, 1, -1, 3, 0.1, 2.5, INFINITY, -INFINITY, 0x1p-1074, 0x1p-1022, 0x1p-149,
                                   0x1.fffffffffffffp1023, -0x1.fffffffffffffp1023, 0x1.ffffffp127, 0x1p970};
    uint64_t bits = next();
    if (bits % 3 == 0)
        return edges[next() % (sizeof edges / sizeof *edges)];
    if (bits % 3 == 1 || (bits >> 52 & 0x7ff) == 0x7ff)
        bits = (bits & 0x83ffffffffffffff) + 0x3e00000000000000;
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* Processors differ on whether a result that rounds to the least normal number has underflowed. */
static void note(double result, int flags) {
    uint64_t bits = 1;
    if (!isnan(result))
        memcpy(&bits, &result, sizeof bits);
    int underflow = flags & FE_UNDERFLOW && fabs(result) != 0x1p-1022 && fabs(result) != 0x1p-126;
    int which = !!(flags & FE_INVALID) + 2 * !!(flags & FE_DIVBYZERO) + 4 * !!(flags & FE_OVERFLOW) + 8 * underflow + 16 * !!(flags & FE_INEXACT);
    sum = ((sum ^ bits ^ bits >> 32) * 1099511628211u + which) * 31;
}

static volatile double x, y, result;
static volatile float p, q, narrow;
static volatile int64_t whole;

static void operate(int operation) {
    switch (operation) {
    case 0: result = x + y; break;
    case 1: result = x - y; break;
    case 2: result = x * y; break;
    case 3: result = x / y; break;
    case 4: result = sqrt(fabs(x)); break;
    case 5: result = narrow = x; break;
    case 6: result = narrow = p + q; break;
    case 7: result = narrow = p * q; break;
    case 8: result = narrow = p / q; break;
    case 9: result = whole; break;
    case 10: result = narrow = whole; break;
    case 11: result = (uint32_t)whole; break;
    case 12: result = rint(x); break;
    }
}

int main(void) {
    const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int operation = 0; operation <= 12; operation++) {
        for (int mode = 0; mode < 4; mode++) {
            fesetround(modes[mode]);
            sum = 0;
            for (int i = 0; i < 1500; i++) {
                p = x = sample(), q = y = sample();
                whole = i % 50 ? (int64_t)next() >> i % 64 : 0;
                feclearexcept(FE_ALL_EXCEPT);
                operate(operation);
                note(result, fetestexcept(FE_ALL_EXCEPT));
            }
            printf("%016llx%c", (unsigned long long)sum, mode == 3 ? '\n' : ' ');
        }
    }
}
