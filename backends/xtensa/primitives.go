package xtensa

import (
	"pxx/backends/mach"
	"pxx/ir"
)

func (e *encoder) fence() { e.emit(form{"memw", 0x20C0}, 0, "") }

// Primitive encodes the routines that atomic operations are made of, the call of the simulator,
// and those that deal with register windows.
func (e *encoder) Primitive(name string, _ *mach.Frame) bool {
	switch name {
	case "pxx.cas":
		e.compareSwap()
	case "pxx.maskinterrupts":
		e.emit(form{"rsil", 0x6F00}, number(a2)<<4, " a2, 15")
	case "pxx.restoreinterrupts":
		e.emit(form{"wsr", 0x13E600}, number(a2)<<4, " a2, ps")
		e.emit(form{"rsync", 0x2010}, 0, "")
	case "pxx.simcall":
		e.emit(form{".byte 0, 0x51, 0", 0x5100}, 0, " # simcall")
	default:
		return e.windowed && e.windowedPrimitive(name)
	}
	if e.windowed {
		e.closeWindow()
	} else {
		e.emit(form{"ret.n", 0xF00D}, 0, "")
	}
	return true
}

// compareSwap leaves SCOMPARE1 as it found it, for it may run in a signal handler that has interrupted itself.
func (e *encoder) compareSwap() {
	if e.windowed {
		e.openWindow(leastFrame)
	}
	exchange := form{"xsr", 0x610C00}
	e.emit(exchange, number(a3)<<4, " a3, scompare1")
	e.fence()
	e.rri8(form{"s32c1i", 0xE002}, a4, a2, 0, ir.I32.Size())
	e.emit(exchange, number(a3)<<4, " a3, scompare1")
	e.Move(a2, a4)
}
