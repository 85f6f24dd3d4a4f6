package ir

// Shares estimates, after FindLoops, in what share of its innermost loop's rounds each block runs;
// outside loops, in what share of the calls. For a loop's header it is that of the loop as a whole.
// The ways out of a block count as equally likely, except those that are cold or leave a loop.
func (w *Flow) Shares(cold []bool) []float32 {
	w.shares = Resize(w.shares, len(w.f.Blocks))
	w.shares[Entry] = 1
	for _, b := range w.Order {
		w.shares[b] = min(w.shares[b], 1)
		loop, share, ways := w.LoopOf[b], w.shares[b], float32(0)
		if loop != NoLoop && w.Loops[loop].Header == b {
			share = 1
		}
		for _, succ := range w.f.Blocks[b].Succs {
			if !cold[succ] && (loop == NoLoop || w.InLoop(succ, loop)) {
				ways++
			}
		}
		for _, succ := range w.f.Blocks[b].Succs {
			if w.Index[succ] <= w.Index[b] || cold[succ] {
				continue
			}
			if left := w.outermostLeft(loop, succ); left != NoLoop {
				w.shares[succ] = max(w.shares[succ], w.shares[w.Loops[left].Header])
			} else {
				w.shares[succ] += share / ways
			}
		}
	}
	return w.shares
}

// outermostLeft gives the outermost loop that an edge from inside a loop to b leaves, or NoLoop.
func (w *Flow) outermostLeft(loop int32, b BlockID) int32 {
	left := NoLoop
	for ; loop != NoLoop && !w.InLoop(b, loop); loop = w.Outer(loop) {
		left = loop
	}
	return left
}

// NestedShare multiplies, after Shares, that of a block by those of the loops around it.
func (w *Flow) NestedShare(b BlockID) float32 {
	share := w.shares[b]
	for loop := w.LoopOf[b]; loop != NoLoop; loop = w.Outer(loop) {
		if header := w.Loops[loop].Header; header != b {
			share *= w.shares[header]
		}
	}
	return share
}
