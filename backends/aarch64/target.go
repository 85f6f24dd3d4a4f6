// Package aarch64 is the backend for ARMv8-A under AAPCS64.
package aarch64

import (
	"slices"

	"pxx/backends/codegen"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The registers. The last two vector registers have no number here, and are scratches.
const (
	x0      mach.Reg = 1
	scratch          = x0 + 16
	status           = x0 + 17 // a second scratch, for exclusive stores
	fp               = x0 + 29
	lr               = x0 + 30
	sp               = x0 + 31
	zr               = x0 + 32
	v0               = x0 + 33
)

// Target describes aarch64 Linux.
func Target() *codegen.Target {
	volatile := append(mach.Run(x0, x0+15), x0+18)
	floats, preservedFloats := append(mach.Run(v0, v0+7), mach.Run(v0+16, v0+29)...), mach.Run(v0+8, v0+15)
	list := vaList()
	facts := &risc.Facts{
		Immediate: fitsOperation, Comparable: func(_ ir.Cond, n int64) bool { return fitsAdd(n) },
		Shifted:   func(op, shift ir.Op, _ int64) bool { return shiftedForms[op].name != "" && shift != ir.RotateRight },
		Indexed:   func(t ir.Type, shift int64) bool { return shift == 0 || 1<<shift == t.Size() },
		LowOffset: -256, HighOffset: 4095, Zero: zr, MultiplyAdd: true, Vectors: true,
	}
	target := &codegen.Target{
		Name:   "aarch64",
		Layout: ir.Layout{Ptr: ir.I64, WideAlign: 8, FreeZeroTest: true, VaList: list.ForFrontends(ir.I64)},
		Registers: mach.Registers{
			Order:        [mach.NumBanks][]mach.Reg{slices.Concat(volatile, mach.Run(x0+19, fp)), slices.Concat(floats, preservedFloats)},
			Spill:        [mach.NumBanks]ir.Type{ir.I64, ir.F64},
			Preserved:    slices.Concat(preservedFloats, mach.Run(x0+19, fp)),
			FramePointer: fp, StackPointer: sp, Link: lr, FirstFloat: v0, DebugFloat: 64,
		},
		Convention: aapcs64{}, List: list, Abilities: legal.All &^ (legal.Remainder | legal.BlockMoves | legal.X87),
		CallClobbers: mach.SetOf(volatile...) | mach.SetOf(floats...) | lr.Set(),
		Kernel:       codegen.Kernel{Operands: [...]mach.Reg{x0 + 8, x0, x0 + 1, x0 + 2, x0 + 3, x0 + 4, x0 + 5}, Result: x0, Finisher: x0, SignalReturn: 139, Clone: 220},
		NewSelector:  facts.NewSelector,
		ELFMachine:   183, BaseAddress: 0x400000,
		Interpreter: "/lib/ld-linux-aarch64.so.1",
		LibraryDirs: []string{"/usr/lib/aarch64-linux-gnu", "/lib/aarch64-linux-gnu", "/usr/aarch64-linux-gnu/lib"},
		Relocations: relocations(),
	}
	target.NewEncoder = func(code *mach.Code, module *ir.Module) codegen.Encoder {
		e := &encoder{}
		e.Encoder = risc.Encoder{Assembler: risc.Assembler{Code: code, Module: module, Spell: spell}, Machine: e, Registers: &target.Registers, Scratch: scratch}
		return e
	}
	return target
}
