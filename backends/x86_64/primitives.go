package x86_64

import (
	"pxx/backends/codegen"
	"pxx/backends/mach"
)

// Primitive encodes the routines that cannot be written in Pascal or C.
func (e *encoder) Primitive(name string, frame *mach.Frame) bool {
	// Leaf routines may use the bytes below the stack pointer.
	scratch := memory(rsp, -8, 4)
	switch name {
	case codegen.EntryPoint:
		e.move(rdi, rsp, 8)
		e.call(e.module.Lookup(codegen.StartRoutine))
		e.trap()
	case "pxx.syscall":
		e.systemCall()
	case "pxx.setjmp":
		e.setJump()
	case "pxx.longjmp":
		e.longJump()
	case "pxx.spread":
		e.spreadCall(frame)
	case "pxx.sigreturn":
		const sigreturn = 15
		e.kernelCall(sigreturn)
	case "pxx.getfpcontrol":
		e.rmImm(opcode{name: "stmxcsr", code: 0x0FAE, digit: 3, kind: unsized}, scratch, immediate{})
		e.regRM(movLoad, register(rax, 4), scratch)
		e.ret()
	case "pxx.setfpcontrol":
		e.rmReg(movStore, scratch, register(rdi, 4))
		e.rmImm(opcode{name: "ldmxcsr", code: 0x0FAE, digit: 2, kind: unsized}, scratch, immediate{})
		e.ret()
	default:
		return e.threadPrimitive(name)
	}
	return true
}

func (e *encoder) systemCall() {
	for i, r := range [...]mach.Reg{rax, rdi, rsi, rdx, r10, r8} {
		e.move(r, intArguments[i], 8)
	}
	e.regRM(movLoad, register(r9, 8), memory(rsp, 8, 8))
	e.plain("syscall", 0x0F, 0x05)
	e.ret()
}

// contextWord is word i of the jmp_buf that is the first argument.
func contextWord(i int) operand { return memory(rdi, 8*int64(i), 8) }

func (e *encoder) setJump() {
	e.regRM(lea, register(rax, 8), memory(rsp, 8, 0))
	e.regRM(movLoad, register(rcx, 8), memory(rsp, 0, 8))
	for i, r := range append(preserved(), rax, rcx) {
		e.rmReg(movStore, contextWord(i), register(r, 8))
	}
	e.zero(rax)
	e.ret()
}

func (e *encoder) longJump() {
	e.move(rax, rsi, 4)
	// The stack pointer changes last: from then on a signal could overwrite the context.
	for i, r := range append(preserved(), rdx, rcx) {
		e.regRM(movLoad, register(r, 8), contextWord(i))
	}
	e.move(rsp, rdx, 8)
	e.rmImm(jumpIndirect, register(rcx, 8), immediate{})
}
