// Command compare builds Pascal programs with pxx and with fpc, runs both
// builds, and shows where their output or exit status differs.
//
//	go run ./tools/compare [options] FILE|FOLDER...
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"pxx/compiler"
	"pxx/compiler/host"
	"pxx/test/harness"
)

type verdict string

const (
	same      verdict = "same"
	listed    verdict = "listed" // the program says why the compilers differ
	awaiting  verdict = "awaiting"
	recorded  verdict = "recorded"
	different verdict = "DIFFERENT"
)

type finding struct {
	verdict
	detail string
}

func main() {
	level := pflag.IntP("optimize", "O", 2, "pxx's optimisation level; fpc does not optimise")
	target := pflag.String("target", "", "pxx's target; fpc builds for this machine")
	windowed := pflag.Bool("windowed", false, "on xtensa, use the windowed convention")
	units := pflag.StringArray("unit-dir", nil, "a folder with units and include files")
	record := pflag.Bool("record", false, "instead of comparing, write the output of fpc's build to NAME.out")
	pflag.Parse()
	programs, err := harness.Find(pflag.Args()...)
	if pflag.NArg() == 0 {
		err = errors.New("expected files or folders; see --help")
	}
	if err = errors.Join(err, harness.Missing(harness.FPC)); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(2)
	}
	findings := make([]finding, len(programs))
	host.For(host.Processors(), len(programs), func(_, i int) {
		p := programs[i]
		if p.UnitDirs = append(p.UnitDirs, *units...); *record {
			findings[i] = recordOutput(p)
		} else {
			findings[i] = compare(p, harness.Variant{Target: *target, Windowed: *windowed}.Apply(p.Options(*level)))
		}
	})
	counts := map[verdict]int{}
	for i, f := range findings {
		counts[f.verdict]++
		fmt.Printf("%-9s %s%s\n", f.verdict, programs[i].Path, f.detail)
	}
	if !*record {
		fmt.Printf("%d same, %d with a listed difference, %d awaiting a feature, %d different\n",
			counts[same], counts[listed], counts[awaiting], counts[different])
	}
	if counts[different] > 0 {
		os.Exit(1)
	}
}

func buildAndRun(p harness.Program, build func(dir string) (command []string, err error)) (harness.Outcome, error) {
	dir, err := os.MkdirTemp("", "pxx-compare")
	if err != nil {
		return harness.Outcome{}, err
	}
	defer os.RemoveAll(dir)
	command, err := build(dir)
	if err != nil {
		return harness.Outcome{}, err
	}
	return p.Run(command)
}

func withFPC(p harness.Program) (harness.Outcome, error) {
	return buildAndRun(p, func(dir string) ([]string, error) {
		_, err := p.FPC(dir, 0).Succeed()
		return []string{harness.Executable(dir)}, err
	})
}

func failed(err error) finding { return finding{different, "\n" + err.Error()} }

func recordOutput(p harness.Program) finding {
	if p.Differs != "" || p.IsC() {
		return finding{listed, ": fpc cannot give its output"}
	}
	outcome, err := withFPC(p)
	if err == nil && outcome.Status != p.Status {
		err = fmt.Errorf("fpc's build ends with status %d, but the program declares %d", outcome.Status, p.Status)
	}
	if err == nil {
		err = os.WriteFile(p.Name()+".out", []byte(outcome.Stdout), 0o666)
	}
	if err != nil {
		return failed(err)
	}
	return finding{recorded, ""}
}

func compare(p harness.Program, options compiler.Options) finding {
	if p.Awaits != "" {
		return finding{awaiting, ": " + p.Awaits}
	}
	options.CheckHeap = false
	ours, err := buildAndRun(p, func(dir string) ([]string, error) { return harness.Build(options, dir) })
	if err != nil {
		return failed(err)
	}
	theirs, err := withFPC(p)
	switch {
	case err == nil && ours.Stdout == theirs.Stdout && ours.Status == theirs.Status:
		return finding{same, ""}
	case p.Differs != "":
		return finding{listed, ": " + p.Differs}
	case err != nil:
		return failed(err)
	}
	detail := harness.ChangedLines(theirs.Stdout, ours.Stdout)
	if ours.Status != theirs.Status {
		detail += fmt.Sprintf("\n  status %d with fpc, %d with pxx", theirs.Status, ours.Status)
	}
	return finding{different, detail}
}
