package x86

import (
	"math/bits"

	"pxx/backends/abi"
	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// selector picks instructions. The upper half of a register that holds an I32 is undefined.
type selector struct {
	*codegen.Selection
	mode Mode
}

func (s *selector) Select(v ir.Value) {
	in := *s.IR.At(v)
	x, y := in.Args[0], in.Args[1]
	if (in.Op == ir.Add || in.Op == ir.Sub) && s.IsBorrow(y) {
		s.withCarry(v, &in)
		return
	}
	switch in.Op {
	case ir.Add:
		s.add(v, x, y)
	case ir.Mul:
		s.multiply(v, x, y)
	case ir.And:
		s.and(v, x, y)
	case ir.Sub, ir.Or, ir.Xor, ir.FAdd, ir.FSub, ir.FMul, ir.FDiv:
		s.binary(v, x, y)
	case ir.MulHighS, ir.MulHighU, ir.DivS, ir.DivU, ir.RemS, ir.RemU:
		s.wide(v, &in)
	case ir.Shl, ir.ShrS, ir.ShrU, ir.RotateRight:
		s.shift(v, &in)
	case ir.Neg, ir.Not, ir.ByteSwap, ir.FSqrt:
		s.Emit(mach.Inst{Op: counterparts[in.Op], Type: in.Type, Flags: mach.Tied, Dst: s.Reg(v), A: s.reg(x)})
	case ir.LeadingZeros:
		s.leadingZeros(v, x)
	case ir.TrailingZeros, ir.FloatCast, ir.IntToFloat, ir.FloatToInt, ir.FloatRound, ir.BitCast:
		s.Emit(mach.Inst{Op: counterparts[in.Op], Type: in.Type, Imm: int64(s.IR.TypeOf(x)), Dst: s.Reg(v), B: s.reg(x)})
	case ir.FNeg, ir.FAbs:
		s.changeSign(v, &in)
	case ir.Compare:
		s.set(v)
	case ir.Select:
		s.choose(v, &in)
	case ir.Extend:
		s.extend(v, &in)
	case ir.Load:
		s.Emit(mach.Inst{Op: mach.Load, Type: in.Mem, Dst: s.Reg(v), Mem: s.Address(x, in.Aux)})
	case ir.Store:
		s.store(&in)
	case ir.CopyMem:
		to := s.Address(x, 0)
		s.CopyMem(to, s.Address(y, 0), in.Aux, false)
	case ir.ClearMem:
		s.clearMem(s.Address(x, 0), in.Aux)
	case ir.AtomicAdd, ir.AtomicSwap, ir.CompareSwap:
		s.atomic(v, &in)
	case ir.WidenMem:
		s.convertMem(x, ir.LongDouble, y, ir.F64)
	case ir.NarrowMem:
		s.convertMem(x, ir.F64, y, ir.LongDouble)
	case ir.EqualBytes:
		s.Emit(mach.Inst{Op: opLoadVector, Mem: s.Address(x, 0)})
		s.Emit(mach.Inst{Op: opEqualBytes, Type: ir.I32, Dst: s.Reg(v), Mem: s.Address(y, 0), Clobbers: (s.mode.Scratch - 1).Set()})
	case ir.Fence:
		s.Emit(mach.Inst{Op: opFence})
	case ir.Alloca:
		s.Out.Frame.Dynamic = true
		s.Emit(mach.Inst{Op: opAlloca, Dst: s.Reg(v), A: s.reg(x)})
	case ir.Branch:
		s.Emit(mach.Inst{Op: opBranch, Cond: s.condition(x)})
	case ir.JumpTable:
		s.jumpTable(s.reg(x), in.Aux)
	default:
		panic("no instruction for " + in.Op.String())
	}
}

// reg is like Reg, but looks through conversions that change no bit that matters.
func (s *selector) reg(v ir.Value) mach.Reg {
	in := s.IR.At(v)
	if in.Op == ir.Truncate || in.Op == ir.Extend && in.Mem == ir.U32 && s.clearsUpperHalf(in.Args[0]) {
		return s.reg(in.Args[0])
	}
	return s.Reg(v)
}

// clearsUpperHalf reports whether a 32-bit instruction computes v.
func (s *selector) clearsUpperHalf(v ir.Value) bool {
	in := s.IR.At(v)
	computed := in.Op >= ir.Add && in.Op <= ir.ByteSwap || in.Op == ir.Load || in.Op == ir.Compare
	return in.Type == ir.I32 && (computed || in.Op == ir.Extend && in.Mem.IsNarrow())
}

// immediate gives v if it is a constant that fits in an instruction.
func (s *selector) immediate(v ir.Value) (int64, bool) {
	n, known := s.IR.IntValue(v)
	return n, known && fits32(n)
}

// isMemory reports whether v is best read from memory by the current instruction.
func (s *selector) isMemory(v ir.Value) bool {
	in := s.IR.At(v)
	return in.Op == ir.Const && in.Type.IsFloat() || s.CanFoldLoad(v) && in.Mem == in.Type
}

// withSource makes v the second operand of inst, in whatever form is cheapest.
func (s *selector) withSource(inst mach.Inst, v ir.Value) mach.Inst {
	if n, ok := s.immediate(v); ok {
		inst.Flags, inst.Imm = inst.Flags|mach.HasImm, n
	} else if !s.isMemory(v) {
		inst.Flags, inst.B = inst.Flags|mach.FoldsB, s.reg(v)
	} else if s.IR.At(v).Op == ir.Const {
		inst.Mem = s.reach(s.Out.Literal(ir.FloatBits(s.IR.At(v))))
	} else {
		inst.Flags, inst.Mem = inst.Flags|mach.LateMem, s.FoldLoad(v)
	}
	return inst
}

// BeforeVariadicCall tells an x86_64 callee in AL how many vector registers it must save.
func (s *selector) BeforeVariadicCall(plan *abi.Plan) mach.RegSet {
	if s.mode.Word == 4 {
		return 0
	}
	s.Emit(mach.Inst{Op: mach.Constant, Type: ir.I32, Dst: AX, Imm: int64(plan.End.Floats)})
	return AX.Set()
}

func (s *selector) Materialize(dst mach.Reg, leaf ir.Value) {
	switch in := s.IR.At(leaf); {
	case in.Op == ir.SymAddr && s.IsImported(leaf):
		s.Emit(mach.Inst{Op: mach.Load, Type: in.Type, Dst: dst, Mem: s.reach(mach.Addr{Area: mach.TableEntry, ID: int32(in.Aux)})})
	case in.Op != ir.Const:
		s.LoadAddress(dst, s.Address(leaf, 0))
	case !in.Type.IsFloat():
		s.Emit(mach.Inst{Op: mach.Constant, Type: in.Type, Dst: dst, Imm: in.Aux})
	case in.Aux == 0:
		s.Emit(mach.Inst{Op: opZero, Type: in.Type, Dst: dst})
	default:
		s.Emit(mach.Inst{Op: mach.Load, Type: in.Type, Dst: dst, Mem: s.reach(s.Out.Literal(ir.FloatBits(in)))})
	}
}

func (s *selector) binary(v, x, y ir.Value) {
	in := s.IR.At(v)
	inst := mach.Inst{Op: counterparts[in.Op], Type: in.Type, Flags: mach.Tied | mach.LateB}
	if in.Op.Commutes() {
		inst.Flags = mach.Tied | mach.Commutes
		if !s.IR.At(y).Op.IsLeaf() && (s.IR.At(x).Op.IsLeaf() || s.isMemory(x) && !s.isMemory(y)) {
			x, y = y, x
		}
	}
	inst.Dst = s.Reg(v)
	inst.A = s.reg(x)
	s.Emit(s.withSource(inst, y))
}

// withCarry adds or subtracts the outcome of a comparison.
func (s *selector) withCarry(v ir.Value, in *ir.Inst) {
	inst := mach.Inst{Op: opAdc + mach.Op(in.Op-ir.Add), Type: in.Type, Flags: mach.Tied | mach.HasImm, Dst: s.Reg(v), A: s.reg(in.Args[0])}
	operands := s.IR.At(in.Args[1]).Args
	s.Emit(s.withSource(mach.Inst{Op: opCmp, Type: s.IR.TypeOf(operands[0]), A: s.reg(operands[0])}, operands[1]))
	s.Emit(inst)
}

// add uses lea when that absorbs another instruction.
func (s *selector) add(v, x, y ir.Value) {
	for _, term := range [...]ir.Value{x, y} {
		_, _, isScaled := s.scaled(term)
		_, isOffset := s.constantTerm(term)
		if (isScaled || isOffset && s.IsLocal(term, ir.Add)) && s.Uses(term) == 1 || s.isArea(term) {
			address := s.sum(mach.Addr{}, x, y)
			s.Emit(mach.Inst{Op: mach.Address, Type: s.IR.TypeOf(v), Dst: s.Reg(v), Mem: address})
			return
		}
	}
	s.binary(v, x, y)
}

func (s *selector) multiply(v, x, y ir.Value) {
	t := s.IR.TypeOf(v)
	switch n, known := s.immediate(y); {
	case known && n > 1 && n&(n-1) == 0:
		count := int64(bits.TrailingZeros64(uint64(n)))
		s.Emit(mach.Inst{Op: opShl, Type: t, Flags: mach.Tied | mach.HasImm, Dst: s.Reg(v), A: s.reg(x), Imm: count})
	case known && (n == 3 || n == 5 || n == 9):
		r := s.reg(x)
		address := mach.Addr{Base: r, Index: r, Shift: uint8(bits.TrailingZeros64(uint64(n - 1)))}
		s.Emit(mach.Inst{Op: mach.Address, Type: t, Dst: s.Reg(v), Mem: address})
	default:
		s.binary(v, x, y)
	}
}

func (s *selector) and(v, x, y ir.Value) {
	if n, known := s.IR.IntValue(y); known {
		for _, t := range [...]ir.Type{ir.U8, ir.U16, ir.U32} {
			if n == t.Wrap(-1) {
				s.Emit(mach.Inst{Op: mach.Extend, Type: t, Flags: mach.FoldsB, Dst: s.Reg(v), B: s.reg(x)})
				return
			}
		}
	}
	s.binary(v, x, y)
}

// wide is a multiplication or a division on RDX:RAX.
func (s *selector) wide(v ir.Value, in *ir.Inst) {
	inst := mach.Inst{Op: counterparts[in.Op], Type: in.Type, Flags: mach.FoldsB, Reads: AX.Set(), Clobbers: mach.SetOf(AX, DX)}
	x, y := in.Args[0], in.Args[1]
	if in.Op.Commutes() && s.IR.At(y).Op.IsLeaf() {
		x, y = y, x
	}
	inst.B = s.reg(y)
	s.MoveValue(AX, x)
	switch inst.Op {
	case opIdiv:
		s.Emit(mach.Inst{Op: opSignFill, Type: in.Type, Reads: AX.Set(), Clobbers: DX.Set()})
		inst.Reads |= DX.Set()
	case opDiv:
		s.Emit(mach.Inst{Op: opZero, Type: ir.I32, Dst: DX})
		inst.Reads |= DX.Set()
	}
	s.Emit(inst)
	if in.Op == ir.DivS || in.Op == ir.DivU {
		s.Move(s.Reg(v), AX)
	} else {
		s.Move(s.Reg(v), DX)
	}
}

func (s *selector) shift(v ir.Value, in *ir.Inst) {
	inst := mach.Inst{Op: counterparts[in.Op], Type: in.Type, Flags: mach.Tied, Dst: s.Reg(v), A: s.reg(in.Args[0])}
	if n, known := s.IR.IntValue(in.Args[1]); known {
		inst.Flags, inst.Imm = inst.Flags|mach.HasImm, n&(in.Type.Bits()-1)
	} else {
		s.Move(CX, s.reg(in.Args[1]))
		// Clobbering RCX keeps the destination out of it.
		inst.Reads, inst.Clobbers = CX.Set(), CX.Set()
	}
	s.Emit(inst)
}

// jumpTable reads addresses, or in code that may be loaded anywhere distances from the table.
func (s *selector) jumpTable(index mach.Reg, table int64) {
	if s.Linkage != codegen.Relocatable {
		s.Emit(mach.Inst{Op: opJumpTable, A: index, Imm: table})
		return
	}
	word := s.IR.Ptr
	base, distance, target := s.Temp(word), s.Temp(word), s.Temp(word)
	s.LoadAddress(base, s.reach(mach.Addr{Area: mach.JumpTable, ID: int32(table)}))
	s.Emit(mach.Inst{Op: mach.Extend, Type: ir.I32, Imm: word.Size(), Dst: distance, Mem: mach.Addr{Base: base, Index: index, Shift: 2}})
	s.Emit(mach.Inst{Op: opAdd, Type: word, Flags: mach.Tied | mach.Commutes, Dst: target, A: base, B: distance})
	s.Emit(mach.Inst{Op: opJumpTable, B: target, Imm: table})
}

func (s *selector) leadingZeros(v, x ir.Value) {
	t := s.IR.TypeOf(v)
	highest := s.Temp(t)
	s.Emit(mach.Inst{Op: opBsr, Type: t, Imm: int64(t), Dst: highest, B: s.reg(x)})
	s.Emit(mach.Inst{Op: opXor, Type: t, Flags: mach.Tied | mach.HasImm, Dst: s.Reg(v), A: highest, Imm: t.Bits() - 1})
}

func (s *selector) changeSign(v ir.Value, in *ir.Inst) {
	op, bits := opXorFloat, uint64(1)<<(in.Type.Bits()-1)
	if in.Op == ir.FAbs {
		op, bits = opAndFloat, bits-1
	}
	mask := s.Temp(in.Type)
	s.Emit(mach.Inst{Op: mach.Load, Type: in.Type, Dst: mask, Mem: s.reach(s.Out.Literal(bits))})
	s.Emit(mach.Inst{Op: op, Type: in.Type, Flags: mach.Tied | mach.Commutes, Dst: s.Reg(v), A: s.reg(in.Args[0]), B: mask})
}

func (s *selector) extend(v ir.Value, in *ir.Inst) {
	x := in.Args[0]
	inst := mach.Inst{Op: mach.Extend, Type: in.Mem, Imm: in.Type.Size(), Dst: s.Reg(v)}
	switch loaded := s.IR.At(x).Mem; {
	case s.CanFoldLoad(x) && loaded.Size() >= in.Mem.Size():
		inst.Mem = s.FoldLoad(x)
	case s.CanFoldLoad(x) && in.Mem == ir.I32:
		inst.Type, inst.Mem = loaded, s.FoldLoad(x)
	case in.Mem == ir.U32 && s.clearsUpperHalf(x):
		inst = mach.Inst{Op: mach.Move, Dst: inst.Dst, B: s.reg(x)}
	default:
		inst.Flags, inst.B = mach.FoldsB, s.reg(x)
	}
	s.Emit(inst)
}
