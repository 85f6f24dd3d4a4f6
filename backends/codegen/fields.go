package codegen

import (
	"slices"

	"pxx/backends/mach"
	"pxx/ir"
)

// A small record that arrives in registers, and is only read field by field, need never be in memory.

// fieldLoad is a load that the entry does instead, from the register that brought the field.
type fieldLoad struct {
	load ir.Value
	from mach.Reg
}

func (s *Selection) findFieldLoads(blocks []ir.BlockID) {
	f := s.IR
	s.fieldLoads = s.fieldLoads[:0]
	if !s.optimize || !slices.ContainsFunc(f.Sig.Params, func(c ir.Class) bool { return c.Aggregate != nil }) {
		return
	}
	for _, b := range blocks {
		for _, v := range f.Blocks[b].Insts {
			if from := s.registerOfField(f.At(v)); from != mach.NoReg {
				s.fieldLoads = append(s.fieldLoads, fieldLoad{v, from})
				s.values[f.At(v).Args[0]].uses--
			}
		}
	}
	s.fieldLoads = slices.DeleteFunc(s.fieldLoads, func(l fieldLoad) bool { return s.values[f.At(l.load).Args[0]].uses > 0 })
	for _, l := range s.fieldLoads {
		s.values[l.load].atEntry = true
	}
}

func (s *Selection) registerOfField(in *ir.Inst) mach.Reg {
	if in.Op != ir.Load || s.IR.At(in.Args[0]).Op != ir.Param || in.Mem.IsNarrow() || in.Flags&ir.Volatile != 0 {
		return mach.NoReg
	}
	if i := int(s.IR.At(in.Args[0]).Aux) - s.IR.Sig.Hidden(); i >= 0 && s.IR.Sig.Params[i].Aggregate != nil {
		for _, p := range s.own.Argument(i) {
			fits := p.Size == in.Mem.Size() || p.Size > in.Mem.Size() && in.Mem.IsInt()
			if p.Offset == in.Aux && fits && p.Type.IsFloat() == in.Mem.IsFloat() && !p.Indirect && !p.Upper && !p.Remote {
				return p.Reg
			}
		}
	}
	return mach.NoReg
}

func (s *Selection) receiveFields() {
	for _, l := range s.fieldLoads {
		switch dst := s.values[l.load].reg; {
		case dst == mach.NoReg:
		case s.IR.TypeOf(l.load) == ir.I32 && s.IR.Ptr == ir.I64:
			// Like the load, this leaves no other field in the upper half.
			s.Emit(mach.Inst{Op: mach.Extend, Type: ir.U32, Imm: 8, Dst: dst, B: l.from})
		default:
			s.Move(dst, l.from)
		}
	}
}
