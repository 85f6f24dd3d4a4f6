/* test: targets x86_64,i386 elsewhere gcc ignores the attribute */
#include <stdio.h>
#include <string.h>
#define MS __attribute__((ms_struct))
struct MS sizes { char a:3; int b:4; short c:5; short d:12; char e; };
struct MS zero { char a; int :0; char b:2; int :0; char c:2; };
struct MS wide { char a; long long b; char c:1; double d; };
struct __attribute__((ms_struct, packed)) tight { char a; int b:4; int c:30; char d; };
union MS either { char a:3; int b:9; };
struct __attribute__((gcc_struct)) usual { char a:3; int b:4; };
#pragma pack(2)
struct MS limited { char a; int b:4; char c:1; };
struct __attribute__((packed)) overruled { int b:21; };
#pragma pack()
#define SHOW(type, member) do { \
	type x; \
	memset(&x, 0, sizeof x); \
	x.member = -1; \
	for (size_t i = 0; i < sizeof x; i++) printf("%02x", ((unsigned char *)&x)[i]); \
	printf(" %d %d\n", (int)_Alignof(type), (int)x.member); \
} while (0)
int main(void) {
	SHOW(struct sizes, b); SHOW(struct sizes, d); SHOW(struct sizes, e); SHOW(struct zero, b); SHOW(struct zero, c);
	SHOW(struct wide, c); SHOW(struct tight, c); SHOW(union either, b); SHOW(struct usual, b);
	SHOW(struct limited, c); SHOW(struct overruled, b);
}
