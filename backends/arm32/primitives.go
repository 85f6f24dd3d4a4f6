package arm32

import (
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// Primitive encodes the routines that reach FPSCR and the thread register that a program may write,
// and the atomic operations of 64 bits.
func (e *encoder) Primitive(name string, _ *mach.Frame) bool {
	switch name {
	case "pxx.getthread":
		e.Word(0xEE1D0F50, "mrc", " p15, #0, r0, c13, c0, #2")
	case "pxx.setthread":
		e.Word(0xEE0D0F50, "mcr", " p15, #0, r0, c13, c0, #2")
	case "pxx.getfpcontrol":
		e.Word(0xEEF10A10, "vmrs", " r0, fpscr")
	case "pxx.setfpcontrol":
		e.Word(0xEEE10A10, "vmsr", " fpscr, r0")
	case legal.AtomicLoad64:
		e.atomic(ir.Fence, nil)
		e.Word(0xE1B00F9F, "ldrexd", " r0, r1, [r0]")
		e.atomic(ir.Fence, nil)
	case legal.CompareSwap64:
		e.compareSwap64()
	default:
		return false
	}
	e.jumpTo(lr)
	return true
}

// compareSwap64 keeps the expected value in d0 and the new one in d1. So it needs no frame,
// and no other access comes between the exclusive load and the store.
func (e *encoder) compareSwap64() {
	const r1, r2, r3 = r0 + 1, r0 + 2, r0 + 3
	again := e.Code.NewLabels(2)
	e.Word(0xEC432B10, "vmov", " d0, r2, r3")
	e.Access(mach.Load, ir.F64, d0+1, mach.Addr{Base: sp})
	e.atomic(ir.Fence, nil)
	e.Bind(again)
	e.Word(0xE1B02F9F, "ldrexd", " r2, r3, [r0]")
	e.Word(0xEC5C1B10, "vmov", " r1, r12, d0")
	e.Branch(risc.Test{Cond: ir.Ne, A: r2, B: r1}, again+1)
	e.Branch(risc.Test{Cond: ir.Ne, A: r3, B: scratch}, again+1)
	e.Word(0xEC532B11, "vmov", " r2, r3, d1")
	e.Word(0xE1A01F92, "strexd", " r1, r2, r3, [r0]")
	e.Branch(risc.Test{Cond: ir.Ne, A: r1}, again)
	e.Word(0xEC532B10, "vmov", " r2, r3, d0")
	e.Bind(again + 1)
	e.atomic(ir.Fence, nil)
	e.Move(r0, r2)
	e.Move(r1, r3)
}
