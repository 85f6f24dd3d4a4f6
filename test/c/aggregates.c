#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

struct small { char c; float f; };
struct large { long long items[5]; };
struct wide { long double value; };

static struct large counting(int from)
{
    struct large l;
    for (int i = 0; i < 5; i++)
        l.items[i] = from + i;
    return l;
}

static struct large reversed(struct large l)
{
    return (struct large){ { l.items[4], l.items[3], l.items[2], l.items[1], l.items[0]++ } };
}

static long double scaled(int by, long double x, struct wide w) { return x *= by, x + w.value; }
static struct wide wrapped(long double x) { return (struct wide){ -x }; }

static double sum(int count, ...)
{
    va_list list, again;
    va_start(list, count);
    va_copy(again, list);
    double total = 0;
    while (count--) {
        total += va_arg(list, struct small).f;
        total += va_arg(list, long double);
        total += va_arg(list, struct large).items[1];
    }
    total += va_arg(again, struct small).c;
    va_end(again);
    va_end(list);
    return total;
}

static jmp_buf back;
static _Noreturn void leave(int n) { longjmp(back, n); }

static long double constants[] = { 1.5L, -0x1p-1074, 0, 1e300 };

int main(void)
{
    struct large a = counting(1), b, c;
    c = b = a = reversed(a);
    printf("%lld %lld %lld\n", a.items[0], c.items[4], counting(7).items[2]);
    printf("%lld\n", (a.items[0] > 9 ? a : counting(20)).items[1]);
    printf("%Lg %Lg\n", scaled(2, 1.25, wrapped(4)), wrapped(constants[0]).value);
    printf("%Lg %Lg %Lg %d\n", constants[1], constants[2], constants[3], (int)++constants[0]);
    struct small s = { 100, 0.5f };
    printf("%g\n", sum(2, s, 2.0L, a, s, 3.0L, b));

    volatile int rounds = 0;
    if (setjmp(back) < 3)
        leave(++rounds);
    printf("%d\n", rounds);
}
