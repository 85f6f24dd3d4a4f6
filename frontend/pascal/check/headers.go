package check

import (
	"slices"
	"strings"

	csem "pxx/frontend/c/sem"
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// A C header as a unit. Each name becomes a symbol when it is first looked up,
// so one that Pascal cannot express is an error only where it is used.

// header is what has been made of one.
type header struct {
	checker
	c         csem.Header
	spellings map[string][]string // the names under each key
	symbols   map[string]sem.Symbol
	types     map[*csem.Type]translated
	origins   map[*sem.Type]*csem.Type
}

// unusable is a name that says why it cannot be used.
type unusable struct {
	sem.Declared
	reason string
}

// homonyms are names that differ only in case. Their exactKey tells them apart.
type homonyms struct {
	unusable
}

func exactKey(id *ast.Ident) string { return "=" + id.Text }

// decayed is an array of unknown length, which as in C stands for the address of its first element.
type decayed struct {
	*sem.Variable
}

func isHeader(use ast.Use) bool { return strings.HasSuffix(use.Path, ".h") }

// useHeader puts a header after all Pascal units in the search, since those that it includes declare write and exit.
func (u *unit) useHeader(use ast.Use) {
	p := u.top.program
	used := &unit{Unit: &sem.Unit{Name: use.Name.Text}}
	found := p.FindHeader(use, u.file)
	if used.header = p.headers[found]; used.header == nil {
		used.header = newHeader(checker{program: p, unit: used, switches: u.top.switches, exported: true}, found)
		p.headers[found] = used.header
	}
	u.nameUnit(used, use.Name.Pos())
	u.imports = slices.Insert(u.imports, slices.IndexFunc(u.imports, func(old *unit) bool { return old.header == nil }), used)
	clear(u.imported)
	p.result.HasExternals = true
}

func newHeader(c checker, found csem.Header) *header {
	h := &header{checker: c, c: found, spellings: map[string][]string{}, symbols: map[string]sem.Symbol{}}
	h.types, h.origins = map[*csem.Type]translated{}, map[*sem.Type]*csem.Type{}
	for _, name := range found.Names() {
		key := strings.ToLower(name)
		h.spellings[key] = append(h.spellings[key], name)
	}
	return h
}

// candidates lists the names under a key. Each type T also has a pointer type PT.
func (h *header) candidates(key string) (names []string) {
	if rest, isPointer := strings.CutPrefix(key, "p"); isPointer && h.spellings[key] == nil {
		for _, name := range h.candidates(rest) {
			if h.meaning(name).Kind == csem.IsType {
				names = append(names, "P"+name)
			}
		}
		return names
	}
	return h.spellings[key]
}

func (h *header) export(key string) sem.Symbol {
	exact, isExact := strings.CutPrefix(key, "=")
	switch names := h.candidates(strings.ToLower(exact)); {
	case len(names) == 0:
		return nil
	case len(names) == 1:
		return h.symbol(names[0])
	case isExact && slices.Contains(names, exact):
		return h.symbol(exact)
	default:
		return &homonyms{unusable{h.named(exact, source.NoPos), "it could be " + strings.Join(names, " or ") + "; spell it as the header does"}}
	}
}

func (h *header) named(name string, pos source.Pos) sem.Declared {
	d := h.declared(h.ident(name))
	d.Pos = pos
	return d
}

func (h *header) meaning(name string) csem.Meaning {
	if slices.Contains(h.spellings[strings.ToLower(name)], name) {
		return h.c.Meaning(name)
	}
	target := h.meaning(name[1:])
	target.Type = h.c.Types().PointerTo(target.Type)
	return target
}

func (h *header) symbol(name string) sem.Symbol {
	if h.symbols[name] == nil {
		h.symbols[name] = h.symbolFor(name, h.meaning(name))
	}
	return h.symbols[name]
}

func (h *header) symbolFor(name string, m csem.Meaning) sem.Symbol {
	d := h.named(name, m.Pos)
	switch m.Kind {
	case csem.IsUnusable:
		return &unusable{d, m.Text}
	case csem.IsText:
		return &sem.Constant{Declared: d, Value: typing.TextConst(h.AnsiString, m.Text)}
	case csem.IsMacro:
		return &intrinsic{d, intrinsicEntry{name, m.Least, m.Most, h.expand}}
	}
	if m.Kind == csem.IsNumber && m.Type.IsFloat() {
		return &sem.Constant{Declared: d, Value: typing.RealConst(h.Extended, m.Value.Float())}
	}
	t := h.translate(m.Type)
	switch {
	case t.Type == nil:
		return &unusable{d, t.lack}
	case m.Kind == csem.IsType:
		if t.Name == "" && t.Kind != sem.Proc {
			t.Name = name
		}
		return &sem.TypeName{Declared: d, Type: t.Type}
	case m.Kind == csem.IsNumber && m.Type.IsInteger():
		return &sem.Constant{Declared: d, Value: h.NumberConst(h.Integer(t.Size, !m.Type.Signed).Number(m.Value.Int))}
	case m.Kind == csem.IsNumber:
		return &sem.Constant{Declared: d, Value: typing.OrdinalConst(t.Type, m.Value.Int)}
	case m.Type.Kind == csem.Function:
		return &sem.Routine{Declared: d, Kind: routineKind(t.Sig), Sig: t.Sig, Slot: sem.NotVirtual, External: m.Text, Defined: true}
	}
	v := &sem.Variable{Declared: d, Type: t.Type, External: m.Text, ReadOnly: m.Type.Is(csem.ConstQualified)}
	if m.Type.Kind == csem.Array && m.Type.Len == csem.Unknown {
		return &decayed{v}
	}
	return v
}

func routineKind(sig *sem.Signature) token.Kind {
	if sig.Result == nil {
		return token.Procedure
	}
	return token.Function
}

// expand is a use of a macro. Its arguments are promoted as those of a variadic tail are.
func (h *header) expand(c *intrinsicCall) sem.Expr {
	args, types := make([]argument, len(c.args)), make([]*csem.Type, len(c.args))
	for i, x := range c.args {
		args[i] = argument{e: c.promote(argument{e: c.arg(i), pos: x.Pos()}), pos: x.Pos()}
		if isBad(args[i].e) {
			return c.bad
		}
		if types[i] = h.typeInC(args[i].e); types[i] == nil {
			return c.refuse(i, args[i].e, "a number, a pointer or one of the header's records")
		}
	}
	symbol := h.symbolFor(c.name, h.c.Expand(c.name, types))
	if r, isRoutine := symbol.(*sem.Routine); isRoutine {
		return c.callRoutine(&routineOperand{routines: []*sem.Routine{r}, pos: c.pos}, args)
	}
	return c.useForeign(symbol, c.pos)
}

// useForeign makes an operand of those symbols that only a header has, and gives nil for any other.
func (c *checker) useForeign(symbol sem.Symbol, pos source.Pos) sem.Expr {
	switch symbol := symbol.(type) {
	case *decayed:
		return cast(c.addressOf(c.ref(symbol.Variable)), c.PointerTo(symbol.Type.Elem))
	case *homonyms:
		return c.useForeign(&symbol.unusable, pos)
	case *unusable:
		if c.errorf(pos, "'%s' cannot be used from Pascal: %s", symbol.Name.Text, symbol.reason); symbol.Pos != source.NoPos {
			c.log.Notef(symbol.Pos, "the header declares it here")
		}
		return c.bad
	}
	return nil
}
