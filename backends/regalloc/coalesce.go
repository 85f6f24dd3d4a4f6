package regalloc

import (
	"cmp"
	"math"
	"slices"

	"pxx/backends/mach"
)

// maxMergedSpans bounds the cost of one merge, and so keeps coalescing linear.
const maxMergedSpans = 256

// coalesce merges variables, in the hottest blocks first, and deletes the
// moves that this makes idle. Moves go before two-address instructions: a
// move that stays costs an instruction, and a tie often does not.
func (a *Allocator) coalesce() {
	f := a.f
	a.work = a.work[:0]
	for b := range int32(len(f.Blocks)) {
		a.work = append(a.work, b)
	}
	slices.SortFunc(a.work, func(p, q int32) int {
		return cmp.Or(cmp.Compare(f.Blocks[q].Frequency, f.Blocks[p].Frequency), cmp.Compare(p, q))
	})
	for _, b := range a.work {
		for i := f.Blocks[b].Start; i < f.Blocks[b].End; i++ {
			if in := &f.Insts[i]; in.Op == mach.Move {
				a.merge(in.Dst, in.B)
			}
		}
	}
	for _, b := range a.work {
		for i := f.Blocks[b].Start; i < f.Blocks[b].End; i++ {
			if in := &f.Insts[i]; in.Flags&mach.Tied != 0 {
				a.mergeTied(in)
			}
		}
	}
	for i := range f.Insts {
		in := &f.Insts[i]
		in.Dst, in.A, in.B = a.root(in.Dst), a.root(in.A), a.root(in.B)
		in.Mem.Base, in.Mem.Index = a.root(in.Mem.Base), a.root(in.Mem.Index)
		if in.Op == mach.Move && in.Dst == in.B {
			*in = mach.Inst{}
		}
	}
}

func (a *Allocator) mergeTied(in *mach.Inst) {
	commutes := in.Flags&mach.Commutes != 0
	if commutes && a.root(in.Dst) == a.root(in.B) {
		return
	}
	if !a.merge(in.Dst, in.A) && commutes {
		a.merge(in.Dst, in.B)
	}
}

// root is the register that r has been merged into.
func (a *Allocator) root(r mach.Reg) mach.Reg {
	if !r.IsVirtual() {
		return r
	}
	id := int32(r - mach.FirstVirtual)
	for a.variables[id].merged != id {
		v := &a.variables[id]
		v.merged = a.variables[v.merged].merged
		id = v.merged
	}
	return mach.FirstVirtual + mach.Reg(id)
}

// merge makes one variable of x and y if it can, and reports whether they are one.
func (a *Allocator) merge(x, y mach.Reg) bool {
	if !x.IsVirtual() || !y.IsVirtual() {
		return false
	}
	x, y = a.root(x), a.root(y)
	if x == y {
		return true
	}
	gone, kept := a.variableOf(x), a.variableOf(y)
	p, q := gone.spans, kept.spans
	if gone.inPad || kept.inPad || len(p)+len(q) > maxMergedSpans || overlap(p, q, span{0, math.MaxInt32}) {
		return false
	}
	start := len(a.spanPool)
	for len(p)+len(q) > 0 {
		if len(p) == 0 || len(q) > 0 && q[0].from < p[0].from {
			p, q = q, p
		}
		a.addSpan(start, p[0])
		p = p[1:]
	}
	kept.spans = a.spanPool[start:]
	gone.spans, gone.merged = nil, kept.merged
	return true
}
