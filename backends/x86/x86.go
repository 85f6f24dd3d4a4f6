// Package x86 selects and encodes instructions for x86_64 and i386. It uses nothing beyond SSE2.
package x86

import (
	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// The registers, in the order of their encodings.
const (
	AX mach.Reg = 1 + iota
	CX
	DX
	BX
	SP
	BP
	SI
	DI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
	XMM0
	// ST0 is the top of the x87 stack: a load pushes and a store pops.
	ST0 = XMM0 + 16
)

// Mode is what sets the two targets apart, beside their conventions.
type Mode struct {
	Word int64 // the size of an address
	// Scratch is a vector register that is never allocated; block copies go through it.
	Scratch mach.Reg
	// The relocation types for a whole address, for one in a displacement, for a
	// displacement that stands alone, for the same to a table entry, and for a call.
	Address, Displacement, Alone, TableEntry, Call uint32
	// Those for a distance from the place, and on i386 for one to a table entry.
	Distance, EntryDistance uint32
}

// NewSelector is for codegen.Target.
func (m Mode) NewSelector(s *codegen.Selection) codegen.Selector { return &selector{s, m} }

// NewEncoder is for codegen.Target.
func (m Mode) NewEncoder(code *mach.Code, module *ir.Module) codegen.Encoder {
	return &encoder{assembler: assembler{m, code, module}}
}

func fits8(n int64) bool  { return n == int64(int8(n)) }
func fits32(n int64) bool { return n == int64(int32(n)) }
