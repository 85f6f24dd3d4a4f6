package opt

import "pxx/ir"

// loopWrites tells what a loop writes, with the loops inside it.
type loopWrites struct {
	effects effects
	count   int // may be more than the list holds
	list    [24]ir.Value
}

func (o *optimizer) findLoopWrites() {
	o.loopWrites = ir.Resize(o.loopWrites, len(o.flow.Loops))
	for _, b := range o.flow.Order {
		if o.flow.LoopOf[b] == ir.NoLoop {
			continue
		}
		own := &o.loopWrites[o.flow.LoopOf[b]]
		own.effects |= delay
		// None stands for what the runtime does on the way to a pad, and like any unknown instruction may write anything.
		if o.f.Blocks[b].Pad {
			own.add(anything, 1, []ir.Value{ir.None})
		}
		for _, v := range o.f.Blocks[b].Insts {
			if o.f.At(v).Op.WritesMemory() {
				own.add(o.writesOf(v), 1, []ir.Value{v})
			}
		}
	}
	for i, loop := range o.flow.Loops {
		if inner := &o.loopWrites[i]; loop.Parent != ir.NoLoop {
			o.loopWrites[loop.Parent].add(inner.effects, inner.count, inner.list[:])
		}
	}
}

func (w *loopWrites) add(effects effects, count int, list []ir.Value) {
	copy(w.list[min(w.count, len(w.list)):], list)
	w.count += count
	w.effects |= effects
}

// loopMayWrite reports whether a loop may change a location whose base does not vary in it.
func (o *optimizer) loopMayWrite(loop int32, at location) bool {
	w := &o.loopWrites[loop]
	if threatened := w.effects&o.threatsTo(at) != 0; !threatened || at.isPolled || w.count > len(w.list) {
		return threatened
	}
	for _, v := range w.list[:w.count] {
		if o.mayWrite(v, at) {
			return true
		}
	}
	return false
}

// preheader finds or makes the one block that leads into a loop, under the
// header's handler. Of the flow analyses, only the loops stay valid.
func (o *optimizer) preheader(loop int32) ir.BlockID {
	f, header := o.f, o.flow.Loops[loop].Header
	var entries []ir.BlockID
	for _, pred := range f.Blocks[header].Preds {
		if !o.flow.InLoop(pred, loop) {
			entries = append(entries, pred)
		}
	}
	handler := f.Blocks[header].Handler
	if first := &f.Blocks[entries[0]]; len(entries) == 1 && len(first.Succs) == 1 && first.Handler == handler {
		return entries[0]
	}
	b := o.newJumpBlock(handler)
	o.flow.LoopOf = append(o.flow.LoopOf, o.flow.Loops[loop].Parent)
	f.Blocks[b].Preds = entries
	for _, phi := range f.Phis(header) {
		var operands []ir.Value
		for _, entry := range entries {
			operands = append(operands, f.Operands(phi)[f.PredIndex(header, entry)])
		}
		if len(entries) > 1 {
			merged := f.InsertAtEnd(b, ir.Inst{Op: ir.Phi, Type: f.TypeOf(phi)})
			f.SetOperands(merged, operands)
			f.Operands(phi)[f.PredIndex(header, entries[0])] = merged
		}
	}
	for _, entry := range entries {
		f.RenameSucc(entry, header, b)
	}
	for _, entry := range entries[1:] {
		f.RemovePred(header, entry)
	}
	f.RenamePred(header, entries[0], b)
	f.Blocks[b].Succs = []ir.BlockID{header}
	o.edgesChanged()
	o.pending |= blockChores
	return b
}

// leavesLoop reports whether an edge from b leads out of the loop.
func (o *optimizer) leavesLoop(b ir.BlockID, loop int32) bool {
	for _, succ := range o.f.Blocks[b].Succs {
		if !o.flow.InLoop(succ, loop) {
			return true
		}
	}
	return false
}
