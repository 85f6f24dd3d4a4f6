package sem

import (
	"math/bits"
	"strconv"
)

// The values of integer and set constants.

// Number is a 128-bit integer. Constants run from Low(Int64) to High(QWord), which needs 65.
type Number struct {
	high int64
	low  uint64
}

// NumberOf widens n.
func NumberOf(n int64) Number { return Number{n >> 63, uint64(n)} }

// Bits is the low 64 bits of n.
func (n Number) Bits() int64 { return int64(n.low) }

func (n Number) IsNegative() bool { return n.high < 0 }

// IsConstant reports whether n fits in Int64 or in QWord.
func (n Number) IsConstant() bool { return n.high == 0 || n.high == -1 && int64(n.low) < 0 }

func (n Number) Less(m Number) bool { return n.high < m.high || n.high == m.high && n.low < m.low }

func (n Number) Add(m Number) Number {
	low, carry := bits.Add64(n.low, m.low, 0)
	return Number{n.high + m.high + int64(carry), low}
}

func (n Number) Neg() Number         { return Number{^n.high, ^n.low}.Add(NumberOf(1)) }
func (n Number) Sub(m Number) Number { return n.Add(m.Neg()) }

func (n Number) magnitude() uint64 {
	if n.IsNegative() {
		return -n.low
	}
	return n.low
}

func (n Number) withSign(negative bool) Number {
	if negative {
		return n.Neg()
	}
	return n
}

// Mul multiplies two constants. A product that is no constant is only roughly right.
func (n Number) Mul(m Number) Number {
	high, low := bits.Mul64(n.magnitude(), m.magnitude())
	return Number{int64(min(high, 2)), low}.withSign(n.IsNegative() != m.IsNegative())
}

// DivMod divides two constants, towards zero. The divisor is not 0.
func (n Number) DivMod(m Number) (quotient, remainder Number) {
	quotient = Number{0, n.magnitude() / m.magnitude()}.withSign(n.IsNegative() != m.IsNegative())
	return quotient, Number{0, n.magnitude() % m.magnitude()}.withSign(n.IsNegative())
}

// Float is the nearest float64 to a constant, or to the difference of two.
func (n Number) Float() float64 {
	if n.IsNegative() {
		return -n.Neg().Float()
	}
	return float64(n.high)*(1<<64) + float64(n.low)
}

func (n Number) String() string {
	if n.IsNegative() {
		return "-" + strconv.FormatUint(n.magnitude(), 10)
	}
	return strconv.FormatUint(n.low, 10)
}

// SetBits is the members of a set, each from 0 to 255.
type SetBits [4]uint64

// MaxSetElement is the largest member that a set can have.
const MaxSetElement = 255

func (s *SetBits) Has(n int64) bool { return uint64(n) <= MaxSetElement && s[n/64]>>(n%64)&1 != 0 }
func (s *SetBits) Add(n int64)      { s[n/64] |= 1 << (n % 64) }

// Runs gives the members as ranges, in order.
func (s *SetBits) Runs() (runs [][2]int64) {
	for n := range int64(MaxSetElement + 1) {
		if s.Has(n) && s.Has(n-1) {
			runs[len(runs)-1][1] = n
		} else if s.Has(n) {
			runs = append(runs, [2]int64{n, n})
		}
	}
	return runs
}
