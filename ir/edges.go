package ir

import "slices"

// NewBlock adds an empty block under the given handler.
func (f *Func) NewBlock(handler BlockID) BlockID {
	f.Blocks = Push(f.Blocks, Block{Handler: handler})
	return BlockID(len(f.Blocks) - 1)
}

// Append adds an instruction at the end of b.
func (f *Func) Append(b BlockID, in Inst) Value {
	in.Block = b
	v := f.NewInst(in)
	f.Blocks[b].Insts = append(f.Blocks[b].Insts, v)
	return v
}

// AddEdge makes to the last successor of from. The caller extends to's phis.
func (f *Func) AddEdge(from, to BlockID) {
	f.Blocks[from].Succs = append(f.Blocks[from].Succs, to)
	f.Blocks[to].Preds = append(f.Blocks[to].Preds, from)
}

// PredIndex is the position of pred among b's predecessors, and so of its
// operand in each of b's phis.
func (f *Func) PredIndex(b, pred BlockID) int { return findNear(f.Blocks[b].Preds, pred, &f.lastPred) }

// findNear searches a long list outwards from the last find, since passes go through such a list from one end to the other.
func findNear(list []BlockID, b BlockID, last *int) int {
	const short = 32
	if len(list) <= short {
		return slices.Index(list, b)
	}
	start := min(*last, len(list)-1)
	for distance := range list {
		for _, i := range [2]int{start + distance, start - distance} {
			if i >= 0 && i < len(list) && list[i] == b {
				*last = i
				return i
			}
		}
	}
	return -1
}

// RemovePred takes pred out of b's predecessors and phis. The last
// predecessor moves into its place.
func (f *Func) RemovePred(b, pred BlockID) {
	i := f.PredIndex(b, pred)
	block := &f.Blocks[b]
	last := len(block.Preds) - 1
	block.Preds[i] = block.Preds[last]
	block.Preds = block.Preds[:last]
	for _, v := range block.Insts {
		op := f.Insts[v].Op
		if op > Alias && op != Phi {
			break
		}
		if op == Phi {
			operands := f.Operands(v)
			operands[i] = operands[last]
			f.Insts[v].Args[1]--
		}
	}
}

// SplitEdges puts a new block on some edges, in linear time. The choice may not depend on the lists of predecessors but for their lengths.
func (f *Func) SplitEdges(chooses func(from, to BlockID) bool) {
	first := BlockID(len(f.Blocks))
	for from := range first {
		for i, to := range f.Blocks[from].Succs {
			if chooses(from, to) {
				middle := f.NewBlock(f.Blocks[from].Handler)
				f.Append(middle, Inst{Op: Jump})
				f.Blocks[from].Succs[i] = middle
				ends, block := []BlockID{from, to}, &f.Blocks[middle]
				block.Preds, block.Succs = ends[:1:1], ends[1:]
				block.Cold = f.Blocks[from].Cold || f.Blocks[to].Cold
			}
		}
	}
	if int(first) == len(f.Blocks) {
		return
	}
	// Chain the new blocks by where they lead, and then rename the predecessors of each such block together.
	next, standIn := make([]BlockID, len(f.Blocks)), make([]BlockID, first)
	for middle := first; int(middle) < len(f.Blocks); middle++ {
		to := f.Blocks[middle].Succs[0]
		next[middle], next[to] = next[to], middle
	}
	for to := range first {
		for middle := next[to]; middle != Entry; middle = next[middle] {
			standIn[f.Blocks[middle].Preds[0]] = middle
		}
		for i, pred := range f.Blocks[to].Preds {
			if middle := standIn[pred]; middle != Entry && f.Blocks[middle].Succs[0] == to {
				f.Blocks[to].Preds[i] = middle
			}
		}
	}
}

// RenamePred makes by the predecessor of b in the place of pred.
func (f *Func) RenamePred(b, pred, by BlockID) { f.Blocks[b].Preds[f.PredIndex(b, pred)] = by }

// RenameSucc makes by the successor of b in the place of succ.
func (f *Func) RenameSucc(b, succ, by BlockID) {
	succs := f.Blocks[b].Succs
	succs[findNear(succs, succ, &f.lastSucc)] = by
}

// InsertAtEnd adds an instruction just before the terminator of b.
func (f *Func) InsertAtEnd(b BlockID, in Inst) Value {
	v := f.Append(b, in)
	insts := f.Blocks[b].Insts
	insts[len(insts)-1] = insts[len(insts)-2]
	insts[len(insts)-2] = v
	return v
}

// InsertAtTop adds an instruction just after the phis of b.
func (f *Func) InsertAtTop(b BlockID, in Inst) Value {
	in.Block = b
	v := f.NewInst(in)
	f.Blocks[b].Insts = slices.Insert(f.Blocks[b].Insts, len(f.Phis(b)), v)
	return v
}
