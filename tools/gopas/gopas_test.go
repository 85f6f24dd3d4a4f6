package gopas

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pxx/compiler"
	"pxx/test/harness"
)

func must[T any](result T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

func eachFolder(t *testing.T, pattern string, test func(t *testing.T, dir string)) {
	files := must(filepath.Glob(pattern + "/main.go"))(t)
	if len(files) == 0 {
		t.Fatal("no program in", pattern)
	}
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			t.Parallel()
			test(t, filepath.Dir(file))
		})
	}
}

func buildWithPXX(options compiler.Options, dir string) error {
	_, err := harness.Build(options, dir)
	return err
}

// builders compile a translated program. One has the collector run after every few allocations.
var builders = map[string]func(t *testing.T, p harness.Program, dir string) error{
	"pxx-O0": func(_ *testing.T, p harness.Program, dir string) error { return buildWithPXX(p.Options(0), dir) },
	"pxx-O2": func(_ *testing.T, p harness.Program, dir string) error { return buildWithPXX(p.Options(2), dir) },
	"collecting": func(_ *testing.T, p harness.Program, dir string) error {
		options := p.Options(2)
		options.Symbols = []compiler.Symbol{{Name: "gopas_collect_often"}}
		return buildWithPXX(options, dir)
	},
	"fpc": func(t *testing.T, p harness.Program, dir string) error {
		harness.Need(t, harness.FPC)
		_, err := p.FPC(dir, 1).Succeed()
		return err
	},
}

func TestProgramsDoWhatGoDoes(t *testing.T) {
	eachFolder(t, "testdata/*", func(t *testing.T, dir string) {
		native, source := harness.Executable(t.TempDir()), filepath.Join(t.TempDir(), "translated.pas")
		must(harness.Command{Args: []string{"go", "build", "-o", native, "./" + dir}}.Succeed())(t)
		want := must(harness.Command{Args: []string{native}}.Run())(t)
		if want.Stdout == "" {
			t.Fatal("the Go program prints nothing\n", want.Stderr)
		}
		must(0, os.WriteFile(source, must(Translate(dir))(t), 0o666))(t)
		for name, build := range builders {
			t.Run(name, func(t *testing.T) {
				out := t.TempDir()
				must(0, build(t, harness.Program{Path: source}, out))(t)
				const withinOneGigabyte = `ulimit -v 1000000 && exec "$0"`
				got := must(harness.Command{Args: []string{"sh", "-c", withinOneGigabyte, harness.Executable(out)}}.Run())(t)
				if diff := cmp.Diff(strings.Split(want.Stdout, "\n"), strings.Split(got.Stdout, "\n")); diff != "" {
					t.Errorf("output (-Go +Pascal):\n%s", diff)
				}
				// Go adds a traceback to its last words.
				if words, _, _ := strings.Cut(want.Stderr, "\ngoroutine"); got.Status != want.Status || got.Stderr != words {
					t.Errorf("ends with %d and %q, want %d and %q", got.Status, got.Stderr, want.Status, words)
				}
			})
		}
	})
}

func TestRefusals(t *testing.T) {
	eachFolder(t, "testdata/refused/*", func(t *testing.T, dir string) {
		_, err := Translate(dir)
		if err == nil {
			t.Fatal("nothing is refused")
		}
		messages, file := strings.Split(err.Error(), "\n"), filepath.Join(dir, "main.go")
		for i, line := range strings.Split(string(must(os.ReadFile(file))(t)), "\n") {
			_, reason, isMarked := strings.Cut(line, "// refused: ")
			before := len(messages)
			messages = slices.DeleteFunc(messages, func(message string) bool {
				return isMarked && strings.HasPrefix(message, fmt.Sprintf("%s:%d:", file, i+1)) && strings.Contains(message, reason)
			})
			if isMarked && len(messages) == before {
				t.Errorf("missing: %s:%d: %s", file, i+1, reason)
			}
		}
		for _, message := range messages {
			t.Error("unexpected:", message)
		}
	})
}

func TestOutputIsTheSameFromAnyFolder(t *testing.T) {
	const dir = "testdata/library"
	if !bytes.Equal(must(Translate(dir))(t), must(Translate(must(filepath.Abs(dir))(t)))(t)) {
		t.Error("two translations differ")
	}
}

func TestVariablesThatDoNotEscapeStayLocal(t *testing.T) {
	_, routine, _ := strings.Cut(string(must(Translate("testdata/closures"))(t)), "function main_stays(): Int64;\n")
	routine, _, _ = strings.Cut(routine, "\nbegin\n")
	for _, declaration := range []string{"total: Int64;", "closure: T_main_stays_func;", "own: T_main_box;"} {
		if !strings.Contains(routine, declaration) {
			t.Errorf("%q is not among:\n%s", declaration, routine)
		}
	}
}
