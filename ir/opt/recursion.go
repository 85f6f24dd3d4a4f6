package opt

import (
	"slices"

	"pxx/ir"
)

// selfCalls lists the calls of a function to itself that may share its frame.
func (o *optimizer) selfCalls() []ir.Value {
	if s := &o.symbols[o.sym].summary; !s.recursive || s.ownFrame || s.frame > 0 {
		return nil
	}
	var calls []ir.Value
	for _, b := range o.order() {
		for _, v := range o.f.Blocks[b].Insts {
			if o.f.At(v).Op == ir.Call && o.calleeOf(v) == o.sym && o.f.Blocks[b].Handler == ir.Entry &&
				o.matchesCallee(v) {
				calls = append(calls, v)
			}
		}
	}
	return calls
}

// inlineRecursion inlines a small function into itself once, which halves its calls.
func inlineRecursion(o *optimizer) {
	const maxGrowth = 70
	calls := o.selfCalls()
	// One loop may be a tail call. With more, the calls are not where the time goes.
	if len(calls) == 0 || len(calls)*o.symbols[o.sym].summary.size > maxGrowth || o.findLoops() && len(o.flow.Loops) > 1 {
		return
	}
	body := o.denseCopy(buffers{})
	o.marks = ir.Resize(o.marks, len(o.f.Insts))
	for _, call := range calls {
		o.marks[call] = true
	}
	o.inlineMarked(func(ir.Value) *ir.Func { return body })
}

// loopTailCalls turns "return f(...)" and "return x + f(...)" inside f into a
// jump to its start. The terms x are summed up on the way.
func loopTailCalls(o *optimizer) {
	f := o.f
	calls := slices.DeleteFunc(o.selfCalls(), func(call ir.Value) bool { return !o.isTailCall(call) })
	hasAggregate := slices.ContainsFunc(f.Sig.Params, func(c ir.Class) bool { return c.Aggregate != nil })
	if len(calls) == 0 || hasAggregate || f.Sig.Hidden() > 0 {
		return
	}
	start, slots := o.loadParamsFromSlots()
	t, sum := f.Sig.Result.Type, ir.None
	accumulate := func(b ir.BlockID, x ir.Value) ir.Value {
		return f.InsertAtEnd(b, binary(ir.Add, t, x, f.InsertAtEnd(b, load(t, sum, 0))))
	}
	if t == ir.I32 || t == ir.I64 {
		sum = o.newTemporary(t)
		f.InsertAtEnd(ir.Entry, store(t, sum, 0, f.Zero(t)))
	}
	for _, call := range calls {
		b := f.At(call).Block
		block := &f.Blocks[b]
		for _, succ := range block.Succs {
			f.RemovePred(succ, b)
		}
		last := *f.At(block.Insts[len(block.Insts)-2])
		block.Insts, block.Succs = block.Insts[:slices.Index(block.Insts, call)], nil
		f.Append(b, ir.Inst{Op: ir.Jump})
		f.AddEdge(b, start)
		if last.Op == ir.Add {
			f.InsertAtEnd(b, store(t, sum, 0, accumulate(b, last.Args[0]+last.Args[1]-call)))
		}
		for i, x := range f.Operands(call)[1:] {
			f.InsertAtEnd(b, store(f.TypeOf(x), slots[i], 0, x))
		}
	}
	o.edgesChanged()
	for _, b := range o.order() {
		if end := f.Terminator(b); f.At(end).Op == ir.Return && sum != ir.None {
			x := accumulate(b, f.At(end).Args[0])
			f.At(end).Args[0] = x
		}
	}
	o.pending |= valueChores | blockChores
}

func (o *optimizer) isTailCall(call ir.Value) bool {
	f := o.f
	b, result := f.At(call).Block, call
	insts := f.Blocks[b].Insts
	if last := insts[len(insts)-2]; last != call {
		in := f.At(last)
		if in.Op != ir.Add || insts[len(insts)-3] != call || (in.Args[0] == call) == (in.Args[1] == call) ||
			in.Type != f.Sig.Result.Type {
			return false
		}
		result = last
	}
	end := f.At(f.Terminator(b))
	returned := end.Args[0]
	if end.Op == ir.Jump {
		exit := f.Blocks[b].Succs[0]
		end = f.At(f.Blocks[exit].Insts[len(f.Phis(exit))])
		returned = end.Args[0]
		if end.Op == ir.Return && f.At(returned).Block == exit {
			returned = f.Operands(returned)[f.PredIndex(exit, b)]
		}
	}
	return end.Op == ir.Return && (returned == result || returned == ir.None)
}

// loadParamsFromSlots moves the entry's work to a new block, which finds the parameters in slots.
func (o *optimizer) loadParamsFromSlots() (start ir.BlockID, slots []ir.Value) {
	f := o.f
	start = f.NewBlock(ir.Entry)
	o.moveSuccs(ir.Entry, start)
	insts := f.Blocks[ir.Entry].Insts
	f.Blocks[start].Insts, f.Blocks[ir.Entry].Insts = insts, nil
	f.Append(ir.Entry, ir.Inst{Op: ir.Jump})
	f.AddEdge(ir.Entry, start)
	var params []ir.Value
	for i, c := range f.Sig.Params {
		params = append(params, f.InsertAtEnd(ir.Entry, ir.Inst{Op: ir.Param, Type: c.Type.Promoted(), Aux: int64(i)}))
		slots = append(slots, o.newTemporary(c.Type.Promoted()))
	}
	for i, x := range params {
		f.InsertAtEnd(ir.Entry, store(f.TypeOf(x), slots[i], 0, x))
	}
	for _, v := range insts {
		in := f.At(v)
		if in.Op == ir.Param {
			*in = load(in.Type, slots[in.Aux], 0)
		}
		in.Block = start
	}
	return start, slots
}
