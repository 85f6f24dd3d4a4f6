package parse

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/token"
)

// exports = "exports" export { "," export } ";"
func (p *Parser) exports(list *[]ast.Decl) {
	p.next()
	for _, e := range commaList(p, p.export) {
		*list = append(*list, e)
	}
	p.expect(token.Semicolon)
}

// export = ident { "." ident } [ params ] [ "index" expression ] [ "name" expression ] [ "resident" ]
func (p *Parser) export() *ast.Export {
	e := &ast.Export{Start: p.start()}
	for e.Symbol = p.ident(); p.accept(token.Dot); {
		name := p.anyWord()
		e.Symbol = &ast.Member{At: name.At, X: e.Symbol, Name: name}
	}
	if p.tok.Kind == token.LeftParen {
		e.Heading = &ast.Heading{Params: p.params(token.RightParen)}
	}
	if p.acceptWord("index") {
		p.expression()
	}
	if p.acceptWord("name") {
		e.Name = p.expression()
	}
	p.acceptWord("resident")
	return e
}
