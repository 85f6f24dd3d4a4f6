package opt

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pxx/ir"
)

var update = flag.Bool("update", false, "rewrite the expected part of testdata/*.ir")

// TestPasses optimises the first part of each file in testdata, and compares
// the root functions with the second. A first line "; passes: a b" names the
// passes to run; without it, all do.
func TestPasses(t *testing.T) {
	const divider = "--- becomes\n"
	paths, _ := filepath.Glob("testdata/*.ir")
	if len(paths) == 0 {
		t.Fatal("no test files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			input, want, _ := strings.Cut(string(text), divider)
			got := optimizeText(t, input)
			if *update {
				if err := os.WriteFile(path, []byte(input+divider+got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
		})
	}
}

func optimizeText(t *testing.T, text string) string {
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	options := Options{Level: 2, Workers: ir.Serial(), Verify: true, Entry: "main"}
	firstLine, _, _ := strings.Cut(text, "\n")
	if names, ok := strings.CutPrefix(firstLine, "; passes:"); ok {
		all := slices.Concat(cleanUpPasses, earlyPasses, latePasses)
		var chosen []pass
		for name := range strings.FieldsSeq(names) {
			chosen = append(chosen, all[slices.IndexFunc(all, func(p pass) bool { return p.name == name })])
		}
		p := newProgram(m, options)
		p.survey()
		p.run(p.functions, allChores, chosen)
	} else {
		Optimize(m, options)
	}
	var result strings.Builder
	for _, s := range m.Symbols {
		if s.Root && s.Func != nil {
			result.WriteString(m.FormatFunc(s))
		}
	}
	return result.String()
}
