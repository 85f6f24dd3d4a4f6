package codegen

import (
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

// Only selection knows which constants and addresses need a register, so it is selection
// that takes them out of loops. A loop that makes calls has no registers to spare for them.

type loopLeaves struct {
	layout  *layout
	calls   []bool        // of each loop
	waiting []waitingLeaf // those whose blocks are still to be selected
}

// waitingLeaf is to be loaded at the end of a block.
type waitingLeaf struct {
	block ir.BlockID
	leaf  ir.Value
	reg   mach.Reg
}

type span struct{ from, to int }

// Share takes the temporary that the last instruction has set, from nothing that changes, and gives the one to use.
// If the same is computed again shortly after, this instruction serves for both.
func (s *Selection) Share(temp mach.Reg) mach.Reg {
	const reach = 16
	if !s.optimize || s.target.Registers.Link == mach.NoReg || s.IR.At(s.current).Op == ir.Call {
		return temp
	}
	last := &s.reversed[len(s.reversed)-1]
	last.Flags |= mach.Sharable
	for i := s.later.to - 1; i >= max(s.later.from, s.later.to-reach) && s.reversed[i].Clobbers == 0; i-- {
		if twin := &s.reversed[i]; twin.Flags == last.Flags && twin.Op == last.Op && twin.Type == last.Type && twin.Imm == last.Imm && twin.Mem == last.Mem {
			last.Dst, *twin = twin.Dst, mach.Inst{}
			break
		}
	}
	return last.Dst
}

func (s *Selection) findLeafyLoops(l *layout) {
	s.leaves.layout, s.leaves.calls = l, ir.Resize(s.leaves.calls, len(l.loops))
	isCall := func(v ir.Value) bool { return s.IR.At(v).Op == ir.Call }
	for _, b := range l.order {
		if loop := l.flow.LoopOf[b]; loop != ir.NoLoop && !l.cold[b] && slices.ContainsFunc(s.IR.Blocks[b].Insts, isCall) {
			s.leaves.calls[loop] = true
		}
	}
}

// loadedBeforeLoop gives the register that holds a leaf throughout the current loop, or NoReg.
func (s *Selection) loadedBeforeLoop(leaf ir.Value) mach.Reg {
	const maxWaiting, manyRegisters = 16, 24
	minShare := float32(0.25)
	if len(s.target.Registers.Order[mach.IntBank]) >= manyRegisters {
		minShare = 1.0 / 64
	}
	l, b, in := s.leaves.layout, s.IR.At(s.current).Block, s.IR.At(leaf)
	loop := l.flow.LoopOf[b]
	if !s.optimize || loop == ir.NoLoop || l.cold[b] || s.leaves.calls[loop] || !l.loops[loop].Innermost {
		return mach.NoReg
	}
	// x86 has few registers, and loads all but the widest constants at no cost.
	isWide := in.Op == ir.Const && in.Type == ir.I64 && in.Aux != int64(int32(in.Aux))
	header := l.flow.Loops[loop].Header
	if s.target.Registers.Link == mach.NoReg && !isWide || l.flow.NestedShare(b) < minShare*l.flow.NestedShare(header) {
		return mach.NoReg
	}
	before := l.flow.Idom[header]
	for _, w := range s.leaves.waiting {
		if w.block == before && w.leaf == leaf {
			return w.reg
		}
	}
	if len(s.leaves.waiting) == maxWaiting {
		return mach.NoReg
	}
	r := s.Temp(in.Type)
	s.leaves.waiting = append(s.leaves.waiting, waitingLeaf{before, leaf, r})
	return r
}

func (s *Selection) loadLoopLeaves(b ir.BlockID) {
	start, kept := len(s.reversed), s.leaves.waiting[:0]
	for _, w := range s.leaves.waiting {
		if w.block == b {
			s.selector.Materialize(w.reg, w.leaf)
		} else {
			kept = append(kept, w)
		}
	}
	s.leaves.waiting = kept
	slices.Reverse(s.reversed[start:])
}
