package parse

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// The sections of constants, types and variables, and properties.

// context says where declarations stand.
type context uint8

const (
	withBodies context = iota
	headingsOnly
	amongMembers
)

// declarations = { labels | constants | types | variables | routine | property | exports }
//
// Each is added to the list before its semicolon is passed, so that an {$if} right after it can see it.
func (p *Parser) declarations(list *[]ast.Decl, where context) {
	for {
		switch kind := p.tok.Kind; {
		case kind == token.Label && where != headingsOnly:
			if !p.has(dialect.Gotos) {
				p.log.Errorf(p.tok.Pos, "labels need {$goto on}")
			}
			labels := &ast.Labels{Start: p.start()}
			p.next()
			p.entry(func() {
				labels.Names = commaList(p, p.label)
				p.add(list, labels)
			})
		case kind == token.Const || kind == token.ResourceString:
			p.constants(list, where)
		case kind == token.Type:
			p.types(list, where)
		case kind == token.Var || kind == token.ThreadVar:
			p.next()
			p.variableSection(list, where, kind == token.ThreadVar)
		case kind == token.Property:
			p.next()
			for more := true; more; more = p.atDeclaredName(where) {
				p.entry(func() { *list = append(*list, p.property(false)) })
			}
		case kind == token.Exports && where != amongMembers:
			p.entry(func() { p.exports(list) })
		case p.atRoutine():
			p.addRoutine(list, where)
		default:
			return
		}
	}
}

// entry parses a declaration with its semicolon.
func (p *Parser) entry(parse func()) {
	if !p.declaration(parse) && p.accept(token.Semicolon) {
		p.blamed = p.count
	}
}

func (p *Parser) addRoutine(list *[]ast.Decl, where context) {
	if r := p.routine(where); r != nil {
		*list = append(*list, r)
	}
}

func (p *Parser) variableSection(list *[]ast.Decl, where context, perThread bool) {
	for more := true; more; more = p.atDeclaredName(where) && p.peek(1).Kind != token.Assign {
		p.entry(func() { p.variables(list, perThread) })
	}
}

func (p *Parser) add(list *[]ast.Decl, d ast.Decl) {
	*list = append(*list, d)
	p.expect(token.Semicolon)
}

// atDeclaredName reports whether a section of constants, types or variables goes on.
func (p *Parser) atDeclaredName(where context) bool {
	if p.tok.Kind != token.Ident || p.atRoutine() {
		return p.atKeywordAsName()
	}
	if where == amongMembers {
		return !p.atVisibility()
	}
	// A misspelt keyword or a statement shows that the section has ended.
	next := p.peek(1)
	return !next.Kind.IsKeyword() && (next.Kind != token.Ident && next.Kind != token.LeftParen || source.Nearest(p.word(), declarationWords) == "" && next.Kind == token.Ident)
}

// constants = ( "const" | "resourcestring" ) constant ";" { constant ";" }
func (p *Parser) constants(list *[]ast.Decl, where context) {
	isResource := p.tok.Kind == token.ResourceString
	p.next()
	for more := true; more; more = p.atDeclaredName(where) {
		p.entry(func() {
			c := p.constant(isResource)
			p.add(list, c)
			if c.Type != nil && where != amongMembers {
				p.linkageDirectives(&ast.Linkage{})
			}
		})
	}
}

// constant = ident [ ":" type ] "=" expression hints
func (p *Parser) constant(isResource bool) *ast.Const {
	c := &ast.Const{Start: p.start(), IsResource: isResource}
	c.Name = p.ident()
	if !isResource && p.accept(token.Colon) {
		c.Type = p.typeSpec()
	}
	p.expect(token.Equal)
	c.Value = p.expression()
	p.hints()
	return c
}

// types = "type" typeDecl ";" { typeDecl ";" }
func (p *Parser) types(list *[]ast.Decl, where context) {
	section := &ast.Types{Start: p.start()}
	*list = append(*list, section)
	p.next()
	for more := true; more; more = p.atDeclaredName(where) {
		p.entry(func() {
			section.List = append(section.List, p.typeDecl())
			p.expect(token.Semicolon)
			for (p.isHint() || p.word() == "far" || p.word() == "near") && !startsDeclaration(p.peek(1).Kind) {
				p.next()
				p.accept(token.Text)
				p.expect(token.Semicolon)
			}
		})
	}
}

// typeDecl = [ "generic" ] ident [ typeParams ] "=" type hints
func (p *Parser) typeDecl() *ast.TypeDecl {
	d := &ast.TypeDecl{Start: p.start()}
	keyword := p.word() == "generic" && p.peek(1).Kind == token.Ident
	if keyword {
		p.next()
	}
	d.Name = p.ident()
	if keyword || p.tok.Kind == token.Less && p.has(dialect.Delphi) {
		d.Params = p.typeParams(d.Name)
	}
	p.expect(token.Equal)
	d.Type = p.typeSpec()
	p.hintsAfter(d.Type)
	return d
}

// typeParams = "<" idents [ ":" constraints ] { ";" idents [ ":" constraints ] } ">"
func (p *Parser) typeParams(generic *ast.Ident) []ast.TypeParam {
	p.generics[generic.Key] = true
	var params []ast.TypeParam
	p.expect(token.Less)
	for more := true; more; more = p.accept(token.Semicolon) {
		names := commaList(p, p.ident)
		var param ast.TypeParam
		for constrained := p.accept(token.Colon); constrained; constrained = p.accept(token.Comma) {
			p.constraint(&param)
		}
		for _, name := range names {
			param.Name = name
			params = append(params, param)
		}
	}
	p.closeAngle()
	return params
}

// constraint = "class" | "record" | "constructor" | typeName
func (p *Parser) constraint(param *ast.TypeParam) {
	switch {
	case !param.IsClass && !param.IsRecord && p.accept(token.Class):
		param.IsClass = true
	case !param.IsClass && !param.IsRecord && p.accept(token.Record):
		param.IsRecord = true
	case !param.HasConstructor && !param.IsRecord && p.accept(token.Constructor):
		param.HasConstructor = true
	default:
		param.Bounds = append(param.Bounds, p.typeName())
	}
}

// typedNames = idents ":" type hints
func (p *Parser) typedNames() *ast.Var {
	v := &ast.Var{Start: p.start()}
	v.Names = commaList(p, p.ident)
	p.expect(token.Colon)
	v.Type = p.typeSpec()
	p.hintsAfter(v.Type)
	return v
}

// variables = typedNames [ "=" expression | "absolute" expression ] hints ";" linkageDirectives
func (p *Parser) variables(list *[]ast.Decl, perThread bool) {
	v := p.typedNames()
	v.PerThread, v.External, v.Public = perThread, v.Switches.Has(dialect.ExternalVariables), v.Switches.Has(dialect.PublicNames)
	switch {
	case p.tok.Kind == token.Equal || p.tok.Kind == token.Assign:
		p.expect(token.Equal)
		v.Value = p.expression()
	case p.acceptWord("absolute"):
		v.Absolute = p.expression()
	case isLinkageWord(p.word()):
		p.linkage(&v.Linkage)
	}
	if v.Value != nil || v.Absolute != nil {
		p.hints()
	}
	p.add(list, v)
	p.linkageDirectives(&v.Linkage)
}

// linkageDirectives = { linkage ";" }
func (p *Parser) linkageDirectives(l *ast.Linkage) {
	for isLinkageWord(p.word()) && !startsDeclaration(p.peek(1).Kind) {
		p.linkage(l)
		p.expect(token.Semicolon)
	}
}

func isLinkageWord(word string) bool {
	return word == "external" || word == "weakexternal" || word == "public" || word == "export" || word == "cvar"
}

// startsDeclaration reports whether a word before this token is being declared, and so is no directive.
func startsDeclaration(next token.Kind) bool {
	return next == token.Colon || next == token.Comma || next == token.Equal || next == token.Less
}

// linkage = ( "external" [ expression ] | "public" | "export" | "cvar" ) [ "name" expression ]
func (p *Parser) linkage(l *ast.Linkage) {
	if word := p.anyWord().Key; word == "external" || word == "weakexternal" {
		l.External = true
		if p.tok.Kind == token.Text || p.tok.Kind == token.Ident && p.word() != "name" && !p.atDirective() {
			l.Library = p.expression()
		}
	} else {
		l.Public = true
	}
	if p.acceptWord("name") {
		l.Name = p.expression()
	}
	if l.External && p.acceptWord("index") {
		p.expression()
	}
}

// property = ident [ "[" params "]" ] [ ":" typeName ] { specifier } ";" [ "default" ";" ] hints
func (p *Parser) property(isClass bool) *ast.Property {
	d := &ast.Property{Start: p.start(), IsClass: isClass}
	d.Name = p.ident()
	if p.tok.Kind == token.LeftBracket {
		d.Params = p.params(token.RightBracket)
	}
	if p.accept(token.Colon) {
		d.Type = p.typeName()
	}
	for p.tok.Kind == token.Ident {
		p.specifier(d)
	}
	p.expect(token.Semicolon)
	for (p.word() == "default" || p.word() == "enumerator" || p.isHint()) && !startsDeclaration(p.peek(1).Kind) {
		if p.acceptWord("enumerator") {
			d.Enumerator = p.ident()
		}
		d.IsDefault = p.acceptWord("default") || d.IsDefault
		p.hints()
		p.expect(token.Semicolon)
	}
	return d
}

func (p *Parser) specifier(d *ast.Property) {
	switch {
	case d.Index == nil && p.acceptWord("index"):
		d.Index = p.expression()
	case d.Read == nil && p.acceptWord("read"):
		d.Read = p.expression()
	case d.Write == nil && p.acceptWord("write"):
		d.Write = p.expression()
	case d.Stored == nil && p.acceptWord("stored"):
		if p.tok.Kind != token.Semicolon && p.word() != "default" {
			d.Stored = p.typeName()
		}
	case d.Default == nil && p.acceptWord("default"):
		d.Default = p.expression()
	case p.acceptWord("readonly"), p.acceptWord("writeonly"):
	case p.acceptWord("dispid"):
		p.expression()
	case p.acceptWord("nodefault"):
		d.NoDefault = true
	case p.acceptWord("implements"):
		d.Implements = commaList(p, p.typeName)
	case p.isHint():
		p.hints()
	default:
		p.unexpected("';'")
	}
}
