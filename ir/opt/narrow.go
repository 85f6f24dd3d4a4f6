package opt

import (
	"math"

	"pxx/ir"
)

// Pascal computes with 64 bits and stores 32. The rules here move such
// arithmetic back to I32, where only the lower half of the result is used or
// where the ranges of the operands leave the upper half no say.

// maxNarrowDepth bounds the recursion of lowHalf.
const maxNarrowDepth = 48

// narrowDepth is 0 unless the lower half of an I64 can be computed without any
// I64, from extended operands. Then it is the height of the expression.
func (s *simplifier) narrowDepth(in *ir.Inst) uint8 {
	if in.Type != ir.I64 {
		return 0
	}
	x, y := in.Args[0], in.Args[1]
	switch in.Op {
	case ir.Extend:
		return 1
	case ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor:
	case ir.Shl:
		if !s.spanOf(y).within(span{0, 31}) {
			return 0
		}
		y = x
	case ir.Neg, ir.Not:
		y = x
	default:
		return 0
	}
	left, right := s.depthOf(x), s.depthOf(y)
	// A 32-bit target gains from every I64 operation that goes.
	if min(left, right) == 0 && s.f.Ptr == ir.I64 || max(left, right) >= maxNarrowDepth {
		return 0
	}
	return max(left, right) + 1
}

func (s *simplifier) depthOf(v ir.Value) uint8 {
	switch op := s.f.At(v).Op; {
	case op == ir.Const:
		return 1
	case op.IsLeaf():
		return 0
	}
	return s.values[v].narrows
}

func (s *simplifier) narrows(v ir.Value) bool { return s.depthOf(v) > 0 }

// lowHalf gives the lower half of an I64.
func (s *simplifier) lowHalf(v ir.Value) ir.Value {
	in := *s.f.At(v)
	if in.Op == ir.Const {
		return s.f.Int(ir.I32, in.Aux)
	}
	if !s.narrows(v) {
		return s.emit(unary(ir.Truncate, ir.I32, v))
	}
	if known := &s.values[v]; known.low != ir.None && s.flow.Dominates(known.lowBlock, s.block) {
		return known.low
	}
	in.Type = ir.I32
	for i, x := range in.Args {
		if s.f.TypeOf(x) == ir.I64 {
			in.Args[i] = s.lowHalf(x)
		}
	}
	low := in.Args[0]
	if in.Op != ir.Extend || in.Mem.IsNarrow() {
		low = s.emit(in)
	}
	s.values[v].low, s.values[v].lowBlock = low, s.block
	return low
}

// narrowArithmetic computes an I64 operation as an extended I32, if that gives the same.
func (s *simplifier) narrowArithmetic(in *ir.Inst) ir.Value {
	op, x, y := in.Op, in.Args[0], in.Args[1]
	if !op.IsDivision() && (op != ir.And && op != ir.ShrS && op != ir.ShrU || !s.narrows(x)) {
		return ir.None
	}
	left, right := s.spanOf(x), s.spanOf(y)
	from, fits := ir.U32, false
	switch op {
	case ir.DivU, ir.RemU:
		fits = left.fits(ir.U32) && right.fits(ir.U32)
	case ir.DivS, ir.RemS:
		overflows := left.low == math.MinInt32 && right.has(-1)
		from, fits = ir.I32, left.fits(ir.I32) && right.fits(ir.I32) && !overflows
	case ir.ShrU:
		fits = left.fits(ir.U32) && right.within(span{0, 31})
	case ir.ShrS:
		from, fits = ir.I32, left.fits(ir.I32) && right.within(span{0, 31})
	case ir.And:
		fits = s.narrows(y) && (left.fits(ir.U32) || right.fits(ir.U32))
	}
	if !fits {
		return ir.None
	}
	x = s.lowHalf(x)
	if !op.IsShift() {
		y = s.lowHalf(y)
	}
	return s.emit(extend(ir.I64, from, s.emit(binary(op, ir.I32, x, y))))
}

func (s *simplifier) narrowCompare(in *ir.Inst) ir.Value {
	x, y, cond := in.Args[0], in.Args[1], in.Cond
	if s.f.Ptr == ir.I64 && (!s.narrows(x) || !s.narrows(y)) {
		return ir.None
	}
	switch both := s.spanOf(x).union(s.spanOf(y)); {
	case both.fits(ir.I32):
	case both.fits(ir.U32):
		cond = cond.Unsigned()
	default:
		return ir.None
	}
	x = s.lowHalf(x)
	return s.emit(compare(cond, x, s.lowHalf(y)))
}

func (s *simplifier) rewriteExtend(in *ir.Inst) ir.Value {
	t, x := in.Type, in.Args[0]
	def, fits := *s.f.At(x), s.spanOf(x).fits(in.Mem)
	switch {
	case def.Type == t && (fits || in.Mem.Size() == t.Size()):
		return x
	case def.Type == ir.I64 && s.narrows(x):
		return s.emit(extend(t, in.Mem, s.lowHalf(x)))
	case def.Op == ir.Extend && def.Type == ir.I32 && def.Mem.Size() >= in.Mem.Size():
		return s.emit(extend(t, in.Mem, def.Args[0]))
	case def.Op == ir.Truncate && t == ir.I64 && s.spanOf(def.Args[0]).fits(in.Mem):
		return def.Args[0]
	case def.Type != t && (fits || in.Mem == ir.I32):
		// Zero extension is often free. Only what holds everywhere decides, so that equal values look equal.
		if s.spanAnywhere(x).low >= 0 {
			in.Mem = ir.U32
		} else if in.Mem != ir.U32 {
			in.Mem = ir.I32
		}
	}
	return ir.None
}
