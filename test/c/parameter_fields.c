/* A field that is taken from a struct's register must bring none of its neighbours along. */
#include <stdio.h>

struct halves { unsigned low, high; };
struct quarters { unsigned short a; signed char b, c; int d; };

#define APART __attribute__((noinline)) static

APART unsigned long long low(struct halves h) { return h.low; }
APART unsigned long long high(struct halves h) { return h.high; }
APART double item(const double *items, struct halves h) { return items[h.low]; }
APART unsigned long long first(struct quarters q) { return q.a; }
APART long long second(struct quarters q) { return q.b; }

int main(void)
{
    volatile unsigned one = 1;
    struct halves h = { one, one + 1 };
    struct quarters q = { one + 2, -one, 5, -6 };
    printf("%llx %llx %g\n", low(h), high(h), item((double[]){ 0.5, 1.5 }, h));
    printf("%llx %lld\n", first(q), second(q));
}
