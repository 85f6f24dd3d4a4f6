package risc

import (
	"math"
	"strconv"

	"pxx/ir"
)

// What the two ARM targets have in common.

// SpellARM gives the text of a condition for %c, of a shift for %h, and of an eight-bit float for %F.
func SpellARM(verb byte, operand int64) string {
	switch verb {
	case 'c':
		return [...]string{"eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", ""}[operand]
	case 'h':
		return [...]string{"lsl", "lsr", "asr", "ror"}[operand]
	}
	sixteenths := (1 - 2*(operand>>7)) * (16 + operand&15)
	return strconv.FormatFloat(math.Ldexp(float64(sixteenths), int(operand>>4&7^4)-7), 'f', 7, 64)
}

var (
	armIntConditions = [ir.NumConds]int64{ir.Eq: 0, ir.Ne: 1, ir.Lt: 11, ir.Ge: 10, ir.Gt: 12, ir.Le: 13, ir.Below: 3, ir.AboveEq: 2, ir.Above: 8, ir.BelowEq: 9}
	// Of these only Ne holds after an unordered comparison.
	armFloatConditions = [ir.NumConds]int64{ir.Eq: 0, ir.Ne: 1, ir.Lt: 4, ir.Ge: 10, ir.Gt: 12, ir.Le: 9}
	armShiftCodes      = [ir.NumOps]int64{ir.Shl: 0, ir.ShrU: 1, ir.ShrS: 2, ir.RotateRight: 3}
)

// ARMCondition is the code that holds once the test has set the flags. Neighbours negate each other.
func (t Test) ARMCondition() int64 {
	switch {
	case !t.Type.IsFloat():
		return armIntConditions[t.Cond]
	case t.Negated:
		return armFloatConditions[t.Cond] ^ 1
	}
	return armFloatConditions[t.Cond]
}

// ARMShift is the encoding of a shift.
func ARMShift(op ir.Op) int64 { return armShiftCodes[op] }

// ARMFloat gives the eight bits that stand for a float in an instruction, if any do: a sign, three of exponent and four of fraction.
func ARMFloat(t ir.Type, bits int64) (code int64, fits bool) {
	fraction, bias := int64(52), int64(1023)
	if t == ir.F32 {
		fraction, bias = 23, 127
	}
	exponent := bits>>fraction&(2*bias+1) - bias
	code = bits>>(t.Bits()-1)&1<<7 | (exponent-1)&7<<4 | bits>>(fraction-4)&15
	return code, bits&(1<<(fraction-4)-1) == 0 && exponent >= -3 && exponent <= 4
}
