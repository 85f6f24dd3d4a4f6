package scan

import (
	"strings"

	"pxx/frontend/c/token"
)

type punctuator struct {
	text string
	kind token.Kind
}

// punctuators lists those that start with each character, longest first.
var punctuators = [128][]punctuator{
	'(': {{"(", token.LParen}},
	')': {{")", token.RParen}},
	'[': {{"[", token.LBracket}},
	']': {{"]", token.RBracket}},
	'{': {{"{", token.LBrace}},
	'}': {{"}", token.RBrace}},
	',': {{",", token.Comma}},
	';': {{";", token.Semicolon}},
	'?': {{"?", token.Question}},
	'~': {{"~", token.Tilde}},
	':': {{":>", token.RBracket}, {":", token.Colon}},
	'.': {{"...", token.Ellipsis}, {".", token.Dot}},
	'#': {{"##", token.HashHash}, {"#", token.Hash}},
	'=': {{"==", token.Equal}, {"=", token.Assign}},
	'!': {{"!=", token.NotEqual}, {"!", token.Not}},
	'*': {{"*=", token.StarAssign}, {"*", token.Star}},
	'/': {{"/=", token.SlashAssign}, {"/", token.Slash}},
	'^': {{"^=", token.XorAssign}, {"^", token.Xor}},
	'+': {{"++", token.Increment}, {"+=", token.PlusAssign}, {"+", token.Plus}},
	'-': {{"->", token.Arrow}, {"--", token.Decrement}, {"-=", token.MinusAssign}, {"-", token.Minus}},
	'&': {{"&&", token.AndAnd}, {"&=", token.AndAssign}, {"&", token.And}},
	'|': {{"||", token.OrOr}, {"|=", token.OrAssign}, {"|", token.Or}},
	'>': {{">>=", token.ShiftRightAssign}, {">>", token.ShiftRight}, {">=", token.GreaterEqual}, {">", token.Greater}},
	'<': {{"<<=", token.ShiftLeftAssign}, {"<<", token.ShiftLeft}, {"<=", token.LessEqual}, {"<:", token.LBracket},
		{"<%", token.LBrace}, {"<", token.Less}},
	'%': {{"%:%:", token.HashHash}, {"%:", token.Hash}, {"%=", token.PercentAssign}, {"%>", token.RBrace},
		{"%", token.Percent}},
}

func (s *Scanner) punctuator(first byte) token.Kind {
	for _, p := range punctuators[first] {
		if len(p.text) == 1 || s.peek(1) == p.text[1] && strings.HasPrefix(s.text[s.offset:], p.text) {
			s.offset += len(p.text)
			return p.kind
		}
	}
	s.offset++
	return token.Other
}
