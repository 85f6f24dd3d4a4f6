// Package xtensa is the backend for Xtensa cores like the ESP32's, under either calling
// convention. It needs the options for 32-bit multiplication and division, for SEXT and
// NSAU, and for 16-bit instructions. It uses no floating point, and no MULUH.
package xtensa

import (
	"slices"

	"pxx/backends/codegen"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The registers.
const (
	a0 mach.Reg = 1 + iota
	sp
	a2
	a3
	a4
	a5
	a6
	a7
	scratch
	a9
	a10
	a11
	a12
	a15 = a0 + 15
)

// ABI is a calling convention.
type ABI uint8

const (
	Call0    ABI = iota
	Windowed     // every call moves the register window by eight
)

// Target describes xtensa Linux.
func Target(which ABI) *codegen.Target {
	list := vaList()
	facts := &risc.Facts{
		Immediate: fitsOperation, Comparable: isComparable, HighOffset: 255, FencesVolatile: true,
		Shifted: func(op, shift ir.Op, count int64) bool { return op == ir.Add && shift == ir.Shl && count <= 3 },
	}
	target := &codegen.Target{
		Name:   "xtensa",
		Layout: ir.Layout{Ptr: ir.I32, WideAlign: 8, SoftFloat: true, SlowMulHigh: true, Strictness: ir.Strict, VaList: list.ForFrontends(ir.I32)},
		Registers: mach.Registers{
			Order: [mach.NumBanks][]mach.Reg{slices.Concat(mach.Run(a2, a7), mach.Run(a9, a15))}, Spill: [mach.NumBanks]ir.Type{ir.I32},
			Preserved: mach.Run(a12, a15), FramePointer: a15, StackPointer: sp, Link: a0,
		},
		Convention: convention{}, List: list, Abilities: legal.Divide | legal.Remainder | legal.Rotate | legal.LeadingZeros,
		CallClobbers: mach.SetOf(mach.Run(a2, a11)...) | a0.Set(),
		Kernel:       codegen.Kernel{Operands: [...]mach.Reg{a2, a6, a3, a4, a5, scratch, a9}, Result: a2, SignalReturn: 225},
		NewSelector:  facts.NewSelector,
		ELFMachine:   94, ELFFlags: 0x300, BaseAddress: 0x400000, BareAddress: 0xFE000000,
		Relocations: codegen.Relocations{Address: relocAbsolute, Distance32: relocPC, Describe: codegen.DescribeDirect, Apply: relocate},
	}
	if regs := &target.Registers; which == Windowed {
		regs.Order[mach.IntBank] = slices.Concat(mach.Run(a9, a15), mach.Run(a2, a7))
		regs.Preserved, regs.FramePointer, regs.Window = nil, a7, 8
		target.CallClobbers, target.BareAddress = mach.SetOf(mach.Run(a9, a15)...), 0
	}
	target.NewEncoder = func(code *mach.Code, module *ir.Module) codegen.Encoder {
		e := &encoder{windowed: which == Windowed}
		e.Encoder = risc.Encoder{Assembler: risc.Assembler{Code: code, Module: module, Spell: spell}, Machine: e, Registers: &target.Registers, Scratch: scratch}
		return e
	}
	return target
}

// ELF relocation types. Code reaches every symbol through a literal, so there is none for an instruction.
const relocAbsolute, relocPC = 1, 14

func relocate(kind uint32, bytes []byte, place, value int64) bool {
	if kind == relocPC {
		value -= place
	}
	risc.Patch(bytes, value, 32, 0)
	return true
}
