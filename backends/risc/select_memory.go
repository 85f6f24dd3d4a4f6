package risc

import (
	"math/bits"

	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/ir"
)

// maxUnrolledMoves is the most loads that copy a block, or stores that clear it, in place of a call.
const maxUnrolledMoves = 12

// No target reaches farOffset in one instruction, and all reach nearOffsets.
const farOffset, nearOffsets = 1 << 15, 1 << 8

// peelOffsets moves the constants that are added to v into the offset, as long as that stays cheap.
func (s *selector) peelOffsets(v ir.Value, offset int64) (ir.Value, int64) {
	for in := s.IR.At(v); in.Op == ir.Add && !s.IsInductionStep(v); in = s.IR.At(v) {
		n, known := s.IR.IntValue(in.Args[1])
		if !known || offset+n < s.facts.LowOffset || offset+n > s.facts.HighOffset {
			break
		}
		v, offset = in.Args[0], offset+n
	}
	return v, offset
}

// Address matches a slot or a register, and an offset.
func (s *selector) Address(v ir.Value, offset int64) mach.Addr {
	v, offset = s.peelOffsets(v, offset)
	if !Fits(offset, 28) {
		far, sum := s.Temp(s.IR.Ptr), s.Temp(s.IR.Ptr)
		s.Emit(mach.Inst{Op: mach.Constant, Type: s.IR.Ptr, Dst: far, Imm: s.IR.Ptr.Wrap(offset)})
		s.Emit(mach.Inst{Op: Compute, Cond: uint8(ir.Add), Type: s.IR.Ptr, Dst: sum, A: s.Reg(v), B: far})
		return mach.Addr{Base: sum}
	}
	a := mach.Addr{Area: mach.Slot, ID: int32(s.IR.At(v).Aux), Offset: int32(offset)}
	if s.IR.At(v).Op != ir.SlotAddr {
		a = mach.Addr{Base: s.Reg(v), Offset: a.Offset}
	}
	if offset < farOffset {
		return a
	}
	// Fields that lie far into a record share the way there.
	page, near := s.Temp(s.IR.Ptr), offset%nearOffsets
	s.LoadAddress(page, a.Plus(-near))
	return mach.Addr{Base: s.Share(page), Offset: int32(near)}
}

// extension takes apart the widening of a 32-bit index, if an instruction can do that on the way.
func (s *selector) extension(v ir.Value) (x ir.Value, from ir.Type) {
	if in := s.IR.At(v); s.IsLocal(v, ir.Extend) && in.Type == ir.I64 && (in.Mem == ir.I32 || in.Mem == ir.U32) {
		return in.Args[0], in.Mem
	}
	return v, ir.Void
}

// indexed is the address for one access, which may also be the sum of two registers.
func (s *selector) indexed(t ir.Type, v ir.Value, offset int64) mach.Addr {
	v, offset = s.peelOffsets(v, offset)
	base, index := s.IR.At(v).Args[0], s.IR.At(v).Args[1]
	if offset != 0 || s.facts.Indexed == nil || !s.IsLocal(v, ir.Add) || s.IR.At(index).Op == ir.Const {
		return s.Address(v, offset)
	}
	if _, _, count := s.shift(base); count > 0 {
		base, index = index, base
	}
	op, scaled, count := s.shift(index)
	if op != ir.Shl || !s.IsLocal(index, s.IR.At(index).Op) || !s.facts.Indexed(t, count) {
		scaled, count = index, 0
	}
	if !s.facts.Indexed(t, count) || count == 0 && s.canShift(ir.Add, index) {
		return s.Address(v, offset)
	}
	a := mach.Addr{Base: s.Reg(base), Shift: uint8(count)}
	scaled, a.Extend = s.extension(scaled)
	a.Index = s.Reg(scaled)
	return a
}

func (s *selector) StoreValue(to mach.Addr, v ir.Value) {
	s.Emit(mach.Inst{Op: mach.Store, Type: s.IR.TypeOf(v), B: s.regOrZero(v), Mem: to})
}

// widest is the size of the moves that a block allows.
func (s *selector) widest(aligned bool) int64 {
	if !aligned && s.Layout().Strictness.Binds(ir.I32) {
		return 1
	}
	return s.IR.Ptr.Size()
}

// inChunks calls move for each piece of a block, from the widest down.
func inChunks(size, widest int64, move func(t ir.Type, at int64)) {
	for done := int64(0); done < size; {
		chunk := int64(1) << (bits.Len64(uint64(min(size-done, widest))) - 1)
		move(ir.IntType(chunk, false), done)
		done += chunk
	}
}

const vectorSize = 16

func (s *selector) vector(op ir.Op, dst mach.Reg, address mach.Addr) {
	s.Emit(mach.Inst{Op: Vector, Cond: uint8(op), Dst: dst, Mem: address})
}

func (s *selector) CopyMem(to, from mach.Addr, size int64, aligned bool) {
	if size > maxUnrolledMoves*s.widest(aligned) {
		s.CallRoutine(legal.Move, size, to, from)
		return
	}
	for ; s.facts.Vectors && size >= vectorSize; size -= vectorSize {
		s.vector(ir.Load, mach.NoReg, from)
		s.vector(ir.Store, mach.NoReg, to)
		to, from = to.Plus(vectorSize), from.Plus(vectorSize)
	}
	inChunks(size, s.widest(aligned), func(t ir.Type, at int64) {
		temp := s.Temp(t)
		s.Emit(mach.Inst{Op: mach.Load, Type: t, Dst: temp, Mem: from.Plus(at)})
		s.Emit(mach.Inst{Op: mach.Store, Type: t, B: temp, Mem: to.Plus(at)})
	})
}

func (s *selector) clearMem(to mach.Addr, size int64, aligned bool) {
	if size > maxUnrolledMoves*s.widest(aligned) {
		s.CallRoutine(legal.Clear, size, to)
		return
	}
	zero := s.facts.Zero
	if zero == mach.NoReg {
		zero = s.Temp(s.IR.Ptr)
		s.Emit(mach.Inst{Op: mach.Constant, Type: s.IR.Ptr, Dst: zero})
	}
	inChunks(size, s.widest(aligned), func(t ir.Type, at int64) {
		s.Emit(mach.Inst{Op: mach.Store, Type: t, B: zero, Mem: to.Plus(at)})
	})
}
