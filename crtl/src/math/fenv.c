/* The whole environment is one word: x86's MXCSR, or ARM's FPSCR, which soft float imitates. */
#include <fenv.h>

#if defined __x86_64__ || defined __i386__
enum { ROUNDING_SHIFT = 3, TRAP_MASKS = 0x1f80 };
#else
enum { ROUNDING_SHIFT = 0, TRAP_MASKS = 0 };
#endif
enum { ROUNDING = FE_TOWARDZERO };

unsigned __pxx_control(void) __asm__("pxx.getfpcontrol");
void __pxx_set_control(unsigned) __asm__("pxx.setfpcontrol");

static int change(unsigned which, unsigned bits) {
    __pxx_set_control((__pxx_control() & ~which) | (bits & which));
    return 0;
}

int fetestexcept(int which) { return __pxx_control() & which & FE_ALL_EXCEPT; }
int feclearexcept(int which) { return change(which & FE_ALL_EXCEPT, 0); }
int feraiseexcept(int which) { return change(which & FE_ALL_EXCEPT, which); }
int fesetexceptflag(const fexcept_t *flags, int which) { return change(which & FE_ALL_EXCEPT, *flags); }

int fegetexceptflag(fexcept_t *flags, int which) {
    *flags = fetestexcept(which);
    return 0;
}

int fegetround(void) { return __pxx_control() >> ROUNDING_SHIFT & ROUNDING; }
int fesetround(int mode) { return mode & ~ROUNDING ? 1 : change(ROUNDING << ROUNDING_SHIFT, mode << ROUNDING_SHIFT); }

int fegetenv(fenv_t *saved) {
    saved->__control = __pxx_control();
    return 0;
}

int fesetenv(const fenv_t *saved) { return change(-1, saved == FE_DFL_ENV ? TRAP_MASKS : saved->__control); }

int feholdexcept(fenv_t *saved) {
    fegetenv(saved);
    return change(FE_ALL_EXCEPT | TRAP_MASKS, TRAP_MASKS);
}

int feupdateenv(const fenv_t *saved) {
    int raised = fetestexcept(FE_ALL_EXCEPT);
    fesetenv(saved);
    return feraiseexcept(raised);
}
