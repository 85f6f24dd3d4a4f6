/* The functions that have one right answer, as a hash over seeded arguments; and exact cases of the others. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t seed = 1, hash;

static uint64_t next(void) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return seed ^ seed >> 32;
}

/* Few bits make for ties, and a wide spread for overflow and subnormal numbers. */
static double any(void) {
    int spread = next() % 2 ? 60 : 1100, bits = 1 + next() % 53;
    double x = (int64_t)(next() >> (64 - bits));
    x = ldexp(x, (int)(next() % (2 * spread)) - spread - bits);
    return next() % 2 ? x : -x;
}

static void mix(double x) {
    uint64_t bits = 0;
    if (!isnan(x))
        memcpy(&bits, &x, sizeof x);
    hash = (hash ^ bits) * 1099511628211u + (hash >> 31);
}

#define CHECK(call)                                 \
    for (int i = 0, n = 0; i < 400; i++, n = 0) {   \
        double x = any(), y = any(), z = any();     \
        mix(call), mix(n), (void)y, (void)z;        \
    }                                               \
    printf("%s %016llx\n", #call, (unsigned long long)hash), hash = 0

static void seeded(void) {
    CHECK(floor(x)); CHECK(ceil(x)); CHECK(trunc(x)); CHECK(round(x)); CHECK(rint(x)); CHECK(modf(x, &y));
    CHECK(fmod(x, y)); CHECK(fabs(remainder(x, y)));
    CHECK((z = remquo(x, y, &n), n = isnan(z) ? 0 : n % 8, fabs(z)));
    CHECK(frexp(x, &n)); CHECK(logb(x)); CHECK(ldexp(x, (int)(next() % 4400) - 2200)); CHECK(nextafter(x, y));
    CHECK(sqrt(x)); CHECK(sqrtf(x)); CHECK(fmodf(x, y)); CHECK(roundf(x)); CHECK(nextafterf(x, y));
    CHECK(fma(x, y, z)); CHECK(fma(x, y, -x * y)); CHECK(fma(x, y, ldexp(x * y, (int)(next() % 240) - 120)));
    CHECK(fmaf(x, y, z));
}

static void exact_cases(void) {
    int wrong = 0;
    double power = 1, factorial = 1;
    for (int n = 0; n <= 22; n++, power *= 10, factorial *= n)
        wrong += (pow(10, n) != power) + (log10(power) != n) + (pow(10, -n) != 1 / power) +
                 (n < 9 && tgamma(n + 1) != factorial);
    for (int n = -1074; n < 1024; n += 3)
        wrong += (log2(ldexp(1, n)) != n) + (exp2(n) != ldexp(1, n)) + (pow(0.5, -n) != ldexp(1, n));
    for (double n = 1; n < 3000; n += 7)
        wrong += (pow(n * n, 0.5) != n) + (pow(-n, 3) != -n * n * n) + (hypot(3 * n, 4 * n) != 5 * n);
    printf("%d wrong\n", wrong);
}

int main(void) {
    seeded();
    exact_cases();
    return 0;
}
