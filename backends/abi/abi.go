// Package abi turns a class vector into registers and stack slots. A target
// supplies the steps of one walk, and callers, callees and va_lists all follow it.
package abi

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// Piece is where Size bytes of a value travel, starting at its byte Offset.
type Piece struct {
	Reg          mach.Reg // NoReg: on the stack
	Type         ir.Type  // of a scalar, or of a register's share of a value
	Offset, Size int64
	Stack        int64 // the offset among the stack arguments

	Indirect bool // what travels is the address of a copy that the callee may change
	Upper    bool // an F32 lies in the upper half of the register, and an earlier piece in the lower
	Remote   bool // the register is reached only by loads and stores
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

// Role is what a value is to a call.
type Role uint8

const (
	Ordinary Role = iota
	Declared      // before the tail of a variadic function, or its result
	InTail
)

// Convention is a target's calling convention.
type Convention interface {
	// Result places a result. It gives no pieces if the result goes through
	// memory, whose address then travels as ResultAddress says.
	Result(pieces []Piece, class ir.Class, role Role) []Piece
	// ResultAddress gives where that address arrives, and the register in
	// which the callee hands it back, if any. If it arrives on the stack, the callee pops it.
	ResultAddress(c *Cursor) (Piece, mach.Reg)
	// Argument places the next argument.
	Argument(pieces []Piece, c *Cursor, class ir.Class, role Role) []Piece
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

	pieces    []Piece
	ends      []int
	isStdCall bool
}

// Walk places the result and the arguments of sig.
func (p *Plan) Walk(conv Convention, sig *ir.Signature) {
	role := Ordinary
	if sig.Variadic {
		role = Declared
	}
	p.End, p.isStdCall = Cursor{}, sig.StdCall
	p.Result = conv.Result(p.Result[:0], sig.Result, role)
	p.InMemory = len(p.Result) == 0 && sig.Result.Aggregate != nil && sig.Result.Aggregate.Size > 0
	if p.InMemory {
		p.ResultAddress, p.AddressReturn = conv.ResultAddress(&p.End)
	}
	p.pieces, p.ends = p.pieces[:0], append(p.ends[:0], 0)
	for i, class := range sig.Params {
		if sig.Variadic && i == sig.Fixed {
			role = InTail
		}
		p.pieces = conv.Argument(p.pieces, &p.End, class, role)
		p.ends = append(p.ends, len(p.pieces))
	}
}

// Argument gives the pieces of argument i.
func (p *Plan) Argument(i int) []Piece { return p.pieces[p.ends[i]:p.ends[i+1]] }

// Popped is the number of bytes that the callee takes off the stack.
func (p *Plan) Popped() int64 {
	if p.isStdCall {
		return ir.AlignUp(p.End.Stack, 4)
	}
	if p.InMemory && p.ResultAddress.Reg == mach.NoReg {
		return p.ResultAddress.Size
	}
	return 0
}

// Rotate renames the registers as a caller sees them through a window that moves by n.
func (p *Plan) Rotate(n mach.Reg) {
	for _, pieces := range [...][]Piece{p.pieces, p.Result} {
		for i := range pieces {
			if pieces[i].Reg != mach.NoReg {
				pieces[i].Reg += n
			}
		}
	}
	p.ResultAddress.Reg += n
}
