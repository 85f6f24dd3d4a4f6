package x86

// Primitive encodes the routines that reach MXCSR and the thread's segment.
func (e *encoder) Primitive(name string) bool {
	switch name {
	case "pxx.getfpcontrol":
		e.withRegister(push, e.whole(AX))
		e.rmImm(opcode{name: "stmxcsr", code: 0x0FAE, digit: 3, kind: unsized}, memory(SP, 0, 4), immediate{})
	case "pxx.setfpcontrol":
		if e.Word == 8 {
			e.withRegister(push, e.whole(DI))
		} else {
			e.rmImm(opcode{name: "push", code: 0xFF, digit: 6, kind: unsized}, memory(SP, 4, 4), immediate{})
		}
		e.rmImm(opcode{name: "ldmxcsr", code: 0x0FAE, digit: 2, kind: unsized}, memory(SP, 0, 4), immediate{})
	case "pxx.getthread":
		if e.zero(AX); e.Word == 8 {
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
