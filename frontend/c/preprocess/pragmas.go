package preprocess

import (
	"strings"

	"pxx/frontend/c/scan"
	"pxx/frontend/c/token"
)

// pragmaOperator obeys _Pragma(literal).
func (p *Preprocessor) pragmaOperator(literal token.Token) {
	if literal.Kind != token.String {
		p.Log.Fatalf(literal.Pos, "_Pragma needs a string")
	}
	text := literal.Text[len(scan.Prefix(literal.Text))+1 : len(literal.Text)-1]
	p.pragma(p.scanFragment(nil, strings.ReplaceAll(strings.ReplaceAll(text, `\"`, `"`), `\\`, `\`), literal.Pos))
}

// pragma obeys the pragmas that it knows. Others are for other compilers.
func (p *Preprocessor) pragma(line []token.Token) {
	if len(line) == 0 {
		return
	}
	switch word := line[0].Text; {
	case word == "once":
		if h := p.in.header; !p.isSpent(h) {
			p.once[len(h.file.Text)] = append(p.once[len(h.file.Text)], h)
		}
	case (word == "push_macro" || word == "pop_macro") && len(line) == 4 && line[2].Kind == token.String:
		name := p.Names.Intern(strings.Trim(line[2].Text, `"`))
		if saved := p.savedMacros[name]; word == "push_macro" {
			p.savedMacros[name] = append(saved, name.Macro)
		} else if len(saved) > 0 {
			name.Macro, p.savedMacros[name] = saved[len(saved)-1], saved[:len(saved)-1]
		}
	case p.onPragma != nil:
		p.onPragma(spell(line))
	case word == "pack":
		p.pack(line[1:])
	case word == "weak" && len(line) == 2 && line[1].Name != nil:
		p.Weak = append(p.Weak, line[1].Name)
	case word == "GCC" && len(line) == 3 && line[1].Text == "error":
		p.Log.Errorf(line[0].Pos, "%s", line[2].Text)
	}
}

// pack = "(" [ number | "push" [ "," number ] | "pop" ] ")"
func (p *Preprocessor) pack(args []token.Token) {
	if len(args) == 2 {
		p.Pack = 0
	}
	for _, t := range args {
		switch {
		case t.Text == "push":
			p.packs = append(p.packs, p.Pack)
		case t.Text == "pop" && len(p.packs) > 0:
			p.Pack, p.packs = p.packs[len(p.packs)-1], p.packs[:len(p.packs)-1]
		case t.Kind == token.Number:
			if n, problem := scan.ParseInteger(t.Text); problem == "" && n.Value <= 16 && n.Value&(n.Value-1) == 0 {
				p.Pack = int64(n.Value)
			} else {
				p.Log.Warnf(t.Pos, "#pragma pack needs a power of two up to 16")
			}
		}
	}
}
