package x86

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// The operations are written with three addresses, Dst = A op B, and the
// encoder adds the move where the allocator has not made Dst and A the same.
// The second operand is B, or else Imm, or else Mem. Without A, the first
// operand and the destination are Mem.
const (
	opAdd mach.Op = mach.FirstTargetOp + iota
	opOr
	opAnd
	opSub
	opXor
	opAdc
	opSbb
	opCmp
	opTest
	opImul
	opRor // shifts count by Imm, or else by CL
	opShl
	opShr
	opSar
	opNot
	opNeg
	opMulWide // these four work on RDX:RAX
	opImulWide
	opDiv
	opIdiv
	opSignFill // RDX = the sign of RAX
	opBswap
	opBsf
	opBsr

	opZero // unlike mach.Constant, it changes the flags
	opStoreImm
	opSet
	opCmov // Dst = B if Cond holds, else A
	opBranch
	opJumpTable // through table Imm, by index A or to the address B

	opAddFloat
	opSubFloat
	opMulFloat
	opDivFloat
	opAndFloat
	opXorFloat
	opSqrt
	opCompareFloat   // faults on any NaN
	opCompareQuietly // only on a signalling one
	opFloatCast      // these give a Type from a value of type Imm
	opIntToFloat
	opFloatToInt
	opFloatRound
	opBitCast

	opLoadVector
	opStoreVector
	opRepMovs
	opRepStos
	opXadd
	opXchg
	opCmpxchg
	opEqualBytes // Dst = the mask of the bytes at Mem that equal those in the scratch vector
	opFence
	opAlloca
	opLocate // on i386, Dst = the address Mem, wherever the code is loaded
)

// Condition codes. Neighbours negate each other.
const (
	ccBelow     = 0x2
	ccAboveEq   = 0x3
	ccEqual     = 0x4
	ccNotEqual  = 0x5
	ccBelowEq   = 0x6
	ccAbove     = 0x7
	ccParity    = 0xA
	ccNoParity  = 0xB
	ccLess      = 0xC
	ccGreaterEq = 0xD
	ccLessEq    = 0xE
	ccGreater   = 0xF
	// These take two jumps, because an unordered comparison also sets ZF.
	ccFloatEqual    = 0x10
	ccFloatNotEqual = 0x11
	ccAlways        = 0x12
)

var conditionCodes = [ir.NumConds]uint8{
	ir.Eq: ccEqual, ir.Ne: ccNotEqual, ir.Lt: ccLess, ir.Ge: ccGreaterEq, ir.Gt: ccGreater, ir.Le: ccLessEq,
	ir.Below: ccBelow, ir.AboveEq: ccAboveEq, ir.Above: ccAbove, ir.BelowEq: ccBelowEq,
}

// counterparts gives the operation that does just what an IR instruction does.
var counterparts = [ir.NumOps]mach.Op{
	ir.Add: opAdd, ir.Sub: opSub, ir.Mul: opImul, ir.And: opAnd, ir.Or: opOr, ir.Xor: opXor,
	ir.Shl: opShl, ir.ShrS: opSar, ir.ShrU: opShr, ir.RotateRight: opRor,
	ir.Neg: opNeg, ir.Not: opNot, ir.ByteSwap: opBswap, ir.TrailingZeros: opBsf,
	ir.MulHighS: opImulWide, ir.MulHighU: opMulWide, ir.DivS: opIdiv, ir.DivU: opDiv, ir.RemS: opIdiv, ir.RemU: opDiv,
	ir.FAdd: opAddFloat, ir.FSub: opSubFloat, ir.FMul: opMulFloat, ir.FDiv: opDivFloat, ir.FSqrt: opSqrt,
	ir.FloatCast: opFloatCast, ir.IntToFloat: opIntToFloat, ir.FloatToInt: opFloatToInt, ir.FloatRound: opFloatRound,
	ir.BitCast: opBitCast, ir.AtomicAdd: opXadd, ir.AtomicSwap: opXchg,
}
