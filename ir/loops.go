package ir

// NoLoop is the loop of a block that is in none.
const NoLoop int32 = -1

// Loop is a natural loop. A cycle with several entries is not one.
type Loop struct {
	Header BlockID
	Parent int32
	Depth  int32 // 1 for an outermost loop
}

// FindLoops computes Loops and LoopOf after FindDominators.
func (w *Flow) FindLoops() {
	w.Loops = w.Loops[:0]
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
	for i := len(w.Loops) - 1; i >= 0; i-- {
		if parent := w.Loops[i].Parent; parent != NoLoop {
			w.Loops[i].Depth += w.Loops[parent].Depth
		}
	}
}

// collectLoop walks backwards from the latches in w.work to the header.
func (w *Flow) collectLoop(header BlockID) {
	loop := int32(len(w.Loops))
	w.Loops = append(w.Loops, Loop{Header: header, Parent: NoLoop, Depth: 1})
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
		for w.Loops[inner].Parent != NoLoop {
			inner = w.Loops[inner].Parent
		}
		if inner != loop {
			w.Loops[inner].Parent = loop
			w.work = w.AppendSources(w.work, w.Loops[inner].Header)
		}
	}
}

// InLoop reports whether b is in the loop or in one nested inside it.
func (w *Flow) InLoop(b BlockID, loop int32) bool {
	inner := w.LoopOf[b]
	for inner != NoLoop && inner < loop {
		inner = w.Loops[inner].Parent
	}
	return inner == loop
}

// LoopDepth is the number of loops around b.
func (w *Flow) LoopDepth(b BlockID) int32 {
	if w.LoopOf[b] == NoLoop {
		return 0
	}
	return w.Loops[w.LoopOf[b]].Depth
}
