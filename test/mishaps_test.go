package test

import (
	"testing"

	"pxx/test/harness"
)

// Each script runs the program $0 into a mishap, and pxx's build must come out of it as fpc's does.
func TestMishapsAtRunTime(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.FPC)
	p, theirs := load(t, "testdata/mishaps.pas"), t.TempDir()
	_, err := p.FPC(theirs, 0).Succeed()
	check(t, err)
	options := p.Options(2)
	options.CheckHeap = false
	ours, err := harness.Build(options, t.TempDir())
	check(t, err)
	for name, script := range map[string]string{
		"no memory":         `ulimit -v 500000; "$0" memory`,
		"no room for text":  `ulimit -v 500000; "$0" string`,
		"no stack":          `ulimit -s 1000; exec "$0" stack`,
		"interrupted read":  `(sleep 0.1; printf 'in two '; sleep 0.2; echo pieces) | "$0" read`,
		"short block":       `echo short | "$0" block`,
		"interrupted write": `"$0" write | (sleep 0.3; wc -c)`,
		"full disk":         `"$0" write >/dev/full`,
	} {
		t.Run(name, func(t *testing.T) {
			want, err := harness.Command{Args: []string{"sh", "-c", script, harness.Executable(theirs)}}.Run()
			check(t, err)
			got, err := harness.Command{Args: []string{"sh", "-c", script, ours[0]}}.Run()
			check(t, err)
			if got.Status != want.Status || got.Stdout != want.Stdout || got.Stderr != want.Stderr {
				t.Errorf("ends with %d, %q and %q; fpc's with %d, %q and %q", got.Status, got.Stdout, got.Stderr, want.Status, want.Stdout, want.Stderr)
			}
		})
	}
}
