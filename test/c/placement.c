/* Attributes and pragmas that change a type, a place, a name or an order. */
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
typedef float twice __attribute__((mode(DF)));
typedef int roomy __attribute__((aligned(16)));
struct loose { char c; int *__attribute__((aligned(2))) p; };
struct inner { char c; int *__attribute__((aligned(16))) *p; };
struct bits { char c; roomy i:3; };
struct whole { char c; _Complex short v; };
#pragma pack(push, outer, 1)
#pragma pack(push, 2)
#pragma pack(pop, outer)
struct restored { char c; int i; };

__attribute__((aligned(256))) static double far(double x) { return x * 1.0625; }
struct __attribute__((aligned(64))) line { int n; };
__attribute__((noinline)) static int received(int first, struct line copy) {
	struct line *volatile address = &copy;
	return first + address->n + (int)((uintptr_t)address & 63);
}
int real(void) { return 7; }
#pragma weak other = real
int other(void);
#pragma redefine_extname renamed real
int renamed(void);

__attribute__((constructor(300), destructor(200))) static void both(void) { puts("both"); }
__attribute__((constructor(250))) static void early(int argc, char **argv) { printf("early %d %d\n", argc, argv[argc] == NULL); }
__attribute__((destructor(250))) static void late(void) { puts("late"); }
/* Only what is needed must be translatable. */
static inline __attribute__((section(".fast"))) int unneeded(void) { return 1; }

int main(void) {
	double (*volatile address)(double) = far;
	printf("%d %d %d %d %d %d\n", (int)sizeof(twice), (int)offsetof(struct loose, p), offsetof(struct inner, p) == sizeof(void *),
	       (int)sizeof(struct bits), (int)sizeof(struct whole), (int)sizeof(struct restored));
	printf("%d %g %d %d\n", (int)((uintptr_t)address & 254), address(2), other(), renamed());
	printf("%d\n", received(1, (struct line){2}));
}
