/* A struct inside a packed one can be used in every way, on targets that need alignment too. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#define KEEP __attribute__((noinline))
struct point { double x, y; };
struct big { double values[8]; long long count; };
struct __attribute__((packed)) packet { char tag; struct point where, other, row[2]; struct big big; };
typedef struct point loose __attribute__((aligned(1)));

KEEP double sum(struct point p) { return p.x + p.y; }
KEEP double last(int skip, struct big b) { return b.values[7] + b.count + skip; }
KEEP struct point make(double x) { return (struct point){x, 2 * x}; }
KEEP struct big big_of(struct packet *p) { return p->big; }
KEEP struct point either(struct packet *p, int first) { return first ? p->where : p->other; }
KEEP double through(loose *p) { return sum(*p); }
static inline double small(struct point p) { return p.x * p.y; }

KEEP double tail(int n, ...) {
    va_list list;
    va_start(list, n);
    struct point p = va_arg(list, struct point);
    va_end(list);
    return p.y;
}

int main(int argc, char **argv) {
    struct packet *p = calloc(1, sizeof *p);
    p->where = make(1), p->other = make(2), p->row[argc] = make(3);
    p->big.values[7] = 5, p->big.count = 6;
    printf("%g %g %g %g\n", sum(p->where), sum(p->row[argc]), last(1, p->big), big_of(p).values[7]);
    printf("%g %g %g\n", either(p, argc).y, sum(argc > 1 ? p->where : p->other), sum(p->row[0] = p->other));
    printf("%g %g %g\n", through((loose *)((char *)p + 1)), small(p->other), tail(1, p->row[argc]));
    free(p);
    return 0;
}
