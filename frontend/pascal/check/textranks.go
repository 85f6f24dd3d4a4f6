package check

import (
	"strings"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// Which overload fpc prefers for each kind of text.

// textLetter names a type in a list of preferences.
func textLetter(t *sem.Type) byte {
	wide := rankIf(t.IsWide(), 1, 0)
	switch {
	case t.Kind == sem.Char:
		return "cC"[wide]
	case t.HoldsChars(sem.Pointer):
		return "pP"[wide]
	case t.Kind == sem.Pointer:
		return '*'
	case t.Kind == sem.ShortString:
		return 's'
	case t.Kind != sem.LongString:
		return 0
	case t.IsWide():
		return "uw"[rankIf(t.Origin == nil, 0, 1)]
	case t.CodePage == dialect.NoCodePage:
		return 'r'
	case t.CodePage == dialect.UTF8:
		return '8'
	}
	return "ao"[rankIf(t.Origin == nil, 0, 1)]
}

// textPreferences lists the types that e converts to, the best first. Each bar starts a worse rank.
func (c *checker) textPreferences(e sem.Expr) string {
	from, isUnicode := e.Type(), rankIf(c.has(dialect.UnicodeStrings), 1, 0)
	k, isConst := e.(*sem.Const)
	switch isLiteral := isConst && !k.IsCast; {
	case from.Kind == sem.Char && from.IsWide():
		return [...]string{"C|uwpP|ar8oc|s", "C|uwPp|ar8oc|s"}[isUnicode]
	case from.Kind == sem.Char:
		return [...]string{"c|sCp|ar8oP|uw", "c|sCP|ar8op|uw"}[isUnicode]
	case from.IsString() && isLiteral && from.IsWide():
		return [...]string{"uw||ar8op|sP", "uw||ar8oP|sp"}[isUnicode]
	case from.IsString() && isLiteral && c.has(dialect.LongStrings):
		return [...]string{"ar8o|s|p|uwP", "uw|P|p|ar8o|s"}[isUnicode]
	case from.IsString() && isLiteral:
		return "s|ar8o|p|uwP"
	case from.Kind == sem.ShortString:
		return "s||8aro|uwpP"
	case from.Kind == sem.LongString && from.IsWide():
		return "uw|||ar8oPp||s"
	case from.Kind == sem.LongString && from.CodePage == dialect.NoCodePage:
		return "ra8o|||uwpP||s"
	case from.Kind == sem.LongString:
		return "r|8ao||uwpP||s"
	case from.Kind == sem.Pointer && from.IsWide():
		return "P|uw|*|ar8os"
	case from.Kind == sem.Pointer:
		return "p|ar8o*|uw|s"
	case from.IsWide():
		return "|uPw|ar8os|*"
	case from.Kind == sem.Array && from.Size <= 255:
		return "|sp|ar8o|uw|*"
	}
	return "|p|ar8o|uw|s*"
}

// rankText grades a conversion of text that is possible.
func (c *checker) rankText(m match, e sem.Expr, to *sem.Type) match {
	list := c.textPreferences(e)
	place := strings.IndexByte(list, textLetter(to))
	if place < 0 {
		return m
	}
	m.rank, m.distance = equal+strings.Count(list[:place], "|"), float64(place-strings.LastIndexByte(list[:place], '|')-1)
	if k, isConst := e.(*sem.Const); equivalent(e.Type(), to) && (!isConst || k.IsCast) {
		m.rank, m.distance = equal, -1
	}
	return m
}
