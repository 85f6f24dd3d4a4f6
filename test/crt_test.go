package test

import (
	"testing"

	"pxx/test/harness"
)

func TestCrtScrollsOnlyItsWindow(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.Python)
	command, err := harness.Build(load(t, "testdata/crt_window.pas").Options(2), t.TempDir())
	check(t, err)
	const want = "left1 new    right1\nleft2 row4   right2\nleft3 row5   right3\nleft4        right4\n"
	if got := printedBy(t, []string{"python3", "testdata/screen.py"}, command...); got != want {
		t.Errorf("the screen shows\n%s", got)
	}
}
