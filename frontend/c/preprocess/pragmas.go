package preprocess

import (
	"slices"
	"strings"

	"pxx/frontend/c/scan"
	"pxx/frontend/c/token"
)

// NamePragma is #pragma weak, where Other is what Name is an alias of, or #pragma redefine_extname.
type NamePragma struct {
	Name, Other *token.Name
	IsWeak      bool
}

// savedPack is what #pragma pack(push) keeps, perhaps under a name.
type savedPack struct {
	name string
	pack int64
}

// ChangesMeaning reports whether the options of a pragma or an attribute optimize or target ask for more than speed.
func ChangesMeaning(options string) bool {
	const lacking = `pack-struct short-enums trapv single-precision-constant pcc-struct-return reg-struct-return
		general-regs-only no-sse no-sse2 no-80387 strict-align`
	words := strings.FieldsFunc(options, func(r rune) bool { return strings.ContainsRune(`,"()= `, r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains(strings.Fields(lacking), strings.TrimPrefix(word, "-f")) || word == "+nofp"
	})
}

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
		p.NamePragmas = append(p.NamePragmas, NamePragma{line[1].Name, nil, true})
	case word == "weak" && len(line) == 4 && line[1].Name != nil && line[3].Name != nil:
		p.NamePragmas = append(p.NamePragmas, NamePragma{line[1].Name, line[3].Name, true})
	case word == "redefine_extname" && len(line) == 3 && line[1].Name != nil && line[2].Name != nil:
		p.NamePragmas = append(p.NamePragmas, NamePragma{line[1].Name, line[2].Name, false})
	case word == "scalar_storage_order" && len(line) > 1 && line[1].Text == "big":
		p.Log.Errorf(line[0].Pos, "#pragma scalar_storage_order big-endian is not supported")
	case word == "GCC" && len(line) > 2:
		p.gccPragma(line[1], line[2:])
	}
}

func (p *Preprocessor) gccPragma(word token.Token, args []token.Token) {
	switch last := len(p.visibilities) - 1; {
	case word.Text == "error":
		p.Log.Errorf(word.Pos, "%s", args[0].Text)
	case word.Text == "warning":
		p.Log.Warnf(word.Pos, "%s", args[0].Text)
	case word.Text == "visibility" && args[0].Text == "push" && len(args) == 4:
		p.visibilities, p.Visibility = append(p.visibilities, p.Visibility), args[2].Text
	case word.Text == "visibility" && args[0].Text == "pop" && last >= 0:
		p.visibilities, p.Visibility = p.visibilities[:last], p.visibilities[last]
	case (word.Text == "optimize" || word.Text == "target") && ChangesMeaning(spell(args)):
		p.Log.Errorf(word.Pos, "#pragma GCC %s %s is not supported", word.Text, spell(args))
	}
}

// pack = "(" [ number | "push" [ "," name ] [ "," number ] | "pop" [ "," name ] ] ")"
func (p *Preprocessor) pack(args []token.Token) {
	if len(args) == 2 {
		p.Pack = 0
	}
	name := ""
	if len(args) > 3 && args[3].Name != nil {
		name = args[3].Text
	}
	for _, t := range args {
		switch {
		case t.Text == "push":
			p.packs = append(p.packs, savedPack{name, p.Pack})
		case t.Text == "pop" && len(p.packs) > 0:
			p.popPack(name)
		case t.Kind == token.Number:
			if n, problem := scan.ParseInteger(t.Text); problem == "" && n.Value <= 16 && n.Value&(n.Value-1) == 0 {
				p.Pack = int64(n.Value)
			} else {
				p.Log.Warnf(t.Pos, "#pragma pack needs a power of two up to 16")
			}
		}
	}
}

// popPack goes back to before the latest push with a name, or else to before the latest of all.
func (p *Preprocessor) popPack(name string) {
	last := len(p.packs) - 1
	for i, saved := range p.packs {
		if name != "" && saved.name == name {
			last = i
		}
	}
	p.Pack, p.packs = p.packs[last].pack, p.packs[:last]
}
