package arm32

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// pcAhead is how far the program counter reads beyond its instruction.
const pcAhead = 8

// saved gives the floats among the saved registers, which come first, the others, and the room below those others.
func (e *encoder) saved() (floats []mach.Reg, pushed mach.RegSet, below int64) {
	frame := &e.Func.Frame
	below = frame.Size - frame.Tail
	for i, r := range frame.Saved {
		if r >= d0 {
			floats = frame.Saved[:i+1]
		} else {
			pushed, below = pushed|r.Set(), below-4
		}
	}
	return floats, pushed, below
}

func (e *encoder) multiple(f form, regs mach.RegSet) {
	if regs != 0 {
		e.Word(f.code|uint32(regs>>r0), f.name, " sp!, {%l}", int64(regs))
	}
}

func (e *encoder) Enter() {
	floats, pushed, below := e.saved()
	frame := &e.Func.Frame
	e.MoveStack(0, frame.Tail)
	e.multiple(form{"stmdb", 0xE92D0000}, pushed)
	e.Code.Depth(frame.Size - below)
	e.MoveStack(frame.Size-below, frame.Size)
	e.TransferSaved(mach.Store, floats, below-8*int64(len(floats)), nil)
}

func (e *encoder) Leave() {
	floats, pushed, below := e.saved()
	e.DropAllocations()
	e.TransferSaved(mach.Load, floats, below-8*int64(len(floats)), nil)
	e.MoveStack(e.Func.Frame.Size, e.Func.Frame.Size-below)
	pop := form{"ldm", 0xE8BD0000}
	if pushed.Has(lr) && e.Func.Frame.Tail == 0 {
		e.multiple(pop, pushed^mach.SetOf(lr, pc))
		return
	}
	e.multiple(pop, pushed)
	e.Code.Depth(e.Func.Frame.Tail)
	e.MoveStack(e.Func.Frame.Tail, 0)
	e.jumpTo(lr)
}

func (e *encoder) jumpTo(r mach.Reg) { e.Word(0xE12FFF10|number(r), "bx", " %r", int64(r)) }

// Encode has a block's last operation set the flags, if the branch tests its result for 0.
func (e *encoder) Encode(in *mach.Inst, block *mach.Block, next int32) {
	const halfword = 0xFFFF // this mask becomes UXTH, which sets none
	if in.Op == risc.Compute && dataForms[in.Cond].name != "" && in.Imm != halfword && in == &e.Func.Insts[block.End-2] {
		end := &e.Func.Insts[block.End-1]
		e.testsResult = end.Op == risc.Branch && end.A == in.Dst && end.B == mach.NoReg && end.Imm == 0 && ir.Cond(end.Cond) <= ir.Ne
	}
	e.Encoder.Encode(in, block, next)
}

// compare sets the flags, and gives the condition that then holds if the test does.
func (e *encoder) compare(test risc.Test) int64 {
	switch {
	case e.testsResult:
		e.testsResult = false
	case test.Type.IsFloat():
		e.vector(form{"vcmp", 0xEEB40A40}, test.Type, test.A, mach.NoReg, test.B)
		e.Word(0xEEF1FA10, "vmrs", " APSR_nzcv, fpscr")
	case isImmediate(test.Imm):
		e.data(cmp, always, mach.NoReg, test.A, second{reg: test.B, n: test.Imm})
	default:
		e.data(cmn, always, mach.NoReg, test.A, second{n: -test.Imm})
	}
	return test.ARMCondition()
}

func (e *encoder) Set(dst mach.Reg, test risc.Test) {
	cond := e.compare(test)
	e.data(mov, always, dst, mach.NoReg, second{})
	e.data(mov, cond, dst, mach.NoReg, second{n: 1})
}

func (e *encoder) Choose(dst, yes, no mach.Reg, test risc.Test) {
	cond := e.compare(test)
	e.moveIf(cond, dst, yes)
	e.moveIf(cond^1, dst, no)
}

// Branch has its condition as the kind of the span.
func (e *encoder) Branch(test risc.Test, target mach.Label) {
	cond := e.compare(test)
	e.Code.Branch(uint32(cond), target)
}

func (e *encoder) Jump(target mach.Label) { e.Code.Branch(always, target) }

// Switch goes through a table of jumps.
func (e *encoder) Switch(index mach.Reg, targets []mach.Label) {
	e.data(dataForms[ir.Add], always, pc, pc, second{index, ir.Shl, 2})
	e.trap()
	for _, target := range targets {
		e.Jump(target)
	}
}

func (e *encoder) BranchSize(uint32, int32) int32 { return 4 }

func (e *encoder) Span(span *mach.Span, distance int64) {
	if !risc.Fits(distance-pcAhead, 26) {
		panic("the function is longer than 32 MiB")
	}
	e.Word(span.Kind<<28|0x0A000000|risc.Field((distance-pcAhead)/4, 24, 0), "b", "%c %L", int64(span.Kind), int64(span.Target))
}

func (e *encoder) trap() { e.Word(0xE7F000F0, "udf", " #0") }

func (e *encoder) Other(in *mach.Inst) {
	switch in.Op {
	case mach.Extend:
		if in.Type.IsNarrow() {
			e.twoRegisters(extensions[in.Type], in.Dst, in.B)
		} else {
			e.Copy(in.Dst, in.B)
		}
	case risc.MultiplyAdd:
		e.multiplyAdd(ir.Op(in.Cond), in)
	case mach.ToUpper:
		e.Word(0xEEF00A40|number(in.Dst)<<12|number(in.B), "vmov.f32", " %r, %r", int64(in.Dst)|upperSingle, as(ir.F32, in.B))
	case mach.FromUpper:
		e.Word(0xEEB00A60|number(in.Dst)<<12|number(in.B), "vmov.f32", " %r, %r", as(ir.F32, in.Dst), int64(in.B)|upperSingle)
	case risc.Atomic:
		e.atomic(ir.Op(in.Cond), in)
	case mach.Call:
		if in.B != mach.NoReg {
			e.Word(0xE12FFF30|number(in.B), "blx", " %r", int64(in.B))
			break
		}
		e.Code.Relocate(relocCall, ir.SymID(in.Mem.ID), mach.NoLabel, -pcAhead)
		e.Word(0xEB000000, "bl", " %S", int64(in.Mem.ID))
	case mach.JumpTo:
		e.jumpTo(in.B)
	case mach.SystemCall:
		e.Word(0xEF000000, "svc", " #0")
	case mach.Trap:
		e.trap()
	default:
		panic("cannot encode an instruction")
	}
}

func (e *encoder) atomic(op ir.Op, in *mach.Inst) {
	e.Word(0xF57FF05B, "dmb", " ish")
	if op == ir.Fence {
		return
	}
	stored, base, again := in.B, in.Mem.Base, e.Code.NewLabels(2)
	e.Bind(again)
	e.Word(0xE1900F9F|number(base)<<16|number(in.Dst)<<12, "ldrex", " %r, [%r]", int64(in.Dst), int64(base))
	if op == ir.AtomicAdd {
		stored = scratch
		e.Apply(ir.Add, stored, in.Dst, in.B)
	} else if op == ir.CompareSwap {
		stored = in.Mem.Index
		e.Branch(risc.Test{Cond: ir.Ne, A: in.Dst, B: in.B}, again+1)
	}
	e.Word(0xE1800F90|number(base)<<16|number(lr)<<12|number(stored), "strex", " lr, %r, [%r]", int64(stored), int64(base))
	e.Branch(risc.Test{Cond: ir.Ne, A: lr}, again)
	e.Bind(again + 1)
	e.atomic(ir.Fence, in)
}
