package source

import (
	"strings"
	"unicode/utf8"
)

// A position marks where a token starts. Where it ends is worked out only for a message, by rules that suit both languages.

// IsWordByte reports whether c can be part of a name or a number.
func IsWordByte(c byte) bool { return c|0x20-'a' < 26 || c-'0' < 10 || c == '_' || c >= utf8.RuneSelf }

// tokenLength is that of the token at the start of a text.
func tokenLength(text string) (n int) {
	switch {
	case text == "":
		return 0
	case text[0] == '\'' || text[0] == '"':
		end := strings.IndexAny(text[1:], text[:1]+"\r\n")
		if end < 0 || text[1+end] != text[0] {
			return 1
		}
		return end + 2
	case len(text) > 1 && strings.Contains(":<>+-*/=!", text[:1]) && strings.Contains("=>", text[1:2]):
		return 2
	case !IsWordByte(text[0]) && text[0] != '$' && text[0] != '#':
		return 1
	}
	isNumber := text[0]-'0' < 10
	for n = 1; n < len(text) && (IsWordByte(text[n]) || isNumber && text[n] == '.' && n+1 < len(text) && text[n+1]-'0' < 10); {
		n++
	}
	return n
}

// TokenEnd is the position after the token at pos.
func (f *File) TokenEnd(pos Pos) Pos { return pos + Pos(tokenLength(f.Text[pos-f.Base:])) }

// spanEnd is the position after the token at last, and after the brackets that have been opened since first.
func (f *File) spanEnd(first, last Pos) Pos {
	at, end, open := first, f.TokenEnd(last), 0
	for ; first != last && int(at-f.Base) < len(f.Text); at = f.TokenEnd(at) {
		rest := f.Text[at-f.Base:]
		if at >= end && open <= 0 && !strings.HasPrefix(rest, "()") {
			break
		}
		switch rest[0] {
		case '(', '[':
			open++
		case ')', ']':
			open--
		}
	}
	return max(at, end)
}
