package overloads

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

var (
	pairs    = flag.Int("pairs", 40, "how many pairs of parameter types to try in each mode, with every argument; 0 for all")
	families = flag.Int("families", 30, "how many random families of overloads to try in each mode")
	seed     = flag.Uint64("seed", 1, "what chooses them")
)

var modes = map[string]string{
	"objfpc": "{$mode objfpc}{$H+}", "short": "{$mode objfpc}{$H-}", "delphi": "{$mode delphi}", "unicode": "{$mode delphiunicode}{$codepage cp850}",
}

// The verdicts on a call, beside the number of the overload that it takes.
const refused, ambiguous = "refused", "ambiguous"

// isExcused lists the differences that remain. In each, one compiler gives an error.
func isExcused(f family, args []string, theirs, ours string) bool {
	isAmong := func(list ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(list, arg) })
	}
	isList, names := args[0][0] == '[', func(name string) bool { return strings.Contains(fmt.Sprint(f.overloads), name) }
	switch {
	case isError(theirs) && isError(ours):
		return true
	case isError(ours):
		// fpc makes a Variant of a pointer or a set, and an array of a pointer.
		return names("Variant") && (isList || isAmong("nil", "VPointer", "@VLongInt")) || names("TFixed") && isAmong("VPLongInt")
	case theirs == refused:
		// fpc has chosen a conversion that it cannot make, where pxx can, or has another.
		isAddress := slices.ContainsFunc(args, isInteger) && (names("Pointer") || names("PChar") || names("PWideChar") || names("PLongInt"))
		return isAddress || names(untyped) || isList || isAmong("VVariant", "VOleVariant", "VTAction") || names("TInts") && names("Pointer")
	case theirs == ambiguous:
		// The same, where fpc has two such.
		return isList || isAmong("VVariant", "VOleVariant") || names("TFixed") && isAmong("VPLongInt")
	}
	return names("TFixed") && isAmong("VPLongInt")
}

// isInteger reports whether an argument is such a constant, which in Delphi's modes fpc takes for an address.
func isInteger(arg string) bool {
	return regexp.MustCompile(`^(-?\d+|\w+\(1\)|SizeOf.*)$`).MatchString(arg)
}

func isError(verdict string) bool { return verdict == refused || verdict == ambiguous }

func TestChoicesAreFPCs(t *testing.T) {
	harness.Need(t, harness.FPC)
	for name, mode := range modes {
		r := rand.New(rand.NewPCG(*seed, uint64(len(mode))))
		list := allPairs()
		if r.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] }); *pairs > 0 {
			list = list[:*pairs]
		}
		for range *families {
			list = append(list, randomFamily(r))
		}
		const perProgram = 20
		for batch := range slices.Chunk(list, perProgram) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				trial{t, mode, batch, t.TempDir()}.compare()
			})
		}
	}
}

// trial is a program's worth of families.
type trial struct {
	*testing.T
	mode     string
	families []family
	dir      string
}

func (t trial) compare() {
	var calls []call
	for i, f := range t.families {
		for _, args := range f.calls {
			calls = append(calls, call{i, args})
		}
	}
	theirs, ours := t.verdicts(calls, t.fpc), t.verdicts(calls, t.pxx)
	for i, c := range calls {
		if f := t.families[c.family]; theirs[i] != ours[i] && !isExcused(f, c.args, theirs[i], ours[i]) {
			t.Errorf("%q with %s: fpc %s, pxx %s", f.overloads, c.args, f.describe(theirs[i]), f.describe(ours[i]))
		}
	}
}

func (f family) describe(verdict string) string {
	if n, err := strconv.Atoi(verdict); err == nil {
		return fmt.Sprintf("takes %q", f.overloads[n])
	}
	return verdict
}

// A builder gives the lines that it refuses, as far as it has come, or else the command that runs the program.
type builder func(path string) (lines map[int]string, isComplete bool, command []string)

// verdicts says of each call which overload it takes, or that it is refused.
func (t trial) verdicts(calls []call, build builder) []string {
	verdicts := make([]string, len(calls))
	for from := 0; ; {
		var open []int
		var tried []call
		for i := from; i < len(calls); i++ {
			if !isError(verdicts[i]) {
				open, tried = append(open, i), append(tried, calls[i])
			}
		}
		text, firstLine := program(t.mode, t.families, tried)
		path := filepath.Join(t.dir, "calls.pas")
		t.check(os.WriteFile(path, []byte(text), 0o666))
		lines, isComplete, command := build(path)
		for line, verdict := range lines {
			if line < firstLine || line >= firstLine+len(open) {
				t.Fatalf("an error outside the calls: %s", strings.Split(text, "\n")[line-1])
			}
			verdicts[open[line-firstLine]] = verdict
		}
		if len(lines) == 0 && from == 0 {
			outcome, err := harness.Command{Args: command}.Succeed()
			t.check(err)
			for i, printed := range strings.Fields(outcome.Stdout) {
				verdicts[open[i]] = printed
			}
			return verdicts
		}
		if from = 0; !isComplete {
			from = open[slices.Max(slices.Collect(maps.Keys(lines)))-firstLine]
		}
	}
}

func (t trial) check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func errorLines(messages, pattern string) map[int]string {
	lines := map[int]string{}
	for _, found := range regexp.MustCompile(pattern+`(Can't determine|this call suits both)?`).FindAllStringSubmatch(messages, -1) {
		if line, _ := strconv.Atoi(found[1]); found[2] != "" {
			lines[line] = ambiguous
		} else if lines[line] == "" {
			lines[line] = refused
		}
	}
	return lines
}

func (t trial) fpc(path string) (map[int]string, bool, []string) {
	command := harness.Program{Path: path}.FPC(t.dir, 0)
	command.Args = append(command.Args, "-ve", "-Se1000000")
	outcome, err := command.Run()
	t.check(err)
	lines := errorLines(outcome.Stdout, `(?m)^calls\.pas\((\d+),\d+\) (?:Error|Fatal): `)
	if outcome.Status != 0 && len(lines) == 0 {
		t.Fatal(outcome.Stdout)
	}
	return lines, true, []string{harness.Executable(t.dir)}
}

func (t trial) pxx(path string) (map[int]string, bool, []string) {
	command, err := harness.Build(compiler.Options{Source: path, HideWarnings: true}, t.dir)
	if err == nil {
		return nil, true, command
	}
	lines := errorLines(err.Error(), `(?m)calls\.pas:(\d+):\d+: error: `)
	if len(lines) == 0 {
		t.Fatal(err)
	}
	return lines, !strings.Contains(err.Error(), "stopping after"), nil
}
