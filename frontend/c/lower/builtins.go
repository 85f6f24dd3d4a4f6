package lower

import (
	"pxx/frontend/c/sem"
	"pxx/ir"
)

func (f *function) builtin(e *sem.Expr) (x ir.Value) {
	switch e.Op {
	case sem.VaStart:
		f.VaStart(f.value(e.X))
	case sem.VaArg:
		x = f.vaArg(e)
	case sem.Copy:
		x = f.value(e.X)
		f.CopyMem(x, f.value(e.Y), e.Int, 1)
	case sem.Clear:
		x = f.value(e.X)
		f.ClearMem(x, e.Int, 1)
	case sem.Expect:
		x = f.value(e.X)
	case sem.Overflow:
		x = f.overflow(e)
	case sem.Unreachable:
		f.Unreachable()
	default:
		panic("an expression that was not checked")
	}
	return x
}

// wide is an integer of 128 bits.
type wide struct{ low, high ir.Value }

func (f *function) widen(x ir.Value, signed bool) wide {
	low := f.ResizeInt(ir.I64, x, signed)
	if signed {
		return wide{low, f.BinaryInt(ir.ShrS, low, 63)}
	}
	return wide{low, f.Zero(ir.I64)}
}

// overflow computes the exact result, and compares it with what was stored.
func (f *function) overflow(e *sem.Expr) ir.Value {
	x := f.widen(f.value(e.X), e.X.Type.Signed)
	y := f.widen(f.value(e.Y), e.Y.Type.Signed)
	exact := wide{low: f.Binary(e.Code, x.low, y.low)}
	switch e.Code {
	case ir.Add:
		carry := f.ResizeInt(ir.I64, f.Compare(ir.Below, exact.low, x.low), false)
		exact.high = f.Binary(ir.Add, f.Binary(ir.Add, x.high, y.high), carry)
	case ir.Sub:
		borrow := f.ResizeInt(ir.I64, f.Compare(ir.Below, x.low, y.low), false)
		exact.high = f.Binary(ir.Sub, f.Binary(ir.Sub, x.high, y.high), borrow)
	default:
		cross := f.Binary(ir.Add, f.Binary(ir.Mul, x.low, y.high), f.Binary(ir.Mul, x.high, y.low))
		exact.high = f.Binary(ir.Add, f.Binary(ir.MulHighU, x.low, y.low), cross)
	}
	t := e.Z.Type.Elem
	result := f.narrow(f.ResizeInt(f.valueType(t), exact.low, false), t)
	f.store(place{address: f.value(e.Z), t: t}, result)
	stored := f.widen(result, t.Signed)
	return f.IsNonZero(f.Binary(ir.Or, f.Binary(ir.Xor, stored.low, exact.low), f.Binary(ir.Xor, stored.high, exact.high)))
}
