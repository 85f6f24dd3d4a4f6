package aarch64

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// vector encodes a risc.Vector, whose scratch is v31. A comparison loads its other operand into v30.
func (e *encoder) vector(op ir.Op, dst mach.Reg, a mach.Addr) {
	if !risc.Fits(int64(a.Offset), 9) {
		e.Offset(scratch, a.Base, int64(a.Offset))
		a = mach.Addr{Base: scratch}
	}
	f, q := form{"ldur", 0x3CC00000}, int64(31)
	if op == ir.Store {
		f = form{"stur", 0x3C800000}
	} else if op == ir.EqualBytes {
		q = 30
	}
	e.Word(f.code|risc.Field(int64(a.Offset), 9, 12)|number(a.Base)<<5|uint32(q), f.name, " q%d, [%r, #%d]", q, as(ir.I64, a.Base), int64(a.Offset))
	if op == ir.EqualBytes {
		e.Word(0x6E3F8FDE, "cmeq", " v30.16b, v30.16b, v31.16b")
		e.Word(0x0F0C87DE, "shrn", " v30.8b, v30.8h, #4")
		e.Word(0x9E6603C0|number(dst), "fmov", " %r, d30", as(ir.I64, dst))
	}
}
