package opt

import (
	"slices"

	"pxx/ir"
)

// widenCounters counts in I64 where an I32 counter is extended in every round
// to serve as an index.
func widenCounters(o *optimizer) {
	f := o.f
	if f.Ptr != ir.I64 || !o.findLoops() || !o.markExtendedPhis() {
		return
	}
	simplify(o) // it finds the counters
	o.findDominators()
	o.markExtendedPhis()
	o.mapped = ir.Resize(o.mapped, len(f.Insts))
	counters := slices.DeleteFunc(o.simplifier.counters, func(c counter) bool { return !o.addWideTwin(c) })
	for _, b := range o.order() {
		for _, v := range f.Blocks[b].Insts {
			switch f.At(v).Op {
			case ir.Extend:
				o.widenExtension(v)
			case ir.Compare:
				o.widenCompare(v, 0)
				o.widenCompare(v, 1)
			}
		}
	}
	for _, c := range counters {
		narrow := f.InsertAtTop(f.At(c.phi).Block, unary(ir.Truncate, ir.I32, o.mapped[c.phi]))
		f.Replace(c.phi, narrow)
		block := &f.Blocks[f.At(narrow).Block]
		block.Insts = slices.DeleteFunc(block.Insts, func(v ir.Value) bool { return v == c.phi })
	}
	f.ResolveAliases()
}

func (o *optimizer) markExtendedPhis() bool {
	f, found := o.f, false
	o.marks = ir.Resize(o.marks, len(f.Insts))
	for _, b := range o.order() {
		for _, v := range f.Blocks[b].Insts {
			if in := f.At(v); in.Op == ir.Extend && !in.Mem.IsNarrow() {
				phi, _ := o.withoutOffset(in.Args[0])
				if x := f.At(phi); x.Op == ir.Phi && x.Type == ir.I32 && o.flow.LoopOf[x.Block] != ir.NoLoop {
					o.marks[phi], found = true, true
				}
			}
		}
	}
	return found
}

// addWideTwin gives a marked counter an I64 twin.
func (o *optimizer) addWideTwin(c counter) bool {
	f := o.f
	header := f.At(c.phi).Block
	if !o.marks[c.phi] {
		return false
	}
	entry, back, ok := o.loopEdges(header)
	if !ok {
		return false
	}
	preds := f.Blocks[header].Preds
	wide := f.InsertAtTop(header, ir.Inst{Op: ir.Phi, Type: ir.I64})
	var operands [2]ir.Value
	operands[entry] = f.InsertAtEnd(preds[entry], extend(ir.I64, ir.I32, f.Operands(c.phi)[entry]))
	operands[back] = f.InsertAtEnd(preds[back], o.constantOperation(ir.Add, wide, c.step))
	f.SetOperands(wide, operands[:])
	o.mapped[c.phi] = wide
	o.pending |= valueChores
	return true
}

func (o *optimizer) wideTwin(v ir.Value) ir.Value {
	if int(v) >= len(o.mapped) {
		return ir.None
	}
	return o.mapped[v]
}

// withoutOffset takes a constant off v, if one is added.
func (o *optimizer) withoutOffset(v ir.Value) (ir.Value, int64) {
	if x, n, ok := o.match(ir.Add, v); ok {
		return x, n
	}
	return v, 0
}

// widenExtension uses the twin for an extended counter, to which a constant may have been added without wrapping.
func (o *optimizer) widenExtension(v ir.Value) {
	f, in := o.f, *o.f.At(v)
	phi, offset := o.withoutOffset(in.Args[0])
	wide := o.wideTwin(phi)
	if wide == ir.None || in.Type != ir.I64 || in.Mem.Size() != 4 {
		return
	}
	switch values, _ := o.simplifier.values[phi].span.plus(span{offset, offset}); {
	case !values.fits(in.Mem):
	case offset == 0:
		f.Replace(v, wide)
	default:
		sum := o.constantOperation(ir.Add, wide, offset)
		sum.Block, sum.Pos = in.Block, in.Pos
		*f.At(v) = sum
	}
}

// widenCompare makes a comparison of a counter with something fixed use the twin.
func (o *optimizer) widenCompare(v ir.Value, side int) {
	f, args := o.f, o.f.At(v).Args
	wide, limit := o.wideTwin(args[side]), args[1-side]
	if wide == ir.None || !o.precedes(limit, f.At(wide).Block) {
		return
	}
	args[side] = wide
	args[1-side] = f.InsertAtEnd(o.flow.Idom[f.At(wide).Block], extend(ir.I64, ir.I32, limit))
	f.At(v).Args = args
}
