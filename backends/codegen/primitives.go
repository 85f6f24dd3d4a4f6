package codegen

import (
	"slices"

	"pxx/backends/abi"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/ir"
)

// The routines that cannot be written in Pascal or C; docs/runtime.md describes them.

// Primitive gives the routine that the backend supplies for a symbol, or nil.
func (g *Generator) Primitive(id ir.SymID) *mach.Routine {
	name := g.module.Symbols[id].Name
	g.code.Reset(0)
	g.code.Protect(mach.NoLabel)
	p := primitive{Func: &mach.Func{Sym: id}, target: g.target, regs: &g.target.Registers, word: g.target.Layout.Ptr}
	if g.encoder.Primitive(name, &p.Frame) {
		p.LayOutFrame(p.regs)
		return g.finish(p.Func)
	}
	switch name {
	case "pxx.syscall":
		return g.generate(id, name, systemCall(p.word))
	case "pxx.clone":
		return g.generate(id, name, clone(p.word, g.target.Kernel.Clone))
	case "pxx.getfpcontrol", "pxx.setfpcontrol":
		return g.generate(id, name, softControl(g.module, name == "pxx.setfpcontrol"))
	case EntryPoint:
		p.start(g.module)
	case "pxx.setjmp":
		p.setJump()
	case "pxx.longjmp":
		p.longJump()
	case "pxx.sigreturn":
		p.emit(mach.Inst{Op: mach.Constant, Type: p.word, Dst: g.target.Kernel.Operands[0], Imm: g.target.Kernel.SignalReturn})
		p.emit(mach.Inst{Op: mach.SystemCall})
		p.emit(mach.Inst{Op: mach.Trap})
	default:
		return nil
	}
	p.Blocks = []mach.Block{{End: int32(len(p.Insts)), Handler: mach.NoBlock, Loop: ir.NoLoop, Frequency: 1}}
	g.allocator.Allocate(p.Func, p.regs)
	// None of them returns to a caller that expects back the registers that it has written.
	p.Frame.Used = 0
	return g.encode(p.Func)
}

func systemCall(word ir.Type) *ir.Func {
	b, params := ir.NewBuilder(ir.ScalarSignature(word, slices.Repeat([]ir.Type{word}, 7)...), word)
	b.Return(callKernel(b, params...))
	return b.Func
}

// softControl reads or writes the control word of soft float. It is no routine of the
// library, since the optimiser would see there no reason to keep arithmetic on its side of it.
func softControl(module *ir.Module, writes bool) *ir.Func {
	word := module.Lookup(legal.SoftControl)
	if !writes {
		b, _ := ir.NewBuilder(ir.ScalarSignature(ir.I32), ir.I32)
		b.Return(b.Load(ir.I32, b.SymAddr(word), 0))
		return b.Func
	}
	b, params := ir.NewBuilder(ir.ScalarSignature(ir.Void, ir.I32), ir.I32)
	b.Store(ir.I32, b.SymAddr(word), 0, params[0])
	b.Return(ir.None)
	return b.Func
}

func callKernel(b *ir.Builder, operands ...ir.Value) ir.Value {
	call := b.Emit(ir.Inst{Op: ir.SystemCall, Type: b.Ptr})
	b.SetOperands(call, operands)
	return call
}

// clone leaves the entry on the child's stack, since the child wakes without this frame.
func clone(word ir.Type, number int64) *ir.Func {
	const entryAt, room = mach.StackAlign, 2 * mach.StackAlign
	b, params := ir.NewBuilder(ir.ScalarSignature(word, word, word, word, word), word)
	flags, stack, alive, entry := params[0], b.BinaryInt(ir.Add, params[1], -room), params[2], params[3]
	b.Store(word, stack, entryAt, entry)
	// Kernels differ in which of the last two is the child's ID, and ignore the other.
	outcome := callKernel(b, b.Word(number), flags, stack, b.Word(0), alive, alive)
	parent, child := b.Label(), b.Label()
	b.Branch(b.CompareInt(ir.Ne, outcome, 0), parent, child)
	b.Start(parent)
	b.Return(outcome)
	b.Start(child)
	stack = b.Emit(ir.Inst{Op: ir.StackPointer, Type: word})
	b.Call(ir.ScalarSignature(ir.Void, word), b.Load(word, stack, entryAt), b.BinaryInt(ir.Add, stack, room))
	b.Unreachable()
	return b.Func
}

// primitive builds a function of one block and no frame.
type primitive struct {
	*mach.Func
	target *Target
	regs   *mach.Registers
	word   ir.Type
}

func (p *primitive) emit(in mach.Inst) { p.Insts = append(p.Insts, in) }

func (p *primitive) move(dst, src mach.Reg) { p.emit(mach.Inst{Op: mach.Move, Dst: dst, B: src}) }

// compute gives a new register that holds the word at an address, or the address itself.
func (p *primitive) compute(op mach.Op, address mach.Addr) mach.Reg {
	r := p.NewReg(mach.IntBank)
	p.emit(mach.Inst{Op: op, Type: p.word, Dst: r, Mem: address})
	return r
}

// plan is that of a function with two parameters and a result.
func (p *primitive) plan() (plan abi.Plan) {
	plan.Walk(p.target.Convention, ir.ScalarSignature(ir.I32, p.word, ir.I32))
	return plan
}

func (p *primitive) parameter(i int) mach.Reg {
	plan := p.plan()
	piece := plan.Argument(i)[0]
	if piece.Reg == mach.NoReg {
		return p.compute(mach.Load, stackAddr(mach.Incoming, piece))
	}
	r := p.NewReg(mach.IntBank)
	p.move(r, piece.Reg)
	return r
}

func (p *primitive) start(module *ir.Module) {
	plan, sp, routine := p.plan(), p.regs.StackPointer, StartRoutine
	call := mach.Inst{Op: mach.Call}
	if word := module.Lookup(Finisher); word != 0 {
		finisher := p.NewReg(mach.IntBank)
		p.move(finisher, p.target.Kernel.Finisher)
		place := p.compute(mach.Address, mach.Addr{Area: mach.Symbol, ID: int32(word)})
		p.emit(mach.Inst{Op: mach.Store, Type: p.word, B: finisher, Mem: mach.Addr{Base: place}})
	}
	switch first := plan.Argument(0)[0].Reg; {
	case p.target.Bare:
		top := p.compute(mach.Address, mach.Addr{Area: mach.Symbol, ID: int32(module.Lookup(BootStack))})
		p.move(sp, p.compute(mach.Load, mach.Addr{Base: top}))
		routine = BootRoutine
	case first != mach.NoReg:
		p.move(first, sp)
	default:
		initial := p.NewReg(mach.IntBank)
		p.move(initial, sp)
		p.emit(mach.Inst{Op: mach.Address, Type: p.word, Dst: sp, Mem: mach.Addr{Base: sp, Offset: -mach.StackAlign}})
		p.emit(mach.Inst{Op: mach.Store, Type: p.word, B: initial, Mem: mach.Addr{Base: sp}})
	}
	call.Mem = mach.Addr{Area: mach.Symbol, ID: int32(module.Lookup(routine))}
	p.emit(call)
	p.emit(mach.Inst{Op: mach.Trap})
}

// transfer loads or stores the preserved registers of a jmp_buf, and gives the address of the word after them.
func (p *primitive) transfer(op mach.Op, context mach.Reg) mach.Addr {
	next := mach.Addr{Base: context}
	for _, r := range p.regs.Preserved {
		in := mach.Inst{Op: op, Type: p.regs.TypeOf(r), Mem: next, B: r}
		if op == mach.Load {
			in.Dst, in.B = r, mach.NoReg
		}
		p.emit(in)
		next = next.Plus(in.Type.Size())
	}
	return next
}

func (p *primitive) setJump() {
	rest := p.transfer(mach.Store, p.parameter(0))
	caller, link := mach.Addr{Area: mach.Incoming}, p.regs.Link
	p.emit(mach.Inst{Op: mach.Store, Type: p.word, Mem: rest, B: p.compute(mach.Address, caller)})
	if link == mach.NoReg {
		link = p.compute(mach.Load, caller.Plus(-p.word.Size()))
	}
	p.emit(mach.Inst{Op: mach.Store, Type: p.word, Mem: rest.Plus(p.word.Size()), B: link})
	result := p.plan().Result[0].Reg
	p.emit(mach.Inst{Op: mach.Constant, Type: ir.I32, Dst: result})
	p.emit(mach.Inst{Op: mach.Return, Reads: result.Set() | mach.SetOf(p.regs.Preserved...)})
}

func (p *primitive) longJump() {
	context, result := p.parameter(0), p.plan().Result[0].Reg
	p.move(result, p.parameter(1))
	rest := p.transfer(mach.Load, context)
	target := p.compute(mach.Load, rest.Plus(p.word.Size()))
	// The stack pointer changes last: from then on a signal could overwrite the context.
	p.move(p.regs.StackPointer, p.compute(mach.Load, rest))
	p.emit(mach.Inst{Op: mach.JumpTo, B: target, Reads: result.Set() | mach.SetOf(p.regs.Preserved...)})
}
