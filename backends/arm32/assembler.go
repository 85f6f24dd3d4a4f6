package arm32

import (
	"math/bits"
	"strconv"
	"strings"

	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The instruction formats of the Arm manual.

type encoder struct {
	risc.Encoder
	// testsResult is set from an operation that compares its own result with 0, up to the branch that wants that.
	testsResult bool
}

// form is an instruction with no operands filled in.
type form struct {
	name string
	code uint32
}

// always is the condition of most instructions.
const always = 14

var (
	dataForms = [ir.NumOps]form{
		ir.And: {"and", 0 << 21}, ir.Xor: {"eor", 1 << 21}, ir.Sub: {"sub", 2 << 21}, ir.Add: {"add", 4 << 21}, ir.Or: {"orr", 12 << 21},
	}
	rsb, bic = form{"rsb", 3 << 21}, form{"bic", 14 << 21}
	cmp, cmn = form{"cmp", 0x15 << 20}, form{"cmn", 0x17 << 20}
	mov, mvn = form{"mov", 13 << 21}, form{"mvn", 15 << 21}
)

func number(r mach.Reg) uint32 {
	if r == mach.NoReg {
		return 0
	}
	return uint32(r-r0) & 15
}

// Beside a register, the operand of %r may say that the lower or the upper single in it is meant.
const lowerSingle, upperSingle = 1 << 8, 2 << 8

func as(t ir.Type, r mach.Reg) int64 {
	if r >= d0 && t != ir.F64 {
		return int64(r) | lowerSingle
	}
	return int64(r)
}

// spell adds %t for a floating-point type and %l for a list of registers.
func spell(verb byte, operand int64) string {
	switch r := mach.Reg(operand & 0xFF); {
	case verb == 't':
		return ir.Type(operand).String()
	case verb == 'l':
		var names []string
		for set := mach.RegSet(operand); set != 0; set = set.Rest() {
			names = append(names, spell('r', int64(set.First())))
		}
		return strings.Join(names, ", ")
	case verb != 'r':
		return risc.SpellARM(verb, operand)
	case operand >= lowerSingle:
		return "s" + strconv.Itoa(2*int(number(r))+int(operand/upperSingle))
	case r >= d0:
		return "d" + strconv.Itoa(int(number(r)))
	case r >= sp:
		return [...]string{"sp", "lr", "pc"}[r-sp]
	}
	return "r" + strconv.Itoa(int(number(mach.Reg(operand))))
}

// rotated encodes n as eight bits that are turned by an even count, if it is that.
func rotated(n int64) (field uint32, fits bool) {
	for turn := range 16 {
		if x := bits.RotateLeft32(uint32(n), 2*turn); x < 256 {
			return 1<<25 | uint32(turn)<<8 | x, true
		}
	}
	return 0, false
}

func isImmediate(n int64) bool {
	_, fits := rotated(n)
	return fits
}

func fitsOperation(op ir.Op, _ ir.Type, n int64) bool {
	return dataForms[op].name != "" && (isImmediate(n) || op == ir.Add && isImmediate(-n) || op == ir.And && (isImmediate(^n) || n == 0xFFFF))
}

// second is the flexible operand of a data-processing instruction: a shifted register, or else the immediate n.
type second struct {
	reg   mach.Reg
	shift ir.Op
	n     int64
}

// data is "op d, n, m". Moves have no n, and comparisons no d.
func (e *encoder) data(f form, cond int64, d, n mach.Reg, m second) {
	if e.testsResult {
		f = form{f.name + "s", f.code | 1<<20}
	}
	field, format, last := uint32(m.n<<7|risc.ARMShift(m.shift)<<5)|number(m.reg), "%c %r, %r, %r, %h #%d", int64(m.reg)
	if m.reg == mach.NoReg {
		field, _ = rotated(m.n)
		format, last = "%c %r, %r, #%d", m.n
	} else if m.n == 0 {
		format = "%c %r, %r, %r"
	}
	word := uint32(cond)<<28 | f.code | number(n)<<16 | number(d)<<12 | field
	if d == mach.NoReg || n == mach.NoReg {
		if e.Code.Listing {
			format = strings.Replace(format, " %r,", "", 1)
		}
		e.Word(word, f.name, format, cond, int64(d+n), last, risc.ARMShift(m.shift), m.n)
		return
	}
	e.Word(word, f.name, format, cond, int64(d), int64(n), last, risc.ARMShift(m.shift), m.n)
}

// twoRegisters is "op d, m", for integers.
func (e *encoder) twoRegisters(f form, d, m mach.Reg) {
	e.Word(f.code|number(d)<<12|number(m), f.name, " %r, %r", int64(d), int64(m))
}

// multiply takes the registers of the four fields, in the order of its text.
func (e *encoder) multiply(f form, format string, shifts [4]int, regs ...mach.Reg) {
	var operands [4]int64
	for i, r := range regs {
		f.code, operands[i] = f.code|number(r)<<shifts[i], int64(r)
	}
	e.Word(f.code, f.name, format, operands[:]...)
}

func (e *encoder) moveHalf(f form, d mach.Reg, half int64) {
	e.Word(f.code|uint32(half>>12<<16|half&0xFFF)|number(d)<<12, f.name, " %r, #%d", int64(d), half)
}

// precision is the bit that makes a floating-point instruction work on doubles.
func precision(t ir.Type) uint32 {
	if t == ir.F64 {
		return 1 << 8
	}
	return 0
}

// vector is "op.t d, m", or with an n "op.t d, n, m".
func (e *encoder) vector(f form, t ir.Type, d, n, m mach.Reg) {
	word := f.code | precision(t) | number(n)<<16 | number(d)<<12 | number(m)
	if n == mach.NoReg {
		e.Word(word, f.name, ".%t %r, %r", int64(t), as(t, d), as(t, m))
	} else {
		e.Word(word, f.name, ".%t %r, %r, %r", int64(t), as(t, d), as(t, n), as(t, m))
	}
}

// toSingle moves the bits in r to one half of a double register.
func (e *encoder) toSingle(d mach.Reg, half int64, r mach.Reg) {
	e.Word(0xEE000A10|number(d)<<16|number(r)<<12|uint32(half/upperSingle)<<7, "vmov", " %r, %r", int64(d)|half, int64(r))
}

func (e *encoder) fromSingle(r, d mach.Reg) {
	e.Word(0xEE100A10|number(d)<<16|number(r)<<12, "vmov", " %r, %r", int64(r), as(ir.F32, d))
}

// accessForms has a store and a load of each type, which take an offset that is subtracted.
var accessForms = [...][2]form{
	ir.I8: {{"strb", 0xE5400000}, {"ldrsb", 0xE15000D0}}, ir.U8: {{"strb", 0xE5400000}, {"ldrb", 0xE5500000}},
	ir.I16: {{"strh", 0xE14000B0}, {"ldrsh", 0xE15000F0}}, ir.U16: {{"strh", 0xE14000B0}, {"ldrh", 0xE15000B0}},
	ir.I32: {{"str", 0xE5000000}, {"ldr", 0xE5100000}},
	ir.F32: {{"vstr", 0xED000A00}, {"vldr", 0xED100A00}}, ir.F64: {{"vstr", 0xED000B00}, {"vldr", 0xED100B00}},
}

func (e *encoder) Access(op mach.Op, t ir.Type, r mach.Reg, a mach.Addr) {
	const added = 1 << 23
	f := accessForms[t][0]
	if op == mach.Load {
		f = accessForms[t][1]
	}
	word, offset, isPlain := f.code|number(a.Base)<<16|number(r)<<12, int64(a.Offset), f.code>>24 == 0xE5
	if offset >= 0 {
		word |= added
	}
	switch distance := uint32(max(offset, -offset)); {
	case a.Index != mach.NoReg && isPlain:
		e.Word(word|1<<25|uint32(a.Shift)<<7|number(a.Index), f.name, " %r, [%r, %r, lsl #%d]", int64(r), int64(a.Base), int64(a.Index), int64(a.Shift))
		return
	case a.Index != mach.NoReg:
		e.Word(word&^(1<<22)|number(a.Index), f.name, " %r, [%r, %r]", int64(r), int64(a.Base), int64(a.Index))
		return
	case isPlain && distance < 1<<12:
		word |= distance
	case t.IsFloat() && distance < 1<<10 && distance%4 == 0:
		word |= distance / 4
	case !t.IsFloat() && distance < 1<<8:
		word |= distance>>4<<8 | distance&15
	default:
		near := offset & 0xFC
		e.Offset(scratch, a.Base, offset-near)
		e.Access(op, t, r, mach.Addr{Base: scratch, Offset: int32(near)})
		return
	}
	e.Word(word, f.name, " %r, [%r, #%d]", as(t, r), int64(a.Base), offset)
}
