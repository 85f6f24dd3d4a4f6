package opt

import (
	"math"
	"math/bits"

	"pxx/ir"
)

// rewrite gives a simpler value for a pure instruction. Failing that it gives
// None, and may have put the instruction into its canonical form.
func (s *simplifier) rewrite(in *ir.Inst) ir.Value {
	if v := s.f.FoldRounding(in, !s.options.RoundingVaries); v != ir.None {
		return v
	}
	x := in.Args[0]
	switch op := in.Op; {
	case op >= ir.Add && op <= ir.RotateRight:
		return s.rewriteArithmetic(in)
	case op == ir.Compare:
		return s.rewriteCompare(in)
	case op == ir.Select:
		return s.rewriteSelect(in)
	case op == ir.Extend:
		return s.rewriteExtend(in)
	case op == ir.Truncate:
		if s.narrows(x) {
			return s.lowHalf(x)
		}
	case op == ir.IntToFloat:
		if def := s.f.At(x); def.Op == ir.Extend && def.Mem == ir.I32 && s.f.TypeOf(def.Args[0]) == ir.I32 {
			in.Args[0] = def.Args[0]
		}
	case op == ir.FDiv:
		s.multiplyByReciprocal(in)
	case op == ir.Neg || op == ir.Not || op == ir.FNeg || op == ir.ByteSwap || op == ir.BitCast:
		if def := s.f.At(x); def.Op == op {
			return def.Args[0]
		}
	}
	return ir.None
}

// multiplyByReciprocal applies to powers of two only, where the result is the same.
func (s *simplifier) multiplyByReciprocal(in *ir.Inst) {
	y, known := s.f.FloatValue(in.Args[1])
	if fraction, exponent := math.Frexp(math.Abs(y)); known && fraction == 0.5 && exponent > -100 && exponent < 100 {
		in.Op, in.Args[1] = ir.FMul, s.f.Float(in.Type, 1/y)
	}
}

// withConstant gives x op n.
func (s *simplifier) withConstant(op ir.Op, x ir.Value, n int64) ir.Value {
	return s.emit(s.constantOperation(op, x, n))
}

func (o *optimizer) constantOperation(op ir.Op, x ir.Value, n int64) ir.Inst {
	t := o.f.TypeOf(x)
	if op.IsShift() {
		return binary(op, t, x, o.f.Int(ir.I32, n))
	}
	return binary(op, t, x, o.f.Int(t, n))
}

// match takes v apart if it is "x op constant".
func (o *optimizer) match(op ir.Op, v ir.Value) (x ir.Value, n int64, ok bool) {
	in := o.f.At(v)
	if in.Op != op {
		return ir.None, 0, false
	}
	n, ok = o.f.IntValue(in.Args[1])
	return in.Args[0], n, ok
}

// log2 gives the exponent of n, read as unsigned, if it is a power of two.
func log2(t ir.Type, n int64) (int64, bool) {
	u := t.Unsigned(n)
	return int64(bits.TrailingZeros64(u)), u != 0 && u&(u-1) == 0
}

func (s *simplifier) rewriteArithmetic(in *ir.Inst) ir.Value {
	if in.Op.Commutes() && s.isConst(in.Args[0]) {
		in.Args[0], in.Args[1] = in.Args[1], in.Args[0]
	}
	if in.Op.IsShift() {
		if count, mask, ok := s.match(ir.And, in.Args[1]); ok && ^mask&(in.Type.Bits()-1) == 0 {
			in.Args[1] = count
		}
	}
	s.preferUnsigned(in)
	var v ir.Value
	if n, known := s.f.IntValue(in.Args[1]); !known {
		v = s.rewriteVariables(in)
	} else if in.Op.IsShift() {
		v = s.rewriteShift(in, n&(in.Type.Bits()-1))
	} else {
		v = s.rewriteConstant(in, n)
	}
	if v == ir.None && in.Type == ir.I64 {
		return s.narrowArithmetic(in)
	}
	return v
}

func (s *simplifier) preferUnsigned(in *ir.Inst) {
	if in.Op != ir.ShrS && !in.Op.IsDivision() || s.spanOf(in.Args[0]).low < 0 {
		return
	}
	switch {
	case in.Op == ir.ShrS:
		in.Op = ir.ShrU
	case s.spanOf(in.Args[1]).low < 0:
	case in.Op == ir.DivS || in.Op == ir.DivU:
		in.Op, in.Flags = ir.DivU, in.Flags|ir.Natural
	default:
		in.Op, in.Flags = ir.RemU, in.Flags|ir.Natural
	}
}

// rewriteConstant has the rules for "x op n".
func (s *simplifier) rewriteConstant(in *ir.Inst, n int64) ir.Value {
	op, t, x := in.Op, in.Type, in.Args[0]
	exponent, isPower := log2(t, n)
	switch {
	case n == 0 && (op == ir.Add || op == ir.Or || op == ir.Xor),
		n == 1 && (op == ir.Mul || op == ir.DivS || op == ir.DivU),
		n == -1 && op == ir.And:
		return x
	case n == 0 && (op == ir.Mul || op == ir.And), n == -1 && op == ir.Or:
		return in.Args[1]
	case n == 1 && op == ir.RemS:
		return s.f.Zero(t)
	case op == ir.Sub:
		return s.withConstant(ir.Add, x, -n)
	case op == ir.Mul && n == -1:
		return s.emit(unary(ir.Neg, t, x))
	case op == ir.Xor && n == -1:
		return s.emit(unary(ir.Not, t, x))
	case op == ir.Xor && n == 1 && s.f.At(x).Op == ir.Compare:
		return s.emit(compare(ir.Eq, x, s.f.Zero(t)))
	case op == ir.Mul && isPower:
		return s.withConstant(ir.Shl, x, exponent)
	case op == ir.DivU && isPower:
		return s.withConstant(ir.ShrU, x, exponent)
	case op == ir.RemU && isPower:
		return s.withConstant(ir.And, x, n-1)
	case op == ir.RemU && n > 0 && s.spanOf(x).within(span{0, n - 1}):
		return x
	case op == ir.And:
		if r := s.spanOf(x); r.low >= 0 && fillBits(r.high)&^n == 0 {
			return x
		}
		if def := s.f.At(x); def.Op == ir.Extend && s.f.TypeOf(def.Args[0]) == t && n>>def.Mem.Bits() == 0 {
			return s.withConstant(ir.And, def.Args[0], n)
		}
	}
	if inner, m, ok := s.match(op, x); ok && op.Commutes() && op != ir.MulHighS && op != ir.MulHighU {
		both, _ := ir.Evaluate(in, t, m, n)
		return s.withConstant(op, inner, both)
	}
	return ir.None
}

func (s *simplifier) rewriteShift(in *ir.Inst, count int64) ir.Value {
	op, x, width := in.Op, in.Args[0], in.Type.Bits()
	if count == 0 {
		return x
	}
	in.Args[1] = s.f.Int(ir.I32, count)
	if inner, m, ok := s.match(op, x); ok {
		switch {
		case m+count < width || op == ir.RotateRight:
			return s.withConstant(op, inner, m+count)
		case op == ir.ShrS:
			return s.withConstant(op, inner, width-1)
		}
		return s.f.Zero(in.Type)
	}
	return ir.None
}

// rewriteVariables has the rules for "x op y", where y is no constant.
func (s *simplifier) rewriteVariables(in *ir.Inst) ir.Value {
	op, t, x, y := in.Op, in.Type, in.Args[0], in.Args[1]
	left, right := *s.f.At(x), *s.f.At(y)
	switch {
	case x == y && (op == ir.Sub || op == ir.Xor):
		return s.f.Zero(t)
	case x == y && (op == ir.And || op == ir.Or):
		return x
	case op == ir.Sub && left.Op == ir.Const && left.Aux == 0:
		return s.emit(unary(ir.Neg, t, y))
	case op == ir.Sub && right.Op == ir.Neg:
		return s.emit(binary(ir.Add, t, x, right.Args[0]))
	case op == ir.Sub && left.Op == ir.Add && left.Args[0] == y:
		return left.Args[1]
	case op == ir.Sub && left.Op == ir.Add && left.Args[1] == y,
		op == ir.Add && left.Op == ir.Sub && left.Args[1] == y:
		return left.Args[0]
	case op != ir.Or && op != ir.Xor && op != ir.Add:
	case left.Op == ir.Shl && right.Op == ir.ShrU:
		return s.rotation(op, &left, &right)
	case left.Op == ir.ShrU && right.Op == ir.Shl:
		return s.rotation(op, &right, &left)
	}
	return ir.None
}

// rotation recognises two shifts of one value, joined by op, as a rotation.
func (s *simplifier) rotation(op ir.Op, up, down *ir.Inst) ir.Value {
	if up.Args[0] != down.Args[0] {
		return ir.None
	}
	width := up.Type.Bits()
	m, upKnown := s.f.IntValue(up.Args[1])
	n, downKnown := s.f.IntValue(down.Args[1])
	// With a count of 0 both shifts give the whole value, which only Or survives.
	if upKnown && downKnown && m+n == width ||
		op == ir.Or && (s.negates(up.Args[1], down.Args[1], width) || s.negates(down.Args[1], up.Args[1], width)) {
		return s.emit(binary(ir.RotateRight, up.Type, down.Args[0], down.Args[1]))
	}
	return ir.None
}

// negates reports whether x is -y, modulo width.
func (s *simplifier) negates(x, y ir.Value, width int64) bool {
	in := s.f.At(x)
	if in.Op == ir.Sub && in.Args[1] == y {
		n, known := s.f.IntValue(in.Args[0])
		return known && n%width == 0
	}
	return in.Op == ir.Neg && in.Args[0] == y
}
