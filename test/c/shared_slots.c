/* Objects whose lives do not overlap share stack, and those whose lives do keep their values. */
/* test: differs gcc gives results() a frame of 3,600 bytes, and prints this only with a larger stack */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
#define APART __attribute__((noinline))
#define EIGHT(x) x x x x x x x x
typedef struct { int n[50]; } big;
typedef struct { char c[3]; } odd;

static int *kept;
APART static void keep(int *p, int n) { kept = p; *p = n; }
APART static int fill(int *p, int n) { for (int i = 0; i < 50; i++) p[i] = n + i; return p[49]; }
APART static big make(int n) { big b; fill(b.n, n); return b; }
APART static big next(big b) { b.n[7]++; return b; }
APART static odd turn(odd o) { return (odd){{o.c[1], o.c[2], o.c[0]}}; }
static inline int inlined(int n) { int a[50]; return fill(a, n); }

/* Each of these has eight objects of 200 bytes or more, and 6,000 of its frames must fit in 8 MiB. */
APART static int blocks(int depth) { int s = 0; EIGHT({ int a[100]; s += fill(a, depth); }) return depth ? blocks(depth - 1) ^ s : s; }
APART static int literals(int depth) { int s = 0; EIGHT({ s += fill((int[100]){0}, depth); }) return depth ? literals(depth - 1) ^ s : s; }
APART static int callees(int depth) { int s = 0; EIGHT(s += inlined(depth) + inlined(s & 7);) return depth ? callees(depth - 1) ^ s : s; }
APART static int results(int depth) {
	int s = 0;
	for (int i = 0; i < 2; i++) { EIGHT(s += (i ? next(make(depth)) : make(s & 7)).n[7];) }
	return depth ? results(depth - 1) ^ s : s;
}
#define ARM(k) case k: { int a[100]; if (fill(a, depth) & 1) break; s += a[k]; continue; }
APART static int arms(int depth) {
	int s = 0;
	for (int i = 0; i < 8; i++) switch (i) { ARM(0) ARM(1) ARM(2) ARM(3) ARM(4) ARM(5) ARM(6) ARM(7) }
	return depth ? arms(depth - 1) ^ s : s;
}

/* Only a pointer reaches these while others come and go. */
APART static int escaped(void) {
	int s = 0;
	for (int i = 0; i < 3; i++) {
		int x, *literal = (int[]){i, 2, 3, 4, 5, 6, 7, 8};
		keep(&x, i + 5);
		{ int a[50]; s += fill(a, 1); }
		{ int y; keep(&y, *kept); s += y; kept = literal; }
		s += make(3).n[2] + kept[7] + x;
	}
	return s;
}

APART static int jumps(int n) {
	int s = 0, round = 0, *p = 0;
	goto inside;
	{
		int a[50];
	again:
		{ int b[50]; s += fill(b, 100); }
		s += p[3];
	inside:
		fill(p = a, n + round);
		if (round++ < 3) goto again;
	}
	switch (n) {
		int c[50];
	case 1: fill(p = c, 7); { int d[50]; fill(d, 9); }
	default: s += p[1];
	}
	return s;
}

static jmp_buf back;
APART static void leave(void) { longjmp(back, 1); }
APART static int twice(void) {
	volatile int late[50];
	if (setjmp(back)) {
		{ int a[50]; fill(a, 1000); }
		return make(2).n[1] + late[3];
	}
	late[3] = 33;
	{ int b[50]; fill(b, 2000); }
	leave();
	return 0;
}

static int seen;
static void note(big *b) { seen += make(1).n[0] + b->n[4]; }
APART static int cleaned(void) {
	for (int i = 0; i < 3; i++) { __attribute__((cleanup(note))) big b = make(i); if (i == 1) continue; }
	return seen + ({ big b = make(5); b; }).n[1] * ({ big c = make(9); c; }).n[2];
}

int main(void) {
	printf("%d %d %d %d %d\n", blocks(6000), literals(6000), callees(6000), results(6000), arms(6000));
	printf("%d %d %d %d\n", escaped(), jumps(1), twice(), cleaned());
	printf("%.3s\n", turn(turn(turn(turn((odd){"abc"})))).c);
}
