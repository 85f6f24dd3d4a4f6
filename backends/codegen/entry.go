package codegen

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// The callee's side of a call: its entry and its returns.

// planResult runs before selection, because returns are translated before the entry.
func (s *Selection) planResult() {
	sig, list := s.IR.Sig, s.target.List
	s.own.Walk(s.target.Convention, sig)
	s.tailArea = mach.Addr{}
	if sig.Variadic && list.Contiguous {
		s.Out.Frame.Tail = list.AreaSize()
		s.tailArea = mach.Addr{Area: mach.Incoming}.Plus(-list.AreaSize())
	}
	if s.own.InMemory {
		s.resultAddress = s.Temp(s.IR.Ptr)
	} else if sig.Result.Aggregate != nil {
		s.resultHome = s.paddedSlot(sig.Result)
	}
}

// tail gives the area in which the entry saves the argument registers.
func (s *Selection) tail() mach.Addr {
	if s.tailArea.Area == mach.NoArea {
		s.tailArea = s.Out.Frame.NewSlot(s.target.List.AreaSize(), mach.StackAlign)
	}
	return s.tailArea
}

// saveTail stores the registers that the declared parameters leave over.
func (s *Selection) saveTail() {
	taken := [mach.NumBanks]int{s.own.End.Ints, s.own.End.Floats}
	for _, p := range s.target.List.Saved {
		taken[mach.BankOf(p.Type)]--
		if taken[mach.BankOf(p.Type)] < 0 {
			s.store(p.Type, s.tailArea.Plus(p.Offset), p.Reg)
		}
	}
}

// splitParameter is the end of an aggregate that began in registers.
type splitParameter struct {
	home mach.Addr
	rest abi.Piece
}

// enter takes the parameters that are wanted from where the caller put them.
func (s *Selection) enter() {
	f, address := s.IR, ir.Class{Type: s.IR.Ptr}
	if s.tailArea.Area != mach.NoArea {
		s.saveTail()
	}
	if s.own.InMemory {
		s.receiveScalar(s.resultAddress, f.Ptr, address, []abi.Piece{s.own.ResultAddress}, true)
	}
	s.receiveFields()
	var split splitParameter
	for _, v := range f.Blocks[ir.Entry].Insts {
		dst := s.values[v].reg
		if f.At(v).Op != ir.Param || dst == mach.NoReg {
			continue
		}
		switch i := int(f.At(v).Aux) - f.Sig.Hidden(); {
		case i < 0 && s.own.InMemory:
			s.Move(dst, s.resultAddress)
		case i < 0:
			s.LoadAddress(dst, s.resultHome)
		case f.Sig.Params[i].Aggregate == nil:
			s.receiveScalar(dst, f.TypeOf(v), f.Sig.Params[i], s.own.Argument(i), false)
		case len(s.own.Argument(i)) > 0 && s.own.Argument(i)[0].Indirect:
			s.receiveScalar(dst, f.Ptr, address, s.own.Argument(i), true)
		default:
			s.LoadAddress(dst, s.homeOf(f.Sig.Params[i], s.own.Argument(i), &split))
		}
	}
	// This waits until the registers have been read, since a block copy may need them.
	s.copyMem(split.home.Plus(split.rest.Offset), stackAddr(mach.Incoming, split.rest), split.rest.Size, true)
}

// homeOf gives the address of an aggregate parameter, storing it first if it came in registers.
func (s *Selection) homeOf(class ir.Class, pieces []abi.Piece, split *splitParameter) mach.Addr {
	if len(pieces) == 1 && pieces[0].Reg == mach.NoReg {
		return stackAddr(mach.Incoming, pieces[0])
	}
	home := s.paddedSlot(class)
	s.storePieces(home, pieces)
	if n := len(pieces); n > 0 && pieces[n-1].Reg == mach.NoReg {
		*split = splitParameter{home, pieces[n-1]}
	}
	return home
}

func (s *Selection) leave(result ir.Value) {
	if class := s.IR.Sig.Result; class.Aggregate != nil {
		s.passPieces(s.resultHome, s.own.Result, true)
	} else if result != ir.None {
		s.passScalar(result, class, s.own.Result)
	}
	ret := mach.Inst{Op: mach.Return, Imm: s.own.Popped()}
	ret.Reads = s.fillRegisters()
	if s.own.InMemory && s.own.AddressReturn != mach.NoReg {
		s.Move(s.own.AddressReturn, s.resultAddress)
		ret.Reads |= s.own.AddressReturn.Set()
	}
	s.Emit(ret)
}
