package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"pxx/test/harness"
)

// The compilers, which are the columns of a table.
const (
	pxx = iota
	fpc
	gcc
	numCompilers
)

var compilerNames = [numCompilers]string{"pxx", "fpc", "gcc"}

// times holds the least time seen for each compiler, or 0.
type times [numCompilers]time.Duration

func (t *times) note(compiler int, seen time.Duration) {
	if t[compiler] == 0 || seen < t[compiler] {
		t[compiler] = seen
	}
}

// row is one program and its measurements.
type row struct {
	pascal, twin harness.Program // the twin in C has no path if there is none
	want         string          // if empty, the compilers must agree with each other
	timed        bool            // it runs long enough to measure

	run, compile, elapsed times
}

func (b *bench) newRow(name string) (r *row, err error) {
	r = &row{}
	switch name {
	case "hello":
		r.pascal.Path, r.want = filepath.Join(b.dir, "hello.pas"), "hello\n"
		err = os.WriteFile(r.pascal.Path, []byte("begin WriteLn('hello') end.\n"), 0o666)
	case "large":
		r.pascal, err = harness.Generate(filepath.Join(benchmarks, "gen_large.py"), b.lines, filepath.Join(b.dir, name))
	default:
		path := filepath.Join(benchmarks, name)
		if r.pascal, err = harness.Load(path + ".pas"); err != nil {
			return nil, err
		}
		if _, err := os.Stat(path + ".c"); err == nil {
			r.twin.Path = path + ".c"
		}
		r.timed = true
		r.want, err = r.pascal.Expected()
	}
	return r, err
}

// measure alternates between the compilers, so that a busy spell of the machine falls on all of them.
func (b *bench) measure(r *row, only string) error {
	compilers := []int{pxx, fpc}
	if r.twin.Path != "" {
		compilers = append(compilers, gcc)
	}
	var dirs [numCompilers]string
	for round := range b.runs {
		for _, c := range compilers {
			var err error
			if round == 0 || only != "run" {
				dirs[c], err = b.build(r, c)
			}
			if err == nil && (round == 0 || only != "compile" && r.timed) {
				err = r.execute(c, dirs[c])
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// build uses a new folder, in which fpc finds no compiled units.
func (b *bench) build(r *row, compiler int) (dir string, err error) {
	if dir, err = os.MkdirTemp(b.dir, compilerNames[compiler]); err != nil {
		return "", err
	}
	commands := [numCompilers]harness.Command{
		pxx: {Args: []string{b.pxx, "-O2", r.pascal.Path, harness.Executable(dir)}},
		fpc: r.pascal.FPC(dir, 2),
		gcc: r.twin.GCC(dir, 2),
	}
	outcome, err := commands[compiler].Succeed()
	r.compile.note(compiler, outcome.CPU)
	r.elapsed.note(compiler, outcome.Elapsed)
	return dir, err
}

func (r *row) execute(compiler int, dir string) error {
	outcome, err := harness.Command{Args: []string{harness.Executable(dir)}}.Succeed()
	if err != nil {
		return err
	}
	if r.want == "" {
		r.want = outcome.Stdout
	}
	if outcome.Stdout != r.want {
		return fmt.Errorf("%s's build prints %q instead of %q", compilerNames[compiler], outcome.Stdout, r.want)
	}
	r.run.note(compiler, outcome.CPU)
	return nil
}
