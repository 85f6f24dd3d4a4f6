// Package i386 is the backend for 32-bit x86 under the System V ABI. It computes with SSE2.
package i386

import (
	"pxx/backends/abi"
	"pxx/backends/codegen"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/x86"
	"pxx/ir"
)

// Target describes i386 Linux.
func Target() *codegen.Target {
	mode := x86.Mode{
		Word: 4, Scratch: x86.XMM0 + 7,
		Address: relocAbsolute, Displacement: relocAbsolute, Alone: relocAbsolute, TableEntry: relocGOT, Call: relocPLT,
		Distance: relocPC, EntryDistance: relocEntryPC,
	}
	floats, list := mach.Run(x86.XMM0, mode.Scratch-1), abi.PointerList(systemV{}, mach.NoReg, 0)
	return &codegen.Target{
		Name:   "i386",
		Layout: ir.Layout{Ptr: ir.I32, WideAlign: 4, DivideTraps: true, FloatTraps: true, HasStdCall: true, VaList: list.ForFrontends(ir.I32)},
		Registers: mach.Registers{
			Order:        [mach.NumBanks][]mach.Reg{{x86.AX, x86.CX, x86.DX, x86.BX, x86.SI, x86.DI, x86.BP}, floats},
			Spill:        [mach.NumBanks]ir.Type{ir.I32, ir.F64},
			Preserved:    []mach.Reg{x86.BX, x86.SI, x86.DI, x86.BP},
			FramePointer: x86.BP, StackPointer: x86.SP, FirstFloat: x86.XMM0, DebugNumbers: []int64{8},
		},
		Convention: systemV{}, List: list, Abilities: legal.All,
		CallClobbers: mach.SetOf(x86.AX, x86.CX, x86.DX) | mach.SetOf(floats...),
		Kernel: codegen.Kernel{
			Operands: [...]mach.Reg{x86.AX, x86.BX, x86.CX, x86.DX, x86.SI, x86.DI, x86.BP},
			Result:   x86.AX, Finisher: x86.DX, SignalReturn: 173, Clone: 120,
		},
		NewSelector: mode.NewSelector, NewEncoder: mode.NewEncoder,
		ELFMachine: 3, BaseAddress: 0x8040000, Filler: 0xCC,
		Interpreter: "/lib/ld-linux.so.2",
		LibraryDirs: []string{"/usr/lib/i386-linux-gnu", "/lib/i386-linux-gnu", "/usr/lib32", "/usr/i686-linux-gnu/lib"},
		Relocations: relocations(),
	}
}
