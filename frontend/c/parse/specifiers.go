package parse

import (
	"pxx/frontend/c/check"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// specifiers is the start of a declaration. Its Type is nil for __auto_type.
type specifiers struct {
	check.Declaration
	hasType bool // else it is int by default
	isEmpty bool
}

// typeWords counts the keywords from Void to Int128.
type typeWords [token.Int128 - token.Void + 1]int

func (w *typeWords) count(kind token.Kind) int { return w[kind-token.Void] }

func qualifier(kind token.Kind) sem.Qualifiers {
	switch kind {
	case token.Const:
		return sem.ConstQualified
	case token.Volatile:
		return sem.Volatile
	case token.Atomic:
		return sem.Atomic
	}
	return 0
}

// specifiers = { storage-class | type-specifier | qualifier | function-specifier | alignment | attributes }
func (p *parser) specifiers() (s specifiers) {
	var words typeWords
	var qualifiers sem.Qualifiers
	numWords := 0
	p.nest()
	for s.Pos, s.isEmpty = p.tok.Pos, true; ; s.isEmpty = false {
		if kind := p.tok.Kind; kind >= token.Void {
			words[kind-token.Void]++
			numWords++
			p.next()
		} else if kind >= token.Const && kind <= token.Atomic && !(kind == token.Atomic && p.peek().Kind == token.LParen) {
			qualifiers |= qualifier(kind)
			p.next()
		} else if !p.modifier(&s) && !((numWords == 0 && !s.hasType || kind != token.Ident) && p.namedType(&s)) {
			break
		}
	}
	p.depth--
	if numWords > 0 && s.hasType {
		p.log.Errorf(s.Pos, "this declaration has two types")
	}
	if !s.hasType {
		s.Type, s.hasType = p.basicType(&words, numWords, s.Pos), numWords > 0
	}
	if s.Type != nil {
		s.Type = s.Type.Qualified(qualifiers)
	}
	return s
}

// modifier reads a specifier that is no part of the type, if one comes.
func (p *parser) modifier(s *specifiers) bool {
	switch kind := p.tok.Kind; kind {
	case token.Typedef, token.Extern, token.Static, token.Auto, token.Register:
		if s.Storage != token.EOF {
			p.log.Errorf(p.tok.Pos, "this declaration has two storage classes")
		}
		s.Storage, p.isStatic = kind, p.isStatic || kind == token.Static
	case token.ThreadLocal:
		s.Flags |= sem.ThreadLocal
	case token.Inline:
		s.Flags |= sem.Inline
	case token.Noreturn:
		s.Flags |= sem.NoReturn
	case token.Extension:
	case token.Attribute:
		p.attributes(&s.Attributes)
		return true
	case token.Alignas:
		pos := p.tok.Pos
		p.next()
		if p.atParenthesizedType() {
			p.AlignAs(&s.Attributes, p.AlignOf(p.parenthesizedType(), false, pos))
		} else {
			p.AlignAs(&s.Attributes, p.parenthesized())
		}
		return true
	default:
		return false
	}
	p.next()
	return true
}

// namedType reads a specifier that is a whole type, if one comes.
func (p *parser) namedType(s *specifiers) bool {
	switch pos := p.tok.Pos; p.tok.Kind {
	case token.Ident:
		s.Type = p.TypedefNamed(p.tok.Name)
		if s.Type == nil {
			if next := p.peek().Kind; next == token.Ident || next == token.Star {
				p.log.Fatalf(pos, "'%s' is not the name of a type", p.tok.Text)
			}
			return false
		}
		p.noteTypeName(p.tok.Text, pos)
		p.next()
	case token.Struct, token.Union, token.Enum:
		if s.hasType {
			p.log.Fatalf(pos, "this declaration has two types; is a ';' missing before it?")
		}
		s.Type = p.taggedType()
	case token.Atomic:
		p.next()
		s.Type = p.parenthesizedType().Qualified(sem.Atomic)
	case token.Typeof:
		p.next()
		if p.atParenthesizedType() {
			s.Type = p.parenthesizedType()
		} else {
			s.Type = p.TypeOf(p.parenthesized())
		}
	case token.AutoType:
		p.next()
	default:
		return false
	}
	s.hasType = true
	return true
}

// basicType gives the type that a combination of keywords names.
func (p *parser) basicType(w *typeWords, total int, pos source.Pos) *sem.Type {
	longs, unsigned := w.count(token.Long), w.count(token.Unsigned)
	signs, ints := w.count(token.Signed)+unsigned, min(w.count(token.Int), 1)
	kind, used := sem.Int+sem.Kind(2*longs+unsigned), signs+ints+min(longs, 2)
	switch {
	case w.count(token.Complex) > 0:
		part := p.Basic[sem.Double]
		w[token.Complex-token.Void]--
		if total > 1 {
			part = p.basicType(w, total-1, pos)
		}
		return sem.NewExotic("_Complex", 2*part.Size(), part.Align())
	case w.count(token.Int128) > 0:
		return sem.NewExotic("__int128", 16, 16)
	case w.count(token.Void) > 0:
		kind, used = sem.Void, 1
	case w.count(token.Bool) > 0:
		kind, used = sem.Bool, 1
	case w.count(token.Float) > 0:
		kind, used = sem.Float, 1
	case w.count(token.Double) > 0:
		kind, used = sem.Double+sem.Kind(longs), 1+min(longs, 1)
	case w.count(token.Char) > 0:
		kind, used = sem.Char+sem.Kind(signs+unsigned), 1+signs
	case w.count(token.Short) > 0:
		kind, used = sem.Short+sem.Kind(unsigned), 1+signs+ints
	}
	if used != total || signs > 1 {
		p.log.Errorf(pos, "these words do not make a type")
		return p.Basic[sem.Bad]
	}
	return p.Basic[kind]
}

// attributes = { "__attribute__" "(" "(" [ attribute ] { "," [ attribute ] } ")" ")" }
func (p *parser) attributes(a *check.Attributes) {
	for p.accept(token.Attribute) {
		p.expect(token.LParen)
		p.expect(token.LParen)
		for more := true; more; more = p.accept(token.Comma) {
			if p.tok.Name != nil {
				p.attribute(a)
			}
		}
		p.expect(token.RParen)
		p.expect(token.RParen)
	}
}

// attribute = name [ "(" [ word ] arguments ")" ]
func (p *parser) attribute(a *check.Attributes) {
	name, word := p.tok, ""
	var args []*sem.Expr
	p.next()
	if p.accept(token.LParen) {
		if check.TakesWord(name.Text) {
			word = p.tok.Text
			p.next()
			p.accept(token.Comma)
		}
		for more := check.TakesExpressions(name.Text) && p.tok.Kind != token.RParen; more; more = p.accept(token.Comma) {
			args = append(args, p.assignment())
		}
		p.skipToClosing()
	}
	p.Attribute(a, name.Text, word, args, name.Pos)
}

// tagged-type = ( "struct" | "union" | "enum" ) attributes [ tag ] [ "{" body "}" attributes ]
func (p *parser) taggedType() *sem.Type {
	keyword, pos := p.tok.Kind, p.tok.Pos
	var attributes check.Attributes
	var tag *token.Name
	p.next()
	p.attributes(&attributes)
	if p.tok.Kind != token.LBrace {
		tag, pos = p.identifier()
		p.noteTypeName(tag.Text, pos)
	}
	if !p.accept(token.LBrace) {
		return p.Tag(keyword, tag, p.tok.Kind == token.Semicolon && keyword != token.Enum, pos)
	}
	t := p.DefineTag(keyword, tag, pos)
	if keyword == token.Enum {
		enum := p.enumerators(t)
		p.attributes(&attributes)
		p.CompleteEnum(enum, &attributes, pos)
		return t
	}
	var fields []check.Field
	for p.tok.Kind != token.RBrace {
		fields = p.memberDeclaration(fields)
	}
	pack := p.input.Pack
	p.next()
	p.attributes(&attributes)
	p.CompleteRecord(t, fields, &attributes, pack)
	return t
}

// enumerators = name attributes [ "=" constant ] { "," ... } [ "," ] "}"
func (p *parser) enumerators(t *sem.Type) *check.Enumeration {
	enum := &check.Enumeration{Type: t}
	for more := true; more; more = p.accept(token.Comma) && p.tok.Kind != token.RBrace {
		name, pos := p.identifier()
		var value *sem.Expr
		p.attributes(&check.Attributes{})
		if p.accept(token.Assign) {
			value = p.conditional()
		}
		p.Enumerator(enum, name, value, pos)
	}
	p.expect(token.RBrace)
	return enum
}

// member-declaration = specifiers [ member { "," member } ] ";" | static-assertion
// member = [ declarator ] [ ":" constant ] attributes
func (p *parser) memberDeclaration(fields []check.Field) []check.Field {
	if p.accept(token.Semicolon) || p.staticAssertion() {
		return fields
	}
	s := p.typeSpecifiers("a member")
	if p.accept(token.Semicolon) {
		if s.Type.IsRecord() && s.Type.Record.Tag == nil {
			fields = append(fields, check.Field{Pos: s.Pos, Type: s.Type, Align: s.Align})
		}
		return fields
	}
	for more := true; more; more = p.accept(token.Comma) {
		d := s.Declaration
		if p.tok.Kind != token.Colon {
			p.namedDeclarator(&d)
		}
		var width *sem.Expr
		if p.accept(token.Colon) {
			width = p.conditional()
			p.attributes(&d.Attributes)
			d.Type = p.Attributed(d.Type, &d.Attributes, false, d.Pos)
		}
		fields = append(fields, check.Field{
			Name: d.Name, Pos: d.Pos, Type: d.Type, Width: width, Align: d.Align, Packed: d.Has(sem.Packed),
		})
	}
	if p.tok.Kind != token.RBrace {
		p.expect(token.Semicolon)
	}
	return fields
}

// typeSpecifiers reads specifiers that may not be left out.
func (p *parser) typeSpecifiers(wanted string) specifiers {
	s := p.specifiers()
	if s.isEmpty || s.Type == nil {
		p.unexpected(wanted)
	}
	return s
}
