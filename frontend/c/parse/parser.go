// Package parse reads C's grammar, with one function for each rule, and hands
// each construct to the checker. A syntax error ends the compilation.
package parse

import (
	"strings"

	"pxx/frontend/c/check"
	"pxx/frontend/c/preprocess"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

const (
	// MaxDepth is how deep expressions, statements, declarators and initializers may nest.
	MaxDepth = 20000
	// MaxLinks bounds the chains of operators and of 'else if' that are open at one place.
	MaxLinks = 200000
)

type parser struct {
	*check.Checker
	input    *preprocess.Preprocessor
	log      *source.Log
	tok      token.Token
	ahead    token.Token
	hasAhead bool
	depth    int
	links    int
	isStatic bool // the declaration that is being read says so

	derivations []derivation // of the declarators that are being read
}

// Unit = { external-declaration }
func Unit(input *preprocess.Preprocessor, checker *check.Checker) *sem.Unit {
	Declarations(input, checker)
	return checker.Finish(input.NamePragmas)
}

// TypeOrValue = type-name | expression
//
// It reads the whole input, and gives one of the two.
func TypeOrValue(input *preprocess.Preprocessor, checker *check.Checker) (t *sem.Type, value *sem.Expr) {
	p := &parser{Checker: checker, input: input, log: input.Log}
	p.next()
	if p.startsType(&p.tok) {
		t = p.typeName()
	} else {
		value = p.expression()
	}
	p.expect(token.EOF)
	return t, value
}

// Declarations adds to a unit whatever input there is.
func Declarations(input *preprocess.Preprocessor, checker *check.Checker) {
	p := &parser{Checker: checker, input: input, log: input.Log}
	for p.next(); p.tok.Kind != token.EOF; {
		switch {
		case p.accept(token.Semicolon), p.accept(token.Extension):
		case p.tok.Kind == token.Asm:
			p.Unsupported(p.tok.Pos, "inline assembler")
			p.next()
			p.skipParenthesized()
		default:
			p.declaration(nil)
		}
	}
}

func (p *parser) read() token.Token {
	t := p.input.Next()
	if t.Name != nil {
		t.Kind = t.Name.Keyword
	}
	return t
}

func (p *parser) next() {
	if p.hasAhead {
		p.tok, p.hasAhead = p.ahead, false
	} else {
		p.tok = p.read()
	}
}

func (p *parser) peek() *token.Token {
	if !p.hasAhead {
		p.ahead = p.read()
		p.hasAhead = true
	}
	return &p.ahead
}

func (p *parser) accept(kind token.Kind) bool {
	found := p.tok.Kind == kind
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(kind token.Kind) {
	if !p.accept(kind) {
		p.unexpected(kind.Quoted())
	}
}

func (p *parser) unexpected(wanted string) {
	switch t := p.tok; {
	case t.Kind == token.EOF:
		p.log.Fatalf(t.Pos, "expected %s, found %s", wanted, t.Kind.Quoted())
	case t.Kind == token.Other && len(t.Text) == 1 && t.Text != `"` && t.Text != "'":
		p.log.Fatalf(t.Pos, "stray character %q in the program", t.Text)
	case t.Kind == token.Other && !strings.ContainsAny(t.Text, `"'`):
		p.log.Fatalf(t.Pos, "%s may stand only in a string or a comment", source.Lookalike(t.Text))
	case t.Kind == token.Other:
		p.log.Fatalf(t.Pos, "the closing quote is missing")
	}
	p.log.Fatalf(p.tok.Pos, "expected %s, found '%s'", wanted, p.tok.Text)
}

func (p *parser) identifier() (*token.Name, source.Pos) {
	t := p.tok
	p.expect(token.Ident)
	return t.Name, t.Pos
}

// nest goes one level deeper. The caller restores p.depth.
func (p *parser) nest() {
	p.depth++
	if p.depth > MaxDepth {
		p.log.Fatalf(p.tok.Pos, "nesting is deeper than the limit of %d", MaxDepth)
	}
}

// link counts one more link of a chain. The caller restores p.links.
func (p *parser) link() {
	p.links++
	if p.links > MaxLinks {
		p.log.Fatalf(p.tok.Pos, "this chain of operators or of 'else if' is longer than the limit of %d", MaxLinks)
	}
}

func (p *parser) skipParenthesized() {
	p.expect(token.LParen)
	p.skipToClosing()
}

// skipToClosing passes the ")" of the parenthesis that is open.
func (p *parser) skipToClosing() {
	for open := 1; open > 0; p.next() {
		switch p.tok.Kind {
		case token.LParen:
			open++
		case token.RParen:
			open--
		case token.EOF:
			p.unexpected("')'")
		}
	}
}

func (p *parser) startsType(t *token.Token) bool {
	return t.Kind >= token.Const || t.Kind == token.Ident && p.TypedefNamed(t.Name) != nil
}

func (p *parser) startsDeclaration(t *token.Token) bool {
	return t.Kind >= token.Typedef || t.Kind == token.StaticAssert || p.startsType(t)
}
