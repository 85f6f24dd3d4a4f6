package x86

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// condition sets the flags, and gives the code that then says that v is not 0.
func (s *selector) condition(v ir.Value) uint8 {
	if s.IsLocal(v, ir.Compare) {
		return s.compare(v)
	}
	s.compareWithZero(v)
	return ccNotEqual
}

func (s *selector) compare(v ir.Value) uint8 {
	in := s.IR.At(v)
	cond, x, y := in.Cond, in.Args[0], in.Args[1]
	t := s.IR.TypeOf(x)
	if t.IsFloat() {
		return s.compareFloats(cond, x, y)
	}
	if s.IR.At(x).Op == ir.Const || s.isMemory(x) && s.IR.At(y).Op != ir.Const {
		cond, x, y = cond.Swapped(), y, x
	}
	n, known := s.immediate(y)
	loaded := s.IR.At(x).Mem
	switch {
	case known && s.CanFoldLoad(x) && loaded.Wrap(n) == n:
		if loaded == ir.U8 || loaded == ir.U16 {
			cond = cond.Unsigned()
		}
		s.Emit(mach.Inst{Op: opCmp, Type: loaded, Flags: mach.HasImm, Mem: s.FoldLoad(x), Imm: n})
	case known && n == 0:
		s.compareWithZero(x)
	default:
		s.Emit(s.withSource(mach.Inst{Op: opCmp, Type: t, A: s.reg(x)}, y))
	}
	return conditionCodes[cond]
}

func (s *selector) compareWithZero(v ir.Value) {
	in := *s.IR.At(v)
	switch {
	case s.CanFoldLoad(v):
		s.Emit(mach.Inst{Op: opCmp, Type: in.Mem, Flags: mach.HasImm, Mem: s.FoldLoad(v)})
	case s.IsOwn(v, ir.And):
		s.Emit(s.withSource(mach.Inst{Op: opTest, Type: in.Type, A: s.reg(in.Args[0])}, in.Args[1]))
	default:
		r := s.reg(v)
		s.Emit(mach.Inst{Op: opTest, Type: in.Type, A: r, B: r})
	}
}

// compareFloats tests orderings with "above", which is false for a NaN.
func (s *selector) compareFloats(cond ir.Cond, x, y ir.Value) uint8 {
	if cond == ir.Lt || cond == ir.Le {
		cond, x, y = cond.Swapped(), y, x
	}
	op, code := opCompareFloat, conditionCodes[cond.Unsigned()]
	if cond == ir.Eq || cond == ir.Ne {
		op, code = opCompareQuietly, ccFloatEqual+uint8(cond-ir.Eq)
	}
	s.Emit(s.withSource(mach.Inst{Op: op, Type: s.IR.TypeOf(x), A: s.reg(x)}, y))
	return code
}

// set computes a comparison as a value.
func (s *selector) set(v ir.Value) {
	code := s.compare(v)
	if code < ccFloatEqual {
		s.Emit(mach.Inst{Op: opSet, Cond: code, Dst: s.Reg(v)})
		return
	}
	negated, join := code-ccFloatEqual, opAnd
	if code == ccFloatNotEqual {
		join = opOr
	}
	equal, ordered := s.Temp(ir.I32), s.Temp(ir.I32)
	s.Emit(mach.Inst{Op: opSet, Cond: ccEqual ^ negated, Dst: equal})
	s.Emit(mach.Inst{Op: opSet, Cond: ccNoParity ^ negated, Dst: ordered})
	s.Emit(mach.Inst{Op: join, Type: ir.I32, Flags: mach.Tied | mach.Commutes, Dst: s.Reg(v), A: equal, B: ordered})
}

func (s *selector) choose(v ir.Value, in *ir.Inst) {
	inst := mach.Inst{Op: opCmov, Type: in.Type, Flags: mach.Tied | mach.Commutes, Dst: s.Reg(v)}
	inst.B = s.reg(in.Args[1])
	inst.A = s.reg(in.Args[2])
	if test := s.IR.At(in.Args[0]); test.Op == ir.Compare && test.Cond <= ir.Ne && s.IR.TypeOf(test.Args[0]).IsFloat() {
		s.compareWithZero(in.Args[0])
		inst.Cond = ccNotEqual
	} else {
		inst.Cond = s.condition(in.Args[0])
	}
	s.Emit(inst)
}
