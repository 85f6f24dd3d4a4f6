package scan

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// Numbers and strings.

func digitValue(c byte) int {
	switch {
	case isDigit(c):
		return int(c - '0')
	case isLetter(c) && c != '_':
		return int(c|0x20-'a') + 10
	}
	return 36
}

// digits reads an optional base prefix and the digits after it.
func (s *Scanner) digits() (text string, base int) {
	base = 10
	if i := strings.IndexByte("$&%", s.peek(0)); i >= 0 {
		base = [...]int{16, 8, 2}[i]
		s.at++
	}
	start := s.at
	for digitValue(s.peek(0)) < base {
		s.at++
	}
	if s.at == start {
		s.log.Fatalf(s.pos(), "expected a digit")
	}
	return s.text[start:s.at], base
}

// number = digits [ "." digits ] [ "e" [ sign ] digits ] | ( "$" | "&" | "%" ) digits
func (s *Scanner) number() (token.Kind, *token.Literal) {
	start, pos := s.at, s.pos()
	text, base := s.digits()
	if base != 10 || !s.realTail() {
		n, err := strconv.ParseUint(text, base, 64)
		if err == nil {
			return token.Integer, &token.Literal{Int: n, Decimal: base == 10}
		}
		if base != 10 {
			s.fault(pos, "this integer needs more than 64 bits")
			return token.Integer, &token.Literal{Int: 1}
		}
	}
	// Out of range, the value is infinite or zero, as in fpc.
	x, _ := strconv.ParseFloat(s.text[start:s.at], 64)
	return token.Real, &token.Literal{Real: x, Units: exactUnits(s.text[start:s.at])}
}

func exactUnits(text string) int64 {
	const places = "0000"
	whole, fraction, _ := strings.Cut(text, ".")
	if len(fraction) > len(places) {
		return 0
	}
	// The least Currency is written as the negation of 2^63 units.
	units, err := strconv.ParseUint(whole+fraction+places[len(fraction):], 10, 64)
	if err != nil || units > 1<<63 {
		return 0
	}
	return int64(units)
}

// realTail reads a fraction and an exponent, and reports whether there was either.
func (s *Scanner) realTail() bool {
	start := s.at
	if next := s.peek(1); s.peek(0) == '.' && next != '.' && next != ')' && (!isLetter(next) || s.isExponent(1)) {
		for s.at++; isDigit(s.peek(0)); {
			s.at++
		}
	}
	if s.isExponent(0) {
		for s.at += 2; isDigit(s.peek(0)); {
			s.at++
		}
	}
	return s.at > start
}

func (s *Scanner) isExponent(ahead int) bool {
	next := s.peek(ahead + 1)
	if next == '+' || next == '-' {
		next = s.peek(ahead + 2)
	}
	return s.peek(ahead)|0x20 == 'e' && isDigit(next)
}

// ControlString reads again, as a string such as ^M^J, the caret that was the last token.
func (s *Scanner) ControlString() *token.Literal {
	s.at--
	return s.stringLiteral()
}

// stringBuilder collects a literal both as bytes and as UTF-16.
type stringBuilder struct {
	bytes  []byte
	wide   []uint16
	isWide bool
}

func (b *stringBuilder) addByte(c byte) {
	b.bytes, b.wide = append(b.bytes, c), append(b.wide, uint16(c))
}

// stringLiteral = { "'" characters "'" | "#" digits | "^" character }
func (s *Scanner) stringLiteral() *token.Literal {
	var b stringBuilder
	for more := true; more; {
		switch s.peek(0) {
		case '\'':
			s.quoted(&b)
		case '#':
			s.characterCode(&b)
		case '^':
			b.addByte(strings.ToUpper(string(rune(s.peek(1))))[0] ^ 0x40)
			s.at = min(s.at+2, len(s.text))
		default:
			more = false
		}
	}
	if b.isWide {
		return &token.Literal{Wide: b.wide}
	}
	return &token.Literal{Bytes: string(b.bytes)}
}

func (s *Scanner) quoted(b *stringBuilder) {
	pos := s.pos()
	for s.at++; ; s.at++ {
		switch c := s.peek(0); {
		case c == '\n' || c == '\r' || s.at == len(s.text):
			s.fault(pos, "this string is not closed on its line")
			return
		case c == '\'':
			s.at++
			if s.peek(0) != '\'' {
				return
			}
			b.addByte(c)
		case c >= utf8.RuneSelf && s.switches.CodePage == dialect.UTF8:
			r, size := utf8.DecodeRuneInString(s.text[s.at:])
			if size == 1 {
				s.log.Fatalf(s.pos(), "this file is marked as UTF-8, but the string is not")
			}
			b.wide, b.isWide = utf16.AppendRune(b.wide, r), true
			s.at += size - 1
		default:
			b.addByte(c)
		}
	}
}

// characterCode reads "#" digits. More digits than a byte needs make it a WideChar.
func (s *Scanner) characterCode(b *stringBuilder) {
	pos := s.pos()
	s.at++
	text, base := s.digits()
	code, err := strconv.ParseUint(text, base, 32)
	switch {
	case err != nil || code > utf8.MaxRune:
		s.log.Fatalf(pos, "no character has this code")
	case code > 0xFFFF:
		b.wide, b.isWide = utf16.AppendRune(b.wide, rune(code)), true
	case code > 0xFF || base == 16 && len(text) > 2 || base == 10 && len(text) > 3:
		b.wide, b.isWide = append(b.wide, uint16(code)), true
	default:
		b.addByte(byte(code))
	}
}
