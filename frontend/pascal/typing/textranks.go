package typing

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// Which overload fpc prefers for each kind of text.

// IsText reports whether a value of type t converts to a string.
func IsText(t *sem.Type) bool {
	return t.Kind == sem.Char || t.IsString() || t.HoldsChars(sem.Pointer) || t.HoldsChars(sem.Array) || t.HoldsChars(sem.OpenArray)
}

// MatchLiteral finds the conversion of a constant string.
func MatchLiteral(k *sem.Const, to *sem.Type) Match {
	switch {
	case to.IsString():
		return Ranked(ToString, Equal)
	case to.HoldsChars(sem.Pointer):
		return Ranked(ToPChar, Mild)
	case to.HoldsChars(sem.Array):
		return Ranked(ToChars, Mild+1)
	case to.Kind == sem.OpenArray:
		return MatchIf(to.Elem.Kind == sem.Char || to.Elem.IsString(), ToOpenArray, BeyondFPC)
	}
	return MatchIf(to.Kind == sem.Invalid, Relabel, Exact)
}

// textRanks has the rank of a conversion to each kind of type. Where it is 0, fpc has no such conversion.
type textRanks struct {
	char, wideChar              int
	short, ansi, wide           int
	pointer, pChar, pWideChar   int
	chars, wideChars, openChars int
}

var (
	charRanks         = textRanks{char: Equal, wideChar: Mild, short: Mild, pChar: Mild, ansi: Mild + 1, pWideChar: Mild + 1, chars: Mild + 1, wide: Mild + 2, openChars: Mild + 2}
	wideCharRanks     = textRanks{wideChar: Equal, wide: Mild, pChar: Mild, pWideChar: Mild + 1, char: Mild + 2, ansi: Mild + 2, short: Mild + 3}
	shortLiteralRanks = textRanks{short: Equal, ansi: Mild, chars: Mild, wideChars: Mild, openChars: Mild, pChar: Mild + 1, wide: Mild + 2, pWideChar: Mild + 2}
	ansiLiteralRanks  = textRanks{ansi: Equal, short: Mild, chars: Mild, wideChars: Mild, openChars: Mild, pChar: Mild + 1, wide: Mild + 2, pWideChar: Mild + 2}
	// unicodeLiteralRanks are for a narrow literal where string is UnicodeString.
	unicodeLiteralRanks = textRanks{wide: Equal, chars: Mild, wideChars: Mild, openChars: Mild, pChar: Mild + 1, pWideChar: Mild + 2, ansi: Mild + 3, short: Mild + 4}
	wideLiteralRanks    = textRanks{wide: Equal, chars: Mild, wideChars: Mild, ansi: Mild + 1, pChar: Mild + 1, short: Mild + 2, pWideChar: Mild + 2}
	shortRanks          = textRanks{short: Equal, chars: Mild, wideChars: Mild, ansi: Mild + 1, wide: Mild + 4}
	ansiRanks           = textRanks{ansi: Mild, chars: Mild, wideChars: Mild, wide: Mild + 3, short: Mild + 5}
	wideRanks           = textRanks{wide: Equal, chars: Mild, wideChars: Mild, ansi: Mild + 1, short: Mild + 2}
	pCharRanks          = textRanks{pChar: Equal, chars: Mild, ansi: Mild + 1, pointer: Mild + 1, wide: Mild + 2, short: Mild + 3}
	pWideCharRanks      = textRanks{pWideChar: Equal, wideChars: Mild, wide: Mild, pointer: Mild + 1, ansi: Mild + 2, short: Mild + 2}
	fewCharsRanks       = textRanks{chars: Equal, openChars: Equal, pChar: Mild, short: Mild, ansi: Mild + 1, wide: Mild + 2}
	manyCharsRanks      = textRanks{chars: Equal, openChars: Equal, pChar: Mild, ansi: Mild, wide: Mild + 1, short: Mild + 2}
	wideCharsRanks      = textRanks{wideChars: Equal, openChars: Equal, pWideChar: Mild, wide: Mild, ansi: Mild + 1, short: Mild + 1}
)

func (r Rules) textRanksOf(e sem.Expr) textRanks {
	switch from := e.Type(); {
	case from.Kind == sem.Char && from.IsWide():
		return wideCharRanks
	case from.Kind == sem.Char:
		return charRanks
	case isBareLiteral(e):
		return r.literalRanks(from)
	case from.Kind == sem.ShortString:
		return shortRanks
	case from.Kind == sem.LongString && from.IsWide():
		return wideRanks
	case from.Kind == sem.LongString:
		return ansiRanks
	case from.Kind == sem.Pointer && from.IsWide():
		return pWideCharRanks
	case from.Kind == sem.Pointer:
		return pCharRanks
	case from.IsWide():
		return wideCharsRanks
	case from.Kind == sem.Array && from.Size < r.ShortString.Size:
		return fewCharsRanks
	}
	return manyCharsRanks
}

func isBareLiteral(e sem.Expr) bool { return IsLiteral(e) && !e.(*sem.Const).IsCast }

func (r Rules) literalRanks(t *sem.Type) textRanks {
	switch {
	case t.IsWide():
		return wideLiteralRanks
	case !r.Switches.Has(dialect.LongStrings):
		return shortLiteralRanks
	case r.Switches.Has(dialect.UnicodeStrings):
		return unicodeLiteralRanks
	}
	return ansiLiteralRanks
}

func (r textRanks) to(t *sem.Type) int {
	switch wide := t.IsWide(); {
	case t.Kind == sem.Char:
		return rankIf(wide, r.wideChar, r.char)
	case t.Kind == sem.ShortString:
		return r.short
	case t.Kind == sem.LongString:
		return rankIf(wide, r.wide, r.ansi)
	case t.HoldsChars(sem.Pointer):
		return rankIf(wide, r.pWideChar, r.pChar)
	case t.Kind == sem.Pointer:
		return r.pointer
	case t.HoldsChars(sem.Array):
		return rankIf(wide, r.wideChars, r.chars)
	}
	return r.openChars
}

// RankText grades a conversion of text that is possible.
func (r Rules) RankText(m Match, e sem.Expr, to *sem.Type) Match {
	from, ranks := e.Type(), r.textRanksOf(e)
	if !IsText(to) && to.Kind != sem.Pointer {
		return m
	}
	if isBareLiteral(e) && r.Switches.Has(dialect.UnicodeStrings) {
		ranks.pChar, ranks.pWideChar = ranks.pWideChar, ranks.pChar
	}
	m.Rank, m.Distance = ranks.to(to), 0
	switch {
	case m.Rank == 0:
		m.Rank = BeyondFPC
	case !from.IsString() || from.IsWide() || isBareLiteral(e) || to.Kind != sem.LongString || to.IsWide():
	case from.Kind == sem.LongString && (from.CodePage == to.CodePage || from.CodePage == dialect.NoCodePage || to.CodePage == dialect.NoCodePage):
		m.Rank = Equal
	case to.CodePage != dialect.UTF8:
		// UTF-8 loses nothing, and the program's own code page comes next.
		m.Rank += rankIf(to == r.AnsiString && !r.Switches.Has(dialect.UnicodeStrings), 1, 2)
	}
	return m
}
