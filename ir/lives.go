package ir

// Slots whose lives do not overlap share their place in the frame. A backend sees for itself how long a slot is
// needed, unless its address gets away or it is written piece by piece: for those, frontends and the inliner mark the life.
// An EndLife may be missing on some path, which only wastes room.

// IsLifeMark reports whether op is StartLife or EndLife.
func (op Op) IsLifeMark() bool { return op == StartLife || op == EndLife }

// LifeMark makes a StartLife or an EndLife for the slot at an address.
func (f *Func) LifeMark(op Op, slot Value) Inst {
	return Inst{Op: op, Args: [3]Value{slot}, Aux: f.Slots[f.At(slot).Aux].Size}
}

// Mark emits a StartLife or an EndLife, if the address is a slot's and control can get here.
func (b *Builder) Mark(op Op, address Value) {
	if b.At(address).Op == SlotAddr && !b.Terminated() {
		b.Emit(b.LifeMark(op, address))
	}
}

// Temporary starts a life at an address, which lasts until EndTemporaries.
func (b *Builder) Temporary(address Value) Value {
	b.Mark(StartLife, address)
	b.Temporaries = append(b.Temporaries, address)
	return address
}

// NewTemporary is Temporary for a new slot.
func (b *Builder) NewTemporary(size, align int64) Value { return b.Temporary(b.NewSlot(size, align)) }

// EndTemporaries ends the lives of all but the first few.
func (b *Builder) EndTemporaries(kept int) {
	for _, address := range b.Temporaries[kept:] {
		b.Mark(EndLife, address)
	}
	b.Temporaries = b.Temporaries[:kept]
}
