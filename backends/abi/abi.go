// Package abi turns a class vector into registers and stack slots. A target
// supplies the steps of one walk, and callers and callees read the same plan.
package abi

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// Piece is where Size bytes of a value travel, starting at its byte Offset.
type Piece struct {
	Reg          mach.Reg // NoReg: on the stack
	Type         ir.Type  // of a scalar, or of a register's share of an aggregate
	Offset, Size int64
	Stack        int64 // the offset among the stack arguments
}

// Cursor is how far a walk has come.
type Cursor struct {
	Ints, Floats int   // registers taken
	Stack        int64 // bytes taken
}

// Take reserves size bytes of stack and gives their offset.
func (c *Cursor) Take(size, align int64) int64 {
	offset := ir.AlignUp(c.Stack, align)
	c.Stack = offset + size
	return offset
}

// Convention is a target's calling convention.
type Convention interface {
	// Result places a result. It gives no pieces if the result goes through
	// memory, whose address then travels as ResultAddress says.
	Result(pieces []Piece, class ir.Class) []Piece
	// ResultAddress gives where that address arrives, and the register in
	// which the callee hands it back, if any.
	ResultAddress(c *Cursor) (Piece, mach.Reg)
	// Argument places the next argument.
	Argument(pieces []Piece, c *Cursor, class ir.Class, inTail bool) []Piece
}

// Plan is the outcome of a walk. It is reused for the next.
type Plan struct {
	Result []Piece
	// InMemory says that the callee writes the result through ResultAddress.
	InMemory      bool
	ResultAddress Piece
	AddressReturn mach.Reg
	// End is the cursor after the last argument.
	End Cursor

	pieces []Piece
	ends   []int
}

// Walk places the result and the arguments of sig.
func (p *Plan) Walk(conv Convention, sig *ir.Signature) {
	p.End = Cursor{}
	p.Result = conv.Result(p.Result[:0], sig.Result)
	p.InMemory = len(p.Result) == 0 && sig.Result.Aggregate != nil && sig.Result.Aggregate.Size > 0
	if p.InMemory {
		p.ResultAddress, p.AddressReturn = conv.ResultAddress(&p.End)
	}
	p.pieces, p.ends = p.pieces[:0], append(p.ends[:0], 0)
	for i, class := range sig.Params {
		p.pieces = conv.Argument(p.pieces, &p.End, class, sig.Variadic && i >= sig.Fixed)
		p.ends = append(p.ends, len(p.pieces))
	}
}

// Argument gives the pieces of argument i.
func (p *Plan) Argument(i int) []Piece { return p.pieces[p.ends[i]:p.ends[i+1]] }
