package codegen

import (
	"slices"

	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// Selection walks a function backwards, so that an instruction is translated
// only after its users have had the chance to fold it into themselves.
type Selection struct {
	IR      *ir.Func
	Out     mach.Func
	Linkage Linkage

	target     *Target
	module     *ir.Module
	selector   Selector
	current    ir.Value
	values     []valueState
	reversed   []mach.Inst // each block's code, last instruction first
	later      span        // the part of it that follows the current instruction in its block
	edges      []int32
	predIndex  []int32 // of a block with one successor: its place among the predecessors of that
	copies     []regCopy
	passed     []passing
	leaves     loopLeaves
	fieldLoads []fieldLoad
	optimize   bool

	own, callee   abi.Plan
	resultAddress mach.Reg  // if the result goes through the caller's memory
	tailArea      mach.Addr // if the function starts a va_list
	resultHome    mach.Addr // if an aggregate result goes back in registers
}

type valueState struct {
	reg     mach.Reg // set once something wants the value in a register
	uses    int32
	writes  int32 // how many instructions before it in its block write memory
	folded  bool  // a user has taken over its effect
	atEntry bool  // see fieldLoad
}

func (s *Selection) run(id ir.SymID, body *ir.Func, l *layout) *mach.Func {
	s.IR = body
	out := &s.Out
	out.Sym, out.Loops, out.Tables = id, l.loops, s.IR.Tables
	out.Anywhere = s.Linkage == Relocatable
	out.Banks, out.Literals = out.Banks[:0], out.Literals[:0]
	out.Frame = mach.Frame{Slots: append(out.Frame.Slots[:0], s.IR.Slots...), Saved: out.Frame.Saved, Offsets: out.Frame.Offsets, Guests: out.Frame.Guests[:0]}
	s.describeBlocks(l)
	s.countUses(l.order)
	s.findLeafyLoops(l)
	s.planResult()
	s.findFieldLoads(l.order)
	s.reversed = slices.Grow(s.reversed[:0], 3*len(s.IR.Insts)/2)
	for i := len(l.flow.Order) - 1; i >= 0; i-- {
		b := l.flow.Order[i]
		block := &out.Blocks[l.position[b]]
		block.Start = int32(len(s.reversed))
		s.selectBlock(b)
		block.End = int32(len(s.reversed))
	}
	out.Insts = slices.Grow(out.Insts[:0], len(s.reversed))
	for b := range out.Blocks {
		block := &out.Blocks[b]
		start := int32(len(out.Insts))
		for i := block.End - 1; i >= block.Start; i-- {
			out.Insts = append(out.Insts, s.reversed[i])
		}
		block.Start, block.End = start, int32(len(out.Insts))
	}
	return out
}

func (s *Selection) describeBlocks(l *layout) {
	s.Out.Blocks, s.edges = slices.Grow(s.Out.Blocks[:0], len(l.order)), s.edges[:0]
	s.predIndex = ir.Resize(s.predIndex, len(s.IR.Blocks))
	for _, b := range l.order {
		for i, pred := range s.IR.Blocks[b].Preds {
			s.predIndex[pred] = int32(i)
		}
		block := l.describe(b)
		block.Preds = s.renumber(s.IR.Blocks[b].Preds, l)
		block.Succs = s.renumber(s.IR.Blocks[b].Succs, l)
		s.Out.Blocks = append(s.Out.Blocks, block)
	}
}

func (s *Selection) renumber(blocks []ir.BlockID, l *layout) []int32 {
	start := len(s.edges)
	for _, b := range blocks {
		s.edges = append(s.edges, l.position[b])
	}
	return s.edges[start:]
}

func (s *Selection) countUses(blocks []ir.BlockID) {
	f := s.IR
	s.values = ir.Resize(s.values, len(f.Insts))
	for _, b := range blocks {
		writes := int32(0)
		for _, v := range f.Blocks[b].Insts {
			s.values[v].writes = writes
			if f.At(v).Op.WritesMemory() {
				writes++
			}
			for _, x := range f.Operands(v) {
				s.values[x].uses++
			}
		}
	}
}

func (s *Selection) selectBlock(b ir.BlockID) {
	insts, blockStart := s.IR.Blocks[b].Insts, len(s.reversed)
	for i := len(insts) - 1; i >= 0; i-- {
		v := insts[i]
		if s.values[v].atEntry || s.values[v].reg == mach.NoReg && (s.values[v].folded || !s.IR.HasEffect(v)) {
			continue
		}
		start := len(s.reversed)
		s.current, s.later, s.Out.Frame.InUse = v, span{blockStart, start}, 0
		switch in := s.IR.At(v); in.Op {
		case ir.Phi, ir.Param, ir.StartLife, ir.EndLife:
		case ir.Call:
			s.call(v)
		case ir.Return:
			s.leave(in.Args[0])
		case ir.Jump:
			s.copyToPhis(b, s.IR.Blocks[b].Succs[0])
			s.Emit(mach.Inst{Op: mach.Jump})
		case ir.Unreachable:
			s.Emit(mach.Inst{Op: mach.Trap})
		case ir.Truncate, ir.HighHalf, ir.SavedTail, ir.SystemCall, ir.StackPointer, ir.FrameAddress, ir.ReturnAddress:
			s.selectShared(v)
		default:
			s.selector.Select(v)
		}
		slices.Reverse(s.reversed[start:])
		if i == len(insts)-1 {
			s.loadLoopLeaves(b)
		}
	}
	if b == ir.Entry {
		start := len(s.reversed)
		s.later = span{}
		s.enter()
		slices.Reverse(s.reversed[start:])
	}
}

// selectShared translates what is the same on all targets.
func (s *Selection) selectShared(v ir.Value) {
	switch x := s.IR.At(v).Args[0]; s.IR.At(v).Op {
	case ir.Truncate:
		s.Move(s.Reg(v), s.Reg(x))
	case ir.HighHalf:
		s.Move(s.Reg(v), s.Reg(x)+1)
	case ir.SavedTail:
		s.LoadAddress(s.Reg(v), s.tail())
	case ir.SystemCall:
		s.systemCall(v)
	case ir.StackPointer:
		s.Move(s.Reg(v), s.target.Registers.StackPointer)
	case ir.FrameAddress:
		s.LoadAddress(s.Reg(v), mach.Addr{Area: mach.Incoming})
	case ir.ReturnAddress:
		if s.target.Registers.Window != 0 {
			s.selector.Select(v)
			return
		}
		s.Out.Frame.Used |= s.target.Registers.Link.Set()
		s.load(s.IR.Ptr, s.Reg(v), mach.Addr{Area: mach.Incoming}.Plus(-s.Out.Frame.Tail-s.IR.Ptr.Size()))
	}
}

// Emit adds an instruction to the translation of the current one.
func (s *Selection) Emit(in mach.Inst) {
	in.Pos = s.IR.At(s.current).Pos
	s.reversed = ir.Push(s.reversed, in)
}

// Move copies a register.
func (s *Selection) Move(dst, src mach.Reg) { s.Emit(mach.Inst{Op: mach.Move, Dst: dst, B: src}) }

// LoadAddress puts an address in a register.
func (s *Selection) LoadAddress(dst mach.Reg, address mach.Addr) {
	s.Emit(mach.Inst{Op: mach.Address, Type: s.IR.Ptr, Dst: dst, Mem: address})
}

// Temp makes a virtual register for a value of type t.
func (s *Selection) Temp(t ir.Type) mach.Reg { return s.Out.NewReg(mach.BankOf(t)) }

// Reg is the register that holds v. A leaf is loaded near its uses, or before a loop.
// An I64 that a 32-bit target receives has its upper half in the register that follows.
func (s *Selection) Reg(v ir.Value) mach.Reg {
	in := s.IR.At(v)
	if in.Op.IsLeaf() {
		if r := s.loadedBeforeLoop(v); r != mach.NoReg {
			return r
		}
		r := s.Temp(in.Type)
		s.selector.Materialize(r, v)
		return s.Share(r)
	}
	if s.values[v].reg == mach.NoReg {
		s.values[v].reg = s.Temp(in.Type)
		if s.isPair(in.Type) {
			s.Temp(in.Type)
		}
	}
	return s.values[v].reg
}

func (s *Selection) isPair(t ir.Type) bool { return t == ir.I64 && s.IR.Ptr == ir.I32 }

// MoveValue puts v in a given register.
func (s *Selection) MoveValue(dst mach.Reg, v ir.Value) {
	if s.IR.At(v).Op.IsLeaf() {
		s.selector.Materialize(dst, v)
	} else {
		s.Move(dst, s.Reg(v))
	}
}

// IsImported reports whether the symbol whose address v is may lie in another file. A library's
// own exported variable may too, since the executable that uses it takes a copy.
func (s *Selection) IsImported(v ir.Value) bool {
	symbol := s.module.Symbols[s.IR.At(v).Aux]
	return s.Linkage != Static && symbol.Kind == ir.Undefined || s.Linkage == Relocatable && symbol.Exported && symbol.Kind != ir.Code
}

// Layout is the target's.
func (s *Selection) Layout() *ir.Layout { return &s.target.Layout }

// Uses is the number of operands that are v.
func (s *Selection) Uses(v ir.Value) int32 { return s.values[v].uses }

// IsLocal reports whether v is an op in the current block. Recomputing it
// here then moves no work into a loop.
func (s *Selection) IsLocal(v ir.Value, op ir.Op) bool {
	in := s.IR.At(v)
	return in.Op == op && in.Block == s.IR.At(s.current).Block
}

// IsOwn reports whether v is a local op with no other user.
func (s *Selection) IsOwn(v ir.Value, op ir.Op) bool {
	return s.IsLocal(v, op) && s.values[v].uses == 1
}

// IsInductionStep reports whether the addition v may be a loop variable's next
// value. Using the old value after it would cost a second register.
func (s *Selection) IsInductionStep(v ir.Value) bool {
	in := s.IR.At(v)
	return s.Uses(v) > 1 && s.IR.At(in.Args[0]).Op == ir.Phi && s.IR.At(in.Args[1]).Op == ir.Const
}

// IsBorrow reports whether v is an unsigned "less than" that only the current instruction uses.
func (s *Selection) IsBorrow(v ir.Value) bool {
	return s.IsOwn(v, ir.Compare) && s.IR.At(v).Cond == ir.Below
}

// CanFoldLoad reports whether the current instruction may do the load v itself.
func (s *Selection) CanFoldLoad(v ir.Value) bool {
	return s.IsOwn(v, ir.Load) && s.values[v].writes == s.values[s.current].writes &&
		s.values[v].reg == mach.NoReg && !s.values[v].atEntry && s.IR.At(v).Flags&ir.Volatile == 0
}

// FoldLoad takes over the load v and gives its address.
func (s *Selection) FoldLoad(v ir.Value) mach.Addr {
	s.values[v].folded = true
	in := s.IR.At(v)
	return s.selector.Address(in.Args[0], in.Aux)
}

type regCopy struct {
	dst, src mach.Reg
}

// copyToPhis sets the phis of a block, all at once, on the edge from pred.
func (s *Selection) copyToPhis(pred, b ir.BlockID) {
	f := s.IR
	phis := f.Phis(b)
	if len(phis) == 0 {
		return
	}
	index := s.predIndex[pred]
	// A source that is one of these phis might be overwritten first, so it is read into a temporary.
	s.copies = s.copies[:0]
	for _, phi := range phis {
		x := f.Operands(phi)[index]
		if x == phi || f.At(x).Op.IsLeaf() {
			continue
		}
		c := regCopy{dst: s.Reg(phi)}
		c.src = s.Reg(x)
		if f.At(x).Op == ir.Phi && f.At(x).Block == b {
			temp := s.Temp(f.TypeOf(phi))
			s.Move(temp, c.src)
			c.src = temp
		}
		s.copies = append(s.copies, c)
	}
	for _, c := range s.copies {
		s.Move(c.dst, c.src)
	}
	for _, phi := range phis {
		if x := f.Operands(phi)[index]; f.At(x).Op.IsLeaf() {
			s.selector.Materialize(s.Reg(phi), x)
		}
	}
}
