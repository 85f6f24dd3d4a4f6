package x86

import (
	"pxx/backends/legal"
	"pxx/backends/mach"
)

// Primitive encodes the routines that reach MXCSR and the thread's segment, and i386's atomic operations of 64 bits.
func (e *encoder) Primitive(name string, frame *mach.Frame) bool {
	switch name {
	case legal.CompareSwap64:
		frame.Used = mach.SetOf(BX, SI)
		e.compareSwap64()
		return true
	case legal.AtomicLoad64:
		e.load64()
		return true
	case "pxx.getfpcontrol":
		e.withRegister(push, e.whole(AX))
		e.rmImm(opcode{name: "stmxcsr", code: 0x0FAE, digit: 3, kind: unsized}, memory(SP, 0, 4), immediate{})
	case "pxx.setfpcontrol", "pxx.setfptraps":
		if e.Word == 8 {
			e.withRegister(push, e.whole(DI))
		} else {
			e.rmImm(opcode{name: "push", code: 0xFF, digit: 6, kind: unsized}, memory(SP, 4, 4), immediate{})
		}
		e.rmImm(opcode{name: "ldmxcsr", code: 0x0FAE, digit: 2, kind: unsized}, memory(SP, 0, 4), immediate{})
	case "pxx.getthread":
		e.zero(AX)
		if e.Word == 8 {
			e.plain("mov rax, qword fs:[rax]", 0x64, 0x48, 0x8B, 0x00)
		} else {
			e.plain("mov eax, dword gs:[eax]", 0x65, 0x8B, 0x00)
		}
		e.ret()
		return true
	case "pxx.setthread":
		e.regRM(movLoad, register(AX, 4), memory(SP, e.Word, 4))
		e.plain("mov gs, eax", 0x8E, 0xE8)
		e.ret()
		return true
	default:
		return false
	}
	e.withRegister(pop, e.whole(AX))
	e.ret()
	return true
}

func (e *encoder) compareSwap64() {
	const firstArgument = 12
	e.withRegister(push, e.whole(SI))
	e.withRegister(push, e.whole(BX))
	e.code.Depth(firstArgument)
	for i, r := range [...]mach.Reg{SI, AX, DX, BX, CX} {
		e.regRM(movLoad, e.whole(r), memory(SP, firstArgument+4*int64(i), 4))
	}
	e.rmImm(opcode{name: "lock cmpxchg8b", code: 0x0FC7, prefix: 0xF0, digit: 1, kind: unsized}, memory(SI, 0, 8), immediate{})
	e.withRegister(pop, e.whole(BX))
	e.withRegister(pop, e.whole(SI))
	e.ret()
}

// load64 goes through an SSE register, since such a load of 8 aligned bytes is atomic.
func (e *encoder) load64() {
	e.regRM(movLoad, e.whole(AX), memory(SP, 4, 4))
	e.plain("mfence", 0x0F, 0xAE, 0xF0)
	e.plain("movq xmm0, qword [eax]", 0xF3, 0x0F, 0x7E, 0x00)
	e.plain("movd eax, xmm0", 0x66, 0x0F, 0x7E, 0xC0)
	e.plain("psrlq xmm0, 32", 0x66, 0x0F, 0x73, 0xD0, 32)
	e.plain("movd edx, xmm0", 0x66, 0x0F, 0x7E, 0xC2)
	e.ret()
}
