package test

import (
	"strings"
	"testing"

	"pxx/compiler"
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

func (s session) gcc(args string) { s.expect(0, append([]string{"gcc"}, strings.Fields(args)...)...) }

func (s session) printsLinkedOutput(name string) {
	s.Helper()
	s.equal(s.expect(0, "env", "LD_LIBRARY_PATH=.", "./"+name).Stdout, linkedOutput)
}

func linking(s session) {
	harness.Need(s.T, harness.GCC)
	s.write("helper.c", helperInC)
	s.write("user.c", userInC)
	s.gcc("-O2 -c helper.c")
	s.gcc("-O2 -fno-pie -c helper.c -o fixed.o")
	s.gcc("-O2 -fPIC -c helper.c -o pic.o")
	s.expect(0, "ar", "rcs", "libhelper.a", "helper.o")
	for _, link := range []string{"{$L helper.c}", "{$L helper.o}", "{$L fixed}", "{$L pic.o}", "{$L libhelper.a}"} {
		for _, library := range []string{"", "{$linklib c}"} {
			s.write("user.pas", link+library+userInPascal)
			s.succeeds("user.pas")
			s.printsLinkedOutput("user")
		}
	}
	for _, args := range []string{"helper.c", "helper.c --system-libs=c", "helper.c --system-headers", "helper.o", "-L. -lhelper"} {
		s.succeeds("user.c " + args + " -o user")
		s.printsLinkedOutput("user")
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

func objects(s session) {
	harness.Need(s.T, harness.GCC)
	s.write("helper.c", helperInC)
	s.write("user.c", userInC)
	s.write("user.pas", userInPascal)
	s.write("backer.pas", `unit Backer; interface implementation var Extra: LongInt;
function back(N: LongInt): LongInt; cdecl; public; begin back := N + Extra end;
initialization Extra := 100 end.`)
	s.succeeds("-c helper.c")
	s.succeeds("user.pas program.o")
	s.succeeds("--emit-obj backer.pas")
	for _, args := range []string{"user.c helper.o", "-no-pie user.c helper.o", "program.o helper.c", "-DBACK_ELSEWHERE user.c helper.o backer.o"} {
		s.gcc(args + " -o user")
		s.printsLinkedOutput("user")
	}
}

func libraries(s session) {
	harness.Need(s.T, harness.GCC)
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
	s.equal(s.expect(0, "env", "LD_LIBRARY_PATH=.", "./user").Stdout, "21\n")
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
	s.contains(s.fails("user.c short.o -o user"), "short.o: the file is cut short")
	s.contains(s.fails("user.c again.c"), "back")
}

// The same C programs run on the system's library, through crtl's headers.
func TestCOnSystemLibraries(t *testing.T) {
	t.Parallel()
	eachProgram(t, []string{"c", "crtl", "cases/c"}, func(t *testing.T, p harness.Program) {
		stdout, err := p.Expected()
		check(t, err)
		eachBuild(t, p, func(t *testing.T, options compiler.Options) {
			options.SystemLibs = true
			if list := mismatches(p, stdout, buildAndRun(t, p, options)); list != nil {
				t.Error(strings.Join(list, "\n"))
			}
		})
	})
}
