package test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

var (
	marker        = regexp.MustCompile(`(?:\{|/\*) (error|warning|note): (.*?) (?:\}|\*/)`)
	diagnostic    = regexp.MustCompile(`(?m)^(\S+):(\d+):\d+: (error|warning|note): (.*)$`)
	fpcDiagnostic = regexp.MustCompile(`(?m)^\S+\((\d+)(?:,\d+)?\) (?:Error|Fatal): `)
	gccDiagnostic = regexp.MustCompile(`(?m)^\S+:(\d+):\d+: (?:fatal )?error: `)
)

// message is a diagnostic, or a marker that holds a part of one's text.
type message struct {
	line           int
	severity, text string
}

func markers(p harness.Program) (list []message) {
	for i, line := range strings.Split(p.Text, "\n") {
		for _, match := range marker.FindAllStringSubmatch(line, -1) {
			list = append(list, message{i + 1, match[1], match[2]})
		}
	}
	return list
}

func isError(m message) bool { return m.severity == "error" }

// Each error or warning must meet a marker on its line, and each marker a diagnostic.
func TestWrongPrograms(t *testing.T) {
	t.Parallel()
	eachProgram(t, []string{"errors"}, func(t *testing.T, p harness.Program) {
		wanted, status := markers(p), compiler.StatusOK
		if len(wanted) == 0 {
			t.Fatal("no line is marked")
		}
		if slices.ContainsFunc(wanted, isError) {
			status = compiler.StatusError
		}
		result := compiler.Compile(p.Options(0))
		if result.Status != status {
			t.Errorf("status %d, want %d\n%s", result.Status, status, result.Messages)
		}
		for _, got := range diagnostic.FindAllStringSubmatch(result.Messages, -1) {
			i := slices.IndexFunc(wanted, func(m message) bool {
				return got[1] == p.Path && got[2] == strconv.Itoa(m.line) && got[3] == m.severity && strings.Contains(got[4], m.text)
			})
			if i >= 0 {
				wanted = slices.Delete(wanted, i, i+1)
			} else if got[3] != "note" {
				t.Errorf("unexpected: %s", got[0])
			}
		}
		for _, m := range wanted {
			t.Errorf("missing: %s:%d: %s: %s", p.Path, m.line, m.severity, m.text)
		}
	})
}

// fpc or gcc must find fault with every marked line, or the test would hold pxx to a rule that the dialect lacks.
func TestOraclesRejectWrongPrograms(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.FPC, harness.GCC)
	eachProgram(t, []string{"errors"}, func(t *testing.T, p harness.Program) {
		oracle, complaint := p.FPC(t.TempDir(), 0), fpcDiagnostic
		if p.IsC() {
			oracle, complaint = harness.Command{Args: []string{"gcc", "-c", "-o", os.DevNull, p.Path}}, gccDiagnostic
		}
		outcome, err := oracle.Run()
		check(t, err)
		outcome.Stdout += outcome.Stderr
		wanted := markers(p)
		if rejects, should := outcome.Status != 0, slices.ContainsFunc(wanted, isError); p.Differs == "" && rejects != should {
			t.Fatalf("the oracle ends with status %d\n%s", outcome.Status, outcome.Stdout)
		}
		blamed := map[string]bool{}
		for _, match := range complaint.FindAllStringSubmatch(outcome.Stdout, -1) {
			blamed[match[1]] = true
		}
		wanted = slices.DeleteFunc(wanted, func(m message) bool { return !isError(m) || blamed[strconv.Itoa(m.line)] })
		if p.Differs == "" && len(wanted) > 0 {
			t.Errorf("the oracle does not report %v\n%s", wanted, outcome.Stdout)
		} else if p.Differs != "" && len(wanted) == 0 {
			t.Errorf("the oracle agrees, but the program says: %s", p.Differs)
		}
	})
}
