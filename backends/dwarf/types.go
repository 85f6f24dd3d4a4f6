package dwarf

import (
	"encoding/binary"

	"pxx/ir"
)

// typeTable numbers types as they are mentioned. Each is written once, at the end of the unit
// that mentions it first, and until all have been a reference holds the number.
type typeTable struct {
	list    []*ir.DebugType
	written int
	numbers map[*ir.DebugType]int64
	offsets []int
}

func (w *writer) typed(t *ir.DebugType) attribute {
	if t == nil {
		return attribute{}
	}
	table := &w.types
	if _, known := table.numbers[t]; !known {
		table.numbers[t] = int64(len(table.list))
		table.list, table.offsets = append(table.list, t), append(table.offsets, 0)
	}
	return attribute{name: atType, form: formReference, number: table.numbers[t]}
}

// writtenAt refers to an entry that has been written already.
func (w *writer) writtenAt(offset int) attribute {
	reference := w.typed(&ir.DebugType{})
	w.types.offsets[reference.number] = offset
	return reference
}

func (w *writer) writeTypes() {
	for table := &w.types; table.written < len(table.list); table.written++ {
		if table.offsets[table.written] == 0 {
			table.offsets[table.written] = len(w.info)
			w.writeType(table.list[table.written])
		}
	}
}

func (w *writer) resolveTypes() {
	for _, at := range w.entries.references {
		binary.LittleEndian.PutUint32(w.info[at:], uint32(w.types.offsets[binary.LittleEndian.Uint32(w.info[at:])]))
	}
}

var encodings = [...]int64{ir.SignedKind: 5, ir.UnsignedKind: 7, ir.BooleanKind: 2, ir.CharKind: 8, ir.FloatKind: 4}

const signedChar, unicodeChar = 6, 16

func (w *writer) writeType(t *ir.DebugType) {
	e, name, size := &w.entries, named(t.Name), number(atSize, t.Size)
	switch t.Kind {
	case ir.EnumKind:
		e.parent(tagEnumeration, func() {
			for _, m := range t.Members {
				e.leaf(tagEnumerator, named(m.Name), number(atValue, m.Offset))
			}
		}, name, size)
	case ir.PointerKind:
		if t.Name != "" {
			e.leaf(tagTypedef, name, w.typed(&ir.DebugType{Kind: t.Kind, Size: t.Size, Elem: t.Elem}))
		} else {
			e.leaf(tagPointer, size, w.typed(t.Elem))
		}
	case ir.RoutineKind:
		e.parent(tagRoutineType, func() {
			for _, m := range t.Members {
				e.leaf(tagParameter, w.typed(m.Type))
			}
		}, w.typed(t.Elem), present(atPrototyped))
	case ir.ArrayKind:
		w.array(t, number(atUpperBound, t.High), attribute{})
	case ir.DynArrayKind:
		items := buffer{opObjectAddress, opDeref}
		high := buffer{opObjectAddress, opDeref, opDup, opBranch, 4, 0, opNot, opSkip, 3, 0, opLiteral + byte(w.Word), opMinus, opDeref}
		w.array(t, code(atUpperBound, high), code(atDataLocation, items))
	case ir.SetKind:
		e.leaf(tagSet, name, size, attribute{name: atType, form: formReference, number: w.rangeOf(t)})
	case ir.RecordKind:
		e.parent(tagStructure, func() { w.members(t) }, name, size)
	case ir.UnionKind:
		e.parent(tagUnion, func() { w.members(t) }, name, size)
	case rangeKind:
		e.leaf(tagSubrange, w.typed(t.Elem), number(atLowerBound, t.Low), number(atUpperBound, t.High))
	default:
		encoding := encodings[t.Kind]
		if t.Kind == ir.CharKind && t.Size > 1 {
			encoding = unicodeChar
		} else if t.Kind == ir.CharKind && t.Low < 0 {
			encoding = signedChar
		}
		e.leaf(tagBase, name, size, number(atEncoding, encoding))
	}
}

// rangeKind is the elements of a set.
const rangeKind = ir.UnionKind + 1

func (w *writer) rangeOf(set *ir.DebugType) int64 {
	return w.typed(&ir.DebugType{Kind: rangeKind, Elem: set.Elem, Low: set.Low, High: set.High}).number
}

func (w *writer) array(t *ir.DebugType, high, items attribute) {
	// A debugger would take the length of a dynamic item for its size.
	stride := attribute{}
	if t.Elem.Kind == ir.DynArrayKind {
		stride = number(atStride, w.Word)
	}
	w.entries.parent(tagArray, func() { w.entries.leaf(tagSubrange, number(atLowerBound, t.Low), high) },
		named(t.Name), w.typed(t.Elem), items, stride)
}

func (w *writer) members(t *ir.DebugType) {
	const public = 1
	if t.Elem != nil {
		w.entries.leaf(tagParent, w.typed(t.Elem), number(atMemberOffset, 0), number(atAccess, public))
	}
	for _, m := range t.Members {
		if m.Width == 0 {
			w.entries.leaf(tagMember, named(m.Name), w.typed(m.Type), number(atMemberOffset, m.Offset))
		} else {
			w.entries.leaf(tagMember, named(m.Name), w.typed(m.Type), number(atBitOffset, 8*m.Offset+m.Bit), number(atBitSize, m.Width))
		}
	}
}
