package x86

import "pxx/backends/mach"

// The stack pointer moves down a page at a time, and touches each, so that it cannot step over the guard below a stack.
// A call touches the stack too, so less than a page needs nothing.

const page = 4096

func (e *encoder) adjustStack(op mach.Op, size int64) {
	if size != 0 {
		e.arithmeticImmediate(op, e.whole(SP), size)
	}
}

func (e *encoder) touchStack() { e.rmReg(opcodes[opTest], memory(SP, 0, 4), register(AX, 4)) }

// growStack makes the part of the frame below the saved registers. It changes no other register.
func (e *encoder) growStack(size int64) {
	const mostUnrolled = 3
	if pages := (size - e.Word) / page; pages > mostUnrolled {
		again := e.code.NewLabels(1)
		e.withRegister(push, e.whole(AX))
		e.moveImmediate(register(AX, 4), pages)
		e.bind(again)
		e.adjustStack(opSub, page)
		e.touchStack()
		e.arithmeticImmediate(opSub, register(AX, 4), 1)
		e.jump(ccNotEqual, again)
		e.regRM(movLoad, e.whole(AX), memory(SP, pages*page, e.Word))
		size -= e.Word + pages*page
	}
	for ; size >= page; size -= page {
		e.adjustStack(opSub, page)
		e.touchStack()
	}
	e.adjustStack(opSub, size)
}

func (e *encoder) alloca(dst operand, size mach.Reg) {
	again := e.code.NewLabels(2)
	e.regRM(lea, dst, memory(size, mach.StackAlign-1, 0))
	e.arithmeticImmediate(opAnd, dst, -mach.StackAlign)
	e.bind(again)
	e.touchStack()
	e.arithmeticImmediate(opCmp, dst, page)
	e.jump(ccBelow, again+1)
	e.adjustStack(opSub, page)
	e.arithmeticImmediate(opSub, dst, page)
	e.jump(ccAlways, again)
	e.bind(again + 1)
	e.regRM(opcodes[opSub], e.whole(SP), dst)
	e.regRM(lea, dst, memory(SP, e.f.Frame.Outgoing, 0))
}
