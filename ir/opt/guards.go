package opt

import "pxx/ir"

// Half the calls of a recursive function or more end at once, in its base case.
// Its guard is a function that makes those tests, and otherwise calls the whole.

// findGuard sets o.guard, if the function calls itself and has a quick way out.
func findGuard(o *optimizer) {
	const maxSize = 8
	f := o.f
	o.guard = nil
	if s := &o.symbols[o.sym].summary; !s.recursive || s.ownFrame || f.Sig.Hidden() > 0 {
		return
	}
	o.marks = ir.Resize(o.marks, len(f.Blocks))
	size, returns := 0, false
	for _, b := range o.order() {
		reached := b == ir.Entry
		for _, pred := range f.Blocks[b].Preds {
			reached = reached || o.marks[pred]
		}
		if cost := o.costInGuard(b); reached && cost >= 0 && size+cost <= maxSize && !o.isCycleHead(b) {
			o.marks[b], size = true, size+cost
			returns = returns || f.At(f.Terminator(b)).Op == ir.Return
		}
	}
	if returns {
		o.guard = o.cutGuard()
	}
}

// costInGuard is negative for a block that must not run twice.
func (o *optimizer) costInGuard(b ir.BlockID) (size int) {
	for _, v := range o.f.Blocks[b].Insts {
		in := o.f.At(v)
		if in.Op.WritesMemory() || in.Flags&ir.Volatile != 0 || o.f.Blocks[b].Handler != ir.Entry && o.f.MayFault(v) {
			return -1
		}
		if in.Op != ir.Branch {
			size += o.sizeOf(v)
		}
	}
	return size
}

// cutGuard copies the function, with a call in place of each block that is not marked.
func (o *optimizer) cutGuard() *ir.Func {
	g := o.denseCopy(buffers{})
	operands := []ir.Value{g.SymAddr(o.sym)}
	for i, class := range g.Sig.Params {
		if class.Aggregate != nil {
			return nil
		}
		operands = append(operands, g.InsertAtEnd(ir.Entry, ir.Inst{Op: ir.Param, Type: class.Type.Promoted(), Aux: int64(i)}))
	}
	g.Sigs = append(g.Sigs, g.Sig)
	whole := g.NewBlock(ir.Entry)
	call := g.Append(whole, ir.Inst{Op: ir.Call, Type: g.Sig.Result.Type.Promoted(), Aux: int64(len(g.Sigs) - 1)})
	g.SetOperands(call, operands)
	if g.TypeOf(call) == ir.Void {
		call = ir.None
	}
	g.Append(whole, ir.Inst{Op: ir.Return, Args: [3]ir.Value{call}})
	for i, old := range o.order() {
		b := ir.BlockID(i)
		g.Blocks[b].Handler = ir.Entry
		if o.marks[old] {
			continue
		}
		for _, succ := range g.Blocks[b].Succs {
			g.RemovePred(succ, b)
		}
		g.Blocks[b] = ir.Block{Preds: g.Blocks[b].Preds}
		g.Append(b, ir.Inst{Op: ir.Jump})
		g.AddEdge(b, whole)
	}
	var flow ir.Flow
	flow.Prune(g)
	dense := ir.NewFunc(g.Sig, g.Ptr)
	dense.Blocks = nil
	o.copier.start(g, dense)
	o.copier.copyBlocks(flow.Order, ir.Entry)
	return dense
}

// inlineGuards puts the guard before each call that the function still makes to itself.
func inlineGuards(o *optimizer) {
	if o.guard == nil {
		return
	}
	o.marks = ir.Resize(o.marks, len(o.f.Insts))
	for _, b := range o.order() {
		for _, v := range o.f.Blocks[b].Insts {
			o.marks[v] = o.f.At(v).Op == ir.Call && o.calleeOf(v) == o.sym && o.matchesCallee(v)
		}
	}
	o.inlineMarked(func(ir.Value) *ir.Func { return o.guard })
}
