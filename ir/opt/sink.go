package opt

import (
	"slices"

	"pxx/ir"
)

// sinkCounterStores moves into a loop's header the store with which both of its
// predecessors end, as they do for a counter that lives in memory. That frees
// the latch for closeCountedLoops.
func sinkCounterStores(o *optimizer) {
	f := o.f
	o.findLoops()
	for _, loop := range o.flow.Loops {
		_, back, ok := o.loopEdges(loop.Header)
		if !ok {
			continue
		}
		preds := f.Blocks[loop.Header].Preds
		for _, phi := range f.Phis(loop.Header) {
			if _, _, steps := o.match(ir.Add, f.Operands(phi)[back]); !steps {
				continue
			}
			a, b := o.finalStore(preds[0], f.Operands(phi)[0]), o.finalStore(preds[1], f.Operands(phi)[1])
			if a != ir.None && b != ir.None && sameVariable(f.At(a), f.At(b)) {
				in := *f.At(a)
				f.InsertAtTop(loop.Header, store(in.Mem, in.Args[0], in.Aux, phi))
				o.remove(a)
				o.remove(b)
				break
			}
		}
	}
}

// finalStore finds a store of x to a fixed address that could as well come after b, or gives None.
func (o *optimizer) finalStore(b ir.BlockID, x ir.Value) ir.Value {
	f, block := o.f, &o.f.Blocks[b]
	if len(block.Succs) != 1 {
		return ir.None
	}
	for i := len(block.Insts) - 2; i >= max(0, len(block.Insts)-2*maxProbes); i-- {
		v := block.Insts[i]
		in := f.At(v)
		if in.Op != ir.Store || !o.isFixedAccess(in) {
			if o.canSpeculate(v) {
				continue
			}
			break
		}
		touches := func(later ir.Value) bool {
			other := f.At(later)
			return (other.Op == ir.Load || other.Op == ir.Store) && other.Args[0] == in.Args[0]
		}
		if in.Args[1] == x && !slices.ContainsFunc(block.Insts[i+1:], touches) {
			return v
		}
	}
	return ir.None
}

func (o *optimizer) remove(v ir.Value) {
	block := &o.f.Blocks[o.f.At(v).Block]
	block.Insts = slices.DeleteFunc(block.Insts, func(x ir.Value) bool { return x == v })
}
