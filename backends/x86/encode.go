package x86

import (
	"pxx/backends/mach"
	"pxx/ir"
)

var (
	movLoad  = opcode{name: "mov", code: 0x8B}
	movStore = opcode{name: "mov", code: 0x89}
	movImm   = opcode{name: "mov", code: 0xC7}
	lea      = opcode{name: "lea", code: 0x8D}
	movaps   = opcode{name: "movaps", code: 0x0F28, kind: unsized}
)

// opcodes has the forms that follow a pattern. For add to cmp, code is "op reg, r/m".
var opcodes = [...]opcode{
	opAdd:      {name: "add", code: 0x03, digit: 0},
	opOr:       {name: "or", code: 0x0B, digit: 1},
	opAnd:      {name: "and", code: 0x23, digit: 4},
	opSub:      {name: "sub", code: 0x2B, digit: 5},
	opXor:      {name: "xor", code: 0x33, digit: 6},
	opAdc:      {name: "adc", code: 0x13, digit: 2},
	opSbb:      {name: "sbb", code: 0x1B, digit: 3},
	opCmp:      {name: "cmp", code: 0x3B, digit: 7},
	opTest:     {name: "test", code: 0x85},
	opImul:     {name: "imul", code: 0x0FAF},
	opRor:      {name: "ror", code: 0xC1, digit: 1},
	opShl:      {name: "shl", code: 0xC1, digit: 4},
	opShr:      {name: "shr", code: 0xC1, digit: 5},
	opSar:      {name: "sar", code: 0xC1, digit: 7},
	opNot:      {name: "not", code: 0xF7, digit: 2},
	opNeg:      {name: "neg", code: 0xF7, digit: 3},
	opMulWide:  {name: "mul", code: 0xF7, digit: 4},
	opImulWide: {name: "imul", code: 0xF7, digit: 5},
	opDiv:      {name: "div", code: 0xF7, digit: 6},
	opIdiv:     {name: "idiv", code: 0xF7, digit: 7},
	opBswap:    {name: "bswap", code: 0x0FC8},
	opBsf:      {name: "bsf", code: 0x0FBC},
	opBsr:      {name: "bsr", code: 0x0FBD},

	opAddFloat:       {name: "add", code: 0x0F58},
	opSubFloat:       {name: "sub", code: 0x0F5C},
	opMulFloat:       {name: "mul", code: 0x0F59},
	opDivFloat:       {name: "div", code: 0x0F5E},
	opAndFloat:       {name: "andps", code: 0x0F54, kind: unsized},
	opXorFloat:       {name: "xorps", code: 0x0F57, kind: unsized},
	opSqrt:           {name: "sqrt", code: 0x0F51},
	opCompareFloat:   {name: "comi", code: 0x0F2F},
	opCompareQuietly: {name: "ucomi", code: 0x0F2E},

	opLoadVector:  {name: "movups", code: 0x0F10, kind: unsized},
	opStoreVector: {name: "movups", code: 0x0F11, kind: unsized},
	opXadd:        {name: "lock xadd", code: 0x0FC1, prefix: 0xF0},
	opXchg:        {name: "xchg", code: 0x87},
	opCmpxchg:     {name: "lock cmpxchg", code: 0x0FB1, prefix: 0xF0},
}

// encoder turns allocated instructions into bytes.
type encoder struct {
	assembler
	f                *mach.Func
	literals, tables mach.Label // the first of each
	tableOwners      []*mach.Block
}

func (e *encoder) Encode(in *mach.Inst, block *mach.Block, next int32) {
	size := in.Type.Size()
	dst := register(in.Dst, size)
	switch in.Op {
	case mach.Move:
		e.move(in.Dst, in.B, e.Word)
	case mach.Load, mach.Extend:
		e.load(in)
	case mach.Store:
		e.store(in)
	case opAdd, opOr, opAnd, opSub, opXor, opAdc, opSbb, opCmp:
		e.arithmetic(in)
	case opTest:
		e.test(in)
	case opImul:
		e.multiply(in)
	case opRor, opShl, opShr, opSar:
		e.shift(in)
	case opNot, opNeg:
		e.rmImm(opcodes[in.Op], e.tie(in), immediate{})
	case opMulWide, opImulWide, opDiv, opIdiv:
		e.rmImm(opcodes[in.Op], e.source(in, size), immediate{})
	case opSignFill:
		e.signFill(size)
	case opBswap:
		e.withRegister(opcodes[in.Op], e.tie(in))
	case opBsf, opBsr:
		e.regRM(opcodes[in.Op], dst, e.source(in, size))
	case mach.Constant:
		e.moveImmediate(dst, in.Imm)
	case opZero:
		e.zero(in.Dst)
	case opStoreImm:
		e.rmImm(movImm, e.place(in.Mem, size), immediate{in.Type.Wrap(in.Imm), min(size, 4)})
	case mach.Address:
		e.loadAddress(dst, e.place(in.Mem, 0))
	case opLocate:
		e.locate(e.whole(in.Dst), e.place(in.Mem, 0))
	case opSet:
		e.set(in.Dst, in.Cond)
	case opCmov:
		e.conditionalMove(in)
	case opLoadVector:
		e.regRM(opcodes[in.Op], register(e.Scratch, vectorSize), e.place(in.Mem, vectorSize))
	case opStoreVector:
		e.rmReg(opcodes[in.Op], e.place(in.Mem, vectorSize), register(e.Scratch, vectorSize))
	case opEqualBytes:
		first, second := register(e.Scratch, vectorSize), register(e.Scratch-1, vectorSize)
		e.regRM(opcodes[opLoadVector], second, e.place(in.Mem, vectorSize))
		e.regRM(opcode{name: "pcmpeqb", code: 0x0F74, prefix: 0x66, kind: unsized}, second, first)
		e.regRM(opcode{name: "pmovmskb", code: 0x0FD7, prefix: 0x66, kind: unsized}, dst, second)
	case opRepMovs:
		e.plain("rep movsb", 0xF3, 0xA4)
	case opRepStos:
		e.plain("rep stosb", 0xF3, 0xAA)
	case opXadd, opXchg:
		e.rmReg(opcodes[in.Op], e.place(in.Mem, size), e.tie(in))
	case opCmpxchg:
		e.rmReg(opcodes[in.Op], e.place(in.Mem, size), register(in.B, size))
	case opFence:
		e.plain("mfence", 0x0F, 0xAE, 0xF0)
	case mach.Call, mach.SystemCall, mach.Jump, mach.JumpTo, mach.Return, mach.Trap, opBranch, opJumpTable, opAlloca:
		e.control(in, block, next)
	default:
		e.float(in)
	}
}

// place turns an address into what the hardware can encode.
func (e *encoder) place(a mach.Addr, size int64) operand {
	o := operand{mem: a, size: size}
	switch {
	case a.Area == mach.Literal:
		o.mem.Area, o.mem.ID, o.label = mach.Symbol, int32(e.f.Sym), e.literals+mach.Label(a.ID)
	case a.Area == mach.JumpTable:
		o.mem.Area, o.mem.ID, o.label = mach.Symbol, int32(e.f.Sym), e.tables+mach.Label(a.ID)
	case a.InFrame():
		o.mem.Area, o.mem.Base, o.mem.Offset = mach.NoArea, SP, int32(e.f.Frame.Offset(a))
		if e.f.Frame.Dynamic && a.Area != mach.Outgoing {
			o.mem.Base = BP
		}
	}
	return o
}

// source is the second operand, if that is not an immediate.
func (e *encoder) source(in *mach.Inst, size int64) operand {
	if in.B != mach.NoReg {
		return register(in.B, size)
	}
	return e.place(in.Mem, size)
}

// tie gets the first operand into the destination, which it gives.
func (e *encoder) tie(in *mach.Inst) operand {
	if in.Flags&mach.Commutes != 0 && in.Dst == in.B {
		in.A, in.B = in.B, in.A
	}
	e.move(in.Dst, in.A, in.Type.Size())
	return register(in.Dst, in.Type.Size())
}

func (e *encoder) move(dst, src mach.Reg, size int64) {
	switch {
	case dst == src:
	case dst >= XMM0:
		e.regRM(movaps, register(dst, vectorSize), register(src, vectorSize))
	default:
		e.regRM(movLoad, register(dst, size), register(src, size))
	}
}

var extensions = [...]opcode{
	ir.I8:  {name: "movsx", code: 0x0FBE, kind: withWide},
	ir.U8:  {name: "movzx", code: 0x0FB6, kind: withWide},
	ir.I16: {name: "movsx", code: 0x0FBF, kind: withWide},
	ir.U16: {name: "movzx", code: 0x0FB7, kind: withWide},
	ir.I32: {name: "movsxd", code: 0x63, kind: withWide},
}

func (e *encoder) load(in *mach.Inst) {
	t := in.Type
	source := e.source(in, t.Size())
	switch signed := t == ir.I8 || t == ir.I16 || t == ir.I32; {
	case in.Dst == ST0:
		e.x87("fld", 0, 5, source)
	case t.Size() == 1 && !e.hasByte(in.B):
		e.extendByShifts(t, in.Dst, in.B)
	case t.IsFloat():
		e.regRM(e.scalar(opcode{name: "mov", code: 0x0F10}, t), register(in.Dst, t.Size()), source)
	case signed && in.Imm == 8:
		e.regRM(extensions[t], register(in.Dst, 8), source)
	case t.IsNarrow():
		e.regRM(extensions[t], register(in.Dst, 4), source)
	default:
		e.regRM(movLoad, register(in.Dst, t.Size()), source)
	}
}

func (e *encoder) store(in *mach.Inst) {
	if in.B == ST0 {
		e.x87("fstp", 3, 7, e.place(in.Mem, in.Type.Size()))
		return
	}
	op := movStore
	if in.Type.IsFloat() {
		op = e.scalar(opcode{name: "mov", code: 0x0F11}, in.Type)
	}
	e.writeMemory(op, e.place(in.Mem, in.Type.Size()), in.B)
}

func (e *encoder) moveImmediate(dst operand, n int64) {
	if dst.size == 8 && n < 0 && fits32(n) {
		e.rmImm(movImm, dst, immediate{n, 4})
		return
	}
	if n == int64(uint32(n)) {
		dst.size, n = 4, int64(int32(n))
	}
	imm := immediate{n, dst.size}
	if e.code.Listing {
		e.note("mov", e.operandText(dst), imm.text())
	}
	e.shortForm(opcode{code: 0xB8}, dst)
	e.appendImmediate(imm)
}

func (e *encoder) zero(r mach.Reg) {
	op := opcodes[opXor]
	if r >= XMM0 {
		op = opcodes[opXorFloat]
	}
	e.regRM(op, register(r, 4), register(r, 4))
}

func (e *encoder) loadAddress(dst, address operand) {
	if m := address.mem; m.Area == mach.NoArea && m.Index == mach.NoReg && m.Offset == 0 && dst.size == e.Word {
		e.move(dst.reg, m.Base, e.Word)
	} else {
		e.regRM(lea, dst, address)
	}
}

// locate finds the program counter by a call to the next instruction, which processors do not take for a real call.
func (e *encoder) locate(dst, address operand) {
	const sincePop = 3
	kind := e.Distance
	if address.mem.Area == mach.TableEntry {
		kind = e.EntryDistance
	}
	e.plain("call .+5", 0xE8, 0, 0, 0, 0)
	e.withRegister(pop, dst)
	if e.code.Listing {
		e.note("lea", e.operandText(dst), "["+e.operandText(dst)+"+"+e.addressText(address)+"-.+1]")
	}
	e.code.Bytes = append(e.code.Bytes, byte(lea.code), 0x80|number(dst.reg)<<3|number(dst.reg))
	e.relocation(kind, address, sincePop)
}

func (e *encoder) arithmetic(in *mach.Inst) {
	size, op, hasImm := in.Type.Size(), opcodes[in.Op], in.Flags&mach.HasImm != 0
	var first operand
	switch {
	case in.A == mach.NoReg:
		first = e.place(in.Mem, size)
	case in.Op == opCmp:
		first = register(in.A, size)
	case in.Op == opAdd && in.Dst != in.A && in.Dst != in.B && (hasImm || in.B != mach.NoReg):
		e.regRM(lea, register(in.Dst, size), operand{mem: mach.Addr{Base: in.A, Index: in.B, Offset: int32(in.Imm)}})
		return
	default:
		first = e.tie(in)
	}
	switch {
	case hasImm:
		e.arithmeticImmediate(in.Op, first, in.Imm)
	case in.A == mach.NoReg:
		op.code -= 2
		e.writeMemory(op, first, in.B)
	default:
		e.regRM(op, first, e.source(in, size))
	}
}

func (e *encoder) arithmeticImmediate(which mach.Op, first operand, n int64) {
	op, imm := opcodes[which], shortest(n, first.size)
	op.code = 0x81
	if imm.size == 1 && first.size > 1 {
		op.code = 0x83
	}
	e.rmImm(op, first, imm)
}

func (e *encoder) test(in *mach.Inst) {
	size := in.Type.Size()
	switch op := (opcode{name: "test", code: 0xF7}); {
	case in.Flags&mach.HasImm == 0:
		e.rmReg(opcodes[opTest], e.source(in, size), register(in.A, size))
	case in.Imm >= 0 && fits8(in.Imm) && e.hasByte(in.A):
		e.rmImm(op, register(in.A, 1), immediate{in.Imm, 1})
	default:
		e.rmImm(op, register(in.A, size), immediate{in.Imm, 4})
	}
}

func (e *encoder) multiply(in *mach.Inst) {
	size := in.Type.Size()
	if in.Flags&mach.HasImm == 0 {
		dst := e.tie(in)
		e.regRM(opcodes[opImul], dst, e.source(in, size))
		return
	}
	op, imm := opcode{name: "imul", code: 0x69}, shortest(in.Imm, size)
	if imm.size == 1 {
		op.code = 0x6B
	}
	e.regRMImm(op, register(in.Dst, size), register(in.A, size), imm)
}

func (e *encoder) shift(in *mach.Inst) {
	op, dst := opcodes[in.Op], e.tie(in)
	if in.Flags&mach.HasImm != 0 {
		e.rmImm(op, dst, immediate{in.Imm, 1})
		return
	}
	if e.code.Listing {
		e.note(op.name, e.operandText(dst), "cl")
	}
	op.code = 0xD3
	e.modRM(op, operand{}, dst, immediate{})
}

func (e *encoder) signFill(size int64) {
	if size == 8 {
		e.plain("cqo", rexW, 0x99)
	} else {
		e.plain("cdq", 0x99)
	}
}

// conditional is the form of an instruction for one condition code.
func (e *encoder) conditional(name string, code uint16, cond uint8, kind opcodeKind) opcode {
	if e.code.Listing {
		name += conditionNames[cond]
	}
	return opcode{name: name, code: code | uint16(cond), kind: kind}
}

func (e *encoder) conditionalMove(in *mach.Inst) {
	if in.Dst == in.B {
		in.Cond ^= 1
	}
	dst := e.tie(in)
	if !in.Type.IsFloat() {
		e.regRM(e.conditional("cmov", 0x0F40, in.Cond, sized), dst, register(in.B, dst.size))
		return
	}
	skip := e.code.NewLabels(1)
	e.jump(in.Cond^1, skip)
	e.move(in.Dst, in.B, dst.size)
	e.bind(skip)
}
