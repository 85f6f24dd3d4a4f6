package codegen

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// Calls, entries and returns, for every target, from the plan of one ABI walk.

// regPiece is an argument register and what goes in it: a value, or a register loaded before.
type regPiece struct {
	reg   mach.Reg
	value ir.Value
	from  mach.Reg
}

func stackAddr(area mach.Area, p abi.Piece) mach.Addr {
	return mach.Addr{Area: area, Offset: int32(p.Stack)}
}

// paddedSlot makes a slot that whole registers can be stored to.
func (s *Selection) paddedSlot(a *ir.Aggregate) mach.Addr {
	return s.Out.Frame.NewSlot(ir.AlignUp(a.Size, 8), max(a.Align, 8))
}

// hasPartialRegister reports whether a register is wider than its share of the aggregate.
func hasPartialRegister(pieces []abi.Piece) bool {
	for _, p := range pieces {
		if p.Reg != mach.NoReg && p.Size != p.Type.Size() {
			return true
		}
	}
	return false
}

func (s *Selection) load(t ir.Type, dst mach.Reg, from mach.Addr) {
	s.Emit(mach.Inst{Op: mach.Load, Type: t, Dst: dst, Mem: from})
}

func (s *Selection) store(t ir.Type, to mach.Addr, src mach.Reg) {
	s.Emit(mach.Inst{Op: mach.Store, Type: t, B: src, Mem: to})
}

// receive takes a scalar out of its register. Other compilers leave the upper bits of narrow ones undefined.
func (s *Selection) receive(dst mach.Reg, p abi.Piece, trusted bool) {
	if p.Type.IsNarrow() && !trusted {
		s.Emit(mach.Inst{Op: mach.Extend, Type: p.Type, Dst: dst, B: p.Reg})
	} else {
		s.Move(dst, p.Reg)
	}
}

// call fills the stack first and the registers last, since a block copy may need some of them.
func (s *Selection) call(v ir.Value) {
	f, plan := s.IR, &s.callee
	sig, operands := f.Sigs[f.At(v).Aux], f.Operands(v)
	plan.Walk(s.target.Convention, sig)
	s.Out.Frame.Calls = true
	s.Out.Frame.Outgoing = max(s.Out.Frame.Outgoing, plan.End.Stack)

	var buffer [16]regPiece
	inRegs := buffer[:0]
	if plan.InMemory {
		inRegs = s.passScalar(inRegs, operands[1], plan.ResultAddress)
	}
	for i, x := range operands[1+sig.Hidden():] {
		if aggregate := sig.Params[i].Aggregate; aggregate != nil {
			inRegs = s.passAggregate(inRegs, x, aggregate, plan.Argument(i))
		} else {
			inRegs = s.passScalar(inRegs, x, plan.Argument(i)[0])
		}
	}
	call := mach.Inst{Op: mach.Call, Clobbers: s.target.CallClobbers}
	trusted := false
	if callee := f.At(operands[0]); callee.Op == ir.SymAddr {
		call.Mem = mach.Addr{Area: mach.Symbol, ID: int32(callee.Aux)}
		trusted = s.module.Symbols[callee.Aux].Kind == ir.Code
	} else {
		call.B = s.Reg(operands[0])
	}
	for _, p := range inRegs {
		if p.value != ir.None {
			s.MoveValue(p.reg, p.value)
		} else {
			s.Move(p.reg, p.from)
		}
		call.Reads |= p.reg.Set()
	}
	if sig.Variadic {
		call.Reads |= s.selector.BeforeVariadicCall(plan)
	}
	s.Emit(call)

	if aggregate := sig.Result.Aggregate; aggregate != nil {
		s.receiveAggregate(operands[1], aggregate, plan.Result)
	} else if s.values[v].reg != mach.NoReg {
		s.receive(s.Reg(v), plan.Result[0], trusted)
	}
}

func (s *Selection) passScalar(inRegs []regPiece, x ir.Value, p abi.Piece) []regPiece {
	if p.Reg != mach.NoReg {
		return append(inRegs, regPiece{reg: p.Reg, value: x})
	}
	s.store(p.Type.Promoted(), stackAddr(mach.Outgoing, p), s.Reg(x))
	return inRegs
}

func (s *Selection) passAggregate(inRegs []regPiece, x ir.Value, a *ir.Aggregate, pieces []abi.Piece) []regPiece {
	source := s.selector.Address(x, 0)
	if hasPartialRegister(pieces) {
		padded := s.paddedSlot(a)
		s.selector.CopyMem(padded, source, a.Size)
		source = padded
	}
	for _, p := range pieces {
		if p.Reg == mach.NoReg {
			s.selector.CopyMem(stackAddr(mach.Outgoing, p), source.Plus(p.Offset), p.Size)
			continue
		}
		temp := s.Temp(p.Type)
		s.load(p.Type, temp, source.Plus(p.Offset))
		inRegs = append(inRegs, regPiece{reg: p.Reg, from: temp})
	}
	return inRegs
}

func (s *Selection) receiveAggregate(address ir.Value, a *ir.Aggregate, pieces []abi.Piece) {
	if len(pieces) == 0 {
		return
	}
	dest := s.selector.Address(address, 0)
	if !hasPartialRegister(pieces) {
		s.storePieces(dest, pieces)
		return
	}
	padded := s.paddedSlot(a)
	s.storePieces(padded, pieces)
	s.selector.CopyMem(dest, padded, a.Size)
}

func (s *Selection) storePieces(dest mach.Addr, pieces []abi.Piece) {
	for _, p := range pieces {
		if p.Reg != mach.NoReg {
			s.store(p.Type, dest.Plus(p.Offset), p.Reg)
		}
	}
}

// planResult runs before selection, because returns are translated before the entry.
func (s *Selection) planResult() {
	s.own.Walk(s.target.Convention, s.IR.Sig)
	s.tailArea = mach.Addr{}
	if s.own.InMemory {
		s.resultAddress = s.Temp(s.IR.Ptr)
	} else if aggregate := s.IR.Sig.Result.Aggregate; aggregate != nil {
		s.resultHome = s.paddedSlot(aggregate)
	}
}

// Tail gives the area in which the entry saves the argument registers, and where the walk stood after the declared parameters.
func (s *Selection) Tail() (area mach.Addr, declared abi.Cursor) {
	if s.tailArea.Area == mach.NoArea {
		s.tailArea = s.Out.Frame.NewSlot(s.target.Layout.VaList.RegisterBytes, mach.StackAlign)
	}
	return s.tailArea, s.own.End
}

// enter takes the parameters that are wanted from where the caller put them.
func (s *Selection) enter() {
	f := s.IR
	if s.tailArea.Area != mach.NoArea {
		s.selector.SaveTail(s.tailArea, s.own.End)
	}
	if s.own.InMemory {
		s.receiveScalar(s.resultAddress, s.own.ResultAddress)
	}
	for _, v := range f.Blocks[ir.Entry].Insts {
		dst := s.values[v].reg
		if f.At(v).Op != ir.Param || dst == mach.NoReg {
			continue
		}
		switch i := int(f.At(v).Aux) - f.Sig.Hidden(); {
		case i < 0 && s.own.InMemory:
			s.Move(dst, s.resultAddress)
		case i < 0:
			s.selector.LoadAddress(dst, s.resultHome)
		case f.Sig.Params[i].Aggregate != nil:
			s.selector.LoadAddress(dst, s.homeOf(f.Sig.Params[i].Aggregate, s.own.Argument(i)))
		default:
			s.receiveScalar(dst, s.own.Argument(i)[0])
		}
	}
}

func (s *Selection) receiveScalar(dst mach.Reg, p abi.Piece) {
	if p.Reg == mach.NoReg {
		s.load(p.Type, dst, stackAddr(mach.Incoming, p))
	} else {
		s.receive(dst, p, false)
	}
}

// homeOf gives the address of an aggregate parameter, storing it first if it came in registers.
func (s *Selection) homeOf(a *ir.Aggregate, pieces []abi.Piece) mach.Addr {
	if len(pieces) == 1 && pieces[0].Reg == mach.NoReg {
		return stackAddr(mach.Incoming, pieces[0])
	}
	home := s.paddedSlot(a)
	s.storePieces(home, pieces)
	return home
}

func (s *Selection) leave(result ir.Value) {
	ret := mach.Inst{Op: mach.Return}
	for _, p := range s.own.Result {
		if s.IR.Sig.Result.Aggregate != nil {
			s.load(p.Type, p.Reg, s.resultHome.Plus(p.Offset))
		} else {
			s.MoveValue(p.Reg, result)
		}
		ret.Reads |= p.Reg.Set()
	}
	if s.own.InMemory && s.own.AddressReturn != mach.NoReg {
		s.Move(s.own.AddressReturn, s.resultAddress)
		ret.Reads |= s.own.AddressReturn.Set()
	}
	s.Emit(ret)
}
