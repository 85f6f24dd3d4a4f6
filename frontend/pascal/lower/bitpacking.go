package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// Fields and elements that do not start or end on a byte.

func (f *function) loadBits(e *sem.Bits) ir.Value {
	x := f.runtime("rtLoadBits", f.address(e.X), f.value(e.Start), f.Word(e.Width))
	if e.Signed {
		x = f.BinaryInt(ir.ShrS, f.BinaryInt(ir.Shl, x, 64-e.Width), 64-e.Width)
	}
	return f.ResizeInt(f.scalarType(e.T).Promoted(), x, e.Signed)
}

func (f *function) storeBits(target *sem.Bits, value sem.Expr) {
	bits := f.ResizeInt(ir.I64, f.value(value), target.Signed)
	f.runtime("rtStoreBits", f.address(target.X), f.value(target.Start), f.Word(target.Width), bits)
}
