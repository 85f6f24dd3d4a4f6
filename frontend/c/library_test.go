package c_test

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pxx/backends"
	"pxx/crtl"
	"pxx/frontend/c"
	"pxx/frontend/source"
	"pxx/ir"
)

var update = flag.Bool("update", false, "rewrite crtl/src/index")

// untilAbort runs f, which may end the compilation.
func untilAbort(f func()) {
	defer func() {
		cause := recover()
		if crash, hasPlace := cause.(*ir.Crash); hasPlace {
			cause = crash.Cause
		}
		if cause != nil && cause != (source.Abort{}) {
			panic(cause)
		}
	}()
	f()
}

// The whole library compiles without a message on every target, and its index lists what it defines.
func TestLibraryIndex(t *testing.T) {
	for _, target := range backends.Targets() {
		log, index := &source.Log{}, ""
		untilAbort(func() {
			index = c.Index(c.Config{
				Log: log, Target: target.Name, Layout: target.Layout,
				ReadBundled: crtl.Read, BundledSources: crtl.Sources(),
			})
		})
		if len(log.Diagnostics) > 0 {
			t.Fatalf("%s:\n%s", target.Name, log.String())
		}
		if *update {
			if err := os.WriteFile("../../crtl/"+c.IndexPath, []byte(index), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if stored, _ := crtl.Read(target.Name, c.IndexPath); stored != index {
			t.Errorf("run go test ./frontend/c -run Index -update (-stored +true):\n%s", cmp.Diff(stored, index))
		}
	}
}
