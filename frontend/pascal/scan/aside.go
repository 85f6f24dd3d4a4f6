package scan

import (
	"strings"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// A program reaches few of the library's routines, and reading the others would be most of a short build.
// The library is laid out so that the end of a routine can be found without reading it.

// Aside is the text of a library routine, or of its block, without the last semicolon.
type Aside struct {
	input
	switches *dialect.Switches
	macros   map[string]input
}

// FindAside finds the end of what starts with the token that was read last, if its layout is the usual one.
func (s *Scanner) FindAside(first token.Token) (aside Aside, found bool) {
	start := int(first.Pos - s.file.Base)
	if !s.unit.Bundled || start < 1 || start >= s.at || s.text[start-1] != '\n' {
		return aside, false
	}
	length := lengthToEnd(s.text[start:])
	s.ownsMacros = false
	return Aside{input{file: s.file, text: s.text[:start+length], at: start}, first.Switches, s.macros}, length > 0
}

// Heading is the first line, and the indented ones that follow it.
func (a *Aside) Heading() string {
	text, end := a.text[a.at:], 0
	for end == 0 || text[end] == ' ' {
		end += 1 + strings.IndexByte(text[end:], '\n')
	}
	return text[:end]
}

// Skip goes on after it.
func (s *Scanner) Skip(a *Aside) { s.at = len(a.text) }

// Reopen gives a scanner that reads it, and then its semicolon.
func (s *Scanner) Reopen(a *Aside) *Scanner {
	whole := input{file: a.file, text: a.file.Text[:len(a.text)+len(";")], at: a.at}
	return &Scanner{input: whole, config: s.config, log: s.log, unit: s.unit, switches: a.switches, defines: s.defines, macros: a.macros}
}

// lengthToEnd finds the first "end;" that is not indented. It gives 0 if a directive or another routine comes before.
func lengthToEnd(text string) int {
	for at := 0; at < len(text); {
		line, _, _ := strings.Cut(text[at:], "\n")
		switch {
		case at == 0 && !strings.HasSuffix(line, "end;") || line == "" || line[0] == ' ':
		case line == "begin" || line == "var" || line == "const" || line == "type":
		case line == "end;" && !strings.Contains(text[:at], "{$"):
			return at + len("end")
		default:
			return 0
		}
		at += len(line) + 1
	}
	return 0
}
