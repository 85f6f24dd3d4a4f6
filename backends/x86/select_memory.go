package x86

import (
	"math/bits"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

const (
	// maxOffset leaves room for an area's own address in a 32-bit displacement.
	maxOffset = 1 << 28
	// maxUnrolledBlock is the largest block that is copied or cleared without a string instruction.
	maxUnrolledBlock = 256
	vectorSize       = 16
)

func isSmallOffset(n int64) bool { return n > -maxOffset && n < maxOffset }

// Address matches area + base + index<<shift + offset.
func (s *selector) Address(v ir.Value, offset int64) mach.Addr {
	if !isSmallOffset(offset) {
		far := s.Temp(s.IR.Ptr)
		s.Emit(mach.Inst{Op: mach.Constant, Type: s.IR.Ptr, Dst: far, Imm: offset})
		return mach.Addr{Base: s.reg(v), Index: far}
	}
	a := mach.Addr{Offset: int32(offset)}
	v = s.peelOffsets(&a, v, 0)
	if in := s.IR.At(v); s.IsLocal(v, ir.Add) && !s.IsInductionStep(v) {
		return s.sum(a, in.Args[0], in.Args[1])
	}
	s.setBase(&a, v)
	return a
}

// sum is the address a + x + y, where a has only an offset.
func (s *selector) sum(a mach.Addr, x, y ir.Value) mach.Addr {
	x = s.peelOffsets(&a, x, 0)
	y = s.peelOffsets(&a, y, 0)
	if _, _, isScaled := s.scaled(x); isScaled || s.isArea(y) {
		x, y = y, x
	}
	if n, known := s.IR.IntValue(y); known && isSmallOffset(n) && isSmallOffset(n+int64(a.Offset)) {
		a.Offset += int32(n)
	} else {
		if index, shift, isScaled := s.scaled(y); isScaled {
			y, a.Shift = s.peelOffsets(&a, index, shift), shift
		}
		a.Index = s.reg(y)
	}
	s.setBase(&a, x)
	return a
}

func (s *selector) setBase(a *mach.Addr, v ir.Value) {
	switch in := s.IR.At(v); {
	case in.Op == ir.SlotAddr:
		a.Area, a.ID = mach.Slot, int32(in.Aux)
	case in.Op == ir.SymAddr && (s.isArea(v) || a.Index == mach.NoReg && !s.IsImported(v)):
		a.Area, a.ID = mach.Symbol, int32(in.Aux)
		*a = s.reach(*a)
	default:
		a.Base = s.reg(v)
	}
}

// reach gives the operand for an address in the image. Only x86_64 can count from the program counter by itself.
func (s *selector) reach(a mach.Addr) mach.Addr {
	if s.mode.Word == 8 || s.Linkage != codegen.Relocatable {
		return a
	}
	base := s.Temp(s.IR.Ptr)
	s.Emit(mach.Inst{Op: opLocate, Dst: base, Mem: a})
	return mach.Addr{Base: base}
}

// isArea reports whether v is an address that an instruction can add registers to.
func (s *selector) isArea(v ir.Value) bool {
	op := s.IR.At(v).Op
	return op == ir.SlotAddr || op == ir.SymAddr && s.Linkage != codegen.Relocatable && !s.IsImported(v)
}

// peelOffsets moves the constants that are added to v, times 1<<shift, into a.
func (s *selector) peelOffsets(a *mach.Addr, v ir.Value, shift uint8) ir.Value {
	for {
		n, ok := s.constantTerm(v)
		if !ok || !isSmallOffset(int64(a.Offset)+n<<shift) {
			return v
		}
		a.Offset += int32(n << shift)
		v = s.IR.At(v).Args[0]
	}
}

// constantTerm gives n if v is x+n, and it is as good to use x.
func (s *selector) constantTerm(v ir.Value) (int64, bool) {
	in := s.IR.At(v)
	if in.Op != ir.Add || s.IsInductionStep(v) {
		return 0, false
	}
	return s.immediate(in.Args[1])
}

// scaled matches x times 2, 4 or 8.
func (s *selector) scaled(v ir.Value) (ir.Value, uint8, bool) {
	in := s.IR.At(v)
	if !s.IsLocal(v, ir.Shl) && !s.IsLocal(v, ir.Mul) {
		return v, 0, false
	}
	n, known := s.IR.IntValue(in.Args[1])
	if in.Op == ir.Mul {
		return in.Args[0], uint8(bits.TrailingZeros64(uint64(n))), known && (n == 2 || n == 4 || n == 8)
	}
	return in.Args[0], uint8(n), known && n >= 1 && n <= 3
}

func (s *selector) store(in *ir.Inst) {
	if !s.updatesInPlace(in) {
		inst := s.storeOf(in.Mem, in.Args[1])
		inst.Mem = s.Address(in.Args[0], in.Aux)
		s.Emit(inst)
		return
	}
	value := s.IR.At(in.Args[1])
	inst := mach.Inst{Op: counterparts[value.Op], Type: in.Mem, Mem: s.FoldLoad(value.Args[0])}
	if n, known := s.immediate(value.Args[1]); known {
		inst.Flags, inst.Imm = mach.HasImm, n
	} else {
		inst.B = s.reg(value.Args[1])
	}
	s.Emit(inst)
}

func (s *selector) StoreValue(to mach.Addr, v ir.Value) {
	inst := s.storeOf(s.IR.TypeOf(v), v)
	inst.Mem = to
	s.Emit(inst)
}

// storeOf is the store of v as a t, less its address.
func (s *selector) storeOf(t ir.Type, v ir.Value) mach.Inst {
	value := s.IR.At(v)
	if isImmediate := t == ir.F32 || fits32(value.Aux) && t.Size() <= s.mode.Word; value.Op != ir.Const || !isImmediate {
		return mach.Inst{Op: mach.Store, Type: t, B: s.reg(v)}
	}
	inst := mach.Inst{Op: opStoreImm, Type: ir.IntType(t.Size(), true), Imm: value.Aux}
	if t.IsFloat() {
		inst.Imm = int64(ir.FloatBits(value))
	}
	return inst
}

// updatesInPlace matches a store of "load op y" to where the load came from.
func (s *selector) updatesInPlace(store *ir.Inst) bool {
	value := s.IR.At(store.Args[1])
	op := counterparts[value.Op]
	if op < opAdd || op > opXor || !s.IsOwn(store.Args[1], value.Op) || !s.CanFoldLoad(value.Args[0]) {
		return false
	}
	load := s.IR.At(value.Args[0])
	return load.Args[0] == store.Args[0] && load.Aux == store.Aux && load.Mem.Size() == store.Mem.Size()
}

// nextChunk is the size of the next move of a block of which rest bytes remain.
// Small blocks avoid vectors, whose loads stall behind the stores of single fields.
func nextChunk(size, rest int64) int64 {
	if size > 24 && rest >= vectorSize {
		return vectorSize
	}
	return 1 << (bits.Len64(uint64(min(rest, 8))) - 1)
}

func (s *selector) CopyMem(to, from mach.Addr, size int64, _ bool) {
	if size > maxUnrolledBlock {
		s.LoadAddress(SI, from)
		s.repeat(opRepMovs, to, size, SI.Set())
		return
	}
	for done, chunk := int64(0), int64(0); done < size; done += chunk {
		chunk = nextChunk(size, size-done)
		if chunk == vectorSize {
			s.Emit(mach.Inst{Op: opLoadVector, Mem: from.Plus(done)})
			s.Emit(mach.Inst{Op: opStoreVector, Mem: to.Plus(done)})
			continue
		}
		t := ir.IntType(chunk, false)
		if chunk > s.mode.Word {
			t = ir.F64
		}
		temp := s.Temp(t)
		s.Emit(mach.Inst{Op: mach.Load, Type: t, Dst: temp, Mem: from.Plus(done)})
		s.Emit(mach.Inst{Op: mach.Store, Type: t, B: temp, Mem: to.Plus(done)})
	}
}

func (s *selector) clearMem(to mach.Addr, size int64) {
	if size > maxUnrolledBlock {
		s.Emit(mach.Inst{Op: opZero, Type: ir.I32, Dst: AX})
		s.repeat(opRepStos, to, size, AX.Set())
		return
	}
	if nextChunk(size, size) == vectorSize {
		s.Emit(mach.Inst{Op: opZero, Type: ir.F64, Dst: s.mode.Scratch})
	}
	for done, chunk := int64(0), int64(0); done < size; done += chunk {
		chunk = nextChunk(size, size-done)
		if chunk == vectorSize {
			s.Emit(mach.Inst{Op: opStoreVector, Mem: to.Plus(done)})
		} else {
			chunk = min(chunk, s.mode.Word)
			s.Emit(mach.Inst{Op: opStoreImm, Type: ir.IntType(chunk, true), Mem: to.Plus(done)})
		}
	}
}

// convertMem changes the format of a float through the x87.
func (s *selector) convertMem(to ir.Value, toType ir.Type, from ir.Value, fromType ir.Type) {
	s.Emit(mach.Inst{Op: mach.Load, Type: fromType, Dst: ST0, Mem: s.Address(from, 0)})
	s.Emit(mach.Inst{Op: mach.Store, Type: toType, B: ST0, Mem: s.Address(to, 0)})
}

// repeat is a string instruction whose source register is already set.
func (s *selector) repeat(op mach.Op, to mach.Addr, size int64, source mach.RegSet) {
	s.LoadAddress(DI, to)
	s.Emit(mach.Inst{Op: mach.Constant, Type: s.IR.Ptr, Dst: CX, Imm: size})
	regs := source | mach.SetOf(DI, CX)
	s.Emit(mach.Inst{Op: op, Reads: regs, Clobbers: regs})
}

func (s *selector) atomic(v ir.Value, in *ir.Inst) {
	inst := mach.Inst{Op: counterparts[in.Op], Type: in.Type, Mem: s.Address(in.Args[0], 0)}
	if in.Op != ir.CompareSwap {
		inst.Flags, inst.Dst = mach.Tied|mach.LateMem, s.Reg(v)
		inst.A = s.reg(in.Args[1])
		s.Emit(inst)
		return
	}
	inst.Op, inst.B, inst.Reads, inst.Clobbers = opCmpxchg, s.reg(in.Args[2]), AX.Set(), AX.Set()
	s.MoveValue(AX, in.Args[1])
	s.Emit(inst)
	s.Move(s.Reg(v), AX)
}
