package scan

import (
	"strings"
	"testing"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/source"
)

// In each text, ‸ marks the end of the first routine. Without one, skimming must give up.
func TestSkimmingFindsTheEndOfARoutine(t *testing.T) {
	for _, text := range []string{
		"procedure P; begin end‸; procedure Q; begin end;",
		"PROCEDURE P;\nBEGIN\nif A then BEGIN\nend;\nEnd‸;",
		"procedure P; begin case A of 1: try B finally C end end end‸;",
		"procedure P; var R: record case Byte of 0: (A: Byte) end; begin end‸;",
		"procedure P(F: procedure); type T = function: Byte; var V: procedure; begin end‸;",
		"procedure P; procedure Q; function R: Byte; begin end; begin end; begin end‸;",
		"class function T.F: Byte; begin { end; } (* end; *) // end;\n S := 'end;''end'; A.End := &end; Ending := $E end‸;",
		"procedure P; begin Run(procedure begin end) end‸;",
		"procedure P; begin {$ifdef A} end; {$endif}",
		"procedure P; forward; procedure Q; begin end;",
		"procedure P; external 'c'; procedure Q; begin end;",
		"procedure P; begin asm end end;",
		"procedure P; begin",
	} {
		switches := dialect.Default()
		clean := strings.Replace(text, "‸", "", 1)
		k := skimmer{Scanner: Scanner{input: input{file: &source.File{}, text: clean}, switches: &switches}, startsPart: true}
		got := -1
		if k.skim() {
			got = k.at
		}
		if want := strings.Index(text, "‸"); got != want {
			t.Errorf("%q ends at %d, want %d", clean, got, want)
		}
	}
}
