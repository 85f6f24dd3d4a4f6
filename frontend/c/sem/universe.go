package sem

import (
	"pxx/frontend/c/target"
	"pxx/frontend/c/token"
	"pxx/ir"
)

// Universe is the basic types of a target.
type Universe struct {
	Facts   *target.Facts
	Layout  ir.Layout
	Dialect Dialect // of the unit that is being read
	Basic   [Pointer]*Type

	Int, SizeT, PtrdiffT, VoidPointer, VaList *Type
}

var basicNames = [Pointer]string{
	"<error>", "void", "_Bool", "char", "signed char", "unsigned char", "short", "unsigned short", "int",
	"unsigned int", "long", "unsigned long", "long long", "unsigned long long", "float", "double", "long double",
}

// NewUniverse makes the types.
func NewUniverse(facts *target.Facts, layout ir.Layout) *Universe {
	u := &Universe{Facts: facts, Layout: layout}
	word := layout.Ptr.Size()
	for i, size := range [Pointer]int64{1, 1, 1, 1, 1, 1, 2, 2, 4, 4, word, word, 8, 8, 4, 8, facts.LongDoubleSize} {
		kind := Kind(i)
		signed := kind >= SChar && (kind-SChar)%2 == 0 || kind >= Float || kind == Char && facts.CharSigned
		align := min(size, layout.WideAlign)
		u.Basic[kind] = newType(Type{Kind: kind, Name: basicNames[kind], Signed: signed, size: size, align: align})
	}
	u.Basic[LongDouble].align = facts.LongDoubleAlign
	u.Int, u.VoidPointer = u.Basic[Int], u.PointerTo(u.Basic[Void])
	u.SizeT, u.PtrdiffT = u.Integer(word, false), u.Integer(word, true)
	u.VaList = u.vaList(layout.VaList)
	return u
}

// vaList is an opaque struct of words, which travels as the platform's type does.
func (u *Universe) vaList(facts *ir.VaList) *Type {
	t := NewRecord(Struct, nil)
	t.Name = "__va_list_tag"
	*t.Record = Record{Size: facts.Size, Align: facts.Align, Complete: true}
	for offset := int64(0); offset < facts.Size; offset += u.SizeT.size {
		t.Record.Members = append(t.Record.Members, &Member{Name: &token.Name{}, Type: u.VoidPointer, Offset: offset})
	}
	if facts.IsArray {
		return NewArray(t, 1)
	}
	return t
}

// Integer is the integer type of the lowest rank that has this size.
func (u *Universe) Integer(size int64, signed bool) *Type {
	kind := SChar
	for u.Basic[kind].size < size && kind < LongLong {
		kind += 2
	}
	if !signed {
		kind++
	}
	return u.Basic[kind]
}

// PointerTo is the type of a pointer to t.
func (u *Universe) PointerTo(t *Type) *Type {
	if t.pointer == nil {
		t.pointer = newType(Type{Kind: Pointer, Elem: t, Parts: t.Parts + 1, size: u.Layout.Ptr.Size(), align: u.Layout.Ptr.Size()})
	}
	return t.pointer
}

// Promoted applies the integer promotions.
func (u *Universe) Promoted(t *Type) *Type {
	if t.IsInteger() {
		return u.Basic[max(t.Kind, Int)]
	}
	return t.Plain
}

// Passed is the type in which a t travels where no prototype says.
func (u *Universe) Passed(t *Type) *Type {
	if t.Kind == Float {
		return u.Basic[Double]
	}
	return u.Promoted(t)
}

// Common applies the usual arithmetic conversions.
func (u *Universe) Common(a, b *Type) *Type {
	high, low := u.Basic[max(a.Kind, b.Kind, Int)], u.Basic[max(min(a.Kind, b.Kind), Int)]
	if high.IsInteger() && high.Signed && !low.Signed && high.size == low.size {
		return u.Basic[high.Kind+1]
	}
	return high
}
