package test

import (
	"encoding/json"
	"strings"

	"github.com/google/go-cmp/cmp"

	"pxx/test/harness"
)

func diagnostics(s session) {
	s.write("p.pas", "var N: Byte; begin\n\tWriteLn('é', Nothing);\n\tN := (N + Ord('a')) / Random();\nend.\n")
	s.equal(s.fails("p.pas"), "p.pas:2:15: error: unknown identifier 'Nothing'\n\tWriteLn('é', Nothing);\n\t             ^~~~~~~\n"+
		"p.pas:3:22: error: expected Byte, found Extended; '/' always gives a real, so use 'div'\n"+
		"\tN := (N + Ord('a')) / Random();\n\t     ~~~~~~~~~~~~~~~^~~~~~~~~~\n")

	s.write("p.pas", "begin\n  {$i outer.inc}\nend.")
	s.write("outer.inc", "{$i inner.inc}")
	s.write("inner.inc", "Nothing")
	for _, line := range []string{"inner.inc:1:1: error: ", "outer.inc:1:3: note: in inner.inc, which is included here", "p.pas:2:5: note: in outer.inc"} {
		s.contains(s.fails("p.pas"), line)
	}

	s.write("p.pas", "uses Near; begin Hidden; Indirect end.")
	s.write("near.pas", "unit Near; interface uses Far; implementation procedure Hidden; begin end; end.")
	s.write("lib/far.pas", "unit Far; interface procedure Indirect; implementation procedure Indirect; begin end; end.")
	s.contains(s.fails("-Fuelsewhere p.pas"), "note: looked for Far.pp and Far.pas in: ., elsewhere, and among the bundled units")
	s.contains(s.fails("-Fulib p.pas"), "unit 'Near' has it, but not in its interface")
	s.contains(s.fails("-Fulib p.pas"), "add 'Far' to the uses clause")
}

func checkOnly(s session) {
	s.succeeds("--check hello.pas")
	s.write("wrong.c", "int main(void) { return nothing; }")
	s.contains(s.fails("--check wrong.c"), "wrong.c:1:25: error: ")
	s.write("w.pas", "var Spare: Byte; begin end.")
	s.contains(s.expect(0, s.pxx, "--check", "w.pas").Stderr, "w.pas:1:5: warning: ")
	s.contains(s.fails("--warnings-as-errors w.pas"), "w.pas:1:5: error: variable 'Spare' is never used [unused]")
	s.succeeds("--check -Sew w.pas")
	s.holdsOnly("hello.pas w.pas wrong.c")
}

func colour(s session) {
	const red = "\x1b[1;31merror:"
	harness.Need(s.T, harness.Python)
	s.write("p.pas", "begin Nothing { \x1b[2J } end.")
	onTerminal := func(environment ...string) string {
		command := append([]string{"env", "-u", "NO_COLOR", "TERM=xterm"}, environment...)
		return s.expect(0, append(command, "python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", s.pxx, "p.pas")...).Stdout
	}
	s.contains(onTerminal(), red)
	s.contains(s.fails("--diagnostics=color p.pas"), red)
	for _, plain := range []string{onTerminal("NO_COLOR=1"), s.fails("p.pas")} {
		if s.contains(plain, "p.pas:1:7: error: "); strings.Contains(plain, "\x1b") {
			s.Errorf("%q has an escape", plain)
		}
	}
}

func diagnosticsAsJSON(s session) {
	type place struct{ Line, Column int }
	type diagnostic struct {
		Severity, Message, Code, File string
		Line, Column                  int
		Start, End                    place
		Notes                         []diagnostic
	}
	const name = `a"\é.pas`
	s.write(name, "{$warning \"x\"\t\xFF}\nvar N: Byte; N: Char;\nbegin N := 1 /\n 2; N := 256 end.")
	var got []diagnostic
	for line := range strings.Lines(s.fails("--diagnostics=json " + name)) {
		var d diagnostic
		check(s.T, json.Unmarshal([]byte(line), &d))
		got = append(got, d)
	}
	earlier := diagnostic{"note", "here is the earlier declaration", "", name, 2, 5, place{2, 5}, place{2, 6}, nil}
	if difference := cmp.Diff([]diagnostic{
		{"warning", "\"x\"\t\uFFFD", "", name, 1, 3, place{1, 3}, place{1, 10}, []diagnostic{}},
		{"error", "'N' is already declared", "", name, 2, 14, place{2, 14}, place{2, 15}, []diagnostic{earlier}},
		{"error", "expected Byte, found Double; '/' always gives a real, so use 'div'", "", name, 3, 14, place{3, 12}, place{4, 3}, []diagnostic{}},
		{"warning", "256 is outside the range 0..255", "bounds_error", name, 4, 10, place{4, 10}, place{4, 13}, []diagnostic{}},
	}, got); difference != "" {
		s.Errorf("(-want +got):\n%s", difference)
	}
}
