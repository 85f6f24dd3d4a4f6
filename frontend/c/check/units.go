package check

import (
	"math/bits"

	"pxx/frontend/c/sem"
)

// The pieces of memory through which bit-fields are reached. A store never touches another
// member that is not a bit-field, and a volatile access, which a device may see, is as wide as gcc's.

// bitGroup is adjacent bit-fields, which count as one object, and the bytes that they may be written through.
type bitGroup struct {
	members    []*sem.Member
	start, end int64
}

// closeGroup ends the current group, before an offset that is taken or is the record's size.
func (l *layout) closeGroup(limit int64) {
	group := bitGroup{members: l.adjacent}
	l.adjacent = nil
	if group.members == nil {
		return
	}
	last := group.members[len(group.members)-1]
	group.start, group.end = group.members[0].Offset, last.Offset+(last.Bit+last.Width+7)/8
	if whole := int64(1) << bits.Len64(uint64(group.end-group.start-1)); whole <= 2*l.SizeT.Size() && group.start+whole <= limit {
		group.end = group.start + whole
	}
	l.groups = append(l.groups, group)
}

// chooseUnits is called while m's Bit is still below 8.
func (l *layout) chooseUnits(m *sem.Member, group bitGroup) {
	align, word := l.record.Align, l.SizeT.Size()
	holds := func(unit int64) bool { return unit <= align && 8*(m.Offset%unit)+m.Bit+m.Width <= 8*unit }
	mayWrite := func(unit int64) bool {
		start := m.Offset - m.Offset%unit
		return holds(unit) && start >= group.start && start+unit <= group.end
	}
	m.Reading, m.Writing = l.volatileUnit(m, holds), l.volatileUnit(m, mayWrite)
	smallest, mayStore := int64(1), false
	for unit := max(word, 8); unit > 0; unit /= 2 {
		if holds(unit) {
			smallest, mayStore = unit, mayWrite(unit)
		}
	}
	m.Storing = 1
	if mayStore {
		m.Storing = smallest
	}
	*m = m.Through(smallest)
}

// volatileUnit follows ARM's rule, the width of the declared type, where that holds; otherwise it is the widest that suits.
func (l *layout) volatileUnit(m *sem.Member, suits func(unit int64) bool) int64 {
	word := l.SizeT.Size()
	if declared := m.Type.Size(); l.Facts.StrictVolatileBitFields && declared <= word && suits(declared) {
		return declared
	}
	if own := m.Width / 8; m.Width%8 == 0 && own&(own-1) == 0 && suits(own) {
		return own
	}
	for unit := word; unit > 1; unit /= 2 {
		if suits(unit) {
			return unit
		}
	}
	if suits(2*word) && word == 4 {
		return 8
	}
	return 1
}
