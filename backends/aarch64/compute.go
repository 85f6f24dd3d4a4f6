package aarch64

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

var (
	shiftedForms = [ir.NumOps]form{
		ir.Add: {"add", 0x0B000000}, ir.Sub: {"sub", 0x4B000000},
		ir.And: {"and", 0x0A000000}, ir.Or: {"orr", 0x2A000000}, ir.Xor: {"eor", 0x4A000000},
	}
	binaryForms = [ir.NumOps]form{
		ir.Mul: {"mul", 0x1B007C00}, ir.MulHighS: {"smulh", 0x1B407C00}, ir.MulHighU: {"umulh", 0x1BC07C00},
		ir.DivS: {"sdiv", 0x1AC00C00}, ir.DivU: {"udiv", 0x1AC00800},
		ir.Shl: {"lsl", 0x1AC02000}, ir.ShrU: {"lsr", 0x1AC02400}, ir.ShrS: {"asr", 0x1AC02800}, ir.RotateRight: {"ror", 0x1AC02C00},
		ir.FAdd: {"fadd", 0x1E202800}, ir.FSub: {"fsub", 0x1E203800}, ir.FMul: {"fmul", 0x1E200800}, ir.FDiv: {"fdiv", 0x1E201800},
	}
	// These take their width from both the operand and the result.
	unaryForms = [ir.NumOps]form{
		ir.LeadingZeros: {"clz", 0x5AC01000}, ir.ByteSwap: {"rev", 0x5AC00800},
		ir.FSqrt: {"fsqrt", 0x1E21C000}, ir.FNeg: {"fneg", 0x1E214000}, ir.FAbs: {"fabs", 0x1E20C000},
		ir.IntToFloat: {"scvtf", 0x1E220000}, ir.FloatToInt: {"fcvtzs", 0x1E380000},
		ir.BitCast: {"fmov", 0x1E260000},
	}
)

const signedField, unsignedField = 0x13000000, 0x53000000

func (e *encoder) Compute(op ir.Op, in *mach.Inst) {
	t, hasImm := in.Type, in.Flags&mach.HasImm != 0
	switch {
	case op == ir.FloatRound:
		e.round(in)
	case hasImm && op == ir.Add:
		e.addImmediate(t, in.Dst, in.A, in.Imm, false)
	case hasImm && op.IsShift():
		e.shift(op, t, in.Dst, in.A, in.Imm)
	case hasImm:
		e.logicalImmediate(shiftedForms[op], t, in.Dst, in.A, in.Imm)
	case in.Mem.Extend != ir.Void:
		option, name := indexExtension(in.Mem.Extend)
		word := 0x8B200000 | number(in.B)<<16 | option | uint32(in.Mem.Shift)<<10 | number(in.A)<<5 | number(in.Dst)
		e.Word(word, "add", " %r, %r, %r, "+name+" #%d", as(t, in.Dst), as(t, in.A), as(ir.I32, in.B), int64(in.Mem.Shift))
	case shiftedForms[op].name != "":
		shift, count := risc.ShiftOf(in)
		e.shiftedRegister(shiftedForms[op], t, in.Dst, in.A, in.B, shift, count)
	case (op == ir.MulHighS || op == ir.MulHighU) && t == ir.I32:
		f := [...]form{{"smull", 0x9B207C00}, {"umull", 0x9BA07C00}}[op-ir.MulHighS]
		e.Word(f.code|number(in.B)<<16|number(in.A)<<5|number(in.Dst), f.name, " %r, %r, %r", as(ir.I64, in.Dst), as(t, in.A), as(t, in.B))
		e.shift(ir.ShrU, ir.I64, in.Dst, in.Dst, 32)
	case in.B != mach.NoReg:
		e.threeRegisters(binaryForms[op], t, in.Dst, in.A, in.B)
	default:
		e.unary(op, t, in.Dst, ir.Type(in.Imm), in.A)
	}
}

func (e *encoder) unary(op ir.Op, t ir.Type, d mach.Reg, from ir.Type, n mach.Reg) {
	f := unaryForms[op]
	f.code |= width(t) | width(from)
	switch {
	case op == ir.Neg:
		e.threeRegisters(shiftedForms[ir.Sub], t, d, zr, n)
		return
	case op == ir.Not:
		e.threeRegisters(form{"orn", 0x2A200000}, t, d, zr, n)
		return
	case op == ir.TrailingZeros:
		e.twoRegisters(form{"rbit", 0x5AC00000 | width(t)}, t, d, t, n)
		e.unary(ir.LeadingZeros, t, d, t, d)
		return
	case op == ir.FloatCast:
		f = form{"fcvt", 0x1E224000 | width(from) | width(t)>>7}
	case op == ir.ByteSwap && t == ir.I64:
		f.code |= 1 << 10
	case op == ir.BitCast && t.IsFloat():
		f.code |= 1 << 16
	}
	e.twoRegisters(f, t, d, from, n)
}

func (e *encoder) shift(op ir.Op, t ir.Type, d, n mach.Reg, count int64) {
	const format = " %r, %r, #%d"
	switch name, last := binaryForms[op].name, t.Bits()-1; op {
	case ir.Shl:
		e.bitfield(form{name, unsignedField}, t, d, t, n, -count&last, last-count, format, count)
	case ir.ShrU:
		e.bitfield(form{name, unsignedField}, t, d, t, n, count, last, format, count)
	case ir.ShrS:
		e.bitfield(form{name, signedField}, t, d, t, n, count, last, format, count)
	default:
		e.bitfield(form{name, 0x13800000}, t, d, t, n, int64(number(n)), count, format, count)
	}
}

func (e *encoder) extend(in *mach.Inst) {
	from, t := in.Type, ir.I32
	f := [...]form{ir.I8: {"sxtb", signedField}, ir.U8: {"uxtb", unsignedField}, ir.I16: {"sxth", signedField}, ir.U16: {"uxth", unsignedField}, ir.I32: {"sxtw", signedField}, ir.I64: {}}[from]
	if f.code == signedField && in.Imm == 8 {
		t = ir.I64
	}
	switch {
	case from == ir.U32:
		e.threeRegisters(shiftedForms[ir.Or], ir.I32, in.Dst, zr, in.B)
	case from == t || from == ir.I64:
		e.Copy(in.Dst, in.B)
	default:
		e.bitfield(f, t, in.Dst, ir.I32, in.B, 0, from.Bits()-1, " %r, %r", 0)
	}
}

func (e *encoder) multiplyAdd(in *mach.Inst) {
	t, f := in.Type, [...]form{{"madd", 0x1B000000}, {"msub", 0x1B008000}}[ir.Op(in.Cond)-ir.Add]
	word := f.code | width(t) | number(in.B)<<16 | number(in.Mem.Base)<<10 | number(in.A)<<5 | number(in.Dst)
	e.Word(word, f.name, " %r, %r, %r, %r", as(t, in.Dst), as(t, in.A), as(t, in.B), as(t, in.Mem.Base))
}

func (e *encoder) Move(dst, src mach.Reg) {
	switch {
	case dst >= v0:
		e.twoRegisters(form{"fmov", 0x1E604000}, ir.F64, dst, ir.F64, src)
	case dst == sp || src == sp:
		e.addImmediate(ir.I64, dst, src, 0, false)
	default:
		e.Word(0xAA0003E0|number(src)<<16|number(dst), "mov", " %r, %r", as(ir.I64, dst), as(ir.I64, src))
	}
}

func (e *encoder) Offset(dst, base mach.Reg, n int64) {
	switch low := n % (1 << 12); {
	case fitsAdd(n):
		e.addImmediate(ir.I64, dst, base, n, false)
	case fitsAdd(n - low):
		e.addImmediate(ir.I64, dst, base, n-low, false)
		e.addImmediate(ir.I64, dst, dst, low, false)
	default:
		// Only this form of addition reaches the stack pointer.
		e.Constant(scratch, ir.I64, n)
		e.Word(0x8B206000|number(scratch)<<16|number(base)<<5|number(dst), "add", " %r, %r, x16, uxtx", as(ir.I64, dst), as(ir.I64, base))
	}
}

func (e *encoder) Constant(dst mach.Reg, t ir.Type, n int64) {
	if t.IsFloat() {
		e.floatConstant(dst, t, n)
		return
	}
	// The halves that equal the background come for free.
	var differing [2]int
	for shift := int64(0); shift < t.Bits(); shift += 16 {
		for i, background := range [...]int64{0, 0xFFFF} {
			if n>>shift&0xFFFF != background {
				differing[i]++
			}
		}
	}
	first, background := form{"movz", 0x52800000}, int64(0)
	if differing[1] < differing[0] {
		first, background = form{"movn", 0x12800000}, 0xFFFF
	}
	count := min(differing[0], differing[1])
	if _, isMask := bitmask(t, n); isMask && count > 1 {
		e.logicalImmediate(shiftedForms[ir.Or], t, dst, zr, n)
		return
	}
	for shift := int64(0); shift < t.Bits(); shift += 16 {
		switch half := n >> shift & 0xFFFF; {
		case half == background && (count > 0 || shift > 0):
		case first.name != "":
			e.moveWide(first, t, dst, half^background, shift)
			first = form{}
		default:
			e.moveWide(form{"movk", 0x72800000}, t, dst, half, shift)
		}
	}
}

func (e *encoder) floatConstant(dst mach.Reg, t ir.Type, bits int64) {
	integer, source := ir.IntType(t.Size(), true), zr
	if code, fits := risc.ARMFloat(t, bits); fits {
		e.Word(0x1E201000|width(t)|uint32(code)<<13|number(dst), "fmov", " %r, #%F", as(t, dst), code)
		return
	}
	if bits != 0 {
		e.Constant(scratch, integer, integer.Wrap(bits))
		source = scratch
	}
	e.unary(ir.BitCast, t, dst, integer, source)
}

func (e *encoder) Symbol(dst mach.Reg, a mach.Addr) {
	d, fields := as(ir.I64, dst), number(dst)<<5|number(dst)
	if a.Area == mach.TableEntry {
		e.Relocate(relocGOTPage, a.ID)
		e.Word(0x90000000|number(dst), "adrp", " %r, :got:%S", d, int64(a.ID))
		e.Relocate(relocGOTLow, a.ID)
		e.Word(0xF9400000|fields, "ldr", " %r, [%r, :got_lo12:%S]", d, d, int64(a.ID))
		return
	}
	e.Relocate(relocPage, a.ID)
	e.Word(0x90000000|number(dst), "adrp", " %r, %S", d, int64(a.ID))
	e.Relocate(relocAddLow, a.ID)
	e.Word(0x91000000|fields, "add", " %r, %r, :lo12:%S", d, d, int64(a.ID))
}

// round goes through v31, since no conversion to an integer follows the rounding mode.
func (e *encoder) round(in *mach.Inst) {
	from, whole := ir.Type(in.Imm), " d31"
	if from == ir.F32 {
		whole = " s31"
	}
	e.Word(0x1E274000|width(from)|number(in.A)<<5|31, "frintx", whole+", %r", as(from, in.A))
	e.Word(0x1E380000|width(from)|width(in.Type)|31<<5|number(in.Dst), "fcvtzs", " %r,"+whole, as(in.Type, in.Dst))
}
