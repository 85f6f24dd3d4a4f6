/* Rounding modes and flags. */
#include <assert.h>
#include <fenv.h>
#include <math.h>
#include <stdio.h>

static volatile double one = 1, three = 3, half = 2.5, zero, result;

static void rounding(void) {
    assert(fesetround(FE_UPWARD) == 0 && fegetround() == FE_UPWARD);
    result = one / three;
    assert(result == 0x1.5555555555556p-2 && rint(half) == 3 && floor(half) == 2 && lrint(-half) == -2);
    fesetround(FE_DOWNWARD);
    result = -one / three;
    assert(result == -0x1.5555555555556p-2 && rint(-half) == -3 && ceil(half) == 3 && round(half) == 3);
    fesetround(FE_TOWARDZERO);
    assert(rint(-half - one) == -3);
}

static void flags(void) {
    fenv_t held;
    fexcept_t kept;
    feclearexcept(FE_ALL_EXCEPT);
    result = one / zero;
    assert(fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO);
    fegetexceptflag(&kept, FE_ALL_EXCEPT);
    feholdexcept(&held);
    feraiseexcept(FE_INVALID);
    assert(fetestexcept(FE_ALL_EXCEPT) == FE_INVALID);
    feupdateenv(&held);
    assert(fetestexcept(FE_ALL_EXCEPT) == (FE_INVALID | FE_DIVBYZERO));
    fesetexceptflag(&kept, FE_INVALID);
    assert(fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO);
}

int main(void) {
    rounding();
    flags();
    printf("%d ", fesetenv(FE_DFL_ENV));
    printf("%d %d ", fegetround() == FE_TONEAREST, fetestexcept(FE_ALL_EXCEPT));
    printf("%d %g\n", fesetround(1234567) != 0, rint(half));
}
