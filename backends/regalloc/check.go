package regalloc

import (
	"cmp"
	"fmt"
	"slices"

	"pxx/backends/mach"
)

// The checker runs the allocated code symbolically, beside the code as it was. It tracks where the
// value of each original register is, and every use must find its own. It shares nothing with the allocator's analyses.

type checker struct {
	original []mach.Inst
	blocks   []mach.Block
	places   []place // of each original instruction
	f        *mach.Func
	entries  []holdings // at the top of each block; nil until it is reached
	work     []int32
}

// place is where an instruction stands in the allocated code, or would if it were not idle.
type place struct {
	at     int32
	isIdle bool
}

// holding says that the value of an original register is in a physical one, or from FirstVirtual on in a slot.
type holding struct {
	value, in mach.Reg
}

type holdings []holding

// location is that of an operand, or of the slot that has taken its place.
func location(r mach.Reg, in *mach.Inst) mach.Reg {
	return cmp.Or(r, mach.FirstVirtual+mach.Reg(in.Mem.ID))
}

// transfer follows a move between registers, or to or from a slot.
func (h holdings) transfer(in *mach.Inst) holdings {
	from, to := location(in.B, in), location(in.Dst, in)
	h = slices.DeleteFunc(h, func(x holding) bool { return x.in == to })
	for _, x := range h {
		if x.in == from {
			h = append(h, holding{x.value, to})
		}
	}
	return h
}

// copyValue gives one value the locations of another.
func (h holdings) copyValue(to, from mach.Reg) holdings {
	h = slices.DeleteFunc(h, func(x holding) bool { return x.value == to && to != from })
	for _, x := range h {
		if x.value == from && to != from {
			h = append(h, holding{to, x.in})
		}
	}
	return h
}

// define puts a new value in a register.
func (h holdings) define(value, in mach.Reg) holdings {
	return append(slices.DeleteFunc(h, func(x holding) bool { return x.value == value || x.in == in }), holding{value, in})
}

func (c *checker) begin(f *mach.Func) {
	c.original, c.blocks, c.places = slices.Clone(f.Insts), slices.Clone(f.Blocks), c.places[:0]
}

// check panics at the first use that may find another value. What is known only shrinks, so such a use stays wrong.
func (c *checker) check(f *mach.Func, preserved mach.RegSet) {
	for i := range f.Insts {
		if written := physical(f.Insts[i].Dst); written&preserved&^f.Frame.Used != 0 {
			panic(fmt.Sprintf("register %d is written, but not saved", f.Insts[i].Dst))
		}
	}
	c.f, c.entries = f, make([]holdings, len(f.Blocks))
	for c.flowTo(0, nil); len(c.work) > 0; {
		b := slices.Min(c.work)
		c.work = slices.DeleteFunc(c.work, func(other int32) bool { return other == b })
		c.runBlock(b)
	}
}

// flowTo keeps what holds on every way into a block.
func (c *checker) flowTo(b int32, h holdings) {
	known := c.entries[b]
	if known == nil {
		known = h
	}
	merged := holdings{}
	for _, x := range known {
		if x.value.IsVirtual() && (x.in.IsVirtual() || !c.f.Blocks[b].Pad) && slices.Contains(h, x) {
			merged = append(merged, x)
		}
	}
	if c.entries[b] == nil || len(merged) < len(c.entries[b]) {
		c.entries[b], c.work = merged, append(c.work, b)
	}
}

func (c *checker) runBlock(b int32) {
	block, h := &c.f.Blocks[b], slices.Clone(c.entries[b])
	// The physical registers that the block reads before it writes them hold themselves.
	for rest := c.physicalsRead(b); rest != 0; rest = rest.Rest() {
		h = append(h, holding{rest.First(), rest.First()})
	}
	if block.Handler != mach.NoBlock {
		c.flowTo(block.Handler, h)
	}
	at := block.Start
	for i := c.blocks[b].Start; i < c.blocks[b].End; i++ {
		for ; at < c.places[i].at; at++ {
			h = h.transfer(&c.f.Insts[at])
		}
		old, allocated := &c.original[i], &mach.Inst{}
		if !c.places[i].isIdle {
			allocated, at = &c.f.Insts[at], at+1
		}
		if old.Op != mach.Move {
			h = c.run(h, old, allocated)
			continue
		}
		if allocated.Op != mach.Nop {
			h = h.transfer(allocated)
		}
		h = h.copyValue(old.Dst, old.B)
	}
	for _, succ := range block.Succs {
		c.flowTo(succ, h)
	}
}

func (c *checker) physicalsRead(b int32) (read mach.RegSet) {
	for _, in := range c.original[c.blocks[b].Start:c.blocks[b].End] {
		read |= in.Reads | physical(in.A) | physical(in.B) | physical(in.Mem.Base) | physical(in.Mem.Index)
	}
	return read
}

func (c *checker) run(h holdings, old, in *mach.Inst) holdings {
	for operand := range mach.OperandDst {
		value, r := *old.Operand(operand), *in.Operand(operand)
		isLate := old.Flags&mach.LateB != 0 && operand == mach.OperandB && old.B != old.A || old.Flags&mach.LateMem != 0 && operand >= mach.OperandBase
		switch {
		case value == mach.NoReg:
		case !slices.Contains(h, holding{value, location(r, in)}):
			panic(fmt.Sprintf("operand %d of operation %d wants value %d in register %d", operand, old.Op, value, r))
		case isLate && r == in.Dst && value != old.Dst:
			panic(fmt.Sprintf("operation %d writes register %d before it has read it", old.Op, r))
		}
	}
	for rest := old.Reads; rest != 0; rest = rest.Rest() {
		if r := rest.First(); !slices.Contains(h, holding{r, r}) {
			panic(fmt.Sprintf("operation %d finds register %d overwritten", old.Op, r))
		}
	}
	for rest := old.Clobbers; rest != 0; rest = rest.Rest() {
		h = h.define(rest.First(), rest.First())
	}
	if old.Dst != mach.NoReg {
		h = h.define(old.Dst, in.Dst)
	}
	return h
}
