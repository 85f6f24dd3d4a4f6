package legal

import "pxx/ir"

// The routines that System supplies for what a target lacks; see docs/runtime.md.
const (
	Move  = "pxx.move"
	Clear = "pxx.clear"

	widenLongDouble, narrowLongDouble = "pxx.widen", "pxx.narrow"

	// A backend supplies these two itself, if it has the instructions.
	CompareSwap64, AtomicLoad64 = "pxx.cas64", "pxx.load64"

	atomicAdd64, atomicSwap64 = "pxx.add64", "pxx.swap64"
	atomicAdd32, atomicSwap32 = "pxx.add32", "pxx.swap32"
	compareSwap32             = "pxx.cas32"

	// SoftControl is the word that holds the rounding mode and the flags of soft float.
	SoftControl = "pxx.softcontrol"

	intToDouble, intToSingle = "pxx.itod", "pxx.itos"
	truncateDouble           = "pxx.trunc"
	roundDouble              = "pxx.round"
	singleToDouble           = "pxx.stod"
	doubleToSingle           = "pxx.dtos"
	compareDoubles           = "pxx.fcmp"
)

var (
	divisions32 = [...]string{"pxx.divs32", "pxx.divu32", "pxx.rems32", "pxx.remu32"}
	divisions64 = [...]string{"pxx.divs64", "pxx.divu64", "pxx.rems64", "pxx.remu64"}
	arithmetic  = [...]string{"pxx.fadd", "pxx.fsub", "pxx.fmul", "pxx.fdiv", "pxx.fsqrt"}
)

// Routines lists those that a target's code may come to call.
func Routines(layout ir.Layout, abilities Abilities) (names []string) {
	if abilities&BlockMoves == 0 {
		names = append(names, Move, Clear)
	}
	if abilities&X87 == 0 {
		names = append(names, widenLongDouble, narrowLongDouble)
	}
	if abilities&Divide == 0 {
		names = append(names, divisions32[:]...)
	}
	if abilities&Atomics == 0 {
		names = append(names, compareSwap32, atomicAdd32, atomicSwap32)
	}
	if layout.Ptr == ir.I32 {
		names = append(names, intToDouble, intToSingle, truncateDouble, roundDouble, CompareSwap64, AtomicLoad64, atomicAdd64, atomicSwap64)
		names = append(names, divisions64[:]...)
	}
	if layout.SoftFloat {
		names = append(names, singleToDouble, doubleToSingle, compareDoubles, SoftControl)
		names = append(names, arithmetic[:]...)
	}
	return names
}

// call calls a routine. Where floats are bits, its result is given as an integer type.
func (l *Legaliser) call(name string, result ir.Type, arguments ...halves) halves {
	operands, types := make([]ir.Value, len(arguments)), make([]ir.Type, len(arguments))
	for i, argument := range arguments {
		operands[i] = l.join(argument)
		types[i] = l.TypeOf(operands[i])
	}
	v := l.Call(ir.ScalarSignature(result, types...), l.SymAddr(l.module.Lookup(name)), operands...)
	if l.isWide(result) {
		return l.split(v)
	}
	return halves{low: v}
}
