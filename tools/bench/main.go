// Command bench measures pxx beside fpc and gcc, by the method in
// test/bench/README.md. Run it from the top of the repository, after make.
//
//	go run ./tools/bench [options] [ROW...]
//
// A row is a benchmark's name, such as nbody or more/textio, or one of duktape, hello,
// hello-units, real, large, large-O0 and million, or a rebuild: real-edit, real-edit-O0,
// real-unchanged, real-interface or million-edit. Without any it measures all. The row targets
// stands alone, and compares the other five targets with gcc.
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"pxx/test/harness"
)

const (
	benchmarks = "test/bench"
	generator  = benchmarks + "/gen_large.py"
)

// bench is one run of the tool.
type bench struct {
	pxx  string
	runs int
	dir  string
}

func main() {
	var b bench
	pflag.StringVar(&b.pxx, "pxx", "bin/pxx", "the compiler to measure")
	pflag.IntVar(&b.runs, "runs", 7, "take the least time of so many runs")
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
	if err := harness.Missing(harness.FPC, harness.FPCSource, harness.GCC, harness.Python, harness.Duktape); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "pxx-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if slices.Equal(names, []string{"targets"}) {
		return b.compareTargets()
	}
	if len(names) == 0 {
		if names, err = allNames(); err != nil {
			return err
		}
	}
	running, compiling := table{title: "Run, CPU (ms)", hasMeans: true}, table{title: "Compile, CPU (ms)"}
	waiting, sizes := table{title: "Compile, elapsed (ms)"}, table{title: "Stripped size (KB)"}
	memory := table{title: "Compile, memory (MB)"}
	for i, name := range names {
		fmt.Fprintf(os.Stderr, "%d/%d %s\n", i+1, len(names), name)
		r, err := b.measureRow(name, only)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if only != "compile" && r.timed {
			running.add(name, r.run)
		}
		if only != "run" {
			compiling.add(name, r.compile)
			waiting.add(name, r.elapsed)
		}
		if only != "run" && !r.timed {
			memory.add(name, r.memory)
		}
		if r.size[pxx] > 0 {
			sizes.add(name, r.size)
		}
	}
	fmt.Print(running.String(), compiling.String(), waiting.String(), memory.String(), sizes.String())
	return nil
}

func allNames() (names []string, err error) {
	programs, err := harness.Find(benchmarks)
	for _, p := range slices.DeleteFunc(programs, harness.Program.IsC) {
		names = append(names, strings.TrimPrefix(p.Name(), benchmarks+"/"))
	}
	names = append(names, "duktape", "hello", "hello-units", "real", "large", "large-O0", "million")
	for _, r := range rebuilds {
		names = append(names, r.name)
	}
	return names, err
}
