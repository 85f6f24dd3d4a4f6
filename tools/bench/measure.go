package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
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

// figures holds the least that has been seen for each compiler, or 0.
type figures [numCompilers]float64

func (f *figures) note(compiler int, seen float64) {
	if f[compiler] == 0 || seen < f[compiler] {
		f[compiler] = seen
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// row is one program and its measurements.
type row struct {
	sources   [numCompilers]harness.Program // a compiler without a path is left out
	level     int
	runs      int
	arguments []string
	want      string // if empty, the compilers must agree with each other
	timed     bool   // it runs long enough to measure

	run, compile, elapsed, memory, size figures
}

func (b *bench) newRow(name string) (r *row, err error) {
	r = &row{level: 2, runs: b.runs}
	p := &r.sources[pxx]
	switch name {
	case "hello", "hello-units":
		uses := map[string]string{"hello-units": "uses SysUtils, Classes; "}[name]
		p.Path, r.want = filepath.Join(b.dir, "hello.pas"), "hello\n"
		err = os.WriteFile(p.Path, []byte(uses+"begin WriteLn('hello') end.\n"), 0o666)
	case "real":
		*p, err = passrc.create(filepath.Join(b.dir, name))
		r.arguments = []string{"--list"}
	case "large-O0":
		r.level = 0
		fallthrough
	case "large":
		*p, err = harness.Generate(generator, 100_000, filepath.Join(b.dir, name))
	case "million":
		*p, err = million.create(filepath.Join(b.dir, name))
		r.want, r.runs = "large 3793343392\n", b.runsOf(million) // from the README of the benchmarks
		return r, err
	case "duktape":
		p.Path, r.timed = filepath.Join(benchmarks, "scripts/duktape.c"), true
		r.sources[gcc] = *p
		return r, nil
	default:
		path := filepath.Join(benchmarks, name)
		if *p, err = harness.Load(path + ".pas"); err != nil {
			return nil, err
		}
		if _, err := os.Stat(path + ".c"); err == nil {
			r.sources[gcc].Path = path + ".c"
		}
		r.timed = true
		r.want, err = p.Expected()
	}
	r.sources[fpc] = *p
	return r, err
}

func (b *bench) measureRow(name, only string) (*row, error) {
	if i := slices.IndexFunc(rebuilds, func(r rebuild) bool { return r.name == name }); i >= 0 {
		return b.measureRebuild(rebuilds[i])
	}
	r, err := b.newRow(name)
	if err != nil {
		return nil, err
	}
	return r, b.measure(r, only)
}

// measure alternates between the compilers, so that a busy spell of the machine falls on all of them.
func (b *bench) measure(r *row, only string) (err error) {
	var dirs [numCompilers]string
	for round := range r.runs {
		for c, source := range r.sources {
			if source.Path == "" {
				continue
			}
			// A program that is here for its run time is built less often.
			if round == 0 || only != "run" && (!r.timed || r.elapsed[c] < 1000) {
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
	if !r.timed && only != "run" {
		err = b.measureSizes(r)
	}
	return err
}

// command uses a new folder, in which fpc finds no compiled units.
func (b *bench) command(r *row, compiler int) (command harness.Command, dir string, err error) {
	dir, err = os.MkdirTemp(b.dir, compilerNames[compiler])
	switch p := r.sources[compiler]; compiler {
	case pxx:
		command.Args = []string{b.pxx, "-v0", "-O" + strconv.Itoa(r.level), p.Path, harness.Executable(dir)}
		command.Args = append(command.Args, p.Switches...)
		for _, units := range p.UnitDirs {
			command.Args = append(command.Args, "-Fu"+units, "-Fi"+units)
		}
	case fpc:
		command = p.FPC(dir, r.level)
	default:
		command = p.GCC(dir, r.level)
	}
	return command, dir, err
}

func (b *bench) build(r *row, compiler int) (dir string, err error) {
	command, dir, err := b.command(r, compiler)
	if err != nil {
		return "", err
	}
	return dir, r.timeBuild(compiler, command)
}

func (r *row) timeBuild(compiler int, command harness.Command) error {
	outcome, err := command.Succeed()
	r.compile.note(compiler, milliseconds(outcome.CPU))
	r.elapsed.note(compiler, milliseconds(outcome.Elapsed))
	r.memory.note(compiler, float64(outcome.PeakBytes)/1e6)
	return err
}

func (b *bench) measureSizes(r *row) error {
	for _, compiler := range []int{pxx, fpc} {
		if r.sources[compiler].Path == "" {
			continue
		}
		command, dir, err := b.command(r, compiler)
		if command.Args = slices.Insert(command.Args, 1, "-XX", "-Xs"); err == nil {
			_, err = command.Succeed()
		}
		info, statErr := os.Stat(harness.Executable(dir))
		if err := cmp.Or(err, statErr); err != nil {
			return err
		}
		r.size.note(compiler, float64(info.Size())/1e3)
	}
	return nil
}

func (r *row) execute(compiler int, dir string) error {
	outcome, err := harness.Command{Args: append([]string{harness.Executable(dir)}, r.arguments...), Dir: dir}.Succeed()
	if err != nil {
		return err
	}
	if r.want == "" {
		r.want = outcome.Stdout
	}
	if outcome.Stdout != r.want {
		return fmt.Errorf("%s's build prints %q instead of %q", compilerNames[compiler], outcome.Stdout, r.want)
	}
	r.run.note(compiler, milliseconds(outcome.CPU))
	return nil
}
