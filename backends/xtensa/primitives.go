package xtensa

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// Special registers, and the instructions that read, write and exchange them.
var (
	sar, scompare1, ps = form{"sar", 3}, form{"scompare1", 12}, form{"ps", 230}
	depc, excsave1     = form{"depc", 192}, form{"excsave1", 209}
	exccause, excvaddr = form{"exccause", 232}, form{"excvaddr", 238}
	vecbase            = form{"vecbase", 231}

	rsr, wsr, xsr = form{"rsr", 0x030000}, form{"wsr", 0x130000}, form{"xsr", 0x610000}
)

func (e *encoder) special(f form, r mach.Reg, register form) {
	e.emit(f, register.code<<8|number(r)<<4, " %r, "+register.name, int64(r))
}

func (e *encoder) fence() { e.emit(form{"memw", 0x20C0}, 0, "") }

// Primitive encodes the routines that atomic operations are made of, those of a bare board,
// and those that deal with register windows.
func (e *encoder) Primitive(name string, _ *mach.Frame) bool {
	switch name {
	case "pxx.cas":
		e.compareSwap()
	case "pxx.maskinterrupts":
		e.emit(form{"rsil", 0x6F00}, number(a2)<<4, " a2, 15")
	case "pxx.restoreinterrupts":
		e.special(wsr, a2, ps)
		e.emit(form{"rsync", 0x2010}, 0, "")
	case "pxx.settraps":
		e.special(wsr, a2, vecbase)
		e.special(wsr, a3, excsave1)
		e.emit(form{"isync", 0x2000}, 0, "")
	case "pxx.trapentry":
		e.trapEntry()
		return true
	case "pxx.mapdata":
		e.ts(form{"wdtlb", 0x50E000}, a3, a2)
		e.emit(form{"dsync", 0x2030}, 0, "")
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
	e.special(xsr, a3, scompare1)
	e.fence()
	e.rri8(form{"s32c1i", 0xE002}, a4, a2, 0, ir.I32.Size())
	e.special(xsr, a3, scompare1)
	e.Move(a2, a4)
}

// trapEntry is for the vector of double exceptions, which all are while PS.EXCM stays as a reset leaves it. It calls
// the routine in EXCSAVE1 with the cause, the address at fault, and the words pc, a0 to a15 and SAR.
// When that returns, it goes on from what those then hold.
func (e *encoder) trapEntry() {
	const size, pcAt, sarAt = 80, 0, 68
	transfer := func(op mach.Op, r mach.Reg, offset int32) {
		e.Access(op, ir.I32, r, mach.Addr{Base: sp, Offset: offset})
	}
	placeOf := func(r mach.Reg) int32 { return 4 + 4*int32(number(r)) }
	transferAll := func(op mach.Op) {
		for r := a0; r <= a15; r++ {
			if r != sp {
				transfer(op, r, placeOf(r))
			}
		}
	}
	e.Offset(sp, sp, -size)
	transferAll(mach.Store)
	e.Offset(a2, sp, size)
	transfer(mach.Store, a2, placeOf(sp))
	e.special(rsr, a2, depc)
	transfer(mach.Store, a2, pcAt)
	e.special(rsr, a2, sar)
	transfer(mach.Store, a2, sarAt)
	e.special(rsr, a2, exccause)
	e.special(rsr, a3, excvaddr)
	e.Move(a4, sp)
	e.special(rsr, a5, excsave1)
	e.onlyS(form{"callx0", 0xC0}, a5)
	transfer(mach.Load, a2, pcAt)
	e.special(wsr, a2, depc)
	transfer(mach.Load, a2, sarAt)
	e.special(wsr, a2, sar)
	transferAll(mach.Load)
	transfer(mach.Load, sp, placeOf(sp))
	e.emit(form{"rfde", 0x3200}, 0, "")
}
