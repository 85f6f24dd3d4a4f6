#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef int T;
typedef T (*Operation)(T, T);
struct later;
static struct later *forward;
struct later { int value; };
enum { SMALL = -1, NEXT, BIG = 1 << 20 };
enum __attribute__((packed)) tiny { ONE = 1, MANY = 255 };
enum huge { HUGE = 1LL << 40 };
struct aligned { char a; alignas(32) char b; short c __attribute__((aligned(8))); };
struct __attribute__((packed)) packed { char a; int b; short c; };
typedef int loose __attribute__((aligned(1)));
typedef int byte __attribute__((mode(QI)));
struct empty {};
_Static_assert(sizeof(struct packed) == 7 && sizeof(byte) == 1 && !sizeof(struct empty), "sizes");

static T add(T a, T b) { return a + b; }
static T (*choose(int which))(T, T) { return which ? add : NULL; }
static int shadows(int T) { return T * 2; }
static int takes_function(int f(T, T), int array[static const 2]) { return f(array[0], array[1]); }
static int ignores(int a, struct empty e, int b) { return a - b; }

static double old_style(c, f, p, untyped) float f; char c; const char *p;
{
    return c + f + *p + untyped;
}

static int prototyped(int, double);
static int prototyped(s, f) short s; float f; { return s + f; }

inline int inlined(int x) { return x + 1; }
extern int inlined(int);

static int counter(void)
{
    static int count = 10;
    return count++;
}

int shared = 1;

int main(void)
{
    Operation op = choose(1);
    printf("%d %d %d\n", (**op)(1, 2), shadows(4), takes_function(add, (int[]){ 5, 6 }));
    printf("%g %d %d\n", old_style(1, 2.5f, "a", 4), prototyped(1, 2), (&inlined)(1));
    printf("%d\n", ignores(5, (struct empty){}, 3));
    {
        T T = 3;
        struct later { char other; } inner = { 'x' };
        int shared = 2;
        {
            extern int shared;
            printf("%d %c %d\n", T, inner.other, shared);
        }
        goto T;
    T:
        printf("%d %d\n", shared, (int)sizeof *forward);
    }
    counter();
    printf("%d %d %d %d %d\n", counter(), NEXT, (int)sizeof(enum tiny), (int)sizeof(enum huge), (int)(HUGE >> 40));

    struct aligned a;
    alignas(128) char line[3];
    struct packed p = { 1, 0x12345678, 3 };
    *(loose *)((char *)&p + 1) += 1;
    printf("%d %d %d\n", (int)sizeof a, (int)offsetof(struct aligned, c), (int)alignof(struct aligned));
    printf("%d %d %x\n", (int)((uintptr_t)&a % 32), (int)((uintptr_t)line % 128), p.b);

    const int constant = 0;
    printf("%d %d %d\n", _Generic(constant, int: 1, default: 2), _Generic(&constant, int *: 1, const int *: 2),
           _Generic(1 ? (void *)0 : line, char *: 1, void *: 2));
}
