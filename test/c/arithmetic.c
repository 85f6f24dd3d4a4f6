/* Each conversion and operator, once on constants and once on values that are not known. */
#include <stdint.h>
#include <stdio.h>

#define HIDE(x) ({ volatile __auto_type hidden = (x); hidden; })
#define INTEGER(x, y, e) do { \
        long long folded = e((x), (y)), computed = e(HIDE(x), HIDE(y)); \
        printf("%lld%s ", folded, folded == computed ? "" : "!"); \
    } while (0)
#define ADD(a, b) a + b
#define SUB(a, b) a - b
#define MUL(a, b) a * b
#define DIV(a, b) a / b
#define REM(a, b) a % b
#define LESS(a, b) a < b
#define XOR(a, b) ~a ^ -b
#define SHIFT(a, b) a >> (b & 7)
#define ALL(x, y) INTEGER(x, y, ADD); INTEGER(x, y, SUB); INTEGER(x, y, MUL); INTEGER(x, y, DIV); INTEGER(x, y, REM); \
    INTEGER(x, y, LESS); INTEGER(x, y, XOR); INTEGER(x, y, SHIFT); puts("")
#define CAST(t, x) printf("%.17g %.17g\n", (double)(t)(x), (double)(t)HIDE(x))

struct three { char bytes[3]; };

int main(void)
{
    ALL((int8_t)-100, (uint8_t)200);
    ALL((uint16_t)65535, (int16_t)-7);
    ALL(-1000, 7u);
    ALL(4000000000u, -3LL);
    ALL(-5LL, 3ULL);
    ALL((_Bool)4, 'a');
    CAST(float, 0xFFFFFFFFFFFFFFFFULL);
    CAST(double, 0x8000000000000401ULL);
    CAST(float, 4000000000u);
    CAST(float, -16777217LL);
    CAST(uint64_t, 1.5e19);
    CAST(uint64_t, 1e19f);
    CAST(uint32_t, 3999999999.9);
    CAST(int8_t, -100.9);
    CAST(uint8_t, 0x1234);
    CAST(int16_t, 0x18000LL);
    CAST(_Bool, 0.25);
    CAST(_Bool, 1LL << 40);
    CAST(float, 0.1);

    uint8_t byte = 250;
    _Bool flag = 0;
    float real = 1.5f;
    byte += 10;
    byte *= 2.6;
    flag--;
    flag += 2;
    real++;
    real /= 2;
    printf("%d %d %g\n", byte, flag, real);
    printf("%d\n", (byte = 300) + 0);

    double nan = HIDE(0.0) / 0.0;
    printf("%d %d %d %d %d\n", nan < 1, !(nan >= 1), nan != nan, !nan, nan ? 1 : 2);
    printf("%g %d\n", -HIDE(0.0), !-0.0);

    struct three row[9], *last = row + HIDE(8);
    int grid[4][6];
    printf("%d %d %d\n", (int)(last - row), (int)(row - last), (int)(HIDE(&grid[3]) - grid));
    printf("%d %d\n", last - HIDE(2u) == &6[row], last > row);
}
