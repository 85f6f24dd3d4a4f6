/* The sequences of glibc, on which the expected output of many programs depends. */
#include <stdbool.h>
#include <stdlib.h>

/* Each term is the sum of those that came 31 and 3 before it. */
enum { LONG_LAG = 31, SHORT_LAG = 3 };

static unsigned terms[LONG_LAG];
static int oldest;
static bool seeded;

static unsigned next_term(void) {
    unsigned term = terms[oldest] += terms[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
    oldest = (oldest + 1) % LONG_LAG;
    return term;
}

static void seed_terms(unsigned seed) {
    const long long modulus = 2147483647;
    terms[0] = seed == 0 ? 1 : seed;
    for (int i = 1; i < LONG_LAG; i++)
        terms[i] = (16807LL * (int)terms[i - 1] % modulus + modulus) % modulus;
    oldest = SHORT_LAG;
    seeded = true;
    for (int i = 0; i < 10 * LONG_LAG; i++)
        next_term();
}

static int draw(void) {
    if (!seeded)
        seed_terms(1);
    return next_term() >> 1;
}

int rand(void) { return draw(); }
long random(void) { return draw(); }
void srand(unsigned seed) { seed_terms(seed); }
void srandom(unsigned seed) { seed_terms(seed); }

int rand_r(unsigned *state) {
    int result = 0;
    for (int i = 0; i < 3; i++) {
        *state = *state * 1103515245 + 12345;
        result = result << 10 | (*state >> 16 & (i == 0 ? 2047 : 1023));
    }
    return result;
}

/* POSIX gives this generator. */
static long long state48;

static long long next48(void) { return state48 = (state48 * 0x5DEECE66DULL + 11) & ((1ULL << 48) - 1); }

void srand48(long seed) { state48 = (long long)(unsigned)seed << 16 | 0x330E; }
double drand48(void) { return next48() * 0x1p-48; }
long lrand48(void) { return next48() >> 17; }
long mrand48(void) { return (int)(next48() >> 16); }
