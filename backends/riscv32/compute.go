package riscv32

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

var (
	registerForms = [ir.NumOps]form{
		ir.Add: add, ir.Sub: sub, ir.And: and, ir.Or: or, ir.Xor: xor,
		ir.Shl: {"sll", 0x1033}, ir.ShrU: {"srl", 0x5033}, ir.ShrS: {"sra", 0x40005033},
		ir.Mul: {"mul", 0x2000033}, ir.MulHighS: {"mulh", 0x2001033}, ir.MulHighU: {"mulhu", 0x2003033},
		ir.DivS: {"div", 0x2004033}, ir.DivU: {"divu", 0x2005033}, ir.RemS: {"rem", 0x2006033}, ir.RemU: {"remu", 0x2007033},
	}
	immediateForms = [ir.NumOps]form{ir.Add: addi, ir.And: andi, ir.Or: {"ori", 0x6013}, ir.Xor: xori, ir.Shl: slli, ir.ShrU: srli, ir.ShrS: srai}

	loads  = [...]form{ir.I8: {"lb", 0x03}, ir.U8: {"lbu", 0x4003}, ir.I16: {"lh", 0x1003}, ir.U16: {"lhu", 0x5003}, ir.I32: lw}
	stores = [...]form{1: {"sb", 0x23}, 2: {"sh", 0x1023}, 4: sw}
)

func (e *encoder) Compute(op ir.Op, in *mach.Inst) {
	switch {
	case op == ir.Neg:
		e.rType(sub, in.Dst, zero, in.A)
	case op == ir.Not:
		e.iType(xori, in.Dst, in.A, -1)
	case in.B == mach.NoReg:
		e.iType(immediateForms[op], in.Dst, in.A, in.Imm)
	default:
		e.rType(registerForms[op], in.Dst, in.A, in.B)
	}
}

func (e *encoder) extend(from ir.Type, d, x mach.Reg) {
	down, unused := srai, 32-from.Bits()
	switch from {
	case ir.U8:
		e.iType(andi, d, x, 0xFF)
		return
	case ir.I32, ir.U32:
		e.Copy(d, x)
		return
	case ir.U16:
		down = srli
	}
	e.iType(slli, d, x, unused)
	e.iType(down, d, d, unused)
}

func (e *encoder) Move(dst, src mach.Reg) { e.iType(addi, dst, src, 0) }

func (e *encoder) Constant(dst mach.Reg, _ ir.Type, n int64) {
	if risc.Fits(n, 12) {
		e.iType(addi, dst, zero, n)
		return
	}
	e.uType(lui, dst, upper(n))
	e.Add(dst, dst, lower(n))
}

func (e *encoder) Offset(dst, base mach.Reg, n int64) {
	if risc.Fits(n, 12) {
		e.iType(addi, dst, base, n)
		return
	}
	e.Constant(scratch, ir.I32, n)
	e.rType(add, dst, base, scratch)
}

func (e *encoder) Access(op mach.Op, t ir.Type, r mach.Reg, a mach.Addr) {
	base, offset := a.Base, int64(a.Offset)
	if !risc.Fits(offset, 12) {
		e.Offset(scratch, base, offset-lower(offset))
		base, offset = scratch, lower(offset)
	}
	if op == mach.Load {
		e.load(loads[t], r, base, offset)
	} else {
		e.store(stores[t.Size()], r, base, offset)
	}
}

func (e *encoder) Symbol(dst mach.Reg, a mach.Addr) {
	e.Relocate(relocHigh, a.ID)
	e.Word(lui.code|number(dst)<<7, lui.name, " %r, %%hi(%S)", int64(dst), int64(a.ID))
	e.Relocate(relocLow, a.ID)
	e.Word(iWord(addi, dst, dst, 0), addi.name, " %r, %r, %%lo(%S)", int64(dst), int64(dst), int64(a.ID))
}

func (e *encoder) Set(dst mach.Reg, test risc.Test) {
	cond, x, y := ordered(test)
	if cond <= ir.Ne && y != zero {
		e.rType(xor, dst, x, y)
		x = dst
	}
	switch cond {
	case ir.Eq:
		e.iType(sltiu, dst, x, 1)
	case ir.Ne:
		e.rType(sltu, dst, zero, x)
	case ir.Lt, ir.Ge:
		e.rType(slt, dst, x, y)
	default:
		e.rType(sltu, dst, x, y)
	}
	if cond == ir.Ge || cond == ir.AboveEq {
		e.iType(xori, dst, dst, 1)
	}
}
