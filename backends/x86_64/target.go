// Package x86_64 is the backend for 64-bit x86 under the System V ABI.
package x86_64

import (
	"pxx/backends/codegen"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/x86"
	"pxx/ir"
)

// Target describes x86_64 Linux.
func Target() *codegen.Target {
	mode := x86.Mode{
		Word: 8, Scratch: x86.XMM0 + 15,
		Address: relocAbsolute64, Displacement: relocAbsolute32S, Alone: relocPC32, TableEntry: relocGOTPC32, Call: relocPLT32,
		Distance: relocPC32,
	}
	volatile := []mach.Reg{x86.AX, x86.CX, x86.DX, x86.SI, x86.DI, x86.R8, x86.R9, x86.R10, x86.R11}
	floats, list := mach.Run(x86.XMM0, mode.Scratch-1), vaList()
	return &codegen.Target{
		Name:   "x86_64",
		Layout: ir.Layout{Ptr: ir.I64, WideAlign: 8, DivideTraps: true, FloatTraps: true, VaList: list.ForFrontends(ir.I64)},
		Registers: mach.Registers{
			Order:        [mach.NumBanks][]mach.Reg{append(volatile, x86.BX, x86.BP, x86.R14, x86.R15, x86.R12, x86.R13), floats},
			Spill:        [mach.NumBanks]ir.Type{ir.I64, ir.F64},
			Preserved:    []mach.Reg{x86.BX, x86.BP, x86.R12, x86.R13, x86.R14, x86.R15},
			FramePointer: x86.BP, StackPointer: x86.SP, FirstFloat: x86.XMM0,
			DebugNumbers: []int64{16, 0, 2, 1, 3, 7, 6, 4, 5},
		},
		Convention: systemV{}, List: list, Abilities: legal.All,
		CallClobbers: mach.SetOf(volatile...) | mach.SetOf(floats...),
		Kernel: codegen.Kernel{
			Operands: [...]mach.Reg{x86.AX, x86.DI, x86.SI, x86.DX, x86.R10, x86.R8, x86.R9},
			Result:   x86.AX, Clobbers: mach.SetOf(x86.CX, x86.R11), Finisher: x86.DX, SignalReturn: 15, Clone: 56,
		},
		NewSelector: mode.NewSelector, NewEncoder: mode.NewEncoder,
		ELFMachine: 62, BaseAddress: 0x400000, Filler: 0xCC,
		Interpreter: "/lib64/ld-linux-x86-64.so.2",
		LibraryDirs: []string{"/usr/lib/x86_64-linux-gnu", "/lib/x86_64-linux-gnu", "/usr/lib64", "/lib64"},
		Relocations: relocations(),
	}
}
