package opt

import "pxx/ir"

// hoistInvariants moves what does not vary in a loop in front of it, from the
// inner loops outwards. What may fault moves only from the start of the header,
// where it would have run before anything visible.
func hoistInvariants(o *optimizer) {
	if !o.findLoops() {
		return
	}
	o.findObjects()
	o.findLoopWrites()
	o.findColdBlocks()
	order, loops := o.flow.Order, o.flow.Loops
	// What a loop seldom computes is not worth a register throughout.
	const minShare = 0.1
	shares := o.flow.Shares(o.cold)
	// Each loop's own blocks. The header of an inner loop stands for its preheader.
	members := &o.blockLists
	members.reset(len(loops))
	for i := len(order) - 1; i > 0; i-- {
		if b, loop := order[i], o.flow.LoopOf[order[i]]; loop != ir.NoLoop && !o.cold[b] {
			members.push(int(loop), b)
			if loops[loop].Header == b && loops[loop].Parent != ir.NoLoop {
				members.push(int(loops[loop].Parent), b)
			}
		}
	}
	preheaders := make([]ir.BlockID, len(loops))
	for loop := range int32(len(loops)) {
		preheaders[loop] = noBlock
		for i := members.first(int(loop)); i != 0; i = members.next(i) {
			b := members.item(i)
			if inner := o.flow.LoopOf[b]; inner != loop {
				b = preheaders[inner]
			}
			if b != noBlock && !loops[loop].IsTall && (b == loops[loop].Header || shares[members.item(i)] >= minShare) {
				o.hoistFrom(b, loop, &preheaders[loop])
			}
		}
	}
}

func (o *optimizer) hoistFrom(b ir.BlockID, loop int32, preheader *ir.BlockID) {
	f := o.f
	first, passedFault := b == o.flow.Loops[loop].Header, false
	for _, v := range o.begin(b) {
		mayLead := first && !(passedFault && f.At(v).Flags&ir.Observed != 0)
		if o.isInvariant(v, loop) && (mayLead || o.canSpeculate(v)) {
			if *preheader == noBlock {
				*preheader = o.preheader(loop)
			}
			o.moveToEnd(*preheader, v)
			continue
		}
		first, passedFault = first && !f.HasEffect(v), passedFault || f.MayFault(v)
		o.keep(v)
	}
	o.finish()
}

func (o *optimizer) isInvariant(v ir.Value, loop int32) bool {
	in := o.f.At(v)
	// A comparison stays beside its branch, with which it is fused.
	if in.Op != ir.Load && !in.Op.IsPure() || in.Op == ir.Compare || in.Flags&ir.Volatile != 0 {
		return false
	}
	for _, x := range o.f.Operands(v) {
		if o.flow.InLoop(o.f.At(x).Block, loop) {
			return false
		}
	}
	if in.Op == ir.Load {
		return o.readsConstant(in) || !o.loopMayWrite(loop, o.locationOf(in))
	}
	return !usesFloatControl(in.Op) || o.loopWrites[loop].effects&floatControl == 0
}
