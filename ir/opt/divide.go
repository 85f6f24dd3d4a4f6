package opt

import (
	"math/bits"

	"pxx/ir"
)

// expandDivisions divides by constants through multiplication with a rounded
// reciprocal, after Granlund and Montgomery.
func expandDivisions(o *optimizer) {
	f, changed := o.f, false
	for _, b := range o.order() {
		// A quotient and a remainder often come as a pair.
		var last ir.Inst
		quotient := ir.None
		for _, v := range o.begin(b) {
			in := *f.At(v)
			if !in.Op.IsDivision() || f.MayFault(v) || !o.gainsByExpanding(&in) {
				o.keep(v)
				continue
			}
			x, d, signed := in.Args[0], f.At(in.Args[1]).Aux, isSignedDivision(in.Op)
			o.pos, changed = in.Pos, true
			switch {
			case in.Args == last.Args && last.Flags&^in.Flags&ir.Natural == 0 && signed == isSignedDivision(last.Op):
			case signed:
				quotient = o.divideSigned(x, d)
			default:
				quotient = o.divideUnsigned(x, in.Type.Unsigned(d), in.Flags&ir.Natural != 0)
			}
			result := quotient
			last = in
			if in.Op == ir.RemS || in.Op == ir.RemU {
				result = o.apply(ir.Sub, x, o.applyConstant(ir.Mul, quotient, d))
			}
			f.Replace(v, result)
		}
		o.finish()
	}
	if changed {
		f.ResolveAliases()
	}
}

func (o *optimizer) gainsByExpanding(division *ir.Inst) bool {
	d := o.f.At(division.Args[1]).Aux
	_, isPower := log2(division.Type, d)
	return d != 1 && (isPower || !o.module.Layout.SlowMulHigh || division.Type != o.f.Ptr)
}

func isSignedDivision(op ir.Op) bool { return op == ir.DivS || op == ir.RemS }

func (o *optimizer) apply(op ir.Op, x, y ir.Value) ir.Value {
	return o.add(binary(op, o.f.TypeOf(x), x, y))
}

func (o *optimizer) applyConstant(op ir.Op, x ir.Value, n int64) ir.Value {
	if n == 0 && op.IsShift() {
		return x
	}
	return o.add(o.constantOperation(op, x, n))
}

// scaledQuotient divides n << width by d, for n < d.
func scaledQuotient(n uint64, width int64, d uint64) (quotient, remainder uint64) {
	if width == 32 {
		return n << 32 / d, n << 32 % d
	}
	return bits.Div64(n, 0, d)
}

// reciprocal finds an m below 1<<width such that x/d is x*m >> (width+shift).
// With a spare bit in x it always succeeds. d is no power of two.
func reciprocal(d uint64, width, spare int64) (m uint64, shift int64, ok bool) {
	for shift := range int64(bits.Len64(d)) {
		if q, r := scaledQuotient(1<<shift, width, d); d-r <= 1<<(shift+spare) {
			return q + 1, shift, true
		}
	}
	return 0, 0, false
}

// multiplyWide gives x*m >> (32+shift) for an I32 on a 64-bit target.
func (o *optimizer) multiplyWide(x ir.Value, from ir.Type, shiftOp ir.Op, m uint64, shift int64) ir.Value {
	product := o.applyConstant(ir.Mul, o.add(extend(ir.I64, from, x)), int64(m))
	return o.add(unary(ir.Truncate, ir.I32, o.applyConstant(shiftOp, product, 32+shift)))
}

func (o *optimizer) divideUnsigned(x ir.Value, d uint64, isNatural bool) ir.Value {
	t := o.f.TypeOf(x)
	if exponent, isPower := log2(t, int64(d)); isPower {
		return o.applyConstant(ir.ShrU, x, exponent)
	}
	spare := int64(0)
	if isNatural {
		spare = 1
	}
	m, shift, ok := reciprocal(d, t.Bits(), spare)
	widens := t.Size() < o.f.Ptr.Size()
	switch {
	case ok && widens:
		return o.multiplyWide(x, ir.U32, ir.ShrU, m, shift)
	case ok:
		return o.applyConstant(ir.ShrU, o.applyConstant(ir.MulHighU, x, int64(m)), shift)
	case widens:
		m, _ = scaledQuotient(1, 64, d)
		return o.add(unary(ir.Truncate, t, o.applyConstant(ir.MulHighU, o.add(extend(ir.I64, ir.U32, x)), int64(m+1))))
	}
	// The reciprocal has one bit too many, whose share is added separately.
	length := int64(bits.Len64(d))
	m, _ = scaledQuotient(1<<length-d, t.Bits(), d)
	high := o.applyConstant(ir.MulHighU, x, int64(m+1))
	half := o.applyConstant(ir.ShrU, o.apply(ir.Sub, x, high), 1)
	return o.applyConstant(ir.ShrU, o.apply(ir.Add, half, high), length-1)
}

func (o *optimizer) divideSigned(x ir.Value, d int64) ir.Value {
	t := o.f.TypeOf(x)
	magnitude := t.Unsigned(max(d, -d))
	sign := o.applyConstant(ir.ShrS, x, t.Bits()-1)
	var q ir.Value
	if exponent, isPower := log2(t, int64(magnitude)); isPower {
		bias := o.applyConstant(ir.ShrU, sign, t.Bits()-exponent)
		q = o.applyConstant(ir.ShrS, o.apply(ir.Add, x, bias), exponent)
	} else if m, shift, _ := reciprocal(magnitude, t.Bits(), 1); t.Size() < o.f.Ptr.Size() {
		q = o.apply(ir.Sub, o.multiplyWide(x, ir.I32, ir.ShrS, m, shift), sign)
	} else {
		q = o.applyConstant(ir.MulHighS, x, int64(m))
		if t.Wrap(int64(m)) < 0 {
			q = o.apply(ir.Add, q, x)
		}
		q = o.apply(ir.Sub, o.applyConstant(ir.ShrS, q, shift), sign)
	}
	if d < 0 {
		return o.add(unary(ir.Neg, t, q))
	}
	return q
}
