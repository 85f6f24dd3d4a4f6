package opt

import (
	"slices"

	"pxx/ir"
)

// Splitting turns copies and clears of small slots into loads and stores of
// their fields, so that those can be promoted. The IR has no record types: the
// fields are guessed from how the slot, and the slots that it is copied to and
// from, are accessed. A bad guess leaves some bytes in memory, and is still right.

const (
	maxSplitFields = 12
	insideField    = ir.Type(255) // the shape of a cell that is not the first of its field
)

type splitter struct {
	*optimizer
	uses   *slotUses
	shape  []ir.Type // for each cell: the field that starts there, or Void
	ops    []ir.Value
	fields []ir.Field
}

// run reports whether it changed anything.
func (s *splitter) run() bool {
	f := s.f
	s.shape = ir.Resize(s.shape, s.uses.cells)
	s.ops = s.ops[:0]
	for _, v := range s.uses.accesses {
		if in := f.At(v); in.Op == ir.Load || in.Op == ir.Store {
			s.claim(s.uses.cellAt(in.Args[0], in.Aux), in.Mem)
		} else if s.guide(in) != ir.None && in.Aux <= maxSplitFields*8 {
			s.ops = append(s.ops, v)
		}
	}
	if len(s.ops) == 0 {
		return false
	}
	s.shareFields()
	// Small copies go first, since their ends are likely to be ends of fields.
	slices.SortStableFunc(s.ops, func(a, b ir.Value) int { return int(f.At(a).Aux - f.At(b).Aux) })
	s.marks = ir.Resize(s.marks, len(f.Insts))
	for _, v := range s.ops {
		s.fillGaps(f.At(v))
		s.share(f.At(v))
		s.marks[v] = true
	}
	changed := false
	for _, b := range s.order() {
		for _, v := range s.begin(b) {
			if s.marks[v] && s.findFields(f.At(v)) {
				s.expand(*f.At(v))
				changed = true
			} else {
				s.keep(v)
			}
		}
		s.finish()
	}
	return changed
}

// guide gives an address of a block operation that is in a tracked slot, or None.
func (s *splitter) guide(in *ir.Inst) ir.Value {
	for _, address := range in.Args[:2] {
		if s.uses.cellAt(address, 0) != untracked {
			return address
		}
	}
	return ir.None
}

// claim makes a field, unless its cells are taken.
func (s *splitter) claim(cell int, t ir.Type) bool {
	if cell == untracked {
		return false
	}
	cells := s.shape[cell : cell+int(t.Size())]
	for _, shape := range cells {
		if shape != ir.Void {
			return false
		}
	}
	for i := range cells {
		cells[i] = insideField
	}
	cells[0] = t
	return true
}

func (s *splitter) shareFields() {
	const maxSweeps = 4
	for range maxSweeps {
		changed := false
		for i, v := range s.ops {
			changed = s.share(s.f.At(v)) || changed
			changed = s.share(s.f.At(s.ops[len(s.ops)-1-i])) || changed
		}
		if !changed {
			return
		}
	}
}

// share gives each side of a copy between slots the fields of the other.
func (s *splitter) share(in *ir.Inst) bool {
	to, from := s.uses.cellAt(in.Args[0], 0), s.uses.cellAt(in.Args[1], 0)
	if to == untracked || from == untracked {
		return false
	}
	changed := false
	for i := range int(in.Aux) {
		if t := s.fieldAt(from+i, in.Aux-int64(i)); t != ir.Void {
			changed = s.claim(to+i, t) || changed
		}
		if t := s.fieldAt(to+i, in.Aux-int64(i)); t != ir.Void {
			changed = s.claim(from+i, t) || changed
		}
	}
	return changed
}

// fieldAt gives the field that starts at a cell and fits the room, or Void.
func (s *splitter) fieldAt(cell int, room int64) ir.Type {
	if t := s.shape[cell]; t != insideField && t.Size() <= room {
		return t
	}
	return ir.Void
}

// fillGaps covers the bytes that are only ever copied with aligned integers.
func (s *splitter) fillGaps(in *ir.Inst) {
	address := s.guide(in)
	ref, start := s.uses.refs[address], s.uses.cellAt(address, 0)
	widest := s.f.Ptr.Size()
	if s.f.Ptr == ir.I32 { // some of these targets fault on misalignment
		widest = min(widest, s.f.Slots[ref.slot].Align)
	}
	for i := range in.Aux {
		cell := start + int(i)
		for size := widest; size > 0 && s.shape[cell] == ir.Void; size /= 2 {
			if (int64(ref.offset)+i)%size == 0 && i+size <= in.Aux {
				s.claim(cell, ir.IntType(size, false))
			}
		}
	}
}

// findFields reports whether a few whole fields make up a block operation.
func (s *splitter) findFields(in *ir.Inst) bool {
	start := s.uses.cellAt(s.guide(in), 0)
	s.fields = s.fields[:0]
	for offset := int64(0); offset < in.Aux; {
		t := s.fieldAt(start+int(offset), in.Aux-offset)
		if t == ir.Void || s.module.Layout.Strictness.Binds(t) && (in.Flags&ir.Aligned == 0 || offset%min(t.Size(), 4) != 0) {
			return false
		}
		s.fields = append(s.fields, ir.Field{Offset: offset, Type: t})
		offset += t.Size()
	}
	return len(s.fields) <= maxSplitFields
}

// expand loads all fields before it stores any, so that a fault changes nothing.
func (s *splitter) expand(in ir.Inst) {
	s.pos = in.Pos
	var values [maxSplitFields]ir.Value
	for i, field := range s.fields {
		if in.Op == ir.ClearMem {
			values[i] = s.f.Zero(field.Type.Promoted())
			continue
		}
		read := load(field.Type, in.Args[1], field.Offset)
		read.Flags = in.Flags & ir.Observed
		values[i] = s.add(read)
	}
	for i, field := range s.fields {
		write := store(field.Type, in.Args[0], field.Offset, values[i])
		write.Flags = in.Flags & ir.Observed
		s.add(write)
	}
}
