package parse

import (
	"strconv"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// Statements.

// statements = statement { ";" statement }
func (p *Parser) statements() *ast.Compound {
	c := &ast.Compound{Start: p.start()}
	rest := func() {
		for more := true; more; more = p.separator() {
			if s := p.statement(); s != nil {
				c.List = append(c.List, s)
			}
		}
	}
	for !p.attempt(rest) {
		p.skipStatement(token.EOF)
	}
	c.End = p.tok.Pos
	return c
}

// separator reports whether another statement follows.
func (p *Parser) separator() bool {
	switch {
	case p.accept(token.Semicolon):
	case p.endsStatements():
		return false
	case p.tok.Kind == token.Else && p.last.Kind == token.Semicolon:
		if p.complain("a statement") {
			p.log.Curef("remove the ';' before it")
			p.log.Notef(p.last.Pos, "this ';' ends the if statement")
		}
		p.next()
	case p.tok.Kind == token.Else || p.tok.Kind == token.Otherwise:
		if p.complain("a statement") {
			p.log.Curef("several statements after 'then' need 'begin' and 'end'")
		}
		p.next()
	case p.last.Kind == token.Ident && p.startsLine() && source.Nearest(p.last.Name.Key, []string{"begin"}) != "":
		start := p.last.Pos
		p.doubt(start)
		if p.complain("';'") {
			p.suggest("';'")
		}
		p.enter()
		p.statements()
		p.end(start)
		p.depth, p.blamed = p.depth-1, p.count
	default:
		p.expect(token.Semicolon)
	}
	return true
}

func (p *Parser) statement() ast.Stmt {
	p.enter()
	s := p.anyStatement(p.start())
	p.depth--
	return s
}

func (p *Parser) anyStatement(start ast.Start) ast.Stmt {
	switch p.tok.Kind {
	case token.Ident:
		return p.simpleStatement(start)
	case token.Semicolon, token.Else, token.Otherwise:
		return nil
	case token.Begin:
		p.next()
		c := p.statements()
		p.end(start.Pos())
		return c
	case token.If:
		return p.ifStatement(start)
	case token.While:
		p.next()
		s := &ast.While{Start: start, Cond: p.expression()}
		s.Body = p.doClause()
		return s
	case token.Repeat:
		p.next()
		s := &ast.Repeat{Start: start, Body: p.statements()}
		p.expect(token.Until)
		s.Cond = p.expression()
		return s
	case token.For:
		return p.forStatement(start)
	case token.Case:
		return p.caseStatement(start)
	case token.With:
		p.next()
		s := &ast.With{Start: start, Subjects: nestedList(p, p.expression)}
		s.Body = p.doClause()
		p.depth -= len(s.Subjects)
		return s
	case token.Goto:
		p.next()
		return &ast.Goto{Start: start, Label: p.label()}
	case token.Try:
		return p.tryStatement(start)
	case token.Raise:
		return p.raiseStatement(start)
	case token.Asm:
		return p.assembler(start)
	case token.Var:
		var v ast.Stmt
		p.declaration(func() { v = p.inlineVar(start) })
		return v
	case token.Const:
		p.next()
		return p.constant(false)
	}
	if p.endsStatements() {
		return nil
	}
	return p.simpleStatement(start)
}

// doClause = "do" statement
func (p *Parser) doClause() ast.Stmt {
	p.expect(token.Do)
	return p.statement()
}

// label = ident | digits
func (p *Parser) label() *ast.Ident {
	if p.tok.Kind == token.Integer {
		p.tok.Kind, p.tok.Name = token.Ident, p.names.Intern(strconv.FormatUint(p.tok.Literal.Int, 10))
	}
	return p.ident()
}

// simpleStatement = label ":" statement | expression [ ( ":=" | "+=" | "-=" | "*=" | "/=" ) expression ]
func (p *Parser) simpleStatement(start ast.Start) ast.Stmt {
	if (p.tok.Kind == token.Ident || p.tok.Kind == token.Integer) && p.peek(1).Kind == token.Colon {
		s := &ast.Labeled{Start: start, Label: p.label()}
		p.next()
		s.Body = p.statement()
		return s
	}
	if p.has(dialect.Mac) && p.word() == "return" {
		call := &ast.Call{At: start.At, X: p.ident()}
		if p.tok.Kind != token.Semicolon && (!p.tok.Kind.IsKeyword() || p.tok.Kind == token.Nil || p.tok.Kind == token.Not || p.tok.Kind == token.Inherited) {
			call.Args = []ast.Expr{p.expression()}
		}
		return &ast.CallStmt{Start: start, X: call}
	}
	x := p.expression()
	op := p.tok.Kind
	if op < token.Assign || op > token.SlashAssign {
		if _, isName := x.(*ast.Ident); isName && op != token.Semicolon && op != token.Else && !p.endsArms() && !p.startsLine() {
			p.unexpected("';'")
		}
		return &ast.CallStmt{Start: start, X: x}
	}
	if op != token.Assign {
		if !p.has(dialect.COperators) {
			p.log.Errorf(p.tok.Pos, "%s needs {$coperators on}", op.Quoted())
		}
		op = op - token.PlusAssign + token.Plus
	}
	p.next()
	return &ast.Assign{Start: start, Op: op, Target: x, Value: p.expression()}
}

// ifStatement = "if" expression "then" statement [ "else" statement ]
func (p *Parser) ifStatement(start ast.Start) ast.Stmt {
	p.next()
	s := &ast.If{Start: start, Cond: p.expression()}
	p.expect(token.Then)
	s.Then = p.statement()
	switch {
	case !p.accept(token.Else):
	case p.tok.Kind == token.If:
		p.link()
		s.Else = p.ifStatement(p.start())
		p.links--
	default:
		s.Else = p.statement()
	}
	return s
}

// forStatement = "for" ( factor | "var" ident [ ":" type ] )
//
//	( ":=" expression ( "to" | "downto" ) expression | "in" expression ) doClause
func (p *Parser) forStatement(start ast.Start) ast.Stmt {
	p.next()
	s := &ast.For{Start: start, Declares: p.accept(token.Var)}
	if !s.Declares {
		s.Var = p.operations(additive)
	} else {
		s.Var = p.ident()
	}
	if s.Declares && p.accept(token.Colon) {
		s.Type = p.typeName()
	}
	if p.accept(token.In) {
		s.From = p.expression()
	} else {
		p.expect(token.Assign)
		s.From = p.expression()
		s.Down = p.accept(token.DownTo)
		if !s.Down {
			p.expect(token.To)
		}
		s.To = p.expression()
	}
	s.Body = p.doClause()
	return s
}

// caseStatement = "case" expression "of" arm { ";" arm } [ ";" ] [ ( "else" | "otherwise" ) statements ] "end"
func (p *Parser) caseStatement(start ast.Start) ast.Stmt {
	p.next()
	s := &ast.Case{Start: start}
	if !p.attempt(func() {
		s.Subject = p.expression()
		p.expect(token.Of)
	}) {
		p.skipStatement(token.Of)
		p.next()
	}
	for more := true; more; more = !p.endsArms() {
		if !p.attempt(func() { p.caseArm(s) }) {
			p.skipStatement(token.Else)
		}
		for p.accept(token.Semicolon) {
		}
	}
	if p.tok.Kind == token.Else || p.atOtherwise() {
		p.next()
		s.Else = p.statements()
	}
	p.end(start.Pos())
	if s.Subject == nil {
		return nil
	}
	return s
}

// caseArm = elements ":" statement
func (p *Parser) caseArm(s *ast.Case) {
	arm := ast.CaseArm{Labels: commaList(p, p.element)}
	if p.tok.Kind != token.Colon && len(s.Arms) > 0 {
		p.unexpected("':' (several statements in one case need 'begin' and 'end')")
	}
	p.expect(token.Colon)
	arm.Body = p.statement()
	s.Arms = append(s.Arms, arm)
	if p.tok.Kind != token.Semicolon && !p.endsArms() {
		p.expect(token.Semicolon)
	}
}

func (p *Parser) endsArms() bool {
	return p.tok.Kind == token.Else || p.atOtherwise() || p.endsStatements()
}

func (p *Parser) atOtherwise() bool {
	return p.tok.Name != nil && p.tok.Name.Keyword == token.Otherwise
}

// tryStatement = "try" statements ( "finally" statements | "except" ( statements | handlers [ "else" statements ] ) ) "end"
func (p *Parser) tryStatement(start ast.Start) ast.Stmt {
	p.next()
	s := &ast.Try{Start: start, Body: p.statements()}
	switch {
	case p.accept(token.Finally):
		s.Finally = p.statements()
	case p.accept(token.Except):
		for more := true; more && p.word() == "on" && p.peek(1).Kind == token.Ident; {
			if !p.attempt(func() { s.Handlers = append(s.Handlers, p.handler()) }) {
				p.skipStatement(token.Else)
			}
			for more = false; p.accept(token.Semicolon); {
				more = true
			}
		}
		if len(s.Handlers) == 0 || p.accept(token.Else) {
			s.Else = p.statements()
		}
	default:
		p.complain("'except' or 'finally'")
	}
	p.end(start.Pos())
	return s
}

// handler = "on" [ ident ":" ] typeName doClause
func (p *Parser) handler() ast.Handler {
	var h ast.Handler
	p.next()
	if p.peek(1).Kind == token.Colon {
		h.Name = p.ident()
		p.next()
	}
	h.Class = p.typeName()
	h.Body = p.doClause()
	return h
}

// raiseStatement = "raise" [ expression [ "at" expression [ "," expression ] ] ]
func (p *Parser) raiseStatement(start ast.Start) ast.Stmt {
	p.next()
	s := &ast.Raise{Start: start}
	if p.tok.Kind != token.Semicolon && (!p.tok.Kind.IsKeyword() || p.tok.Kind == token.Inherited) {
		s.X = p.expression()
	}
	if p.acceptWord("at") {
		s.Address = p.expression()
		if p.accept(token.Comma) {
			s.Frame = p.expression()
		}
	}
	return s
}

// assembler = "asm" text "end" [ "[" registers "]" ]
func (p *Parser) assembler(start ast.Start) ast.Stmt {
	p.scanner.SkipAssembler()
	p.next()
	p.end(start.Pos())
	if p.tok.Kind == token.LeftBracket {
		p.declaration(func() { p.enclosed(p.expression, token.RightBracket) })
	}
	return &ast.Asm{Start: start}
}

// inlineVar = "var" idents [ ":" type ] [ ":=" expression ]
func (p *Parser) inlineVar(start ast.Start) ast.Stmt {
	p.next()
	v := &ast.Var{Start: start, Names: commaList(p, p.ident)}
	if p.accept(token.Colon) {
		v.Type = p.typeSpec()
	}
	if v.Type == nil || p.tok.Kind == token.Assign {
		p.expect(token.Assign)
		v.Value = p.expression()
	}
	return v
}
