package c_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"pxx/backends"
	"pxx/crtl"
	"pxx/frontend/c"
	"pxx/frontend/source"
	"pxx/ir"
)

// configure gives a configuration whose only file is a.c.
func configure(text string) (c.Config, *source.File) {
	target, log := backends.Targets()[0], &source.Log{}
	config := c.Config{Log: log, Target: target.Name, Layout: target.Layout, ReadBundled: crtl.Read}
	config.SameFile = func(a, b string) bool { return a == b }
	config.Load = func(path string, pos source.Pos) *source.File {
		if path != "a.c" {
			return nil
		}
		return log.AddFile(path, text, pos)
	}
	return config, log.AddFile("a.c", text, source.NoPos)
}

// messages compiles a file.
func messages(config c.Config, file *source.File) string {
	untilAbort(func() { c.NewProgram(config, ir.NewModule(config.Layout)).Add(file) })
	return config.Log.String()
}

func TestPreprocessedText(t *testing.T) {
	config, file := configure("#define NEG -\n-NEG A/**/B\n\n_Pragma(\"pack(1)\") GONE\n#line 40 \"b\\\\.c\"\nF(.)..\n")
	config.Macros = []c.Macro{
		{Name: "A", Value: "1\n#error"}, {Name: "F(x)", Value: "x"},
		{Name: "GONE", Value: `\`}, {Name: "GONE", Undefine: true},
	}
	want := "# 2 \"a.c\"\n- - 1 B\n#pragma pack(1)\nGONE\n# 40 \"b\\\\.c\"\n. . .\n"
	if got := c.Preprocess(config, file); got != want || len(config.Log.Diagnostics) > 0 {
		t.Errorf("got %q, want %q\n%s", got, want, config.Log.String())
	}
}

// numbered repeats a format whose arguments are a count and its successor.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func nested(opening, middle string, depth int) string {
	return strings.Repeat(opening, depth) + middle + strings.Repeat(")", depth)
}

func TestUnionsInUnionsDoNotMultiply(t *testing.T) {
	text := "union u0 { int a; };" + numbered("union u%[2]d { union u%[1]d a, b; };", 60) + "void f(union u60 u) {}"
	if got := messages(configure(text)); got != "" {
		t.Error(got)
	}
}

func TestRefusals(t *testing.T) {
	many := func(text string) string { return strings.Repeat(text, 30000) }
	doubling := "#define M0\n" + numbered("#define M%[2]d M%[1]d M%[1]d\n", 40)
	for _, test := range []struct{ text, want string }{
		{"int a = " + many("("), "nesting is deeper"},
		{"int a = " + many(strings.Repeat("1 + ", 7)), "longer than the limit"},
		{"int a = " + many(strings.Repeat("1 ? 1 : ", 7)), "longer than the limit"},
		{"int a = " + many("sizeof "), "nesting is deeper"},
		{"int " + many("*"), "nesting is deeper"},
		{"int a = " + many("{"), "nesting is deeper"},
		{many("struct {"), "nesting is deeper"},
		{"void f(void) " + many("{"), "nesting is deeper"},
		{"#if " + nested("(", "1", 2100), "nesting is deeper"},
		{"#define F(x) x\n" + nested("F(", "", 2100), "nesting is deeper"},
		{`#include "a.c"`, "#include nests deeper"},
		{doubling + "M40", "the expansion of this macro is longer"},
		{"char a[1 << 30] = { [0 ... (1 << 30) - 1] = 1 };", "more values than the limit"},
		{"char a[] = { [0 ... 1 << 19] = 1 }, b[] = { [0 ... 15 << 19] = 1 };", "more values than the limit"},
		{"char a[1 << 20] = { [1 << 19] = 1 }, b[1 << 29] = { [(1 << 28) - 9] = 1 };", "the initialized variables are larger"},
		{"void f(void) { char a[1 << 29] = {1}, b[1 << 29] = {1}, c = 1; }", "the variables of 'f' are larger"},
		{"#if __INCLUDE_LEVEL__ < 60\n#include __FILE__\n#include __FILE__\n#endif", "come to more than the limit"},
		{doubling + many("M20\n"), "the expansions of this file's macros"},
		{"#define C(a) a##a\n#define D(a) C(a)\n" + nested("D(", "x", 40), "the expansion of this macro is longer"},
		{"#define S(a) #a\n#define D(a) S(a)\n" + nested("D(", `"x"`, 40), "the expansion of this macro is longer"},
		{"#define F(" + numbered("a%[1]d,", 2001) + "z)", "more parameters than the limit"},
		{"struct s {" + numbered("int m%[1]d;", 20001) + "};", "more members than the limit"},
		{"typedef int f0;" + numbered("typedef int f%[2]d(f%[1]d *, f%[1]d *);", 60), "more parts than the limit"},
		{"_Alignas(1 << 17) char c;", "a power of two up to 65536"},
		{"struct s { char a[1LL << 58], b[1LL << 58]; };", "struct s is too large"},
		{"char a[1LL << 40][1LL << 40];", "the array is too large"},
		{"\xFF\xFEi\x00", "is in UTF-16"},
		{"/* open", "unterminated comment"},
		{"char *s = \"open\n", "the closing quote is missing"},
		{"int a = @;", "stray character"},
		{"static\u00A0int a;", "a no-break space"},
		{"char *s = \u201Cword\u201D;", "a typographic quote"},
		{"#if 1\n", "#if without #endif"},
		{"#if 0\n#else\n#else\n#endif", "#else after #else"},
		{"#endif", "#endif without #if"},
		{"#if 1 / 0\n#endif", "division by zero"},
		{"#define F(a, b) a\nF(1)", "takes 2 arguments, not 1"},
		{"#define F(a) a\nF(1", "never closed"},
		{"#define F(a, b) a ## b\nF(+, /)", "does not give a token"},
		{"#define F(a) #b", "not followed by a macro parameter"},
		{"#dfine A", "unknown directive #dfine"},
	} {
		if got := messages(configure(test.text)); !strings.Contains(got, test.want) {
			t.Errorf("%.40q: want %q, got %.300s", test.text, test.want, got)
		}
	}
}

// Both pxx and each target's gcc must accept the same assertions about types and layouts.
func TestTargetFacts(t *testing.T) {
	const text = `
		struct wide { char c; long long n; };
		struct unnamed { char c; int : 1; };
		struct bits { char c; long long n : 60; };
		_Static_assert(sizeof(long) == WORD && sizeof(__SIZE_TYPE__) == WORD && __SIZEOF_POINTER__ == WORD, "word");
		_Static_assert(sizeof(struct wide) == 8 + WIDE && sizeof(struct bits) == 8 + WIDE, "wide");
		_Static_assert(__alignof__(long long) == 8 && _Alignof(struct unnamed) == UNNAMED, "alignment");
		_Static_assert(sizeof(long double) == REAL && ((char)-1 < 0) == SIGNED && sizeof L'a' == WCHAR, "types");
		_Static_assert((-1L < 1U) == (WORD == 8) && sizeof 2147483648 == 8, "conversions");`
	for _, test := range []struct {
		target, gcc                              string
		word, wide, unnamed, real, signed, wchar int64
	}{
		{"x86_64", "gcc", 8, 8, 1, 16, 1, 4},
		{"i386", "i686-linux-gnu-gcc", 4, 4, 1, 12, 1, 4},
		{"aarch64", "aarch64-linux-gnu-gcc", 8, 8, 4, 16, 0, 4},
		{"arm32", "arm-linux-gnueabihf-gcc", 4, 8, 4, 8, 0, 4},
		{"riscv32", "riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32", 4, 8, 1, 16, 0, 4},
		{"xtensa", "xtensa-lx106-elf-gcc", 4, 8, 1, 8, 0, 2},
	} {
		t.Run(test.target, func(t *testing.T) {
			program := fmt.Sprintf("enum { WORD = %d, WIDE = %d, UNNAMED = %d, REAL = %d, SIGNED = %d, WCHAR = %d };%s",
				test.word, test.wide, test.unnamed, test.real, test.signed, test.wchar, text)
			config, file := configure(program)
			config.Target, config.Layout.Ptr, config.Layout.WideAlign = test.target, ir.IntType(test.word, true), test.wide
			if got := messages(config, file); got != "" {
				t.Error(got)
			}
			words := strings.Fields(test.gcc + " -fsyntax-only -xc -")
			if _, err := exec.LookPath(words[0]); err != nil {
				t.Skipf("%s is not installed", words[0])
			}
			gcc := exec.Command(words[0], words[1:]...)
			gcc.Stdin = strings.NewReader(program)
			if output, err := gcc.CombinedOutput(); err != nil {
				t.Errorf("%s", output)
			}
		})
	}
}
