package risc

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// Test is a comparison of A with B, or without that with Imm.
type Test struct {
	Cond    ir.Cond
	Type    ir.Type
	A, B    mach.Reg
	Imm     int64
	Negated bool // only for floats, whose orderings have no opposite
}

// Opposite holds exactly when t does not.
func (t Test) Opposite() Test {
	if t.Type.IsFloat() {
		t.Negated = !t.Negated
	} else {
		t.Cond = t.Cond.Negated()
	}
	return t
}

// LessOrAtLeast is t with its registers exchanged, if that turns "greater" or "at most" into "less" or "at least".
func (t Test) LessOrAtLeast() Test {
	if t.Cond == ir.Gt || t.Cond == ir.Le || t.Cond >= ir.Above {
		t.Cond, t.A, t.B = t.Cond.Swapped(), t.B, t.A
	}
	return t
}

// Machine encodes the instructions of one target. All but Move may use its scratch register.
type Machine interface {
	Move(dst, src mach.Reg)
	Constant(dst mach.Reg, t ir.Type, bits int64)
	// Symbol gives the address of a symbol, or loads it from the table.
	Symbol(dst mach.Reg, address mach.Addr)
	// Offset is dst = base + n.
	Offset(dst, base mach.Reg, n int64)
	// Access is a mach.Load or a mach.Store, at an address that has no area.
	Access(op mach.Op, t ir.Type, r mach.Reg, address mach.Addr)
	Compute(op ir.Op, in *mach.Inst)
	Set(dst mach.Reg, test Test)
	Choose(dst, yes, no mach.Reg, test Test)
	Branch(test Test, target mach.Label)
	Jump(target mach.Label)
	Switch(index mach.Reg, targets []mach.Label)
	// Other encodes the operations that have no method of their own.
	Other(in *mach.Inst)
	// Span encodes what Code.Branch was asked for, now that its distance and size are known.
	Span(span *mach.Span, distance int64)
	Enter()
	Leave()
}

// Encoder is the part of a codegen.Encoder that targets share. Theirs embed it.
type Encoder struct {
	Assembler
	Machine   Machine
	Registers *mach.Registers
	Scratch   mach.Reg
	Func      *mach.Func

	base mach.Reg // what the frame is reached from
	// The frame pointer may bring a parameter, and is set once this instruction has read that.
	setsBase *mach.Inst
	targets  []mach.Label
}

// Begin encodes the prologue.
func (e *Encoder) Begin(f *mach.Func) {
	e.Func, e.base, e.setsBase = f, e.Registers.StackPointer, nil
	e.Machine.Enter()
	if !f.Frame.Dynamic {
		return
	}
	for i := range f.Blocks[0].End {
		if f.Insts[i].B == e.Registers.FramePointer {
			e.setsBase = &f.Insts[i]
		}
	}
	if e.setsBase == nil {
		e.setFramePointer()
	}
}

func (e *Encoder) setFramePointer() {
	e.base = e.Registers.FramePointer
	e.Machine.Move(e.base, e.Registers.StackPointer)
}

// End has nothing to add.
func (e *Encoder) End() {}

// Encode encodes one instruction.
func (e *Encoder) Encode(in *mach.Inst, block *mach.Block, next int32) {
	m := e.Machine
	switch in.Op {
	case mach.Move:
		e.Copy(in.Dst, in.B)
	case mach.Constant:
		m.Constant(in.Dst, in.Type, in.Imm)
	case mach.Address, mach.Load:
		e.fetch(in)
	case mach.Store:
		m.Access(in.Op, in.Type, in.B, e.place(in.Mem))
	case Compute:
		m.Compute(ir.Op(in.Cond), in)
	case Set:
		m.Set(in.Dst, testOf(in))
	case Choose:
		m.Choose(in.Dst, in.Mem.Base, in.Mem.Index, testOf(in))
	case Branch:
		e.branch(testOf(in), block.Succs[0], block.Succs[1], next)
	case mach.Jump:
		e.goTo(block.Succs[0], next)
	case Switch:
		e.targets = e.targets[:0]
		for _, succ := range e.Func.Tables[in.Imm] {
			e.targets = append(e.targets, mach.BlockLabel(block.Succs[succ]))
		}
		m.Switch(in.A, e.targets)
	case Alloca:
		e.alloca(in.Dst, in.A)
	case Vector:
		in.Mem = e.place(in.Mem)
		m.Other(in)
	case mach.Return:
		m.Leave()
	default:
		m.Other(in)
	}
	if in == e.setsBase {
		e.setFramePointer()
	}
}

// Copy is a move, unless the two are the same.
func (e *Encoder) Copy(dst, src mach.Reg) {
	if dst != src {
		e.Machine.Move(dst, src)
	}
}

func testOf(in *mach.Inst) Test {
	return Test{Cond: ir.Cond(in.Cond), Type: in.Type, A: in.A, B: in.B, Imm: in.Imm}
}

// place turns an address in the frame into a register and an offset.
func (e *Encoder) place(a mach.Addr) mach.Addr {
	switch {
	case a.Area == mach.Outgoing:
		return mach.Addr{Base: e.Registers.StackPointer, Offset: a.Offset}
	case a.InFrame():
		return mach.Addr{Base: e.base, Offset: int32(e.Func.Frame.Offset(a))}
	}
	return a
}

func (e *Encoder) fetch(in *mach.Inst) {
	switch a := e.place(in.Mem); {
	case a.Area != mach.NoArea:
		e.Machine.Symbol(in.Dst, a)
	case in.Op == mach.Load:
		e.Machine.Access(in.Op, in.Type, in.Dst, a)
	default:
		e.Add(in.Dst, a.Base, int64(a.Offset))
	}
}

// Add is dst = base + n, in no more instructions than it takes.
func (e *Encoder) Add(dst, base mach.Reg, n int64) {
	if n == 0 {
		e.Copy(dst, base)
	} else {
		e.Machine.Offset(dst, base, n)
	}
}

// Apply is dst = a op b, on addresses.
func (e *Encoder) Apply(op ir.Op, dst, a, b mach.Reg) {
	e.Machine.Compute(op, &mach.Inst{Type: e.Module.Layout.Ptr, Dst: dst, A: a, B: b})
}

// ApplyImmediate is dst = a op n, where n fits the instruction.
func (e *Encoder) ApplyImmediate(op ir.Op, dst, a mach.Reg, n int64) {
	e.Machine.Compute(op, &mach.Inst{Type: e.Module.Layout.Ptr, Flags: mach.HasImm, Dst: dst, A: a, Imm: n})
}

func (e *Encoder) goTo(b, next int32) {
	if b != next {
		e.Machine.Jump(mach.BlockLabel(b))
	}
}

func (e *Encoder) branch(test Test, yes, no, next int32) {
	if yes == next {
		test, yes, no = test.Opposite(), no, yes
	}
	e.Machine.Branch(test, mach.BlockLabel(yes))
	e.goTo(no, next)
}

// ChooseByBranch is Machine.Choose for a target without a conditional move.
func (e *Encoder) ChooseByBranch(dst, yes, no mach.Reg, test Test) {
	if dst == no {
		test, yes, no = test.Opposite(), no, yes
	}
	result, done := dst, e.Code.NewLabels(1)
	if dst != yes && (dst == test.A || dst == test.B) {
		result = e.Scratch
	}
	e.Copy(result, yes)
	e.Machine.Branch(test, done)
	e.Copy(result, no)
	e.Bind(done)
	e.Copy(dst, result)
}

// AppendBranch is for mach.Stretcher.
func (e *Encoder) AppendBranch(code *mach.Code, span *mach.Span, distance int32) {
	own := e.Code
	e.Code = code
	e.Machine.Span(span, int64(distance))
	e.Code = own
}

// AppendPadding gives zeros: only constants are aligned, and nothing runs into them.
func (e *Encoder) AppendPadding(code []byte, size int32) []byte {
	return append(code, make([]byte, size)...)
}
