package ir

import "slices"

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

// Strictness gives what Distrust has said of an address.
func (b *Builder) Strictness(address Value) Strictness {
	if len(b.distrusted) == 0 {
		return Lenient
	}
	return b.distrusted[address]
}

// alignAggregates copies the arguments that a backend could not read where they lie.
func (b *Builder) alignAggregates(sig *Signature, operands []Value) []Value {
	if len(b.distrusted) == 0 {
		return operands
	}
	operands = slices.Clone(operands)
	for i, param := range sig.Params {
		if a, x := param.Aggregate, &operands[sig.Hidden()+i]; a != nil && a.Align > 1 && b.distrusted[*x] != Lenient {
			slot := b.NewSlot(a.Size, a.Align)
			b.CopyMem(slot, *x, a.Size, 1)
			*x = slot
		}
	}
	return operands
}

func (b *Builder) mayMisalign(address Value, mem Type) bool {
	return b.Strictness(address).Binds(mem)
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
