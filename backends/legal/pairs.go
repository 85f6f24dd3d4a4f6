package legal

import "pxx/ir"

// 64-bit arithmetic in 32-bit halves.

// wide rewrites an instruction whose result or first operand, of type from, is an I64.
func (l *Legaliser) wide(in *ir.Inst, from ir.Type, x, y, z halves) halves {
	zero := l.Zero(ir.I32)
	switch in.Op {
	case ir.Add:
		return l.add(x, y)
	case ir.Sub:
		return l.subtract(x, y)
	case ir.Neg:
		return l.subtract(halves{zero, zero}, x)
	case ir.Mul:
		return l.multiply(x, y)
	case ir.MulHighS, ir.MulHighU:
		return l.multiplyHigh(in.Op, x, y)
	case ir.DivS, ir.DivU, ir.RemS, ir.RemU:
		return l.call(divisions64[in.Op-ir.DivS], ir.I64, x, y)
	case ir.And, ir.Or, ir.Xor:
		return l.both(in.Op, x, y)
	case ir.Not:
		return halves{l.Unary(ir.Not, x.low), l.Unary(ir.Not, x.high)}
	case ir.Shl, ir.ShrS, ir.ShrU:
		return l.shift(in.Op, x, y.low)
	case ir.RotateRight:
		return l.both(ir.Or, l.shift(ir.ShrU, x, y.low), l.shift(ir.Shl, x, l.Unary(ir.Neg, y.low)))
	case ir.LeadingZeros:
		return halves{l.countZeros(in.Op, x.high, x.low), zero}
	case ir.TrailingZeros:
		return halves{l.countZeros(in.Op, x.low, x.high), zero}
	case ir.ByteSwap:
		return halves{l.unary(in.Op, x.high), l.unary(in.Op, x.low)}
	case ir.Compare:
		return halves{low: l.compare(in.Cond, x, y)}
	case ir.Truncate:
		return halves{low: x.low}
	case ir.Extend:
		if in.Mem == ir.I64 {
			return x
		}
		return l.extend(in.Mem, x.low)
	case ir.AtomicAdd:
		if y.low == zero && y.high == zero {
			return l.call(AtomicLoad64, ir.I64, x) // which needs no right to write
		}
		return l.call(atomicAdd64, ir.I64, x, y)
	case ir.AtomicSwap:
		return l.call(atomicSwap64, ir.I64, x, y)
	case ir.CompareSwap:
		return l.call(CompareSwap64, ir.I64, x, y, z)
	}
	return l.convertFloat(in, from, x)
}

// convertFloat converts between an I64 and a float that the hardware holds.
func (l *Legaliser) convertFloat(in *ir.Inst, from ir.Type, x halves) halves {
	switch {
	case in.Op == ir.BitCast:
		slot := l.NewSlot(8, 8)
		l.access(ir.Inst{Op: ir.Store, Mem: from}, slot, x)
		return l.access(ir.Inst{Op: ir.Load, Type: in.Type, Mem: in.Type}, slot, halves{})
	case in.Op != ir.IntToFloat:
		if from == ir.F32 {
			x.low = l.Convert(ir.FloatCast, ir.F64, x.low)
		}
		return l.toInteger(in, x)
	case x.high == l.Zero(ir.I32) && in.Type == ir.F64:
		signed := l.Convert(ir.IntToFloat, ir.F64, l.BinaryInt(ir.Xor, x.low, 1<<31))
		// Rounding downwards would make -0 of 0.
		return halves{low: l.Unary(ir.FAbs, l.Binary(ir.FAdd, signed, l.Float(ir.F64, 1<<31)))}
	case l.isSignOf(x.high, x.low):
		return halves{low: l.Convert(ir.IntToFloat, in.Type, x.low)}
	case in.Type == ir.F32:
		return l.call(intToSingle, ir.F32, x)
	}
	return l.call(intToDouble, ir.F64, x)
}

func (l *Legaliser) isSignOf(high, low ir.Value) bool {
	last := l.Int(ir.I32, 31)
	return l.At(high).Op == ir.ShrS && l.At(high).Args == [3]ir.Value{low, last}
}

func (l *Legaliser) extend(from ir.Type, x ir.Value) halves {
	if from.IsNarrow() {
		x = l.Extend(ir.I32, from, x)
	}
	if from.Wrap(-1) > 0 {
		return halves{x, l.Zero(ir.I32)}
	}
	return halves{x, l.BinaryInt(ir.ShrS, x, 31)}
}

func (l *Legaliser) both(op ir.Op, x, y halves) halves {
	return halves{l.binary(op, x.low, y.low), l.binary(op, x.high, y.high)}
}

// borrow is 1 if x is below y.
func (l *Legaliser) borrow(x, y ir.Value) ir.Value {
	if zero := l.Zero(ir.I32); y == zero || x == y {
		return zero
	}
	return l.Compare(ir.Below, x, y)
}

func (l *Legaliser) add(x, y halves) halves {
	sum := l.both(ir.Add, x, y)
	if l.At(x.low).Op == ir.Const {
		y = x
	}
	return halves{sum.low, l.binary(ir.Add, sum.high, l.borrow(sum.low, y.low))}
}

func (l *Legaliser) subtract(x, y halves) halves {
	high := l.binary(ir.Sub, l.binary(ir.Sub, x.high, y.high), l.borrow(x.low, y.low))
	return halves{l.binary(ir.Sub, x.low, y.low), high}
}

// product is the whole product of two unsigned words.
func (l *Legaliser) product(x, y ir.Value) halves {
	return halves{l.binary(ir.Mul, x, y), l.binary(ir.MulHighU, x, y)}
}

func (l *Legaliser) multiply(x, y halves) halves {
	if l.isSignOf(x.high, x.low) && l.isSignOf(y.high, y.low) {
		return halves{l.binary(ir.Mul, x.low, y.low), l.binary(ir.MulHighS, x.low, y.low)}
	}
	p := l.product(x.low, y.low)
	cross := l.binary(ir.Add, l.binary(ir.Mul, x.low, y.high), l.binary(ir.Mul, x.high, y.low))
	return halves{p.low, l.binary(ir.Add, p.high, cross)}
}

func (l *Legaliser) multiplyHigh(op ir.Op, x, y halves) halves {
	word := func(v ir.Value) halves { return l.extend(ir.U32, v) }
	first := l.add(l.product(x.high, y.low), word(l.binary(ir.MulHighU, x.low, y.low)))
	second := l.add(l.product(x.low, y.high), word(first.low))
	result := l.add(l.add(l.product(x.high, y.high), word(first.high)), word(second.high))
	if op == ir.MulHighS {
		// Read as unsigned, a negative factor has added the other to the upper half.
		for _, factors := range [...][2]halves{{x, y}, {y, x}} {
			sign := l.BinaryInt(ir.ShrS, factors[0].high, 31)
			result = l.subtract(result, l.both(ir.And, factors[1], halves{sign, sign}))
		}
	}
	return result
}

// shift works on the half that the bits leave, the source, and the one that they enter.
func (l *Legaliser) shift(op ir.Op, x halves, count ir.Value) halves {
	source, other, along, against, fill := x.high, x.low, ir.ShrU, ir.Shl, l.Zero(ir.I32)
	if op == ir.Shl {
		source, other, along, against = x.low, x.high, ir.Shl, ir.ShrU
	} else if op == ir.ShrS {
		fill = l.BinaryInt(ir.ShrS, x.high, 31)
	}
	switch n, known := l.IntValue(count); {
	case known && n&32 != 0:
		source, other = fill, l.binaryInt(op, source, n&31)
	case known && n&31 != 0:
		other = l.binary(ir.Or, l.binaryInt(along, other, n&31), l.binaryInt(against, source, 32-n&31))
		source = l.binaryInt(op, source, n&31)
	case !known:
		// Two steps, since a count of 32 would be taken as 0.
		crossing := l.binary(against, l.binaryInt(against, source, 1), l.Unary(ir.Not, count))
		near, shifted := l.binary(ir.Or, l.binary(along, other, count), crossing), l.binary(op, source, count)
		far := l.CompareInt(ir.Ne, l.BinaryInt(ir.And, count, 32), 0)
		source, other = l.Select(far, fill, shifted), l.Select(far, shifted, near)
	}
	if op == ir.Shl {
		return halves{source, other}
	}
	return halves{other, source}
}

func (l *Legaliser) countZeros(op ir.Op, first, second ir.Value) ir.Value {
	isEmpty := l.CompareInt(ir.Eq, first, 0)
	return l.Binary(ir.Add, l.unary(op, l.Select(isEmpty, second, first)), l.BinaryInt(ir.Shl, isEmpty, 5))
}

func (l *Legaliser) compare(cond ir.Cond, x, y halves) ir.Value {
	zero := l.Zero(ir.I32)
	switch {
	case x.high == y.high:
		return l.Compare(cond.Unsigned(), x.low, y.low)
	case l.isSignOf(x.high, x.low) && l.isExtended(y):
		return l.Compare(cond, x.low, y.low)
	case cond == ir.Eq || cond == ir.Ne:
		difference := l.both(ir.Xor, x, y)
		return l.Compare(cond, l.binary(ir.Or, difference.low, difference.high), zero)
	case y.low == zero && (cond == ir.Lt || cond == ir.Ge || cond == ir.Below || cond == ir.AboveEq),
		y.low == l.Int(ir.I32, -1) && (cond == ir.Gt || cond == ir.Le || cond == ir.Above || cond == ir.BelowEq):
		return l.Compare(cond, x.high, y.high)
	}
	// The upper halves decide, unless they are equal.
	lower, upper := l.Compare(cond.Unsigned(), x.low, y.low), l.Compare(cond, x.high, y.high)
	return l.Select(l.Compare(ir.Eq, x.high, y.high), lower, upper)
}

// isExtended reports whether x is known to fit in a signed word.
func (l *Legaliser) isExtended(x halves) bool {
	if low, known := l.IntValue(x.low); known {
		return x.high == l.Int(ir.I32, low>>31)
	}
	return l.isSignOf(x.high, x.low)
}
