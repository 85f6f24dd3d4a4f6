package parse

import (
	"pxx/frontend/c/check"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// expression = assignment { "," assignment }
func (p *parser) expression() *sem.Expr {
	x, links := p.assignment(), p.links
	for p.accept(token.Comma) {
		p.link()
		x = p.Comma(x, p.assignment())
	}
	p.links = links
	return x
}

// assignment = conditional [ assignment-operator assignment ]
func (p *parser) assignment() *sem.Expr {
	p.nest()
	x := p.conditional()
	if op, pos := p.tok.Kind, p.tok.Pos; p.accept(token.Assign) {
		x = p.Assign(x, p.assignment(), pos)
	} else if op.IsCompoundAssignment() {
		p.next()
		x = p.Modify(op.Operator(), x, p.assignment(), pos)
	}
	p.depth--
	return x
}

// conditional = binary [ "?" [ expression ] ":" conditional ]
func (p *parser) conditional() *sem.Expr {
	cond := p.binary(1)
	pos := p.tok.Pos
	if !p.accept(token.Question) {
		return cond
	}
	var chosen *sem.Expr
	p.link()
	if p.tok.Kind != token.Colon {
		chosen = p.expression()
	}
	p.expect(token.Colon)
	other := p.conditional()
	p.links--
	return p.Conditional(cond, chosen, other, pos)
}

// binary = cast { operator cast }, for the operators that bind at least so tightly
func (p *parser) binary(precedence int) *sem.Expr {
	x, links := p.cast(), p.links
	for p.tok.Kind.Precedence() >= precedence {
		op, pos := p.tok.Kind, p.tok.Pos
		p.next()
		p.link()
		x = p.Binary(op, x, p.binary(op.Precedence()+1), pos)
	}
	p.links = links
	return x
}

func (p *parser) atParenthesizedType() bool {
	return p.tok.Kind == token.LParen && p.startsType(p.peek())
}

func (p *parser) parenthesizedType() *sem.Type {
	p.expect(token.LParen)
	t := p.typeName()
	p.expect(token.RParen)
	return t
}

// cast = "(" type-name ")" ( cast | compound-literal ) | unary
func (p *parser) cast() (x *sem.Expr) {
	p.nest()
	if p.atParenthesizedType() {
		pos, mark := p.tok.Pos, p.SizesMark()
		if t := p.parenthesizedType(); p.tok.Kind == token.LBrace {
			x = p.compoundLiteral(t, pos)
		} else {
			x = p.Cast(t, p.cast(), pos)
		}
		x = p.AfterSizes(mark, x)
	} else {
		x = p.unary()
	}
	p.depth--
	return x
}

func (p *parser) compoundLiteral(t *sem.Type, pos source.Pos) *sem.Expr {
	in := p.BeginLiteral(t, pos)
	p.initializer(in)
	return p.postfix(in.Literal(pos))
}

// unary = unary-operator cast | "&&" label | ( "sizeof" | "_Alignof" ) operand | postfix
func (p *parser) unary() *sem.Expr {
	switch op, pos := p.tok.Kind, p.tok.Pos; op {
	case token.Plus, token.Minus, token.Tilde, token.Not:
		return p.Unary(op, p.operand(), pos)
	case token.Increment, token.Decrement:
		return p.Step(op, p.operand(), false, pos)
	case token.And:
		return p.AddressOf(p.operand(), pos)
	case token.Star:
		return p.Deref(p.operand(), pos)
	case token.Extension:
		return p.operand()
	case token.ComplexPart:
		p.operand()
		return p.Unsupported(pos, "computing with _Complex")
	case token.AndAnd:
		p.next()
		return p.LabelAddress(p.identifier())
	case token.Sizeof, token.Alignof, token.GNUAlignof:
		p.next()
		return p.measure(op, pos)
	}
	return p.postfix(p.primary())
}

func (p *parser) operand() *sem.Expr {
	p.next()
	return p.cast()
}

func (p *parser) measure(op token.Kind, pos source.Pos) *sem.Expr {
	var x *sem.Expr
	if mark := p.SizesMark(); !p.atParenthesizedType() {
		x = p.cast()
	} else if t := p.parenthesizedType(); p.tok.Kind == token.LBrace {
		x = p.compoundLiteral(t, pos)
	} else if op == token.Sizeof {
		return p.AfterSizes(mark, p.SizeOf(t, pos))
	} else {
		return p.AfterSizes(mark, p.AlignOf(t, op == token.GNUAlignof, pos))
	}
	if op == token.Sizeof {
		return p.SizeOfExpr(x, pos)
	}
	return p.AlignOfExpr(x, pos)
}

// postfix = primary { "[" expression "]" | arguments | ( "." | "->" ) name | "++" | "--" }
func (p *parser) postfix(x *sem.Expr) *sem.Expr {
	for depth := p.depth; ; p.nest() {
		switch op, pos := p.tok.Kind, p.tok.Pos; op {
		case token.LBracket:
			p.next()
			x = p.Index(x, p.expression(), pos)
			p.expect(token.RBracket)
		case token.LParen:
			x = p.Call(x, p.arguments(), x.Pos)
		case token.Dot, token.Arrow:
			p.next()
			if op == token.Arrow {
				x = p.Deref(x, pos)
			}
			x = p.member(x)
		case token.Increment, token.Decrement:
			p.next()
			x = p.Step(op, x, true, pos)
		default:
			p.depth = depth
			return x
		}
	}
}

func (p *parser) member(x *sem.Expr) *sem.Expr {
	name, pos := p.identifier()
	return p.Member(x, name, pos)
}

// arguments = "(" [ assignment { "," assignment } ] ")"
func (p *parser) arguments() (args []*sem.Expr) {
	p.expect(token.LParen)
	if p.tok.Kind != token.RParen {
		for args = append(make([]*sem.Expr, 0, 4), p.assignment()); p.accept(token.Comma); {
			args = append(args, p.assignment())
		}
	}
	p.expect(token.RParen)
	return args
}

// primary = name | constant | string | "(" ( expression | block ) ")" | generic-selection
func (p *parser) primary() (x *sem.Expr) {
	switch t := p.tok; t.Kind {
	case token.Ident:
		p.next()
		if p.tok.Kind == token.LParen && !p.IsDeclared(t.Name) {
			return p.undeclaredCallee(t)
		}
		return p.Identifier(t.Name, false, t.Pos)
	case token.Number:
		x = p.Number(t)
	case token.CharLiteral:
		x = p.Character(t)
	case token.String:
		return p.stringLiteral()
	case token.Generic:
		return p.genericSelection()
	case token.LParen:
		p.next()
		if p.tok.Kind == token.LBrace && p.InFunction() {
			x = p.StatementExpr(p.block(false))
		} else {
			x = p.expression()
		}
		p.expect(token.RParen)
		return x
	default:
		p.unexpected("an expression")
	}
	p.next()
	return x
}

func (p *parser) stringLiteral() *sem.Expr {
	parts := []token.Token{p.tok}
	for p.expect(token.String); p.tok.Kind == token.String; p.next() {
		parts = append(parts, p.tok)
	}
	return p.String(parts)
}

// undeclaredCallee reads the call of a built-in function, or else gives the function that name is taken for.
func (p *parser) undeclaredCallee(name token.Token) (x *sem.Expr) {
	mark := p.SizesMark()
	switch name.Text {
	case "__builtin_va_arg":
		p.next()
		list := p.assignment()
		p.expect(token.Comma)
		x = p.VaArg(list, p.typeName(), name.Pos)
	case "__builtin_offsetof":
		p.next()
		origin := p.Origin(p.typeName(), name.Pos)
		p.expect(token.Comma)
		x = p.Cast(p.SizeT, p.AddressOf(p.postfix(p.member(origin)), name.Pos), name.Pos)
	case "__builtin_types_compatible_p":
		p.next()
		first := p.typeName()
		p.expect(token.Comma)
		x = p.Truth(sem.Similar(first, p.typeName()), name.Pos)
	default:
		if check.IsBuiltin(name.Text) {
			return p.Builtin(name.Text, p.arguments(), name.Pos)
		}
		return p.Identifier(name.Name, true, name.Pos)
	}
	p.expect(token.RParen)
	return p.AfterSizes(mark, x)
}

// generic-selection = "_Generic" "(" assignment { "," ( type-name | "default" ) ":" assignment } ")"
func (p *parser) genericSelection() *sem.Expr {
	pos := p.tok.Pos
	p.next()
	p.expect(token.LParen)
	control := p.assignment()
	var branches []check.Association
	for p.accept(token.Comma) {
		var branch check.Association
		if !p.accept(token.Default) {
			branch.Type = p.typeName()
		}
		p.expect(token.Colon)
		branch.Value = p.assignment()
		branches = append(branches, branch)
	}
	p.expect(token.RParen)
	return p.Generic(control, branches, pos)
}
