package parse

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/scan"
	"pxx/frontend/pascal/token"
)

// A library routine is read in two steps, each only if it is needed: the heading, and the block.

func (p *Parser) reopen(aside *scan.Aside) *Parser {
	later := &Parser{scanner: p.scanner.Reopen(aside), log: p.log, names: p.names, generics: p.generics, doubtful: p.doubtful, depth: 1}
	later.next()
	return later
}

// setRoutineAside reads only the name, or gives nil.
func (p *Parser) setRoutineAside() ast.Decl {
	if len(p.ahead) > 0 || p.tok.Kind == token.Ident || p.tok.Kind == token.Operator {
		return nil
	}
	aside, found := p.scanner.FindRoutine(p.tok)
	if !found || aside.WantedUnnamed {
		return nil
	}
	d := &ast.Unread{Start: p.start(), Read: func() ast.Decl { return p.reopen(&aside).routine(withBodies) }}
	p.accept(token.Class)
	for p.next(); ; p.next() {
		d.Path = append(d.Path, p.anyWord())
		if p.tok.Kind != token.Dot {
			break
		}
	}
	p.scanner.Skip(&aside)
	p.next()
	p.expect(token.Semicolon)
	return d
}

// setBlockAside reports whether it has left the block unread.
func (p *Parser) setBlockAside(r *ast.Routine) bool {
	aside, found := p.scanner.FindBlock(p.tok)
	if !found || len(p.ahead) > 0 {
		return false
	}
	p.postpone(r, aside)
	return true
}

func (p *Parser) postpone(r *ast.Routine, block scan.Aside) {
	r.Body = &ast.Compound{Start: p.start()}
	r.ReadBlock = func() {
		r.ReadBlock = nil
		later := p.reopen(&block)
		later.block(r)
		later.expect(token.Semicolon)
		later.expect(token.EOF)
	}
	p.scanner.Skip(&block)
	p.next()
}
