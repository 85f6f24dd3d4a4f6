package opt

import "pxx/ir"

// countUpToZero has a counter that serves only as an index end at 0, on a target that
// tests for that at no cost. The arrays are then reached from their ends.
func countUpToZero(o *optimizer) {
	if !o.module.Layout.FreeZeroTest || !o.findLoops() {
		return
	}
	o.countUses()
	for _, loop := range o.flow.Loops {
		entry, back, ok := o.loopEdges(loop.Header)
		if preds := o.f.Blocks[loop.Header].Preds; !ok || preds[back] != loop.Header || o.flow.LoopOf[preds[entry]] != loop.Parent {
			continue
		}
		test, ok := o.edgeRelation(loop.Header, loop.Header)
		if ok && o.isSimpleCount(loop.Header, back, test) && o.findIndexings(o.f.At(test.x).Args[0]) {
			o.shiftCounter(loop.Header, entry, test)
		}
	}
}

// isSimpleCount reports whether a loop of one block steps a counter by one, and tests the result against a fixed limit.
func (o *optimizer) isSimpleCount(b ir.BlockID, back int, test relation) bool {
	f := o.f
	phi, step, steps := o.match(ir.Add, test.x)
	if !steps || step != 1 || f.At(phi).Op != ir.Phi || f.At(phi).Block != b || f.Operands(phi)[back] != test.x {
		return false
	}
	return (test.cond == ir.Ne || test.cond == ir.Lt) && o.precedes(test.y, b) &&
		o.uses[test.x] == 2 && o.uses[f.At(f.Terminator(b)).Args[0]] == 1
}

// findIndexings lists in o.work the sums of something fixed and the counter, which may be
// shifted. It reports whether those are few, and all that the counter is used for.
func (o *optimizer) findIndexings(phi ir.Value) bool {
	const maxIndexings = 4
	f, b := o.f, o.f.At(phi).Block
	others := o.uses[phi] - 1 // the step is one use
	o.work = o.work[:0]
	for _, v := range f.Blocks[b].Insts {
		if x, _, shifts := o.match(ir.Shl, v); shifts && x == phi {
			others += o.uses[v] - 1
		}
		if in := f.At(v); in.Op == ir.Add && !o.isConst(in.Args[1]) && o.precedes(in.Args[0], b) && o.unshifted(in.Args[1]) == phi {
			o.work, others = append(o.work, v), others-1
		}
	}
	return others == 0 && len(o.work) <= maxIndexings
}

// unshifted looks through a shift to the left by a constant, in the block of what it shifts.
func (o *optimizer) unshifted(v ir.Value) ir.Value {
	if x, _, shifts := o.match(ir.Shl, v); shifts && o.f.At(x).Block == o.f.At(v).Block {
		return x
	}
	return v
}

// shiftCounter takes the limit off the counter, and adds it to what the counter is added to.
func (o *optimizer) shiftCounter(b ir.BlockID, entry int, test relation) {
	f, phi := o.f, o.f.At(test.x).Args[0]
	t, start, limit := f.TypeOf(phi), f.Operands(phi)[entry], test.y
	ahead := func(in ir.Inst) ir.Value { return f.InsertAtEnd(f.Blocks[b].Preds[entry], in) }
	if test.cond == ir.Lt {
		// A counter that starts beyond its limit stops after one step.
		second := ahead(o.constantOperation(ir.Add, start, 1))
		limit = ahead(ir.Inst{Op: ir.Select, Type: t, Args: [3]ir.Value{ahead(compare(ir.Ge, limit, second)), limit, second}})
	}
	start = ahead(binary(ir.Sub, t, start, limit))
	f.Operands(phi)[entry] = start
	for _, sum := range o.work {
		args, distance := f.At(sum).Args, limit
		if _, count, shifts := o.match(ir.Shl, args[1]); shifts {
			distance = ahead(o.constantOperation(ir.Shl, limit, count))
		}
		end := ahead(binary(ir.Add, t, args[0], distance))
		f.At(sum).Args[0] = end
	}
	zero := f.Zero(t)
	again := f.At(f.At(f.Terminator(b)).Args[0])
	again.Cond, again.Args = ir.Ne, [3]ir.Value{test.x, zero}
	if f.Blocks[b].Succs[0] != b {
		again.Cond = ir.Eq
	}
	o.pending |= valueChores
}
