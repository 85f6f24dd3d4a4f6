package regalloc

import (
	"math"
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

// blockMarks say what holds in a block for the variable whose number, plus one, they carry.
type blockMarks struct {
	touched, defines, liveIn, liveOut int32
}

// scanInstructions finds where the code itself occupies physical registers.
func (a *Allocator) scanInstructions() {
	f := a.f
	a.blockOf = ir.Resize(a.blockOf, len(f.Insts))
	a.callCost = ir.Resize(a.callCost, len(f.Insts)+1)
	a.fixed = ir.Resize(a.fixed, 2*len(f.Insts))
	for b := range f.Blocks {
		block := &f.Blocks[b]
		var live mach.RegSet
		for i := block.End - 1; i >= block.Start; i-- {
			in := &f.Insts[i]
			a.blockOf[i] = int32(b)
			written := in.Clobbers | physical(in.Dst)
			a.fixed[2*i+1] = live | written
			live = live&^written | in.Reads | physical(in.A) | physical(in.B)
			a.fixed[2*i] = live
			f.Frame.Used |= written
			if in.Op == mach.Call {
				a.callCost[i+1] = block.Frequency
			}
		}
	}
	for i := range f.Insts {
		a.callCost[i+1] += a.callCost[i]
	}
	a.taken = append(a.taken[:0], a.fixed...)
}

func physical(r mach.Reg) mach.RegSet {
	if r.IsPhysical() {
		return r.Set()
	}
	return 0
}

// collectUses lists each variable's uses in order, by a counting sort.
func (a *Allocator) collectUses() {
	insts := a.f.Insts
	a.counts = ir.Resize(a.counts, len(a.variables))
	total := 0
	for i := range insts {
		in := &insts[i]
		for _, r := range [...]mach.Reg{in.A, in.B, in.Mem.Base, in.Mem.Index, in.Dst} {
			if r.IsVirtual() {
				a.counts[r-mach.FirstVirtual]++
				total++
			}
		}
	}
	a.usePool = ir.Resize(a.usePool, total)
	start := int32(0)
	for v, n := range a.counts {
		a.variables[v].uses = a.usePool[start : start : start+n]
		start += n
	}
	for i := range insts {
		in := &insts[i]
		for operand, r := range [...]mach.Reg{in.A, in.B, in.Mem.Base, in.Mem.Index, in.Dst} {
			if r.IsVirtual() {
				v := a.variableOf(r)
				v.uses = append(v.uses, useOf(in, int32(i), operand))
			}
		}
	}
}

func useOf(in *mach.Inst, index int32, operand int) use {
	u := use{pos: 2 * index, operand: uint8(operand), needsReg: true}
	switch operand {
	case mach.OperandDst:
		u.pos++
		u.needsReg = in.Op != mach.Move || in.B.IsVirtual()
	case mach.OperandB:
		u.needsReg = in.Op != mach.Move && in.Flags&mach.FoldsB == 0
	}
	return u
}

// endOfUse is the position after the last at which u needs its value.
func (a *Allocator) endOfUse(u use) int32 {
	in := &a.f.Insts[u.pos/2]
	switch u.operand {
	case mach.OperandB:
		if in.Flags&mach.LateB != 0 && in.B != in.A {
			return u.pos + 2
		}
	case mach.OperandBase, mach.OperandIndex:
		if in.Flags&mach.LateMem != 0 {
			return u.pos + 2
		}
	}
	return u.pos + 1
}

// findSpans computes each variable's live range by walking from its uses back
// to its definitions, so the work is in proportion to the size of the result.
// It gives up once the ranges together are longer than room.
func (a *Allocator) findSpans(room int) bool {
	a.marks = ir.Resize(a.marks, len(a.f.Blocks))
	a.spanPool = a.spanPool[:0]
	for id := range int32(len(a.variables)) {
		room -= a.findSpansOf(id, math.MaxInt)
		if room < 0 {
			return false
		}
	}
	return true
}

// findSpansOf gives the length of a variable's range, in positions and blocks, or some length above the limit.
func (a *Allocator) findSpansOf(id int32, limit int) int {
	v := &a.variables[id]
	v.merged = id
	if len(v.uses) == 0 {
		return 0
	}
	length := a.markBlocks(v, id+1, limit)
	if length > limit {
		return length
	}
	start, uses := len(a.spanPool), v.uses
	for _, b := range a.touched {
		uses = a.spansInBlock(start, b, id+1, uses)
	}
	v.spans = a.spanPool[start:]
	for _, s := range v.spans {
		length += int(s.to - s.from)
	}
	return length
}

// markBlocks lists in a.touched, in order, the blocks in which v is live. It gives what
// the edges between them add to the length of the range, and stops if that is above the limit.
func (a *Allocator) markBlocks(v *variable, stamp int32, limit int) (length int) {
	a.touched, a.work = a.touched[:0], a.work[:0]
	for _, u := range v.uses {
		b := a.blockOf[u.pos/2]
		marks := a.touch(b, stamp)
		if u.isDef() {
			marks.defines = stamp
		} else if marks.defines != stamp && marks.liveIn != stamp {
			marks.liveIn = stamp
			a.work = append(a.work, b)
		}
	}
	if len(a.work) == 0 {
		return 0
	}
	for len(a.work) > 0 {
		block := &a.f.Blocks[a.work[len(a.work)-1]]
		a.work = a.work[:len(a.work)-1]
		length += edgeLength * len(block.Preds)
		if length > limit {
			return length
		}
		v.inPad = v.inPad || block.Pad
		for _, pred := range block.Preds {
			marks := a.touch(pred, stamp)
			marks.liveOut = stamp
			if marks.defines != stamp && marks.liveIn != stamp {
				marks.liveIn = stamp
				a.work = append(a.work, pred)
			}
		}
	}
	slices.Sort(a.touched)
	return length
}

func (a *Allocator) touch(b, stamp int32) *blockMarks {
	marks := &a.marks[b]
	if marks.touched != stamp {
		marks.touched = stamp
		a.touched = append(a.touched, b)
	}
	return marks
}

// spansInBlock adds a variable's spans in block b, and gives the uses after it.
func (a *Allocator) spansInBlock(start int, b, stamp int32, uses []use) []use {
	block := &a.f.Blocks[b]
	open := span{2 * block.Start, 2 * block.Start}
	for len(uses) > 0 && uses[0].pos < 2*block.End {
		u := uses[0]
		uses = uses[1:]
		if u.isDef() {
			a.addSpan(start, open)
			open = span{u.pos, u.pos + 1}
		} else {
			open.to = max(open.to, a.endOfUse(u))
		}
	}
	if a.marks[b].liveOut == stamp {
		open.to = 2 * block.End
	}
	a.addSpan(start, open)
	return uses
}

// addSpan extends the list that begins at a.spanPool[start].
func (a *Allocator) addSpan(start int, s span) {
	last := len(a.spanPool) - 1
	switch {
	case s.from == s.to:
	case last >= start && a.spanPool[last].to >= s.from:
		a.spanPool[last].to = max(a.spanPool[last].to, s.to)
	default:
		a.spanPool = ir.Push(a.spanPool, s)
	}
}
