package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// A routine takes the addresses that it is given for aligned. On a target where that matters, a part of a packed
// record is therefore lent as an aligned copy, which is written back after the call.

// loan is a variable, and the address under which a callee has it.
type loan struct {
	home, lent ir.Value
	size       int64
}

// maxLoanSize leaves out the types that only overlay a buffer.
const maxLoanSize = 1 << 16

// part is the address of a t at an offset in something with the given alignment.
func (f *function) part(whole ir.Value, align, offset int64, t *sem.Type) ir.Value {
	address := f.BinaryInt(ir.Add, whole, offset)
	if isOffAlignment(align, offset, t) {
		f.Distrust(address, f.module.Layout.Strictness)
	}
	return address
}

func isOffAlignment(align, offset int64, t *sem.Type) bool {
	wanted := min(t.Align, 4)
	return wanted > 1 && (align < wanted || offset%wanted != 0)
}

// lend gives an aligned address for the t at home. If the callee may write there, repay brings that back.
func (f *function) lend(t *sem.Type, home ir.Value, writes bool) ir.Value {
	strictness := f.Strictness(home)
	if strictness == ir.Lenient || t.Align == 1 || t.Size > maxLoanSize || f.isScalar(t) && !strictness.Binds(f.scalarType(t)) {
		return home
	}
	isOff := f.CompareInt(ir.Ne, f.BinaryInt(ir.And, home, min(t.Align, 4)-1), 0)
	l := loan{home, f.Select(isOff, f.NewSlot(t.Size, t.Align), home), t.Size}
	f.copyIfApart(l.lent, l.home, l.size)
	if writes {
		f.loans = append(f.loans, l)
	}
	return l.lent
}

func (f *function) copyIfApart(to, from ir.Value, size int64) {
	f.When(f.Compare(ir.Ne, to, from), func() { f.CopyMem(to, from, size, 1) })
}

// repay makes a call, and however that ends writes back what has been lent since f.loans had the length mark.
func (f *function) repay(mark int, call func() ir.Value) ir.Value {
	loans := f.loans[mark:]
	if len(loans) == 0 {
		return call()
	}
	writeBack := func() {
		for _, l := range loans {
			f.copyIfApart(l.home, l.lent, l.size)
		}
	}
	var result ir.Value
	pad, done := f.NewPad(), f.newTarget()
	f.guard(pad, done, func() { result = call() }, writeBack)
	f.Start(pad)
	writeBack()
	f.resume()
	f.Start(done.block)
	f.loans = f.loans[:mark]
	return result
}

// manage calls a routine that works on values of type t, and changes the first of them.
func (f *function) manage(t *sem.Type, call func(operands ...ir.Value) ir.Value, addresses ...ir.Value) {
	mark := len(f.loans)
	var buffer [2]ir.Value
	operands := buffer[:len(addresses)]
	for i, address := range addresses {
		operands[i] = f.lend(t, address, i == 0)
	}
	f.repay(mark, func() ir.Value { return call(operands...) })
}

// notePinned remembers that the temporary in which the checker keeps an address holds a misaligned one.
func (f *function) notePinned(target sem.Expr, address ir.Value) {
	if ref, isVariable := target.(*sem.VarRef); isVariable && ref.Var.Name == nil && f.Strictness(address) != ir.Lenient {
		f.misalignedPins[ref.Var] = true
	}
}

// pointee is the address that a pointer holds.
func (f *function) pointee(pointer sem.Expr) ir.Value {
	address := f.value(pointer)
	if ref, isVariable := pointer.(*sem.VarRef); isVariable && len(f.misalignedPins) > 0 && f.misalignedPins[ref.Var] {
		f.Distrust(address, f.module.Layout.Strictness)
	}
	return address
}
