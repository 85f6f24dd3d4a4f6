package aarch64

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The kind of a span is its instruction, less the distance.
const (
	jump        = 0x14000000
	branchIf    = 0x54000000
	branchZero  = 0x34000000
	notZeroFlag = 1 << 24
)

func (e *encoder) Enter() { e.MakeFrame(e.pair) }

func (e *encoder) Leave() {
	e.DropFrame(e.pair)
	e.Word(0xD65F03C0, "ret", "")
}

// compare sets the flags, and gives the condition that then holds if the test does.
func (e *encoder) compare(test risc.Test) int64 {
	switch t := test.Type; {
	case t.IsFloat():
		e.Word(0x1E202000|width(t)|number(test.B)<<16|number(test.A)<<5, "fcmp", " %r, %r", as(t, test.A), as(t, test.B))
	case test.B == mach.NoReg:
		e.addImmediate(t, zr, test.A, -test.Imm, true)
	default:
		e.threeRegisters(form{"subs", 0x6B000000}, t, zr, test.A, test.B)
	}
	return test.ARMCondition()
}

func (e *encoder) Set(dst mach.Reg, test risc.Test) {
	cond := e.compare(test)
	e.Word(0x1A9F07E0|uint32(cond^1)<<12|number(dst), "cset", " %r, %c", as(ir.I32, dst), cond)
}

func (e *encoder) Choose(dst, yes, no mach.Reg, test risc.Test) {
	f, t, cond := form{"csel", 0x9A800000}, e.Registers.TypeOf(dst), e.compare(test)
	if t.IsFloat() {
		f = form{"fcsel", 0x1E600C00}
	}
	e.Word(f.code|number(no)<<16|uint32(cond)<<12|number(yes)<<5|number(dst), f.name, " %r, %r, %r, %c", as(t, dst), as(t, yes), as(t, no), cond)
}

func (e *encoder) Branch(test risc.Test, target mach.Label) {
	if test.B == mach.NoReg && test.Imm == 0 && test.Cond <= ir.Ne {
		e.Code.Branch(branchZero|width(test.Type)|uint32(test.Cond)*notZeroFlag|number(test.A), target)
		return
	}
	cond := e.compare(test)
	e.Code.Branch(branchIf|uint32(cond), target)
}

func (e *encoder) Jump(target mach.Label) { e.Code.Branch(jump, target) }

// Switch goes through a table of jumps.
func (e *encoder) Switch(index mach.Reg, targets []mach.Label) {
	e.Word(0x10000060|number(scratch), "adr", " x16, .+12")
	e.shiftedRegister(shiftedForms[ir.Add], ir.I64, scratch, scratch, index, ir.Shl, 2)
	e.Other(&mach.Inst{Op: mach.JumpTo, B: scratch})
	for _, target := range targets {
		e.Jump(target)
	}
}

func (e *encoder) BranchSize(kind uint32, distance int32) int32 {
	if kind == jump || risc.Fits(int64(distance), 21) {
		return 4
	}
	return 8
}

func (e *encoder) Span(span *mach.Span, distance int64) {
	kind, label := span.Kind, int64(span.Target)
	switch {
	case kind != jump && span.Size == 4:
		e.conditional(kind, distance, label)
		return
	case kind&^15 == branchIf:
		e.conditional(kind^1, 8, -8)
	case kind != jump:
		e.conditional(kind^notZeroFlag, 8, -8)
	}
	e.Word(jump|risc.Field((distance-int64(span.Size)+4)/4, 26, 0), "b", " %L", label)
}

func (e *encoder) conditional(kind uint32, distance, label int64) {
	word, t := kind|risc.Field(distance/4, 19, 5), [...]ir.Type{ir.I32, ir.I64}[kind>>31]
	if kind&^15 == branchIf {
		e.Word(word, "b.", "%c %L", int64(kind&15), label)
	} else {
		e.Word(word, [...]string{"cbz", "cbnz"}[kind/notZeroFlag&1], " %r, %L", as(t, x0+mach.Reg(kind&31)), label)
	}
}

func (e *encoder) Other(in *mach.Inst) {
	switch in.Op {
	case risc.Vector:
		e.vector(ir.Op(in.Cond), in.Dst, in.Mem)
	case mach.Extend:
		e.extend(in)
	case risc.MultiplyAdd:
		e.multiplyAdd(in)
	case risc.Atomic:
		e.atomic(ir.Op(in.Cond), in)
	case mach.Call:
		if in.B != mach.NoReg {
			e.Word(0xD63F0000|number(in.B)<<5, "blr", " %r", as(ir.I64, in.B))
			break
		}
		e.Relocate(relocCall, in.Mem.ID)
		e.Word(0x94000000, "bl", " %S", int64(in.Mem.ID))
	case mach.JumpTo:
		e.Word(0xD61F0000|number(in.B)<<5, "br", " %r", as(ir.I64, in.B))
	case mach.SystemCall:
		e.Word(0xD4000001, "svc", " #0")
	case mach.Trap:
		e.Word(0, "udf", " #0")
	default:
		panic("cannot encode an instruction")
	}
}

func (e *encoder) atomic(op ir.Op, in *mach.Inst) {
	if op != ir.Fence {
		t, stored, again := in.Type, in.B, e.Code.NewLabels(2)
		fields, base := 0x80000000|width(t)>>1|number(in.Mem.Base)<<5, as(ir.I64, in.Mem.Base)
		e.Bind(again)
		e.Word(fields|0x085FFC00|number(in.Dst), "ldaxr", " %r, [%r]", as(t, in.Dst), base)
		if op == ir.AtomicAdd {
			stored = scratch
			e.threeRegisters(shiftedForms[ir.Add], t, stored, in.Dst, in.B)
		} else if op == ir.CompareSwap {
			stored = in.Mem.Index
			e.Branch(risc.Test{Cond: ir.Ne, Type: t, A: in.Dst, B: in.B}, again+1)
		}
		e.Word(fields|0x0800FC00|number(status)<<16|number(stored), "stlxr", " w17, %r, [%r]", as(t, stored), base)
		e.Branch(risc.Test{Cond: ir.Ne, Type: ir.I32, A: status}, again)
		e.Bind(again + 1)
	}
	e.Word(0xD5033BBF, "dmb", " ish")
}

// Primitive encodes the routines that reach the thread register, and FPCR and FPSR,
// whose bits together make the one word that is arm32's FPSCR.
func (e *encoder) Primitive(name string, _ *mach.Frame) bool {
	const flags, controls = 0xFF, 0x07FFFF00
	switch name {
	case "pxx.getfpcontrol":
		e.Word(0xD53B4400, "mrs", " x0, fpcr")
		e.Word(0xD53B4421, "mrs", " x1, fpsr")
		e.Apply(ir.Or, x0, x0, x0+1)
	case "pxx.setfpcontrol":
		e.ApplyImmediate(ir.And, x0+1, x0, flags)
		e.ApplyImmediate(ir.And, x0, x0, controls)
		e.Word(0xD51B4400, "msr", " fpcr, x0")
		e.Word(0xD51B4421, "msr", " fpsr, x1")
	case "pxx.getthread":
		e.Word(0xD53BD040, "mrs", " x0, tpidr_el0")
	case "pxx.setthread":
		e.Word(0xD51BD040, "msr", " tpidr_el0, x0")
	default:
		return false
	}
	e.Word(0xD65F03C0, "ret", "")
	return true
}
