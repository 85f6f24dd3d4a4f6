// Package riscv32 is the backend for RV32IMC under the ilp32 convention, without floating point.
package riscv32

import (
	"slices"

	"pxx/backends/abi"
	"pxx/backends/codegen"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The registers, in the order of their encodings.
const (
	zero    mach.Reg = 1
	ra               = zero + 1
	sp               = zero + 2
	t0               = zero + 5
	s0               = zero + 8
	a0               = zero + 10
	s2               = zero + 18
	t3               = zero + 28
	scratch          = zero + 30
	far              = zero + 31 // a second scratch, for jumps
)

// Target describes riscv32 Linux.
func Target() *codegen.Target {
	// Compressed instructions reach a0 to a5, s0 and s1.
	volatile := slices.Concat(mach.Run(a0, a0+7), mach.Run(t0, t0+2), mach.Run(t3, t3+1))
	preserved := slices.Concat(mach.Run(s0, s0+1), mach.Run(s2, s2+9))
	list := abi.PointerList(ilp32{}, a0, argumentRegisters)
	facts := &risc.Facts{
		Immediate:  func(op ir.Op, _ ir.Type, n int64) bool { return immediateForms[op].name != "" && risc.Fits(n, 12) },
		Comparable: func(_ ir.Cond, n int64) bool { return n == 0 },
		LowOffset:  -2048, HighOffset: 2047, Zero: zero,
	}
	target := &codegen.Target{
		Name:   "riscv32",
		Layout: ir.Layout{Ptr: ir.I32, WideAlign: 8, SoftFloat: true, Strictness: ir.Strict, VaList: list.ForFrontends(ir.I32)},
		Registers: mach.Registers{
			Order: [mach.NumBanks][]mach.Reg{slices.Concat(volatile, preserved)}, Spill: [mach.NumBanks]ir.Type{ir.I32},
			Preserved: preserved, FramePointer: s0, StackPointer: sp, Link: ra,
		},
		Convention: ilp32{}, List: list, Abilities: legal.Divide | legal.Remainder | legal.MulHigh,
		CallClobbers: mach.SetOf(volatile...) | ra.Set(),
		Kernel:       codegen.Kernel{Operands: [...]mach.Reg{a0 + 7, a0, a0 + 1, a0 + 2, a0 + 3, a0 + 4, a0 + 5}, Result: a0, SignalReturn: 139},
		NewSelector:  facts.NewSelector,
		ELFMachine:   243, ELFFlags: 1, BaseAddress: 0x10000, BareAddress: 0x80000000,
		Relocations: codegen.Relocations{Address: relocAbsolute, Distance32: relocPC, Describe: codegen.DescribeDirect, Apply: relocate},
	}
	target.NewEncoder = func(code *mach.Code, module *ir.Module) codegen.Encoder {
		e := &encoder{}
		e.Encoder = risc.Encoder{Assembler: risc.Assembler{Code: code, Module: module, Spell: spell}, Machine: e, Registers: &target.Registers, Scratch: scratch}
		return e
	}
	return target
}

// ELF relocation types.
const (
	relocAbsolute = 1
	relocCall     = 19
	relocHigh     = 26
	relocLow      = 27
	relocPC       = 57
)

func relocate(kind uint32, bytes []byte, place, value int64) bool {
	if kind == relocPC || kind == relocCall {
		value -= place
	}
	switch kind {
	case relocCall:
		risc.Patch(bytes, upper(value), 20, 12)
		risc.Patch(bytes[4:], value, 12, 20)
	case relocHigh:
		risc.Patch(bytes, upper(value), 20, 12)
	case relocLow:
		risc.Patch(bytes, value, 12, 20)
	default:
		risc.Patch(bytes, value, 32, 0)
	}
	return true
}
