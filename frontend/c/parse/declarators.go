package parse

import (
	"pxx/frontend/c/check"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// derivation is one step from a type to a pointer to it, an array of it or a function that returns it.
type derivation struct {
	kind       sem.Kind
	qualifiers sem.Qualifiers
	align      int64 // of a pointer, if an attribute gives it one
	pos        source.Pos
	length     *sem.Expr
	function   *sem.Type // has the parameters
}

// type-name = specifiers abstract-declarator
func (p *parser) typeName() *sem.Type {
	s := p.typeSpecifiers("a type")
	p.declarator(&s.Declaration)
	if s.Name != nil {
		p.log.Fatalf(s.Pos, "expected the end of a type, found '%s'", s.Name.Text)
	}
	if s.Align > 0 {
		return s.Type.Aligned(s.Align)
	}
	return s.Type
}

func (p *parser) namedDeclarator(d *check.Declaration) {
	p.declarator(d)
	if d.Name == nil {
		p.unexpected("a name")
	}
}

// declarator reads one, with or without a name, and derives d's type from that of the specifiers.
func (p *parser) declarator(d *check.Declaration) {
	start, depth := len(p.derivations), p.depth
	p.derive(d)
	for p.attributes(&d.Attributes); p.accept(token.Asm); p.attributes(&d.Attributes) {
		d.AsmName = p.Text(p.parenthesized())
	}
	d.Type = p.Attributed(d.Type, &d.Attributes, len(p.derivations) > start, d.Pos)
	for i := len(p.derivations) - 1; i >= start; i-- {
		switch step := p.derivations[i]; step.kind {
		case sem.Pointer:
			d.Type = p.PointerTo(d.Type).Qualified(step.qualifiers)
			if step.align > 0 {
				d.Type = d.Type.Aligned(step.align)
			}
		case sem.Array:
			d.Type = p.ArrayOf(d.Type, step.length, step.pos)
		default:
			d.Type = p.FunctionOf(d.Type, step.function, step.pos)
		}
		if d.Type.Parts > check.MaxParts {
			p.log.Fatalf(p.tok.Pos, "this type has more parts than the limit of %d", check.MaxParts)
		}
	}
	p.Conventional(d.Type, &d.Attributes)
	p.derivations, p.depth = p.derivations[:start], depth
}

// derive appends the steps of a declarator, from the name outwards.
//
//	declarator = "*" qualifiers declarator | [ name | "(" declarator ")" ] { array-suffix | parameters }
func (p *parser) derive(d *check.Declaration) {
	p.nest()
	p.attributes(&d.Attributes)
	switch {
	case p.accept(token.Star):
		step, declared := derivation{kind: sem.Pointer}, d.Align
		d.Align = 0
		step.qualifiers = p.qualifiers(d)
		step.align, d.Align = d.Align, declared
		p.derive(d)
		p.derivations = append(p.derivations, step)
		return
	case p.tok.Kind == token.Ident:
		d.Name, d.Pos = p.identifier()
	case p.tok.Kind == token.LParen && p.startsDeclarator(p.peek()):
		p.next()
		p.derive(d)
		p.expect(token.RParen)
	}
	for ; p.tok.Kind == token.LBracket || p.tok.Kind == token.LParen; p.nest() {
		step := derivation{kind: sem.Array, pos: p.tok.Pos}
		if p.accept(token.LBracket) {
			step.length = p.arrayLength(d)
		} else {
			step.kind, step.function = sem.Function, p.parameters()
		}
		p.derivations = append(p.derivations, step)
	}
}

// startsDeclarator tells a declarator in parentheses from a list of parameters.
func (p *parser) startsDeclarator(t *token.Token) bool {
	return t.Kind == token.Attribute || t.Kind != token.RParen && !p.startsDeclaration(t)
}

func (p *parser) qualifiers(d *check.Declaration) (q sem.Qualifiers) {
	for p.attributes(&d.Attributes); p.tok.Kind >= token.Const && p.tok.Kind <= token.Atomic; p.attributes(&d.Attributes) {
		q |= qualifier(p.tok.Kind)
		p.next()
	}
	return q
}

// array-suffix = "[" { qualifier | "static" } [ assignment | "*" ] "]"
func (p *parser) arrayLength(d *check.Declaration) (length *sem.Expr) {
	for p.qualifiers(d); p.accept(token.Static); {
		p.qualifiers(d)
	}
	if p.tok.Kind == token.Star && p.peek().Kind == token.RBracket {
		length = p.Comma(p.Truth(true, p.tok.Pos), p.Truth(true, p.tok.Pos)) // any length that is not constant
		p.next()
	} else if p.tok.Kind != token.RBracket {
		length = p.assignment()
	}
	p.expect(token.RBracket)
	return length
}

// parameters = "(" [ parameter { "," parameter } [ "," "..." ] | name { "," name } ] ")"
func (p *parser) parameters() *sem.Type {
	t := sem.NewFunction(p.Int)
	p.next()
	scope, mark := p.OpenScope(), p.SizesMark()
	isName := p.tok.Kind == token.Ident && !p.startsType(&p.tok)
	if isName && (p.peek().Kind == token.Comma || p.peek().Kind == token.RParen) {
		for more := true; more; more = p.accept(token.Comma) {
			name, pos := p.identifier()
			t.Params = append(t.Params, p.Parameter(&check.Declaration{Name: name, Pos: pos, Type: p.Int}))
		}
	} else if p.tok.Kind != token.RParen {
		t.Prototyped = true
		p.parameterList(t)
	}
	t.ParamSizes = p.TakeSizes(mark)
	p.CloseScope(scope)
	p.expect(token.RParen)
	return t
}

// parameter = specifiers declarator
func (p *parser) parameterList(t *sem.Type) {
	for more := true; more; more = p.accept(token.Comma) {
		t.Variadic = p.accept(token.Ellipsis)
		if t.Variadic {
			return
		}
		s := p.typeSpecifiers("a parameter")
		p.declarator(&s.Declaration)
		if s.Type.Kind == sem.Void && s.Name == nil && t.Params == nil && p.tok.Kind == token.RParen {
			return
		}
		t.Params = append(t.Params, p.Parameter(&s.Declaration))
	}
}
