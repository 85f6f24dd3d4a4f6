package test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

var threadRuns = flag.Int("thread-runs", 3, "how often TestThreads runs each build")

// expectThreads holds each run of a threaded program to an output, or on a target without threads to the error.
func expectThreads(t *testing.T, p harness.Program, options compiler.Options, stdout string) {
	if options.Target == "riscv32" || options.Target == "xtensa" {
		p.Status, p.Stderr, stdout = 232, "Threads are not supported on "+options.Target, ""
		source, err := os.ReadFile(p.Path)
		check(t, err)
		if strings.Contains(string(source), "SysUtils") {
			p.Status = 217 // an unhandled ENoThreadSupport
		}
		options.Symbols, options.CheckHeap = nil, false
	}
	command, err := harness.Build(options, t.TempDir())
	check(t, err)
	for run := range *threadRuns {
		got, err := p.Run(command)
		check(t, err)
		if list := mismatches(p, stdout, got); list != nil {
			t.Fatalf("run %d: %s\nstandard error:\n%.2000s", run, strings.Join(list, "\n"), got.Stderr)
		}
	}
}

func TestThreads(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/threads.pas")
	stdout, err := p.Expected()
	check(t, err)
	for name, adjust := range map[string]func(*compiler.Options){
		"static":     func(*compiler.Options) {},
		"plain heap": func(o *compiler.Options) { o.CheckHeap = false },
		"dynamic":    func(o *compiler.Options) { o.Symbols = []compiler.Symbol{{Name: "dynamic"}} },
	} {
		t.Run(name, func(t *testing.T) {
			eachBuild(t, p, func(t *testing.T, options compiler.Options) {
				adjust(&options)
				expectThreads(t, p, options, stdout)
			})
		})
	}
}

func TestThreadsShareTheirHeaps(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/producer.pas")
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		options.CheckHeap = false
		expectThreads(t, p, options, "TRUE\nTRUE\n")
	})
}

func TestForkBesideAThread(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/fork_beside_thread.pas")
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		expectThreads(t, p, options, "0\n")
		options.CheckHeap, options.Symbols = false, []compiler.Symbol{{Name: "dynamic"}}
		expectThreads(t, p, options, "0\n")
	})
}

func TestTThread(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/classes_threads.pas")
	stdout, err := p.Expected()
	check(t, err)
	eachBuild(t, p, func(t *testing.T, options compiler.Options) { expectThreads(t, p, options, stdout) })
}
