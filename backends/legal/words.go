package legal

import (
	"math/bits"

	"pxx/ir"
)

// Operations on one word that some targets lack.

func (l *Legaliser) unary(op ir.Op, x ir.Value) ir.Value {
	return l.narrow(ir.Inst{Op: op, Type: ir.I32, Args: [3]ir.Value{x}})
}

func (l *Legaliser) binaryInt(op ir.Op, x ir.Value, n int64) ir.Value {
	return l.binary(op, x, l.Int(ir.I32, n))
}

// binary knows the identities that the halves of extended values and of constants call for.
func (l *Legaliser) binary(op ir.Op, x, y ir.Value) ir.Value {
	if op.Commutes() && l.At(x).Op == ir.Const {
		x, y = y, x
	}
	n, known := l.IntValue(y)
	switch zero := l.Zero(ir.I32); {
	case x == zero && op.IsShift(), known && n == 0 && (op == ir.And || op == ir.Mul || op == ir.MulHighU):
		return zero
	case known && n == -1 && op == ir.And:
		return x
	case known && n > 0 && n&(n-1) == 0 && op == ir.MulHighU:
		return l.BinaryInt(ir.ShrU, l.BinaryInt(ir.ShrU, x, 1), 31-int64(bits.TrailingZeros64(uint64(n))))
	case op == ir.MulHighS || op == ir.MulHighU:
		return l.narrow(ir.Inst{Op: op, Type: ir.I32, Args: [3]ir.Value{x, y}})
	}
	return l.Binary(op, x, y)
}

// narrow emits an instruction whose operands and result fit in registers.
func (l *Legaliser) narrow(in ir.Inst) ir.Value {
	x, y := in.Args[0], in.Args[1]
	switch op := in.Op; {
	case op.IsDivision() && l.lacks(Divide):
		return l.call(divisions32[op-ir.DivS], in.Type, halves{low: x}, halves{low: y}).low
	case (op == ir.RemS || op == ir.RemU) && l.lacks(Remainder):
		return l.Binary(ir.Sub, x, l.Binary(ir.Mul, l.Binary(op-ir.RemS+ir.DivS, x, y), y))
	case (op == ir.MulHighS || op == ir.MulHighU) && l.lacks(MulHigh):
		return l.mulHighByQuarters(op, x, y)
	case op == ir.RotateRight && l.lacks(Rotate):
		return l.Binary(ir.Or, l.Binary(ir.ShrU, x, y), l.Binary(ir.Shl, x, l.Unary(ir.Neg, y)))
	case op == ir.LeadingZeros && l.lacks(LeadingZeros):
		return l.searchLeadingZeros(x)
	case op == ir.TrailingZeros && l.lacks(TrailingZeros):
		return l.BinaryInt(ir.Xor, l.unary(ir.LeadingZeros, l.Binary(ir.And, x, l.Unary(ir.Neg, x))), 31)
	case op == ir.ByteSwap && l.lacks(ByteSwap):
		return l.swapBytes(x)
	case op == ir.CompareSwap && l.lacks(Atomics):
		return l.call(compareSwap32, in.Type, halves{low: x}, halves{low: y}, halves{low: in.Args[2]}).low
	case op == ir.AtomicAdd && l.lacks(Atomics):
		return l.call(atomicAdd32, in.Type, halves{low: x}, halves{low: y}).low
	case op == ir.AtomicSwap && l.lacks(Atomics):
		return l.call(atomicSwap32, in.Type, halves{low: x}, halves{low: y}).low
	case op == ir.WidenMem && l.lacks(X87):
		return l.call(widenLongDouble, ir.Void, halves{low: x}, halves{low: y}).low
	case op == ir.NarrowMem && l.lacks(X87):
		return l.call(narrowLongDouble, ir.Void, halves{low: x}, halves{low: y}).low
	case op == ir.VaStart:
		l.startList(x)
		return ir.None
	}
	return l.Emit(in)
}

func (l *Legaliser) mulHighByQuarters(op ir.Op, x, y ir.Value) ir.Value {
	down := ir.ShrU
	if op == ir.MulHighS {
		down = ir.ShrS
	}
	low := func(v ir.Value) ir.Value { return l.BinaryInt(ir.And, v, 0xFFFF) }
	high := func(v ir.Value) ir.Value { return l.BinaryInt(down, v, 16) }
	x0, x1, y0, y1 := low(x), high(x), low(y), high(y)
	first := l.binary(ir.Add, l.binary(ir.Mul, x1, y0), l.BinaryInt(ir.ShrU, l.binary(ir.Mul, x0, y0), 16))
	second := l.binary(ir.Add, l.binary(ir.Mul, x0, y1), low(first))
	return l.binary(ir.Add, l.binary(ir.Add, l.binary(ir.Mul, x1, y1), high(first)), high(second))
}

func (l *Legaliser) searchLeadingZeros(x ir.Value) ir.Value {
	count := l.Zero(ir.I32)
	for log := int64(4); log >= 0; log-- {
		step := l.BinaryInt(ir.Shl, l.CompareInt(ir.Eq, l.BinaryInt(ir.ShrU, x, 32-1<<log), 0), log)
		count, x = l.binary(ir.Add, count, step), l.Binary(ir.Shl, x, step)
	}
	return count
}

func (l *Legaliser) swapBytes(x ir.Value) ir.Value {
	outer := l.Binary(ir.Or, l.BinaryInt(ir.Shl, x, 24), l.BinaryInt(ir.ShrU, x, 24))
	second, third := l.BinaryInt(ir.And, l.BinaryInt(ir.ShrU, x, 8), 0xFF), l.BinaryInt(ir.And, l.BinaryInt(ir.ShrU, x, 16), 0xFF)
	return l.Binary(ir.Or, outer, l.Binary(ir.Or, l.BinaryInt(ir.Shl, second, 16), l.BinaryInt(ir.Shl, third, 8)))
}
