package ir

// NoLoop is the loop of a block that is in none.
const NoLoop int32 = -1

// maxHeight is the number of levels of loops, from the innermost outwards, that are worth any effort.
const maxHeight = 16

// Loop is a natural loop. A cycle with several entries is not one.
type Loop struct {
	Header BlockID
	Parent int32
	Depth  int32 // 1 for an outermost loop
	// IsTall says that more than maxHeight levels nest in it, counting itself.
	// A walk outwards stops there, or else a deep nest would take quadratic time.
	IsTall bool
}

// nest places a loop in the tree of loops.
type nest struct {
	outermost int32 // while loops are being found: one around it, or itself
	height    int32
	// It and the loops inside it have the size numbers from first on. Those below free are not yet given out.
	first, size, free int32
}

// FindLoops computes Loops and LoopOf after FindDominators.
func (w *Flow) FindLoops() {
	w.Loops, w.nests = w.Loops[:0], w.nests[:0]
	w.LoopOf = Resize(w.LoopOf, len(w.Index))
	for b := range w.LoopOf {
		w.LoopOf[b] = NoLoop
	}
	for i := len(w.Order) - 1; i > 0; i-- {
		header := w.Order[i]
		w.work = w.work[:0]
		for _, pred := range w.f.Blocks[header].Preds {
			if w.Reachable(pred) && w.Dominates(header, pred) {
				w.work = append(w.work, pred)
			}
		}
		if len(w.work) > 0 {
			w.collectLoop(header)
		}
	}
	w.numberLoops()
}

func (w *Flow) numberLoops() {
	count := int32(0)
	for i := len(w.Loops) - 1; i >= 0; i-- {
		loop, own := &w.Loops[i], &w.nests[i]
		if loop.Parent == NoLoop {
			own.first = count
			count += own.size
		} else {
			loop.Depth += w.Loops[loop.Parent].Depth
			w.nests[loop.Parent].free -= own.size
			own.first = w.nests[loop.Parent].free
		}
		own.free, loop.IsTall = own.first+own.size, own.height > maxHeight
	}
}

// collectLoop walks backwards from the latches in w.work to the header.
func (w *Flow) collectLoop(header BlockID) {
	loop := int32(len(w.Loops))
	w.Loops = append(w.Loops, Loop{Header: header, Parent: NoLoop, Depth: 1})
	w.nests = append(w.nests, nest{outermost: loop, height: 1, size: 1})
	w.LoopOf[header] = loop
	for len(w.work) > 0 {
		b := w.work[len(w.work)-1]
		w.work = w.work[:len(w.work)-1]
		inner := w.LoopOf[b]
		if inner == NoLoop {
			w.LoopOf[b] = loop
			w.work = w.AppendSources(w.work, b)
			continue
		}
		inner = w.outermostSoFar(inner)
		if inner != loop {
			own, inside := &w.nests[loop], &w.nests[inner]
			w.Loops[inner].Parent, inside.outermost = loop, loop
			own.size, own.height = own.size+inside.size, max(own.height, inside.height+1)
			w.work = w.AppendSources(w.work, w.Loops[inner].Header)
		}
	}
}

// outermostSoFar halves the way for the next search.
func (w *Flow) outermostSoFar(loop int32) int32 {
	for w.nests[loop].outermost != loop {
		own := &w.nests[loop]
		own.outermost = w.nests[own.outermost].outermost
		loop = own.outermost
	}
	return loop
}

// InLoop reports whether b is in the loop or in one nested inside it.
func (w *Flow) InLoop(b BlockID, loop int32) bool {
	inner := w.LoopOf[b]
	return inner != NoLoop && uint32(w.nests[inner].first-w.nests[loop].first) < uint32(w.nests[loop].size)
}

// Outer is the loop around a loop, or NoLoop if there is none or it is tall.
func (w *Flow) Outer(loop int32) int32 {
	if parent := w.Loops[loop].Parent; parent != NoLoop && !w.Loops[parent].IsTall {
		return parent
	}
	return NoLoop
}

// LoopDepth is the number of loops around b.
func (w *Flow) LoopDepth(b BlockID) int32 {
	if w.LoopOf[b] == NoLoop {
		return 0
	}
	return w.Loops[w.LoopOf[b]].Depth
}
