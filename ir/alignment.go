package ir

// A Load or a Store may assume the alignment that the target's Strictness asks
// for. What a packed record holds is moved by block copies, which assume none.

// Distrust says that an address, and those that are made by adding to it, may be misaligned.
func (b *Builder) Distrust(address Value, target Strictness) {
	if target == Lenient {
		return
	}
	if b.distrusted == nil {
		b.distrusted = map[Value]Strictness{}
	}
	b.distrusted[address] = target
}

func (b *Builder) mayMisalign(address Value, mem Type) bool {
	return len(b.distrusted) > 0 && b.distrusted[address].Binds(mem)
}

func (b *Builder) alignment(address Value, align int64) Flags {
	if align < 4 || b.mayMisalign(address, F32) {
		return 0
	}
	return Aligned
}

func (b *Builder) loadMisaligned(mem Type, address Value) Value {
	slot := b.NewSlot(mem.Size(), mem.Size())
	b.CopyMem(slot, address, mem.Size(), 1)
	return b.Load(mem, slot, 0)
}

func (b *Builder) storeMisaligned(mem Type, address, x Value) {
	slot := b.NewSlot(mem.Size(), mem.Size())
	b.Store(mem, slot, 0, x)
	b.CopyMem(address, slot, mem.Size(), 1)
}
