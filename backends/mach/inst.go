// Package mach is the machine-level form that all targets share: instructions
// on virtual registers, the frame, and the buffer that encoders write to.
package mach

import (
	"math/bits"

	"pxx/ir"
)

// Reg is a register. A target numbers its own from 1 to 63.
type Reg int32

const (
	NoReg        Reg = 0
	FirstVirtual Reg = 64
)

func (r Reg) IsVirtual() bool  { return r >= FirstVirtual }
func (r Reg) IsPhysical() bool { return r > NoReg && r < FirstVirtual }

// RegSet is a set of physical registers.
type RegSet uint64

// SetOf makes a set of registers.
func SetOf(regs ...Reg) RegSet {
	var s RegSet
	for _, r := range regs {
		s |= r.Set()
	}
	return s
}

// Set is the set that holds just r.
func (r Reg) Set() RegSet { return 1 << uint(r) }

func (s RegSet) Has(r Reg) bool { return s&r.Set() != 0 }

// First is the lowest register of a set that is not empty.
func (s RegSet) First() Reg { return Reg(bits.TrailingZeros64(uint64(s))) }

// Rest is s without its first register.
func (s RegSet) Rest() RegSet { return s & (s - 1) }

// Bank is a kind of register.
type Bank uint8

const (
	IntBank Bank = iota
	FloatBank
	NumBanks
)

// BankOf is the bank that holds values of type t.
func BankOf(t ir.Type) Bank {
	if t.IsFloat() {
		return FloatBank
	}
	return IntBank
}

// Registers describes a target's register file.
type Registers struct {
	// Order lists the allocatable registers of each bank, the most wanted first.
	Order [NumBanks][]Reg
	// Spill is the type that holds a whole register of each bank.
	Spill [NumBanks]ir.Type
	// Preserved lists the callee-saved registers, in the order of jmp_buf.
	Preserved []Reg
	// FramePointer is set aside in functions whose stack pointer moves.
	FramePointer Reg
	StackPointer Reg
	// Link gets the return address. Without one, a call pushes that.
	Link Reg
	// FirstFloat is the lowest floating-point register, if there are any. They follow all others.
	FirstFloat Reg
	// Window is how far a call moves the registers, on a machine that saves them itself.
	Window Reg
	// DebugNumbers has DWARF's numbers for the first registers, if those differ from their
	// order, and under NoReg for the return address. DebugFloat is that of FirstFloat.
	DebugNumbers []int64
	DebugFloat   int64
}

// DebugNumber is how DWARF knows a register.
func (regs *Registers) DebugNumber(r Reg) int64 {
	switch {
	case int(r) < len(regs.DebugNumbers):
		return regs.DebugNumbers[r]
	case regs.FirstFloat != NoReg && r >= regs.FirstFloat:
		return regs.DebugFloat + int64(r-regs.FirstFloat)
	}
	return int64(r - 1)
}

// TypeOf is the type that holds the whole of a physical register.
func (regs *Registers) TypeOf(r Reg) ir.Type {
	if regs.FirstFloat != NoReg && r >= regs.FirstFloat {
		return regs.Spill[FloatBank]
	}
	return regs.Spill[IntBank]
}

// Run lists the registers from first to last.
func Run(first, last Reg) (regs []Reg) {
	for r := first; r <= last; r++ {
		regs = append(regs, r)
	}
	return regs
}

// Op is an operation: one of those below, or a target's own.
type Op uint8

const (
	Nop       Op = iota
	Move         // Dst = B, the whole register
	Load         // Dst = the Type at Mem
	Store        // the Type at Mem = B
	Extend       // Dst = B extended from Type; to 64 bits if Imm is 8
	Constant     // Dst = Imm, the bits of a Type
	Address      // Dst = the address Mem
	ToUpper      // the upper half of Dst = the F32 in B; A is Dst
	FromUpper    // Dst = the F32 in the upper half of B
	Call         // the function at B, or else the symbol in Mem; it pops Imm bytes
	SystemCall
	Jump   // to the block's successor
	JumpTo // the address in B
	Return // and pop Imm bytes
	Trap
	FirstTargetOp
)

// Flags tell the register allocator about an instruction.
type Flags uint8

const (
	Tied     Flags = 1 << iota // it is cheapest if Dst is A
	Commutes                   // ... or B
	LateB                      // Dst may be written before B is read
	LateMem                    // ... or before Mem is
	FoldsB                     // a spilled B can be read from its slot: B is cleared and Mem is set
	HasImm                     // for the target: Imm is an operand
	Sharable                   // for selection: Dst is a temporary, which an equal instruction before it may set instead
)

// Area says what an address is relative to, beside its registers.
type Area uint8

const (
	NoArea     Area = iota
	Symbol          // symbol ID
	Slot            // frame slot ID
	Incoming        // the stack arguments that this function received
	Outgoing        // the stack arguments of its calls
	Literal         // entry ID of Func.Literals
	JumpTable       // entry ID of Func.Tables
	TableEntry      // the word in the global offset table that holds the address of symbol ID
)

// Addr is the address Area + Base + Index<<Shift + Offset.
type Addr struct {
	Base, Index Reg
	Offset      int32
	ID          int32
	Area        Area
	Shift       uint8
	Extend      ir.Type // if the index has 32 bits: how it is extended
}

// Plus is the address n bytes further on.
func (a Addr) Plus(n int64) Addr {
	a.Offset += int32(n)
	return a
}

// InFrame reports whether a is relative to the stack or frame pointer.
func (a Addr) InFrame() bool { return a.Area >= Slot && a.Area <= Outgoing }

// Inst is one machine instruction, or a short fixed sequence of them. The
// allocator puts moves, loads and stores between any two, so these must leave
// the condition flags alone.
type Inst struct {
	Op        Op
	Type      ir.Type
	Cond      uint8
	Flags     Flags
	Dst, A, B Reg
	Mem       Addr
	Pos       int32
	Imm       int64
	// Physical registers that are read and written without being operands.
	// No physical register is live from one block into the next.
	Reads, Clobbers RegSet
}

// The operands of an instruction, by number.
const (
	OperandA = iota
	OperandB
	OperandBase
	OperandIndex
	OperandDst
	NumOperands
)

// Operand gives operand number i.
func (in *Inst) Operand(i int) *Reg {
	switch i {
	case OperandA:
		return &in.A
	case OperandB:
		return &in.B
	case OperandBase:
		return &in.Mem.Base
	case OperandIndex:
		return &in.Mem.Index
	}
	return &in.Dst
}
