package regalloc

import (
	"cmp"
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

// inMemory stands in an operand, or in a move, for the variable's slot.
const inMemory = mach.NoReg

// move carries a variable from one place to another. Moves with the same
// point happen at once: at 2i those before instruction i, and at 2i+1 those on
// the edge that the jump i takes.
type move struct {
	point    int32
	variable int32
	from, to mach.Reg
}

// resolve writes the registers into the code, and adds the moves between pieces.
func (a *Allocator) resolve() {
	a.moves = a.moves[:0]
	a.storeAfter = ir.Resize(a.storeAfter, len(a.f.Insts))
	for id := range int32(len(a.variables)) {
		v := &a.variables[id]
		if v.first != noPiece && (a.pieces[v.first].isSplit || v.inPad) {
			a.connectPieces(id)
		}
	}
	for i := range a.pieces {
		p := &a.pieces[i]
		for _, u := range a.usesOf(p) {
			a.setOperand(p, u)
		}
	}
	slices.SortStableFunc(a.moves, func(p, q move) int { return cmp.Compare(p.point, q.point) })
	a.rewrite()
}

// connectPieces adds one variable's moves, and decides whether it is cheaper to
// store it at each definition or each time that it leaves a register.
func (a *Allocator) connectPieces(id int32) {
	v := &a.variables[id]
	start := len(a.moves)
	a.ordered = a.ordered[:0]
	for i := v.first; i != noPiece; i = a.pieces[i].next {
		a.ordered = append(a.ordered, i)
		p := &a.pieces[i]
		if p.prev != noPiece && p.from != 2*a.blockAt(p.from).Start && covers(v.spans, p.from) {
			a.addMove(move{p.from, id, a.pieces[p.prev].reg, p.reg})
		}
	}
	for _, s := range v.spans {
		for b := int(a.blockOf[s.from/2]); b < len(a.f.Blocks) && 2*a.f.Blocks[b].Start < s.to; b++ {
			if block := &a.f.Blocks[b]; 2*block.Start >= s.from {
				a.connectEdges(id, block)
			}
		}
	}
	var atDefs, onLeaving float32
	for _, u := range v.uses {
		if u.isDef() {
			atDefs += a.frequency(u.pos)
		}
	}
	for _, m := range a.moves[start:] {
		if m.to == inMemory {
			onLeaving += a.frequency(m.point)
		}
	}
	v.storeAtDefs = v.inPad || atDefs < onLeaving
}

// connectEdges adds the moves on the way into a block where a variable is live.
func (a *Allocator) connectEdges(id int32, block *mach.Block) {
	to := a.placeAt(2 * block.Start)
	if block.Pad {
		a.addMove(move{2 * block.Start, id, inMemory, to})
	}
	for _, b := range block.Preds {
		pred := &a.f.Blocks[b]
		point := 2*pred.End - 1
		from := a.placeAt(point)
		if a.f.Insts[pred.End-1].Op != mach.Jump {
			point = 2 * block.Start
		}
		a.addMove(move{point, id, from, to})
	}
}

// placeAt is where the variable whose pieces are in a.ordered lives at pos.
func (a *Allocator) placeAt(pos int32) mach.Reg {
	i, _ := slices.BinarySearchFunc(a.ordered, pos+1, func(id, end int32) int { return cmp.Compare(a.pieces[id].to, end) })
	return a.pieces[a.ordered[i]].reg
}

func (a *Allocator) addMove(m move) {
	if m.from != m.to {
		a.moves = append(a.moves, m)
	}
}

// spillAccess makes the load or the store of a variable's slot.
func (a *Allocator) spillAccess(op mach.Op, id int32, r mach.Reg) mach.Inst {
	v := &a.variables[id]
	t := a.regs.Spill[a.f.Banks[id]]
	if v.slot == 0 {
		v.slot = a.f.Frame.NewSlot(t.Size(), t.Size()).ID + 1
	}
	slot := mach.Addr{Area: mach.Slot, ID: v.slot - 1}
	if op == mach.Load {
		return mach.Inst{Op: op, Type: t, Dst: r, Mem: slot}
	}
	return mach.Inst{Op: op, Type: t, B: r, Mem: slot}
}

// setOperand writes p's place into one use.
func (a *Allocator) setOperand(p *piece, u use) {
	in := &a.f.Insts[u.pos/2]
	switch {
	case p.reg != inMemory:
		*in.Operand(int(u.operand)) = p.reg
		if u.isDef() && a.variables[p.variable].storeAtDefs {
			a.storeAfter[u.pos/2] = p.variable + 1
		}
	case u.isDef():
		*in = a.spillAccess(mach.Store, p.variable, in.B)
	default:
		load := a.spillAccess(mach.Load, p.variable, mach.NoReg)
		in.B, in.Mem = mach.NoReg, load.Mem
		if in.Op == mach.Move {
			in.Op, in.Type = load.Op, load.Type
		}
	}
}

// rewrite merges the moves into the code.
func (a *Allocator) rewrite() {
	f := a.f
	a.rewrites = slices.Grow(a.rewrites[:0], len(f.Insts)+len(a.moves))
	moves := a.moves
	for b := range f.Blocks {
		block := &f.Blocks[b]
		start := int32(len(a.rewrites))
		for i := block.Start; i < block.End; i++ {
			for len(moves) > 0 && moves[0].point <= 2*i+1 {
				n := 1
				for n < len(moves) && moves[n].point == moves[0].point {
					n++
				}
				a.sequence(moves[:n])
				moves = moves[n:]
			}
			a.finish(i)
		}
		block.Start, block.End = start, int32(len(a.rewrites))
	}
	f.Insts, a.rewrites = a.rewrites, f.Insts
}

func isIdle(in *mach.Inst) bool { return in.Op == mach.Nop || in.Op == mach.Move && in.Dst == in.B }

// finish copies out an instruction, unless it is idle, and the store that follows it.
func (a *Allocator) finish(i int32) {
	in := &a.f.Insts[i]
	if a.Verify {
		a.checker.places = append(a.checker.places, place{int32(len(a.rewrites)), isIdle(in)})
	}
	if !isIdle(in) {
		a.rewrites = append(a.rewrites, *in)
	}
	if stored := a.storeAfter[i]; stored != 0 {
		a.rewrites = append(a.rewrites, a.spillAccess(mach.Store, stored-1, in.Dst))
	}
}

// sequence orders moves that happen at once: stores, then moves between
// registers, then loads. A cycle is broken through a slot.
func (a *Allocator) sequence(moves []move) {
	a.pending = a.pending[:0]
	var needed mach.RegSet
	for _, m := range moves {
		if m.to != inMemory && m.from != inMemory {
			a.pending = append(a.pending, m)
			needed |= m.from.Set()
		} else if m.to == inMemory && !a.variables[m.variable].storeAtDefs {
			a.rewrites = append(a.rewrites, a.spillAccess(mach.Store, m.variable, m.from))
		}
	}
	for len(a.pending) > 0 {
		ready := slices.IndexFunc(a.pending, func(m move) bool { return !needed.Has(m.to) })
		m := a.pending[max(ready, 0)]
		if ready >= 0 {
			a.rewrites = append(a.rewrites, mach.Inst{Op: mach.Move, Dst: m.to, B: m.from})
		} else {
			a.rewrites = append(a.rewrites, a.spillAccess(mach.Store, m.variable, m.from))
			moves[slices.Index(moves, m)].from = inMemory
		}
		needed &^= m.from.Set()
		a.pending = slices.Delete(a.pending, max(ready, 0), max(ready, 0)+1)
	}
	for _, m := range moves {
		if m.from == inMemory {
			a.rewrites = append(a.rewrites, a.spillAccess(mach.Load, m.variable, m.to))
		}
	}
}
