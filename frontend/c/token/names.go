package token

// Name is an interned identifier. Each stage keeps in it the index of what the
// name now means, or 0, so that no stage looks names up again.
type Name struct {
	Text    string
	Keyword Kind // Ident if it is none

	Macro         int32
	Ordinary, Tag int32
}

// Names is the identifiers of one translation unit.
type Names struct {
	byText map[string]*Name
	page   []Name
	All    []*Name // in the order of their first mentions
}

// gnuSpellings are the keywords' other names, which stay available in every dialect.
var gnuSpellings = [...]struct {
	text string
	kind Kind
}{
	{"__asm", Asm}, {"__asm__", Asm}, {"__alignof", GNUAlignof}, {"__attribute", Attribute}, {"__thread", ThreadLocal},
	{"__inline", Inline}, {"__inline__", Inline}, {"__const", Const}, {"__const__", Const},
	{"__volatile", Volatile}, {"__volatile__", Volatile}, {"__restrict", Restrict}, {"__restrict__", Restrict},
	{"__typeof", Typeof}, {"__typeof__", Typeof}, {"__signed", Signed}, {"__signed__", Signed},
	{"__complex__", Complex}, {"__imag__", ComplexPart},
}

// NewNames makes a table that holds the keywords.
func NewNames() *Names {
	n := &Names{byText: make(map[string]*Name, 800)}
	for kind := Asm; kind < numKinds; kind++ {
		n.Intern(spellings[kind]).Keyword = kind
	}
	for _, other := range gnuSpellings {
		n.Intern(other.text).Keyword = other.kind
	}
	return n
}

// Intern gives the one Name that is spelled text.
func (n *Names) Intern(text string) *Name {
	name := n.byText[text]
	if name == nil {
		if len(n.page) == 0 {
			n.page = make([]Name, 256)
		}
		name, n.page = &n.page[0], n.page[1:]
		name.Text, name.Keyword = text, Ident
		n.byText[text], n.All = name, append(n.All, name)
	}
	return name
}
