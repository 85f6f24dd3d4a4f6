package scan

import (
	"strings"

	"pxx/frontend/pascal/token"
)

// A program reaches few of the library's routines, and reading the others would be most of a short build.
// The library is laid out so that the end of a routine can be found without reading it.

// SetAside passes over the block of a library routine, which starts with the token that was read last,
// up to its closing semicolon. It gives a way to read the block later, or nil if the layout is unusual.
func (s *Scanner) SetAside(first token.Token) func() *Scanner {
	start := int(first.Pos - s.file.Base)
	if !s.unit.Bundled || start < 1 || start >= s.at || s.text[start-1] != '\n' {
		return nil
	}
	length := blockLength(s.text[start:])
	if length == 0 {
		return nil
	}
	block, macros := input{file: s.file, text: s.text[:start+length], at: start}, s.macros
	s.at, s.ownsMacros = start+length, false
	return func() *Scanner {
		return &Scanner{input: block, config: s.config, log: s.log, unit: s.unit, switches: first.Switches, defines: s.defines, macros: macros}
	}
}

// blockLength finds the first "end;" that is not indented. It gives 0 if a directive or another routine comes before.
func blockLength(text string) int {
	for at := 0; at < len(text); {
		line, _, _ := strings.Cut(text[at:], "\n")
		switch {
		case line == "" || line[0] == ' ':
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
