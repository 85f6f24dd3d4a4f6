package x86

import (
	"encoding/binary"

	"pxx/backends/mach"
	"pxx/ir"
)

// opcode is one form of an instruction with a ModRM byte.
type opcode struct {
	name   string
	code   uint16 // above 0xFF it starts with the 0x0F escape
	prefix byte
	digit  byte // the "/digit" of a form with no register operand
	kind   opcodeKind
}

type opcodeKind uint8

const (
	sized    opcodeKind = iota // takes its operands' size; clearing bit 0 of the code makes it a byte operation
	unsized                    // never takes a size prefix
	withWide                   // takes REX.W if a general register operand is 64 bits wide
)

// operand is a register or a place in memory, of some size in bytes.
type operand struct {
	reg   mach.Reg
	mem   mach.Addr  // of no area, a symbol, or its table entry
	label mach.Label // added to the symbol
	size  int64
}

func register(r mach.Reg, size int64) operand { return operand{reg: r, size: size} }

// whole is all of a general register.
func (a *assembler) whole(r mach.Reg) operand { return register(r, a.Word) }

func memory(base mach.Reg, offset, size int64) operand {
	return operand{mem: mach.Addr{Base: base, Offset: int32(offset)}, size: size}
}

func (o operand) isGeneral() bool { return o.reg != mach.NoReg && o.reg < XMM0 }

// needsRex reports whether o is SPL, BPL, SIL or DIL, which without a REX prefix would be AH to BH.
func (o operand) needsRex() bool { return o.size == 1 && o.reg >= SP && o.reg <= DI }

// number is a register's encoding.
func number(r mach.Reg) byte { return byte(r-1) & 15 }

// rexBit is the fourth bit of a register's encoding, if there is a register.
func rexBit(r mach.Reg) byte {
	if r == mach.NoReg {
		return 0
	}
	return number(r) >> 3
}

const (
	rex  = 0x40
	rexW = 0x48
)

// assembler encodes the instruction formats of the Intel manual.
type assembler struct {
	Mode
	code   *mach.Code
	module *ir.Module
}

// immediate is a constant of size bytes; one of size 0 is absent.
type immediate struct {
	value, size int64
}

// shortest is n as a sign-extended byte if it fits, else at the operation's size.
func shortest(n, size int64) immediate {
	n = ir.IntType(size, true).Wrap(n)
	if fits8(n) {
		return immediate{n, 1}
	}
	return immediate{n, min(size, 4)}
}

// regRM is "op reg, r/m".
func (a *assembler) regRM(op opcode, reg, rm operand) { a.regRMImm(op, reg, rm, immediate{}) }

// regRMImm is "op reg, r/m, imm".
func (a *assembler) regRMImm(op opcode, reg, rm operand, imm immediate) {
	if a.code.Listing {
		a.note(op.name, a.operandText(reg), a.operandText(rm), imm.text())
	}
	a.modRM(op, reg, rm, imm)
}

// rmReg is "op r/m, reg".
func (a *assembler) rmReg(op opcode, rm, reg operand) {
	if a.code.Listing {
		a.note(op.name, a.operandText(rm), a.operandText(reg))
	}
	a.modRM(op, reg, rm, immediate{})
}

// rmImm is "op r/m, imm", or "op r/m".
func (a *assembler) rmImm(op opcode, rm operand, imm immediate) {
	if a.code.Listing {
		a.note(op.name, a.operandText(rm), imm.text())
	}
	a.modRM(op, operand{}, rm, imm)
}

// plain is an instruction whose bytes never vary.
func (a *assembler) plain(text string, bytes ...byte) {
	a.note(text)
	a.code.Bytes = append(a.code.Bytes, bytes...)
}

// withRegister is the form whose last opcode byte holds the register.
func (a *assembler) withRegister(op opcode, r operand) {
	if a.code.Listing {
		a.note(op.name, a.operandText(r))
	}
	a.shortForm(op, r)
}

func (a *assembler) shortForm(op opcode, r operand) {
	prefix := rex | rexBit(r.reg)
	if r.size == 8 && op.kind != unsized {
		prefix |= rexW
	}
	a.opcodeBytes(prefix, prefix != rex, op.code+uint16(number(r.reg)&7))
}

func (a *assembler) opcodeBytes(rexByte byte, hasRex bool, code uint16) {
	if hasRex {
		a.code.Bytes = append(a.code.Bytes, rexByte)
	}
	if code > 0xFF {
		a.code.Bytes = append(a.code.Bytes, byte(code>>8))
	}
	a.code.Bytes = append(a.code.Bytes, byte(code))
}

func (a *assembler) modRM(op opcode, reg, rm operand, imm immediate) {
	size := rm.size
	if reg.isGeneral() {
		size = reg.size
	}
	rexByte := rex | rexBit(reg.reg)<<2 | rexBit(rm.mem.Index)<<1 | rexBit(rm.mem.Base) | rexBit(rm.reg)
	switch {
	case op.kind != unsized && size == 8:
		rexByte |= rexW
	case op.kind == sized && size == 2:
		a.code.Bytes = append(a.code.Bytes, 0x66)
	case op.kind == sized && size == 1:
		op.code &^= 1
	}
	if op.prefix != 0 {
		a.code.Bytes = append(a.code.Bytes, op.prefix)
	}
	a.opcodeBytes(rexByte, rexByte != rex || reg.needsRex() || rm.needsRex(), op.code)
	field := op.digit
	if reg.reg != mach.NoReg {
		field = number(reg.reg) & 7
	}
	if rm.reg != mach.NoReg {
		a.code.Bytes = append(a.code.Bytes, 0xC0|field<<3|number(rm.reg)&7)
	} else {
		a.address(field<<3, rm, imm.size)
	}
	a.appendImmediate(imm)
}

func (a *assembler) appendImmediate(imm immediate) {
	for i := range imm.size {
		a.code.Bytes = append(a.code.Bytes, byte(imm.value>>(8*i)))
	}
}

// address encodes ModRM, SIB and displacement for a memory operand, which trailing bytes follow.
func (a *assembler) address(field byte, rm operand, trailing int64) {
	const useSIB, noIndex, noBase = 4, 4, 5
	m := rm.mem
	isSymbol := m.Area == mach.Symbol
	if m.Area != mach.NoArea && m.Base == mach.NoReg && m.Index == mach.NoReg {
		kind, bias := a.Alone, int64(0)
		if m.Area == mach.TableEntry {
			kind = a.TableEntry
		}
		if a.Word == 8 {
			bias = -4 - trailing // it counts from the end of the instruction
		}
		a.code.Bytes = append(a.code.Bytes, field|noBase)
		a.relocation(kind, rm, bias)
		return
	}
	base, mod, displacement := number(m.Base)&7, byte(0x80), immediate{int64(m.Offset), 4}
	switch {
	case m.Base == mach.NoReg:
		base, mod = noBase, 0
	case isSymbol:
	case m.Offset == 0 && base != noBase:
		mod, displacement.size = 0, 0
	case fits8(displacement.value):
		mod, displacement.size = 0x40, 1
	}
	switch {
	case m.Index != mach.NoReg:
		a.code.Bytes = append(a.code.Bytes, mod|field|useSIB, m.Shift<<6|number(m.Index)&7<<3|base)
	case base == useSIB || m.Base == mach.NoReg:
		a.code.Bytes = append(a.code.Bytes, mod|field|useSIB, noIndex<<3|base)
	default:
		a.code.Bytes = append(a.code.Bytes, mod|field|base)
	}
	if isSymbol {
		a.relocation(a.Displacement, rm, 0)
	} else {
		a.appendImmediate(displacement)
	}
}

// relocation leaves four bytes for the address of a symbol.
func (a *assembler) relocation(kind uint32, target operand, bias int64) {
	a.code.Relocate(kind, ir.SymID(target.mem.ID), target.label, int64(target.mem.Offset)+bias)
	a.appendImmediate(immediate{0, 4})
}

// BranchSize takes a condition code as the kind of a branch.
func (a *assembler) BranchSize(kind uint32, distance int32) int32 {
	switch {
	case fits8(int64(distance) - 2):
		return 2
	case kind == ccAlways:
		return 5
	}
	return 6
}

func (a *assembler) AppendBranch(code *mach.Code, span *mach.Span, distance int32) {
	code.Bytes = appendJump(code.Bytes, uint8(span.Kind), distance, span.Size)
}

func appendJump(code []byte, kind uint8, distance, size int32) []byte {
	switch {
	case size == 2 && kind == ccAlways:
		return append(code, 0xEB, byte(distance-size))
	case size == 2:
		return append(code, 0x70|kind, byte(distance-size))
	case kind == ccAlways:
		code = append(code, 0xE9)
	default:
		code = append(code, 0x0F, 0x80|kind)
	}
	return binary.LittleEndian.AppendUint32(code, uint32(distance-size))
}

var nops = [...]string{
	"", "\x90", "\x66\x90", "\x0F\x1F\x00", "\x0F\x1F\x40\x00", "\x0F\x1F\x44\x00\x00", "\x66\x0F\x1F\x44\x00\x00",
	"\x0F\x1F\x80\x00\x00\x00\x00", "\x0F\x1F\x84\x00\x00\x00\x00\x00",
}

func (a *assembler) AppendPadding(code []byte, size int32) []byte {
	for size > 0 {
		n := min(size, int32(len(nops)-1))
		code = append(code, nops[n]...)
		size -= n
	}
	return code
}
