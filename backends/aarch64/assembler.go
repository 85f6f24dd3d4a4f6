package aarch64

import (
	"math/bits"
	"strconv"

	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The instruction formats of the Arm manual.

type encoder struct {
	risc.Encoder
}

// form is an instruction at its narrower width, with no operands filled in.
type form struct {
	name string
	code uint32
}

func number(r mach.Reg) uint32 {
	if r >= v0 {
		return uint32(r - v0)
	}
	return uint32(min(r, sp) - x0)
}

// width is the bit that makes an instruction work on 64 bits.
func width(t ir.Type) uint32 {
	switch t {
	case ir.I64:
		return 1 << 31
	case ir.F64:
		return 1 << 22
	}
	return 0
}

// as is the operand of a listing's %r.
func as(t ir.Type, r mach.Reg) int64 { return int64(t)<<8 | int64(r) }

func spell(verb byte, operand int64) string {
	t, r := ir.Type(operand>>8), mach.Reg(operand&0xFF)
	prefix := "wwwwwwwxsdq"[t:][:1]
	switch {
	case verb != 'r':
		return risc.SpellARM(verb, operand)
	case r == sp:
		return "sp"
	case r == zr:
		return prefix + "zr"
	}
	return prefix + strconv.Itoa(int(number(r)))
}

// twoRegisters is "op d, n".
func (e *encoder) twoRegisters(f form, to ir.Type, d mach.Reg, from ir.Type, n mach.Reg) {
	e.Word(f.code|number(n)<<5|number(d), f.name, " %r, %r", as(to, d), as(from, n))
}

// threeRegisters is "op d, n, m".
func (e *encoder) threeRegisters(f form, t ir.Type, d, n, m mach.Reg) {
	e.Word(f.code|width(t)|number(m)<<16|number(n)<<5|number(d), f.name, " %r, %r, %r", as(t, d), as(t, n), as(t, m))
}

// shiftedRegister is "op d, n, m, shift #count".
func (e *encoder) shiftedRegister(f form, t ir.Type, d, n, m mach.Reg, shift ir.Op, count int64) {
	if count == 0 {
		e.threeRegisters(f, t, d, n, m)
		return
	}
	word := f.code | width(t) | uint32(risc.ARMShift(shift))<<22 | number(m)<<16 | uint32(count)<<10 | number(n)<<5 | number(d)
	e.Word(word, f.name, " %r, %r, %r, %h #%d", as(t, d), as(t, n), as(t, m), risc.ARMShift(shift), count)
}

func fitsAdd(n int64) bool {
	n = max(n, -n)
	return n >= 0 && (n < 1<<12 || n < 1<<24 && n&0xFFF == 0)
}

// addImmediate adds n, which may be negative, and perhaps sets the flags.
func (e *encoder) addImmediate(t ir.Type, d, base mach.Reg, n int64, setsFlags bool) {
	forms := [2]form{{"add", 0x11000000}, {"sub", 0x51000000}}
	if setsFlags {
		forms = [2]form{{"adds", 0x31000000}, {"subs", 0x71000000}}
	}
	f, shift := forms[0], int64(0)
	if n < 0 || n == 0 && setsFlags {
		f, n = forms[1], -n
	}
	format := " %r, %r, #%d"
	if n >= 1<<12 {
		n, shift, format = n>>12, 1, " %r, %r, #%d, lsl #12"
	}
	e.Word(f.code|width(t)|uint32(shift<<22|n<<10)|number(base)<<5|number(d), f.name, format, as(t, d), as(t, base), n)
}

// bitmask encodes n as a repeated and rotated run of ones, if it is one.
func bitmask(t ir.Type, n int64) (fields uint32, ok bool) {
	x := t.Unsigned(n)
	if t == ir.I32 {
		x |= x << 32
	}
	if x == 0 || ^x == 0 {
		return 0, false
	}
	// Turn it so that a run of ones starts at bit 0.
	rotation := bits.TrailingZeros64(x&(x+1)) & 63
	x = bits.RotateLeft64(x, -rotation)
	ones := bits.TrailingZeros64(^x)
	size := ones + bits.LeadingZeros64(x)
	if size&(size-1) != 0 || bits.RotateLeft64(x, size) != x {
		return 0, false
	}
	return uint32(size>>6<<22 | -rotation&(size-1)<<16 | (-2*size|(ones-1))&63<<10), true
}

func fitsOperation(op ir.Op, t ir.Type, n int64) bool {
	_, isMask := bitmask(t, n)
	return op == ir.Add && fitsAdd(n) || op >= ir.And && op <= ir.Xor && isMask
}

// logicalImmediate takes the form that has a register in the place of n.
func (e *encoder) logicalImmediate(f form, t ir.Type, d, source mach.Reg, n int64) {
	fields, _ := bitmask(t, n)
	e.Word(f.code&0x60000000|0x12000000|width(t)|fields|number(source)<<5|number(d), f.name, " %r, %r, #%d", as(t, d), as(t, source), n)
}

// bitfield is SBFM or UBFM, under the name and with the operands of an alias.
func (e *encoder) bitfield(f form, t ir.Type, d mach.Reg, from ir.Type, n mach.Reg, rotation, top int64, format string, count int64) {
	word := f.code | width(t) | width(t)>>9 | uint32(rotation<<16|top<<10) | number(n)<<5 | number(d)
	e.Word(word, f.name, format, as(t, d), as(from, n), count)
}

func (e *encoder) moveWide(f form, t ir.Type, d mach.Reg, half, shift int64) {
	e.Word(f.code|width(t)|uint32(shift/16<<21|half<<5)|number(d), f.name, " %r, #%d, lsl #%d", as(t, d), half, shift)
}

// accessForm gives a load or a store in the form with an unscaled offset, under the name of the others.
func accessForm(op mach.Op, t ir.Type) form {
	forms := [...][2]form{
		ir.I8: {{"strb", 0x38000000}, {"ldrsb", 0x38C00000}}, ir.U8: {{"strb", 0x38000000}, {"ldrb", 0x38400000}},
		ir.I16: {{"strh", 0x78000000}, {"ldrsh", 0x78C00000}}, ir.U16: {{"strh", 0x78000000}, {"ldrh", 0x78400000}},
		ir.I32: {{"str", 0xB8000000}, {"ldr", 0xB8400000}}, ir.I64: {{"str", 0xF8000000}, {"ldr", 0xF8400000}},
		ir.F32: {{"str", 0xBC000000}, {"ldr", 0xBC400000}}, ir.F64: {{"str", 0xFC000000}, {"ldr", 0xFC400000}},
		ir.LongDouble: {{"str", 0x3C800000}, {"ldr", 0x3CC00000}},
	}
	if op == mach.Load {
		return forms[t][1]
	}
	return forms[t][0]
}

// indexExtension gives the field and the name for a 32-bit register that is added to a whole one.
func indexExtension(from ir.Type) (option uint32, name string) {
	if from == ir.U32 {
		return 2 << 13, "uxtw"
	}
	return 6 << 13, "sxtw"
}

func (e *encoder) Access(op mach.Op, t ir.Type, r mach.Reg, a mach.Addr) {
	f, offset, size := accessForm(op, t), int64(a.Offset), t.Size()
	word, data, base := f.code|number(a.Base)<<5|number(r), as(t, r), as(ir.I64, a.Base)
	switch {
	case a.Extend != ir.Void && a.Shift != 0:
		option, name := indexExtension(a.Extend)
		e.Word(word|0x201800|option|number(a.Index)<<16, f.name, " %r, [%r, %r, "+name+" #%d]", data, base, as(ir.I32, a.Index), int64(a.Shift))
	case a.Extend != ir.Void:
		option, name := indexExtension(a.Extend)
		e.Word(word|0x200800|option|number(a.Index)<<16, f.name, " %r, [%r, %r, "+name+"]", data, base, as(ir.I32, a.Index))
	case a.Shift != 0:
		e.Word(word|0x207800|number(a.Index)<<16, f.name, " %r, [%r, %r, lsl #%d]", data, base, as(ir.I64, a.Index), int64(a.Shift))
	case a.Index != mach.NoReg:
		e.Word(word|0x206800|number(a.Index)<<16, f.name, " %r, [%r, %r]", data, base, as(ir.I64, a.Index))
	case offset >= 0 && offset%size == 0 && offset/size < 1<<12:
		e.Word(word|1<<24|uint32(offset/size)<<10, f.name, " %r, [%r, #%d]", data, base, offset)
	case risc.Fits(offset, 9):
		e.Word(word|risc.Field(offset, 9, 12), f.name, " %r, [%r, #%d]", data, base, offset)
	default:
		e.Constant(scratch, ir.I64, offset)
		e.Access(op, t, r, mach.Addr{Base: a.Base, Index: scratch})
	}
}

func (e *encoder) pair(op mach.Op, first, second mach.Reg, offset int64) bool {
	f, t := form{"stp", 0xA9000000}, e.Registers.TypeOf(first)
	if t == ir.F64 {
		f.code = 0x6D000000
	}
	if op == mach.Load {
		f = form{"ldp", f.code | 1<<22}
	}
	e.Word(f.code|uint32(offset/8)<<15|number(second)<<10|number(sp)<<5|number(first), f.name, " %r, %r, [sp, #%d]", as(t, first), as(t, second), offset)
	return true
}
