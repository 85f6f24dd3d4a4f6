package parse

import (
	"pxx/frontend/c/check"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
)

// block = "{" { "__label__" names ";" } { labels [ declaration | statement ] } "}"
func (p *parser) block(isBody bool) *sem.Stmt {
	b := p.BeginBlock(isBody, p.tok.Pos)
	for p.expect(token.LBrace); p.accept(token.LocalLabel); p.expect(token.Semicolon) {
		for more := true; more; more = p.accept(token.Comma) {
			name, _ := p.identifier()
			p.DeclareLocalLabel(name)
		}
	}
	var list []*sem.Stmt
	for list = p.labels(list); p.tok.Kind != token.RBrace; list = p.labels(list) {
		if p.tok.Kind == token.EOF {
			p.unexpected("'}'")
		} else if p.atDeclaration() {
			list = p.declaration(list)
		} else {
			list = append(list, p.unlabeled())
		}
	}
	s := p.EndBlock(b, list)
	s.End = p.tok.Pos
	p.next()
	return s
}

// atDeclaration also takes two names in a row for one, so that the message is about the unknown type.
func (p *parser) atDeclaration() bool {
	for p.accept(token.Extension) {
	}
	return p.startsDeclaration(&p.tok) ||
		p.tok.Kind == token.Ident && !p.IsDeclared(p.tok.Name) && p.peek().Kind == token.Ident
}

// labels = { ( name | "case" value-range | "default" ) ":" }
func (p *parser) labels(list []*sem.Stmt) []*sem.Stmt {
	for {
		switch pos := p.tok.Pos; {
		case p.accept(token.Case):
			low, high := p.valueRange()
			list = p.Case(list, low, high, pos)
		case p.accept(token.Default):
			list = p.Case(list, nil, nil, pos)
		case p.tok.Kind == token.Ident && p.peek().Kind == token.Colon:
			list = append(list, p.Label(p.identifier()))
		default:
			return list
		}
		p.expect(token.Colon)
	}
}

// statement = labels unlabeled
func (p *parser) statement() *sem.Stmt {
	pos := p.tok.Pos
	if list := p.labels(nil); list != nil {
		return &sem.Stmt{Kind: sem.Compound, Pos: pos, List: append(list, p.unlabeled())}
	}
	return p.unlabeled()
}

func (p *parser) unlabeled() (s *sem.Stmt) {
	p.nest()
	switch pos := p.tok.Pos; p.tok.Kind {
	case token.LBrace:
		s = p.block(false)
	case token.If, token.Switch, token.While, token.Do, token.For:
		b := p.BeginBlock(false, pos)
		s = p.EndBlock(b, p.controlStatement())
	default:
		s = p.simpleStatement()
		p.expect(token.Semicolon)
	}
	p.depth--
	return s
}

func (p *parser) parenthesized() *sem.Expr {
	p.expect(token.LParen)
	x := p.expression()
	p.expect(token.RParen)
	return x
}

// controlStatement gives the statement, after what the first clause of a for does.
func (p *parser) controlStatement() (list []*sem.Stmt) {
	keyword, s := p.tok.Kind, &sem.Stmt{Kind: sem.While, Pos: p.tok.Pos}
	p.next()
	switch keyword {
	case token.If:
		s.Kind, s.X = sem.If, p.Condition(p.parenthesized())
		s.Body = p.statement()
		if p.accept(token.Else) {
			s.Else = p.elsePart()
		}
	case token.Switch:
		outer := p.BeginSwitch(s, p.parenthesized())
		s.Kind, s.Body = sem.Switch, p.statement()
		p.EndSwitch(s, outer)
	case token.While:
		s.X = p.Condition(p.parenthesized())
		p.loopBody(s)
	case token.Do:
		p.loopBody(s)
		p.expect(token.While)
		s.Kind, s.X = sem.DoWhile, p.Condition(p.parenthesized())
		p.expect(token.Semicolon)
	default:
		list = p.forClauses(s)
		p.loopBody(s)
	}
	return append(list, s)
}

// elsePart takes another if for a link of a chain, which nests no deeper.
func (p *parser) elsePart() *sem.Stmt {
	if p.tok.Kind != token.If {
		return p.statement()
	}
	p.link()
	p.depth--
	s := p.statement()
	p.depth, p.links = p.depth+1, p.links-1
	return s
}

func (p *parser) loopBody(s *sem.Stmt) {
	outer := p.BeginLoop(s)
	s.Body = p.statement()
	p.EndLoop(outer)
}

// for-clauses = "(" ( declaration | [ expression ] ";" ) [ expression ] ";" [ expression ] ")"
func (p *parser) forClauses(s *sem.Stmt) (first []*sem.Stmt) {
	p.expect(token.LParen)
	if p.atDeclaration() {
		first = p.declaration(nil)
	} else if !p.accept(token.Semicolon) {
		first = append(first, p.Evaluate(p.expression()))
		p.expect(token.Semicolon)
	}
	if p.tok.Kind != token.Semicolon {
		s.X = p.Condition(p.expression())
	}
	p.expect(token.Semicolon)
	if p.tok.Kind != token.RParen {
		s.Step = p.Value(p.expression())
	}
	p.expect(token.RParen)
	return first
}

// simpleStatement reads up to the semicolon.
func (p *parser) simpleStatement() *sem.Stmt {
	switch pos := p.tok.Pos; {
	case p.tok.Kind == token.Semicolon || p.tok.Kind == token.Attribute:
		p.attributes(&check.Attributes{})
		return &sem.Stmt{Kind: sem.Compound, Pos: pos}
	case p.accept(token.Break):
		return p.Break(pos)
	case p.accept(token.Continue):
		return p.Continue(pos)
	case p.accept(token.Goto):
		if p.accept(token.Star) {
			return p.ComputedGoto(p.expression(), pos)
		}
		return p.Goto(p.identifier())
	case p.accept(token.Return):
		if p.tok.Kind == token.Semicolon {
			return p.Return(nil, pos)
		}
		return p.Return(p.expression(), pos)
	case p.tok.Kind == token.Asm:
		return p.asmStatement()
	}
	return p.Evaluate(p.expression())
}

// asm-statement = "asm" { qualifier } "(" string [ ":" outputs ... ] ")"
func (p *parser) asmStatement() *sem.Stmt {
	pos := p.tok.Pos
	for p.next(); p.accept(token.Volatile) || p.accept(token.Inline) || p.accept(token.Goto); {
	}
	p.expect(token.LParen)
	template := p.Text(p.stringLiteral())
	hasOutputs := p.accept(token.Colon) && p.tok.Kind != token.Colon && p.tok.Kind != token.RParen
	p.skipToClosing()
	return p.Asm(template, hasOutputs, pos)
}
