// Package scan splits C source into preprocessing tokens, and reads the values of literals.
package scan

import (
	"strings"

	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// Text is a file whose continued lines have been joined.
type Text struct {
	text    string
	base    source.Pos
	splices []splice
}

// splice says that the text from offset on has moved up by so many bytes in all.
type splice struct{ offset, removed int }

// Join removes each backslash that ends a line, with the line break.
func Join(file *source.File) Text {
	rest := strings.TrimSuffix(strings.TrimPrefix(file.Text, source.ByteOrderMark), "\x1A")
	t := Text{text: rest, base: file.Base}
	if strings.HasPrefix(file.Text, source.ByteOrderMark) {
		t.base += source.Pos(len(source.ByteOrderMark))
	}
	var joined strings.Builder
	for from, removed := 0, 0; ; {
		i := strings.IndexByte(rest[from:], '\\')
		if i < 0 {
			break
		}
		i += from
		after := strings.TrimLeft(rest[i+1:], " \t")
		next := strings.TrimPrefix(strings.TrimPrefix(after, "\r"), "\n")
		from = i + 1
		if len(next) < len(after) {
			joined.WriteString(rest[:i])
			removed += len(rest) - i - len(next)
			t.splices = append(t.splices, splice{joined.Len(), removed})
			rest, from = next, 0
		}
	}
	if len(t.splices) > 0 {
		joined.WriteString(rest)
		t.text = joined.String()
	}
	return t
}

// Fragment is text that the preprocessor made for the place pos.
func Fragment(text string, pos source.Pos) Text { return Text{text: text, base: pos} }

// Scanner reads tokens from a text.
type Scanner struct {
	Text
	// InDirective makes the end of the line read as EOF.
	InDirective bool

	log     *source.Log
	names   *token.Names
	offset  int
	removed int
	flags   token.Flags // for the next token
}

// New starts at the beginning of text.
func New(text Text, names *token.Names, log *source.Log) Scanner {
	return Scanner{Text: text, log: log, names: names, flags: token.LineStart | token.Space}
}

// Pos is the position of the next byte.
func (s *Scanner) Pos() source.Pos {
	for len(s.splices) > 0 && s.splices[0].offset <= s.offset {
		s.removed, s.splices = s.splices[0].removed, s.splices[1:]
	}
	return s.base + source.Pos(s.offset+s.removed)
}

func (s *Scanner) peek(n int) byte {
	if s.offset+n < len(s.text) {
		return s.text[s.offset+n]
	}
	return 0
}

func isDigit(c byte) bool     { return c-'0' < 10 }
func isLineBreak(c byte) bool { return c == '\n' || c == '\r' }

// IsWordByte reports whether c may be part of an identifier or a number.
func IsWordByte(c byte) bool {
	return c|0x20-'a' < 26 || c == '_' || isDigit(c) || c == '$' || c >= 0x80
}

// skipSpace moves to the next token, and reports whether there is one.
func (s *Scanner) skipSpace() bool {
	for s.offset < len(s.text) {
		switch c := s.text[s.offset]; {
		case c > '/':
			return true
		case c == ' ' || c == '\t' || c == '\f' || c == '\v':
			s.offset++
		case isLineBreak(c):
			if s.InDirective {
				return false
			}
			s.flags |= token.LineStart
			s.offset++
		case c != '/' || !s.skipComment():
			return true
		}
		s.flags |= token.Space
	}
	return false
}

// skipComment passes the comment that starts at a slash, if one does.
func (s *Scanner) skipComment() bool {
	switch s.peek(1) {
	case '*':
		length := strings.Index(s.text[s.offset+2:], "*/")
		if length < 0 {
			s.log.Fatalf(s.Pos(), "unterminated comment")
		}
		s.offset += length + 4
	case '/':
		for s.offset < len(s.text) && !isLineBreak(s.text[s.offset]) {
			s.offset++
		}
	default:
		return false
	}
	return true
}

// Next reads a token.
func (s *Scanner) Next() token.Token {
	if !s.skipSpace() {
		return token.End(s.Pos())
	}
	t := token.Token{Head: token.Head{Flags: s.flags, Pos: s.Pos()}}
	start := s.offset
	s.flags = 0
	switch c := s.text[start]; {
	case isDigit(c) || c == '.' && isDigit(s.peek(1)):
		t.Kind = s.number()
	case IsWordByte(c) || c == '\\' && s.peek(1)|0x20 == 'u':
		t.Kind, t.Name = s.word()
	case c == '"' || c == '\'':
		t.Kind = s.quoted()
	default:
		t.Kind = s.punctuator(c)
	}
	t.Text = s.text[start:s.offset]
	return t
}

// word reads an identifier, or a literal with a prefix.
func (s *Scanner) word() (token.Kind, *token.Name) {
	text, end, escaped, allBits := s.text, s.offset, false, byte(0)
	for ; end < len(text); end++ {
		allBits |= text[end]
		if !IsWordByte(text[end]) {
			if text[end] != '\\' || end+1 == len(text) || text[end+1]|0x20 != 'u' {
				break
			}
			escaped = true
		}
	}
	word := text[s.offset:end]
	s.offset = end
	if c := s.peek(0); (c == '"' || c == '\'') && (word == "L" || word == "u" || word == "U" || word == "u8") {
		return s.quoted(), nil
	}
	if allBits >= 0x80 && source.Lookalike(word) != "" {
		return token.Other, nil
	}
	if escaped {
		if bytes, problem := AppendString(nil, `"`+word+`"`, 1); problem == "" {
			word = string(bytes)
		}
	}
	return token.Ident, s.names.Intern(word)
}

func (s *Scanner) number() token.Kind {
	for s.offset++; ; s.offset++ {
		c, before := s.peek(0), s.peek(-1)|0x20
		if isSign := c == '+' || c == '-'; !IsWordByte(c) && c != '.' && !(isSign && (before == 'e' || before == 'p')) {
			return token.Number
		}
	}
}

// quoted reads a string or a character. One that is never closed takes the rest of the line.
func (s *Scanner) quoted() token.Kind {
	quote := s.text[s.offset]
	for s.offset++; s.offset < len(s.text) && !isLineBreak(s.text[s.offset]); s.offset++ {
		if c := s.text[s.offset]; c == quote {
			s.offset++
			if quote == '"' {
				return token.String
			}
			return token.CharLiteral
		} else if c == '\\' && s.offset+1 < len(s.text) {
			s.offset++
		}
	}
	return token.Other
}

// HeaderName reads <name>, if that comes next. Inside it nothing is a comment or an escape.
func (s *Scanner) HeaderName() (name string, found bool) {
	if !s.skipSpace() || s.peek(0) != '<' {
		return "", false
	}
	rest := s.text[s.offset+1:]
	end := strings.IndexAny(rest, ">\r\n")
	if end < 0 || rest[end] != '>' {
		return "", false
	}
	s.offset += end + 2
	return rest[:end], true
}

// SkipLine moves to the end of the line, making no tokens.
func (s *Scanner) SkipLine() {
	for s.offset < len(s.text) {
		switch c := s.text[s.offset]; {
		case isLineBreak(c):
			return
		case c == '"' || c == '\'':
			s.quoted()
		case c != '/' || !s.skipComment():
			s.offset++
		}
	}
}

// SkipToDirective moves past the # that starts a later line, and reports whether there is one.
func (s *Scanner) SkipToDirective() bool {
	s.InDirective = false
	for s.SkipLine(); s.skipSpace(); s.SkipLine() {
		if c := s.peek(0); (c == '#' || c == '%') && s.Next().Kind == token.Hash {
			s.InDirective = true
			return true
		}
	}
	return false
}
