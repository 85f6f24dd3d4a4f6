package parse

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// Expressions, by precedence climbing.

// How tightly operators bind.
const (
	relational = 1 + iota
	additive
	multiplicative
	exponential
)

func precedence(op token.Kind) int {
	switch op {
	case token.Equal, token.NotEqual, token.Less, token.LessEqual, token.Greater, token.GreaterEqual, token.In:
		return relational
	case token.Plus, token.Minus, token.Or, token.Xor:
		return additive
	case token.Star, token.Slash, token.Div, token.Mod, token.And, token.Shl, token.Shr, token.As, token.Is,
		token.SymmetricDifference:
		return multiplicative
	case token.Power:
		return exponential
	}
	return 0
}

// expression = factor { operator factor }
func (p *Parser) expression() ast.Expr {
	inType := p.inType
	p.inType = false
	x := p.operations(relational)
	p.inType = inType
	return x
}

func (p *Parser) operations(lowest int) ast.Expr {
	depth, links := p.depth, p.links
	x := p.factor()
	for level := precedence(p.tok.Kind); level >= lowest; level = precedence(p.tok.Kind) {
		p.link()
		b := &ast.Binary{At: p.at(), Op: p.tok.Kind, X: x}
		b.IsSymbol = p.tok.Name == nil && (b.Op == token.And || b.Op == token.Or)
		p.next()
		b.Y = p.operations(level + 1)
		x = b
	}
	p.depth, p.links = depth, links
	return x
}

// factor = ( "not" | "+" | "-" | "@" ) factor | primary { selector }
func (p *Parser) factor() ast.Expr {
	p.enter()
	switch op := p.tok.Kind; op {
	case token.Not, token.At, token.Plus, token.Minus:
		u := &ast.Unary{At: p.at(), Op: op}
		p.next()
		if op == token.Minus && p.has(dialect.LooseMinus) {
			u.X = p.operations(multiplicative)
		} else if op == token.Minus {
			u.X = p.operations(exponential)
		} else {
			u.X = p.factor()
		}
		// The sign belongs to a number, and so comes before a helper's method.
		if member, isMember := u.X.(*ast.Member); isMember && op == token.Minus && isLiteral(member.X) {
			u.X, member.X = member.X, u
			return member
		}
		return u
	}
	return p.selectors(p.primary())
}

func isLiteral(x ast.Expr) bool {
	_, is := x.(*ast.Literal)
	return is
}

func (p *Parser) primary() ast.Expr {
	at := p.at()
	switch p.tok.Kind {
	case token.Ident:
		return p.name()
	case token.Caret:
		if len(p.ahead) > 0 {
			break
		}
		p.tok.Kind, p.tok.Literal = token.Text, p.scanner.ControlString()
		return p.primary()
	case token.Integer, token.Real, token.Text, token.Nil:
		literal := &ast.Literal{At: at, Kind: p.tok.Kind, Literal: p.tok.Literal}
		p.next()
		return literal
	case token.LeftParen:
		return p.parentheses()
	case token.LeftBracket:
		return &ast.Brackets{At: at, Elems: p.enclosed(p.element, token.RightBracket)}
	case token.Inherited:
		p.next()
		if p.tok.Kind != token.Ident {
			return &ast.Inherited{At: at}
		}
		keyword := p.atSpecialize() && p.acceptWord("specialize")
		x := &ast.Inherited{At: at, Name: p.ident()}
		if keyword {
			return p.typeArguments(x, true)
		}
		return p.maybeTypeArguments(x, x.Name)
	case token.String, token.File:
		return p.simpleType()
	case token.Procedure, token.Function:
		return p.anonymous()
	}
	p.unexpected("an expression")
	return nil
}

// name = [ "specialize" ] ident [ typeArguments ]
func (p *Parser) name() ast.Expr {
	if !p.atSpecialize() {
		id := p.ident()
		return p.maybeTypeArguments(id, id)
	}
	p.next()
	return p.typeArguments(p.ident(), true)
}

func (p *Parser) atSpecialize() bool {
	return p.word() == "specialize" && p.peek(1).Kind == token.Ident
}

// selectors = { "." ident | "[" elements "]" | "(" arguments ")" | "^" }
func (p *Parser) selectors(x ast.Expr) ast.Expr {
	for {
		at := p.at()
		switch p.tok.Kind {
		case token.Dot:
			p.next()
			x = p.member(x)
		case token.LeftBracket:
			x = &ast.Index{At: at, X: x, Args: p.enclosed(p.element, token.RightBracket)}
		case token.LeftParen:
			x = &ast.Call{At: ast.At{Position: x.Pos()}, X: x, Args: p.enclosed(p.argument, token.RightParen)}
		case token.Caret:
			p.next()
			x = &ast.Deref{At: at, X: x}
		default:
			return x
		}
		p.enter()
	}
}

func (p *Parser) member(x ast.Expr) ast.Expr {
	keyword := p.atSpecialize()
	if keyword {
		p.next()
	}
	name := p.anyWord()
	x = &ast.Member{At: name.At, X: x, Name: name}
	if keyword {
		return p.typeArguments(x, true)
	}
	return p.maybeTypeArguments(x, name)
}

// enclosed = opener [ item { "," item } ] closer
func (p *Parser) enclosed(item func() ast.Expr, closer token.Kind) []ast.Expr {
	p.next()
	if p.accept(closer) {
		return nil
	}
	list := commaList(p, item)
	p.expect(closer)
	return list
}

// element = expression [ ".." expression ]
func (p *Parser) element() ast.Expr {
	x := p.expression()
	if p.accept(token.DotDot) {
		return &ast.Range{At: ast.At{Position: x.Pos()}, Low: x, High: p.expression()}
	}
	return x
}

// argument = expression [ ":" expression [ ":" expression ] ]
func (p *Parser) argument() ast.Expr {
	x := p.expression()
	if !p.accept(token.Colon) {
		return x
	}
	f := &ast.Formatted{At: ast.At{Position: x.Pos()}, X: x}
	f.Width = p.expression()
	if p.accept(token.Colon) {
		f.Decimals = p.expression()
	}
	return f
}

// parentheses = "(" [ expression { "," expression } ] ")" | "(" ident ":" expression { ";" ident ":" expression } [ ";" ] ")"
func (p *Parser) parentheses() ast.Expr {
	at := p.at()
	p.next()
	if p.tok.Kind != token.Ident || p.peek(1).Kind != token.Colon {
		parens := &ast.Parens{At: at}
		if p.tok.Kind != token.RightParen {
			parens.Elems = commaList(p, p.expression)
		}
		p.expect(token.RightParen)
		return parens
	}
	record := &ast.RecordValue{At: at}
	for more := true; more && p.tok.Kind != token.RightParen; more = p.accept(token.Semicolon) || p.has(dialect.Mac) && p.accept(token.Comma) {
		record.Names = append(record.Names, p.ident())
		p.expect(token.Colon)
		record.Values = append(record.Values, p.expression())
	}
	p.expect(token.RightParen)
	return record
}

func (p *Parser) maybeTypeArguments(x ast.Expr, name *ast.Ident) ast.Expr {
	if p.tok.Kind == token.Less && (p.inType || p.has(dialect.Delphi) && p.generics[name.Key] && p.atTypeArguments()) {
		return p.typeArguments(x, false)
	}
	return x
}

// atTypeArguments tells "A<B>" from a comparison: only names lie between the
// brackets, and no operand follows them.
func (p *Parser) atTypeArguments() bool {
	const maxLookahead = 256
	for n, depth := 1, 1; n < maxLookahead; n++ {
		switch p.peek(n).Kind {
		case token.Ident, token.String, token.Dot, token.Comma:
		case token.Less:
			depth++
		case token.Greater:
			depth--
		case token.Shr:
			depth -= 2
		default:
			return false
		}
		if depth <= 0 {
			operands := [...]token.Kind{token.Ident, token.Integer, token.Real, token.Text, token.Not, token.Minus, token.At, token.Nil}
			return depth == 0 && !slices.Contains(operands[:], p.peek(n+1).Kind)
		}
	}
	return false
}

// typeArguments = "<" typeName { "," typeName } ">"
func (p *Parser) typeArguments(x ast.Expr, keyword bool) ast.Expr {
	p.expect(token.Less)
	s := &ast.Specialize{At: ast.At{Position: x.Pos()}, X: x, Keyword: keyword}
	s.Args = commaList(p, p.typeName)
	p.closeAngle()
	return s
}

// closeAngle takes a ">", which may be the first half of a longer token.
func (p *Parser) closeAngle() {
	switch p.tok.Kind {
	case token.GreaterEqual:
		p.tok.Kind = token.Equal
	case token.Shr:
		p.tok.Kind = token.Greater
	default:
		p.expect(token.Greater)
	}
}
