package lower

import (
	"pxx/frontend/c/sem"
	"pxx/ir"
)

// atomicCopy is System's routine for an object that no instruction moves whole.
const atomicCopy = "pxx.atomiccopy"

// isAtomicInParts reports whether t is atomic, and a plain access would take more than one instruction.
func (f *function) isAtomicInParts(t *sem.Type) bool {
	return t.Is(sem.Atomic) && (!t.IsScalar() || t.Size() > f.Ptr.Size())
}

// loadAtOnce reads such an object into a copy, and gives the value of that.
func (f *function) loadAtOnce(p place) ir.Value {
	snapshot := place{address: f.temporary(p.t), t: p.t.Plain}
	switch bits := integerLike(p.t); {
	case bits == ir.Void:
		f.copyAtOnce(snapshot.address, f.addressOf(p), p.t.Size())
	case bits.Size() > f.Ptr.Size():
		f.Store(bits, snapshot.address, 0, f.Emit(ir.Inst{Op: ir.AtomicAdd, Type: bits, Args: [3]ir.Value{f.addressOf(p), f.Zero(bits)}}))
	default:
		f.moveWord(bits, snapshot.address, f.addressOf(p))
	}
	return f.load(snapshot)
}

func (f *function) storeAtOnce(p place, x ir.Value) ir.Value {
	staged := f.temporary(p.t)
	x = f.store(place{address: staged, t: p.t.Plain}, x)
	switch bits := integerLike(p.t); {
	case bits == ir.Void:
		f.copyAtOnce(f.addressOf(p), staged, p.t.Size())
	case bits.Size() > f.Ptr.Size():
		f.Emit(ir.Inst{Op: ir.AtomicSwap, Type: bits, Args: [3]ir.Value{f.addressOf(p), f.Load(bits, staged, 0)}})
	default:
		f.moveWord(bits, f.addressOf(p), staged)
	}
	return x
}

// integerLike gives the integer that has the size and the alignment of an atomic type, or Void.
func integerLike(t *sem.Type) ir.Type {
	if size := t.Size(); size > 0 && size <= 8 && size&(size-1) == 0 && (t.IsScalar() || t.Align() >= size) {
		return ir.IntType(size, true)
	}
	return ir.Void
}

func (f *function) moveWord(bits ir.Type, to, from ir.Value) {
	f.Emit(ir.Inst{Op: ir.Fence})
	f.Flags = ir.Volatile
	f.Store(bits, to, 0, f.Load(bits, from, 0))
	f.Flags = 0
	f.Emit(ir.Inst{Op: ir.Fence})
}

func (f *function) copyAtOnce(to, from ir.Value, size int64) {
	f.Call(ir.ScalarSignature(ir.Void, f.Ptr, f.Ptr, f.Ptr), f.SymAddr(f.module.Declare(atomicCopy)), to, from, f.Word(size))
}

// swapOrRetry stores updated if p still holds old.
func (f *function) swapOrRetry(p place, old, updated ir.Value, retry ir.BlockID) {
	t, done := p.t.Mem(), f.Label()
	if p.t.IsFloat() {
		t = ir.IntType(p.t.Size(), true)
		old = f.Convert(ir.BitCast, t, old)
		updated = f.Convert(ir.BitCast, t, updated)
	}
	found := f.compareSwap(t, f.addressOf(p), old, updated)
	f.Branch(f.Compare(ir.Eq, found, old), done, retry)
	f.Start(done)
}

// compareSwap stores desired if the address holds expected, and gives what it held.
// The IR has that only for words, so a narrower integer changes with the word around it.
func (f *function) compareSwap(mem ir.Type, address, expected, desired ir.Value) ir.Value {
	if mem.Size() >= 4 {
		return f.Emit(ir.Inst{Op: ir.CompareSwap, Type: f.TypeOf(expected), Args: [3]ir.Value{address, expected, desired}})
	}
	home := f.BinaryInt(ir.And, address, -4)
	shift := f.BinaryInt(ir.Mul, f.BinaryInt(ir.And, f.ResizeInt(ir.I32, address, false), 3), 8)
	changes := f.BinaryInt(ir.And, f.Binary(ir.Xor, expected, desired), 1<<(8*mem.Size())-1)
	retry, swap, done := f.Label(), f.Label(), f.Label()
	f.Start(retry)
	f.Emit(ir.Inst{Op: ir.Fence})
	f.Flags = ir.Volatile
	word := f.Load(ir.I32, home, 0)
	f.Flags = 0
	found := f.Extend(ir.I32, mem, f.Binary(ir.ShrU, word, shift))
	f.Branch(f.Compare(ir.Eq, found, expected), swap, done)
	f.Start(swap)
	changed := f.Binary(ir.Xor, word, f.Binary(ir.Shl, changes, shift))
	f.Branch(f.Compare(ir.Eq, f.compareSwap(ir.I32, home, word, changed), word), done, retry)
	f.Start(done)
	return found
}
