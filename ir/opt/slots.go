package opt

import "pxx/ir"

// maxSplitSlot is the size of the largest slot that is taken apart.
const maxSplitSlot = 256

// slotUses finds the slots that are only loaded, stored, copied and cleared,
// at constant offsets. Their bytes are numbered consecutively, as cells.
type slotUses struct {
	refs     []slotRef  // for each value
	first    []int32    // each slot's first cell, or untracked
	cells    int        // how many there are
	accesses []ir.Value // in the order of the blocks
	blockOps bool       // there is a CopyMem or ClearMem among them
	phis     []ir.Value
}

const untracked = -1

// slotRef says where an address points.
type slotRef struct {
	valid        bool
	slot, offset int32
}

func (u *slotUses) find(o *optimizer) {
	f := o.f
	u.first = ir.Resize(u.first, len(f.Slots))
	o.work = o.work[:0]
	for slot := range f.Slots {
		address := f.SlotAddr(slot)
		o.work = append(o.work, address)
	}
	u.refs = ir.Resize(u.refs, len(f.Insts))
	for slot, address := range o.work {
		u.refs[address] = slotRef{true, int32(slot), 0}
	}
	u.accesses, u.phis, u.blockOps = u.accesses[:0], u.phis[:0], false
	for _, b := range o.order() {
		for _, v := range f.Blocks[b].Insts {
			u.visit(f, v)
		}
	}
	for _, phi := range u.phis {
		u.untrackOperands(f, phi)
	}
	u.cells = 0
	for slot := range f.Slots {
		if size := f.Slots[slot].Size; u.first[slot] == untracked || size > maxSplitSlot {
			u.first[slot] = untracked
		} else {
			u.first[slot] = int32(u.cells)
			u.cells += int(size)
		}
	}
}

func (u *slotUses) visit(f *ir.Func, v ir.Value) {
	in := f.At(v)
	switch in.Op {
	case ir.StartLife, ir.EndLife:
	case ir.Phi:
		u.phis = append(u.phis, v)
	case ir.Load, ir.Store:
		if u.access(f, in, in.Args[0], in.Aux, in.Mem.Size()) {
			u.accesses = append(u.accesses, v)
		}
		u.untrack(in.Args[1])
	case ir.CopyMem, ir.ClearMem:
		to := u.access(f, in, in.Args[0], 0, in.Aux)
		if from := u.access(f, in, in.Args[1], 0, in.Aux); to || from {
			u.accesses, u.blockOps = append(u.accesses, v), true
		}
	case ir.Add:
		ref := u.refs[in.Args[0]]
		if n, ok := f.IntValue(in.Args[1]); ref.valid && ok && isSmallOffset(n) && isSmallOffset(n+int64(ref.offset)) {
			u.refs[v] = slotRef{true, ref.slot, ref.offset + int32(n)}
			return
		}
		u.untrackOperands(f, v)
	default:
		u.untrackOperands(f, v)
	}
}

// access reports whether the address is in a slot.
func (u *slotUses) access(f *ir.Func, in *ir.Inst, address ir.Value, offset, size int64) bool {
	ref := u.refs[address]
	if !ref.valid {
		return false
	}
	offset += int64(ref.offset)
	if offset < 0 || offset > f.Slots[ref.slot].Size-size || in.Flags&ir.Volatile != 0 {
		u.untrack(address)
	}
	return true
}

func (u *slotUses) untrack(address ir.Value) {
	if ref := u.refs[address]; ref.valid {
		u.first[ref.slot] = untracked
	}
}

func (u *slotUses) untrackOperands(f *ir.Func, v ir.Value) {
	for _, x := range f.Operands(v) {
		u.untrack(x)
	}
}

// cellAt gives the cell at address+offset, or untracked.
func (u *slotUses) cellAt(address ir.Value, offset int64) int {
	ref := u.refs[address]
	if !ref.valid || u.first[ref.slot] == untracked {
		return untracked
	}
	return int(u.first[ref.slot]+ref.offset) + int(offset)
}
