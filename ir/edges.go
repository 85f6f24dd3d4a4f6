package ir

import "slices"

// NewBlock adds an empty block under the given handler.
func (f *Func) NewBlock(handler BlockID) BlockID {
	f.Blocks = append(f.Blocks, Block{Handler: handler})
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
func (f *Func) PredIndex(b, pred BlockID) int { return slices.Index(f.Blocks[b].Preds, pred) }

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

// SplitEdge puts a new block on the edge from a block to its successor number succ.
func (f *Func) SplitEdge(from BlockID, succ int) BlockID {
	to := f.Blocks[from].Succs[succ]
	middle := f.NewBlock(f.Blocks[from].Handler)
	f.Append(middle, Inst{Op: Jump})
	f.Blocks[from].Succs[succ] = middle
	f.Blocks[to].Preds[f.PredIndex(to, from)] = middle
	block := &f.Blocks[middle]
	block.Preds = []BlockID{from}
	block.Succs = []BlockID{to}
	block.Cold = f.Blocks[from].Cold || f.Blocks[to].Cold
	return middle
}

// RenamePred makes by the predecessor of b in the place of pred.
func (f *Func) RenamePred(b, pred, by BlockID) { f.Blocks[b].Preds[f.PredIndex(b, pred)] = by }

// RenameSucc makes by the successor of b in the place of succ.
func (f *Func) RenameSucc(b, succ, by BlockID) {
	succs := f.Blocks[b].Succs
	succs[slices.Index(succs, succ)] = by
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
