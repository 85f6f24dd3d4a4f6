package x86

import (
	"encoding/binary"
	"strconv"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// Prologues, epilogues, jumps, and the data that follows a function's code.

var (
	push         = opcode{name: "push", code: 0x50, kind: unsized}
	pop          = opcode{name: "pop", code: 0x58, kind: unsized}
	callIndirect = opcode{name: "call", code: 0xFF, digit: 2, kind: unsized}
	jumpIndirect = opcode{name: "jmp", code: 0xFF, digit: 4, kind: unsized}
)

func (e *encoder) Begin(f *mach.Func) {
	e.f = f
	e.literals = e.code.NewLabels(len(f.Literals))
	e.tables = e.code.NewLabels(len(f.Tables))
	e.tableOwners = ir.Resize(e.tableOwners, len(f.Tables))
	if e.module.Debug == ir.DebugLocals {
		// Only after these two does gdb look for the end of the prologue, and stop where the parameters are in place.
		e.withRegister(push, e.whole(BP))
		e.code.Depth(2 * e.Word)
		e.move(BP, SP, e.Word)
		e.withRegister(pop, e.whole(BP))
		e.code.Depth(e.Word)
	}
	for i := len(f.Frame.Saved) - 1; i >= 0; i-- {
		e.withRegister(push, e.whole(f.Frame.Saved[i]))
		e.code.Depth(f.Frame.Top - int64(i)*e.Word)
	}
	e.growStack(f.Frame.Size - f.Frame.Top)
	e.code.Depth(f.Frame.Size)
	if f.Frame.Dynamic {
		e.move(BP, SP, e.Word)
	}
}

func (e *encoder) epilogue(popped int64) {
	frame := &e.f.Frame
	if frame.Dynamic {
		e.move(SP, BP, e.Word)
	}
	e.adjustStack(opAdd, frame.Size-frame.Top)
	e.code.Depth(frame.Top)
	for i, r := range frame.Saved {
		e.withRegister(pop, e.whole(r))
		e.code.Depth(frame.Top - int64(i+1)*e.Word)
	}
	if popped == 0 {
		e.ret()
	} else {
		e.plain("ret "+strconv.FormatInt(popped, 10), 0xC2, byte(popped), 0)
	}
}

func (e *encoder) ret() { e.plain("ret", 0xC3) }

func (e *encoder) control(in *mach.Inst, block *mach.Block, next int32) {
	switch in.Op {
	case mach.Call:
		if in.B != mach.NoReg {
			e.rmImm(callIndirect, e.whole(in.B), immediate{})
		} else {
			e.call(ir.SymID(in.Mem.ID))
		}
		if in.Imm != 0 {
			e.arithmeticImmediate(opSub, e.whole(SP), in.Imm)
		}
	case mach.SystemCall:
		if e.Word == 8 {
			e.plain("syscall", 0x0F, 0x05)
		} else {
			e.plain("int 128", 0xCD, 0x80)
		}
	case mach.JumpTo:
		e.rmImm(jumpIndirect, e.whole(in.B), immediate{})
	case mach.Jump:
		e.goTo(block.Succs[0], next)
	case mach.Return:
		e.epilogue(in.Imm)
	case mach.Trap:
		e.trap()
	case opBranch:
		e.branch(in.Cond, block.Succs[0], block.Succs[1], next)
	case opJumpTable:
		e.tableOwners[in.Imm], in.Mem = block, mach.Addr{Area: mach.JumpTable, ID: int32(in.Imm), Index: in.A, Shift: uint8(1 + e.Word/4)}
		e.rmImm(jumpIndirect, e.source(in, e.Word), immediate{})
	case opAlloca:
		e.alloca(e.whole(in.Dst), in.A)
	}
}

func (e *encoder) trap() { e.plain("ud2", 0x0F, 0x0B) }

func (e *encoder) call(sym ir.SymID) {
	target := operand{mem: mach.Addr{Area: mach.Symbol, ID: int32(sym)}}
	if e.code.Listing {
		e.note("call", e.addressText(target))
	}
	e.code.Bytes = append(e.code.Bytes, 0xE8)
	e.relocation(e.Call, target, -4)
}

func (e *encoder) jump(cond uint8, target mach.Label) {
	if e.code.Listing && cond == ccAlways {
		e.note("jmp", codegen.LabelName(target))
	} else if e.code.Listing {
		e.note("j"+conditionNames[cond], codegen.LabelName(target))
	}
	e.code.Branch(uint32(cond), target)
}

func (e *encoder) bind(label mach.Label) {
	e.code.Bind(label)
	if e.code.Listing {
		e.note(codegen.LabelName(label) + ":")
	}
}

func (e *encoder) goTo(b, next int32) {
	if b != next {
		e.jump(ccAlways, mach.BlockLabel(b))
	}
}

func (e *encoder) branch(cond uint8, yes, no, next int32) {
	if yes == next {
		cond, yes, no = cond^1, no, yes
	}
	switch cond {
	case ccFloatEqual:
		e.jump(ccParity, mach.BlockLabel(no))
		cond = ccEqual
	case ccFloatNotEqual:
		e.jump(ccParity, mach.BlockLabel(yes))
		cond = ccNotEqual
	}
	e.jump(cond, mach.BlockLabel(yes))
	e.goTo(no, next)
}

func (e *encoder) End() {
	if len(e.f.Literals)+len(e.f.Tables) > 0 {
		e.code.Align(8)
	}
	for i, bits := range e.f.Literals {
		e.bind(e.literals + mach.Label(i))
		if e.code.Listing {
			e.note(".quad", "0x"+strconv.FormatUint(bits, 16))
		}
		e.code.Bytes = binary.LittleEndian.AppendUint64(e.code.Bytes, bits)
	}
	for i, owner := range e.tableOwners {
		if owner == nil {
			continue
		}
		e.bind(e.tables + mach.Label(i))
		for n, succ := range e.f.Tables[i] {
			e.tableEntry(mach.BlockLabel(owner.Succs[succ]), int64(n), e.f.Insts[owner.End-1].B != mach.NoReg)
		}
	}
}

// tableEntry is entry number n of a jump table: an address, or the distance from the table.
func (e *encoder) tableEntry(target mach.Label, n int64, isDistance bool) {
	directive, kind, size, addend := ".address", e.Address, e.Word, int64(0)
	if isDistance {
		directive, kind, size, addend = ".distance", e.Distance, 4, 4*n
	}
	if e.code.Listing {
		e.note(directive, codegen.LabelName(target))
	}
	e.code.Relocate(kind, e.f.Sym, target, addend)
	e.appendImmediate(immediate{0, size})
}
