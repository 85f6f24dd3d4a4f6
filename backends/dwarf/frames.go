package dwarf

import "pxx/backends/mach"

// The instructions that describe a frame.
const (
	frameAdvance, frameSaved, frameUndefined, frameDefine = 0x04, 0x05, 0x07, 0x0C
)

// frames gives .debug_frame: one common entry, and one for each routine.
func (p *Program) frames() (b buffer) {
	const commonID, commonVersion, codeFactor, dataFactor = -1, 3, 1, -1
	regs := p.Registers
	returnColumn := regs.DebugNumber(regs.Link)
	p.frameEntry(&b, func() {
		b.fixed(4, commonID)
		b.bytes(commonVersion, 0, codeFactor)
		b.signed(dataFactor)
		b.unsigned(returnColumn)
		if regs.Link == mach.NoReg {
			b.frameRule(frameDefine, regs.DebugNumber(regs.StackPointer), p.Word)
			b.frameRule(frameSaved, returnColumn, p.Word)
		} else {
			b.frameRule(frameDefine, regs.DebugNumber(regs.StackPointer), 0)
		}
	})
	for _, s := range p.Symbols {
		if s.Code != nil {
			p.frameEntry(&b, func() { p.frame(&b, s, returnColumn) })
		}
	}
	return b
}

func (p *Program) frameEntry(b *buffer, fill func()) {
	b.counted(func() {
		for fill(); int64(len(*b))%p.Word != 0; {
			b.bytes(0)
		}
	})
}

func (b *buffer) frameRule(op byte, register, offset int64) {
	b.bytes(op)
	b.unsigned(register)
	b.unsigned(offset)
}

// frame follows the stack pointer through the prologue and each epilogue. A saved register
// can be read from the frame once the prologue has ended, and before that it is unchanged.
func (p *Program) frame(b *buffer, s Symbol, returnColumn int64) {
	regs, routine, at, saved := p.Registers, s.Code, s.Code.Entry, false
	b.fixed(4, 0)
	b.fixed(p.Word, s.Address)
	b.fixed(p.Word, s.end()-s.Address)
	if s.IsOutermost {
		b.bytes(frameUndefined, byte(returnColumn))
		return
	}
	for _, depth := range routine.Depths {
		b.bytes(frameAdvance)
		b.fixed(4, int64(depth.Offset-at))
		at = depth.Offset
		if depth.Value != mach.WholeFrame {
			b.frameRule(frameDefine, regs.DebugNumber(regs.StackPointer), int64(depth.Value))
			continue
		}
		b.frameRule(frameDefine, regs.DebugNumber(routine.Base), routine.FrameSize)
		for i, below := 0, routine.Top; i < len(routine.Saved) && !saved; i++ {
			b.frameRule(frameSaved, regs.DebugNumber(routine.Saved[i]), below)
			below -= regs.TypeOf(routine.Saved[i]).Size()
		}
		saved = true
	}
}
