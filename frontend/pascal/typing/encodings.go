package typing

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// Constant text, in the encodings of the types that hold it.

// PackUnits gives the bytes of UTF-16 text.
func PackUnits(units []uint16) string {
	bytes := make([]byte, 0, 2*len(units))
	for _, unit := range units {
		bytes = append(bytes, byte(unit), byte(unit>>8))
	}
	return string(bytes)
}

// TextLength counts the code units of a constant string or character.
func TextLength(k *sem.Const) int64 {
	if k.T.Kind == sem.Char {
		return 1
	}
	return int64(len(k.Text)) / k.T.Elem.Size
}

// CharAt gives a code unit of a constant string or character, counting from 0.
func CharAt(k *sem.Const, i int64) int64 {
	switch {
	case k.T.Kind == sem.Char:
		return k.Int
	case k.T.IsWide():
		return int64(k.Text[2*i]) | int64(k.Text[2*i+1])<<8
	}
	return int64(k.Text[i])
}

// IsASCII reports whether no byte is above 127.
func IsASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > 0x7F })
}

// UnitsOf is a constant in UTF-16. Bytes in no code page are taken for Latin-1.
func UnitsOf(k *sem.Const) []uint16 {
	if !k.T.IsWide() && k.CodePage() == dialect.UTF8 {
		return utf16.Encode([]rune(NarrowText(k)))
	}
	units, upper := make([]uint16, TextLength(k)), dialect.UpperHalf(k.CodePage())
	for i := range units {
		units[i] = uint16(CharAt(k, int64(i)))
		if upper != nil && !k.T.IsWide() && units[i] > 0x7F {
			units[i] = uint16(upper[units[i]-0x80])
		}
	}
	return units
}

// NarrowText is a constant as bytes: UTF-8, if it was wide.
func NarrowText(k *sem.Const) string {
	switch {
	case k.T.IsWide():
		return string(utf16.Decode(UnitsOf(k)))
	case k.T.Kind == sem.Char:
		return string([]byte{byte(k.Int)})
	}
	return k.Text
}

// TextFor is a constant in the encoding of a type that holds characters.
func TextFor(k *sem.Const, t *sem.Type) string {
	page := t.OwnCodePage()
	keepsBytes := !k.T.IsWide() && (page == dialect.DefaultCodePage || page == k.CodePage() || k.CodePage() == dialect.DefaultCodePage)
	switch {
	case t.IsWide() && k.T.IsWide() && k.T.IsString():
		return k.Text
	case t.IsWide():
		return PackUnits(UnitsOf(k))
	case keepsBytes || page == dialect.DefaultCodePage && dialect.UpperHalf(k.Page) == nil:
		return NarrowText(k)
	case page == dialect.UTF8:
		return string(utf16.Decode(UnitsOf(k)))
	}
	upper := dialect.UpperHalf(cmp.Or(t.OwnCodePage(), k.Page))
	var bytes []byte
	for _, unit := range UnitsOf(k) {
		if i := slices.Index(upper, rune(unit)); unit <= 0x7F {
			bytes = append(bytes, byte(unit))
		} else if i >= 0 {
			bytes = append(bytes, byte(0x80+i))
		} else {
			bytes = append(bytes, '?')
		}
	}
	return string(bytes)
}

// CanEncode reports whether TextFor knows how to give k as a t.
func CanEncode(k *sem.Const, t *sem.Type) bool {
	page := t.OwnCodePage()
	isKnownPage := page == dialect.DefaultCodePage || page == dialect.UTF8 || dialect.UpperHalf(page) != nil
	isRawBytes := !k.T.IsWide() && k.CodePage() == dialect.DefaultCodePage
	return isKnownPage || isRawBytes || IsASCII(NarrowText(k))
}

// TextAs is a constant as a string of type t.
func TextAs(k *sem.Const, t *sem.Type) *sem.Const {
	result := TextConst(t, TextFor(k, t))
	if t.Kind == sem.ShortString {
		result.Text = result.Text[:min(int64(len(result.Text)), t.High)]
	}
	result.Page = k.CodePage()
	if t.IsWide() {
		result.Page = k.Page
	}
	return result
}
