package mach

import "pxx/ir"

// StackAlign is the alignment of the stack pointer at a call. It is the
// strictest that any of the targets asks for.
const StackAlign = 16

// UnusedSlot is the offset of a slot that no instruction mentions.
const UnusedSlot = -2

// windowBytes is the top of each frame, where a machine with register windows spills them.
const windowBytes = 32

// Frame is a function's piece of the stack. From the caller's stack pointer downwards it holds
// the saved tail, the return address, the saved registers, the slots and the outgoing arguments.
type Frame struct {
	Slots    []ir.Slot
	Guests   []Guest
	Scratch  []int32 // the slots that ScratchSlot has made
	InUse    int     // how many of those the current instruction has
	Tail     int64   // the size of the argument registers that are saved next to the stack arguments
	Outgoing int64
	Calls    bool   // the function calls another
	Dynamic  bool   // the stack pointer moves, so a frame pointer keeps its first value
	Used     RegSet // the registers that the function writes

	Saved   []Reg   // at rising addresses; the link register, if it is among them, comes last
	Top     int64   // from the first of them to the caller's stack pointer
	Offsets []int64 // of each slot from the stack pointer
	Size    int64   // from the stack pointer to the caller's
}

// Guest is a slot that lies in the place of another, which is no smaller.
type Guest struct {
	Slot, Host int32
}

// ScratchSlot gives a slot that is needed only within the translation of one instruction.
func (fr *Frame) ScratchSlot(size, align int64) Addr {
	fr.InUse++
	if fr.InUse > len(fr.Scratch) {
		fr.Scratch = append(fr.Scratch, fr.NewSlot(size, align).ID)
	}
	id := fr.Scratch[fr.InUse-1]
	fr.Slots[id] = ir.Slot{Size: max(size, fr.Slots[id].Size), Align: max(align, fr.Slots[id].Align)}
	return Addr{Area: Slot, ID: id}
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
	fr.Saved, fr.Top = fr.Saved[:0], fr.Tail
	for _, r := range regs.Preserved {
		if fr.Used.Has(r) {
			fr.Saved, fr.Top = append(fr.Saved, r), fr.Top+regs.TypeOf(r).Size()
		}
	}
	switch word := regs.Spill[IntBank].Size(); {
	case regs.Window != 0:
		fr.Top += windowBytes
	case regs.Link == NoReg:
		fr.Top += word
	case fr.Used.Has(regs.Link):
		fr.Saved, fr.Top = append(fr.Saved, regs.Link), fr.Top+word
	}
	fr.Outgoing = ir.AlignUp(fr.Outgoing, StackAlign)
	size := f.placeSlots()
	fr.Size = size + fr.Top
	if fr.Calls || fr.Dynamic || size > 0 || regs.Link != NoReg {
		fr.Size = ir.AlignUp(fr.Size, StackAlign)
	}
}

func isSmall(slot ir.Slot) bool { return slot.Size <= 16 }

// placeSlots puts small slots first, where short offsets reach them.
func (f *Func) placeSlots() int64 {
	const wanted = -1
	fr := &f.Frame
	fr.Offsets = ir.Resize(fr.Offsets, len(fr.Slots))
	for i := range fr.Offsets {
		fr.Offsets[i] = UnusedSlot
	}
	for i := range f.Insts {
		if mem := &f.Insts[i].Mem; mem.Area == Slot {
			fr.Offsets[mem.ID] = wanted
		}
	}
	for _, guest := range fr.Guests {
		if fr.Offsets[guest.Slot] == wanted {
			fr.Offsets[guest.Slot], fr.Offsets[guest.Host] = UnusedSlot, wanted
		}
	}
	end := fr.Outgoing
	for _, small := range [...]bool{true, false} {
		for i, slot := range fr.Slots {
			if fr.Offsets[i] == wanted && isSmall(slot) == small {
				fr.Offsets[i] = ir.AlignUp(end, min(max(slot.Align, 4), StackAlign))
				end = fr.Offsets[i] + slot.Size
			}
		}
	}
	for _, guest := range fr.Guests {
		fr.Offsets[guest.Slot] = fr.Offsets[guest.Host]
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

// The bits of an unwind row above those of the registers.
const (
	tailShift        = 24
	returnsByLink    = 1 << 30
	fromFramePointer = 1 << 31
)

// SavedMask describes the frame to the unwinder; see docs/runtime.md.
func (fr *Frame) SavedMask(regs *Registers) uint32 {
	mask, bit := uint32(fr.Tail/StackAlign)<<tailShift, int64(0)
	for _, r := range regs.Preserved {
		words := regs.TypeOf(r).Size() / regs.Spill[IntBank].Size()
		if fr.Used.Has(r) {
			mask |= (1<<words - 1) << bit
		}
		bit += words
	}
	if regs.Link != NoReg && !fr.Used.Has(regs.Link) {
		mask |= returnsByLink
	}
	if fr.Dynamic {
		mask |= fromFramePointer
	}
	return mask
}
