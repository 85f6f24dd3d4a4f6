package opt

import (
	"math"
	"math/bits"

	"pxx/ir"
)

// span is the range of an integer value, read as signed.
type span struct{ low, high int64 }

var emptySpan = span{math.MaxInt64, math.MinInt64}

// spanOfType gives the widest span for a type that is no integer.
func spanOfType(t ir.Type) span {
	switch t {
	case ir.U8, ir.U16, ir.U32:
		return span{0, 1<<t.Bits() - 1}
	case ir.I8, ir.I16, ir.I32:
		return span{-1 << (t.Bits() - 1), 1<<(t.Bits()-1) - 1}
	}
	return span{math.MinInt64, math.MaxInt64}
}

func (a span) has(n int64) bool      { return a.low <= n && n <= a.high }
func (a span) within(b span) bool    { return b.low <= a.low && a.high <= b.high }
func (a span) fits(t ir.Type) bool   { return a.within(spanOfType(t)) }
func (a span) union(b span) span     { return span{min(a.low, b.low), max(a.high, b.high)} }
func (a span) intersect(b span) span { return span{max(a.low, b.low), min(a.high, b.high)} }

// magnitude is a number of bits that holds the absolute value of all in a, or one less than that.
func (a span) magnitude() int {
	return bits.Len64(uint64(a.low^a.low>>63) | uint64(a.high^a.high>>63))
}

// fillBits sets all bits below the highest one of n.
func fillBits(n int64) int64 { return 1<<bits.Len64(uint64(n)) - 1 }

func (a span) plus(b span) (span, bool) {
	sum := span{a.low + b.low, a.high + b.high}
	return sum, (sum.low < a.low) == (b.low < 0) && (sum.high < a.high) == (b.high < 0)
}

func (a span) minus(b span) (span, bool) {
	rest := span{a.low - b.high, a.high - b.low}
	return rest, (rest.low > a.low) == (b.high < 0) && (rest.high > a.high) == (b.low < 0)
}

func (a span) times(b span) (span, bool) {
	p, q, r, s := a.low*b.low, a.low*b.high, a.high*b.low, a.high*b.high
	return span{min(p, q, r, s), max(p, q, r, s)}, a.magnitude()+b.magnitude() <= 62
}

// spanAnywhere gives the range of v without the help of branches. For a value
// that is yet to be visited, it goes by the instruction alone.
func (s *simplifier) spanAnywhere(v ir.Value) span {
	in := s.f.At(v)
	switch {
	case in.Op == ir.Const && in.Type.IsInt():
		return span{in.Aux, in.Aux}
	case in.Op.IsLeaf():
	case s.values[v].visited:
		return s.values[v].span
	case in.Op == ir.Load || in.Op == ir.Extend && in.Mem.Size() < in.Type.Size():
		return spanOfType(in.Mem)
	case in.Op == ir.Compare:
		return span{0, 1}
	case in.Op == ir.And:
		if mask, known := s.f.IntValue(in.Args[1]); known && mask >= 0 {
			return span{0, mask}
		}
	}
	return spanOfType(in.Type)
}

// spanOfResult gives the range of a pure instruction at the current point.
func (s *simplifier) spanOfResult(in *ir.Inst) span {
	full := spanOfType(in.Type)
	switch op := in.Op; {
	case in.Type.IsFloat():
	case op == ir.Compare:
		return span{0, 1}
	case op == ir.Select:
		return s.spanOf(in.Args[1]).union(s.spanOf(in.Args[2]))
	case op == ir.Extend || op == ir.Truncate:
		if op == ir.Extend {
			full = spanOfType(in.Mem)
		}
		if x := s.spanOf(in.Args[0]); x.within(full) {
			return x
		}
	case op >= ir.Add && op <= ir.Not:
		if result, ok := spanOfArithmetic(op, in.Type, s.spanOf(in.Args[0]), s.spanOf(in.Args[1])); ok && result.within(full) {
			return result
		}
	}
	return full
}

// spanOfArithmetic gives the range of the result before it wraps, if it can tell.
func spanOfArithmetic(op ir.Op, t ir.Type, x, y span) (span, bool) {
	switch op {
	case ir.Add:
		return x.plus(y)
	case ir.Sub:
		return x.minus(y)
	case ir.Neg:
		return span{}.minus(x)
	case ir.Not:
		return span{^x.high, ^x.low}, true
	case ir.Mul:
		return x.times(y)
	case ir.And, ir.Or, ir.Xor:
		return spanOfLogic(op, x, y), true
	case ir.Shl, ir.ShrS, ir.ShrU:
		return spanOfShift(op, t, x, y)
	case ir.DivS, ir.DivU:
		if y.low > 0 && (op == ir.DivS || x.low >= 0) {
			return span{min(x.low/y.low, x.low/y.high), max(x.high/y.low, x.high/y.high)}, true
		}
	case ir.RemS:
		if y.low > 0 {
			return span{max(min(x.low, 0), 1-y.high), min(max(x.high, 0), y.high-1)}, true
		}
	case ir.RemU:
		return span{0, y.high - 1}, y.low >= 0 && y.high > 0
	}
	return x, false
}

func spanOfLogic(op ir.Op, x, y span) span {
	switch {
	case op == ir.And && x.low >= 0 && y.low >= 0:
		return span{0, min(x.high, y.high)}
	case op == ir.And && x.low >= 0:
		return span{0, x.high}
	case op == ir.And && y.low >= 0:
		return span{0, y.high}
	case x.low >= 0 && y.low >= 0:
		return span{0, fillBits(x.high | y.high)}
	}
	width := x.union(y).magnitude()
	return span{-1 << width, 1<<width - 1}
}

func spanOfShift(op ir.Op, t ir.Type, x, count span) (span, bool) {
	if !count.within(span{0, t.Bits() - 1}) {
		count = span{0, t.Bits() - 1}
	}
	switch {
	case op == ir.Shl:
		result, ok := x.times(span{1 << count.low, 1 << count.high})
		return result, ok && count.high < 63
	case op == ir.ShrS || x.low >= 0:
		return span{min(x.low>>count.low, x.low>>count.high), max(x.high>>count.low, x.high>>count.high)}, true
	}
	return span{0, int64(t.Unsigned(-1) >> count.low)}, count.low > 0
}
