package test

import (
	"fmt"
	"path/filepath"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

// The boards have one console and no files, and the programs need no more.
func TestBareMetal(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.Boards)
	paths := []string{
		"testdata/board.pas", "testdata/board_traps.pas", "testdata/exhaustion.pas", "crtl/fenv.c",
		"lang/app_spreadsheet.pas", "lang/exceptions.pas", "cases/c/printf_formats.c",
	}
	eachProgram(t, paths, func(t *testing.T, p harness.Program) {
		stdout, err := p.Expected()
		check(t, err)
		for _, target := range []string{"riscv32", "xtensa"} {
			for _, level := range []int{0, 2} {
				t.Run(fmt.Sprintf("%s-O%d", target, level), func(t *testing.T) {
					options := p.Options(level)
					options.Target, options.Bare = target, true
					for _, mismatch := range mismatches(p, stdout, buildAndRun(t, p, options)) {
						t.Error(mismatch)
					}
				})
			}
		}
	})
}

// The script has only the target's name and the file to go by.
func TestRunTargetScript(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.Boards)
	p := load(t, "testdata/board.pas")
	stdout, err := p.Expected()
	check(t, err)
	script, err := filepath.Abs("../tools/run_target.sh")
	check(t, err)
	builds := []compiler.Options{{Target: "riscv32", Bare: true}, {Target: "xtensa", Bare: true}}
	for _, variant := range harness.Variants() {
		builds = append(builds, variant.Apply(compiler.Options{}))
	}
	for _, options := range builds {
		dir := t.TempDir()
		options.Source = p.Path
		_, err := harness.Build(options, dir)
		check(t, err)
		got, err := p.Run([]string{script, options.Target, harness.Executable(dir)})
		check(t, err)
		for _, mismatch := range mismatches(p, stdout, got) {
			t.Errorf("%s, bare %t, windowed %t: %s", options.Target, options.Bare, options.Windowed, mismatch)
		}
	}
}

func TestLargeFramesStopAtTheGuard(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/large_frames.c")
	for _, way := range []string{"frame", "array", "alloca"} {
		t.Run(way, func(t *testing.T) { expectOutput(t, p, "stopped 1, written 0\n", way) })
	}
}
