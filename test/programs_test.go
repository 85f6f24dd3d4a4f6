// Package test holds the tests of the whole compiler; README.md explains them.
package test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pxx/compiler"
	"pxx/test/harness"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, path string) harness.Program {
	t.Helper()
	p, err := harness.Load(path)
	check(t, err)
	return p
}

// eachProgram runs a subtest for each program in the folders.
func eachProgram(t *testing.T, folders []string, test func(*testing.T, harness.Program)) {
	programs, err := harness.Find(folders...)
	check(t, err)
	for _, p := range programs {
		t.Run(p.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

// eachBuild runs a subtest for each target, with and without optimisation.
func eachBuild(t *testing.T, p harness.Program, test func(*testing.T, compiler.Options)) {
	levels := []int{0, 2}
	if strings.HasPrefix(p.Path, "cases/silent/") {
		levels = []int{0, 1, 2}
	}
	for _, variant := range harness.Variants() {
		if !p.AppliesTo(variant.Target) {
			continue
		}
		for _, level := range levels {
			t.Run(fmt.Sprintf("%s-O%d", variant.Name, level), func(t *testing.T) {
				t.Parallel()
				test(t, variant.Apply(p.Options(level)))
			})
		}
	}
}

func buildAndRun(t *testing.T, p harness.Program, options compiler.Options, args ...string) harness.Outcome {
	t.Helper()
	command, err := harness.Build(options, t.TempDir())
	check(t, err)
	outcome, err := p.Run(command, args...)
	check(t, err)
	return outcome
}

// mismatches lists how an outcome departs from what the program should do.
func mismatches(p harness.Program, stdout string, got harness.Outcome) (list []string) {
	if diff := cmp.Diff(strings.Split(stdout, "\n"), strings.Split(got.Stdout, "\n")); diff != "" {
		list = append(list, "output (-want +got):\n"+diff)
	}
	if got.Status != p.Status {
		list = append(list, fmt.Sprintf("status %d, want %d", got.Status, p.Status))
	}
	if got.Leaks() != p.Leaks {
		list = append(list, fmt.Sprintf("%d leaked blocks, want %d", got.Leaks(), p.Leaks))
	}
	if !strings.Contains(got.Stderr, p.Stderr) {
		list = append(list, fmt.Sprintf("standard error lacks %q", p.Stderr))
	}
	return list
}

// expectOutput holds every build of a program to its annotations and the given output.
func expectOutput(t *testing.T, p harness.Program, stdout string, args ...string) {
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		got := buildAndRun(t, p, options, args...)
		if list := mismatches(p, stdout, got); list != nil {
			t.Errorf("%s\nstandard error:\n%.2000s", strings.Join(list, "\n"), got.Stderr)
		}
	})
}

// expectRefusal fails once the awaited feature arrives, so that the annotation cannot outlive its reason.
func expectRefusal(t *testing.T, p harness.Program) {
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		result := compiler.Compile(options)
		if result.Status != compiler.StatusError || !regexp.MustCompile(`(?m)^\S+: error: `).MatchString(result.Messages) {
			t.Errorf("it awaits %s, but instead of an error gives status %d\n%s", p.Awaits, result.Status, result.Messages)
		}
	})
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	eachProgram(t, []string{"lang", "rtl", "units", "varargs", "c", "crtl", "cases"}, func(t *testing.T, p harness.Program) {
		if p.Awaits != "" {
			expectRefusal(t, p)
			return
		}
		stdout, err := p.Expected()
		check(t, err)
		expectOutput(t, p, stdout)
	})
}

func TestRunnerNoticesEachMismatch(t *testing.T) {
	p := harness.Program{Status: 3, Leaks: 1, Stderr: "trouble"}
	good := harness.Outcome{Stdout: "a\n", Status: 3, Stderr: "trouble\nheap: leaked block of 8 bytes\n"}
	if list := mismatches(p, "a\n", good); list != nil {
		t.Errorf("a right outcome gives %q", list)
	}
	for name, spoil := range map[string]func(*harness.Outcome){
		"output":      func(o *harness.Outcome) { o.Stdout = "a" },
		"status":      func(o *harness.Outcome) { o.Status = 0 },
		"more leaks":  func(o *harness.Outcome) { o.Stderr += o.Stderr },
		"fewer leaks": func(o *harness.Outcome) { o.Stderr = "trouble" },
		"stderr":      func(o *harness.Outcome) { o.Stderr = strings.TrimPrefix(o.Stderr, "trouble") },
	} {
		bad := good
		if spoil(&bad); len(mismatches(p, "a\n", bad)) != 1 {
			t.Errorf("wrong %s gives %q", name, mismatches(p, "a\n", bad))
		}
	}
}
