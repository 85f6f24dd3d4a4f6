package codegen

import (
	"pxx/backends/mach"
	"pxx/ir"
)

const (
	// loopTrips is how often a loop is assumed to go round.
	loopTrips = 8
	// maxCountedDepth keeps frequencies finite.
	maxCountedDepth = 8
	coldFrequency   = 1.0 / 64
	// leastShare keeps the arms of a large case apart from cold code.
	leastShare = 1.0 / 32
)

// layout orders a function's blocks: reverse postorder, but with each loop in
// one piece and the cold blocks at the end.
type layout struct {
	flow     ir.Flow
	f        *ir.Func
	order    []ir.BlockID
	position []int32 // of each block in order
	cold     []bool
	loops    []mach.Loop
	// The members of a loop are its own blocks and the headers of its inner loops.
	firstMember []ir.BlockID
	nextMember  []ir.BlockID
}

func (l *layout) arrange(f *ir.Func, module *ir.Module) {
	l.f = f
	l.flow.Prune(f)
	splitCriticalEdges(f)
	l.flow.Sort(f)
	l.flow.FindDominators()
	l.flow.FindLoops()
	l.findCold(module)
	l.flow.Shares(l.cold)
	l.listMembers()
	l.order = l.order[:0]
	l.placeMembers(ir.NoLoop, ir.Entry)
	for _, b := range l.flow.Order {
		if l.cold[b] {
			l.order = append(l.order, b)
		}
	}
	l.position = ir.Resize(l.position, len(f.Blocks))
	for i, b := range l.order {
		l.position[b] = int32(i)
	}
}

// splitCriticalEdges gives each edge a place for the moves that belong on it.
func splitCriticalEdges(f *ir.Func) {
	f.SplitEdges(func(from, to ir.BlockID) bool {
		return f.At(f.Terminator(from)).Op != ir.Jump && (len(f.Blocks[to].Preds) > 1 || len(f.Phis(to)) > 0)
	})
}

// findCold marks the blocks that lead only to something rare, and then those
// that only rare blocks lead to.
func (l *layout) findCold(module *ir.Module) {
	l.cold = ir.Resize(l.cold, len(l.f.Blocks))
	order := l.flow.Order
	for i := len(order) - 1; i >= 0; i-- {
		b := order[i]
		block := &l.f.Blocks[b]
		l.cold[b] = l.isRare(b, module) || len(block.Succs) > 0 && l.allCold(block.Succs, 0)
	}
	if l.cold[ir.Entry] {
		// Every path ends badly, as in a program that runs until it halts. That says nothing about its loops.
		clear(l.cold)
	}
	for _, b := range order[1:] {
		l.cold[b] = l.cold[b] || l.allCold(l.f.Blocks[b].Preds, b)
	}
}

// allCold tests the blocks, ignoring those that are dominated by header, if that is given.
func (l *layout) allCold(blocks []ir.BlockID, header ir.BlockID) bool {
	for _, b := range blocks {
		if !l.cold[b] && (header == ir.Entry || !l.flow.Dominates(header, b)) {
			return false
		}
	}
	return true
}

func (l *layout) isRare(b ir.BlockID, module *ir.Module) bool {
	f := l.f
	if f.Blocks[b].Cold || f.At(f.Terminator(b)).Op == ir.Unreachable {
		return true
	}
	for _, v := range f.Blocks[b].Insts {
		if f.At(v).Op != ir.Call {
			continue
		}
		if callee := f.At(f.Operands(v)[0]); callee.Op == ir.SymAddr {
			if body := module.Symbols[callee.Aux].Func; body != nil && body.Attrs&ir.RarelyCalled != 0 {
				return true
			}
		}
	}
	return false
}

// listMembers chains each loop's members behind its header, and the outermost ones behind the entry.
func (l *layout) listMembers() {
	flow := &l.flow
	l.firstMember = ir.Resize(l.firstMember, len(flow.Loops)+1)
	l.nextMember = ir.Resize(l.nextMember, len(l.f.Blocks))
	l.loops = ir.Resize(l.loops, len(flow.Loops))
	for i := len(flow.Order) - 1; i > 0; i-- {
		b := flow.Order[i]
		owner := flow.LoopOf[b]
		if owner != ir.NoLoop && flow.Loops[owner].Header == b {
			owner = flow.Loops[owner].Parent
		}
		l.nextMember[b], l.firstMember[owner+1] = l.firstMember[owner+1], b
	}
}

func (l *layout) placeMembers(loop int32, header ir.BlockID) {
	first, innermost := int32(len(l.order)), true
	l.placeBlock(header)
	for b := l.firstMember[loop+1]; b != ir.Entry; b = l.nextMember[b] {
		if inner := l.flow.LoopOf[b]; inner != loop {
			l.placeMembers(inner, b)
			innermost = false
		} else {
			l.placeBlock(b)
		}
	}
	if loop != ir.NoLoop {
		l.loops[loop] = mach.Loop{First: first, Last: int32(len(l.order)) - 1, Parent: l.flow.Outer(loop), Innermost: innermost}
	}
}

func (l *layout) placeBlock(b ir.BlockID) {
	if !l.cold[b] {
		l.order = append(l.order, b)
	}
}

// describe gives the machine block for b, without its instructions and edges.
func (l *layout) describe(b ir.BlockID) mach.Block {
	source := &l.f.Blocks[b]
	block := mach.Block{Handler: mach.NoBlock, Pad: source.Pad, Loop: ir.NoLoop, Frequency: coldFrequency}
	if source.Handler != ir.Entry {
		block.Handler = l.position[source.Handler]
	}
	if !l.cold[b] {
		block.Loop, block.Frequency = l.flow.LoopOf[b], max(l.flow.NestedShare(b), leastShare)
		for range min(l.flow.LoopDepth(b), maxCountedDepth) {
			block.Frequency *= loopTrips
		}
	}
	return block
}
