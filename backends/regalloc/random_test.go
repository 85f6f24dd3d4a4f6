package regalloc_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pxx/backends"
	"pxx/backends/codegen"
	"pxx/backends/x86_64"
	"pxx/compiler/host"
	"pxx/ir"
	"pxx/ir/opt"
	"pxx/test/harness"
)

var seeds = flag.Int("seeds", 150, "the number of random programs")

// Random programs with far more live values than registers must leave in
// memory what a direct evaluation in Go leaves.
func TestRandomProgramsRunNatively(t *testing.T) {
	runtime, err := os.ReadFile("testdata/runtime.ir")
	if err != nil {
		t.Fatal(err)
	}
	caught := 0
	for seed := range *seeds {
		for level := range 3 {
			t.Run(fmt.Sprintf("seed%d-O%d", seed, level), func(t *testing.T) {
				module, err := ir.Parse(string(runtime))
				if err != nil {
					t.Fatal(err)
				}
				want := generate(module, uint64(seed))
				caught += want.caught
				if got := run(t, module, level); got != string(want.memory[:]) {
					t.Errorf("memory holds\n%x\nwant\n%x", got, want.memory)
				}
			})
		}
	}
	if caught == 0 {
		t.Error("no program reaches a landing pad")
	}
}

// On every target, the checker follows each value of those programs.
func TestRandomProgramsPassTheChecker(t *testing.T) {
	for _, target := range append(backends.Targets(), backends.WindowedXtensa()) {
		for seed := range uint64(*seeds / 5) {
			module := ir.NewModule(target.Layout)
			backends.DeclareRoutines(target, module)
			module.Declare("raise")
			*module.Symbols[module.Declare("memory")] = ir.Symbol{Name: "memory", Kind: ir.Data, Size: memorySize, Align: 8}
			generate(module, seed)
			module.Symbols[module.Lookup("main")].Root = true
			opt.Optimize(module, opt.Options{Level: 1 + int(seed%2), Workers: ir.Serial(), Verify: true})
			generator := codegen.NewGenerator(target, module, codegen.Options{Optimize: true, Verify: true})
			for id, symbol := range module.Symbols {
				if symbol.Func != nil && len(generator.Generate(ir.SymID(id)).Bytes) == 0 {
					t.Errorf("%s, seed %d: %s has no code", target.Name, seed, symbol.Name)
				}
			}
		}
	}
}

func run(t *testing.T, module *ir.Module, level int) string {
	opt.Optimize(module, opt.Options{Level: level, Workers: ir.Serial(), Verify: true})
	program, err := backends.Generate(x86_64.Target(), module, backends.Options{Workers: ir.Serial(), Optimize: level > 0, Verify: true})
	if err != nil {
		t.Fatal(err)
	}
	image, err := program.Executable()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "program")
	if err := host.WriteFile(path, image, true); err != nil {
		t.Fatal(err)
	}
	outcome, err := harness.Command{Args: []string{path}}.Succeed()
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Stdout
}
