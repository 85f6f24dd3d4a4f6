package opt

import "pxx/ir"

// unrollLoops writes out the rounds of a short loop with a constant count.
// Its indices become constants, and so its small arrays can live in registers.
func unrollLoops(o *optimizer) {
	const maxRounds, maxSize = 8, 96
	if !o.findLoops() {
		return
	}
	f, changed := o.f, false
	for _, loop := range o.flow.Loops {
		b := loop.Header
		entry, back, ok := o.loopEdges(b)
		if !ok || f.Blocks[b].Cold {
			continue
		}
		latch := f.Blocks[b].Preds[back]
		if latch != b && (len(f.Blocks[latch].Insts) > 1 || len(f.Blocks[latch].Preds) > 1 || f.Blocks[latch].Preds[0] != b || len(f.Blocks[latch].Succs) > 1) {
			continue
		}
		size := 0
		for _, v := range f.Blocks[b].Insts {
			size += o.sizeOf(v)
		}
		if rounds := o.countRounds(b, latch, entry, min(maxRounds, maxSize/max(size, 1))); rounds > 0 {
			o.writeOut(b, latch, entry, rounds)
			changed = true
		}
	}
	if changed {
		f.ResolveAliases()
		o.edgesChanged()
		o.pending |= slotChores | valueChores | deadChores | blockChores
	}
}

// countRounds gives how often a loop of one block runs, or 0 if that is unknown or above the limit.
func (o *optimizer) countRounds(b, latch ir.BlockID, entry, limit int) int {
	f := o.f
	test, ok := o.edgeRelation(b, latch)
	if !ok {
		return 0
	}
	phi, step, steps := o.match(ir.Add, test.x)
	end, ends := f.IntValue(test.y)
	if !steps || !ends || f.At(phi).Op != ir.Phi || f.At(phi).Block != b || f.Operands(phi)[1-entry] != test.x {
		return 0
	}
	counter, starts := f.IntValue(f.Operands(phi)[entry])
	for rounds := 1; starts && rounds <= limit; rounds++ {
		counter = f.TypeOf(phi).Wrap(counter + step)
		if !test.cond.Holds(counter, end) {
			return rounds
		}
	}
	return 0
}

// writeOut puts copies for all rounds but the last before the block's own instructions.
func (o *optimizer) writeOut(b, latch ir.BlockID, entry, rounds int) {
	f := o.f
	phis, insts := f.Phis(b), o.begin(b)
	body := insts[len(phis) : len(insts)-1]
	twins := map[ir.Value]ir.Value{}
	twinOf := func(x ir.Value) ir.Value {
		if f.At(x).Block == b {
			return twins[x]
		}
		return x
	}
	incoming := make([]ir.Value, len(phis))
	for i, phi := range phis {
		incoming[i] = f.Operands(phi)[entry]
	}
	for range rounds - 1 {
		for i, phi := range phis {
			twins[phi] = incoming[i]
		}
		for _, v := range body {
			o.pos = f.At(v).Pos
			twins[v] = o.add(*f.At(v))
			o.redirectOperands(twins[v], twinOf)
		}
		for i, phi := range phis {
			incoming[i] = twinOf(f.Operands(phi)[1-entry])
		}
	}
	f.RemovePred(b, latch)
	if latch != b {
		f.Blocks[latch] = ir.Block{}
	}
	for i, phi := range phis {
		f.Replace(phi, incoming[i])
	}
	o.out = append(o.out, insts[len(phis):]...)
	o.finish()
	succs := f.Blocks[b].Succs
	f.Blocks[b].Succs = append(succs[:0], succs[0]+succs[1]-latch)
	o.endWith(b, ir.Jump)
}
