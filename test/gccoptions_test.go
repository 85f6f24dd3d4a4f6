package test

import (
	"regexp"
	"strings"

	"pxx/test/harness"
)

// The scenarios of TestCommand about gcc's options and attributes. What they expect is what gcc does, or a refusal.

func standards(s session) {
	harness.Need(s.T, harness.GCC)
	s.write("a.c", `#include <stdio.h>
		#include <stdlib.h>
		struct bits { char a:3; int b:4; };
		struct __attribute__((gcc_struct)) usual { char a:3; int b:4; };
		int main(void) {
		#ifdef __STDC_VERSION__
			printf("%ld ", __STDC_VERSION__);
		#endif
		#if defined __STRICT_ANSI__ && !defined unix
			printf("strict ");
		#endif
		#ifdef __GNUC_GNU_INLINE__
			{ int twice(int); printf("%d ", twice(2)); }
		#endif
		#ifdef OWN
			printf("%d ", abs(-1));
		#endif
			printf("??! %d %d", (int)sizeof(struct bits), (int)sizeof(struct usual));
			return 0;
		}`)
	s.write("b.c", "__inline int twice(int n) { return 2 * n; }\n#ifdef OWN\nint abs(int n) { return 9; }\n#endif")
	for options := range strings.SplitSeq("-ansi; -std=gnu89; -std=c99; -std=gnu11 -fgnu89-inline; -std=c17 -mms-bitfields; -std=gnu17 -DOWN -fno-builtin", ";") {
		s.expect(0, strings.Fields("gcc a.c b.c -o theirs "+options)...)
		s.equal(s.succeeds("--run a.c b.c "+options), s.expect(0, "./theirs").Stdout)
	}
	s.succeeds("-march=x86-64-v3 a.c")
	s.succeeds("--target=riscv32 -march=rv32imac a.c")
	for args, want := range map[string]string{
		"-std=c++17": "the standards are", "-march=armv7-a": "does not run", "-m32 -march=i486": "does not run", "-Parm -CpARMV6": "does not run",
		"--target=riscv32 -march=rv32i": "does not run", "-fsemantic-interposition": "unknown option", "-CfSOFT": "floating-point unit",
	} {
		s.contains(s.fails(args+" a.c"), want)
	}
}

func refusedAttributes(s session) {
	for target, programs := range map[string][]string{
		"x86_64": {
			`__attribute__((interrupt)) void f(void *frame) {}`, `static void *p __attribute__((used, section(".init_array")));`,
			`int f(void) { static int n __attribute__((noinit)); return n; }`, `int __attribute__((ms_abi)) g(int); int f(void) { return g(1); }`,
			`#pragma scalar_storage_order big-endian`, `#pragma GCC optimize("-fpack-struct")`, `int *p __attribute__((mode(SI)));`,
			`typedef union { int i; float x; } __attribute__((transparent_union)) u; int g(u); int f(void) { return g(1.0f); }`,
			`long f(void) { register long sp __asm__("rsp"); return sp; }`, `__attribute__((target("general-regs-only"))) void f(void) {}`,
		},
		"i386": {
			`__attribute__((stdcall)) int f(int a); int f(int a) { return a; }`, `int f(int (__attribute__((fastcall)) *g)(int)) { return g(1); }`,
			`typedef int (*fast)(int) __attribute__((regparm(3))); struct s { fast g; } s; int f(void) { return s.g(1); }`,
		},
		"arm32":   {`__attribute__((pcs("aapcs"))) double f(double x) { return x; }`, `__attribute__((isr("IRQ"))) void f(void) {}`},
		"riscv32": {`void f(void) __attribute__((interrupt("machine"))); void f(void) {}`},
	} {
		for _, program := range programs {
			s.write("a.c", program)
			s.contains(s.fails("-c a.c --target="+target), "not supported")
		}
	}
	s.write("a.c", `int unused(int) __attribute__((regparm(1), section("x"))); __attribute__((regparm(0), cdecl)) int f(int a) { return a; }`)
	s.succeeds("-c a.c -m32")
	s.write("fast.h", "__attribute__((fastcall)) int fast(int);")
	s.write("p.pas", "uses F in 'fast.h'; begin fast(1) end.")
	s.contains(s.fails("-m32 p.pas"), "no convention like fastcall")
	s.write("own.c", "_Thread_local int n; int next(void) { return ++n; }")
	s.write("p.pas", `{$L own.c} function next: LongInt; cdecl; external; function Run(P: Pointer): PtrInt; begin Run := next end;
		begin {$ifdef threads} BeginThread(@Run); {$endif} Write(next) end.`)
	s.equal(s.succeeds("--run p.pas"), "1")
	s.contains(s.fails("-dthreads p.pas"), "thread-local variable")
}

func volatileBitFields(s session) {
	s.write("a.c", `struct device { unsigned a:3, b:5, c:8, d:16; short e:3; char f; };
		int get(volatile struct device *p) { return p->a; }
		int byte(volatile struct device *p) { return p->c; }
		int narrow(volatile struct device *p) { return p->e; }
		void set(volatile struct device *p) { p->b = 1; }
		struct shared { char other; int bits:12; };
		void beside(struct shared *p) { p->bits = 1; }`)
	access := regexp.MustCompile(`(load|store)[a-z. ]* [iu](\d+)`)
	const widest, declared = "l32 l8 l32 l32 s32 s8 l8 s8 ", "l32 l32 l16 l32 s32 s8 l8 s8 "
	for target, want := range map[string]string{"x86_64": widest, "i386": widest, "riscv32": widest, "xtensa": widest, "aarch64": declared, "arm32": declared} {
		got := ""
		for _, function := range strings.Fields("get byte narrow set beside") {
			_, body, _ := strings.Cut(s.succeeds("-c --dump-ir a.c --target="+target), "func @"+function+"(")
			body, _, _ = strings.Cut(body, "\n}")
			for _, match := range access.FindAllStringSubmatch(body, -1) {
				got += match[1][:1] + match[2] + " "
			}
		}
		s.equal(target+": "+got, target+": "+want)
	}
}

func visibility(s session) {
	harness.Need(s.T, harness.GCC)
	s.write("a.c", `int plain; __attribute__((visibility("hidden"))) int kept; __attribute__((visibility("default"))) int offered;
		#pragma GCC visibility push(hidden)
		int pushed(void) { return kept; }
		#pragma GCC visibility pop
		int popped(void) { return pushed(); }`)
	offers := func() string {
		return strings.Join(strings.Fields(s.expect(0, "nm", "-D", "--defined-only", "-j", "liba.so").Stdout), " ")
	}
	for option, want := range map[string]string{"-fvisibility=default": "offered plain popped", "-fvisibility=hidden": "offered"} {
		s.succeeds("-shared a.c " + option)
		s.equal(offers(), want)
		s.succeeds("-c a.c " + option)
		s.succeeds("-shared a.o")
		s.equal(offers(), want)
		s.expect(0, "gcc", "-shared", "a.o", "-o", "liba.so")
		s.equal(offers(), want)
	}
}

func priorities(s crossSession) {
	hooks := func(priority string) string {
		return "__attribute__((constructor(" + priority + "), destructor(" + priority + "))) static void at" + priority + `(void) { printf("` + priority + ` "); }`
	}
	s.write("a.c", "#include <stdio.h>\n"+hooks("101")+hooks("300")+`__attribute__((constructor)) static void last(void) { printf("last "); } int main(void) {}`)
	s.write("b.c", "#include <stdio.h>\n"+hooks("200"))
	const want = "101 200 300 last 300 200 101 "
	s.succeeds("-c a.c b.c")
	s.equal(s.succeeds("--run a.c b.o"), want)
	s.equal(s.succeeds("--run b.o a.o"), want)
	s.gcc("a.o b.o -o theirs")
	s.equal(s.output("theirs"), want)
}

// sameHeaders has one file need glibc's headers, whose off_t on 32 bits is not crtl's.
func sameHeaders(s crossSession) {
	s.write("a.c", "#include <sys/types.h>\nint size(void); int main(void) { return size() != sizeof(off_t); }")
	s.write("b.c", "#include <pthread.h>\n#include <sys/types.h>\nint size(void) { return sizeof(off_t); }")
	s.succeeds("--system-libs --run a.c b.c")
}

// Objects that are compiled one by one agree with each other, and with gcc's, on the types that they share.
func sharedTimes(s crossSession) {
	s.write("stamp.h", "#include <sys/time.h>\nstruct stamp { struct timeval when; int number; };\nint number(struct stamp *);")
	s.write("a.c", `#include "stamp.h"
int main(void) { struct stamp s = {.number = 7}; return gettimeofday(&s.when, 0) || number(&s) != 7; }`)
	s.write("b.c", "#include \"stamp.h\"\nint number(struct stamp *s) { return s->number; }")
	s.write("c.c", "#include <pthread.h>\n#include \"b.c\"")
	s.succeeds("-c a.c b.c c.c")
	s.gcc("-c b.c -o gcc.o")
	for _, inputs := range []string{"a.o b.o", "a.o c.o", "a.c b.o", "a.o gcc.o"} {
		s.succeeds(inputs + " -o ours")
		s.output("ours")
	}
	s.gcc("a.o gcc.o -o theirs")
	s.output("theirs")
}

func longChains(s session) {
	const links = 30000
	for _, body := range []string{
		numbered("if (n == -%[1]d) r = 0; else ", links) + "r = 1;", "r = " + numbered("n == -%[1]d ? 0 : ", links) + "1;",
		"r = " + strings.Repeat("n - n + ", links) + "1;", strings.Repeat("r = n, ", links) + "r = 1;", "\n#if " + strings.Repeat("0 ? 0 : ", links) + "1\nr = 1;\n#endif\n",
	} {
		s.write("a.c", "int main(int n, char **v) { int r = 0; "+body+" return r != 1; }")
		s.succeeds("--run a.c")
	}
}
