package lower

import "pxx/frontend/pascal/sem"

// The library's classes have many virtual methods, and a program calls few of them. So the entry
// for such a method is filled in only once something looks that slot up, and until then it is nil.

// virtualSlot is a slot of the class that introduces it, and of all that descend from it.
type virtualSlot struct {
	class  *sem.Type
	number int
}

// slotUse has the entries that wait for a slot's first use.
type slotUse struct {
	isUsed  bool
	waiting []func()
}

func (l *lowerer) useOf(class *sem.Type, number int) *slotUse {
	for class.Parent != nil && number < len(class.Parent.Virtuals) {
		class = class.Parent
	}
	slot := virtualSlot{class.Decl, number}
	if l.slotUses[slot] == nil {
		// TVmt names the slots of TObject, and other modules may look up any.
		isOpen := class.Parent == nil || l.program.HasExternals || l.program.IsLibrary
		l.slotUses[slot] = &slotUse{isUsed: isOpen}
	}
	return l.slotUses[slot]
}

func (l *lowerer) useSlot(r *sem.Routine) {
	if use := l.useOf(r.Owner, r.Slot); !use.isUsed {
		l.queue = append(l.queue, use.waiting...)
		*use = slotUse{isUsed: true}
	}
}

func (d *data) addVirtual(class *sem.Type, number int) {
	r, offset := class.Virtuals[number], d.reserve(d.word)
	fill := func() { d.putAddress(offset, d.routineSymbol(r), 0) }
	if use := d.useOf(class, number); use.isUsed || !r.Unit.Bundled || class.Kind != sem.Class {
		fill()
	} else {
		use.waiting = append(use.waiting, fill)
	}
}
