package opt

import "pxx/ir"

// optimizer is one worker's state. Passes keep their buffers here, so that
// they are reused from one function to the next.
type optimizer struct {
	*program
	sym      ir.SymID
	f        *ir.Func
	level    int
	passName string
	pending  chores

	flow      ir.Flow
	flowKnown flowStage

	block ir.BlockID // the block that is being rewritten
	out   []ir.Value // its new instructions
	pos   int32      // the position that new instructions get

	spare buffers // the workspace, or while that is in use the function's own

	objects    objectTable
	loopWrites []loopWrites
	cold       []bool
	guard      *ir.Func

	promoter   promoter
	simplifier simplifier
	tidier     tidier
	copier     copier

	// These last for one pass.
	marks      []bool
	uses       []int32
	mapped     []ir.Value
	work       []ir.Value
	blockWork  []ir.BlockID
	blockLists lists[ir.BlockID]
}

// flowStage says how much of optimizer.flow is up to date.
type flowStage uint8

const (
	nothingKnown flowStage = iota
	orderKnown
	dominatorsKnown
	loopsKnown
)

func (o *optimizer) start(sym ir.SymID, pending chores) {
	o.sym, o.f = sym, o.module.Symbols[sym].Func
	o.level, o.pending, o.flowKnown = o.options.Level, pending, nothingKnown
	o.promoter.reserve = reserveFor(o.f)
	if o.f.Attrs&ir.CallsSetjmp != 0 {
		o.level = 0 // the second return is an edge that no analysis sees
	}
}

func (o *optimizer) edgesChanged() { o.flowKnown = nothingKnown }

// order drops unreachable blocks and gives the others in reverse postorder.
func (o *optimizer) order() []ir.BlockID {
	if o.flowKnown < orderKnown {
		o.flow.Prune(o.f)
		o.flowKnown = orderKnown
	}
	return o.flow.Order
}

func (o *optimizer) findDominators() {
	o.order()
	if o.flowKnown < dominatorsKnown {
		o.flow.FindDominators()
		o.flowKnown = dominatorsKnown
	}
}

// findLoops reports whether there are any.
func (o *optimizer) findLoops() bool {
	o.findDominators()
	if o.flowKnown < loopsKnown {
		o.flow.FindLoops()
		o.flowKnown = loopsKnown
	}
	return len(o.flow.Loops) > 0
}

// isCycleHead reports whether an edge leads backwards to b. It needs only the order.
func (o *optimizer) isCycleHead(b ir.BlockID) bool {
	for _, pred := range o.f.Blocks[b].Preds {
		if o.flow.Index[pred] >= o.flow.Index[b] {
			return true
		}
	}
	return false
}

// findColdBlocks marks the blocks that rarely run: those that the frontend
// named, those on the way to an error, and those that only they lead to.
func (o *optimizer) findColdBlocks() {
	f := o.f
	o.cold = ir.Resize(o.cold, len(f.Blocks))
	for _, b := range o.order()[1:] {
		block := &f.Blocks[b]
		cold := true
		for _, pred := range block.Preds {
			cold = cold && o.cold[pred]
		}
		o.cold[b] = cold || block.Cold || f.At(f.Terminator(b)).Op == ir.Unreachable
	}
}

func (o *optimizer) countUses() {
	o.uses = ir.Resize(o.uses, len(o.f.Insts))
	for _, b := range o.order() {
		for _, v := range o.f.Blocks[b].Insts {
			for _, x := range o.f.Operands(v) {
				o.uses[x]++
			}
		}
	}
}

// begin starts a new list of instructions for b and gives the old one.
func (o *optimizer) begin(b ir.BlockID) []ir.Value {
	o.block, o.out = b, o.out[:0]
	return o.f.Blocks[b].Insts
}

// keep puts an existing instruction on the new list.
func (o *optimizer) keep(v ir.Value) { o.out = append(o.out, v) }

// add puts a new instruction on the new list.
func (o *optimizer) add(in ir.Inst) ir.Value {
	in.Block, in.Pos = o.block, o.pos
	v := o.f.NewInst(in)
	o.keep(v)
	return v
}

// finish gives the block its new list.
func (o *optimizer) finish() {
	block := &o.f.Blocks[o.block]
	block.Insts = append(block.Insts[:0], o.out...)
}

// moveToEnd puts v, which the caller takes off its old list, before the terminator of b.
func (o *optimizer) moveToEnd(b ir.BlockID, v ir.Value) {
	end := o.f.Terminator(b)
	block := &o.f.Blocks[b]
	block.Insts = append(block.Insts[:len(block.Insts)-1], v, end)
	o.f.At(v).Block = b
}

// endWith replaces the terminator of b by a Jump to its only successor, or by Unreachable.
func (o *optimizer) endWith(b ir.BlockID, op ir.Op) {
	end := o.f.At(o.f.Terminator(b))
	end.Op, end.Args, end.Aux = op, [3]ir.Value{}, 0
}

// newJumpBlock adds a block whose jump still needs its edge.
func (o *optimizer) newJumpBlock(handler ir.BlockID) ir.BlockID {
	b := o.f.NewBlock(handler)
	o.f.Append(b, ir.Inst{Op: ir.Jump})
	return b
}

// moveSuccs makes the edges that leave from leave to instead.
func (o *optimizer) moveSuccs(from, to ir.BlockID) {
	succs := o.f.Blocks[from].Succs
	for _, succ := range succs {
		o.f.RenamePred(succ, from, to)
	}
	o.f.Blocks[from].Succs = nil
	o.f.Blocks[to].Succs = succs
}

// newTemporary makes a slot for one value of type t.
func (o *optimizer) newTemporary(t ir.Type) ir.Value {
	o.pending |= slotChores
	return o.f.NewSlot(t.Size(), t.Size())
}

func (o *optimizer) isConst(v ir.Value) bool { return o.f.At(v).Op == ir.Const }

// canSpeculate reports whether v may run where the source would not have run it.
func (o *optimizer) canSpeculate(v ir.Value) bool {
	in := o.f.At(v)
	if in.Op == ir.Load {
		return o.isFixedAccess(in)
	}
	return in.Op.IsPure() && !o.f.MayFault(v)
}

func unary(op ir.Op, t ir.Type, x ir.Value) ir.Inst {
	return ir.Inst{Op: op, Type: t, Args: [3]ir.Value{x}}
}

func binary(op ir.Op, t ir.Type, x, y ir.Value) ir.Inst {
	return ir.Inst{Op: op, Type: t, Args: [3]ir.Value{x, y}}
}

func compare(cond ir.Cond, x, y ir.Value) ir.Inst {
	return ir.Inst{Op: ir.Compare, Type: ir.I32, Cond: cond, Args: [3]ir.Value{x, y}}
}

func extend(t, from ir.Type, x ir.Value) ir.Inst {
	return ir.Inst{Op: ir.Extend, Type: t, Mem: from, Args: [3]ir.Value{x}}
}

func load(mem ir.Type, address ir.Value, offset int64) ir.Inst {
	return ir.Inst{Op: ir.Load, Type: mem.Promoted(), Mem: mem, Args: [3]ir.Value{address}, Aux: offset}
}

func store(mem ir.Type, address ir.Value, offset int64, x ir.Value) ir.Inst {
	return ir.Inst{Op: ir.Store, Mem: mem, Args: [3]ir.Value{address, x}, Aux: offset}
}
