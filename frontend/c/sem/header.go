package sem

import (
	"slices"

	"pxx/frontend/source"
)

// Header is a C header as another language sees it.
type Header interface {
	// Names lists all that has a meaning. A tag T is listed as struct_T, union_T or enum_T, and as T too if nothing else is.
	Names() []string
	Meaning(name string) Meaning
	// Expand gives a function that evaluates a macro on arguments of these types.
	Expand(name string, args []*Type) Meaning
	// Shorthands lists the members of members that macros give names to, as with st_mtime.
	Shorthands(r *Record) []*Member
	Types() *Universe
}

// MeaningKind says what a name is.
type MeaningKind uint8

const (
	IsUnusable MeaningKind = iota // for the reason in Text
	IsType
	IsNumber // or a pointer that is one, with the Value
	IsText
	IsObject // a function or a variable, whose symbol is Text
	IsMacro  // which only Expand can give a value
)

// Meaning is what a header's name stands for.
type Meaning struct {
	Kind  MeaningKind
	Pos   source.Pos
	Type  *Type
	Value *Expr
	Text  string
	// Least and Most bound the number of a macro's arguments.
	Least, Most int
}

// SameRecord reports whether the structs or unions of two units are declared alike, and so stand for one type.
func SameRecord(a, b *Type) bool {
	x, y := a.Record, b.Record
	switch {
	case x == y:
		return true
	case a.String() != b.String():
		return false
	case !x.Complete || !y.Complete:
		return x.Tag != nil
	}
	return x.Size == y.Size && x.Align == y.Align && slices.EqualFunc(x.Members, y.Members, func(m, n *Member) bool {
		isNamedAlike := m.Name == n.Name || m.Name != nil && n.Name != nil && m.Name.Text == n.Name.Text
		isTypedAlike := m.Type.String() == n.Type.String() && (!m.Type.IsRecord() || SameRecord(m.Type.Plain, n.Type.Plain))
		return isNamedAlike && isTypedAlike && m.Offset == n.Offset && m.Bit == n.Bit && m.Width == n.Width
	})
}
