package legal

import (
	"math"

	"pxx/ir"
)

// softFloat computes on the bits of floats. A Single is computed as a Double and
// rounded again, which is exact: 53 bits are more than 2*24+2.
func (l *Legaliser) softFloat(in *ir.Inst, from ir.Type, x, y halves) halves {
	switch in.Op {
	case ir.BitCast:
		return x
	case ir.FNeg:
		return l.changeSign(ir.Xor, x, math.MinInt32)
	case ir.FAbs:
		return l.changeSign(ir.And, x, math.MaxInt32)
	case ir.IntToFloat:
		if from == ir.I32 {
			x = l.extend(ir.I32, x.low)
		}
		if in.Type == ir.F32 {
			return l.call(intToSingle, ir.I32, x)
		}
		return l.call(intToDouble, ir.I64, x)
	}
	if from == ir.F32 {
		x = l.call(singleToDouble, ir.I64, x)
		if y.low != ir.None {
			y = l.call(singleToDouble, ir.I64, y)
		}
	}
	switch in.Op {
	case ir.Compare:
		return halves{low: l.compareFloats(in.Cond, x, y)}
	case ir.FloatToInt, ir.FloatRound:
		return l.toInteger(in, x)
	case ir.FSqrt:
		x = l.call(arithmetic[in.Op-ir.FAdd], ir.I64, x)
	case ir.FAdd, ir.FSub, ir.FMul, ir.FDiv:
		x = l.call(arithmetic[in.Op-ir.FAdd], ir.I64, x, y)
	}
	if in.Type == ir.F32 {
		return l.call(doubleToSingle, ir.I32, x)
	}
	return x
}

func (l *Legaliser) changeSign(op ir.Op, x halves, mask int64) halves {
	if x.high == ir.None {
		return halves{low: l.BinaryInt(op, x.low, mask)}
	}
	return halves{x.low, l.BinaryInt(op, x.high, mask)}
}

// compareFloats asks a routine that gives -1, 0 or 1, and 1 for a NaN too.
func (l *Legaliser) compareFloats(cond ir.Cond, x, y halves) ir.Value {
	if cond == ir.Gt || cond == ir.Ge {
		cond, x, y = cond.Swapped(), y, x
	}
	return l.CompareInt(cond, l.call(compareDoubles, ir.I32, x, y).low, 0)
}

// toInteger truncates or rounds a Double.
func (l *Legaliser) toInteger(in *ir.Inst, x halves) halves {
	routine := truncateDouble
	if in.Op == ir.FloatRound {
		routine = roundDouble
	}
	x = l.call(routine, ir.I64, x)
	if in.Type == ir.I32 {
		x.high = ir.None
	}
	return x
}
