package riscv32

import (
	"strings"

	"pxx/backends/mach"
	"pxx/backends/risc"
)

// The instruction formats of the RISC-V manual.

type encoder struct {
	risc.Encoder
}

// form is an instruction with no operands filled in.
type form struct {
	name string
	code uint32
}

var (
	addi, slli, srli, srai = form{"addi", 0x13}, form{"slli", 0x1013}, form{"srli", 0x5013}, form{"srai", 0x40005013}
	andi, xori, sltiu      = form{"andi", 0x7013}, form{"xori", 0x4013}, form{"sltiu", 0x3013}
	add, sub               = form{"add", 0x33}, form{"sub", 0x40000033}
	and, or, xor           = form{"and", 0x7033}, form{"or", 0x6033}, form{"xor", 0x4033}
	slt, sltu              = form{"slt", 0x2033}, form{"sltu", 0x3033}
	lw, sw                 = form{"lw", 0x2003}, form{"sw", 0x2023}
	lui, auipc, jalr       = form{"lui", 0x37}, form{"auipc", 0x17}, form{"jalr", 0x67}
)

func number(r mach.Reg) uint32 { return uint32(r - zero) }

func spell(_ byte, operand int64) string {
	const names = "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6"
	return strings.Fields(names)[number(mach.Reg(operand))]
}

// upper is what LUI must load so that adding lower(n) gives n.
func upper(n int64) int64 { return (n + 0x800) >> 12 & 0xFFFFF }

func lower(n int64) int64 { return n << 52 >> 52 }

// emit adds the compressed form of an instruction, if it has one.
func (e *encoder) emit(word, compressed uint32, name, format string, operands ...int64) {
	if compressed != 0 {
		e.Emit(2, compressed, name, format, operands...)
	} else {
		e.Word(word, name, format, operands...)
	}
}

func (e *encoder) rType(f form, d, x, y mach.Reg) {
	if d == y && (f == add || f == and || f == or || f == xor) {
		x, y = y, x
	}
	e.emit(f.code|number(y)<<20|number(x)<<15|number(d)<<7, compressRegisters(f, d, x, y), f.name, " %r, %r, %r", int64(d), int64(x), int64(y))
}

func iWord(f form, d, x mach.Reg, n int64) uint32 {
	return f.code | risc.Field(n, 12, 20) | number(x)<<15 | number(d)<<7
}

func (e *encoder) iType(f form, d, x mach.Reg, n int64) {
	e.emit(iWord(f, d, x, n), compressImmediate(f, d, x, n), f.name, " %r, %r, %d", int64(d), int64(x), n)
}

func (e *encoder) load(f form, d, base mach.Reg, offset int64) {
	e.emit(iWord(f, d, base, offset), compressAccess(f, d, base, offset), f.name, " %r, %d(%r)", int64(d), offset, int64(base))
}

func (e *encoder) store(f form, r, base mach.Reg, offset int64) {
	word := f.code | risc.Field(offset>>5, 7, 25) | number(r)<<20 | number(base)<<15 | risc.Field(offset, 5, 7)
	e.emit(word, compressAccess(f, r, base, offset), f.name, " %r, %d(%r)", int64(r), offset, int64(base))
}

func (e *encoder) uType(f form, d mach.Reg, n int64) {
	e.Word(f.code|uint32(n)<<12|number(d)<<7, f.name, " %r, %d", int64(d), n)
}

// shuffle picks the listed bits of n, and puts them side by side from bit top downwards.
func shuffle(n int64, top int, bits ...int) (field uint32) {
	for i, bit := range bits {
		field |= risc.Field(n>>bit, 1, top-i)
	}
	return field
}
