package xtensa

import (
	"strconv"

	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The instruction formats of the Xtensa manual, whose register fields are called r, s and t.

type encoder struct {
	risc.Encoder
	pools
	windowed bool
}

// form is an instruction with no operands filled in.
type form struct {
	name string
	code uint32
}

func number(r mach.Reg) uint32 { return uint32(r - a0) }

func spell(_ byte, operand int64) string { return "a" + strconv.Itoa(int(number(mach.Reg(operand)))) }

// emit adds an instruction, whose lowest bits say whether it is narrow.
func (e *encoder) emit(f form, fields uint32, format string, operands ...int64) {
	e.Emit(3-int(f.code>>3&1), f.code|fields, f.name, format, operands...)
}

func (e *encoder) rst(f form, r, s, t mach.Reg) {
	e.emit(f, number(r)<<12|number(s)<<8|number(t)<<4, " %r, %r, %r", int64(r), int64(s), int64(t))
}

func (e *encoder) rt(f form, r, t mach.Reg) {
	e.emit(f, number(r)<<12|number(t)<<4, " %r, %r", int64(r), int64(t))
}

func (e *encoder) ts(f form, t, s mach.Reg) {
	e.emit(f, number(s)<<8|number(t)<<4, " %r, %r", int64(t), int64(s))
}

func (e *encoder) onlyS(f form, s mach.Reg) { e.emit(f, number(s)<<8, " %r", int64(s)) }

// rri8 is "op t, s, n", where the field holds n in units of scale.
func (e *encoder) rri8(f form, t, s mach.Reg, n, scale int64) {
	e.emit(f, risc.Field(n/scale, 8, 16)|number(s)<<8|number(t)<<4, " %r, %r, %d", int64(t), int64(s), n)
}

func (e *encoder) extract(r, t mach.Reg, shift, width int64) {
	fields := uint32((width-1)<<20|shift>>4<<16|shift&15<<8) | number(r)<<12 | number(t)<<4
	e.emit(form{"extui", 0x040000}, fields, " %r, %r, %d, %d", int64(r), int64(t), shift, width)
}

func (e *encoder) shiftAmount(n int64) {
	e.emit(form{"ssai", 0x404000}, uint32(n&15<<8|n>>4<<4), " %d", n)
}

var accessForms = [...][2]form{
	ir.I8: {{"s8i", 0x4002}, {"l8ui", 0x0002}}, ir.U8: {{"s8i", 0x4002}, {"l8ui", 0x0002}},
	ir.I16: {{"s16i", 0x5002}, {"l16si", 0x9002}}, ir.U16: {{"s16i", 0x5002}, {"l16ui", 0x1002}},
	ir.I32: {{"s32i", 0x6002}, {"l32i", 0x2002}},
}

func (e *encoder) Access(op mach.Op, t ir.Type, r mach.Reg, a mach.Addr) {
	base, offset, size, isLoad := a.Base, int64(a.Offset), t.Size(), 0
	if op == mach.Load {
		isLoad = 1
	}
	if offset < 0 || offset > 255*size || offset%size != 0 {
		near := offset & 0xFF
		if offset%size != 0 || risc.Fits(offset, 8) {
			near = 0
		}
		e.Offset(scratch, base, offset-near)
		base, offset = scratch, near
	}
	if size == 4 && offset < 64 {
		f := [...]form{{"s32i.n", 9}, {"l32i.n", 8}}[isLoad]
		e.emit(f, uint32(offset/4)<<12|number(base)<<8|number(r)<<4, " %r, %r, %d", int64(r), int64(base), offset)
	} else {
		e.rri8(accessForms[t][isLoad], r, base, offset, size)
	}
	if op == mach.Load && t == ir.I8 {
		e.extend(t, r, r)
	}
}
