// Package csmith holds pxx to gcc on csmith's random programs, each of which prints a checksum of its variables.
package csmith

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"pxx/compiler"
	"pxx/test/harness"
)

var (
	count = flag.Int("programs", 4, "how many programs to try")
	seed  = flag.Int("seed", 1, "the seed of the first")
)

// patience is how long gcc's build may run. About one program in seven never ends.
const patience = 500 * time.Millisecond

// styles make some programs unlike csmith's default.
var styles = [...][]string{nil, {"--max-funcs", "4", "--max-expr-complexity", "14"}, {"--no-volatiles", "--inline-function"}}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%.2000s", err)
	}
}

// checksumOfGCC is empty if the program runs for too long.
func checksumOfGCC(t *testing.T, dir string, oracle harness.Variant) string {
	harness.Need(t, oracle.Oracles()...)
	check(t, oracle.GCC(dir, "-w", "-I"+harness.CsmithHeaders.Folder, "random.c", "-o", "theirs"))
	outcome, err := harness.Command{Args: append(oracle.Runner(), "./theirs"), Dir: dir, Limit: patience}.Succeed()
	if outcome.Elapsed >= patience {
		return ""
	}
	check(t, err)
	return outcome.Stdout
}

// misalignsPointer asks gcc whether the program is itself at fault: csmith may take the address of a packed member.
func misalignsPointer(t *testing.T, dir string) bool {
	oracle := harness.Variant{Target: "i386", IsDynamic: true}
	check(t, oracle.GCC(dir, "-w", "-I"+harness.CsmithHeaders.Folder, "-fsanitize=alignment", "-fsanitize-undefined-trap-on-error", "random.c", "-o", "theirs"))
	outcome, err := harness.Command{Args: append(oracle.Runner(), "./theirs"), Dir: dir}.Run()
	check(t, err)
	return outcome.Status == 128+int(syscall.SIGILL)
}

// agrees reports whether there was anything to compare.
func agrees(t *testing.T, seed int) (compared bool) {
	dir := t.TempDir()
	program, err := harness.Command{Args: append([]string{"csmith", "--seed", strconv.Itoa(seed)}, styles[seed%len(styles)]...), Dir: dir}.Succeed()
	check(t, err)
	source := filepath.Join(dir, "random.c")
	check(t, os.WriteFile(source, []byte(program.Stdout), 0o644))
	// Only the width of a long changes what a program computes, so the two x86 targets serve for all.
	checksums := map[string]string{}
	for _, variant := range harness.Variants() {
		oracle := "i386"
		if variant.Target == "x86_64" || variant.Target == "aarch64" {
			oracle = "x86_64"
		}
		if checksums[oracle] == "" {
			checksums[oracle] = checksumOfGCC(t, dir, harness.Variant{Target: oracle, IsDynamic: true})
		}
		if checksums[oracle] == "" {
			return false
		}
		for _, level := range []int{0, 2} {
			options := compiler.Options{Source: source, IncludeDirs: []string{harness.CsmithHeaders.Folder}, Level: level, Verify: true}
			command, err := harness.Build(variant.Apply(options), dir)
			check(t, err)
			got, err := harness.Command{Args: command}.Succeed()
			if got.Status == 128+int(syscall.SIGBUS) && misalignsPointer(t, dir) {
				return false
			}
			if err != nil || got.Stdout != checksums[oracle] {
				t.Errorf("%s at -O%d: got %q (%v), want %q", variant.Name, level, got.Stdout, err, checksums[oracle])
			}
		}
	}
	return true
}

func TestAgreeWithGCC(t *testing.T) {
	harness.Need(t, harness.Csmith, harness.CsmithHeaders)
	var lock sync.Mutex
	next := *seed
	take := func() int {
		lock.Lock()
		defer lock.Unlock()
		next++
		return next - 1
	}
	for range *count {
		t.Run("program", func(t *testing.T) {
			t.Parallel()
			for range 50 {
				seed := take()
				if t.Log("seed", seed); agrees(t, seed) {
					return
				}
			}
			t.Error("gcc's build of no program ends in time")
		})
	}
}
