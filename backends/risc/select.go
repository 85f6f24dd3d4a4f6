package risc

import (
	"math/bits"

	"pxx/backends/abi"
	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// selector picks instructions. The upper half of a 64-bit register that holds an I32 is undefined.
type selector struct {
	*codegen.Selection
	facts *Facts
}

func (s *selector) Select(v ir.Value) {
	in := *s.IR.At(v)
	x, y := in.Args[0], in.Args[1]
	if s.facts.FencesVolatile && in.Flags&ir.Volatile != 0 && (in.Op == ir.Load || in.Op == ir.Store || in.Op == ir.CopyMem) {
		s.Emit(mach.Inst{Op: Atomic, Cond: uint8(ir.Fence)})
	}
	switch in.Op {
	case ir.Compare:
		s.Emit(s.compare(mach.Inst{Op: Set, Dst: s.Reg(v)}, v))
	case ir.Select:
		inst := mach.Inst{Op: Choose, Dst: s.Reg(v)}
		inst.Mem.Base = s.regOrZero(y)
		inst.Mem.Index = s.regOrZero(in.Args[2])
		s.Emit(s.condition(inst, x))
	case ir.Branch:
		s.Emit(s.condition(mach.Inst{Op: Branch}, x))
	case ir.JumpTable:
		s.Emit(mach.Inst{Op: Switch, A: s.Reg(x), Imm: in.Aux})
	case ir.Extend:
		if op := s.IR.At(x).Op; in.Mem == ir.U32 && s.IR.TypeOf(x) == ir.I32 && (op == ir.Add || op == ir.Sub || op == ir.And || op == ir.Or || op == ir.Xor) {
			s.Move(s.Reg(v), s.Reg(x)) // these clear the upper half
			return
		}
		s.Emit(mach.Inst{Op: mach.Extend, Type: in.Mem, Imm: in.Type.Size(), Dst: s.Reg(v), B: s.Reg(x)})
	case ir.Load:
		s.Emit(mach.Inst{Op: mach.Load, Type: in.Mem, Dst: s.Reg(v), Mem: s.indexed(in.Mem, x, in.Aux)})
	case ir.Store:
		s.Emit(mach.Inst{Op: mach.Store, Type: in.Mem, B: s.regOrZero(y), Mem: s.indexed(in.Mem, x, in.Aux)})
	case ir.CopyMem:
		to := s.Address(x, 0)
		s.CopyMem(to, s.Address(y, 0), in.Aux, in.Flags&ir.Aligned != 0)
	case ir.ClearMem:
		s.clearMem(s.Address(x, 0), in.Aux, in.Flags&ir.Aligned != 0)
	case ir.AtomicAdd, ir.AtomicSwap, ir.CompareSwap:
		s.atomic(v, &in)
	case ir.EqualBytes:
		s.vector(ir.Load, mach.NoReg, s.Address(x, 0))
		s.vector(in.Op, s.Reg(v), s.Address(y, 0))
	case ir.Fence:
		s.Emit(mach.Inst{Op: Atomic, Cond: uint8(ir.Fence)})
	case ir.Alloca:
		s.Out.Frame.Dynamic = true
		s.Emit(mach.Inst{Op: Alloca, Dst: s.Reg(v), A: s.Reg(x)})
	default:
		s.compute(v, &in)
	}
}

func (s *selector) BeforeVariadicCall(*abi.Plan) mach.RegSet { return 0 }

func (s *selector) Materialize(dst mach.Reg, leaf ir.Value) {
	switch in := s.IR.At(leaf); {
	case in.Op == ir.SlotAddr:
		s.LoadAddress(dst, mach.Addr{Area: mach.Slot, ID: int32(in.Aux)})
	case in.Op == ir.SymAddr && s.IsImported(leaf):
		s.Emit(mach.Inst{Op: mach.Load, Type: in.Type, Dst: dst, Mem: mach.Addr{Area: mach.TableEntry, ID: int32(in.Aux)}})
	case in.Op == ir.SymAddr:
		s.LoadAddress(dst, mach.Addr{Area: mach.Symbol, ID: int32(in.Aux)})
	case in.Type.IsFloat():
		s.Emit(mach.Inst{Op: mach.Constant, Type: in.Type, Dst: dst, Imm: int64(ir.FloatBits(in))})
	default:
		s.Emit(mach.Inst{Op: mach.Constant, Type: in.Type, Dst: dst, Imm: in.Aux})
	}
}

func (s *selector) regOrZero(v ir.Value) mach.Reg {
	if n, known := s.IR.IntValue(v); known && n == 0 && s.facts.Zero != mach.NoReg {
		return s.facts.Zero
	}
	return s.Reg(v)
}

// shift matches a shift by a constant, or a multiplication that is one.
func (s *selector) shift(v ir.Value) (op ir.Op, x ir.Value, count int64) {
	in := s.IR.At(v)
	n, known := s.IR.IntValue(in.Args[1])
	switch {
	case in.Op.IsShift() && known:
		return in.Op, in.Args[0], n & (in.Type.Bits() - 1)
	case in.Op == ir.Mul && known && n > 0 && n&(n-1) == 0:
		return ir.Shl, in.Args[0], int64(bits.TrailingZeros64(uint64(n)))
	}
	return ir.Invalid, v, 0
}

const maxScale = 3

// canShift reports whether op can take over the shift v.
func (s *selector) canShift(op ir.Op, v ir.Value) bool {
	if s.facts.Shifted == nil || !s.IsLocal(v, s.IR.At(v).Op) || s.IR.At(v).Op.IsLeaf() {
		return false
	}
	// Scaling an index is free, so each of its users does it.
	shift, _, count := s.shift(v)
	scales := op == ir.Add && shift == ir.Shl && count <= maxScale
	return count > 0 && (scales || s.Uses(v) == 1) && s.facts.Shifted(op, shift, count)
}

func (s *selector) canMultiply(op ir.Op, v ir.Value) bool {
	return s.facts.MultiplyAdd && (op == ir.Add || op == ir.Sub) && s.IsOwn(v, ir.Mul) ||
		s.facts.FloatMultiplyAdd && (op == ir.FAdd || op == ir.FSub) && s.IsOwn(v, ir.FMul)
}

func (s *selector) compute(v ir.Value, in *ir.Inst) {
	op, x, y := in.Op, in.Args[0], in.Args[1]
	inst := mach.Inst{Op: Compute, Cond: uint8(op), Type: in.Type, Dst: s.Reg(v), Clobbers: s.facts.Clobbers[op]}
	if y == ir.None {
		if x != ir.None {
			inst.A, inst.Imm = s.Reg(x), int64(s.IR.TypeOf(x))
		}
		s.Emit(inst)
		return
	}
	if op.Commutes() && s.IR.At(y).Op != ir.Const && (s.IR.At(x).Op == ir.Const || s.canShift(op, x) || s.canMultiply(op, x) && !s.canShift(op, y)) {
		x, y = y, x
	}
	n, known := s.IR.IntValue(y)
	if shift, shifted, count := s.shift(v); shift != ir.Invalid {
		op, x, n, known = shift, shifted, count, true
	} else if known && op == ir.Sub {
		op, n = ir.Add, in.Type.Wrap(-n)
	}
	switch {
	case known && n == 0 && op.IsShift():
		inst = mach.Inst{Op: mach.Move, Dst: inst.Dst, B: s.Reg(x)}
	case known && op == ir.Add && s.IR.At(x).Op == ir.SlotAddr && Fits(n, 24):
		inst = mach.Inst{Op: mach.Address, Dst: inst.Dst, Mem: s.Address(x, n)}
	case known && (op.IsShift() || s.facts.Immediate(op, in.Type, n)):
		inst.Cond, inst.Flags, inst.A, inst.Imm = uint8(op), mach.HasImm, s.Reg(x), n
	case s.canShift(op, y):
		shift, shifted, count := s.shift(y)
		inst.A, inst.Mem = s.Reg(x), mach.Addr{ID: int32(shift), Shift: uint8(count)}
		if op == ir.Add && shift == ir.Shl && count <= maxScale {
			shifted, inst.Mem.Extend = s.extension(shifted)
		}
		inst.B = s.Reg(shifted)
	case s.canMultiply(op, y):
		factors := s.IR.At(y).Args
		inst.Op, inst.Mem.Base = MultiplyAdd, s.Reg(x)
		inst.A = s.Reg(factors[0])
		inst.B = s.Reg(factors[1])
		if in.Type.IsFloat() {
			// The sum is the tied operand, and both factors outlast it.
			inst.Flags, inst.A, inst.Mem.Base = mach.Tied|mach.LateB|mach.LateMem, inst.Mem.Base, inst.A
		}
	default:
		inst.A = s.Reg(x)
		inst.B = s.Reg(y)
	}
	s.Emit(inst)
}

// condition gives inst the test that v is not 0.
func (s *selector) condition(inst mach.Inst, v ir.Value) mach.Inst {
	if s.IsLocal(v, ir.Compare) {
		return s.compare(inst, v)
	}
	inst.Type, inst.Cond, inst.Flags, inst.A = ir.I32, uint8(ir.Ne), mach.HasImm, s.Reg(v)
	return inst
}

// strictBound turns x <= n into x < n+1, and x > n into x >= n+1, if that cannot overflow.
func strictBound(cond ir.Cond, n int64) (ir.Cond, int64, bool) {
	applies := cond == ir.Le || cond == ir.Gt || (cond == ir.BelowEq || cond == ir.Above) && n >= 0
	return cond.Swapped().Negated(), n + 1, applies && Fits(n, 31)
}

func (s *selector) compare(inst mach.Inst, v ir.Value) mach.Inst {
	in := s.IR.At(v)
	cond, x, y := in.Cond, in.Args[0], in.Args[1]
	if s.IR.At(x).Op == ir.Const {
		cond, x, y = cond.Swapped(), y, x
	}
	inst.Type, inst.A = s.IR.TypeOf(x), s.Reg(x)
	n, known := s.IR.IntValue(y)
	other, m, hasOther := strictBound(cond, n)
	switch {
	case known && s.facts.Comparable(cond, n):
		inst.Flags, inst.Imm = mach.HasImm, n
	case known && hasOther && s.facts.Comparable(other, m):
		cond, inst.Flags, inst.Imm = other, mach.HasImm, m
	default:
		inst.B = s.Reg(y)
	}
	inst.Cond = uint8(cond)
	return inst
}

func (s *selector) atomic(v ir.Value, in *ir.Inst) {
	inst := mach.Inst{Op: Atomic, Cond: uint8(in.Op), Type: in.Type, Flags: mach.LateB | mach.LateMem, Dst: s.Reg(v), Clobbers: s.facts.Clobbers[in.Op]}
	inst.Mem.Base = s.Reg(in.Args[0])
	inst.B = s.Reg(in.Args[1])
	if in.Op == ir.CompareSwap {
		inst.Mem.Index = s.Reg(in.Args[2])
	}
	s.Emit(inst)
}
