package ir

// Flow holds the analyses of a function's control flow that passes and
// backends share. Its buffers are reused from one function to the next.
type Flow struct {
	// Order lists the reachable blocks, landing pads too, in reverse postorder.
	Order []BlockID
	// Index is each block's position in Order, or -1.
	Index []int32
	// Idom is each reachable block's immediate dominator.
	Idom []BlockID
	// Preorder walks the dominator tree, with siblings as they stand in Order.
	Preorder []BlockID
	// Loops lists the natural loops, each before those that enclose it.
	Loops []Loop
	// LoopOf is each block's innermost loop, or NoLoop.
	LoopOf []int32

	f             *Func
	firstCovered  []BlockID // for a pad: the head of the list of blocks that it protects
	nextCovered   []BlockID
	enter, extent []int32 // each block's interval in a preorder of the dominator tree
	ancestry      []ancestry
	backEdges     []flowEdge
	nests         []nest
	frames        []searchFrame
	work          []BlockID
	shares        []float32
}

type searchFrame struct {
	block BlockID
	edge  int
}

// Resize gives s the length n and clears it, reusing its memory if it can.
func Resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/2)
	}
	s = s[:n]
	clear(s)
	return s
}

// Push is append for the long lists of a function. It doubles them, where append would add a quarter and allocate five times their size in all.
func Push[T any](s []T, item T) []T {
	if len(s) == cap(s) {
		s = append(s, s...)[:len(s)]
	}
	return append(s, item)
}

// Sort computes Order and Index. The first successor of a block comes first.
func (w *Flow) Sort(f *Func) {
	w.f = f
	w.Index = Resize(w.Index, len(f.Blocks))
	w.Order = w.Order[:0]
	w.Index[Entry] = 1
	stack := append(w.frames[:0], searchFrame{})
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		block := &f.Blocks[top.block]
		if top.edge > len(block.Succs) {
			w.Order = append(w.Order, top.block)
			stack = stack[:len(stack)-1]
			continue
		}
		next := block.Handler
		if top.edge > 0 {
			next = block.Succs[len(block.Succs)-top.edge]
		}
		top.edge++
		if w.Index[next] == 0 {
			w.Index[next] = 1
			stack = append(stack, searchFrame{block: next})
		}
	}
	w.frames = stack
	w.number()
}

// number reverses the postorder and links each pad to the blocks it protects.
func (w *Flow) number() {
	for i, j := 0, len(w.Order)-1; i < j; i, j = i+1, j-1 {
		w.Order[i], w.Order[j] = w.Order[j], w.Order[i]
	}
	for b := range w.Index {
		w.Index[b] = -1
	}
	w.firstCovered = Resize(w.firstCovered, len(w.Index))
	w.nextCovered = Resize(w.nextCovered, len(w.Index))
	for i, b := range w.Order {
		w.Index[b] = int32(i)
		if pad := w.f.Blocks[b].Handler; pad != Entry {
			w.nextCovered[b] = w.firstCovered[pad]
			w.firstCovered[pad] = b
		}
	}
}

// Reachable reports whether control can get to b.
func (w *Flow) Reachable(b BlockID) bool { return w.Index[b] >= 0 }

// AppendSources appends the reachable blocks from which control comes to b:
// its predecessors, or for a pad the blocks that it protects.
func (w *Flow) AppendSources(list []BlockID, b BlockID) []BlockID {
	for _, pred := range w.f.Blocks[b].Preds {
		if w.Reachable(pred) {
			list = append(list, pred)
		}
	}
	for covered := w.firstCovered[b]; covered != Entry; covered = w.nextCovered[covered] {
		list = append(list, covered)
	}
	return list
}

// Prune sorts f and removes the blocks that cannot be reached.
func (w *Flow) Prune(f *Func) {
	w.Sort(f)
	for b := range BlockID(len(f.Blocks)) {
		if w.Reachable(b) {
			continue
		}
		for _, succ := range f.Blocks[b].Succs {
			if w.Reachable(succ) {
				f.RemovePred(succ, b)
			}
		}
		f.Blocks[b] = Block{}
	}
}
