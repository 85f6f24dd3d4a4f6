package parse

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
)

// Routines: their headings, directives and blocks.

func isRoutineKeyword(kind token.Kind) bool {
	switch kind {
	case token.Procedure, token.Function, token.Constructor, token.Destructor, token.Operator, token.Class:
		return true
	}
	return false
}

// atClass also finds the word where it is not reserved, for the sake of records and objects.
func (p *Parser) atClass() bool {
	return p.tok.Kind == token.Class || p.word() == "class" && p.peek(1).Kind.IsKeyword()
}

func (p *Parser) atRoutine() bool {
	return isRoutineKeyword(p.tok.Kind) || p.atClass() || p.word() == "generic" && isRoutineKeyword(p.peek(1).Kind)
}

// routine = [ "generic" ] [ "class" ] keyword path heading ";" directives [ block ";" ]
func (p *Parser) routine(where context) ast.Decl {
	if where == withBodies && p.depth == 0 {
		if d := p.setRoutineAside(); d != nil {
			return d
		}
	}
	p.enter()
	defer func() { p.depth-- }()
	r, d := &ast.Routine{Start: p.start()}, ast.Decl(nil)
	p.declaration(func() { d = p.routineHeading(r, where) })
	if _, isResolution := d.(*ast.Resolution); isResolution {
		return d
	}
	if p.tok.Pos == r.Pos() {
		p.next()
	}
	p.entry(func() { p.directives(&r.Heading, where) })
	if where == withBodies && !r.External && r.Directives&ast.Forward == 0 {
		outer := p.scanner.Routine
		if d != nil {
			p.scanner.Routine = r.Path[len(r.Path)-1].Name.Text
		}
		if isNested := outer != ""; isNested || !p.setBlockAside(r) {
			p.block(r)
		}
		p.scanner.Routine = outer
		if !p.accept(token.Semicolon) && !p.mend(token.Semicolon) {
			p.complain("';'")
		}
	}
	return d
}

// routineHeading reads up to the directives, and gives r or else a resolution.
func (p *Parser) routineHeading(r *ast.Routine, where context) ast.Decl {
	r.Public = where != amongMembers && p.has(dialect.PublicNames)
	isGeneric := p.acceptWord("generic")
	r.IsClass = p.atClass()
	if r.IsClass {
		p.next()
	}
	r.Kind = p.tok.Kind
	if r.IsClass && p.word() == "operator" {
		r.Kind = token.Operator
	}
	if !isRoutineKeyword(r.Kind) || r.Kind == token.Class {
		p.unexpected("'procedure' or 'function'")
	}
	p.next()
	if where == amongMembers && p.atSpecialize() {
		return p.specializedResolution(r)
	}
	p.path(r)
	if isGeneric != (r.Path[len(r.Path)-1].Params != nil) && !p.has(dialect.Delphi) {
		p.log.Fatalf(r.Pos(), "in this mode a routine has type parameters if and only if it starts with 'generic'")
	}
	if where == amongMembers && len(r.Path) > 1 && p.accept(token.Equal) {
		return p.resolution(r)
	}
	p.heading(&r.Heading, r.Kind)
	if p.tok.Kind == token.Colon && r.Kind == token.Procedure {
		p.unexpected("';' (only a function has a result type)")
	}
	return r
}

// path = { ident [ typeParams ] "." } ( ident [ typeParams ] | operator )
func (p *Parser) path(r *ast.Routine) {
	for {
		if r.Kind == token.Operator && p.tok.Kind != token.Ident {
			name := &ast.Ident{At: p.at(), Name: p.names.Intern(p.tok.Kind.String())}
			r.Path = append(r.Path, ast.PathPart{Name: name})
			p.next()
			return
		}
		var part ast.PathPart
		if len(r.Path) == 0 {
			part.Name = p.ident()
		} else {
			part.Name = p.anyWord()
		}
		if p.tok.Kind == token.Less {
			part.Params = p.typeParams(part.Name)
		}
		r.Path = append(r.Path, part)
		if !p.accept(token.Dot) {
			return
		}
	}
}

// resolution = keyword typeName "." ident "=" ident ";"
func (p *Parser) resolution(r *ast.Routine) ast.Decl {
	last := len(r.Path) - 1
	d := &ast.Resolution{Start: r.Start, Method: r.Path[last].Name}
	for i, part := range r.Path[:last] {
		if i == 0 {
			d.Interface = part.Name
		} else {
			d.Interface = &ast.Member{At: part.Name.At, X: d.Interface, Name: part.Name}
		}
		if part.Params != nil {
			instance := &ast.Specialize{At: part.Name.At, X: d.Interface, Keyword: true}
			for _, param := range part.Params {
				instance.Args = append(instance.Args, param.Name)
			}
			d.Interface = instance
		}
	}
	d.Name = p.ident()
	p.expect(token.Semicolon)
	return d
}

// specializedResolution = keyword "specialize" ident typeArguments "." ident "=" ident ";"
func (p *Parser) specializedResolution(r *ast.Routine) ast.Decl {
	d := &ast.Resolution{Start: r.Start, Interface: p.name()}
	p.expect(token.Dot)
	d.Method = p.anyWord()
	p.expect(token.Equal)
	d.Name = p.ident()
	p.expect(token.Semicolon)
	return d
}

// block = declarations ( compound | assembler )
func (p *Parser) block(r *ast.Routine) {
	conditionals := p.scanner.Conditionals
	p.Open, r.Body = append(p.Open, r), nil
	for p.declarations(&r.Decls, withBodies); r.Body == nil; {
		if p.tok.Kind == token.Begin || p.tok.Kind == token.Asm {
			r.Body = p.statement()
		} else if p.stray(&r.Decls, "'begin'") {
			p.declarations(&r.Decls, withBodies)
		} else {
			r.Body = &ast.Compound{Start: r.Start}
		}
	}
	r.HasConditionals = p.scanner.Conditionals > conditionals
	p.Open = p.Open[:len(p.Open)-1]
	if len(p.Open) == 0 {
		p.blocks = p.blocks[:0]
	}
}

// anonymous = ( "procedure" | "function" ) heading { directive } block
func (p *Parser) anonymous() ast.Expr {
	r := &ast.Routine{Start: p.start(), Kind: p.tok.Kind}
	p.next()
	p.heading(&r.Heading, r.Kind)
	for p.atDirective() {
		p.directive(&r.Heading)
	}
	p.block(r)
	return &ast.Anonymous{At: r.At, Routine: r}
}

// heading = [ "(" params ")" ] [ [ ident ] ":" typeName ]
func (p *Parser) heading(h *ast.Heading, kind token.Kind) {
	h.HasParams = p.tok.Kind == token.LeftParen
	if h.HasParams {
		h.Params = p.params(token.RightParen)
	}
	if last := len(h.Params) - 1; last >= 0 && h.Params[last].Names == nil {
		h.Params, h.Directives = h.Params[:last], h.Directives|ast.VarArgs
	}
	if kind == token.Operator && p.tok.Kind == token.Ident {
		h.ResultName = p.ident()
	}
	if (kind == token.Function || kind == token.Operator) && p.accept(token.Colon) {
		h.Result = p.typeName()
	}
}

// params = opener [ param { ";" param } ] closer
func (p *Parser) params(closer token.Kind) []ast.Param {
	var params []ast.Param
	p.next()
	p.inParams = true
	for more := p.tok.Kind != closer; more; more = p.accept(token.Semicolon) {
		if closer == token.RightParen && p.has(dialect.Mac) && p.accept(token.DotDot) {
			// The group without names stands for "...".
			if p.tok.Kind == token.RightBracket {
				// It reads ".)" as a bracket.
				p.tok.Kind = token.RightParen
			} else {
				p.expect(token.Dot)
			}
			params = append(params, ast.Param{})
			break
		}
		params = append(params, p.param())
	}
	p.expect(closer)
	p.inParams = false
	return params
}

// param = [ "const" | "constref" | "var" | "out" ] idents [ ":" [ "array" "of" ] ( typeName | "const" ) [ "=" expression ] ]
func (p *Parser) param() ast.Param {
	var param ast.Param
	switch {
	case (p.tok.Kind == token.Procedure || p.tok.Kind == token.Function) && p.has(dialect.NestedProcVars):
		t, kind := &ast.ProcType{At: p.at(), IsNested: true}, p.tok.Kind
		p.next()
		param.Names, param.Type = []*ast.Ident{p.ident()}, t
		p.enter()
		p.heading(&t.Heading, kind)
		p.depth--
		return param
	case p.accept(token.Const):
		param.Mode = ast.ByConst
	case p.accept(token.Var):
		param.Mode = ast.ByVar
	case p.word() == "constref" && p.peek(1).Kind == token.Ident:
		param.Mode = ast.ByConstRef
		p.next()
	case p.has(dialect.OutParameters) && p.acceptWord("out"):
		param.Mode = ast.ByOut
	}
	param.Names = commaList(p, p.ident)
	if param.Mode != ast.ByValue && p.tok.Kind != token.Colon {
		return param
	}
	p.expect(token.Colon)
	param.IsUniversal = p.has(dialect.Mac) && p.acceptWord("univ")
	if at := p.at(); p.accept(token.Array) {
		open := &ast.ArrayType{At: at}
		p.expect(token.Of)
		if !p.has(dialect.ObjPas) || !p.accept(token.Const) {
			open.Elem = p.typeName()
		}
		param.Type = open
	} else {
		param.Type = p.typeName()
	}
	if p.has(dialect.DefaultParameters) && p.accept(token.Equal) {
		param.Default = p.expression()
	}
	return param
}

// directiveWords has every directive but the calling conventions. Those without a flag make no difference here.
var directiveWords = map[string]ast.Directives{
	"abstract": ast.Abstract, "assembler": ast.Assembler, "dynamic": ast.Virtual, "export": ast.Exportable, "interrupt": ast.Interrupt,
	"final": ast.Final, "forward": ast.Forward, "inline": ast.Inline, "iocheck": ast.IOCheck, "noinline": ast.NoInline,
	"noreturn": ast.NoReturn, "overload": ast.Overload, "override": ast.Override, "reintroduce": ast.Reintroduce,
	"static": ast.Static, "varargs": ast.VarArgs, "virtual": ast.Virtual,
	"local": ast.Local, "nostackframe": ast.NoStackFrame,
	"alias": 0, "compilerproc": 0, "dispid": 0, "enumerator": 0, "external": 0, "far": 0, "message": 0, "near": 0, "public": 0,
	"weakexternal": 0,
}

func (p *Parser) atDirective() bool {
	_, found := directiveWords[p.word()]
	return found || isConvention(p.word())
}

// directives = { [ ";" ] ( directive | hints | "[" directive { "," directive } "]" ) } ";"
func (p *Parser) directives(h *ast.Heading, where context) {
	for {
		closed := p.accept(token.Semicolon)
		if p.tok.Kind == token.LeftBracket {
			for p.next(); !p.accept(token.RightBracket); p.accept(token.Comma) {
				p.directive(h)
			}
			continue
		}
		found := p.atDirective() || p.isHint()
		if found && where == amongMembers {
			found = !p.atVisibility() && !startsDeclaration(p.peek(1).Kind)
		}
		if found {
			p.directive(h)
		} else if closed {
			return
		} else if p.tok.Kind != token.End && p.tok.Kind != token.Begin && p.tok.Kind != token.Var {
			p.expect(token.Semicolon)
			return
		} else {
			return
		}
	}
}

func (p *Parser) directive(h *ast.Heading) {
	switch word := p.word(); {
	case word == "deprecated" && h.Directives&ast.Deprecated != 0, word == "message" && h.Message != nil:
		p.unexpected("another directive")
	case p.isHint():
		if word == "deprecated" {
			h.Directives |= ast.Deprecated
		}
		p.hints()
	case isConvention(word):
		h.Convention = dialect.Convention(p.anyWord().Key)
	case isLinkageWord(word):
		h.Directives |= directiveWords[word]
		p.linkage(&h.Linkage)
	case p.acceptWord("alias"):
		p.expect(token.Colon)
		h.Name = p.expression()
	case p.acceptWord("message"):
		h.Message = p.expression()
	case p.acceptWord("enumerator"):
		h.Enumerator = p.ident()
	case p.acceptWord("dispid"):
		p.expression()
	case p.atDirective():
		h.Directives |= directiveWords[word]
		p.next()
	default:
		p.unexpected("a routine directive")
	}
}

func isConvention(word string) bool { return word != "default" && dialect.Convention(word) != "" }
