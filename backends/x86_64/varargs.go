package x86_64

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// The fields of a va_list, and its register save area.
const (
	listInts      = 0 // the offset in the save area of the next integer register
	listFloats    = 4
	listStack     = 8
	listRegisters = 16
	listSize      = 24

	intSaveEnd = 8 * int64(len(intArguments))
	saveEnd    = intSaveEnd + vectorSize*floatArguments
)

func vaList() *ir.VaList {
	return &ir.VaList{
		Size: listSize, Align: 8, IsArray: true, RegisterBytes: saveEnd,
		Arg: nextArgument, Put: putArgument, Build: buildList,
		ResultInMemory: func(class ir.Class) bool { return class.Size() > 0 && len(systemV{}.Result(nil, class)) == 0 },
	}
}

// savedOffsets is how far a walk has come, as a va_list says it.
func savedOffsets(c abi.Cursor) (ints, floats int64) {
	return 8 * int64(c.Ints), intSaveEnd + vectorSize*int64(c.Floats)
}

// savedOffset is where an argument register lies in the save area.
func savedOffset(r mach.Reg) int64 {
	for i, argument := range intArguments {
		if r == argument {
			return 8 * int64(i)
		}
	}
	return intSaveEnd + vectorSize*int64(r-xmm0)
}

// BeforeVariadicCall tells the callee in AL how many vector registers it must save.
func (s *selector) BeforeVariadicCall(plan *abi.Plan) mach.RegSet {
	s.Emit(mach.Inst{Op: opMoveImm, Type: ir.I32, Dst: rax, Imm: int64(plan.End.Floats)})
	return rax.Set()
}

// SaveTail stores the registers that the declared parameters leave over.
func (s *selector) SaveTail(area mach.Addr, declared abi.Cursor) {
	for _, r := range intArguments[declared.Ints:] {
		s.Emit(mach.Inst{Op: mach.Store, Type: ir.I64, B: r, Mem: area.Plus(savedOffset(r))})
	}
	for r := xmm0 + mach.Reg(declared.Floats); r < xmm0+floatArguments; r++ {
		s.Emit(mach.Inst{Op: mach.Store, Type: ir.F64, B: r, Mem: area.Plus(savedOffset(r))})
	}
}

func (s *selector) startList(list mach.Addr) {
	area, declared := s.Tail()
	ints, floats := savedOffsets(declared)
	s.Emit(mach.Inst{Op: opStoreImm, Type: ir.I32, Mem: list.Plus(listInts), Imm: ints})
	s.Emit(mach.Inst{Op: opStoreImm, Type: ir.I32, Mem: list.Plus(listFloats), Imm: floats})
	for i, address := range [...]mach.Addr{{Area: mach.Incoming, Offset: int32(declared.Stack)}, area} {
		temp := s.Temp(ir.I64)
		s.LoadAddress(temp, address)
		s.Emit(mach.Inst{Op: mach.Store, Type: ir.I64, B: temp, Mem: list.Plus(listStack + 8*int64(i))})
	}
}

func buildList(b *ir.Builder, list, registers, stack ir.Value) {
	ints, floats := savedOffsets(abi.Cursor{})
	b.Store(ir.I32, list, listInts, b.Int(ir.I32, ints))
	b.Store(ir.I32, list, listFloats, b.Int(ir.I32, floats))
	b.Store(ir.I64, list, listStack, stack)
	b.Store(ir.I64, list, listRegisters, registers)
}

// stepOver moves a list past an argument, and has transfer emit the code for each
// piece of it. The walk places the argument as if it were the first; the list says how far on it really is.
func stepOver(b *ir.Builder, list ir.Value, class ir.Class, transfer func(p abi.Piece, place ir.Value)) {
	var taken abi.Cursor
	pieces, onStack, done := systemV{}.Argument(nil, &taken, class, true), b.Label(), b.Label()
	if pieces[0].Reg != mach.NoReg {
		intBytes, floatBytes := 8*int64(taken.Ints), vectorSize*int64(taken.Floats)
		ints, floats := b.Load(ir.I32, list, listInts), b.Load(ir.I32, list, listFloats)
		intsFit, inRegisters := b.CompareInt(ir.BelowEq, ints, intSaveEnd-intBytes), b.Label()
		b.Branch(b.Binary(ir.And, intsFit, b.CompareInt(ir.BelowEq, floats, saveEnd-floatBytes)), inRegisters, onStack)
		b.Start(inRegisters)
		for _, p := range pieces {
			next, offset := ints, savedOffset(p.Reg)
			if p.Reg >= xmm0 {
				next, offset = floats, offset-intSaveEnd
			}
			place := b.Binary(ir.Add, b.Load(ir.I64, list, listRegisters), b.ResizeInt(ir.I64, next, false))
			transfer(p, b.BinaryInt(ir.Add, place, offset))
		}
		b.Store(ir.I32, list, listInts, b.BinaryInt(ir.Add, ints, intBytes))
		b.Store(ir.I32, list, listFloats, b.BinaryInt(ir.Add, floats, floatBytes))
		b.Jump(done)
	}
	b.Start(onStack)
	size, align := stackSlot(class)
	place := b.Load(ir.I64, list, listStack)
	if align > 8 {
		place = b.BinaryInt(ir.And, b.BinaryInt(ir.Add, place, align-1), -align)
	}
	transfer(abi.Piece{Size: class.Size()}, place)
	b.Store(ir.I64, list, listStack, b.BinaryInt(ir.Add, place, size))
	b.Start(done)
}

func nextArgument(b *ir.Builder, list ir.Value, class ir.Class) ir.Value {
	value := b.NewSlot(class.Size(), mach.StackAlign)
	stepOver(b, list, class, func(p abi.Piece, place ir.Value) { b.CopyMem(b.BinaryInt(ir.Add, value, p.Offset), place, p.Size) })
	return value
}

func putArgument(b *ir.Builder, list ir.Value, class ir.Class, source ir.Value) {
	stepOver(b, list, class, func(p abi.Piece, place ir.Value) { b.CopyMem(place, b.BinaryInt(ir.Add, source, p.Offset), p.Size) })
}

// spreadCall is the primitive pxx.spread. Its one parameter, which comes on the stack,
// is a record of the callee, the register area, and the start and size of the stack arguments.
func (e *encoder) spreadCall(frame *mach.Frame) {
	field := func(i int64) operand { return memory(rbp, 16+8*i, 8) }
	*frame = mach.Frame{Size: 16, Dynamic: true, Used: rbp.Set()}
	e.withRegister(push, register(rbp, 8))
	e.move(rbp, rsp, 8)
	e.regRM(movLoad, register(rcx, 8), field(3))
	e.regRM(opcodes[opSub], register(rsp, 8), register(rcx, 8))
	e.arithmeticImmediate(opAnd, register(rsp, 8), -mach.StackAlign)
	e.regRM(movLoad, register(rsi, 8), field(2))
	e.move(rdi, rsp, 8)
	e.plain("rep movsb", 0xF3, 0xA4)
	e.regRM(movLoad, register(rax, 8), field(1))
	for _, r := range intArguments {
		e.regRM(movLoad, register(r, 8), memory(rax, savedOffset(r), 8))
	}
	for r := xmm0; r < xmm0+floatArguments; r++ {
		e.regRM(opcodes[opLoadVector], register(r, vectorSize), memory(rax, savedOffset(r), vectorSize))
	}
	e.moveImmediate(register(rax, 4), floatArguments)
	e.rmImm(callIndirect, field(0), immediate{})
	e.move(rsp, rbp, 8)
	e.withRegister(pop, register(rbp, 8))
	e.ret()
}
