package xtensa

import (
	"math/bits"

	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

var (
	registerForms = [ir.NumOps]form{
		ir.Sub: {"sub", 0xC00000}, ir.And: {"and", 0x100000}, ir.Or: {"or", 0x200000}, ir.Xor: {"xor", 0x300000}, ir.Mul: {"mull", 0x820000},
		ir.DivU: {"quou", 0xC20000}, ir.DivS: {"quos", 0xD20000}, ir.RemU: {"remu", 0xE20000}, ir.RemS: {"rems", 0xF20000},
	}
	// By the shift of the first operand.
	additions = [...]form{{"add.n", 0xA}, {"addx2", 0x900000}, {"addx4", 0xA00000}, {"addx8", 0xB00000}}
	// funnel shifts two registers as one.
	funnel = form{"src", 0x810000}
)

// fitsAddition reports whether ADDMI and ADDI together can add n.
func fitsAddition(n int64) bool { return risc.Fits(n+128, 16) }

func fitsOperation(op ir.Op, _ ir.Type, n int64) bool {
	return op == ir.Add && fitsAddition(n) || op == ir.And && n > 0 && n < 1<<16 && n&(n+1) == 0
}

func (e *encoder) Compute(op ir.Op, in *mach.Inst) {
	d, x, y := in.Dst, in.A, in.B
	switch {
	case op.IsShift() && y == mach.NoReg:
		e.shiftBy(op, d, x, in.Imm)
	case op.IsShift():
		e.shift(op, d, x, y)
	case op == ir.Add && y == mach.NoReg:
		e.Add(d, x, in.Imm)
	case op == ir.Add:
		_, count := risc.ShiftOf(in)
		e.rst(additions[count], d, y, x)
	case op == ir.And && y == mach.NoReg:
		e.extract(d, x, 0, int64(bits.Len64(uint64(in.Imm))))
	case op == ir.Neg:
		e.rt(form{"neg", 0x600000}, d, x)
	case op == ir.Not:
		e.Constant(scratch, ir.I32, -1)
		e.Apply(ir.Xor, d, x, scratch)
	case op == ir.LeadingZeros:
		e.ts(form{"nsau", 0x40F000}, d, x)
	case op == ir.ReturnAddress:
		e.returnAddress(d, e.Func.Sym)
	default:
		e.rst(registerForms[op], d, x, y)
	}
}

func (e *encoder) shiftBy(op ir.Op, d, x mach.Reg, n int64) {
	const format = " %r, %r, %d"
	switch {
	case op == ir.Shl:
		e.emit(form{"slli", 0x010000}, uint32((32-n)>>4<<20|(32-n)&15<<4)|number(d)<<12|number(x)<<8, format, int64(d), int64(x), n)
	case op == ir.ShrS:
		e.emit(form{"srai", 0x210000}, uint32(n>>4<<20|n&15<<8)|number(d)<<12|number(x)<<4, format, int64(d), int64(x), n)
	case op == ir.RotateRight:
		e.shiftAmount(n)
		e.rst(funnel, d, x, x)
	case n < 16:
		e.emit(form{"srli", 0x410000}, uint32(n<<8)|number(d)<<12|number(x)<<4, format, int64(d), int64(x), n)
	default:
		e.extract(d, x, n, 32-n)
	}
}

func (e *encoder) shift(op ir.Op, d, x, count mach.Reg) {
	if op == ir.Shl {
		e.onlyS(form{"ssl", 0x401000}, count)
		e.emit(form{"sll", 0xA10000}, number(d)<<12|number(x)<<8, " %r, %r", int64(d), int64(x))
		return
	}
	e.onlyS(form{"ssr", 0x400000}, count)
	switch op {
	case ir.ShrU:
		e.rt(form{"srl", 0x910000}, d, x)
	case ir.ShrS:
		e.rt(form{"sra", 0xB10000}, d, x)
	default:
		e.rst(funnel, d, x, x)
	}
}

func (e *encoder) extend(from ir.Type, d, x mach.Reg) {
	switch from {
	case ir.I8, ir.I16:
		e.emit(form{"sext", 0x230000}, number(d)<<12|number(x)<<8|uint32(from.Bits()-8)<<4, " %r, %r, %d", int64(d), int64(x), from.Bits()-1)
	case ir.U8, ir.U16:
		e.extract(d, x, 0, from.Bits())
	default:
		e.Copy(d, x)
	}
}

func (e *encoder) Move(dst, src mach.Reg) {
	if dst == sp && e.windowed {
		e.ts(form{"movsp", 0x001000}, dst, src)
	} else {
		e.ts(form{"mov.n", 0xD}, dst, src)
	}
}

// Constant builds what no pool holds from its bytes.
func (e *encoder) Constant(dst mach.Reg, _ ir.Type, n int64) {
	switch label := e.labels[literal{value: n}]; {
	case n >= -32 && n < 96:
		e.emit(form{"movi.n", 0xC}, risc.Field(n, 4, 12)|number(dst)<<8|risc.Field(n>>4, 3, 4), " %r, %d", int64(dst), n)
	case risc.Fits(n, 12):
		e.emit(form{"movi", 0xA002}, risc.Field(n, 8, 16)|risc.Field(n>>8, 4, 8)|number(dst)<<4, " %r, %d", int64(dst), n)
	case label != mach.NoLabel:
		e.loadLiteral(dst, literal{value: n})
	default:
		low := ir.I8.Wrap(n)
		e.Constant(dst, ir.I32, (n-low)>>8)
		e.shiftBy(ir.Shl, dst, dst, 8)
		e.Add(dst, dst, low)
	}
}

func (e *encoder) Offset(dst, base mach.Reg, n int64) {
	switch low := ir.I8.Wrap(n); {
	case n == -1 || n >= 1 && n <= 15:
		e.emit(form{"addi.n", 0xB}, number(dst)<<12|number(base)<<8|uint32(max(n, 0))<<4, " %r, %r, %d", int64(dst), int64(base), n)
	case n == low:
		e.rri8(form{"addi", 0xC002}, dst, base, n, 1)
	case fitsAddition(n) && (dst != sp || low == 0):
		e.rri8(form{"addmi", 0xD002}, dst, base, n-low, 256)
		e.Add(dst, dst, low)
	default:
		e.Constant(scratch, ir.I32, n)
		e.Apply(ir.Add, dst, base, scratch)
	}
}

func (e *encoder) Symbol(dst mach.Reg, a mach.Addr) { e.loadLiteral(dst, literal{sym: ir.SymID(a.ID)}) }
