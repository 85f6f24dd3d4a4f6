package ir

import (
	"math"
	"math/bits"
)

// Fold gives the constant that in computes from constant operands, or None.
// It never folds what would fault at run time, nor what depends on the rounding mode.
func (f *Func) Fold(in *Inst) Value { return f.FoldRounding(in, false) }

// FoldRounding is Fold for a caller that may know that the program rounds to the nearest.
func (f *Func) FoldRounding(in *Inst, toNearest bool) Value {
	arity := ops[in.Op].arity
	if arity < 1 || arity > 2 || !in.Op.IsPure() || in.Op == Alias {
		return None
	}
	x, y := &f.Insts[in.Args[0]], &f.Insts[in.Args[arity-1]]
	if x.Op != Const || y.Op != Const {
		return None
	}
	bits, ok := Evaluate(in, x.Type, x.Aux, y.Aux)
	if !ok || !toNearest && mayRound(in.Op, x.Aux, bits) {
		return None
	}
	return f.Leaf(Const, in.Type, bits)
}

// mayRound reports whether op, which has made result of the operand x, might make another in another rounding mode.
func mayRound(op Op, x, result int64) bool {
	switch op {
	case IntToFloat:
		converted := math.Float64frombits(uint64(result))
		return converted == 1<<63 || int64(converted) != x
	case FloatCast:
		return x != result
	}
	return op >= FAdd && op <= FSqrt || op == FloatRound
}

// Evaluate computes a pure instruction of one or two operands, the first of
// type from. Operands and result have the form of a Const's Aux. It fails if
// the instruction would fault or has no defined result.
func Evaluate(in *Inst, from Type, x, y int64) (int64, bool) {
	if from.IsFloat() {
		return evaluateFloat(in, math.Float64frombits(uint64(x)), math.Float64frombits(uint64(y)))
	}
	switch in.Op {
	case Compare:
		return truth(in.Cond.Holds(x, y)), true
	case Extend:
		return in.Mem.Wrap(x), true
	case IntToFloat:
		if in.Type == F32 {
			return floatResult(F32, float64(float32(x)))
		}
		return floatResult(F64, float64(x))
	case BitCast:
		if in.Type == F32 {
			return floatResult(F32, float64(math.Float32frombits(uint32(x))))
		}
		return x, true
	}
	n, ok := evaluateInt(in.Op, from, x, y)
	return in.Type.Wrap(n), ok
}

// Holds compares two integer constants of one type. Sign extension keeps the
// unsigned order, so the type does not matter.
func (c Cond) Holds(x, y int64) bool {
	switch c {
	case Eq:
		return x == y
	case Lt:
		return x < y
	case Gt:
		return x > y
	case Below:
		return uint64(x) < uint64(y)
	case Above:
		return uint64(x) > uint64(y)
	}
	return !c.Negated().Holds(x, y)
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func evaluateInt(op Op, t Type, x, y int64) (int64, bool) {
	ux, uy := t.Unsigned(x), t.Unsigned(y)
	count := y & (t.Bits() - 1)
	if op.IsDivision() && (y == 0 || (op == DivS || op == RemS) && y == -1 && x == -1<<(t.Bits()-1)) {
		return 0, false
	}
	switch op {
	case Add:
		return x + y, true
	case Sub:
		return x - y, true
	case Mul:
		return x * y, true
	case MulHighS:
		if t == I32 {
			return x * y >> 32, true
		}
		high, _ := bits.Mul64(ux, uy)
		return int64(high) - x>>63&y - y>>63&x, true
	case MulHighU:
		if t == I32 {
			return int64(ux * uy >> 32), true
		}
		high, _ := bits.Mul64(ux, uy)
		return int64(high), true
	case DivS:
		return x / y, true
	case DivU:
		return int64(ux / uy), true
	case RemS:
		return x % y, true
	case RemU:
		return int64(ux % uy), true
	case And:
		return x & y, true
	case Or:
		return x | y, true
	case Xor:
		return x ^ y, true
	case Shl:
		return x << count, true
	case ShrS:
		return x >> count, true
	case ShrU:
		return int64(ux >> count), true
	case RotateRight:
		return int64(ux>>count | ux<<(t.Bits()-count)), true
	case Neg:
		return -x, true
	case Not:
		return ^x, true
	case LeadingZeros:
		return t.Bits() - int64(bits.Len64(ux)), x != 0
	case TrailingZeros:
		return int64(bits.TrailingZeros64(ux)), x != 0
	case ByteSwap:
		return int64(bits.ReverseBytes64(ux) >> (64 - t.Bits())), true
	case Truncate:
		return x, true
	}
	return 0, false
}

func evaluateFloat(in *Inst, x, y float64) (int64, bool) {
	if math.IsNaN(x) || math.IsNaN(y) {
		return 0, false
	}
	// Rounding the float64 result again is exact for F32: 53 bits are more than 2*24+2.
	switch in.Op {
	case FAdd:
		return floatResult(in.Type, x+y)
	case FSub:
		return floatResult(in.Type, x-y)
	case FMul:
		return floatResult(in.Type, x*y)
	case FDiv:
		return floatResult(in.Type, x/y)
	case FSqrt:
		return floatResult(in.Type, math.Sqrt(x))
	case FNeg:
		return floatResult(in.Type, -x)
	case FAbs:
		return floatResult(in.Type, math.Abs(x))
	case FloatCast:
		return floatResult(in.Type, x)
	case Compare:
		return truth(in.Cond.Holds(truth(x > y), truth(x < y))), true
	case FloatToInt:
		return intResult(in.Type, math.Trunc(x))
	case FloatRound:
		return intResult(in.Type, math.RoundToEven(x))
	case BitCast:
		if in.Type == I32 {
			return int64(int32(math.Float32bits(float32(x)))), true
		}
		return int64(math.Float64bits(x)), true
	}
	return 0, false
}

func floatResult(t Type, x float64) (int64, bool) {
	if t == F32 {
		x = float64(float32(x))
	}
	return int64(math.Float64bits(x)), !math.IsNaN(x) && !math.IsInf(x, 0)
}

func intResult(t Type, x float64) (int64, bool) {
	limit := float64(uint64(1) << (t.Bits() - 1))
	if x < -limit || x >= limit {
		return 0, false
	}
	return int64(x), true
}
