// Package regalloc is the register allocator of all targets.
//
// It works on live ranges, in four steps:
//
//  1. Find where each virtual register is live (liveness.go). If hundreds are
//     live at once, the sparsely used ones go to memory first (crowding.go).
//  2. Merge registers that are joined by a move, or by a two-address
//     instruction, and are never live at once (coalesce.go).
//  3. Hand out registers, to the most densely used ranges first. A range that
//     finds none is split, around its hottest loop or at the conflicts nearest
//     to its hottest use, and its pieces try again (assign.go, split.go).
//  4. Join the pieces with moves, loads and stores (resolve.go).
//
// Instruction i reads at position 2i and writes at 2i+1. Ranges are half open
// and are split only at even positions. Which registers are taken is one bit
// mask for each position, so a range is tested against all of them at once.
package regalloc

import (
	"math"

	"pxx/backends/mach"
	"pxx/ir"
)

// span is the positions from up to to.
type span struct {
	from, to int32
}

// use is one mention of a virtual register.
type use struct {
	pos      int32
	operand  uint8
	needsReg bool
}

func (u use) isDef() bool { return u.operand == mach.OperandDst }

// variable is a virtual register, and after coalescing all that were merged into it.
type variable struct {
	spans   []span
	uses    []use
	merged  int32    // the variable that took it over, or itself
	first   int32    // its first piece
	slot    int32    // its frame slot plus one, or 0
	lastReg mach.Reg // what one of its pieces got most recently
	// inPad is set if a landing pad needs it. The unwinder restores no value,
	// so such a variable is stored at each definition and loaded in the pad.
	inPad       bool
	storeAtDefs bool
	isBanished  bool // see crowding.go
}

// Allocator holds buffers that are reused from one function to the next.
type Allocator struct {
	Verify  bool // check each result; see check.go
	checker checker

	regs      *mach.Registers
	f         *mach.Func
	bank      [mach.NumBanks]mach.RegSet // the allocatable registers
	preserved mach.RegSet

	variables []variable
	spanPool  []span
	usePool   []use
	counts    []int32
	blockOf   []int32   // of each instruction
	callCost  []float32 // the summed frequency of the calls before each instruction
	marks     []blockMarks
	touched   []int32
	work      []int32

	fixed, taken []mach.RegSet // at each position: by the code itself, and in all
	pieces       []piece
	queue        []queued
	chunkHeads   []int32
	chunkLinks   []chunkLink
	victims      []int32

	ordered    []int32
	moves      []move
	pending    []move
	storeAfter []int32 // for each instruction: the variable to store, plus one
	rewrites   []mach.Inst
}

// Allocate replaces every virtual register of f with a physical one.
func (a *Allocator) Allocate(f *mach.Func, regs *mach.Registers) {
	a.f, a.regs = f, regs
	a.preserved = mach.SetOf(regs.Preserved...)
	for bank := range mach.NumBanks {
		a.bank[bank] = mach.SetOf(regs.Order[bank]...)
	}
	if f.Frame.Dynamic {
		a.bank[mach.IntBank] &^= regs.FramePointer.Set()
	}
	a.survey()
	if !a.findSpans(roomFor(f)) {
		a.thinOut()
		a.survey()
		a.findSpans(math.MaxInt)
	}
	if a.Verify {
		a.checker.begin(f)
	}
	a.coalesce()
	a.collectUses()
	a.assign()
	a.resolve()
	if a.Verify {
		a.checker.check(f, a.preserved)
	}
}

func (a *Allocator) survey() {
	a.variables = ir.Resize(a.variables, len(a.f.Banks))
	a.scanInstructions()
	a.collectUses()
}

func (a *Allocator) variableOf(r mach.Reg) *variable { return &a.variables[r-mach.FirstVirtual] }

func (a *Allocator) blockAt(pos int32) *mach.Block { return &a.f.Blocks[a.blockOf[pos/2]] }

func (a *Allocator) frequency(pos int32) float32 { return a.blockAt(pos).Frequency }

// firstEndingAfter finds the first span that ends after pos.
func firstEndingAfter(spans []span, pos int32) int {
	low, high := 0, len(spans)
	for low < high {
		if middle := (low + high) / 2; spans[middle].to <= pos {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// firstUseFrom finds the first use at or after pos.
func firstUseFrom(uses []use, pos int32) int {
	low, high := 0, len(uses)
	for low < high {
		if middle := (low + high) / 2; uses[middle].pos < pos {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

func covers(spans []span, pos int32) bool {
	i := firstEndingAfter(spans, pos)
	return i < len(spans) && spans[i].from <= pos
}

// overlap reports whether two sorted lists of spans share a position in the window.
func overlap(p, q []span, window span) bool {
	p, q = p[firstEndingAfter(p, window.from):], q[firstEndingAfter(q, window.from):]
	for len(p) > 0 && len(q) > 0 {
		from := max(p[0].from, q[0].from, window.from)
		if from >= window.to {
			break
		}
		if from < min(p[0].to, q[0].to) {
			return true
		}
		if p[0].to < q[0].to {
			p = p[1:]
		} else {
			q = q[1:]
		}
	}
	return false
}
