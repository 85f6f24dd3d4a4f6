// Command bench measures pxx beside fpc and gcc, by the method in
// test/bench/README.md. Run it from the top of the repository, after make.
//
//	go run ./tools/bench [options] [ROW...]
//
// A row is a benchmark's name, "hello" or "large". Without any it measures all.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"pxx/test/harness"
)

const benchmarks = "test/bench"

// bench is one run of the tool.
type bench struct {
	pxx         string
	runs, lines int
	dir         string
}

func main() {
	var b bench
	pflag.StringVar(&b.pxx, "pxx", "bin/pxx", "the compiler to measure")
	pflag.IntVar(&b.runs, "runs", 5, "take the least time of so many runs")
	pflag.IntVar(&b.lines, "lines", 100000, "the size of the row large")
	only := pflag.String("only", "", "measure only run time (run) or only compile time (compile)")
	pflag.Parse()
	if err := b.main(pflag.Args(), *only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) main(names []string, only string) (err error) {
	if b.runs < 1 || only != "" && only != "run" && only != "compile" {
		return errors.New("--runs takes a positive number, and --only takes run or compile")
	}
	if err := harness.Missing(harness.FPC, harness.GCC, harness.Python); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "pxx-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if len(names) == 0 {
		if names, err = allNames(); err != nil {
			return err
		}
	}
	running, compiling, waiting := table{title: "Run, CPU"}, table{title: "Compile, CPU"}, table{title: "Compile, elapsed"}
	for _, name := range names {
		r, err := b.newRow(name)
		if err != nil {
			return err
		}
		if awaits := r.pascal.Awaits; awaits != "" {
			fmt.Printf("%s is left out: it awaits %s.\n\n", name, awaits)
			continue
		}
		if err := b.measure(r, only); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if only != "compile" && r.timed {
			running.add(name, r.run)
		}
		if only != "run" {
			compiling.add(name, r.compile)
			waiting.add(name, r.elapsed)
		}
	}
	fmt.Print(running.String(), compiling.String(), waiting.String())
	return nil
}

func allNames() (names []string, err error) {
	programs, err := harness.Find(benchmarks)
	for _, p := range slices.DeleteFunc(programs, harness.Program.IsC) {
		names = append(names, strings.TrimSuffix(filepath.Base(p.Path), ".pas"))
	}
	return append(names, "hello", "large"), err
}
