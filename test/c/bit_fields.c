#include <stddef.h>
#include <stdio.h>
#include <string.h>

struct plain { unsigned a : 3; int b : 7; unsigned : 0; signed char c : 2; _Bool d : 1; unsigned e : 32; };
struct straddling { char first; short a : 9; int b : 20; char last; };
struct __attribute__((packed)) tight { unsigned a : 5; long long b : 63; unsigned long long c : 40; short d : 11; };
#pragma pack(push, 2)
struct limited { char first; int a : 30; int b : 17; int whole; };
#pragma pack(pop)
union overlay { int a : 5; unsigned b : 12; };
enum colour { RED, GREEN, BLUE };
struct coloured { enum colour c : 2; unsigned long long wide : 20; };

static struct tight fixed = { 31, -2, 0xFEDCBA9876, -1000 };

static void dump(const void *p, size_t size)
{
    for (size_t i = 0; i < size; i++)
        printf("%02x", ((const unsigned char *)p)[i]);
    puts("");
}

static struct straddling negated(struct straddling s)
{
    s.a = -s.a;
    s.b = -s.b;
    return s;
}

int main(void)
{
    static struct plain p = { .e = -1, .a = 5, .b = -3, .c = -2, .d = 1 };
    dump(&p, sizeof p);
    printf("%d %d %d %d\n", p.a - 6 < 0, p.e - 1 > 0, p.c, p.b);
    printf("%d\n", p.a = 13);
    printf("%d\n", p.b += 67);
    printf("%d\n", p.a++ - 6 < 0);
    printf("%d\n", p.d = 2);

    struct straddling s = negated((struct straddling){ 'x', 255, -300000, 'y' });
    printf("%d %d %c%c %d\n", s.a, s.b, s.first, s.last, (int)offsetof(struct straddling, last));

    struct tight t;
    memset(&t, 0xFF, sizeof t);
    t.b = 0x123456789ABCDEF;
    t.c = fixed.c;
    t.d >>= 1;
    dump(&t, sizeof t);
    dump(&fixed, sizeof fixed);
    printf("%lld %llx %d %d\n", (long long)fixed.b, (unsigned long long)t.c, fixed.d, t.a);

    static struct limited l = { 1, -2, 3, 4 };
    l.b -= 5;
    dump(&l, sizeof l);
    union overlay o = { .b = 0xFF0 };
    struct coloured c = { BLUE, 1 };
    printf("%d %d %d\n", o.a, c.c == BLUE, c.wide - 2 < 0);
}
