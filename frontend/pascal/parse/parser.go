// Package parse builds Pascal's syntax tree, with one function for each rule
// of the grammar.
//
// A module is parsed in stages, which the checker asks for one by one: the
// units that it uses must be read before its own {$if} directives can be.
package parse

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/scan"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// MaxDepth is how deep expressions, statements, types and routines may nest.
const MaxDepth = 5000

// maxChain is how many operators, or branches of "else if", may follow each other. They nest only in the tree.
const maxChain = 100000

// Parser reads one module.
type Parser struct {
	Module ast.Module
	// Open lists the routines whose blocks are being read, the outermost first.
	Open []*ast.Routine

	scanner  *scan.Scanner
	log      *source.Log
	names    *token.Names
	generics map[string]bool
	tok      token.Token
	ahead    []token.Token
	depth    int
	links    int // of the chains that are open
	doubtful map[string]bool
	last     token.Token
	// count numbers the current token, and blamed the one at which the last error was found or left behind.
	count, blamed      int
	attempts, structs  int     // how many are open
	blocks             []block // of the current routine
	givingUp, inParams bool
	inType             bool // so that a "<" after a name can only open type arguments
}

// New reads up to the first token.
func New(config *scan.Config, scanner *scan.Scanner) *Parser {
	p := &Parser{scanner: scanner, log: config.Log, names: config.Names, generics: config.Generics, doubtful: config.Doubtful}
	p.next()
	return p
}

func (p *Parser) next() {
	p.last = p.tok
	p.count++
	if len(p.ahead) == 0 {
		p.tok = p.scanner.Next()
		return
	}
	p.tok, p.ahead = p.ahead[0], p.ahead[1:]
}

// peek gives the nth token after the current one.
func (p *Parser) peek(n int) token.Token {
	for len(p.ahead) < n {
		p.ahead = append(p.ahead, p.scanner.Next())
	}
	return p.ahead[n-1]
}

func (p *Parser) at() ast.At       { return ast.At{Position: p.tok.Pos} }
func (p *Parser) start() ast.Start { return ast.Start{At: p.at(), Switches: p.tok.Switches} }

func (p *Parser) has(flags dialect.Flags) bool { return p.tok.Switches.Has(flags) }

func (p *Parser) accept(kind token.Kind) bool {
	found := p.tok.Kind == kind
	if found {
		p.next()
	}
	return found
}

func (p *Parser) expect(kind token.Kind) {
	if !p.accept(kind) && !p.mend(kind) {
		p.unexpected(kind.Quoted())
	}
}

// word is the current identifier in lower case, or "". Directive words are not reserved.
func (p *Parser) word() string { return wordOf(p.tok) }

func wordOf(t token.Token) string {
	if t.Kind != token.Ident {
		return ""
	}
	return t.Name.Key
}

func (p *Parser) acceptWord(word string) bool {
	found := p.word() == word
	if found {
		p.next()
	}
	return found
}

// enter counts one more level of nesting; the caller takes it off p.depth again.
func (p *Parser) enter() {
	p.depth++
	if p.depth > MaxDepth {
		p.log.Fatalf(p.tok.Pos, "the program nests more than %d deep", MaxDepth)
	}
}

// link counts one more link of a chain; the caller takes it off p.links again.
func (p *Parser) link() {
	p.links++
	if p.links > maxChain {
		p.log.Fatalf(p.tok.Pos, "this chain of operators or of 'else if' has more than %d links", maxChain)
	}
}

func (p *Parser) ident() *ast.Ident {
	if p.tok.Kind != token.Ident {
		p.unexpected(token.Ident.Quoted())
	}
	return p.anyWord()
}

// anyWord is an identifier, or a keyword where nothing else can stand.
func (p *Parser) anyWord() *ast.Ident {
	if p.tok.Name == nil {
		p.unexpected(token.Ident.Quoted())
	}
	id := &ast.Ident{At: p.at(), Name: p.tok.Name}
	p.next()
	return id
}

// commaList = item { "," item }
func commaList[T any](p *Parser, item func() T) []T {
	list := []T{item()}
	for p.accept(token.Comma) {
		list = append(list, item())
	}
	return list
}

// nestedList is commaList where each item opens a level of nesting.
func nestedList[T any](p *Parser, item func() T) []T {
	return commaList(p, func() T {
		p.enter()
		return item()
	})
}

// dottedName = ident { "." ident }
func (p *Parser) dottedName() *ast.Ident {
	id, depth := p.ident(), p.depth
	for p.accept(token.Dot) {
		p.enter()
		id.Name = p.names.Intern(id.Text + "." + p.anyWord().Text)
	}
	p.depth = depth
	return id
}

// Header = "unit" dottedName hints ";" "interface" | [ "program" dottedName [ "(" idents ")" ] ";" ] | "library" dottedName ";"
//
// It gives the switches that are in force after the header.
func (p *Parser) Header() *dialect.Switches {
	switch {
	case p.accept(token.Unit):
		p.Module.IsUnit, p.Module.Name = true, p.dottedName()
		p.hints()
		p.expect(token.Semicolon)
		p.expect(token.Interface)
	case p.accept(token.Program):
		p.Module.Name = p.dottedName()
		if p.accept(token.LeftParen) {
			p.Module.Files = commaList(p, p.ident)
			p.expect(token.RightParen)
		}
		p.expect(token.Semicolon)
	case p.accept(token.Library):
		p.Module.IsLibrary, p.Module.Name = true, p.dottedName()
		p.expect(token.Semicolon)
	}
	p.scanner.InHeader = false
	return p.tok.Switches
}

// Uses = [ "uses" dottedName [ "in" string ] { "," ... } ";" ]
//
// It calls use for each unit before it reads past the semicolon.
func (p *Parser) Uses(use func(ast.Use)) {
	if !p.accept(token.Uses) {
		return
	}
	for _, u := range commaList(p, p.use) {
		use(u)
	}
	p.expect(token.Semicolon)
}

func (p *Parser) use() ast.Use {
	u := ast.Use{Name: p.dottedName()}
	if p.accept(token.In) {
		literal := p.tok.Literal
		p.expect(token.Text)
		u.Path = literal.Bytes
	}
	return u
}

// Interface = declarations
func (p *Parser) Interface() {
	for more := true; more; more = p.tok.Kind != token.Implementation && p.tok.Kind != token.End && p.stray(&p.Module.Decls, "'implementation'") {
		p.declarations(&p.Module.Decls, headingsOnly)
	}
}

// StartImplementation = "implementation"
func (p *Parser) StartImplementation() {
	p.Module.IsBare = p.tok.Kind == token.End && p.has(dialect.Mac)
	if !p.Module.IsBare {
		p.expect(token.Implementation)
	}
}

// Rest = declarations ( compound | [ "initialization" statements ] [ "finalization" statements ] "end" ) "."
func (p *Parser) Rest() {
	m := &p.Module
	for p.declarations(&m.Decls, withBodies); !p.atModuleBody(); p.declarations(&m.Decls, withBodies) {
		if !p.stray(&m.Decls, "'begin'") {
			return
		}
	}
	start, isPlain := p.tok.Pos, p.tok.Kind == token.Begin
	if p.accept(token.Begin) || p.accept(token.Initialization) {
		m.Initialization = p.statements()
	}
	if !isPlain && p.accept(token.Finalization) {
		m.Finalization = p.statements()
	}
	p.end(start)
	// Whatever follows the full stop is not read.
	if p.tok.Kind == token.Dot || p.tok.Kind == token.DotDot {
		return
	}
	// The rest may have been meant to come before the end, which an earlier error may have left over.
	m.IsCut = p.tok.Kind != token.EOF
	if !p.HasFailed() && p.complain("'.'") && m.IsCut {
		p.log.Notef(start, "this 'end' closes the main block, which starts here")
	}
}

func (p *Parser) atModuleBody() bool {
	switch p.tok.Kind {
	case token.End, token.Initialization, token.Finalization:
		return p.Module.IsUnit || p.Module.IsLibrary
	}
	return p.tok.Kind == token.Begin
}

// hints = { "deprecated" [ string ] | "platform" | "experimental" | "unimplemented" | "library" }
func (p *Parser) hints() {
	for last := ""; p.isHint() && p.tok.Name.Key != last; {
		last = p.anyWord().Key
		p.accept(token.Text)
	}
}

func (p *Parser) isHint() bool {
	switch p.word() {
	case "deprecated", "platform", "experimental", "unimplemented":
		return true
	}
	return p.tok.Kind == token.Library
}
