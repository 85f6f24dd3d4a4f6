package preprocess

import (
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// What may be asked once the file has been read.

// Macro describes what a name is defined as.
type Macro struct {
	Pos                    source.Pos
	Params                 int
	FunctionLike, Variadic bool
	Body                   []token.Token
}

// MacroNamed leaves out the macros that the preprocessor computes.
func (p *Preprocessor) MacroNamed(name *token.Name) (described Macro, found bool) {
	m := p.macros[name.Macro]
	if m == nil || m.dynamic {
		return Macro{}, false
	}
	return Macro{m.pos, len(m.params), m.functionLike, m.variadic, m.body}, true
}

// Feed makes text, all at pos, the whole input. It drops whatever an error has left of an earlier one.
func (p *Preprocessor) Feed(text string, pos source.Pos) {
	for len(p.expansions) > 0 {
		p.pop()
	}
	p.depth, p.expanded = 0, 0
	p.push(expansion{tokens: p.scanFragment(nil, text, pos), closed: true})
}
