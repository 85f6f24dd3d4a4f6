package x86_64

// threadPrimitive encodes the routines that a static program needs for threads.
func (e *encoder) threadPrimitive(name string) bool {
	switch name {
	case "pxx.clone":
		e.clone()
	case "pxx.getthread":
		e.zero(rax)
		e.plain("mov rax, qword ptr fs:[rax]", 0x64, 0x48, 0x8B, 0x00)
		e.ret()
	case "pxx.setthread":
		const archPrctl, setFS = 158, 0x1002
		e.rmReg(movStore, memory(rdi, 0, 8), register(rdi, 8))
		e.move(rsi, rdi, 8)
		e.moveImmediate(register(rdi, 4), setFS)
		e.kernelCall(archPrctl)
		e.ret()
	default:
		return false
	}
	return true
}

// clone leaves the entry in r9, which the kernel ignores and the child inherits.
func (e *encoder) clone() {
	const clone = 56
	child := e.code.NewLabels(1)
	e.move(r10, rdx, 8)
	e.move(r9, rcx, 8)
	e.kernelCall(clone)
	e.plain("test rax, rax", 0x48, 0x85, 0xC0)
	e.jump(ccEqual, child)
	e.ret()
	e.bind(child)
	e.move(rdi, rsp, 8)
	e.rmImm(callIndirect, register(r9, 8), immediate{})
	e.trap()
}

func (e *encoder) kernelCall(number int64) {
	e.moveImmediate(register(rax, 4), number)
	e.plain("syscall", 0x0F, 0x05)
}
