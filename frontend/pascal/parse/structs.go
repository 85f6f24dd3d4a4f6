package parse

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// Records, objects, classes, interfaces and helpers.

// structType = "class" "of" typeName
//
//	| keyword [ "helper" | "abstract" | "sealed" ] [ "(" typeNames ")" ] [ "for" typeName ] [ "[" guid "]" ] [ members "end" ]
func (p *Parser) structType(at ast.At, packing ast.Packing) ast.Expr {
	t := &ast.StructType{At: at, Kind: p.tok.Kind, Packing: packing, Switches: p.tok.Switches}
	if t.Kind == token.Object && p.has(dialect.Mac) {
		t.Kind = token.Class
	}
	t.Dispatch = t.Kind == token.Ident
	if t.Dispatch {
		t.Kind = token.Interface
	}
	p.next()
	if t.Kind == token.Class && p.accept(token.Of) {
		return &ast.ClassRefType{At: at, Class: p.typeName()}
	}
	p.structs++
	isHelper := p.acceptModifier("helper")
	for t.Kind == token.Class || t.Kind == token.Object {
		if p.acceptModifier("abstract") {
			t.Abstract = true
		} else if p.acceptModifier("sealed") {
			t.Sealed = true
		} else {
			break
		}
	}
	if (t.Kind != token.Record || isHelper) && p.accept(token.LeftParen) {
		t.Parents = commaList(p, p.typeName)
		p.expect(token.RightParen)
	}
	switch {
	case isHelper:
		p.expect(token.For)
		t.Extends = p.typeName()
	case p.tok.Kind == token.Semicolon && (t.Kind == token.Class || t.Kind == token.Interface):
		t.Forward = t.Parents == nil && !t.Abstract && !t.Sealed
		p.structs--
		return t
	case t.Kind == token.Interface && p.accept(token.LeftBracket):
		t.GUID = p.expression()
		p.expect(token.RightBracket)
	}
	p.members(t)
	p.end(at.Position)
	p.structs--
	return t
}

// acceptModifier takes a word, unless it is the name of the first field.
func (p *Parser) acceptModifier(word string) bool {
	return p.word() == word && !startsDeclaration(p.peek(1).Kind) && p.acceptWord(word)
}

func (p *Parser) atVisibility() bool {
	switch p.word() {
	case "private", "protected", "public", "published", "strict":
		return !startsDeclaration(p.peek(1).Kind)
	}
	return false
}

// visibility = [ "strict" ] ( "private" | "protected" ) | "public" | "published"
func (p *Parser) visibility() ast.Decl {
	s := &ast.Section{Start: p.start()}
	strict := p.acceptWord("strict")
	switch {
	case p.acceptWord("private"):
		s.Visibility = ast.Private
	case p.acceptWord("protected"):
		s.Visibility = ast.Protected
	case strict:
		p.unexpected("'private' or 'protected'")
	case p.acceptWord("published"):
		s.Visibility = ast.Published
	default:
		p.next()
	}
	if strict {
		s.Visibility++
	}
	return s
}

// members = { visibility | [ [ "class" ] "var" ] fields | constants | types | [ "class" ] property | routine } [ variantPart ]
func (p *Parser) members(t *ast.StructType) {
	isPlain := t.Kind == token.Record && t.Extends == nil && !p.has(dialect.AdvancedRecords)
	section, fieldsAllowed := instanceFields, true
	for count := -1; !p.endsMembers(t); {
		if count == p.count {
			// The last member has failed at its first token.
			p.next()
			continue
		}
		count = p.count
		switch {
		case p.tok.Kind == token.Case && t.Kind == token.Record:
			t.Members = append(t.Members, p.variantPart())
			return
		case isPlain && (p.tok.Kind == token.Var || p.tok.Kind == token.Const || p.tok.Kind == token.Type):
			return
		case isPlain && (p.tok.Kind.IsKeyword() && p.peek(1).Kind != token.Colon || p.atVisibility()):
			p.log.Errorf(p.tok.Pos, "expected a field or 'end'; other members need {$modeswitch advancedrecords}")
			isPlain, count = false, -1
		case p.atVisibility():
			t.Members = append(t.Members, p.visibility())
			section, fieldsAllowed = instanceFields, true
		case p.accept(token.Var):
			section, fieldsAllowed = instanceFields, true
		case p.atClass() && (p.peek(1).Kind == token.Var || p.peek(1).Kind == token.ThreadVar):
			p.next()
			section, fieldsAllowed = p.tok.Kind, true
			p.next()
		case p.tok.Kind == token.Const:
			p.constants(&t.Members, amongMembers)
		case p.tok.Kind == token.Type:
			p.types(&t.Members, amongMembers)
		case p.tok.Kind == token.Property, p.atClass() && p.peek(1).Kind == token.Property:
			isClass := p.tok.Kind != token.Property
			if isClass {
				p.next()
			}
			p.next()
			p.entry(func() { t.Members = append(t.Members, p.property(isClass)) })
			fieldsAllowed = false
		case p.atRoutine():
			p.addRoutine(&t.Members, amongMembers)
			fieldsAllowed = false
		case !fieldsAllowed && p.tok.Kind == token.Ident:
			p.log.Errorf(p.tok.Pos, "a field after a method or property needs 'var' or a visibility before it")
			fieldsAllowed, count = true, -1
		default:
			p.entry(func() { t.Members = append(t.Members, p.fields(section)) })
		}
	}
}

// endsMembers also finds what follows a type that lacks its end.
func (p *Parser) endsMembers(t *ast.StructType) bool {
	switch p.tok.Kind {
	case token.End, token.EOF, token.Begin, token.Implementation:
		return true
	case token.Ident:
		if p.peek(1).Kind == token.Equal {
			opened, _ := p.indentation(t.Pos())
			here, _ := p.indentation(p.tok.Pos)
			return here <= opened
		}
	case token.Procedure, token.Function, token.Constructor, token.Destructor:
		// The body of a method starts here, unless this says which method implements that of an interface.
		return p.peek(1).Kind == token.Ident && p.peek(2).Kind == token.Dot && p.peek(4).Kind != token.Equal && p.peek(4).Kind != token.Dot && p.peek(4).Kind != token.Less
	}
	return false
}

// instanceFields is the kind of a section that neither "class var" nor "class threadvar" opens.
const instanceFields = token.Ident

// fields = typedNames [ ";" [ "static" ";" ] ]
func (p *Parser) fields(section token.Kind) ast.Decl {
	v := p.typedNames()
	v.Static, v.PerThread = section != instanceFields, section == token.ThreadVar
	if p.tok.Kind != token.End && p.tok.Kind != token.RightParen {
		p.expect(token.Semicolon)
	}
	if p.word() == "static" && p.peek(1).Kind == token.Semicolon {
		v.Static = true
		p.next()
		p.next()
	}
	return v
}

// variantPart = "case" [ ident ":" ] type "of" { elements ":" "(" { fields } [ variantPart ] ")" [ ";" ] }
func (p *Parser) variantPart() ast.Decl {
	p.enter()
	part := &ast.VariantPart{Start: p.start()}
	p.next()
	if p.peek(1).Kind == token.Colon {
		part.Tag = p.ident()
		p.next()
	}
	part.TagType = p.typeSpec()
	p.expect(token.Of)
	for more := true; more; more = p.accept(token.Semicolon) && p.tok.Kind != token.End && p.tok.Kind != token.RightParen {
		arm := ast.VariantArm{Labels: commaList(p, p.element)}
		p.expect(token.Colon)
		p.expect(token.LeftParen)
		for p.tok.Kind == token.Ident {
			arm.Fields = append(arm.Fields, p.fields(instanceFields))
		}
		if p.tok.Kind == token.Case {
			arm.Fields = append(arm.Fields, p.variantPart())
		}
		p.expect(token.RightParen)
		part.Arms = append(part.Arms, arm)
	}
	p.depth--
	return part
}
