package aarch64

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

const listStack, listSize = 0, 32

// bank is how a va_list reaches the saved registers of one kind: by a negative offset from their top.
type bank struct {
	first       mach.Reg
	saved       ir.Type
	end         int64 // of its part of the save area
	top, offset int64 // the fields of the list
}

var banks = [mach.NumBanks]bank{
	mach.IntBank:   {first: x0, saved: ir.I64, end: 64, top: 8, offset: 24},
	mach.FloatBank: {first: v0, saved: ir.LongDouble, end: 192, top: 16, offset: 28},
}

func vaList() *abi.List {
	l := &abi.List{Convention: aapcs64{}, Size: listSize, Start: startList}
	for _, k := range banks {
		l.Saved = append(l.Saved, abi.SavedRun(k.first, argumentRegisters, k.saved, k.end-argumentRegisters*k.saved.Size())...)
	}
	l.Step = func(b *ir.Builder, list ir.Value, class ir.Class, transfer abi.Transfer) {
		step(l, b, list, class, transfer)
	}
	return l
}

func startList(b *ir.Builder, list, registers, stack ir.Value, at abi.Cursor) {
	b.Store(ir.I64, list, listStack, b.BinaryInt(ir.Add, stack, at.Stack))
	for i, taken := range [...]int{at.Ints, at.Floats} {
		k := banks[i]
		b.Store(ir.I64, list, k.top, b.BinaryInt(ir.Add, registers, k.end))
		b.Store(ir.I32, list, k.offset, b.Int(ir.I32, int64(taken-argumentRegisters)*k.saved.Size()))
	}
}

// step has the walk place the argument as if it were the first; the list says how far on it really is.
func step(l *abi.List, b *ir.Builder, list ir.Value, class ir.Class, transfer abi.Transfer) {
	pieces, _ := l.Alone(class)
	if len(pieces) == 0 {
		return
	}
	k := banks[mach.BankOf(pieces[0].Type)]
	offset := b.Load(ir.I32, list, k.offset)
	if _, align := l.InMemory(class, ir.I64); align > k.saved.Size() {
		offset = b.BinaryInt(ir.And, b.BinaryInt(ir.Add, offset, align-1), -align)
	}
	next := b.BinaryInt(ir.Add, offset, int64(len(pieces))*k.saved.Size())
	inRegisters, onStack, done := b.Label(), b.Label(), b.Label()
	b.Branch(b.CompareInt(ir.Le, next, 0), inRegisters, onStack)
	b.Start(inRegisters)
	b.Store(ir.I32, list, k.offset, next)
	place := b.Binary(ir.Add, b.Load(ir.I64, list, k.top), b.ResizeInt(ir.I64, offset, true))
	for i, p := range pieces {
		transfer(p, b.BinaryInt(ir.Add, place, int64(i)*k.saved.Size()))
	}
	b.Jump(done)
	b.Start(onStack)
	b.Store(ir.I32, list, k.offset, b.Zero(ir.I32))
	l.StepInMemory(b, list, class, transfer)
	b.Start(done)
}
