package backends_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pxx/backends"
	"pxx/backends/codegen"
	"pxx/backends/elf"
	"pxx/ir"
	"pxx/test/harness"
)

const seedInC = `int calls, shared __attribute__((common)); extern int outside __attribute__((weak));
static const char *const names[] = {"zero", "one"};
__attribute__((constructor(200))) static void first(void) { calls = outside; }
const char *start(int n) __asm__("pxx.start");
const char *start(int n) { shared += calls++; return names[n]; }`

// addSeeds has each gcc make an object, an archive and a shared library.
func addSeeds(f *testing.F) {
	for _, variant := range harness.Variants() {
		if !variant.IsDynamic {
			continue
		}
		harness.Need(f, variant.Oracles()...)
		dir := f.TempDir()
		must := func(err error) {
			if err != nil {
				f.Fatal(err)
			}
		}
		must(os.WriteFile(filepath.Join(dir, "seed.c"), []byte(seedInC), 0o644))
		must(variant.CompileC(dir, "seed.c", "-O1", "-fPIC"))
		must(variant.GCC(dir, "-shared", "-nostdlib", "-s", "-Wl,--default-symver,-soname=seed,-z,max-page-size=16,-z,norelro", "seed.o", "-o", "seed.so"))
		_, err := harness.Command{Args: []string{"ar", "rcs", "seed.a", "seed.o"}, Dir: dir}.Succeed()
		must(err)
		for _, name := range []string{"seed.o", "seed.a", "seed.so"} {
			bytes, err := os.ReadFile(filepath.Join(dir, name))
			must(err)
			target := slices.IndexFunc(backends.Targets(), func(t *codegen.Target) bool { return t.Name == variant.Target })
			if _, err := elf.ReadLibrary(string(bytes), backends.Targets()[target].ELFMachine); err != nil {
				must(link(backends.Targets()[target], string(bytes)))
			}
			f.Add(uint8(target), bytes)
		}
	}
}

// link makes an executable of nothing but an object or an archive.
func link(target *codegen.Target, file string) error {
	module := ir.NewModule(target.Layout)
	module.Declare(codegen.StartRoutine)
	backends.DeclareRoutines(target, module)
	inputs := backends.Inputs{Target: target, Module: module}
	if err := inputs.AddFile("input", file); err != nil {
		return err
	}
	if _, err := inputs.Resolve(); err != nil {
		return err
	}
	alone := ir.Workers{Count: 1, For: func(n int, job func(worker, index int)) {
		for i := range n {
			job(0, i)
		}
	}}
	program, err := backends.Generate(target, module, backends.Options{Workers: alone, Inputs: inputs})
	if err == nil {
		_, err = program.Executable()
	}
	return err
}

// Any bytes link, or draw an error.
func FuzzInputs(f *testing.F) {
	addSeeds(f)
	targets := backends.Targets()
	f.Fuzz(func(_ *testing.T, number uint8, file []byte) {
		target := targets[int(number)%len(targets)]
		_, _ = elf.ReadLibrary(string(file), target.ELFMachine)
		_ = link(target, string(file))
	})
}
