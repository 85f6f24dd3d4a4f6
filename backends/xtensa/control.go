package xtensa

import (
	"slices"

	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The kind of a span is its instruction, less the distance. These are told apart by their lowest bits.
const (
	literalLoad   = 0x01
	localCall     = 0x25
	jump          = 0x06
	withZero      = 0x16
	withConstant  = 0x26
	withUnsigned  = 0xB6
	withRegister  = 0x07
	oppositeFlag  = 0x40
	oppositeField = 0x8000 // for withRegister
)

var (
	jx = form{"jx", 0xA0}

	// The numbers that a branch can compare with.
	signedConstants   = [...]int64{-1, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64, 128, 256}
	unsignedConstants = [...]int64{32768, 65536, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64, 128, 256}

	registerTests = [ir.NumConds]uint32{ir.Eq: 1, ir.Lt: 2, ir.Below: 3, ir.Ne: 9, ir.Ge: 10, ir.AboveEq: 11}
	testNames     = [...]string{1: "beq", "blt", "bltu", 9: "bne", "bge", "bgeu"}
)

// immediateTest gives the branch that compares with n, or 0.
func immediateTest(cond ir.Cond, n int64) uint32 {
	signed, unsigned := slices.Index(signedConstants[:], n), slices.Index(unsignedConstants[:], n)
	switch {
	case cond <= ir.Ge && n == 0:
		return withZero | uint32(cond)<<6
	case cond <= ir.Ge && signed >= 0:
		return withConstant | uint32(cond)<<6 | uint32(signed)<<12
	case (cond == ir.Below || cond == ir.AboveEq) && unsigned >= 0:
		return withUnsigned | uint32(cond-ir.Below)<<6 | uint32(unsigned)<<12
	}
	return 0
}

func isComparable(cond ir.Cond, n int64) bool { return immediateTest(cond, n) != 0 }

func (e *encoder) Branch(test risc.Test, target mach.Label) {
	switch ordered := test.LessOrAtLeast(); {
	case e.isFar(target):
		skip := e.Code.NewLabels(1)
		e.Branch(test.Opposite(), skip)
		e.Jump(target)
		e.Bind(skip)
	case test.B == mach.NoReg:
		e.Code.Branch(immediateTest(test.Cond, test.Imm)|number(test.A)<<8, target)
	default:
		e.Code.Branch(withRegister|registerTests[ordered.Cond]<<12|number(ordered.A)<<8|number(ordered.B)<<4, target)
	}
}

func (e *encoder) Jump(target mach.Label) {
	if !e.isFar(target) {
		e.Code.Branch(jump, target)
		return
	}
	e.loadLiteral(scratch, literal{sym: e.Func.Sym, label: target})
	e.onlyS(jx, scratch)
}

func (e *encoder) Set(dst mach.Reg, test risc.Test) {
	result, done := dst, e.Code.NewLabels(1)
	if dst == test.A || dst == test.B {
		result = scratch
	}
	e.Constant(result, ir.I32, 1)
	e.Branch(test, done)
	e.Constant(result, ir.I32, 0)
	e.Bind(done)
	e.Copy(dst, result)
}

func (e *encoder) Choose(dst, yes, no mach.Reg, test risc.Test) {
	if dst == yes {
		test, yes, no = test.Opposite(), no, yes
	}
	if test.B != mach.NoReg || test.Imm != 0 || dst == test.A && dst != no {
		e.ChooseByBranch(dst, yes, no, test)
		return
	}
	e.Copy(dst, no)
	e.rst(form{[...]string{"moveqz", "movnez", "movltz", "movgez"}[test.Cond], 0x830000 + uint32(test.Cond)<<20}, dst, yes, test.A)
}

func isConditional(kind uint32) bool {
	return kind&15 == withRegister || kind&15 == jump && kind != jump
}

// distanceBits is the width of a conditional branch's distance, which ends its instruction.
func distanceBits(kind uint32) int {
	if kind&0x3F == withZero {
		return 12
	}
	return 8
}

func (e *encoder) BranchSize(kind uint32, distance int32) int32 {
	if isConditional(kind) && !risc.Fits(int64(distance)-4, distanceBits(kind)) {
		return 6
	}
	return 3
}

func (e *encoder) Span(span *mach.Span, distance int64) {
	kind, label := span.Kind, int64(span.Target)
	switch {
	case kind&15 == literalLoad:
		e.emit(form{"l32r", kind}, risc.Field(distance>>2, 16, 8), " %r, %L", int64(a0)+int64(kind>>4), label)
		return
	case kind == localCall:
		e.emit(form{"call8", kind}, risc.Field((distance-1)>>2, 18, 6), " %L", label)
		return
	case kind != jump && span.Size == 3:
		e.conditional(kind, distance, label)
		return
	case kind&15 == withRegister:
		e.conditional(kind^oppositeField, 6, -6)
	case kind != jump:
		e.conditional(kind^oppositeFlag, 6, -6)
	}
	e.emit(form{"j", jump}, risc.Field(distance-int64(span.Size)-1, 18, 6), " %L", label)
}

func (e *encoder) conditional(kind uint32, distance, label int64) {
	field, s, r := risc.Field(distance-4, distanceBits(kind), 24-distanceBits(kind)), int64(a0)+int64(kind>>8&15), kind>>12
	switch test := kind >> 6 & 3; {
	case kind&15 == withRegister:
		e.emit(form{testNames[r], kind}, field, " %r, %r, %L", s, int64(a0)+int64(kind>>4&15), label)
	case kind&0x3F == withZero:
		e.emit(form{[...]string{"beqz", "bnez", "bltz", "bgez"}[test], kind}, field, " %r, %L", s, label)
	case kind&0x3F == withConstant:
		e.emit(form{[...]string{"beqi", "bnei", "blti", "bgei"}[test], kind}, field, " %r, %d, %L", s, signedConstants[r], label)
	default:
		e.emit(form{[...]string{"bltui", "bgeui"}[test&1], kind}, field, " %r, %d, %L", s, unsignedConstants[r], label)
	}
}

func (e *encoder) Enter() {
	if e.windowed {
		e.openWindow(e.Func.Frame.Size)
	} else {
		e.MakeFrame(nil)
	}
}

func (e *encoder) Leave() {
	if e.windowed {
		e.closeWindow()
		return
	}
	e.DropFrame(nil)
	e.emit(form{"ret.n", 0xF00D}, 0, "")
}

func (e *encoder) Other(in *mach.Inst) {
	switch in.Op {
	case mach.Extend:
		e.extend(in.Type, in.Dst, in.B)
	case mach.Call:
		callee, f := in.B, form{"callx0", 0xC0}
		if callee == mach.NoReg {
			callee = scratch
			e.Symbol(callee, in.Mem)
		}
		if e.windowed {
			f = form{"callx8", 0xE0}
		}
		e.onlyS(f, callee)
	case risc.Atomic:
		e.fence()
	case mach.JumpTo:
		e.onlyS(jx, in.B)
	case mach.SystemCall:
		e.emit(form{"syscall", 0x5000}, 0, "")
	case mach.Trap:
		e.emit(form{"ill.n", 0xF06D}, 0, "")
	default:
		panic("cannot encode an instruction")
	}
}
