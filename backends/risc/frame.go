package risc

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// smallFrame is the largest frame whose saved registers all targets reach from its bottom.
const smallFrame = 480

// Pairing may move two saved registers at once, to or from an offset from the stack pointer. It reports whether it has.
type Pairing func(op mach.Op, first, second mach.Reg, offset int64) bool

// TransferSaved loads or stores registers at rising offsets from the stack pointer. The pairing may be nil.
func (e *Encoder) TransferSaved(op mach.Op, regs []mach.Reg, offset int64, pair Pairing) {
	for i := 0; i < len(regs); i++ {
		t := e.Registers.TypeOf(regs[i])
		if pair != nil && i+1 < len(regs) && e.Registers.TypeOf(regs[i+1]) == t && pair(op, regs[i], regs[i+1], offset) {
			i, offset = i+1, offset+t.Size()
		} else {
			e.Machine.Access(op, t, regs[i], mach.Addr{Base: e.Registers.StackPointer, Offset: int32(offset)})
		}
		offset += t.Size()
	}
}

// firstStep is how far the stack pointer moves before registers are saved.
func (e *Encoder) firstStep() int64 {
	if frame := &e.Func.Frame; frame.Size > smallFrame {
		return ir.AlignUp(frame.Top, mach.StackAlign)
	}
	return e.Func.Frame.Size
}

// MoveStack takes the stack pointer from one depth below the caller's to another.
func (e *Encoder) MoveStack(from, to int64) {
	e.Add(e.Registers.StackPointer, e.Registers.StackPointer, from-to)
	e.Code.Depth(to)
}

// MakeFrame is a prologue of stores.
func (e *Encoder) MakeFrame(pair Pairing) {
	frame, first := &e.Func.Frame, e.firstStep()
	e.MoveStack(0, first)
	e.TransferSaved(mach.Store, frame.Saved, first-frame.Top, pair)
	e.MoveStack(first, frame.Size)
}

// DropFrame undoes MakeFrame.
func (e *Encoder) DropFrame(pair Pairing) {
	frame, first := &e.Func.Frame, e.firstStep()
	e.DropAllocations()
	e.MoveStack(frame.Size, first)
	e.TransferSaved(mach.Load, frame.Saved, first-frame.Top, pair)
	e.MoveStack(first, 0)
}

// DropAllocations puts the stack pointer back to where the prologue left it.
func (e *Encoder) DropAllocations() { e.Copy(e.Registers.StackPointer, e.base) }

func (e *Encoder) alloca(dst, size mach.Reg) {
	const alignBits = 4
	sp, outgoing, extra := e.Registers.StackPointer, e.Func.Frame.Outgoing, int64(mach.StackAlign-1)
	if e.Registers.Window != 0 {
		// The registers that were spilled below the old stack pointer stay, in case longjmp returns there.
		extra += outgoing + mach.StackAlign
	}
	e.Add(dst, size, extra)
	e.ApplyImmediate(ir.ShrU, dst, dst, alignBits)
	e.ApplyImmediate(ir.Shl, dst, dst, alignBits)
	e.Copy(e.Scratch, sp)
	e.Apply(ir.Sub, dst, e.Scratch, dst)
	e.Copy(sp, dst)
	e.Add(dst, dst, outgoing)
}
