package regalloc

import (
	"math"
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

const (
	noPiece int32 = -1
	// unspillable is the weight of a piece that is one instruction long and needs a register.
	unspillable float32 = math.MaxFloat32
	// lengthBias keeps the shortest pieces from outweighing everything.
	lengthBias = 12
	// chunkShift sets the stretch of positions whose occupants are listed together.
	chunkShift = 5
)

// piece is the part of a variable's range that lies in a window. It lives in
// one register, or else in the variable's slot.
type piece struct {
	span
	variable   int32
	prev, next int32
	weight     float32
	reg        mach.Reg
	evictions  int32
	isSplit    bool
}

type queued struct {
	weight float32
	piece  int32
}

// chunkLink is out of date once its piece has been evicted again.
type chunkLink struct {
	piece, evictions, next int32
}

func (a *Allocator) assign() {
	a.pieces, a.queue = slices.Grow(a.pieces[:0], len(a.variables)), a.queue[:0]
	a.chunkHeads = ir.Resize(a.chunkHeads, len(a.taken)>>chunkShift+1)
	a.chunkLinks = append(a.chunkLinks[:0], chunkLink{})
	for id := range int32(len(a.variables)) {
		v := &a.variables[id]
		v.first = noPiece
		if len(v.uses) > 0 {
			v.first = int32(len(a.pieces))
			window := span{v.spans[0].from &^ 1, (v.spans[len(v.spans)-1].to + 1) &^ 1}
			a.pieces = append(a.pieces, piece{span: window, variable: id, prev: noPiece, next: noPiece})
			a.enqueue(v.first)
		}
	}
	for len(a.queue) > 0 {
		a.place(a.dequeue())
	}
}

// spansOf gives the spans that meet p's window. The outer two may reach beyond it.
func (a *Allocator) spansOf(p *piece) []span {
	spans := a.variables[p.variable].spans
	if !p.isSplit {
		return spans
	}
	spans = spans[firstEndingAfter(spans, p.from):]
	end := firstEndingAfter(spans, p.to)
	if end < len(spans) && spans[end].from < p.to {
		end++
	}
	return spans[:end]
}

func (a *Allocator) usesOf(p *piece) []use {
	uses := a.variables[p.variable].uses
	if !p.isSplit {
		return uses
	}
	return uses[firstUseFrom(uses, p.from):firstUseFrom(uses, p.to)]
}

func (p *piece) clip(s span) span { return span{max(s.from, p.from), min(s.to, p.to)} }

func needsReg(uses []use) bool {
	for _, u := range uses {
		if u.needsReg {
			return true
		}
	}
	return false
}

func (a *Allocator) sumOfUses(uses []use) float32 {
	var sum float32
	for _, u := range uses {
		sum += a.frequency(u.pos)
	}
	return sum
}

// enqueue weighs a piece and adds it to the queue, a binary heap.
func (a *Allocator) enqueue(id int32) {
	p := &a.pieces[id]
	uses := a.usesOf(p)
	length := int32(lengthBias)
	for _, s := range a.spansOf(p) {
		s = p.clip(s)
		length += s.to - s.from
	}
	p.weight = a.sumOfUses(uses) / float32(length)
	if p.to-p.from == 2 && needsReg(uses) {
		p.weight = unspillable
	}
	item, i := queued{p.weight, id}, len(a.queue)
	a.queue = append(a.queue, item)
	for ; i > 0 && a.queue[(i-1)/2].weight < item.weight; i = (i - 1) / 2 {
		a.queue[i] = a.queue[(i-1)/2]
	}
	a.queue[i] = item
}

func (a *Allocator) dequeue() int32 {
	top, n := a.queue[0].piece, len(a.queue)-1
	item, i := a.queue[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && a.queue[child+1].weight > a.queue[child].weight {
			child++
		}
		if a.queue[child].weight <= item.weight {
			break
		}
		a.queue[i], i = a.queue[child], child
	}
	a.queue[i] = item
	a.queue = a.queue[:n]
	return top
}

// place gives a piece a register, or splits it, or leaves it in memory.
func (a *Allocator) place(id int32) {
	p := &a.pieces[id]
	wanted := a.bank[a.f.Banks[p.variable]]
	unopened := a.preserved &^ a.f.Frame.Used
	if p.weight == 0 {
		a.placeIdle(id, a.freeIn(a.taken, p, wanted&^unopened))
		return
	}
	free := a.freeIn(a.taken, p, wanted)
	// Saving one more register costs on every run; spilling around rare calls does not.
	if free&^unopened == 0 && p.weight != unspillable && a.crossesOnlyRareCalls(p) {
		wanted &^= unopened
		free = 0
	}
	switch {
	case free != 0:
		a.occupy(id, a.choose(p, free))
	case (p.isSplit || p.weight == unspillable) && a.evictFor(id, a.freeIn(a.fixed, p, wanted)):
	case p.weight == unspillable:
		panic("an instruction needs more registers than there are")
	default:
		a.split(id, wanted)
	}
}

// placeIdle handles a piece without uses, to which a register is worth
// something only if it saves its neighbours a store and a load.
func (a *Allocator) placeIdle(id int32, free mach.RegSet) {
	p := &a.pieces[id]
	if free != 0 && (a.regOf(p.prev) != mach.NoReg || a.regOf(p.next) != mach.NoReg) {
		a.occupy(id, a.choose(p, free))
	}
}

func (a *Allocator) regOf(id int32) mach.Reg {
	if id == noPiece {
		return mach.NoReg
	}
	return a.pieces[id].reg
}

// freeIn gives those of the wanted registers that the table shows free throughout p.
func (a *Allocator) freeIn(table []mach.RegSet, p *piece, wanted mach.RegSet) mach.RegSet {
	for _, s := range a.spansOf(p) {
		s = p.clip(s)
		for _, taken := range table[s.from:s.to] {
			wanted &^= taken
			if wanted == 0 {
				return 0
			}
		}
	}
	return wanted
}

func (a *Allocator) crossesOnlyRareCalls(p *piece) bool {
	const rare = 0.25
	var cost float32
	for _, s := range a.spansOf(p) {
		s = p.clip(s)
		cost += a.callCost[s.to/2] - a.callCost[s.from/2]
	}
	return cost > 0 && cost < rare
}

// choose picks from the free registers the one that saves the hottest move.
func (a *Allocator) choose(p *piece, free mach.RegSet) mach.Reg {
	if opened := free &^ (a.preserved &^ a.f.Frame.Used); opened != 0 {
		free = opened
	}
	best, saving := mach.NoReg, float32(0)
	for _, u := range a.usesOf(p) {
		if r := a.partner(u); free.Has(r) && a.frequency(u.pos) > saving {
			best, saving = r, a.frequency(u.pos)
		}
	}
	for _, r := range [...]mach.Reg{a.regOf(p.prev), a.regOf(p.next), best, a.variables[p.variable].lastReg} {
		if free.Has(r) {
			return r
		}
	}
	for _, r := range a.regs.Order[a.f.Banks[p.variable]] {
		if free.Has(r) {
			return r
		}
	}
	panic("no register is free")
}

// partner is the register on the other side of a move or a tie, if that is known yet.
func (a *Allocator) partner(u use) mach.Reg {
	in := &a.f.Insts[u.pos/2]
	source := in.A
	if in.Op == mach.Move || in.Op == mach.Extend {
		source = in.B
	} else if in.Flags&mach.Tied == 0 {
		return mach.NoReg
	}
	other := source
	if !u.isDef() {
		if *in.Operand(int(u.operand)) != source {
			return mach.NoReg
		}
		other = in.Dst
	}
	if other.IsVirtual() {
		return a.variableOf(other).lastReg
	}
	return other
}

func (a *Allocator) occupy(id int32, r mach.Reg) {
	p := &a.pieces[id]
	p.reg = r
	a.variables[p.variable].lastReg = r
	a.f.Frame.Used |= r.Set()
	a.toggle(p)
	listed := int32(-1)
	for _, s := range a.spansOf(p) {
		s = p.clip(s)
		for chunk := max(listed+1, s.from>>chunkShift); chunk <= (s.to-1)>>chunkShift; chunk++ {
			a.chunkLinks = ir.Push(a.chunkLinks, chunkLink{id, p.evictions, a.chunkHeads[chunk]})
			a.chunkHeads[chunk] = int32(len(a.chunkLinks) - 1)
			listed = chunk
		}
	}
}

// toggle takes p's register, or gives it back.
func (a *Allocator) toggle(p *piece) {
	bit := p.reg.Set()
	for _, s := range a.spansOf(p) {
		s = p.clip(s)
		taken := a.taken[s.from:s.to]
		for i := range taken {
			taken[i] ^= bit
		}
	}
}

// evictFor takes a register from pieces that are all lighter than this one.
func (a *Allocator) evictFor(id int32, candidates mach.RegSet) bool {
	p := &a.pieces[id]
	var heaviest [mach.FirstVirtual]float32
	a.victims = a.victims[:0]
	for chunk := p.from >> chunkShift; chunk <= (p.to-1)>>chunkShift && candidates != 0; chunk++ {
		for link := &a.chunkHeads[chunk]; *link != 0; {
			entry := &a.chunkLinks[*link]
			other, q := entry.piece, &a.pieces[entry.piece]
			if entry.evictions != q.evictions {
				*link = entry.next
				continue
			}
			link = &entry.next
			window := q.clip(p.clip(span{chunk << chunkShift, (chunk + 1) << chunkShift}))
			if !candidates.Has(q.reg) || !overlap(a.variables[p.variable].spans, a.variables[q.variable].spans, window) {
				continue
			}
			if q.weight >= p.weight {
				candidates &^= q.reg.Set()
			}
			heaviest[q.reg] = max(heaviest[q.reg], q.weight)
			a.victims = append(a.victims, other)
		}
	}
	if candidates == 0 {
		return false
	}
	best := candidates.First()
	for rest := candidates.Rest(); rest != 0; rest = rest.Rest() {
		if heaviest[rest.First()] < heaviest[best] {
			best = rest.First()
		}
	}
	for _, victim := range a.victims {
		if q := &a.pieces[victim]; q.reg == best {
			a.toggle(q)
			q.reg = mach.NoReg
			q.evictions++
			a.enqueue(victim)
		}
	}
	a.occupy(id, best)
	return true
}
