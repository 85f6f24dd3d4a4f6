// Package arm32 is the backend for ARMv7-A with VFPv3-D16, under the hard-float AAPCS. It
// writes the ARM instruction set, and calls and returns in ways that work with Thumb.
package arm32

import (
	"slices"

	"pxx/backends/abi"
	"pxx/backends/codegen"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The registers. A Single lies in the lower half of a double register.
const (
	r0      mach.Reg = 1
	fp               = r0 + 11
	scratch          = r0 + 12
	sp               = r0 + 13
	lr               = r0 + 14
	pc               = r0 + 15
	d0               = r0 + 16
	// converted is where a float becomes an integer.
	converted = d0 + 7
)

// Target describes 32-bit ARM Linux.
func Target() *codegen.Target {
	list := abi.PointerList(aapcs{}, r0, intArguments)
	facts := &risc.Facts{
		Immediate: fitsOperation, Comparable: func(_ ir.Cond, n int64) bool { return fitsOperation(ir.Add, ir.I32, n) },
		Shifted:   func(op, _ ir.Op, _ int64) bool { return dataForms[op].name != "" },
		Indexed:   func(t ir.Type, shift int64) bool { return !t.IsFloat() && (shift == 0 || t == ir.I32 || t == ir.U8) },
		LowOffset: -255, HighOffset: 1020, MultiplyAdd: true, FloatMultiplyAdd: true,
	}
	facts.Clobbers[ir.FloatToInt] = converted.Set()
	for op := ir.AtomicAdd; op <= ir.CompareSwap; op++ {
		facts.Clobbers[op] = lr.Set()
	}
	target := &codegen.Target{
		Name:   "arm32",
		Layout: ir.Layout{Ptr: ir.I32, WideAlign: 8, FreeZeroTest: true, Strictness: ir.StrictFloats, VaList: list.ForFrontends(ir.I32)},
		Registers: mach.Registers{
			Order:        [mach.NumBanks][]mach.Reg{slices.Concat(mach.Run(r0, r0+3), []mach.Reg{lr}, mach.Run(r0+4, fp)), mach.Run(d0, d0+15)},
			Spill:        [mach.NumBanks]ir.Type{ir.I32, ir.F64},
			Preserved:    slices.Concat(mach.Run(d0+8, d0+15), mach.Run(r0+4, fp)),
			FramePointer: fp, StackPointer: sp, Link: lr, FirstFloat: d0, DebugFloat: 256,
		},
		Convention: aapcs{}, List: list, Abilities: legal.All &^ (legal.Divide | legal.BlockMoves | legal.X87),
		CallClobbers: mach.SetOf(mach.Run(r0, r0+3)...) | mach.SetOf(mach.Run(d0, d0+7)...) | lr.Set(),
		Kernel:       codegen.Kernel{Operands: [...]mach.Reg{r0 + 7, r0, r0 + 1, r0 + 2, r0 + 3, r0 + 4, r0 + 5}, Result: r0, Finisher: r0, SignalReturn: 173, Clone: 120},
		NewSelector:  facts.NewSelector,
		ELFMachine:   40, ELFFlags: 0x05000400, BaseAddress: 0x10000,
		Interpreter: "/lib/ld-linux-armhf.so.3",
		LibraryDirs: []string{"/usr/lib/arm-linux-gnueabihf", "/lib/arm-linux-gnueabihf", "/usr/arm-linux-gnueabihf/lib"},
		Relocations: relocations(),
	}
	target.NewEncoder = func(code *mach.Code, module *ir.Module) codegen.Encoder {
		e := &encoder{}
		e.Encoder = risc.Encoder{Assembler: risc.Assembler{Code: code, Module: module, Spell: spell}, Machine: e, Registers: &target.Registers, Scratch: scratch}
		return e
	}
	return target
}
