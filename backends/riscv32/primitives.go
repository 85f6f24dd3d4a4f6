package riscv32

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// Primitive encodes the routines that atomic operations are made of. Under Linux, which needs the extension A,
// that is its reserved load and conditional store. A bare board need not have A, and masks interrupts in mstatus.
// The rest are for the traps of such a board.
func (e *encoder) Primitive(name string, _ *mach.Frame) bool {
	switch name {
	case "pxx.cas":
		again := e.Code.NewLabels(2)
		e.Bind(again)
		e.Word(0x1605272F, "lr.w.aqrl", " a4, (a0)")
		e.Branch(risc.Test{Cond: ir.Ne, A: a0 + 4, B: a0 + 1}, again+1)
		e.Word(0x1EC526AF, "sc.w.aqrl", " a3, a2, (a0)")
		e.Branch(risc.Test{Cond: ir.Ne, A: a0 + 3}, again)
		e.Bind(again + 1)
		e.Move(a0, a0+4)
	case "pxx.maskinterrupts":
		e.Word(0x30047573, "csrrci", " a0, mstatus, 8")
	case "pxx.restoreinterrupts":
		e.iType(andi, a0, a0, 8)
		e.Word(0x30052073, "csrs", " mstatus, a0")
	case "pxx.settraps":
		e.Word(0x30551073, "csrw", " mtvec, a0")
		e.Word(0x34059073, "csrw", " mscratch, a1")
	case "pxx.trapentry":
		e.trapEntry()
		return true
	default:
		return false
	}
	e.load(jalr, zero, ra, 0)
	return true
}

// trapEntry calls the routine in mscratch with the cause, the address at fault, and the words pc and x1 to x31.
// When that returns, it goes on from what those then hold.
func (e *encoder) trapEntry() {
	const size = 32 * 4
	transfer := func(op mach.Op, r, word mach.Reg) {
		e.Access(op, ir.I32, r, mach.Addr{Base: sp, Offset: 4 * int32(number(word))})
	}
	transferAll := func(op mach.Op) {
		for r := ra; r <= far; r++ {
			if r != sp {
				transfer(op, r, r)
			}
		}
	}
	e.Offset(sp, sp, -size)
	transferAll(mach.Store)
	e.Offset(a0, sp, size)
	transfer(mach.Store, a0, sp)
	e.Word(0x34102573, "csrr", " a0, mepc")
	transfer(mach.Store, a0, zero)
	e.Word(0x34202573, "csrr", " a0, mcause")
	e.Word(0x343025F3, "csrr", " a1, mtval")
	e.Move(a0+2, sp)
	e.Word(0x340026F3, "csrr", " a3, mscratch")
	e.load(jalr, ra, a0+3, 0)
	transfer(mach.Load, a0, zero)
	e.Word(0x34151073, "csrw", " mepc, a0")
	transferAll(mach.Load)
	transfer(mach.Load, sp, sp)
	e.Word(0x30200073, "mret", "")
}
