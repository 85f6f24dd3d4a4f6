/* printf and strtod round as the mode says. */
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>

static const double values[] = {0.125, 2.5, 1e-9, 0.999, 999999.5, 1 / 3.0, 0, 1e22, 0x1.08p0};
static const char *const texts[] = {"0.1", "0.5", "1e22", "1e23", "16777217", "1e-400", "1e400", "1.7976931348623158e308",
                                    "0x1.00000000000008p0", "0x1p-2000", "0x1p2000"};

int main(void) {
    static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int m = 0; m < 4; m++) {
        fesetround(modes[m]);
        for (unsigned i = 0; i < sizeof values / sizeof *values; i++) {
            double x = values[i];
            printf("%.2f %.2f %.0f %.1e %g %.1g %.1a %.1a\n", x, -x, x, -x, x, -x, x, -x);
        }
        for (unsigned i = 0; i < sizeof texts / sizeof *texts; i++) {
            char negative[40];
            sprintf(negative, "-%s", texts[i]);
            printf("%a %a %a %a\n", strtod(texts[i], 0), strtod(negative, 0), strtof(texts[i], 0), strtof(negative, 0));
        }
    }
}
