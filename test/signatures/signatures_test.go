package signatures

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pxx/compiler"
	"pxx/test/harness"
)

var (
	count = flag.Int("signatures", 50, "how many signatures to try in each direction")
	seed  = flag.Uint64("seed", 1, "where the random numbers start")
)

// batch keeps each program small enough for gcc to build quickly.
const batch = 250

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%.2000s", err)
	}
}

// direction is the side that pxx builds, and the one that gcc does.
type direction struct {
	file, ours, theirs, want string
}

func directions(seed uint64, count int) []direction {
	c, pascal := New(2*seed, count, false), New(2*seed+1, count, true)
	return []direction{
		{"callers.c", c.CallersInC(), c.CalleesInC(), c.Output()},
		{"callees.c", c.CalleesInC(), c.CallersInC(), c.Output()},
		{"callers.pas", pascal.CallersInPascal(), pascal.CalleesInC(), pascal.Output()},
		{"callees.pas", pascal.CalleesInPascal(), pascal.CallersInC(), pascal.Output()},
	}
}

func (d direction) agrees(t *testing.T, variant harness.Variant) {
	dir := t.TempDir()
	write := func(name, text string) string {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
		return name
	}
	check(t, variant.CompileC(dir, write("theirs.c", d.theirs), "-O1", "-w", "-Wno-psabi"))
	check(t, variant.CompileC(dir, write("main.c", Main), "-w"))
	source := filepath.Join(dir, write(d.file, d.ours))
	for _, level := range []int{0, 2} {
		result := compiler.Compile(variant.Apply(compiler.Options{Source: source, Object: true, Level: level, Verify: true}))
		if result.Status != compiler.StatusOK {
			t.Fatalf("%.2000s", result.Messages)
		}
		command, err := variant.Link(dir, "main.o", "theirs.o", write("ours.o", string(result.Output)))
		check(t, err)
		outcome, err := harness.Command{Args: command}.Succeed()
		check(t, err)
		if diff := cmp.Diff(d.want, outcome.Stdout); diff != "" {
			t.Errorf("at -O%d (-want +got):\n%.2000s", level, diff)
		}
	}
}

func TestAgreeWithGCC(t *testing.T) {
	for i := 0; i*batch < *count; i++ {
		for _, d := range directions(*seed+uint64(i), min(batch, *count-i*batch)) {
			for _, variant := range harness.Variants() {
				t.Run(fmt.Sprintf("%s/%s/%d", variant.Name, d.file, *seed+uint64(i)), func(t *testing.T) {
					t.Parallel()
					harness.Need(t, variant.Oracles()...)
					d.agrees(t, variant)
				})
			}
		}
	}
}
