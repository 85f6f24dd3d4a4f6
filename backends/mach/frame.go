package mach

import "pxx/ir"

// StackAlign is the alignment of the stack pointer at a call. It is the
// strictest that any of the targets asks for.
const StackAlign = 16

// Frame is a function's piece of the stack. From the caller's stack pointer
// downwards it holds the return address, the saved registers, the slots and
// the outgoing arguments.
type Frame struct {
	Slots    []ir.Slot
	Outgoing int64
	Calls    bool   // the function calls another
	Dynamic  bool   // the stack pointer moves, so a frame pointer keeps its first value
	Used     RegSet // the registers that the function writes

	Saved   []Reg   // from the top
	Offsets []int64 // of each slot from the stack pointer
	Size    int64   // from the stack pointer to the caller's
}

// NewSlot adds a slot and gives its address.
func (fr *Frame) NewSlot(size, align int64) Addr {
	fr.Slots = append(fr.Slots, ir.Slot{Size: size, Align: align})
	return Addr{Area: Slot, ID: int32(len(fr.Slots) - 1)}
}

// LayOutFrame places the slots that are still in use after register allocation.
func (f *Func) LayOutFrame(regs *Registers) {
	fr := &f.Frame
	if fr.Dynamic {
		fr.Used |= regs.FramePointer.Set()
	}
	fr.Saved = fr.Saved[:0]
	for _, r := range regs.Preserved {
		if fr.Used.Has(r) {
			fr.Saved = append(fr.Saved, r)
		}
	}
	fr.Outgoing = ir.AlignUp(fr.Outgoing, StackAlign)
	size := f.placeSlots()
	word := regs.Spill[IntBank].Size()
	fr.Size = size + word*int64(1+len(fr.Saved))
	if fr.Calls || fr.Dynamic || size > 0 {
		fr.Size = ir.AlignUp(fr.Size, StackAlign)
	}
}

// placeSlots puts small slots first, where short offsets reach them.
func (f *Func) placeSlots() int64 {
	const wanted, smallSlot = -1, 16
	fr := &f.Frame
	fr.Offsets = ir.Resize(fr.Offsets, len(fr.Slots))
	for i := range f.Insts {
		if mem := &f.Insts[i].Mem; mem.Area == Slot {
			fr.Offsets[mem.ID] = wanted
		}
	}
	end := fr.Outgoing
	for _, small := range [...]bool{true, false} {
		for i, slot := range fr.Slots {
			if fr.Offsets[i] == wanted && (slot.Size <= smallSlot) == small {
				fr.Offsets[i] = ir.AlignUp(end, min(slot.Align, StackAlign))
				end = fr.Offsets[i] + slot.Size
			}
		}
	}
	return end
}

// Offset is the distance to a, an address in the frame, from the stack
// pointer as the prologue leaves it.
func (fr *Frame) Offset(a Addr) int64 {
	switch a.Area {
	case Slot:
		return fr.Offsets[a.ID] + int64(a.Offset)
	case Incoming:
		return fr.Size + int64(a.Offset)
	}
	return int64(a.Offset)
}

// fromFramePointer marks, in an unwind row, a size that counts from the frame pointer.
const fromFramePointer = 1 << 31

// SavedMask describes the frame to the unwinder; see docs/runtime.md.
func (fr *Frame) SavedMask(regs *Registers) uint32 {
	var mask uint32
	for i, r := range regs.Preserved {
		if fr.Used.Has(r) {
			mask |= 1 << i
		}
	}
	if fr.Dynamic {
		mask |= fromFramePointer
	}
	return mask
}
