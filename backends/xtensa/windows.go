package xtensa

import (
	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// When the hardware runs out of registers it spills a routine's a0 to a3 just below its callee's stack
// pointer, and its a4 to a7 below the same place of its own, which is below its caller's stack pointer.
const (
	lowRegisters  = -16
	callerSP      = lowRegisters + 4
	highRegisters = -32
	leastFrame    = 32
)

func (e *encoder) openWindow(size int64) {
	first := min(size, risc.ProbeStep-mach.StackAlign)
	e.emit(form{"entry", 0x36}, number(sp)<<8|uint32(first/8)<<12, " a1, %d", first)
	if size > first {
		e.Access(mach.Store, ir.I32, a9, mach.Addr{Base: sp})
	}
	if size-first >= risc.ProbeStep {
		first += e.Probe(a9, size-first)
	}
	if size > first {
		e.Offset(scratch, sp, first-size)
		e.Move(sp, scratch)
	}
}

func (e *encoder) closeWindow() { e.emit(form{"retw.n", 0xF01D}, 0, "") }

// returnAddress joins a0, whose two highest bits hold the size of the window, with those bits of a function's address.
func (e *encoder) returnAddress(dst mach.Reg, function ir.SymID) {
	e.loadLiteral(scratch, literal{sym: function})
	e.shiftBy(ir.ShrU, scratch, scratch, 30)
	e.withTopBits(dst, scratch, a0)
}

func (e *encoder) withTopBits(dst, top, rest mach.Reg) {
	e.shiftBy(ir.Shl, dst, rest, 2)
	e.shiftAmount(2)
	e.rst(funnel, dst, top, dst)
}

func (e *encoder) windowedPrimitive(name string) bool {
	var symbol ir.SymID
	switch name {
	case codegen.EntryPoint:
		symbol = e.Module.Lookup(codegen.StartRoutine)
	case "pxx.setjmp", "pxx.longjmp":
		symbol = e.Module.Lookup(name)
	case "pxx.sigreturn":
		const sigreturn = 225
		e.Constant(a2, ir.I32, sigreturn)
		e.Other(&mach.Inst{Op: mach.SystemCall})
		return true
	default:
		return false
	}
	e.labels, e.wanted = map[literal]mach.Label{}, nil
	e.want(literal{sym: symbol})
	e.pool(false)
	e.Code.Enter()
	e.openWindow(leastFrame)
	if name != codegen.EntryPoint {
		e.transferContext(name == "pxx.setjmp", symbol)
		return true
	}
	// With a window of four this frame has no high registers, for which it would need a caller.
	e.Offset(a6, sp, leastFrame)
	e.loadLiteral(a4, literal{sym: symbol})
	e.onlyS(form{"callx4", 0xD0}, a4)
	e.Other(&mach.Inst{Op: mach.Trap})
	return true
}

// transferContext is setjmp or longjmp. A jmp_buf holds a0 to a7 and the program counter. Once all
// windows are spilled, those registers are the caller's that lie in memory, and returning loads them.
func (e *encoder) transferContext(isSetJump bool, self ir.SymID) {
	const programCounter, deepEnough = 32, 8
	spill := e.Code.NewLabels(2)
	load := func(r, base mach.Reg, offset int32) {
		e.Access(mach.Load, ir.I32, r, mach.Addr{Base: base, Offset: offset})
	}
	copyFour := func(spilled mach.Reg, offset int64, inContext int32) {
		e.Offset(a4, spilled, offset)
		for at := int32(0); at < 16; at += 4 {
			from, to := mach.Addr{Base: a2, Offset: inContext + at}, mach.Addr{Base: a4, Offset: at}
			if isSetJump {
				from, to = to, from
			}
			e.Access(mach.Load, ir.I32, a5, from)
			e.Access(mach.Store, ir.I32, a5, to)
		}
	}
	e.Constant(a10, ir.I32, deepEnough)
	e.Code.Branch(localCall, spill)
	copyFour(sp, lowRegisters, 0)
	load(a4, a2, 4)
	load(a4, a4, callerSP)
	copyFour(a4, highRegisters, 16)
	if isSetJump {
		e.returnAddress(a4, self)
		e.Access(mach.Store, ir.I32, a4, mach.Addr{Base: a2, Offset: programCounter})
		e.Constant(a2, ir.I32, 0)
	} else {
		load(a4, a2, programCounter)
		e.Constant(a5, ir.I32, 2)
		e.withTopBits(a0, a5, a4)
		e.Move(a2, a3)
	}
	e.closeWindow()

	// A routine that calls itself until the windows have gone all the way round.
	e.Code.Align(4)
	e.Bind(spill)
	e.openWindow(leastFrame)
	e.Code.Branch(withZero|number(a2)<<8, spill+1)
	e.Offset(a10, a2, -1)
	e.Code.Branch(localCall, spill)
	e.Bind(spill + 1)
	e.closeWindow()
}
