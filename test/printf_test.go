package test

import (
	"strings"
	"testing"

	"pxx/test/harness"
)

// outputOfGCC is what gcc's build of a C program prints.
func outputOfGCC(t *testing.T, p harness.Program, args ...string) string {
	harness.Need(t, harness.GCC)
	dir := t.TempDir()
	_, err := p.GCC(dir, 0).Succeed()
	check(t, err)
	outcome, err := harness.Command{Args: append([]string{harness.Executable(dir)}, args...)}.Succeed()
	check(t, err)
	return outcome.Stdout
}

func TestPrintfEqualsGlibc(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/random_formats.c")
	want := strings.Split(outputOfGCC(t, p, "100000", "native"), "\n")
	got := strings.Split(buildAndRun(t, p, p.Options(2), "100000", "native").Stdout, "\n")
	if len(want) != 100001 || len(got) != len(want) {
		t.Fatalf("glibc prints %d lines, and crtl %d", len(want)-1, len(got)-1)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("line %d:\nglibc: %s\ncrtl:  %s", i+1, want[i], got[i])
		}
	}
}

func TestPrintfOnEachTarget(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/random_formats.c")
	expectOutput(t, p, outputOfGCC(t, p, "1000"), "1000")
}
