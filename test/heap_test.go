package test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"pxx/compiler"
)

func TestHeapCheck(t *testing.T) {
	t.Parallel()
	type report struct {
		Stdout, Stderr string
		Status         int
	}
	p := load(t, "testdata/heap.pas")
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		for misdeed, want := range map[string]report{
			"none":  {"start\nend\n", "", 0},
			"leak":  {"start\nend\n", "heap: leaked block of 37 bytes\nheap: leaked block of 100000 bytes\n", 0},
			"twice": {"start\n", "heap: block freed twice\n", 204},
		} {
			got := buildAndRun(t, p, options, misdeed)
			if diff := cmp.Diff(want, report{got.Stdout, got.Stderr, got.Status}); diff != "" {
				t.Errorf("%s (-want +got):\n%s", misdeed, diff)
			}
		}
		options.CheckHeap = false
		if got := buildAndRun(t, p, options, "leak"); got.Stderr != "" {
			t.Errorf("without -gh it reports:\n%s", got.Stderr)
		}
	})
}

func TestResidentMemoryFollowsLiveBytes(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/residence.pas")
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		options.CheckHeap = false
		if got := buildAndRun(t, p, options); got.Stdout != "done\n" {
			t.Errorf("status %d, output:\n%s%s", got.Status, got.Stdout, got.Stderr)
		}
	})
}

func TestRunningOutOfMemory(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/exhaustion.pas")
	stdout, err := p.Expected()
	check(t, err)
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		for _, options.CheckHeap = range []bool{false, true} {
			for _, mismatch := range mismatches(p, stdout, buildAndRun(t, p, options)) {
				t.Errorf("-gh %t: %s", options.CheckHeap, mismatch)
			}
		}
	})
}
