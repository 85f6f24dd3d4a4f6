// Package cheader presents a C header as a Pascal unit. Each name becomes a
// symbol when it is first looked up, so one that Pascal cannot express is an
// error only where it is used.
package cheader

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

// Importer has the headers of one program, which share their records.
type Importer struct {
	*typing.Universe
	Names *token.Names
	// VaList gives StdArg's type, and so loads that unit.
	VaList func() *sem.Type

	headers []*Header
	records []foreignRecord
}

// Header is what has been made of one so far.
type Header struct {
	*Importer
	c         csem.Header
	unit      *sem.Unit
	spellings map[string][]string // the names under each key
	symbols   map[string]sem.Symbol
	types     map[*csem.Type]translated
	origins   map[*sem.Type]*csem.Type
}

// The symbols that only a header has.
type (
	// Unusable is a name that says why it cannot be used.
	Unusable struct {
		sem.Declared
		Reason string
	}

	// Homonyms are names that differ only in case. Their ExactKey tells them apart.
	Homonyms struct {
		Unusable
	}

	// Decayed is an array of unknown length, which as in C stands for the address of its first element.
	Decayed struct {
		*sem.Variable
	}

	// Macro takes from Least to Most arguments, and means something new for each list of their types.
	Macro struct {
		sem.Declared
		Least, Most int
		header      *Header
	}
)

// ExactKey is the key of one spelling.
func ExactKey(id *ast.Ident) string { return "=" + id.Text }

// Import gives the header. Its symbols belong to the unit for which it is first asked.
func (im *Importer) Import(found csem.Header, unit *sem.Unit) *Header {
	if i := slices.IndexFunc(im.headers, func(h *Header) bool { return h.c == found }); i >= 0 {
		return im.headers[i]
	}
	h := &Header{Importer: im, c: found, unit: unit, spellings: map[string][]string{}, symbols: map[string]sem.Symbol{}}
	h.types, h.origins = map[*csem.Type]translated{}, map[*sem.Type]*csem.Type{}
	for _, name := range found.Names() {
		key := strings.ToLower(name)
		h.spellings[key] = append(h.spellings[key], name)
	}
	im.headers = append(im.headers, h)
	return h
}

// candidates lists the names under a key. Each type T also has a pointer type PT.
func (h *Header) candidates(key string) (names []string) {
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

// Export gives the symbol under a key, or nil.
func (h *Header) Export(key string) sem.Symbol {
	exact, isExact := strings.CutPrefix(key, "=")
	switch names := h.candidates(strings.ToLower(exact)); {
	case len(names) == 0:
		return nil
	case len(names) == 1:
		return h.symbol(names[0])
	case isExact && slices.Contains(names, exact):
		return h.symbol(exact)
	default:
		return &Homonyms{Unusable{h.named(exact, source.NoPos), "it could be " + strings.Join(names, " or ") + "; spell it as the header does"}}
	}
}

func (h *Header) named(name string, pos source.Pos) sem.Declared {
	return sem.Declared{Name: h.Names.Intern(name), Pos: pos, Unit: h.unit, Exported: true}
}

func (h *Header) ident(name string) *ast.Ident { return &ast.Ident{Name: h.Names.Intern(name)} }

func (h *Header) meaning(name string) csem.Meaning {
	if slices.Contains(h.spellings[strings.ToLower(name)], name) {
		return h.c.Meaning(name)
	}
	target := h.meaning(name[1:])
	target.Type = h.c.Types().PointerTo(target.Type)
	return target
}

func (h *Header) symbol(name string) sem.Symbol {
	if h.symbols[name] == nil {
		h.symbols[name] = h.symbolFor(name, h.meaning(name))
	}
	return h.symbols[name]
}

func (h *Header) symbolFor(name string, m csem.Meaning) sem.Symbol {
	d := h.named(name, m.Pos)
	switch m.Kind {
	case csem.IsUnusable:
		return &Unusable{d, m.Text}
	case csem.IsText:
		return &sem.Constant{Declared: d, Value: typing.TextConst(h.AnsiString, m.Text)}
	case csem.IsMacro:
		return &Macro{d, m.Least, m.Most, h}
	}
	if m.Kind == csem.IsNumber && m.Type.IsFloat() {
		return &sem.Constant{Declared: d, Value: typing.RealConst(h.Extended, m.Value.Float())}
	}
	t := h.translate(m.Type)
	switch {
	case t.Type == nil:
		return &Unusable{d, t.lack}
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
		return &Decayed{v}
	}
	return v
}

func routineKind(sig *sem.Signature) token.Kind {
	if sig.Result == nil {
		return token.Procedure
	}
	return token.Function
}

// Takes reports whether C has a type for an argument, which has been promoted.
func (m *Macro) Takes(arg sem.Expr) bool { return m.header.typeInC(arg) != nil }

// Expand gives the routine that stands for the macro with such arguments, or why there is none.
func (m *Macro) Expand(args []sem.Expr) sem.Symbol {
	types := make([]*csem.Type, len(args))
	for i, arg := range args {
		types[i] = m.header.typeInC(arg)
	}
	return m.header.symbolFor(m.Name.Text, m.header.c.Expand(m.Name.Text, types))
}
