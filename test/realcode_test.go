package test

import (
	"path/filepath"
	"testing"

	"pxx/test/harness"
)

// expectSameAsFPC holds every build of a program to the output of fpc's.
func expectSameAsFPC(t *testing.T, p harness.Program, args ...string) {
	harness.Need(t, harness.FPC)
	dir := t.TempDir()
	_, err := p.FPC(dir, 0).Succeed()
	check(t, err)
	want, err := p.Run([]string{harness.Executable(dir)}, args...)
	check(t, err)
	if want.Status != 0 || want.Stdout == "" {
		t.Fatalf("fpc's build ends with status %d\n%s%s", want.Status, want.Stdout, want.Stderr)
	}
	expectOutput(t, p, want.Stdout, args...)
}

func TestPaszlib(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.FPCSource)
	p := load(t, "testdata/compress.pas")
	for _, name := range []string{"paszlib", "hash"} {
		p.UnitDirs = append(p.UnitDirs, filepath.Join(harness.FPCSource.Folder, "packages", name, "src"))
	}
	expectSameAsFPC(t, p)
}

func TestBenchmarksAtSmallScale(t *testing.T) {
	t.Parallel()
	kernels, err := filepath.Glob("bench/*.pas")
	check(t, err)
	harness.Need(t, harness.FPCSource)
	eachProgram(t, append(kernels, "bench/more"), func(t *testing.T, p harness.Program) { expectSameAsFPC(t, p, "1") })
}

func TestGeneratedProgram(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.Python)
	p, err := harness.Generate("bench/gen_large.py", 10000, t.TempDir())
	check(t, err)
	expectOutput(t, p, "large 4287898423\n") // from bench/README.md
}
