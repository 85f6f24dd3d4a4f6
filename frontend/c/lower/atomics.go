package lower

import "pxx/ir"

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
