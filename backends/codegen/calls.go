package codegen

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// The caller's side of a call, for every target, from the plan of one ABI walk.

// passing is an argument register and what goes in it: a value, or else an address or what lies there.
type passing struct {
	abi.Piece
	value ir.Value
	from  mach.Addr
}

func stackAddr(area mach.Area, p abi.Piece) mach.Addr {
	return mach.Addr{Area: area, Offset: int32(p.Stack)}
}

// paddedSlot makes a slot that whole registers can be stored to.
func (s *Selection) paddedSlot(class ir.Class) mach.Addr {
	return s.Out.Frame.NewSlot(ir.AlignUp(class.Size(), 8), max(abi.Align(class), 8))
}

// paddedScratch is such a slot for one call.
func (s *Selection) paddedScratch(class ir.Class) mach.Addr {
	return s.Out.Frame.ScratchSlot(ir.AlignUp(class.Size(), 8), max(abi.Align(class), 8))
}

// needsPadding reports whether registers cannot be loaded from an aggregate where it lies, or stored there.
func (s *Selection) needsPadding(a *ir.Aggregate, pieces []abi.Piece) bool {
	for _, p := range pieces {
		if p.Reg != mach.NoReg && (p.Size < p.Type.Size() && !p.Remote || a.Align < 4 && s.target.Layout.Strictness.Binds(p.Type)) {
			return true
		}
	}
	return false
}

// crossesMemory reports whether a scalar of type t reaches its registers only through a slot.
func crossesMemory(t ir.Type, pieces []abi.Piece) bool {
	p := pieces[0]
	return p.Remote || p.Reg != mach.NoReg && mach.BankOf(p.Type) != mach.BankOf(t)
}

func (s *Selection) load(t ir.Type, dst mach.Reg, from mach.Addr) {
	s.Emit(mach.Inst{Op: mach.Load, Type: t, Dst: dst, Mem: from})
}

func (s *Selection) store(t ir.Type, to mach.Addr, src mach.Reg) {
	s.Emit(mach.Inst{Op: mach.Store, Type: t, B: src, Mem: to})
}

// call fills the stack first and the registers last, since a block copy may need some of them.
func (s *Selection) call(v ir.Value) {
	f, plan := s.IR, &s.callee
	sig, operands := f.Sigs[f.At(v).Aux], f.Operands(v)
	plan.Walk(s.target.Convention, sig)
	if s.target.Registers.Window != 0 {
		plan.Rotate(s.target.Registers.Window)
	}
	s.Out.Frame.Calls = true
	s.Out.Frame.Outgoing = max(s.Out.Frame.Outgoing, plan.End.Stack)
	if plan.InMemory {
		s.passScalar(operands[1], ir.Class{Type: f.Ptr}, []abi.Piece{plan.ResultAddress})
	}
	for i, x := range operands[1+sig.Hidden():] {
		if sig.Params[i].Aggregate != nil {
			s.passAggregate(s.selector.Address(x, 0), sig.Params[i], plan.Argument(i))
		} else {
			s.passScalar(x, sig.Params[i], plan.Argument(i))
		}
	}
	call := mach.Inst{Op: mach.Call, Clobbers: s.target.CallClobbers, Imm: plan.Popped()}
	trusted := false
	if callee := f.At(operands[0]); callee.Op == ir.SymAddr {
		call.Mem = mach.Addr{Area: mach.Symbol, ID: int32(callee.Aux)}
		trusted = s.module.Symbols[callee.Aux].Kind == ir.Code
	} else {
		call.B = s.Reg(operands[0])
	}
	call.Reads = s.fillRegisters()
	if sig.Variadic {
		call.Reads |= s.selector.BeforeVariadicCall(plan)
	}
	s.Emit(call)

	switch {
	case len(plan.Result) == 0:
	case sig.Result.Aggregate != nil:
		s.receiveAggregate(s.selector.Address(operands[1], 0), sig.Result, plan.Result)
	case s.values[v].reg != mach.NoReg || plan.Result[0].Remote:
		s.receiveScalar(s.Reg(v), f.TypeOf(v), sig.Result, plan.Result, trusted)
	}
}

// fillRegisters loads what has been put by for the registers, and gives them.
func (s *Selection) fillRegisters() (filled mach.RegSet) {
	for _, p := range s.passed {
		dst := p.Reg
		if p.Upper {
			dst = s.Temp(ir.F32)
		}
		switch {
		case p.value != ir.None:
			s.MoveValue(dst, p.value)
		case p.Indirect:
			s.LoadAddress(dst, p.from)
		default:
			s.load(p.Type, dst, p.from)
		}
		filled |= p.Reg.Set()
		if p.Upper {
			s.Emit(mach.Inst{Op: mach.ToUpper, Dst: p.Reg, A: p.Reg, B: dst})
		}
	}
	s.passed = s.passed[:0]
	return filled
}

func (s *Selection) passScalar(x ir.Value, class ir.Class, pieces []abi.Piece) {
	t := s.IR.TypeOf(x)
	if crossesMemory(t, pieces) {
		slot := s.paddedScratch(class)
		s.store(t, slot, s.Reg(x))
		s.passPieces(slot, pieces, true)
		return
	}
	parts, size := []ir.Value{x}, class.Size()
	if s.isPair(t) {
		parts, size = s.IR.Operands(x), 4
	}
	for _, p := range pieces {
		if p.Reg != mach.NoReg {
			s.passed = append(s.passed, passing{Piece: p, value: parts[p.Offset/size]})
			continue
		}
		for i, part := range parts[p.Offset/size:] {
			s.selector.StoreValue(stackAddr(mach.Outgoing, p).Plus(4*int64(i)), part)
		}
	}
}

func (s *Selection) passAggregate(source mach.Addr, class ir.Class, pieces []abi.Piece) {
	a := class.Aggregate
	aligned := a.Align >= 4
	if len(pieces) > 0 && pieces[0].Indirect || s.needsPadding(a, pieces) {
		padded := s.paddedScratch(class)
		s.copyMem(padded, source, a.Size, aligned)
		source, aligned = padded, true
	}
	s.passPieces(source, pieces, aligned)
}

func (s *Selection) passPieces(source mach.Addr, pieces []abi.Piece, aligned bool) {
	for _, p := range pieces {
		switch {
		case p.Reg != mach.NoReg:
			s.passed = append(s.passed, passing{Piece: p, from: source.Plus(p.Offset)})
		case p.Indirect:
			address := s.Temp(s.IR.Ptr)
			s.LoadAddress(address, source)
			s.store(s.IR.Ptr, stackAddr(mach.Outgoing, p), address)
		default:
			s.copyMem(stackAddr(mach.Outgoing, p), source.Plus(p.Offset), p.Size, aligned)
		}
	}
}

func (s *Selection) copyMem(to, from mach.Addr, size int64, aligned bool) {
	if size > 0 {
		s.selector.CopyMem(to, from, size, aligned)
	}
}

// CallRoutine calls one of legal's routines, whose arguments all fit in registers: some addresses, and then a size.
func (s *Selection) CallRoutine(name string, size int64, addresses ...mach.Addr) {
	call := mach.Inst{Op: mach.Call, Clobbers: s.target.CallClobbers, Mem: mach.Addr{Area: mach.Symbol, ID: int32(s.module.Lookup(name))}}
	for i := range len(addresses) + 1 {
		r := s.target.List.Saved[i].Reg + s.target.Registers.Window
		call.Reads |= r.Set()
		if i < len(addresses) {
			s.LoadAddress(r, addresses[i])
		} else {
			s.Emit(mach.Inst{Op: mach.Constant, Type: s.IR.Ptr, Dst: r, Imm: size})
		}
	}
	s.Out.Frame.Calls = true
	s.Emit(call)
}

func (s *Selection) systemCall(v ir.Value) {
	kernel := &s.target.Kernel
	for i, x := range s.IR.Operands(v) {
		s.passed = append(s.passed, passing{Piece: abi.Piece{Reg: kernel.Operands[i]}, value: x})
	}
	reads := s.fillRegisters()
	s.Emit(mach.Inst{Op: mach.SystemCall, Reads: reads, Clobbers: kernel.Clobbers | kernel.Result.Set()})
	s.Move(s.Reg(v), kernel.Result)
}

// receiveScalar takes a value of type t from where it has arrived. Other compilers leave the upper bits of narrow ones undefined.
func (s *Selection) receiveScalar(dst mach.Reg, t ir.Type, class ir.Class, pieces []abi.Piece, trusted bool) {
	if crossesMemory(t, pieces) {
		slot := s.paddedScratch(class)
		s.storePieces(slot, pieces)
		s.load(t, dst, slot)
		return
	}
	if class.Type.IsNarrow() {
		t = class.Type
	}
	for _, p := range pieces {
		part := dst + mach.Reg(p.Offset/4)
		switch {
		case p.Reg == mach.NoReg && s.isPair(t):
			for at := int64(0); at < p.Size; at += 4 {
				s.load(ir.I32, part+mach.Reg(at/4), stackAddr(mach.Incoming, p).Plus(at))
			}
		case p.Reg == mach.NoReg:
			s.load(t, dst, stackAddr(mach.Incoming, p))
		case p.Upper:
			s.Emit(mach.Inst{Op: mach.FromUpper, Dst: dst, B: p.Reg})
		case t.IsNarrow() && !trusted:
			s.Emit(mach.Inst{Op: mach.Extend, Type: t, Dst: dst, B: p.Reg})
		default:
			s.Move(part, p.Reg)
		}
	}
}

func (s *Selection) receiveAggregate(dest mach.Addr, class ir.Class, pieces []abi.Piece) {
	if !s.needsPadding(class.Aggregate, pieces) {
		s.storePieces(dest, pieces)
		return
	}
	padded := s.paddedScratch(class)
	s.storePieces(padded, pieces)
	s.copyMem(dest, padded, class.Size(), class.Aggregate.Align >= 4)
}

// storePieces stores those that are in registers.
func (s *Selection) storePieces(dest mach.Addr, pieces []abi.Piece) {
	for _, p := range pieces {
		r := p.Reg
		if p.Upper {
			r = s.Temp(ir.F32)
			s.Emit(mach.Inst{Op: mach.FromUpper, Dst: r, B: p.Reg})
		}
		if r != mach.NoReg {
			s.store(p.Type, dest.Plus(p.Offset), r)
		}
	}
}
