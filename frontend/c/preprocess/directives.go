package preprocess

import (
	"strconv"

	"pxx/frontend/c/scan"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// conditional is an #if whose #endif has not come yet.
type conditional struct {
	pos     source.Pos
	taken   bool // one of its groups has been chosen
	hadElse bool
}

// directive obeys the line whose # has just been read.
func (p *Preprocessor) directive() {
	in, carried := p.in, p.carried
	in.scanner.InDirective = true
	if len(in.conditionals) == 0 {
		in.items++
	}
	switch t := in.scanner.Next(); t.Text {
	case "", "ident", "sccs":
	case "define":
		p.define()
	case "undef":
		p.macroName().Name.Macro = 0
	case "include", "include_next":
		p.include(t)
	case "if", "ifdef", "ifndef":
		in.conditionals = append(in.conditionals, conditional{pos: t.Pos})
		p.chooseGroup(t)
	case "elif", "elifdef", "elifndef", "else", "endif":
		if len(in.conditionals) == 0 {
			p.Log.Fatalf(t.Pos, "#%s without #if", t.Text)
		}
		p.chooseGroup(t)
	case "line":
		p.setLine(t.Pos, p.appendExpanded(nil, p.restOfLine()))
	case "pragma":
		p.pragma(p.restOfLine())
	case "error":
		p.Log.Errorf(t.Pos, "#error %s", spell(p.restOfLine()))
	case "warning":
		p.Log.Warnf(t.Pos, "#warning %s", spell(p.restOfLine()))
	default:
		if t.Kind != token.Number {
			p.Log.Fatalf(t.Pos, "unknown directive #%s", t.Text)
		}
		p.setLine(t.Pos, append([]token.Token{t}, p.restOfLine()...))
	}
	in.scanner.SkipLine()
	in.scanner.InDirective, p.carried = false, carried
}

func (p *Preprocessor) restOfLine() []token.Token {
	line := p.buffer()
	for t := p.in.scanner.Next(); t.Kind != token.EOF; t = p.in.scanner.Next() {
		line = append(line, t)
	}
	return line
}

func (p *Preprocessor) macroName() token.Token {
	t := p.in.scanner.Next()
	if t.Kind != token.Ident {
		p.Log.Fatalf(t.Pos, "expected the name of a macro")
	}
	return t
}

// chooseGroup goes on from a directive of the innermost conditional, to the group that is compiled or to its end.
func (p *Preprocessor) chooseGroup(t token.Token) {
	in := p.in
	last := len(in.conditionals) - 1
	for c := &in.conditionals[last]; t.Text != "endif"; t = p.skipGroup(c.pos) {
		if c.hadElse {
			p.Log.Fatalf(t.Pos, "#%s after #else", t.Text)
		}
		c.hadElse = t.Text == "else"
		if last == 0 {
			in.guard = ""
		}
		if !c.taken && p.holds(t) {
			c.taken = true
			return
		}
	}
	in.conditionals = in.conditionals[:last]
	if last == 0 && in.guard != "" && in.guardEnd == 0 {
		in.guardEnd = in.items
	}
}

func (p *Preprocessor) holds(directive token.Token) bool {
	switch directive.Text {
	case "else":
		return true
	case "ifdef", "elifdef":
		return p.macroName().Name.Macro != 0
	case "ifndef", "elifndef":
		name := p.macroName().Name
		if in := p.in; in.items == 1 && len(in.conditionals) == 1 && directive.Text == "ifndef" {
			in.guard = name.Text
		}
		return name.Macro == 0
	}
	return p.evaluateLine()
}

// skipGroup gives the name of the directive that ends the group.
func (p *Preprocessor) skipGroup(start source.Pos) token.Token {
	for depth := 0; ; {
		if !p.in.scanner.SkipToDirective() {
			p.Log.Fatalf(start, "#if without #endif")
		}
		switch t := p.in.scanner.Next(); t.Text {
		case "if", "ifdef", "ifndef":
			depth++
		case "elif", "elifdef", "elifndef", "else", "endif":
			if depth == 0 {
				return t
			}
			if t.Text == "endif" {
				depth--
			}
		}
	}
}

// line is the number that __LINE__ has at pos.
func (p *Preprocessor) line(pos source.Pos) int {
	number, _, _ := p.Log.Files.At(pos).Line(pos)
	return number + p.in.lineShift
}

// setLine obeys #line, which changes __LINE__ and __FILE__. Messages keep to the real place.
func (p *Preprocessor) setLine(pos source.Pos, args []token.Token) {
	if len(args) == 0 {
		p.Log.Fatalf(pos, "#line needs a line number")
	}
	number, err := strconv.Atoi(args[0].Text)
	if err != nil {
		p.Log.Fatalf(pos, "'%s' is not a line number", args[0].Text)
	}
	p.in.lineShift += number - 1 - p.line(p.in.scanner.Pos())
	if len(args) > 1 && args[1].Kind == token.String {
		name, _ := scan.AppendString(nil, args[1].Text, 1)
		p.in.name = string(name)
	}
}
