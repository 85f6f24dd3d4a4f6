// Package risc is what the load-and-store targets share: instruction selection,
// and the part of encoding that is about frames and blocks rather than bits.
//
// A comparison is one instruction with the branch or the move that depends on it,
// so no flags are live in between. A target keeps a scratch register for itself,
// and so takes any offset in an address.
package risc

import (
	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// The operations. In the first three Cond is an ir.Op, and in the next three an ir.Cond.
// The second operand is Imm under mach.HasImm, and else B.
const (
	// Compute is Dst = A op B, where B may be shifted; see ShiftOf. A conversion takes a value of type Imm.
	Compute     mach.Op = mach.FirstTargetOp + iota
	MultiplyAdd         // Dst = Mem.Base op A*B, and for floats A op Mem.Base*B
	Atomic              // on the word at Mem.Base, with B; CompareSwap stores Mem.Index
	Branch              // on A Cond B, which are of the Type
	Set                 // Dst = 1 or 0
	Choose              // Dst = Mem.Base or Mem.Index
	Switch              // by index A through table Imm
	Alloca
	// Vector moves or compares 16 bytes at Mem and in a scratch register. Cond is ir.Load, ir.Store or ir.EqualBytes.
	Vector
)

// ShiftOf gives the shift that a Compute applies to B. A count of 0 is none.
func ShiftOf(in *mach.Inst) (op ir.Op, count int64) { return ir.Op(in.Mem.ID), int64(in.Mem.Shift) }

// Facts are what selection must know about a target.
type Facts struct {
	// Immediate reports whether n can be the second operand of an integer operation.
	Immediate func(op ir.Op, t ir.Type, n int64) bool
	// Comparable reports the same for a comparison.
	Comparable func(cond ir.Cond, n int64) bool
	// Shifted reports whether op can shift its second operand. It may be nil.
	Shifted func(op, shift ir.Op, count int64) bool
	// Indexed reports whether an access of type t can add a shifted register to its base. It may be nil.
	Indexed func(t ir.Type, shift int64) bool
	// The offsets from LowOffset to HighOffset are cheap in an address.
	LowOffset, HighOffset int64
	// Zero is a register that reads as 0 in a store and in a choice, if there is one.
	Zero                 mach.Reg
	MultiplyAdd, Vectors bool
	// FloatMultiplyAdd says that there is one that rounds the product too, and so changes no result.
	FloatMultiplyAdd bool
	// FencesVolatile says that only a fence before it keeps a volatile access in order.
	FencesVolatile bool
	// Clobbers gives the registers that an operation needs beside the scratch.
	Clobbers [ir.NumOps]mach.RegSet
}

// NewSelector is for codegen.Target.
func (f *Facts) NewSelector(s *codegen.Selection) codegen.Selector { return &selector{s, f} }
