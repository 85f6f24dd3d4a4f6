package riscv32

import (
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// The kind of a span is a branch less its distance, or one of these.
const (
	jump      = 1 + iota
	nearEntry // a jump in a table, of four bytes
	farEntry  // or of eight
)

// maxNearFunction is a number of instructions, table entries included, that cannot make a mebibyte of code.
const maxNearFunction = 16000

var (
	branchCodes = [ir.NumConds]uint32{ir.Eq: 0, ir.Ne: 1, ir.Lt: 4, ir.Ge: 5, ir.Below: 6, ir.AboveEq: 7}
	branchNames = [...]string{"beq", "bne", 4: "blt", "bge", "bltu", "bgeu"}
)

func (e *encoder) Enter() { e.MakeFrame(nil) }

func (e *encoder) Leave() {
	e.DropFrame(nil)
	e.load(jalr, zero, ra, 0)
}

// ordered gives a test by one of the six conditions that branches have.
func ordered(test risc.Test) (cond ir.Cond, x, y mach.Reg) {
	if test.B == mach.NoReg {
		test.B = zero
	}
	test = test.LessOrAtLeast()
	return test.Cond, test.A, test.B
}

func (e *encoder) Choose(dst, yes, no mach.Reg, test risc.Test) { e.ChooseByBranch(dst, yes, no, test) }

func (e *encoder) Branch(test risc.Test, target mach.Label) {
	cond, x, y := ordered(test)
	e.Code.Branch(0x63|branchCodes[cond]<<12|number(x)<<15|number(y)<<20, target)
}

func (e *encoder) Jump(target mach.Label) { e.Code.Branch(jump, target) }

// Switch goes through a table of jumps.
func (e *encoder) Switch(index mach.Reg, targets []mach.Label) {
	kind, length := uint32(nearEntry), len(e.Func.Insts)
	for _, table := range e.Func.Tables {
		length += len(table)
	}
	if length > maxNearFunction {
		kind = farEntry
	}
	e.iType(slli, scratch, index, int64(2+kind-nearEntry))
	e.uType(auipc, far, 0)
	e.rType(add, far, far, scratch)
	e.load(jalr, zero, far, 4+2+4)
	for _, target := range targets {
		e.Code.Branch(kind, target)
	}
}

// branchParts takes the kind of a conditional branch apart.
func branchParts(kind uint32) (code uint32, x, y mach.Reg) {
	return kind >> 12 & 7, zero + mach.Reg(kind>>15&31), zero + mach.Reg(kind>>20&31)
}

func (e *encoder) BranchSize(kind uint32, distance int32) int32 {
	code, x, y := branchParts(kind)
	switch d := int64(distance); {
	case kind == jump && risc.Fits(d, 12), kind > farEntry && code <= 1 && isPopular(x) && y == zero && risc.Fits(d, 9):
		return 2
	case kind == nearEntry, kind == jump && risc.Fits(d, 21), kind > farEntry && risc.Fits(d, 13):
		return 4
	case kind <= farEntry || risc.Fits(d-4, 21):
		return 8
	}
	return 12
}

func (e *encoder) Span(span *mach.Span, distance int64) {
	size, label := int64(span.Size), int64(span.Target)
	if span.Kind > farEntry && size <= 4 {
		e.conditional(span.Kind, distance, size, label)
		return
	}
	if span.Kind > farEntry {
		e.conditional(span.Kind^1<<12, size, 4, -size)
		distance, size = distance-4, size-4
	}
	switch size {
	case 2:
		e.Emit(2, 0xA001|shuffle(distance, 12, 11, 4, 9, 8, 10, 6, 7, 3, 2, 1, 5), "j", " %L", label)
	case 4:
		e.Word(0x6F|shuffle(distance, 31, 20)|risc.Field(distance>>1, 10, 21)|shuffle(distance, 20, 11)|risc.Field(distance>>12, 8, 12), "j", " %L", label)
	default:
		e.uType(auipc, far, upper(distance))
		e.Word(iWord(jalr, zero, far, distance), jalr.name, " zero, %d(t6)", lower(distance))
	}
}

func (e *encoder) conditional(kind uint32, distance, size, label int64) {
	code, x, y := branchParts(kind)
	word := kind | shuffle(distance, 31, 12, 10, 9, 8, 7, 6, 5) | shuffle(distance, 11, 4, 3, 2, 1, 11)
	if size == 2 {
		word = 0xC001 | code<<13 | shuffle(distance, 12, 8, 4, 3) | popular(x)<<7 | shuffle(distance, 6, 7, 6, 2, 1, 5)
	}
	e.Emit(int(size), word, branchNames[code], " %r, %r, %L", int64(x), int64(y), label)
}

func (e *encoder) Other(in *mach.Inst) {
	switch in.Op {
	case mach.Extend:
		e.extend(in.Type, in.Dst, in.B)
	case mach.Call:
		if in.B != mach.NoReg {
			e.load(jalr, ra, in.B, 0)
			break
		}
		e.Relocate(relocCall, in.Mem.ID)
		e.Word(auipc.code|number(ra)<<7, "call", " %S", int64(in.Mem.ID))
		e.Code.Bytes = append(e.Code.Bytes, risc.Words(iWord(jalr, ra, ra, 0))...)
	case risc.Atomic:
		e.Word(0x0330000F, "fence", " rw, rw")
	case mach.JumpTo:
		e.load(jalr, zero, in.B, 0)
	case mach.SystemCall:
		e.Word(0x73, "ecall", "")
	case mach.Trap:
		e.Emit(2, 0, "unimp", "")
	default:
		panic("cannot encode an instruction")
	}
}
