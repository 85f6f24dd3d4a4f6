package regalloc

import (
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

// Allocation takes time in proportion to the summed length of all ranges, which is quadratic if thousands of variables
// are live at once. Few of those could have a register. So in a function that is crowded, a variable whose range
// is long for its number of uses lives in memory from the start, and each instruction that mentions it gets a temporary.
const (
	// edgeLength is what an edge costs to follow, in positions.
	edgeLength = 16
	// A function is crowded if it has more than averageCrowd variables live on average, and is not small.
	averageCrowd, leastRoom = 128, 1 << 22
	lengthPerUse            = 128
)

func roomFor(f *mach.Func) int {
	// The sum is capped for the sake of 32-bit hosts.
	return leastRoom + averageCrowd*min(2*len(f.Insts)+edgeLength*len(f.Blocks), 1<<23)
}

// thinOut rewrites the function so that no range is long for its uses.
func (a *Allocator) thinOut() {
	f := a.f
	a.marks = ir.Resize(a.marks, len(f.Blocks))
	for id := range int32(len(a.variables)) {
		a.spanPool = a.spanPool[:0]
		limit := lengthPerUse * len(a.variables[id].uses)
		a.variables[id].isBanished = a.findSpansOf(id, limit) > limit
	}
	a.rewrites = slices.Grow(a.rewrites[:0], 2*len(f.Insts))
	for b := range f.Blocks {
		block := &f.Blocks[b]
		start := int32(len(a.rewrites))
		for _, in := range f.Insts[block.Start:block.End] {
			a.rewriteBanished(in)
		}
		block.Start, block.End = start, int32(len(a.rewrites))
	}
	f.Insts, a.rewrites = a.rewrites, f.Insts
}

func (a *Allocator) isBanished(r mach.Reg) bool {
	return r.IsVirtual() && int(r-mach.FirstVirtual) < len(a.variables) && a.variableOf(r).isBanished
}

// rewriteBanished copies out an instruction, between the loads and the store that it needs.
func (a *Allocator) rewriteBanished(in mach.Inst) {
	access := func(op mach.Op, variable, r mach.Reg) {
		a.rewrites = append(a.rewrites, a.spillAccess(op, int32(variable-mach.FirstVirtual), r))
	}
	temporaryFor := func(r mach.Reg) mach.Reg { return a.f.NewReg(a.f.Banks[r-mach.FirstVirtual]) }
	if in.Op == mach.Move && a.isBanished(in.B) && !a.isBanished(in.Dst) {
		access(mach.Load, in.B, in.Dst)
		return
	}
	for i := range mach.OperandDst {
		if r := *in.Operand(i); a.isBanished(r) {
			temporary := temporaryFor(r)
			access(mach.Load, r, temporary)
			for same := i; same < mach.OperandDst; same++ {
				if *in.Operand(same) == r {
					*in.Operand(same) = temporary
				}
			}
		}
	}
	switch r := in.Dst; {
	case !a.isBanished(r):
		a.rewrites = append(a.rewrites, in)
	case in.Op == mach.Move:
		access(mach.Store, r, in.B)
	default:
		in.Dst = temporaryFor(r)
		a.rewrites = append(a.rewrites, in)
		access(mach.Store, r, in.Dst)
	}
}
