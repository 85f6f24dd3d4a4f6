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
	if to-from >= ProbeStep {
		from += e.Probe(e.Scratch, to-from)
	}
	e.Add(e.Registers.StackPointer, e.Registers.StackPointer, from-to)
	e.Code.Depth(to)
}

// The stack pointer moves down by at most ProbeStep before the stack is touched, so that it cannot step over
// the guard below. That is half a page, since a leaf may add as much to what its caller has left untouched.
const probeBits, ProbeStep = 11, 1 << 11

// Probe moves the stack pointer down by as mstored whole steps as there are in size, and gives their sum.
func (e *Encoder) Probe(counter mach.Reg, size int64) int64 {
	if size < 2*ProbeStep {
		e.probeOnce(counter)
		return ProbeStep
	}
	word, again := e.Module.Layout.Ptr, e.Code.NewLabels(1)
	e.Machine.Constant(counter, word, size/ProbeStep)
	e.Bind(again)
	e.probeOnce(counter)
	e.Add(counter, counter, -1)
	e.Machine.Branch(Test{Cond: ir.Ne, Type: word, A: counter}, again)
	return size / ProbeStep * ProbeStep
}

func (e *Encoder) probeOnce(stored mach.Reg) {
	sp := e.Registers.StackPointer
	if e.Registers.Window != 0 {
		e.Add(e.Scratch, sp, -ProbeStep)
		e.Machine.Move(sp, e.Scratch)
	} else {
		e.Add(sp, sp, -ProbeStep)
	}
	e.Machine.Access(mach.Store, e.Module.Layout.Ptr, stored, mach.Addr{Base: sp})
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
	word, again := e.Module.Layout.Ptr, e.Code.NewLabels(2)
	e.Bind(again)
	e.ApplyImmediate(ir.ShrU, e.Scratch, dst, probeBits)
	e.Machine.Branch(Test{Cond: ir.Eq, Type: word, A: e.Scratch}, again+1)
	e.probeOnce(dst)
	e.Add(dst, dst, -ProbeStep)
	e.Machine.Jump(again)
	e.Bind(again + 1)
	e.Copy(e.Scratch, sp)
	e.Apply(ir.Sub, dst, e.Scratch, dst)
	e.Copy(sp, dst)
	e.Machine.Access(mach.Load, word, e.Scratch, mach.Addr{Base: sp})
	e.Add(dst, dst, outgoing)
}
