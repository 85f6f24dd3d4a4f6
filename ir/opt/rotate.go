package opt

import "pxx/ir"

// rotateLoops copies the test at the top of a loop in front of it. The original
// is then reached only from the bottom, and each round takes one branch.
func rotateLoops(o *optimizer) {
	const maxSize = 14
	f := o.f
	o.findLoops()
	var edges []crossing
	for i, loop := range o.flow.Loops {
		entry, back, ok := o.loopEdges(loop.Header)
		if !ok || !o.isWorthCopying(loop.Header, maxSize) || !o.leavesLoop(loop.Header, int32(i)) {
			continue
		}
		preds := f.Blocks[loop.Header].Preds
		if len(f.Blocks[preds[back]].Succs) == 1 && !f.Blocks[loop.Header].Cold {
			edges = append(edges, crossing{preds[entry], loop.Header})
		}
	}
	o.duplicate(edges)
}

// closeCountedLoops turns "if i = last then exit; i := i + 1; repeat" into
// "i := i + 1; if i <> last + 1 then repeat", which is the same even if they wrap.
func closeCountedLoops(o *optimizer) {
	const maxLatch = 4
	f := o.f
	o.findLoops()
	for _, loop := range o.flow.Loops {
		_, back, ok := o.loopEdges(loop.Header)
		if !ok {
			continue
		}
		latch := f.Blocks[loop.Header].Preds[back]
		block := &f.Blocks[latch]
		if len(block.Preds) != 1 || len(block.Succs) != 1 || len(block.Insts) > maxLatch {
			continue
		}
		test, ok := o.edgeRelation(block.Preds[0], latch)
		if ok && o.precedes(test.x, loop.Header) {
			test = test.swapped()
		}
		counter := f.At(test.x)
		if !ok || test.cond != ir.Ne || counter.Op != ir.Phi || counter.Block != loop.Header ||
			!o.precedes(test.y, loop.Header) {
			continue
		}
		next := f.Operands(test.x)[back]
		from, step, ok := o.match(ir.Add, next)
		for _, v := range block.Insts[:len(block.Insts)-1] {
			ok = ok && o.canSpeculate(v)
		}
		if ok && from == test.x {
			o.stepBeforeTest(latch, test, next, step)
		}
	}
}

func (o *optimizer) stepBeforeTest(latch ir.BlockID, test relation, next ir.Value, step int64) {
	f := o.f
	bottom, insts := f.Blocks[latch].Preds[0], f.Blocks[latch].Insts
	for _, v := range insts[:len(insts)-1] {
		o.moveToEnd(bottom, v)
	}
	f.Blocks[latch].Insts = insts[len(insts)-1:]
	beyond := f.InsertAtEnd(bottom, o.constantOperation(ir.Add, test.y, step))
	again := f.InsertAtEnd(bottom, compare(ir.Ne, next, beyond))
	f.At(f.Terminator(bottom)).Args[0] = again
	succs := f.Blocks[bottom].Succs
	exit := succs[0] + succs[1] - latch
	succs[0], succs[1] = latch, exit
	// At the exit the counter equals its limit, so it need not survive the step.
	for _, phi := range f.Phis(exit) {
		if x := &f.Operands(phi)[f.PredIndex(exit, bottom)]; *x == test.x {
			*x = test.y
		}
	}
	o.edgesChanged()
	o.pending |= valueChores | deadChores | blockChores
}
