package x86

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// On i386 only the first four registers have a lowest byte.

func (e *encoder) hasByte(r mach.Reg) bool { return e.Word == 8 || r < SP }

// withOperand has emit encode an instruction on r, or on a register that stands in for it if its byte is wanted.
// The stand-in is one that no caller expects back, in case the instruction faults.
func (e *encoder) withOperand(r mach.Reg, size int64, other operand, emit func(r, other operand)) {
	if size > 1 || e.hasByte(r) {
		emit(register(r, size), other)
		return
	}
	standIn := AX
	for standIn == other.mem.Base || standIn == other.mem.Index {
		standIn++
	}
	if other.mem.Base == r {
		other.mem.Base = standIn
	}
	if other.mem.Index == r {
		other.mem.Index = standIn
	}
	e.rmReg(opcodes[opXchg], e.whole(r), e.whole(standIn))
	emit(register(standIn, 1), other)
	e.rmReg(opcodes[opXchg], e.whole(r), e.whole(standIn))
}

// writeMemory is "op place, r".
func (e *encoder) writeMemory(op opcode, place operand, r mach.Reg) {
	e.withOperand(r, place.size, place, func(r, place operand) { e.rmReg(op, place, r) })
}

func (e *encoder) set(dst mach.Reg, cond uint8) {
	e.withOperand(dst, 1, operand{}, func(r, _ operand) {
		e.rmImm(e.conditional("set", 0x0F90, cond, unsized), r, immediate{})
		e.regRM(extensions[ir.U8], register(r.reg, 4), r)
	})
}

// extendByShifts is for a source without a lowest byte.
func (e *encoder) extendByShifts(from ir.Type, dst, src mach.Reg) {
	e.move(dst, src, 4)
	if from == ir.U8 {
		e.arithmeticImmediate(opAnd, e.whole(dst), 0xFF)
		return
	}
	e.rmImm(opcodes[opShl], e.whole(dst), immediate{24, 1})
	e.rmImm(opcodes[opSar], e.whole(dst), immediate{24, 1})
}
