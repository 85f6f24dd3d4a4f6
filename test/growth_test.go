package test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

// largeRoutine has the variables V0 to Vn, and leaves in X what it prints. Same gives its argument.
const largeRoutine = `{$mode objfpc}{$H+}
var Zero: Integer;
function Same(N: Integer): Integer; noinline; begin Result := N + Zero end;
procedure Large(One: Integer);
var X, V0%s: Integer; S: string;
begin X := 0; V0 := 0; S := ''; %s; WriteLn(X) end;
begin Zero := ParamCount; Large(Zero + 1) end.`

// largeShape is the body of a routine of size n, and its result.
type largeShape func(n int) (body string, result int)

// amidLiveVariables sets each Vi to i before a body that adds 1 to so many of them, and sums them after it.
func amidLiveVariables(n int, body string, added int) (string, int) {
	return numbered("V%[1]d := Same(%[1]d);\n", n) + body + numbered(";\nInc(X, V%[1]d)", n), n*(n+1)/2 + added
}

var largeShapes = map[string]largeShape{
	"nested for": func(n int) (string, int) {
		return numbered("for V%[1]d := 1 to One do\n", n) + "Inc(X, Same(7))", 7
	},
	"nested repeat": func(n int) (string, int) {
		return strings.Repeat("repeat Inc(X, One);\n", n) + strings.Repeat("until Same(X) > 0;\n", n), n
	},
	"nested if": func(n int) (string, int) {
		return amidLiveVariables(n, numbered("if Same(1) > 0 then begin Inc(V%[1]d);\n", n)+strings.Repeat("end ", n), n)
	},
	"nested try": func(n int) (string, int) {
		return numbered("try Inc(X, Same(%[1]d));\n", n) + strings.Repeat("finally Inc(X) end;\n", n), n*(n+1)/2 + n
	},
	"live across loops": func(n int) (string, int) {
		return amidLiveVariables(n, numbered("for V0 := 0 to One do Inc(V%[1]d, Same(V0));\n", n), n)
	},
	"live across raises": func(n int) (string, int) {
		return amidLiveVariables(n, numbered("try Inc(V%[1]d); raise TObject.Create except Inc(V%[1]d) end;\n", n), 2*n)
	},
	"live around a case": func(n int) (string, int) {
		return amidLiveVariables(n, "repeat Inc(V0); case V0 of\n"+numbered("%[1]d: Inc(V%[1]d, Same(1));\n", n)+"else Break end until False", n)
	},
	"else if": func(n int) (string, int) {
		return fmt.Sprintf("V0 := Same(%d);\n", n) + numbered("if V0 = %[1]d then X := Same(%[1]d) else\n", n), n
	},
}

func largeProgram(t *testing.T, variables int, body string, level int) compiler.Options {
	t.Helper()
	path := filepath.Join(t.TempDir(), "large.pas")
	check(t, os.WriteFile(path, fmt.Appendf(nil, largeRoutine, numbered(", V%[1]d", variables), body), 0o666))
	options := load(t, path).Options(level)
	options.Verify, options.CheckHeap = false, false
	return options
}

// buildLarge checks what a program prints, and gives the bytes that compiling it allocated.
func buildLarge(t *testing.T, options compiler.Options, result int) uint64 {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	command, err := harness.Build(options, t.TempDir())
	runtime.ReadMemStats(&after)
	check(t, err)
	got, err := harness.Command{Args: command}.Succeed()
	check(t, err)
	if got.Stdout != fmt.Sprintln(result) {
		t.Errorf("it prints %q, want %d", got.Stdout, result)
	}
	return after.TotalAlloc - before.TotalAlloc
}

// The larger size is past each point at which a pass steps aside. No other test may run meanwhile.
func TestMemoryGrowsInProportion(t *testing.T) {
	for name, shape := range largeShapes {
		for level := range 3 {
			t.Run(fmt.Sprintf("%s-O%d", name, level), func(t *testing.T) {
				allocated := func(n int) uint64 {
					body, result := shape(n)
					return buildLarge(t, largeProgram(t, n, body, level), result)
				}
				if small, large := allocated(200), allocated(2000); large > 15*small {
					t.Errorf("it allocates %d bytes, and at ten times the size %d", small, large)
				}
			})
		}
	}
}

func TestCrowdedRoutineOnEveryTarget(t *testing.T) {
	t.Parallel()
	const n = 1000
	body, result := largeShapes["live across loops"](n)
	for _, variant := range harness.Variants() {
		t.Run(variant.Name, func(t *testing.T) {
			buildLarge(t, variant.Apply(largeProgram(t, n, body, 2)), result)
		})
	}
}

func TestLongestChains(t *testing.T) {
	t.Parallel()
	const n = 99990
	for name, body := range map[string]string{
		"else if": numbered("if One = -%[1]d then X := 1 else\n", n) + fmt.Sprint("X := ", n),
		"sum":     "X := 0" + strings.Repeat(" + One\n", n),
		"and":     "if True" + numbered(" and (One <> -%[1]d)\n", n) + fmt.Sprint("then X := ", n),
		"text":    "S := ''" + strings.Repeat(" + 'x'\n", n) + "; X := Length(S)",
	} {
		t.Run(name, func(t *testing.T) { buildLarge(t, largeProgram(t, 0, body, 2), n) })
	}
}
