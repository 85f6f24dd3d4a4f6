package codegen

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// slotLives tells mach.Sharing what the IR does with its slots.
type slotLives struct {
	mach.Sharing
	f        *ir.Func
	slotOf   []int32 // for an address: the slot that it leads into, plus one
	isMarked []bool  // the slot has a StartLife
}

// minSharedBytes is the size of slots below which sharing would rarely shrink the aligned frame.
const minSharedBytes = 2 * mach.StackAlign

func (l *slotLives) share(f *ir.Func, out *mach.Func, order *layout, debug *ir.DebugSymbol) {
	total := int64(0)
	for _, slot := range f.Slots {
		total += slot.Size
	}
	if total < minSharedBytes || len(f.Slots) < 2 {
		return
	}
	l.f = f
	l.trace(order.flow.Order)
	l.Begin(out)
	for _, b := range order.order {
		l.StartBlock()
		for _, v := range f.Blocks[b].Insts {
			l.visit(v)
		}
	}
	// After a longjmp control goes where no edge shows it, so only the marks can be trusted.
	for slot := int32(0); f.Attrs&ir.CallsSetjmp != 0 && int(slot) < len(f.Slots); slot++ {
		l.Escape(slot)
		if !l.isMarked[slot] {
			l.Pin(slot)
		}
	}
	for i := 0; debug != nil && i < len(debug.Locals); i++ {
		l.Pin(int32(debug.Locals[i].At.Slot))
		if debug.Locals[i].High != nil {
			l.Pin(int32(debug.Locals[i].High.Slot))
		}
	}
	l.Finish()
}

// trace follows the addresses of slots through additions.
func (l *slotLives) trace(blocks []ir.BlockID) {
	f := l.f
	l.slotOf, l.isMarked = ir.Resize(l.slotOf, len(f.Insts)), ir.Resize(l.isMarked, len(f.Slots))
	for v := range f.Insts {
		if f.Insts[v].Op == ir.SlotAddr {
			l.slotOf[v] = int32(f.Insts[v].Aux) + 1
		}
	}
	for _, b := range blocks {
		for _, v := range f.Blocks[b].Insts {
			switch in := f.At(v); in.Op {
			case ir.StartLife:
				l.isMarked[l.slotOf[in.Args[0]]-1] = true
			case ir.Add:
				if x, y := l.slotOf[in.Args[0]], l.slotOf[in.Args[1]]; x == 0 || y == 0 {
					l.slotOf[v] = x + y
				}
			}
		}
	}
}

func (l *slotLives) visit(v ir.Value) {
	if l.slotOf[v] != 0 {
		return
	}
	isFirst := true
	for i, x := range l.f.Operands(v) {
		slot := l.slotOf[x] - 1
		if slot < 0 {
			continue
		}
		if isFirst {
			l.Step()
		}
		what, escapes := l.effectOn(slot, l.f.At(v), i)
		l.Note(slot, what)
		if escapes {
			l.Escape(slot)
		}
		isFirst = false
	}
}

// effectOn says what an instruction does to the slot that its operand number i leads into.
func (l *slotLives) effectOn(slot int32, in *ir.Inst, i int) (what mach.Happening, escapes bool) {
	written := int64(-1) // bytes from the first operand on
	switch in.Op {
	case ir.StartLife:
		return mach.Replaced, false
	case ir.EndLife:
		return mach.Ended, false
	case ir.Load, ir.WidenMem, ir.NarrowMem:
		return mach.Used, false
	case ir.Store:
		escapes = i == 1
		if in.Aux == 0 {
			written = in.Mem.Size()
		}
	case ir.CopyMem, ir.ClearMem:
		written = in.Aux
	case ir.Call:
		// An aggregate is copied. A callee may keep the address of its result, which matters unless that is a temporary.
		sig := l.f.Sigs[in.Aux]
		if param := i - 1 - sig.Hidden(); param >= 0 {
			return mach.Used, sig.Params[param].Aggregate == nil
		}
		return mach.Used, i == 0 || !l.isMarked[slot]
	default:
		return mach.Used, true
	}
	if i == 0 && written == l.f.Slots[slot].Size && l.f.At(in.Args[0]).Op == ir.SlotAddr {
		return mach.Replaced, escapes
	}
	return mach.Used, escapes
}
