// Package preprocess is the C preprocessor. It is a stream: the parser asks
// for one token at a time.
//
// An expansion is a list of tokens on a stack, which is read before the file
// goes on. While it is on the stack its macro is disabled, and a token that
// names a disabled macro is marked so that it never expands.
package preprocess

import (
	"pxx/frontend/c/scan"
	"pxx/frontend/c/target"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// The limits on what a program may ask of the preprocessor.
const (
	MaxIncludeDepth = 200
	MaxIncluded     = 1 << 28 // bytes of headers, each counted as often as it is read and as at least minIncluded
	minIncluded     = 1 << 10
	MaxDepth        = 2000 // of macro calls in arguments, and of the expression of an #if
	MaxParams       = 2000
	MaxExpansion    = 1 << 24 // tokens that one use of a macro may go through, and bytes that its # and ## may make
	MaxExpansions   = 1 << 26 // the same for all uses together
)

// Config is the surroundings of one translation unit.
type Config struct {
	Log          *source.Log
	Facts        *target.Facts
	Headers      *Headers
	Dirs         []Dir
	Surroundings source.Surroundings
	// HasBuiltin and HasAttribute answer __has_builtin and __has_attribute.
	HasBuiltin, HasAttribute func(name string) bool
	// MissingHeaderHint ends the message about a <header> that no folder has.
	MissingHeaderHint string
}

// Preprocessor reads one translation unit.
type Preprocessor struct {
	Config
	Main  *source.File
	Names *token.Names
	// Pack is the greatest alignment that #pragma pack now allows a member, or 0.
	Pack int64
	// Visibility is the word of the #pragma GCC visibility in force, or "".
	Visibility  string
	NamePragmas []NamePragma

	in                    *input
	macros                []*macro // by Name.Macro
	expansions            []expansion
	carried               token.Flags // the spacing of a macro's name, for the token that takes its place
	spare                 [][]token.Token
	depth                 int
	expanded              int // tokens since the file was last read
	allExpanded, included int
	counter               int

	once         map[int][]*header // by their lengths
	packs        []savedPack
	visibilities []string
	savedMacros  map[*token.Name][]int32
	onPragma     func(text string)
}

// expansion is a list of tokens that is being read.
type expansion struct {
	tokens []token.Token
	next   int
	macro  *macro
	pos    source.Pos // replaces the tokens' own, if it is set
	owned  bool       // the list can be reused afterwards
	closed bool       // its end reads as EOF
}

// New starts on file, which the preludes come before.
func New(config Config, file *source.File, preludes ...*source.File) *Preprocessor {
	p := &Preprocessor{Config: config, Names: token.NewNames(), macros: []*macro{nil}, Main: file}
	p.once, p.savedMacros = map[int][]*header{}, map[*token.Name][]int32{}
	p.defineDynamicMacros()
	p.enter(newHeader(file), 0)
	for i := len(preludes) - 1; i >= 0; i-- {
		p.enter(newHeader(preludes[i]), 0)
	}
	return p
}

// Next gives the next token, with macros expanded.
func (p *Preprocessor) Next() token.Token {
	for {
		t := p.unexpanded()
		if t.Name == nil || t.Name.Macro == 0 || t.Flags&token.NoExpand != 0 || !p.expand(t) {
			return t
		}
	}
}

// unexpanded gives the next token as it stands.
func (p *Preprocessor) unexpanded() token.Token {
	t := p.read()
	t.Flags |= p.carried
	p.carried = 0
	if t.Name != nil && t.Name.Macro != 0 && p.macros[t.Name.Macro].disabled {
		t.Flags |= token.NoExpand
	}
	return t
}

func (p *Preprocessor) read() token.Token {
	for len(p.expansions) > 0 {
		e := &p.expansions[len(p.expansions)-1]
		if e.next < len(e.tokens) {
			t := e.tokens[e.next]
			e.next++
			if e.pos != source.NoPos {
				t.Pos = e.pos
			}
			return t
		}
		if e.closed {
			return token.End(p.in.scanner.Pos())
		}
		p.pop()
	}
	p.expanded = 0
	for {
		switch t := p.in.scanner.Next(); {
		case t.Kind == token.Hash && t.Flags&token.LineStart != 0:
			p.directive()
		case t.Kind != token.EOF:
			p.in.items++
			return t
		case !p.leave():
			return t
		}
	}
}

func (p *Preprocessor) push(e expansion) {
	if e.macro != nil {
		e.macro.disabled = true
	}
	p.expansions = append(p.expansions, e)
}

func (p *Preprocessor) pop() {
	e := &p.expansions[len(p.expansions)-1]
	if e.macro != nil {
		e.macro.disabled = false
	}
	if e.owned {
		p.release(e.tokens)
	}
	p.expansions = p.expansions[:len(p.expansions)-1]
}

// unread makes t the next token.
func (p *Preprocessor) unread(t token.Token) {
	if t.Kind != token.EOF {
		p.push(expansion{tokens: append(p.buffer(), t), owned: true})
	}
}

// buffer gives an empty list, which release takes back.
func (p *Preprocessor) buffer() []token.Token {
	if len(p.spare) == 0 {
		return nil
	}
	list := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	return list
}

func (p *Preprocessor) release(list []token.Token) { p.spare = append(p.spare, list[:0]) }

// appendExpanded expands tokens as if they were the whole input.
func (p *Preprocessor) appendExpanded(out, tokens []token.Token) []token.Token {
	p.push(expansion{tokens: tokens, closed: true})
	for t := p.Next(); t.Kind != token.EOF; t = p.Next() {
		out = append(out, t)
	}
	p.pop()
	return out
}

func (p *Preprocessor) nest(pos source.Pos) {
	p.depth++
	if p.depth > MaxDepth {
		p.Log.Fatalf(pos, "nesting is deeper than the preprocessor's limit of %d", MaxDepth)
	}
}

// scanFragment splits text into tokens, which are all at pos.
func (p *Preprocessor) scanFragment(out []token.Token, text string, pos source.Pos) []token.Token {
	scanner := scan.New(scan.Fragment(text, pos), p.Names, p.Log)
	for t := scanner.Next(); t.Kind != token.EOF; t = scanner.Next() {
		t.Pos, t.Flags = pos, t.Flags&^token.LineStart
		out = append(out, t)
	}
	return out
}

// expect reads a token of a directive or of a built-in macro's argument.
func (p *Preprocessor) expect(kind token.Kind) token.Token {
	t := p.unexpanded()
	if t.Kind != kind {
		p.Log.Fatalf(t.Pos, "expected %s", kind.Quoted())
	}
	return t
}
