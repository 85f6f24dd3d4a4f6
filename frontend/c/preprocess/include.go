package preprocess

import (
	"path"
	"slices"
	"strings"

	"pxx/frontend/c/scan"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// Dir is a folder that #include searches.
type Dir struct {
	Path   string
	System bool // its headers are not the user's to mend
	// Only, if it is not nil, says which of the folder's headers may be used.
	Only func(name string) bool
}

// Headers reads each file once for all the units of a program.
type Headers struct {
	// Load registers the file at path, or gives nil if there is none.
	Load     func(path string, pos source.Pos) *source.File
	SameFile func(a, b string) bool
	byPath   map[string]*header
}

type header struct {
	file   *source.File
	text   scan.Text
	system bool
	guard  string // while this macro is defined, the file is empty
}

func newHeader(file *source.File) *header { return &header{file: file, text: scan.Join(file)} }

func (h *Headers) open(name string, system bool, pos source.Pos) *header {
	found, tried := h.byPath[name]
	if !tried {
		if file := h.Load(name, pos); file != nil {
			found = newHeader(file)
			found.system = system
		}
		if h.byPath == nil {
			h.byPath = map[string]*header{}
		}
		h.byPath[name] = found
	}
	return found
}

// input is a file that is being read.
type input struct {
	header       *header
	scanner      scan.Scanner
	outer        *input
	depth        int
	nextDir      int    // where #include_next starts
	name         string // for __FILE__
	lineShift    int
	conditionals []conditional

	// A file has a guard if its first item is an #ifndef without #else, and no item follows the #endif.
	items    int // tokens, and directives outside any conditional
	guard    string
	guardEnd int // the number of items at its #endif
}

func (p *Preprocessor) enter(h *header, nextDir int) {
	if text := h.file.Text; strings.HasPrefix(text, "\xFF\xFE") || strings.HasPrefix(text, "\xFE\xFF") {
		p.Log.Fatalf(source.NoPos, "%s is in UTF-16; save it as UTF-8", h.file.Path)
	}
	p.in = &input{header: h, scanner: scan.New(h.text, p.Names, p.Log), outer: p.in, nextDir: nextDir, name: h.file.Path}
}

// leave ends a file, and reports whether another goes on.
func (p *Preprocessor) leave() bool {
	in := p.in
	if n := len(in.conditionals); n > 0 {
		p.Log.Fatalf(in.conditionals[n-1].pos, "#if without #endif")
	}
	if in.guardEnd == in.items {
		in.header.guard = in.guard
	}
	if in.outer != nil {
		p.in = in.outer
	}
	return in.outer != nil
}

func (p *Preprocessor) include(directive token.Token) {
	name, angled := p.in.scanner.HeaderName()
	if !angled {
		p.push(expansion{tokens: p.appendExpanded(p.buffer(), p.restOfLine()), closed: true, owned: true})
		name, angled = p.headerName()
		p.pop()
	}
	h, nextDir := p.find(name, angled, directive.Text == "include_next", directive.Pos)
	switch {
	case h == nil && angled:
		p.Log.Fatalf(directive.Pos, "cannot find the header '%s'%s", name, p.MissingHeaderHint)
	case h == nil:
		p.Log.Fatalf(directive.Pos, "cannot find the header '%s'", name)
	case p.in.depth == MaxIncludeDepth:
		p.Log.Fatalf(directive.Pos, "#include nests deeper than the limit of %d", MaxIncludeDepth)
	case !p.isSpent(h) && (h.guard == "" || p.Names.Intern(h.guard).Macro == 0):
		p.included += max(len(h.file.Text), minIncluded)
		if p.included > MaxIncluded {
			p.Log.Fatalf(directive.Pos, "the headers that this file includes come to more than the limit of 256 MiB")
		}
		p.enter(h, nextDir)
		p.in.depth = p.in.outer.depth + 1
	}
}

// isSpent reports whether a header has said #pragma once, under this or another of its paths.
func (p *Preprocessor) isSpent(h *header) bool {
	return slices.ContainsFunc(p.once[len(h.file.Text)], func(old *header) bool {
		return old == h || old.file.Text == h.file.Text && p.Headers.SameFile(old.file.Path, h.file.Path)
	})
}

// headerName reads "name" or <name> from tokens.
func (p *Preprocessor) headerName() (name string, angled bool) {
	first := p.Next()
	if first.Kind == token.String && first.Text[0] == '"' {
		return first.Text[1 : len(first.Text)-1], false
	}
	var tokens []token.Token
	for t := p.unexpanded(); first.Kind == token.Less && t.Kind != token.EOF; t = p.unexpanded() {
		if t.Kind == token.Greater {
			return spell(tokens), true
		}
		tokens = append(tokens, t)
	}
	p.Log.Fatalf(first.Pos, `expected "FILE" or <FILE>`)
	return "", false
}

// find searches for a header, and gives the number of the folder after the one that has it.
func (p *Preprocessor) find(name string, angled, next bool, pos source.Pos) (found *header, nextDir int) {
	current, first := p.in.header, 0
	switch {
	case path.IsAbs(name):
		return p.Headers.open(name, false, pos), 0
	case next:
		first = p.in.nextDir
	case !angled:
		if h := p.Headers.open(path.Join(path.Dir(current.file.Path), name), current.system, pos); h != nil {
			return h, p.in.nextDir
		}
	}
	for i := first; i < len(p.Dirs); i++ {
		dir := p.Dirs[i]
		if h := p.Headers.open(path.Join(dir.Path, name), dir.System, pos); h != nil && (dir.Only == nil || dir.Only(name)) {
			return h, i + 1
		}
	}
	return nil, 0
}
