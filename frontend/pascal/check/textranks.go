package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// Which overload fpc prefers for each kind of text.

// textRanks has the rank of a conversion to each kind of type. Where it is 0, fpc has no such conversion.
type textRanks struct {
	char, wideChar              int
	short, ansi, wide           int
	pointer, pChar, pWideChar   int
	chars, wideChars, openChars int
}

var (
	charRanks         = textRanks{char: equal, wideChar: mild, short: mild, pChar: mild, ansi: mild + 1, pWideChar: mild + 1, chars: mild + 1, wide: mild + 2, openChars: mild + 2}
	wideCharRanks     = textRanks{wideChar: equal, wide: mild, pChar: mild, pWideChar: mild + 1, char: mild + 2, ansi: mild + 2, short: mild + 3}
	shortLiteralRanks = textRanks{short: equal, ansi: mild, chars: mild, wideChars: mild, openChars: mild, pChar: mild + 1, wide: mild + 2, pWideChar: mild + 2}
	ansiLiteralRanks  = textRanks{ansi: equal, short: mild, chars: mild, wideChars: mild, openChars: mild, pChar: mild + 1, wide: mild + 2, pWideChar: mild + 2}
	// unicodeLiteralRanks are for a narrow literal where string is UnicodeString.
	unicodeLiteralRanks = textRanks{wide: equal, chars: mild, wideChars: mild, openChars: mild, pChar: mild + 1, pWideChar: mild + 2, ansi: mild + 3, short: mild + 4}
	wideLiteralRanks    = textRanks{wide: equal, chars: mild, wideChars: mild, ansi: mild + 1, pChar: mild + 1, short: mild + 2, pWideChar: mild + 2}
	shortRanks          = textRanks{short: equal, chars: mild, wideChars: mild, ansi: mild + 1, wide: mild + 4}
	ansiRanks           = textRanks{ansi: mild, chars: mild, wideChars: mild, wide: mild + 3, short: mild + 5}
	wideRanks           = textRanks{wide: equal, chars: mild, wideChars: mild, ansi: mild + 1, short: mild + 2}
	pCharRanks          = textRanks{pChar: equal, chars: mild, ansi: mild + 1, pointer: mild + 1, wide: mild + 2, short: mild + 3}
	pWideCharRanks      = textRanks{pWideChar: equal, wideChars: mild, wide: mild, pointer: mild + 1, ansi: mild + 2, short: mild + 2}
	fewCharsRanks       = textRanks{chars: equal, openChars: equal, pChar: mild, short: mild, ansi: mild + 1, wide: mild + 2}
	manyCharsRanks      = textRanks{chars: equal, openChars: equal, pChar: mild, ansi: mild, wide: mild + 1, short: mild + 2}
	wideCharsRanks      = textRanks{wideChars: equal, openChars: equal, pWideChar: mild, wide: mild, ansi: mild + 1, short: mild + 1}
)

func (c *checker) textRanksOf(e sem.Expr) textRanks {
	switch from := e.Type(); {
	case from.Kind == sem.Char && from.IsWide():
		return wideCharRanks
	case from.Kind == sem.Char:
		return charRanks
	case isBareLiteral(e):
		return c.literalRanks(from)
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
	case from.Kind == sem.Array && from.Size < c.shortString.Size:
		return fewCharsRanks
	}
	return manyCharsRanks
}

func isBareLiteral(e sem.Expr) bool { return isLiteral(e) && !e.(*sem.Const).IsCast }

func (c *checker) literalRanks(t *sem.Type) textRanks {
	switch {
	case t.IsWide():
		return wideLiteralRanks
	case !c.has(dialect.LongStrings):
		return shortLiteralRanks
	case c.has(dialect.UnicodeStrings):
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

// rankText grades a conversion of text that is possible.
func (c *checker) rankText(m match, e sem.Expr, to *sem.Type) match {
	from, ranks := e.Type(), c.textRanksOf(e)
	if !isText(to) && to.Kind != sem.Pointer {
		return m
	}
	if isBareLiteral(e) && c.has(dialect.UnicodeStrings) {
		ranks.pChar, ranks.pWideChar = ranks.pWideChar, ranks.pChar
	}
	m.rank, m.distance = ranks.to(to), 0
	switch {
	case m.rank == 0:
		m.rank = beyondFPC
	case !from.IsString() || from.IsWide() || isBareLiteral(e) || to.Kind != sem.LongString || to.IsWide():
	case from.Kind == sem.LongString && (from.CodePage == to.CodePage || from.CodePage == dialect.NoCodePage || to.CodePage == dialect.NoCodePage):
		m.rank = equal
	case to.CodePage != dialect.UTF8:
		// UTF-8 loses nothing, and the program's own code page comes next.
		m.rank += rankIf(to == c.ansiString && !c.has(dialect.UnicodeStrings), 1, 2)
	}
	return m
}
