package scan

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"pxx/frontend/c/target"
	"pxx/ir"
)

// Integer is an integer constant as it was written.
type Integer struct {
	Value    uint64
	Decimal  bool
	Unsigned bool
	Longs    int // the number of Ls in the suffix
}

func hasBasePrefix(text string, letter byte) bool {
	return len(text) > 2 && text[0] == '0' && text[1]|0x20 == letter
}

// IsFloat reports whether a Number is a floating constant.
func IsFloat(text string) bool {
	exponent := byte('e')
	if hasBasePrefix(text, 'x') {
		exponent = 'p'
	}
	for i := range len(text) {
		if text[i] == '.' || text[i]|0x20 == exponent {
			return true
		}
	}
	return false
}

// digitValue is 16 for what is no digit.
func digitValue(c byte) uint64 {
	switch {
	case isDigit(c):
		return uint64(c - '0')
	case c|0x20-'a' < 6:
		return uint64(c|0x20-'a') + 10
	}
	return 16
}

// ParseInteger reads a Number, or says what is wrong with it.
func ParseInteger(text string) (n Integer, problem string) {
	base, rest := uint64(10), text
	switch {
	case hasBasePrefix(text, 'x') && digitValue(text[2]) < 16:
		base, rest = 16, text[2:]
	case hasBasePrefix(text, 'b') && digitValue(text[2]) < 2:
		base, rest = 2, text[2:]
	case text[0] == '0':
		base = 8
	}
	for ; rest != "" && digitValue(rest[0]) < base; rest = rest[1:] {
		high, low := bits.Mul64(n.Value, base)
		n.Value = low + digitValue(rest[0])
		if high != 0 || n.Value < low {
			return n, "the integer constant " + text + " is too large"
		}
	}
	n.Decimal = base == 10
	longs := strings.Trim(rest, "uU")
	n.Unsigned, n.Longs = len(longs) < len(rest), len(longs)
	if len(rest) > len(longs)+1 || longs != "" && longs != "l" && longs != "L" && longs != "ll" && longs != "LL" {
		return n, "invalid integer constant " + text
	}
	return n, ""
}

// ParseFloat reads a floating constant and gives its suffix in lower case.
func ParseFloat(text string) (value float64, suffix string, ok bool) {
	digits := strings.TrimRight(text, "fFlLiIjJ")
	suffix = strings.ToLower(text[len(digits):])
	size := 64
	if suffix == "f" {
		size = 32
	}
	value, err := strconv.ParseFloat(digits, size)
	return value, suffix, (err == nil || math.IsInf(value, 0)) && !strings.Contains(text, "_")
}

// Prefix gives the letters before a literal's quote.
func Prefix(literal string) string { return literal[:strings.IndexAny(literal, `"'`)] }

// Element describes the characters of a literal that has a prefix.
func Element(prefix string, facts *target.Facts) target.Integer {
	switch prefix {
	case "L":
		return facts.WChar
	case "u":
		return target.Integer{Size: 2}
	case "U":
		return target.Integer{Size: 4}
	}
	return target.Integer{Size: 1, Signed: facts.CharSigned}
}

// ParseChar gives the value of a character constant.
func ParseChar(literal string, facts *target.Facts) (value int64, problem string) {
	element := Element(Prefix(literal), facts)
	bytes, problem := AppendString(nil, literal, element.Size)
	switch {
	case problem != "":
		return 0, problem
	case len(bytes) == 0:
		return 0, "empty character constant"
	case element.Size == 1 && len(bytes) > 1:
		for _, b := range bytes {
			value = value<<8 | int64(b)
		}
		return ir.I32.Wrap(value), ""
	}
	for i := range element.Size {
		value = value<<8 | int64(bytes[int64(len(bytes))-1-i])
	}
	if element.Signed {
		value = ir.IntType(element.Size, true).Wrap(value)
	}
	return value, ""
}

// AppendString appends the characters of a literal, as little-endian units of the given size.
func AppendString(out []byte, literal string, size int64) (_ []byte, problem string) {
	rest := literal[len(Prefix(literal))+1 : len(literal)-1]
	for rest != "" {
		code, length, isUnicode := uint64(rest[0]), 1, false
		if rest[0] == '\\' {
			code, length, isUnicode, problem = escape(rest)
			if problem != "" {
				return out, problem
			}
		} else if size > 1 {
			r, n := utf8.DecodeRuneInString(rest)
			if r == utf8.RuneError && n == 1 {
				return out, "a wide literal must be written in UTF-8"
			}
			code, length, isUnicode = uint64(r), n, true
		}
		rest = rest[length:]
		switch {
		case isUnicode && size == 1:
			out = utf8.AppendRune(out, rune(code))
		case isUnicode && size == 2 && code > 0xFFFF:
			out = appendUnit(appendUnit(out, 0xD800+(code-0x10000)>>10, 2), 0xDC00+code&0x3FF, 2)
		default:
			out = appendUnit(out, code, size)
		}
	}
	return out, ""
}

func appendUnit(out []byte, code uint64, size int64) []byte {
	for i := range size {
		out = append(out, byte(code>>(8*i)))
	}
	return out
}

// escape reads the sequence that text starts with.
func escape(text string) (code uint64, length int, isUnicode bool, problem string) {
	digits := func(from int, base uint64, limit int) {
		for length = from; length < min(len(text), limit) && digitValue(text[length]) < base; length++ {
			code = code*base + digitValue(text[length])
		}
	}
	switch c := text[1]; {
	case digitValue(c) < 8:
		digits(1, 8, 4)
	case c == 'x':
		digits(2, 16, len(text))
		if length == 2 {
			problem = `\x needs a hexadecimal digit`
		}
	case c == 'u' || c == 'U':
		wanted := 6
		isUnicode = true
		if c == 'U' {
			wanted = 10
		}
		digits(2, 16, wanted)
		if length < wanted || code > utf8.MaxRune || !utf8.ValidRune(rune(code)) {
			problem = "invalid universal character name " + text[:length]
		}
	default:
		if i := strings.IndexByte("abefnrtvE", c); i >= 0 {
			c = "\a\b\x1B\f\n\r\t\v\x1B"[i]
		}
		code, length = uint64(c), 2
	}
	return code, length, isUnicode, problem
}
