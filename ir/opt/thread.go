package opt

import "pxx/ir"

// threadJumps copies a small block for each predecessor that decides its
// branch by a constant. Simplification then turns that branch into a jump.
func threadJumps(o *optimizer) {
	const maxSize = 5
	f := o.f
	var edges []crossing
	for _, b := range o.order() {
		if len(f.Blocks[b].Preds) < 2 || !o.isWorthCopying(b, maxSize) || o.isCycleHead(b) {
			continue
		}
		tested := f.At(f.Terminator(b)).Args[0]
		if x, _, ok := o.match(ir.Compare, tested); ok {
			tested = x
		}
		if in := f.At(tested); in.Op != ir.Phi || in.Block != b {
			continue
		}
		for i, x := range f.Operands(tested) {
			if f.At(x).Op.IsLeaf() {
				edges = append(edges, crossing{f.Blocks[b].Preds[i], b})
			}
		}
	}
	o.duplicate(edges)
}
