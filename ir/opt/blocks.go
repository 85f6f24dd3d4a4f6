package opt

import "pxx/ir"

type tidier struct {
	*optimizer
	position []int32 // of each block among the predecessors of the join at hand, from 1
	sources  []ir.BlockID
	routes   []route
}

// route tells where the phis of a join find their operands for a new predecessor.
type route struct {
	edge  int32      // the old edge into the join
	via   ir.BlockID // the empty block at its start, or noBlock
	inner int32      // the edge into that block
}

// tidyBlocks drops useless pads, bypasses empty blocks and merges straight lines.
func tidyBlocks(o *optimizer) {
	if len(o.order()) == 1 {
		return
	}
	t := &o.tidier
	t.optimizer = o
	t.dropUnusedPads()
	t.countUses()
	t.position = ir.Resize(t.position, len(o.f.Blocks))
	order := o.order()
	for i := len(order) - 1; i > 0; i-- {
		t.bypassPreds(order[i])
	}
	for _, b := range o.order() {
		for t.absorbSucc(b) {
		}
	}
	o.f.ResolveAliases()
	o.order()
}

func (o *optimizer) mayFault(b ir.BlockID) bool {
	for _, v := range o.f.Blocks[b].Insts {
		if o.f.MayFault(v) {
			return true
		}
	}
	return false
}

func (t *tidier) dropUnusedPads() {
	blocks := t.f.Blocks
	t.marks = ir.Resize(t.marks, len(blocks))
	for _, b := range t.order() {
		if pad := blocks[b].Handler; pad != ir.Entry && !t.marks[pad] {
			t.marks[pad] = t.mayFault(b)
		}
	}
	for _, b := range t.order() {
		if pad := blocks[b].Handler; pad != ir.Entry && !t.marks[pad] {
			blocks[b].Handler = ir.Entry
			t.edgesChanged()
			t.pending |= slotChores | valueChores
		}
	}
}

// canBypass reports whether b does nothing but feed the phis of join, over the given edge.
func (t *tidier) canBypass(b, join ir.BlockID, edge int) bool {
	f := t.f
	block, phis := &f.Blocks[b], f.Phis(b)
	if len(block.Preds) == 0 || b == join || len(block.Succs) != 1 || len(block.Insts) != len(phis)+1 ||
		block.Cold && !f.Blocks[join].Cold {
		return false
	}
	uses := int32(0)
	for _, phi := range phis {
		uses += t.uses[phi]
	}
	for _, phi := range f.Phis(join) {
		if in := f.At(f.Operands(phi)[edge]); in.Op == ir.Phi && in.Block == b {
			uses--
		}
	}
	for _, pred := range block.Preds {
		if t.position[pred] != 0 {
			return false
		}
	}
	return uses == 0
}

// bypassPreds leads the edges into empty predecessors of join straight to it.
func (t *tidier) bypassPreds(join ir.BlockID) {
	f := t.f
	preds := f.Blocks[join].Preds
	for i, pred := range preds {
		t.position[pred] = int32(i + 1)
	}
	// A loop keeps its single entry and its single latch.
	isHeader, changed := len(preds) > 1 && t.isCycleHead(join), false
	t.sources, t.routes = t.sources[:0], t.routes[:0]
	for i, b := range preds {
		if isHeader && len(f.Blocks[b].Preds) > 1 || !t.canBypass(b, join, i) {
			t.sources, t.routes = append(t.sources, b), append(t.routes, route{int32(i), noBlock, 0})
			continue
		}
		for j, source := range f.Blocks[b].Preds {
			f.RenameSucc(source, b, join)
			t.position[source] = 1
			t.sources, t.routes = append(t.sources, source), append(t.routes, route{int32(i), b, int32(j)})
		}
		f.Blocks[b] = ir.Block{}
		t.position[b], changed = 0, true
	}
	for _, source := range t.sources {
		t.position[source] = 0
	}
	if changed {
		t.reroutePhis(join)
		f.Blocks[join].Preds = append(preds[:0], t.sources...)
		t.edgesChanged()
	}
}

func (t *tidier) reroutePhis(join ir.BlockID) {
	f := t.f
	for _, phi := range f.Phis(join) {
		t.work = t.work[:0]
		for _, r := range t.routes {
			x := f.Operands(phi)[r.edge]
			if in := f.At(x); in.Op == ir.Phi && in.Block == r.via {
				x = f.Operands(x)[r.inner]
				t.uses[x]++
			} else if r.inner > 0 {
				t.uses[x]++
			}
			t.work = append(t.work, x)
		}
		if operands := f.Operands(phi); len(operands) == len(t.work) {
			copy(operands, t.work)
		} else {
			f.SetOperands(phi, t.work)
		}
	}
}

// absorbSucc appends to b a block that only b leads to, and reports whether it did.
func (t *tidier) absorbSucc(b ir.BlockID) bool {
	f := t.f
	block := &f.Blocks[b]
	if len(block.Succs) != 1 {
		return false
	}
	succ := block.Succs[0]
	next := &f.Blocks[succ]
	if len(next.Preds) != 1 || succ == b || next.Handler != block.Handler && t.mayFault(succ) {
		return false
	}
	block.Insts = block.Insts[:len(block.Insts)-1]
	for _, v := range next.Insts {
		if f.At(v).Op == ir.Phi {
			f.Replace(v, f.Operands(v)[0])
			continue
		}
		f.At(v).Block = b
		block.Insts = append(block.Insts, v)
	}
	t.moveSuccs(succ, b)
	*next = ir.Block{}
	t.edgesChanged()
	return true
}
