// Package x86_64 is the backend for 64-bit x86 under the System V ABI. It uses
// nothing beyond SSE2.
package x86_64

import (
	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// The registers, in the order of their encodings.
const (
	rax mach.Reg = 1 + iota
	rcx
	rdx
	rbx
	rsp
	rbp
	rsi
	rdi
	r8
	r9
	r10
	r11
	r12
	r13
	r14
	r15
	xmm0
	// xmmScratch is never allocated; block copies go through it.
	xmmScratch = xmm0 + 15
	// st0 is the top of the x87 stack: a load pushes and a store pops.
	st0 = xmm0 + 16
)

// Target describes x86_64 Linux.
func Target() *codegen.Target {
	var floats []mach.Reg
	for r := xmm0; r < xmmScratch; r++ {
		floats = append(floats, r)
	}
	return &codegen.Target{
		Name:   "x86_64",
		Layout: ir.Layout{Ptr: ir.I64, WideAlign: 8, DivideTraps: true, VaList: vaList()},
		Registers: mach.Registers{
			Order:        [mach.NumBanks][]mach.Reg{{rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11, rbx, rbp, r14, r15, r12, r13}, floats},
			Spill:        [mach.NumBanks]ir.Type{ir.I64, ir.F64},
			Preserved:    preserved(),
			FramePointer: rbp,
		},
		Convention:   systemV{},
		CallClobbers: mach.SetOf(rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11) | mach.SetOf(floats...),
		NewSelector:  func(s *codegen.Selection) codegen.Selector { return &selector{s} },
		NewEncoder: func(code *mach.Code, module *ir.Module) codegen.Encoder {
			return &encoder{assembler: assembler{code: code, module: module}}
		},
		ELFMachine:  62,
		BaseAddress: 0x400000,
		Filler:      0xCC,
		Interpreter: "/lib64/ld-linux-x86-64.so.2",
		LibraryDirs: []string{"/usr/lib/x86_64-linux-gnu", "/lib/x86_64-linux-gnu", "/usr/lib64", "/lib64"},
		Relocations: relocations(),
	}
}

func preserved() []mach.Reg { return []mach.Reg{rbx, rbp, r12, r13, r14, r15} }

func fits8(n int64) bool  { return n == int64(int8(n)) }
func fits32(n int64) bool { return n == int64(int32(n)) }
