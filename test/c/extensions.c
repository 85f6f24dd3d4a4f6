#include <stdio.h>

#define MAX(a, b) ({ typeof(a) x = (a); __auto_type y = (b); x > y ? x : y; })
#define FIND(array, wanted) ({ __label__ found; int i = 0; for (;; i++) if (array[i] == wanted) goto found; found: i; })

struct pair { int a, b; };
union number { int i; double d; };
typedef union { int *i; short *s; } any __attribute__((transparent_union));

/* None of this is needed, so none of it is an error. */
typedef float vector __attribute__((vector_size(16)));
double _Complex complex_function(double _Complex);
static inline unsigned long long high(unsigned long long a) { return (vector){ 0 }[0] + a; }
static inline void pause(void) { __asm__ volatile("nop" ::: "memory"); }

extern int missing(void) __attribute__((weak));
__attribute__((weak)) int replaceable(void) { return 1; }
int original(int n) { return n + 1; }
int other_name(int) __attribute__((alias("original")));
int renamed(const char *) __asm__("puts");
extern __inline__ __attribute__((gnu_inline, always_inline)) int only_inline(int n) { return 2 * n; }

__attribute__((constructor)) static void second(void) { puts("second"); }
__attribute__((constructor(200))) static void first(void) { puts("first"); }
__attribute__((destructor)) static void last(void) { puts("last"); }

static int is_set(any p) { return p.i != 0; }
static void release(int *p) { printf("release %d\n", *p); }

static int scoped(void)
{
    __attribute__((cleanup(release))) int outer = 1;
    for (int i = 2;; i++) {
        int inner __attribute__((cleanup(release))) = i;
        if (i == 2)
            continue;
        if (i == 4)
            return outer++;
    }
}

static int leaves_early(int n)
{
    return 1 + ({ if (n) return -1; 2; });
}

int main(void)
{
    int values[] = { 4, 5, 6 }, n = 0;
    printf("%d %d %d\n", MAX(n++, 0), FIND(values, 6), FIND(values, 4));
    printf("%d %d %d\n", ({ struct pair p = { b: n }; p; }).b, leaves_early(0), leaves_early(1));
    printf("%d %d %d %d\n", missing ? missing() : 0, replaceable(), other_name(1), only_inline(4));
    renamed("renamed");
    printf("%g %d %d\n", ((union number)2.5).d, is_set(&n), is_set(NULL));
    printf("%d\n", scoped());
    __asm__ volatile("" ::: "memory");
    printf("%d %d\n", (int)sizeof(void), *(int *)((void *)values + sizeof(int)));
}
