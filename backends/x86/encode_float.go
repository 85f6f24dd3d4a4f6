package x86

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// scalar is the single or double form of an SSE instruction.
func (e *encoder) scalar(op opcode, t ir.Type) opcode {
	op.prefix, op.kind = 0xF2, unsized
	if t == ir.F32 {
		op.prefix = 0xF3
	}
	if e.code.Listing {
		op.name += precision(t)
	}
	return op
}

// precision is how mnemonics name a type.
func precision(t ir.Type) string {
	switch t {
	case ir.F32:
		return "ss"
	case ir.F64:
		return "sd"
	}
	return "si"
}

func (e *encoder) float(in *mach.Inst) {
	size := in.Type.Size()
	switch in.Op {
	case opAddFloat, opSubFloat, opMulFloat, opDivFloat:
		dst := e.tie(in)
		e.regRM(e.scalar(opcodes[in.Op], in.Type), dst, e.source(in, size))
	case opAndFloat, opXorFloat:
		dst := e.tie(in)
		e.regRM(opcodes[in.Op], dst, register(in.B, size))
	case opSqrt:
		dst := e.tie(in)
		e.regRM(e.scalar(opcodes[in.Op], in.Type), dst, dst)
	case opCompareFloat, opCompareQuietly:
		op := e.scalar(opcodes[in.Op], in.Type)
		op.prefix = 0
		if in.Type == ir.F64 {
			op.prefix = 0x66
		}
		e.regRM(op, register(in.A, size), e.source(in, size))
	case opFloatCast:
		e.convert("cvt", 0x0F5A, ir.Type(in.Imm), in)
	case opIntToFloat:
		e.convert("cvt", 0x0F2A, in.Type, in)
	case opFloatToInt:
		e.convert("cvtt", 0x0F2C, ir.Type(in.Imm), in)
	case opFloatRound:
		e.convert("cvt", 0x0F2D, ir.Type(in.Imm), in)
	case opBitCast:
		e.bitCast(register(in.Dst, size), register(in.B, size))
	default:
		panic("cannot encode an instruction")
	}
}

// convert encodes a conversion whose prefix is that of the type float.
func (e *encoder) convert(name string, code uint16, float ir.Type, in *mach.Inst) {
	from := ir.Type(in.Imm)
	op := e.scalar(opcode{code: code}, float)
	if e.code.Listing {
		op.name = name + precision(from) + "2" + precision(in.Type)
	}
	if in.Op != opFloatCast {
		op.kind = withWide
	}
	if in.Type.IsFloat() && in.Dst != in.B {
		// The instruction keeps the upper bits, and so would wait for the register's last value.
		e.zero(in.Dst)
	}
	e.regRM(op, register(in.Dst, in.Type.Size()), register(in.B, from.Size()))
}

// x87 is a load or a store of a float; the digit is another for a long double.
func (e *encoder) x87(name string, double, extended byte, place operand) {
	op := opcode{name: name, code: 0xDD, digit: double, kind: unsized}
	if place.size == 4 {
		op.code = 0xD9
	} else if place.size > 8 {
		op.code, op.digit, place.size = 0xDB, extended, 10
	}
	e.rmImm(op, place, immediate{})
}

func (e *encoder) bitCast(dst, src operand) {
	op := opcode{name: "movd", code: 0x0F6E, prefix: 0x66, kind: withWide}
	if dst.size == 8 {
		op.name = "movq"
	}
	if dst.isGeneral() {
		op.code = 0x0F7E
		e.rmReg(op, dst, src)
	} else {
		e.regRM(op, dst, src)
	}
}
