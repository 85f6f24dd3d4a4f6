package test

import (
	"flag"
	"strconv"
	"strings"
	"testing"

	"pxx/test/harness"
)

var formatted = flag.Int("formatted", 3000, "how many values TestFormattersEqualFPC gives each formatter")

// builtByFPC is the command that runs fpc's build of a program.
func builtByFPC(t *testing.T, p harness.Program) []string {
	harness.Need(t, harness.FPC)
	dir := t.TempDir()
	_, err := p.FPC(dir, 0).Succeed()
	check(t, err)
	return []string{harness.Executable(dir)}
}

func printedBy(t *testing.T, command []string, args ...string) string {
	outcome, err := harness.Command{Args: append(command[:len(command):len(command)], args...)}.Succeed()
	check(t, err)
	return outcome.Stdout
}

func TestFormattersEqualFPC(t *testing.T) {
	t.Parallel()
	const batch = 50000 // so that a run's output stays within the harness's limit
	p := load(t, "testdata/formatters.pas")
	theirs := builtByFPC(t, p)
	options := p.Options(2)
	options.CheckHeap = false
	ours, err := harness.Build(options, t.TempDir())
	check(t, err)
	ways, err := strconv.Atoi(strings.TrimSpace(printedBy(t, theirs)))
	check(t, err)
	for way := range ways {
		for done := 0; done < *formatted; done += batch {
			args := []string{strconv.Itoa(way), strconv.Itoa(way), strconv.Itoa(min(batch, *formatted-done)), strconv.Itoa(done)}
			want, got := printedBy(t, theirs, args...), printedBy(t, ours, args...)
			if want == "" || got != want {
				t.Errorf("formatters %s:\n%.2000s", strings.Join(args, " "), harness.ChangedLines(want, got))
				break
			}
		}
	}
}

func TestFormattersOnEachTarget(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/formatters.pas")
	theirs := builtByFPC(t, p)
	ways, err := strconv.Atoi(strings.TrimSpace(printedBy(t, theirs)))
	check(t, err)
	args := []string{"0", strconv.Itoa(ways - 1), "40", "1"}
	expectOutput(t, p, printedBy(t, theirs, args...), args...)
}
