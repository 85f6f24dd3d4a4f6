/* Arithmetic on a bit-field that is wider than an int wraps at the field's width. */
#include <stdio.h>

#define SHOW(x) printf("%s = %llx\n", #x, (unsigned long long)(x))

struct { unsigned long long a : 40, b : 33, whole : 64; long long s : 45; unsigned small : 9; } v = {0xffffffffff, 0x100000000, 1, -5, 3};

int main(void) {
    SHOW(v.a + 1); SHOW(v.a + 1LL); SHOW(v.a + v.whole); SHOW((unsigned long long)v.a + 1); SHOW(v.a + v.small);
    SHOW(v.a << 8); SHOW(v.a << 8 >> 8); SHOW(1LL << v.small); SHOW(v.b * 2); SHOW(v.b * v.a); SHOW((v.b + v.b) / 2);
    SHOW(-v.b); SHOW(~v.b); SHOW(v.b - v.a); SHOW(v.a == -1); SHOW(v.a == -1LL); SHOW(v.b > -1); SHOW(v.a / -2);
    SHOW(v.s + v.b); SHOW(v.s < v.a); SHOW(v.s / v.b); SHOW(v.a + 0.5 + 1); SHOW(sizeof(v.a + 1)); SHOW((0, v.a) + 2);
    SHOW((long long)(v.a - 1) + 2); SHOW(v.a /= -3); SHOW(v.b++ * 2);
}
