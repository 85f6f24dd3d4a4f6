package scan

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// A program reaches few of the library's routines, and parsing the others would be most of a short build.
// So the text of a routine is set aside, and is read if it is needed.

// Aside is the text of a library routine, or of its block, without the last semicolon.
type Aside struct {
	input
	// WantedUnnamed says that the routine may matter though nothing names it: it is public, generic or a class's own.
	WantedUnnamed bool

	switches *dialect.Switches
	macros   map[string]input
}

// FindRoutine finds the end of the routine that starts with the token that was read last.
func (s *Scanner) FindRoutine(first token.Token) (aside Aside, found bool) {
	return s.findAside(first, 0)
}

// FindBlock does so for what follows a routine's heading.
func (s *Scanner) FindBlock(first token.Token) (aside Aside, found bool) {
	return s.findAside(first, 1)
}

func (s *Scanner) findAside(first token.Token, headings int) (aside Aside, found bool) {
	start := int(first.Pos - s.file.Base)
	if !s.unit.Bundled || start < 0 || start >= s.at {
		return aside, false
	}
	k := skimmer{Scanner: Scanner{input: s.input, log: s.log, switches: first.Switches}, bodiesOwed: headings, startsPart: true}
	k.at = start
	if !k.skim() {
		return aside, false
	}
	s.ownsMacros = false
	return Aside{input{file: s.file, text: s.text[:k.at], at: start}, k.wantedUnnamed, first.Switches, s.macros}, true
}

// Skip goes on after it.
func (s *Scanner) Skip(a *Aside) { s.at = len(a.text) }

// Reopen gives a scanner that reads it, and then its semicolon.
func (s *Scanner) Reopen(a *Aside) *Scanner {
	whole := input{file: a.file, text: a.file.Text[:len(a.text)+len(";")], at: a.at}
	return &Scanner{input: whole, config: s.config, log: s.log, unit: s.unit, switches: a.switches, defines: s.defines, macros: a.macros}
}
