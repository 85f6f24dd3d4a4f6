package test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pxx/test/harness"
)

// helperInC has data of each kind, a jump table, and a call back into whatever it is linked with.
const helperInC = `#include <stdio.h>
int calls;
static const char *const names[] = {"zero", "one"};
int back(int n);
int helper(int n) {
	calls++;
	switch (n) {
	case 2: return back(n);
	case 3: return back(30) + 1;
	case 4: return calls * 7;
	case 5: return back(calls) * 3;
	case 6: return -1;
	}
	fprintf(stdout, "%s\n", names[n]);
	fflush(stdout);
	return 0;
}
`

const (
	userInPascal = `{$mode objfpc}
function helper(N: LongInt): LongInt; cdecl; external;
var calls: LongInt; cvar; external;
function back(N: LongInt): LongInt; cdecl; public; begin Result := N + 100 end;
begin helper(1); WriteLn(helper(3), ' ', helper(4), ' ', calls) end.
`
	userInC = `#include <stdio.h>
extern int calls;
int helper(int n);
#ifndef BACK_ELSEWHERE
int back(int n) { return n + 100; }
#endif
int main(void) { helper(1); int a = helper(3), b = helper(4); printf("%d %d %d\n", a, b, calls); }
`
	linkedOutput = "one\n131 21 3\n"
)

// crossSession is a user who builds for one variant, and has its gcc.
type crossSession struct {
	session
	variant harness.Variant
}

// onVariants runs a scenario in a new folder for each variant that has glibc, or for each that has none.
func onVariants(withGlibc bool, scenario func(crossSession)) func(session) {
	return func(s session) {
		for _, variant := range harness.Variants() {
			if variant.IsDynamic == withGlibc {
				s.Run(variant.Name, func(t *testing.T) {
					t.Parallel()
					harness.Need(t, variant.Oracles()...)
					scenario(crossSession{session{t, s.pxx, t.TempDir()}, variant})
				})
			}
		}
	}
}

func (s crossSession) succeeds(args string) string {
	s.Helper()
	return s.session.succeeds(strings.Join(s.variant.Flags(), " ") + " " + args)
}

func (s crossSession) fails(args string) string {
	s.Helper()
	return s.session.fails(strings.Join(s.variant.Flags(), " ") + " " + args)
}

func (s crossSession) gcc(args string) {
	s.Helper()
	check(s.T, s.variant.GCC(s.dir, strings.Fields(args)...))
}

// output runs a program of the folder, which may use libraries from there.
func (s crossSession) output(name string) string {
	s.Helper()
	return s.expect(0, slices.Concat([]string{"env", "LD_LIBRARY_PATH=."}, s.variant.Runner(), []string{"./" + name})...).Stdout
}

// linking takes gcc's code in each of its forms. That of arm32 is Thumb unless it is told otherwise.
func linking(s crossSession) {
	s.write("helper.c", helperInC)
	s.write("user.c", userInC)
	s.gcc("-O2 -c helper.c")
	s.gcc("-O2 -fno-pie -c helper.c -o fixed.o")
	s.gcc("-O2 -fPIC -c helper.c -o pic.o")
	s.gcc("-g -c helper.c -o plain.o" + map[string]string{"arm32": " -marm"}[s.variant.Name])
	s.expect(0, "ar", "rcs", "libhelper.a", "helper.o")
	for _, link := range []string{"{$L helper.c}", "{$L helper.o}", "{$L fixed}", "{$L pic.o}", "{$L plain.o}", "{$L libhelper.a}"} {
		s.write("user.pas", link+userInPascal)
		s.equal(s.succeeds("--run user.pas"), linkedOutput)
		s.succeeds("-lc user.pas")
		s.equal(s.output("user"), linkedOutput)
	}
	for _, args := range []string{"helper.c", "helper.c --system-libs=c", "helper.c --system-headers", "helper.o", "-L. -lhelper"} {
		s.equal(s.succeeds("--run -o user user.c "+args), linkedOutput)
	}
}

// gcc's code calls routines of its own library, and the C library by the names that glibc's headers choose.
func gccsRuntime(s crossSession) {
	s.write("main.c", `#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
volatile int a = -47, b = 3;
__attribute__((constructor)) static void second(void) { b++; }
__attribute__((constructor(200))) static void first(int count, char **arguments) { b += count * !arguments[1], b *= b, b -= 12; }
__attribute__((destructor)) static void last(void) { puts("last"); }
volatile long long wide = -1234567890123;
volatile double real = 98765432109.5;
int main(void) {
	char text[64];
	int read;
	struct stat status;
	FILE *f = fopen("data", "w+");
	printf("%d %d %u %u ", a / b, a % b, (unsigned)a / b, (unsigned)a % b);
	printf("%lld %lld %llu %llu ", wide / b, wide % b, 1ULL * wide / b, 1ULL * wide % b);
	printf("%.0f %lld %d\n", (double)wide, (long long)real, __builtin_popcountll(wide));
	fputs("42", f);
	fflush(f);
	fstat(fileno(f), &status);
	sprintf(text, "%d", (int)lseek(fileno(f), -1, SEEK_END));
	printf("%d ", sscanf(text, "%d", &read));
	printf("%d %d %d\n", read, (int)status.st_size, time(NULL) > 1000000000);
}`)
	s.gcc("-O2 -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -c main.c")
	s.gcc("main.o -o theirs")
	want := s.output("theirs")
	s.equal(s.succeeds("--run main.o"), want)
	s.equal(s.succeeds("--run --system-libs main.o"), want)
	if s.gcc("-c main.c"); s.variant.Name == "i386" || s.variant.Name == "arm32" {
		s.contains(s.fails("main.o"), "calls lseek with 32-bit times or offsets")
		s.write("clock.c", "int unused;")
		s.write("clock.pas", `uses UnixType; {$L clock.c}
function time(Copy: PTime): time_t; cdecl; external name 'time';
begin WriteLn(time(nil)) end.`)
		s.contains(s.fails("clock.pas"), "Pascal calls crtl's time, whose times have 64 bits")
	}
}

// Without a shared library, a callback's raise passes through crtl's own frames.
func raiseThroughCrtl(s session) {
	s.write("sort.c", `#include <stdlib.h>
void sort(int (*compare)(const void *, const void *)) { qsort((int[]){2, 1}, 2, sizeof(int), compare); }`)
	s.write("user.pas", `{$mode objfpc}{$L sort.c}
procedure sort(Compare: Pointer); cdecl; external;
function Refuse(A, B: Pointer): LongInt; cdecl; begin Result := 0; raise TObject.Create end;
begin try sort(@Refuse) except WriteLn('caught') end end.`)
	s.equal(s.succeeds("--run user.pas"), "caught\n")
}

// onceOnly reaches one header by two paths, and another that has the same text.
func onceOnly(s session) {
	for _, dir := range []string{"a", "b"} {
		s.write(dir+"/once.h", "#pragma once\n#include \"value.h\"\n")
		s.write(dir+"/value.h", "int "+dir+" = 1;\n")
	}
	s.write("p.c", "#include \"a/once.h\"\n#include <once.h>\n#include \"b/once.h\"\nint main(void) { return a - b; }\n")
	s.expect(0, s.pxx, "-I"+filepath.Join(s.dir, "a"), "--run", "p.c")
}

func preprocessing(s session) {
	s.write("include/one.h", "ONE")
	s.write("text.c", "#include <one.h>\nFLAG GONE\n")
	var words []string
	for line := range strings.Lines(s.succeeds("-E -Iinclude -DONE=first -DFLAG -DGONE -UGONE text.c")) {
		if !strings.HasPrefix(line, "#") {
			words = append(words, strings.Fields(line)...)
		}
	}
	s.equal(strings.Join(words, " "), "first 1 GONE")
}

func objects(s crossSession) {
	s.write("helper.c", helperInC)
	s.write("user.c", userInC)
	s.write("user.pas", userInPascal)
	s.write("backer.pas", `unit Backer; interface implementation var Extra: LongInt;
function back(N: LongInt): LongInt; cdecl; public; begin back := N + Extra end;
initialization Extra := 100 end.`)
	s.succeeds("-c helper.c")
	s.succeeds("-c user.pas program.o")
	s.succeeds("--emit-obj backer.pas")
	for _, args := range []string{"user.c helper.o", "-no-pie user.c helper.o", "program.o helper.c", "-DBACK_ELSEWHERE user.c helper.o backer.o"} {
		s.gcc(args + " -o user")
		s.equal(s.output("user"), linkedOutput)
	}
}

// stdCalls go both ways, often enough to run out of stack if either side popped the wrong amount.
func stdCalls(s crossSession) {
	s.write("other.c", `#ifdef __i386__
#define STDCALL __attribute__((stdcall))
#else
#define STDCALL
#endif
typedef struct { int a, b, c; } triple;
STDCALL triple spread(char a, long long b) { return (triple){a, b, a + b}; }
STDCALL int often(int (STDCALL *back)(int, double), int n) { int sum = 0; while (n--) sum += back(1, 2); return sum; }
`)
	s.write("user.pas", `{$mode objfpc}{$packrecords c}
type TTriple = record A, B, C: LongInt end; TBack = function(N: LongInt; X: Double): LongInt; stdcall;
function spread(A: ShortInt; B: Int64): TTriple; stdcall; external;
function often(Back: TBack; N: LongInt): LongInt; stdcall; external;
function Back(N: LongInt; X: Double): LongInt; stdcall; begin Result := N + Trunc(X) end;
var I, Sum: LongInt;
begin for I := 1 to 1000000 do Inc(Sum, spread(1, 2).C); WriteLn(Sum, ' ', often(@Back, 1000000)) end.`)
	s.gcc("-O2 -c other.c")
	s.succeeds("user.pas other.o -o user")
	s.equal(s.output("user"), "3000000 3000000\n")
}

// Without glibc, gcc's linker takes objects that need nothing but write and exit.
func freestandingObjects(s crossSession) {
	s.write("main.c", `long write(int, const void *, unsigned);
extern int calls;
const char *name(int), *describe(int);
int main(void) { write(1, name(1), 4); write(1, describe(calls), 4); return 0; }`)
	s.write("names.c", `int calls = 6;
static const char *const names[] = {"zero", "one "};
const char *name(int n) { calls *= 1.25 + n; return names[n]; }`)
	s.write("describer.pas", `unit Describer; {$mode objfpc}{$H+} interface implementation uses SysUtils; var Prefix, Last: string;
function describe(N: LongInt): PChar; cdecl; public;
begin try Last := IntToStr(StrToInt(Prefix)) except Last := Prefix + IntToStr(N) end; Result := PChar(Last) end;
initialization Prefix := 'n=' end.`)
	s.succeeds("-c names.c")
	s.succeeds("-c describer.pas")
	check(s.T, s.variant.CompileC(s.dir, "main.c"))
	_, err := s.variant.Link(s.dir, "main.o", "names.o", "describer.o")
	check(s.T, err)
	s.equal(s.output("program"), "one n=13")
	s.contains(s.fails("names.c main.o -o both"), "objects cannot be linked in")
}

// Without a dynamic linker crtl is libc and libm.
func builtInLibraries(s crossSession) {
	const user = `function cbrt(X: Double): Double; cdecl; external 'libm.so.6';
function printf(Format: PChar): LongInt; cdecl; varargs; external 'c';
begin printf('[%d %.2f %s]', 1, cbrt(42.875), 'two') end.`
	s.write("user.pas", user)
	s.equal(s.succeeds("--run user.pas"), "[1 3.50 two]")
	if !s.variant.Windowed {
		s.equal(s.succeeds("--run --esp-profile=bare user.pas"), "[1 3.50 two]")
		s.write("user.c", "#include <stdio.h>\n#include <time.h>\n"+`int main(void) { printf("%g %d", 3.5, (int)time(0)); }`)
		s.equal(s.succeeds("--run --esp-profile=bare user.c"), "3.5 -1")
	}
	s.write("user.pas", "{$linklib z}"+user)
	s.contains(s.fails("user.pas"), "user.pas:1:3: error: "+s.variant.Target+" has no dynamic linker to load the library z")
}

func libraries(s crossSession) {
	s.write("twice.c", `int factor = 2;
__attribute__((symver("twice@OLD"))) int outdated(int n) { return 0; }
__attribute__((symver("twice@@NEW"))) int current(int n) { return factor * n; }`)
	s.write("versions", "OLD { factor; }; NEW { };")
	s.gcc("-shared -fPIC -Wl,-soname,libtwice.so.7,--version-script=versions twice.c -o libtwice.so.7")
	s.expect(0, "ln", "-s", "libtwice.so.7", "libtwice.so")
	s.write("user.pas", `function twice(N: LongInt): LongInt; cdecl; external 'twice';
var factor: LongInt; external 'twice' name 'factor';
begin Inc(factor); WriteLn(twice(7)) end.`)
	s.contains(s.fails("user.pas"), "cannot find libtwice.so")
	s.succeeds("-L. user.pas")
	s.expect(0, "rm", "libtwice.so")
	s.equal(s.output("user"), "21\n")
}

func loadedLibraries(s crossSession) {
	s.write("plugin.c", "#include <errno.h>\nint fail(int code) { errno = code; return -1; }")
	s.gcc("-shared -fPIC plugin.c -o plugin.so")
	s.write("user.pas", `{$mode objfpc}uses DynLibs, InitC;
type TFail = function(Code: LongInt): LongInt; cdecl;
var Plugin: TLibHandle;
begin
  WriteLn(LoadLibrary('./absent.so') = NilHandle, Pos('absent.so', GetLoadErrorStr) > 0);
  Plugin := SafeLoadLibrary('./plugin.so');
  WriteLn(TFail(GetProcedureAddress(Plugin, 'fail'))(7), ' ', CErrno);
  WriteLn(GetProcAddress(Plugin, 'absent') = nil, UnloadLibrary(Plugin));
end.`)
	s.succeeds("user.pas")
	s.equal(s.output("user"), "TRUETRUE\n-1 7\nTRUETRUE\n")
}

// A header of glibc's that crtl lacks brings in the others, whose types it needs.
func systemHeaders(s session) {
	harness.Need(s.T, harness.GCC)
	s.write("threads.c", `#include <stdio.h>
#include <time.h>
#warning only once
#include <pthread.h>
static void *greet(void *text) { puts(text); return NULL; }
int main(void) { pthread_t t; return pthread_create(&t, NULL, greet, "hello") || pthread_join(t, NULL); }`)
	s.contains(s.fails("threads.c"), "use --system-headers")
	messages := s.expect(0, s.pxx, "--system-libs", "threads.c").Stderr
	if strings.Count(messages, "warning: ") != 1 {
		s.Errorf("want one warning, got:\n%s", messages)
	}
	s.equal(s.expect(0, "./threads").Stdout, "hello\n")
}

func linkErrors(s session) {
	s.write("user.c", userInC)
	s.write("user.pas", userInPascal)
	s.write("short.o", "\x7FELF\x02")
	s.write("again.c", "int back(int n) { return n; }")
	for _, args := range []string{"user.c", "--system-libs user.c"} {
		s.contains(s.fails(args), "used by main")
	}
	s.contains(s.fails("user.pas"), "undefined symbol 'helper', used by Program.main")
	s.write("users.c", "void *getpwent(void); int main(void) { return !getpwent(); }")
	s.contains(s.fails("users.c"), "note: the system's libc has it")
	s.contains(s.fails("user.c short.o -o user"), "short.o: the file is cut short")
	s.contains(s.fails("user.c again.c"), "back")
}

// The same C programs run on the system's library, through crtl's headers.
func TestCOnSystemLibraries(t *testing.T) {
	t.Parallel()
	eachProgram(t, []string{"c", "crtl", "cases/c"}, func(t *testing.T, p harness.Program) {
		stdout, err := p.Expected()
		check(t, err)
		for _, variant := range harness.Variants() {
			if !variant.IsDynamic || !p.AppliesTo(variant.Target) {
				continue
			}
			for _, level := range []int{0, 2} {
				t.Run(fmt.Sprintf("%s-O%d", variant.Name, level), func(t *testing.T) {
					dir, options := t.TempDir(), variant.Apply(p.Options(level))
					options.SystemLibs = true
					_, err := harness.Build(options, dir)
					check(t, err)
					outcome, err := p.Run(variant.Runner(), harness.Executable(dir))
					check(t, err)
					if list := mismatches(p, stdout, outcome); list != nil {
						t.Error(strings.Join(list, "\n"))
					}
				})
			}
		}
	})
}
