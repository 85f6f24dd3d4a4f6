package parse

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// Types, except those that have members.

// typeName = name { "." name } | "string" | "file"
func (p *Parser) typeName() ast.Expr {
	if p.tok.Kind == token.String || p.tok.Kind == token.File {
		return p.simpleType()
	}
	if p.tok.Kind != token.Ident {
		p.unexpected("the name of a type")
	}
	inType, depth := p.inType, p.depth
	p.inType = true
	p.enter()
	x := p.name()
	for p.accept(token.Dot) {
		p.enter()
		x = p.member(x)
	}
	p.inType, p.depth = inType, depth
	return x
}

// simpleType = "string" | "file"
func (p *Parser) simpleType() ast.Expr {
	at, switches := p.at(), p.tok.Switches
	if p.accept(token.File) {
		return &ast.FileType{At: at}
	}
	p.next()
	return &ast.StringType{At: at, Switches: switches}
}

// typeSpec is any type.
func (p *Parser) typeSpec() ast.Expr {
	p.enter()
	at, packing := p.at(), p.packing()
	if packing != ast.Unpacked && !slices.Contains([]token.Kind{token.Array, token.Record, token.Object, token.Class, token.Set, token.File}, p.tok.Kind) {
		p.unexpected("'record' or 'array'")
	}
	t := p.anyType(at, packing)
	p.depth--
	return t
}

func (p *Parser) packing() ast.Packing {
	switch {
	case p.accept(token.BitPacked):
		return ast.BitPacked
	case !p.accept(token.Packed):
		return ast.Unpacked
	case p.has(dialect.BitPacking):
		return ast.BitPacked
	}
	return ast.Packed
}

func (p *Parser) anyType(at ast.At, packing ast.Packing) ast.Expr {
	switch p.tok.Kind {
	case token.Array:
		return p.arrayType(at, packing)
	case token.Record, token.Object, token.Class, token.Interface:
		return p.structType(at, packing)
	case token.Type:
		if wordOf(p.peek(1)) == "helper" && p.peek(2).Kind != token.Semicolon {
			return p.structType(at, packing)
		}
		p.next()
		return &ast.DistinctType{At: at, X: p.typeSpec()}
	case token.Set:
		p.next()
		p.expect(token.Of)
		return &ast.SetType{At: at, Elem: p.typeSpec()}
	case token.File:
		file := &ast.FileType{At: at}
		p.next()
		if p.accept(token.Of) {
			file.Elem = p.typeSpec()
		}
		return file
	case token.String:
		s := &ast.StringType{At: at, Switches: p.tok.Switches}
		p.next()
		if p.accept(token.LeftBracket) {
			s.Capacity = p.expression()
			p.expect(token.RightBracket)
		}
		return s
	case token.Caret:
		p.next()
		return &ast.PointerType{At: at, Elem: p.typeName()}
	case token.LeftParen:
		return p.enumType(at)
	case token.Procedure, token.Function:
		return p.procType(at)
	}
	if p.word() == "class" && p.peek(1).Kind == token.LeftParen {
		p.log.Fatalf(p.tok.Pos, "'class' is not a keyword in this mode, so try {$mode objfpc}")
	}
	if p.word() == "dispinterface" && p.has(dialect.Classes) {
		return p.structType(at, packing)
	}
	if p.word() == "reference" && p.peek(1).Kind == token.To {
		p.next()
		p.next()
		t := p.procType(at)
		t.IsReference = true
		return t
	}
	return p.nameOrSubrange(at)
}

// nameOrSubrange = typeName | operations ".." operations
func (p *Parser) nameOrSubrange(at ast.At) ast.Expr {
	inType := p.inType
	p.inType = true
	x := p.operations(additive)
	if p.accept(token.DotDot) {
		x = &ast.Range{At: at, Low: x, High: p.operations(additive)}
	}
	p.inType = inType
	return x
}

// arrayType = "array" [ "[" type { "," type } "]" ] "of" type
func (p *Parser) arrayType(at ast.At, packing ast.Packing) ast.Expr {
	t := &ast.ArrayType{At: at, Packing: packing}
	p.next()
	if p.accept(token.LeftBracket) {
		t.Indices = nestedList(p, p.indexType)
		p.expect(token.RightBracket)
	} else if packing == ast.BitPacked && !p.has(dialect.BitPacking) {
		p.log.Errorf(at.Position, "a dynamic array cannot be bit-packed")
	}
	p.expect(token.Of)
	t.Elem = p.typeSpec()
	p.depth -= len(t.Indices)
	return t
}

// indexType allows what typeSpec would misread: a bound that starts with a caret or a parenthesis.
func (p *Parser) indexType() ast.Expr {
	if p.tok.Kind == token.Caret || p.tok.Kind == token.LeftParen && p.peek(2).Kind != token.Comma && (p.peek(2).Kind != token.RightParen || p.peek(3).Kind != token.RightBracket) {
		return p.nameOrSubrange(p.at())
	}
	return p.typeSpec()
}

// enumType = "(" ident [ ( "=" | ":=" ) expression ] { "," ... } ")"
func (p *Parser) enumType(at ast.At) ast.Expr {
	t := &ast.EnumType{At: at}
	p.next()
	for more := true; more; more = p.accept(token.Comma) {
		t.Names = append(t.Names, p.ident())
		var value ast.Expr
		if p.accept(token.Equal) || !p.has(dialect.Delphi) && p.accept(token.Assign) {
			value = p.expression()
		}
		t.Values = append(t.Values, value)
	}
	p.expect(token.RightParen)
	return t
}

// procType = ( "procedure" | "function" ) heading [ "of" "object" | "is" "nested" ] { [ ";" ] directive }
func (p *Parser) procType(at ast.At) *ast.ProcType {
	t := &ast.ProcType{At: at}
	kind := p.tok.Kind
	if !p.accept(token.Procedure) {
		p.expect(token.Function)
	}
	p.heading(&t.Heading, kind)
	if kind == token.Function && t.Result == nil {
		p.unexpected("':'")
	}
	p.procTypeDirectives(t)
	return t
}

// hintsAfter reads those of a declaration, which may stand before the directives of a procedural type.
func (p *Parser) hintsAfter(x ast.Expr) {
	p.hints()
	if t, isProc := x.(*ast.ProcType); isProc {
		p.procTypeDirectives(t)
	}
}
func (p *Parser) procTypeDirectives(t *ast.ProcType) {
	for {
		switch {
		case p.accept(token.Of):
			p.expect(token.Object)
			t.OfObject = true
		case p.tok.Name != nil && p.tok.Name.Keyword == token.Is && wordOf(p.peek(1)) == "nested":
			p.next()
			p.next()
			t.IsNested = true
		case isTypeDirective(p.word()):
			p.directive(&t.Heading)
		case p.tok.Kind == token.Semicolon && isTypeDirective(wordOf(p.peek(1))) && p.peek(2).Kind != token.Colon && p.peek(2).Kind != token.Comma:
			p.next()
		default:
			return
		}
	}
}

// isTypeDirective reports whether a directive may follow a procedural type.
func isTypeDirective(word string) bool {
	return isConvention(word) || word == "varargs" || word == "far" || word == "near" || word == "noreturn"
}
