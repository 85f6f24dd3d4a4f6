package regalloc

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// split cuts up a piece that found no register, so that the part around its
// hottest use has a better chance. A piece that is left as it is stays in memory.
func (a *Allocator) split(id int32, wanted mach.RegSet) {
	p := &a.pieces[id]
	uses := a.usesOf(p)
	hot := a.hottest(uses)
	window, found := a.loopWindow(p, hot)
	if !found {
		window, found = a.freeWindow(p, hot, wanted)
	}
	if !found && !needsReg(uses) {
		return
	}
	if !found {
		window = span{hot &^ 1, hot&^1 + 2}
	}
	if window.from > p.from {
		rest := a.cut(id, window.from)
		a.enqueue(id)
		id = rest
	}
	if window.to < a.pieces[id].to {
		a.enqueue(a.cut(id, window.to))
	}
	a.enqueue(id)
}

// cut ends a piece at pos and gives a new one for the rest.
func (a *Allocator) cut(id, pos int32) int32 {
	rest := int32(len(a.pieces))
	p := &a.pieces[id]
	tail := piece{span: span{pos, p.to}, variable: p.variable, prev: id, next: p.next, isSplit: true}
	if p.next != noPiece {
		a.pieces[p.next].prev = rest
	}
	p.to, p.next, p.isSplit = pos, rest, true
	a.pieces = ir.Push(a.pieces, tail)
	return rest
}

// hottest is the position of the most frequent use. Among equals it takes one
// near the middle, so that repeated splitting halves the piece.
func (a *Allocator) hottest(uses []use) int32 {
	best := uses[len(uses)/2].pos
	for i, u := range uses {
		frequency, highest := a.frequency(u.pos), a.frequency(best)
		if frequency > highest || frequency == highest && i <= len(uses)/2 {
			best = u.pos
		}
	}
	return best
}

// loopWindow finds the outermost loop around pos that p reaches out of.
func (a *Allocator) loopWindow(p *piece, pos int32) (span, bool) {
	window, found := span{}, false
	for l := a.blockAt(pos).Loop; l != ir.NoLoop; l = a.f.Loops[l].Parent {
		loop := &a.f.Loops[l]
		inside := p.clip(span{2 * a.f.Blocks[loop.First].Start, 2 * a.f.Blocks[loop.Last].End})
		if inside == p.span {
			break
		}
		window, found = inside, true
	}
	return window, found
}

// freeWindow finds the stretch around pos in which one register is free for
// the most uses, and draws its ends in to where moves are cheapest.
func (a *Allocator) freeWindow(p *piece, pos int32, wanted mach.RegSet) (span, bool) {
	var reach [mach.FirstVirtual]span
	a.findReach(&reach, p, pos&^1, wanted)
	uses := a.usesOf(p)
	var window span
	var covered []use
	var gain float32
	for rest := wanted; rest != 0; rest = rest.Rest() {
		s := reach[rest.First()]
		if s.to <= pos || s == window {
			continue
		}
		inside := uses[firstUseFrom(uses, s.from):firstUseFrom(uses, s.to)]
		if sum := a.sumOfUses(inside); sum > gain || sum == gain && s.to-s.from > window.to-window.from {
			window, covered, gain = s, inside, sum
		}
	}
	if len(covered) < 2 && !needsReg(covered) {
		return window, false
	}
	if window.from > p.from {
		window.from = a.cheapestCut(covered[0].pos&^1, window.from)
	}
	if window.to < p.to {
		window.to = a.cheapestCut(covered[len(covered)-1].pos&^1+2, window.to)
	}
	return window, window != p.span
}

// findReach finds for each wanted register how far it is free on both sides of start.
func (a *Allocator) findReach(reach *[mach.FirstVirtual]span, p *piece, start int32, wanted mach.RegSet) {
	for rest := wanted; rest != 0; rest = rest.Rest() {
		reach[rest.First()] = p.span
	}
	spans := a.spansOf(p)
	middle := firstEndingAfter(spans, start)
	free := wanted
	for i := middle; i < len(spans) && free != 0; i++ {
		s := p.clip(spans[i])
		for pos := max(s.from, start); pos < s.to && free != 0; pos++ {
			for lost := free & a.taken[pos]; lost != 0; lost = lost.Rest() {
				reach[lost.First()].to = pos &^ 1
			}
			free &^= a.taken[pos]
		}
	}
	free = wanted
	for i := min(middle, len(spans)-1); i >= 0 && free != 0; i-- {
		s := p.clip(spans[i])
		for pos := min(s.to, start) - 1; pos >= s.from && free != 0; pos-- {
			for lost := free & a.taken[pos]; lost != 0; lost = lost.Rest() {
				reach[lost.First()].from = pos&^1 + 2
			}
			free &^= a.taken[pos]
		}
	}
}

// cheapestCut picks the position between near and far, which may be in either
// order, at which a move runs least often. Ties go to the nearest.
func (a *Allocator) cheapestCut(near, far int32) int32 {
	best, least := near, a.costOfCut(near)
	step := int32(1)
	if far < near {
		step = -1
	}
	for b := a.blockOf[near/2]; b >= 0 && int(b) < len(a.f.Blocks); b += step {
		pos := 2 * a.f.Blocks[b].Start
		if (pos-far)*step > 0 {
			break
		}
		if cost := a.costOfCut(pos); (pos-near)*step > 0 && cost < least {
			best, least = pos, cost
		}
	}
	return best
}

// costOfCut is the frequency of a move at pos. At the top of a block the move
// goes on each edge from before it, which runs no more often than its colder side.
func (a *Allocator) costOfCut(pos int32) float32 {
	const manyPreds = 8
	block := a.blockAt(pos)
	if pos != 2*block.Start || len(block.Preds) == 0 || len(block.Preds) > manyPreds {
		return block.Frequency
	}
	var cost float32
	for _, pred := range block.Preds {
		if from := &a.f.Blocks[pred]; from.Start < block.Start {
			cost += from.Frequency
		}
	}
	return min(cost, block.Frequency)
}
