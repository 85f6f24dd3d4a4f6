package signatures

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pxx/compiler"
	"pxx/test/harness"
)

var (
	count = flag.Int("signatures", 120, "how many signatures to try in each direction")
	seed  = flag.Uint64("seed", 1, "where the random numbers start")
)

func write(t *testing.T, path string, bytes []byte) string {
	t.Helper()
	if err := os.WriteFile(path, bytes, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	output, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.2000s", name, err, output)
	}
	return string(output)
}

func TestAgreeWithGCC(t *testing.T) {
	harness.Need(t, harness.GCC)
	c, pascal := New(*seed, *count, false), New(*seed+1, *count, true)
	for _, direction := range []struct {
		file, ours, theirs, want string
	}{
		{"callers.c", c.CallersInC(), c.CalleesInC(), c.Output()},
		{"callees.c", c.CalleesInC(), c.CallersInC(), c.Output()},
		{"callers.pas", pascal.CallersInPascal(), pascal.CalleesInC(), pascal.Output()},
		{"callees.pas", pascal.CalleesInPascal(), pascal.CallersInC(), pascal.Output()},
	} {
		t.Run(direction.file, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			in := func(name string) string { return filepath.Join(dir, name) }
			run(t, "gcc", "-O1", "-w", "-c", "-o", in("theirs.o"), write(t, in("theirs.c"), []byte(direction.theirs)))
			for _, level := range []int{0, 2} {
				source := write(t, in(direction.file), []byte(direction.ours))
				result := compiler.Compile(compiler.Options{Source: source, Object: true, Level: level, Verify: true})
				if result.Status != compiler.StatusOK {
					t.Fatalf("%.2000s", result.Messages)
				}
				run(t, "gcc", "-o", in("program"), write(t, in("main.c"), []byte(Main)), in("theirs.o"), write(t, in("ours.o"), result.Output))
				if diff := cmp.Diff(direction.want, run(t, in("program"))); diff != "" {
					t.Errorf("%.2000s", fmt.Sprintf("at -O%d (-want +got):\n%s", level, diff))
				}
			}
		})
	}
}
