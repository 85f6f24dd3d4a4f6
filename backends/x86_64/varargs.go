package x86_64

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/backends/x86"
	"pxx/ir"
)

// The fields of a va_list, and its register save area.
const (
	listInts      = 0 // the offset in the save area of the next integer register
	listFloats    = 4
	listStack     = 8
	listRegisters = 16
	listSize      = 24

	vectorSize = 16
	intSaveEnd = 8 * int64(len(intArguments))
	saveEnd    = intSaveEnd + vectorSize*floatArguments
)

func vaList() *abi.List {
	l := &abi.List{Convention: systemV{}, Size: listSize, IsArray: true, Start: startList}
	for i, r := range intArguments {
		l.Saved = append(l.Saved, abi.SavedRun(r, 1, ir.I64, 8*int64(i))...)
	}
	for i := range int64(floatArguments) {
		l.Saved = append(l.Saved, abi.SavedRun(x86.XMM0+mach.Reg(i), 1, ir.F64, intSaveEnd+vectorSize*i)...)
	}
	l.Step = func(b *ir.Builder, list ir.Value, class ir.Class, transfer abi.Transfer) {
		step(l, b, list, class, transfer)
	}
	return l
}

func startList(b *ir.Builder, list, registers, stack ir.Value, at abi.Cursor) {
	b.Store(ir.I32, list, listInts, b.Int(ir.I32, 8*int64(at.Ints)))
	b.Store(ir.I32, list, listFloats, b.Int(ir.I32, intSaveEnd+vectorSize*int64(at.Floats)))
	b.Store(ir.I64, list, listStack, b.BinaryInt(ir.Add, stack, at.Stack))
	b.Store(ir.I64, list, listRegisters, registers)
}

// step has the walk place the argument as if it were the first; the list says how far on it really is.
func step(l *abi.List, b *ir.Builder, list ir.Value, class ir.Class, transfer abi.Transfer) {
	pieces, taken := l.Alone(class)
	onStack, done := b.Label(), b.Label()
	if pieces[0].Reg != mach.NoReg {
		intBytes, floatBytes := 8*int64(taken.Ints), vectorSize*int64(taken.Floats)
		ints, floats := b.Load(ir.I32, list, listInts), b.Load(ir.I32, list, listFloats)
		intsFit, inRegisters := b.CompareInt(ir.BelowEq, ints, intSaveEnd-intBytes), b.Label()
		b.Branch(b.Binary(ir.And, intsFit, b.CompareInt(ir.BelowEq, floats, saveEnd-floatBytes)), inRegisters, onStack)
		b.Start(inRegisters)
		for _, p := range pieces {
			next := ints
			offset, _ := l.SavedAt(p.Reg)
			if p.Reg >= x86.XMM0 {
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
	l.StepInMemory(b, b.BinaryInt(ir.Add, list, listStack), class, transfer)
	b.Start(done)
}
