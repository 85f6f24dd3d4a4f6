package arm32

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

var (
	vectorForms = [ir.NumOps]form{
		ir.FAdd: {"vadd", 0xEE300A00}, ir.FSub: {"vsub", 0xEE300A40}, ir.FMul: {"vmul", 0xEE200A00}, ir.FDiv: {"vdiv", 0xEE800A00},
		ir.FSqrt: {"vsqrt", 0xEEB10AC0}, ir.FNeg: {"vneg", 0xEEB10A40}, ir.FAbs: {"vabs", 0xEEB00AC0},
	}
	extensions = [...]form{ir.I8: {"sxtb", 0xE6AF0070}, ir.U8: {"uxtb", 0xE6EF0070}, ir.I16: {"sxth", 0xE6BF0070}, ir.U16: {"uxth", 0xE6FF0070}}
	movw, movt = form{"movw", 0xE3000000}, form{"movt", 0xE3400000}
	clz        = form{"clz", 0xE16F0F10}

	shortProduct, longProduct = [4]int{16, 0, 8, 12}, [4]int{12, 16, 0, 8}
)

func (e *encoder) Compute(op ir.Op, in *mach.Inst) {
	d, x, y := in.Dst, in.A, in.B
	switch op {
	case ir.Add, ir.Sub, ir.And, ir.Or, ir.Xor:
		if y == mach.NoReg {
			e.withImmediate(op, d, x, in.Imm)
			break
		}
		shift, count := risc.ShiftOf(in)
		e.data(dataForms[op], always, d, x, second{y, shift, count})
	case ir.Shl, ir.ShrS, ir.ShrU, ir.RotateRight:
		if y == mach.NoReg {
			e.data(mov, always, d, mach.NoReg, second{x, op, in.Imm})
			break
		}
		// The hardware would look at eight bits of the count.
		e.withImmediate(ir.And, scratch, y, 31)
		e.Word(0xE1A00010|number(d)<<12|number(scratch)<<8|uint32(risc.ARMShift(op))<<5|number(x), "", "%h %r, %r, r12", risc.ARMShift(op), int64(d), int64(x))
	case ir.Mul:
		e.multiply(form{"mul", 0xE0000090}, " %r, %r, %r", shortProduct, d, x, y)
	case ir.MulHighS, ir.MulHighU:
		e.multiply([...]form{{"smull", 0xE0C00090}, {"umull", 0xE0800090}}[op-ir.MulHighS], " %r, %r, %r, %r", longProduct, scratch, d, x, y)
	case ir.Neg:
		e.data(rsb, always, d, x, second{})
	case ir.Not:
		e.data(mvn, always, d, mach.NoReg, second{reg: x})
	case ir.LeadingZeros:
		e.twoRegisters(clz, d, x)
	case ir.TrailingZeros:
		e.twoRegisters(form{"rbit", 0xE6FF0F30}, d, x)
		e.twoRegisters(clz, d, d)
	case ir.ByteSwap:
		e.twoRegisters(form{"rev", 0xE6BF0F30}, d, x)
	case ir.FAdd, ir.FSub, ir.FMul, ir.FDiv:
		e.vector(vectorForms[op], in.Type, d, x, y)
	case ir.FSqrt, ir.FNeg, ir.FAbs:
		e.vector(vectorForms[op], in.Type, d, mach.NoReg, x)
	default:
		e.convert(op, in.Type, d, ir.Type(in.Imm), x)
	}
}

func (e *encoder) multiplyAdd(op ir.Op, in *mach.Inst) {
	if in.Type.IsFloat() {
		e.Copy(in.Dst, in.A)
		e.vector([...]form{{"vmla", 0xEE000A00}, {"vmls", 0xEE000A40}}[op-ir.FAdd], in.Type, in.Dst, in.Mem.Base, in.B)
		return
	}
	f := [...]form{{"mla", 0xE0200090}, {"mls", 0xE0600090}}[op-ir.Add]
	e.multiply(f, " %r, %r, %r, %r", shortProduct, in.Dst, in.A, in.B, in.Mem.Base)
}

func (e *encoder) withImmediate(op ir.Op, d, x mach.Reg, n int64) {
	switch {
	case isImmediate(n):
		e.data(dataForms[op], always, d, x, second{n: n})
	case op == ir.Add:
		e.data(dataForms[ir.Sub], always, d, x, second{n: -n})
	case n == 0xFFFF:
		e.twoRegisters(extensions[ir.U16], d, x)
	default:
		e.data(bic, always, d, x, second{n: ^n})
	}
}

func (e *encoder) convert(op ir.Op, t ir.Type, d mach.Reg, from ir.Type, x mach.Reg) {
	switch {
	case op == ir.FloatCast:
		e.Word(0xEEB70AC0|precision(from)|number(d)<<12|number(x), "vcvt", ".%t.%t %r, %r", int64(t), int64(from), as(t, d), as(from, x))
	case op == ir.IntToFloat:
		e.toSingle(d, lowerSingle, x)
		e.Word(0xEEB80AC0|precision(t)|number(d)<<12|number(d), "vcvt", ".%t.s32 %r, %r", int64(t), as(t, d), as(ir.F32, d))
	case op == ir.FloatToInt:
		e.Word(0xEEBD0AC0|precision(from)|number(converted)<<12|number(x), "vcvt", ".s32.%t %r, %r", int64(from), as(ir.F32, converted), as(from, x))
		e.fromSingle(d, converted)
	case t.IsFloat():
		e.toSingle(d, lowerSingle, x)
	default:
		e.fromSingle(d, x)
	}
}

func (e *encoder) Move(dst, src mach.Reg) { e.moveIf(always, dst, src) }

func (e *encoder) moveIf(cond int64, dst, src mach.Reg) {
	switch {
	case dst == src:
	case dst >= d0:
		e.Word(uint32(cond)<<28|0x0EB00B40|number(dst)<<12|number(src), "vmov", "%c.f64 %r, %r", cond, int64(dst), int64(src))
	default:
		e.data(mov, cond, dst, mach.NoReg, second{reg: src})
	}
}

func (e *encoder) Offset(dst, base mach.Reg, n int64) {
	switch low := n % (1 << 10) &^ 3; {
	case fitsOperation(ir.Add, ir.I32, n):
		e.withImmediate(ir.Add, dst, base, n)
	case fitsOperation(ir.Add, ir.I32, n-low):
		e.withImmediate(ir.Add, dst, base, n-low)
		e.withImmediate(ir.Add, dst, dst, low)
	default:
		e.Constant(scratch, ir.I32, n)
		e.Apply(ir.Add, dst, base, scratch)
	}
}

func (e *encoder) Constant(dst mach.Reg, t ir.Type, n int64) {
	switch {
	case t.IsFloat():
		e.floatConstant(dst, t, n)
	case isImmediate(n):
		e.data(mov, always, dst, mach.NoReg, second{n: n})
	case isImmediate(^n):
		e.data(mvn, always, dst, mach.NoReg, second{n: ^n})
	default:
		e.moveHalf(movw, dst, n&0xFFFF)
		if n>>16 != 0 {
			e.moveHalf(movt, dst, n>>16&0xFFFF)
		}
	}
}

func (e *encoder) floatConstant(dst mach.Reg, t ir.Type, bits int64) {
	if code, fits := risc.ARMFloat(t, bits); fits {
		e.Word(0xEEB00A00|precision(t)|uint32(code>>4<<16|code&15)|number(dst)<<12, "vmov", ".%t %r, #%F", int64(t), as(t, dst), code)
		return
	}
	e.Constant(scratch, ir.I32, ir.I32.Wrap(bits))
	if t == ir.F64 && bits>>32 == ir.I32.Wrap(bits) {
		e.Word(0xEC400B10|number(scratch)<<16|number(scratch)<<12|number(dst), "vmov", " %r, r12, r12", int64(dst))
		return
	}
	e.toSingle(dst, lowerSingle, scratch)
	if t == ir.F64 {
		e.Constant(scratch, ir.I32, bits>>32)
		e.toSingle(dst, upperSingle, scratch)
	}
}

// Symbol builds an address from two halves, or in code that may be loaded anywhere its distance.
func (e *encoder) Symbol(dst mach.Reg, a mach.Addr) {
	kind, bias, half, operand := uint32(relocLow), int64(0), int64(0), "%S"
	if a.Area == mach.TableEntry {
		kind = relocEntryLow
	}
	if e.Func.Anywhere {
		kind, bias, half, operand = kind+relocLowPC-relocLow, -8-pcAhead, 4, "(%S-(.+%d))"
	}
	e.Code.Relocate(kind, ir.SymID(a.ID), mach.NoLabel, bias)
	e.Word(movw.code|number(dst)<<12, movw.name, " %r, #:lower16:"+operand, int64(dst), int64(a.ID), -bias)
	e.Code.Relocate(kind+1, ir.SymID(a.ID), mach.NoLabel, bias+half)
	e.Word(movt.code|number(dst)<<12, movt.name, " %r, #:upper16:"+operand, int64(dst), int64(a.ID), -bias-half)
	if e.Func.Anywhere {
		e.data(dataForms[ir.Add], always, dst, pc, second{reg: dst})
	}
	if a.Area == mach.TableEntry {
		e.Access(mach.Load, ir.I32, dst, mach.Addr{Base: dst})
	}
}
