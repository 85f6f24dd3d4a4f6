package parse

import (
	"pxx/frontend/c/check"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
)

// declaration appends to list what it does at run time.
//
//	declaration = specifiers [ init-declarator { "," init-declarator } ] ";" | definition | static-assertion
func (p *parser) declaration(list []*sem.Stmt) []*sem.Stmt {
	if p.staticAssertion() {
		return list
	}
	mark, visibility := p.SizesMark(), p.input.Visibility
	p.isStatic = false
	s := p.specifiers()
	s.Pragma = check.Visibility(visibility)
	if s.isEmpty && p.tok.Kind != token.Ident && p.tok.Kind != token.Star && p.tok.Kind != token.LParen {
		p.unexpected("a declaration")
	}
	for isFirst := true; isFirst && p.tok.Kind != token.Semicolon || !isFirst && p.accept(token.Comma); isFirst = false {
		d := s.Declaration
		if s.Type == nil {
			list = p.inferredDeclarator(list, &d)
			continue
		}
		p.namedDeclarator(&d)
		if !s.hasType {
			p.log.Warnf(d.Pos, "'%s' has no type, and is taken to be int", d.Name.Text)
		}
		if isFirst && p.startsDefinition(d.Type) {
			p.definition(&d)
			return list
		}
		list = p.appendSizes(list, mark)
		o := p.Declare(&d)
		if p.accept(token.Assign) {
			in := p.BeginInitializer(o, d.Pos)
			p.initializer(in)
			in.End()
		}
		list = p.EndDeclaration(list, o, &d)
	}
	p.expect(token.Semicolon)
	return list
}

func (p *parser) appendSizes(list []*sem.Stmt, mark int) []*sem.Stmt {
	for _, size := range p.TakeSizes(mark) {
		list = append(list, p.Evaluate(size))
	}
	return list
}

// inferredDeclarator = name "=" assignment, after __auto_type
func (p *parser) inferredDeclarator(list []*sem.Stmt, d *check.Declaration) []*sem.Stmt {
	d.Name, d.Pos = p.identifier()
	p.expect(token.Assign)
	value := p.Value(p.assignment())
	d.Type = value.Type.Plain
	o := p.Declare(d)
	in := p.BeginInitializer(o, d.Pos)
	in.Value(value)
	in.End()
	return p.EndDeclaration(list, o, d)
}

func (p *parser) startsDefinition(t *sem.Type) bool {
	isOldStyle := !t.Prototyped && t.Params != nil
	return t.Kind == sem.Function && (p.tok.Kind == token.LBrace || isOldStyle && p.startsDeclaration(&p.tok))
}

// definition = specifiers declarator { old-style-declaration } block
func (p *parser) definition(d *check.Declaration) {
	if p.InFunction() {
		p.log.Fatalf(d.Pos, "a function cannot be defined inside another; is a '}' missing before it?")
	}
	var prologue []*sem.Stmt
	for _, size := range d.Type.ParamSizes {
		prologue = append(prologue, p.Evaluate(size))
	}
	p.BeginFunction(d)
	for mark := p.SizesMark(); p.tok.Kind != token.LBrace; prologue = p.appendSizes(prologue, mark) {
		s := p.typeSpecifiers("'{'")
		for more := true; more; more = p.accept(token.Comma) {
			param := s.Declaration
			p.namedDeclarator(&param)
			p.OldStyleParameter(&param)
		}
		p.expect(token.Semicolon)
	}
	p.BeginBody(d)
	body := p.block(true)
	if prologue != nil {
		body.List = append(prologue, body.List...)
	}
	p.EndFunction(body)
}

// static-assertion = "_Static_assert" "(" constant [ "," string ] ")" ";"
func (p *parser) staticAssertion() bool {
	pos, message := p.tok.Pos, ""
	if !p.accept(token.StaticAssert) {
		return false
	}
	p.expect(token.LParen)
	condition := p.conditional()
	if p.accept(token.Comma) {
		message = p.Text(p.stringLiteral())
	}
	p.StaticAssert(condition, message, pos)
	p.expect(token.RParen)
	p.expect(token.Semicolon)
	return true
}

// initializer = assignment | "{" [ item { "," item } [ "," ] ] "}"
func (p *parser) initializer(in *check.Initializer) {
	if p.tok.Kind != token.LBrace {
		in.Value(p.assignment())
		return
	}
	p.nest()
	in.Open(p.tok.Pos)
	p.next()
	for more := true; more && p.tok.Kind != token.RBrace; more = p.accept(token.Comma) {
		switch kind := p.tok.Kind; {
		case kind == token.Dot || kind == token.LBracket:
			in.Rewind()
			p.designated(in)
		case kind == token.Ident && p.peek().Kind == token.Colon: // GNU C's old "name: value"
			in.Rewind()
			in.Member(p.identifier())
			p.next()
			p.initializer(in)
		default:
			p.initializer(in)
		}
	}
	in.Close()
	p.expect(token.RBrace)
	p.depth--
}

// designated = ( "." name | "[" constant [ "..." constant ] "]" ) ( designated | "=" initializer )
func (p *parser) designated(in *check.Initializer) {
	var elements check.Range
	pos := p.tok.Pos
	p.nest()
	if p.accept(token.Dot) {
		in.Member(p.identifier())
	} else {
		p.next()
		elements = in.Index(p.valueRange())
		p.expect(token.RBracket)
	}
	if p.tok.Kind == token.Dot || p.tok.Kind == token.LBracket {
		in.Descend(p.tok.Pos)
		p.designated(in)
	} else {
		p.accept(token.Assign)
		p.initializer(in)
	}
	in.Repeat(elements, pos)
	p.depth--
}

// value-range = constant [ "..." constant ]
func (p *parser) valueRange() (low, high *sem.Expr) {
	low = p.conditional()
	if p.accept(token.Ellipsis) {
		return low, p.conditional()
	}
	return low, low
}
