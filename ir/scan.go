package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// scanner takes one line of the text form apart. It reports a mistake by
// panicking with a syntaxError.
type scanner struct {
	lines []string
	line  int    // the number of the current line, from 1
	rest  string // what is left of it, without leading space
}

type syntaxError struct{ err error }

func (s *scanner) fail(format string, args ...any) {
	panic(syntaxError{fmt.Errorf("line %d: %s", s.line, fmt.Sprintf(format, args...))})
}

// nextLine moves to the next line that holds something.
func (s *scanner) nextLine() bool {
	if s.rest != "" {
		s.fail("unexpected %q", s.rest)
	}
	for s.rest == "" && s.line < len(s.lines) {
		s.rest = s.lines[s.line]
		s.line++
		s.advance(0)
	}
	return s.rest != ""
}

func (s *scanner) advance(n int) {
	s.rest = strings.TrimLeft(s.rest[n:], " \t\r")
	if s.at(";") {
		s.rest = ""
	}
}

func (s *scanner) at(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

// accept passes over a keyword or a piece of punctuation, if it comes next.
func (s *scanner) accept(token string) bool {
	n := len(token)
	if !s.at(token) || isNameByte(token[n-1]) && n < len(s.rest) && isNameByte(s.rest[n]) {
		return false
	}
	s.advance(n)
	return true
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.fail("expected %q before %q", token, s.rest)
	}
}

// word reads a name or a number, which may have signs.
func (s *scanner) word() string {
	n := 0
	for n < len(s.rest) {
		c := s.rest[n]
		startsNumber := s.rest[0] == '-' || s.rest[0] >= '0' && s.rest[0] <= '9'
		isSign := (c == '-' || c == '+') && (n == 0 || startsNumber && s.rest[n-1] == 'e')
		if !isSign && !isNameByte(c) {
			break
		}
		n++
	}
	if n == 0 {
		s.fail("expected a word before %q", s.rest)
	}
	word := s.rest[:n]
	s.advance(n)
	return word
}

func (s *scanner) parseInt(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		s.fail("bad number %q", text)
	}
	return n
}

func (s *scanner) number() int64 { return s.parseInt(s.word()) }

// field reads a keyword and a number.
func (s *scanner) field(keyword string) int64 {
	s.expect(keyword)
	return s.number()
}

func (s *scanner) offset() int64 {
	if s.at("+") || s.at("-") {
		return s.number()
	}
	return 0
}

func (s *scanner) quoted() string {
	prefix, err := strconv.QuotedPrefix(s.rest)
	if err != nil {
		s.fail("bad string %s", s.rest)
	}
	s.advance(len(prefix))
	text, _ := strconv.Unquote(prefix) // QuotedPrefix has checked it
	return text
}

// oneOf reads one of the names and gives its index.
func (s *scanner) oneOf(what string, names []string) int {
	for i, name := range names {
		if s.accept(name) {
			return i
		}
	}
	s.fail("expected %s before %q", what, s.rest)
	return 0
}

// bits reads those of the names that are there, in their order, as a bit set.
func (s *scanner) bits(names []string) uint8 {
	set := uint8(0)
	for bit, name := range names {
		if s.accept(name) {
			set |= 1 << bit
		}
	}
	return set
}
