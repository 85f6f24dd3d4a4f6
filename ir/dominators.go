package ir

import "slices"

// The dominator tree is built in one walk, from the edges that lead forwards. That is exact unless a cycle has
// several entries: then an edge that leads back shows some dominator to lie higher, and the walk is repeated.
//
// An edge to a pad counts as coming from the protected block's dominator, because the block itself may not have finished.

// ancestry places a block in the dominator tree.
type ancestry struct {
	depth int32
	// leap is an ancestor 2ⁿ-1 levels up, chosen so that any other is a logarithmic number of steps away.
	leap BlockID
	// bound is as low as the block's dominator can lie, by the edges that lead back to it.
	bound BlockID
}

const unknownBlock BlockID = -1

// FindDominators computes Idom and Preorder after Sort.
func (w *Flow) FindDominators() {
	w.Idom = Resize(w.Idom, len(w.Index))
	w.ancestry = Resize(w.ancestry, len(w.Index))
	for _, b := range w.Order {
		w.ancestry[b].bound = unknownBlock
	}
	for isExact := false; !isExact; {
		w.backEdges = w.backEdges[:0]
		for _, b := range w.Order[1:] {
			w.attach(b, w.dominatorOfSources(b))
		}
		w.numberDominatorTree()
		isExact = !w.raiseBounds()
	}
}

// raiseBounds reports whether any edge that leads back contradicts the tree. A way
// around a block's dominator often goes on backwards from there, so the edges are taken from the last.
func (w *Flow) raiseBounds() bool {
	raised := unknownBlock
	for _, e := range slices.Backward(w.backEdges) {
		source := w.origin(e.from, e.to)
		if raised != unknownBlock && raised != e.to && w.Dominates(raised, source) {
			source = w.ancestry[raised].bound
		}
		if !w.Dominates(w.Idom[e.to], source) {
			bound := &w.ancestry[e.to].bound
			*bound, raised = w.commonDominator(*bound, w.commonDominator(w.Idom[e.to], source)), e.to
		}
	}
	return raised != unknownBlock
}

type flowEdge struct{ from, to BlockID }

// origin is the last block that has run to its end when control goes from source to b.
func (w *Flow) origin(source, b BlockID) BlockID {
	if w.f.Blocks[b].Pad {
		return w.Idom[source]
	}
	return source
}

// dominatorOfSources goes by the edges that lead forwards, and lists the others.
func (w *Flow) dominatorOfSources(b BlockID) BlockID {
	if preds := w.f.Blocks[b].Preds; len(preds) == 1 {
		return preds[0]
	}
	idom := w.ancestry[b].bound
	w.work = w.AppendSources(w.work[:0], b)
	for _, source := range w.work {
		if w.Index[source] < w.Index[b] {
			idom = w.commonDominator(idom, w.origin(source, b))
		} else {
			w.backEdges = append(w.backEdges, flowEdge{source, b})
		}
	}
	return idom
}

func (w *Flow) attach(b, idom BlockID) {
	own, parent := &w.ancestry[b], &w.ancestry[idom]
	w.Idom[b], own.depth, own.leap = idom, parent.depth+1, idom
	if above := &w.ancestry[parent.leap]; parent.depth-above.depth == above.depth-w.ancestry[above.leap].depth {
		own.leap = above.leap
	}
}

// commonDominator is the nearest block that dominates both a, which may be unknown, and b.
func (w *Flow) commonDominator(a, b BlockID) BlockID {
	for a != b && a != unknownBlock {
		p, q := &w.ancestry[a], &w.ancestry[b]
		switch {
		case p.depth < q.depth:
			a, b = b, a
		case p.depth == q.depth && p.leap != q.leap:
			a, b = p.leap, q.leap
		case w.ancestry[p.leap].depth >= q.depth:
			a = p.leap
		case p.depth == q.depth:
			a, b = w.Idom[a], w.Idom[b]
		default:
			a = w.Idom[a]
		}
	}
	return b
}

func (w *Flow) numberDominatorTree() {
	w.enter = Resize(w.enter, len(w.Index))
	w.extent = Resize(w.extent, len(w.Index))
	w.Preorder = Resize(w.Preorder, len(w.Order))
	// First the distance from each block to the end of its parent's interval, then its number.
	for i := len(w.Order) - 1; i > 0; i-- {
		b := w.Order[i]
		w.enter[b] = w.extent[w.Idom[b]] + w.extent[b]
		w.extent[w.Idom[b]] += 1 + w.extent[b]
	}
	for _, b := range w.Order[1:] {
		parent := w.Idom[b]
		w.enter[b] = w.enter[parent] + w.extent[parent] - w.enter[b]
		w.Preorder[w.enter[b]] = b
	}
}

// Dominates reports whether a is b or has run to its end whenever b starts.
func (w *Flow) Dominates(a, b BlockID) bool {
	return uint32(w.enter[b]-w.enter[a]) <= uint32(w.extent[a])
}
