package ir

import "slices"

// Builder appends instructions to a function, folding constants as it goes.
//
// Frontends keep every variable in a slot and leave SSA construction to the
// optimiser. Code after a terminator lands in a fresh, unreachable block, so
// they need not track reachability.
type Builder struct {
	*Func
	Block       BlockID // where instructions go
	Handler     BlockID // the handler of the blocks that are started from now on
	Pos         int32
	Flags       Flags   // given to every new instruction
	Temporaries []Value // whose lives have not been ended

	distrusted  map[Value]Strictness
	spareBlocks []Block // from a Workshop, for their lists
}

// NewBuilder starts a function and gives the values of its incoming operands.
func NewBuilder(sig *Signature, ptr Type) (*Builder, []Value) {
	b := &Builder{Func: NewFunc(sig, ptr)}
	return b, b.params()
}

func (b *Builder) params() []Value {
	params := make([]Value, b.Sig.Arity())
	for i := range params {
		params[i] = b.Emit(Inst{Op: Param, Type: b.Sig.OperandType(i, b.Ptr), Aux: int64(i)})
	}
	return params
}

// Emit appends in, unless it folds to a constant.
func (b *Builder) Emit(in Inst) Value {
	if v := b.Fold(&in); v != None {
		return v
	}
	if b.Terminated() {
		b.Start(b.Label())
	}
	in.Pos = b.Pos
	in.Flags |= b.Flags
	return b.Append(b.Block, in)
}

// Terminated reports whether the current block has its terminator.
func (b *Builder) Terminated() bool {
	insts := b.Blocks[b.Block].Insts
	return len(insts) > 0 && b.Insts[insts[len(insts)-1]].Op.IsTerminator()
}

// Label makes a block that is started later.
func (b *Builder) Label() BlockID {
	var old Block
	if n := len(b.Blocks); n < len(b.spareBlocks) {
		old = b.spareBlocks[n]
	}
	b.Blocks = Push(b.Blocks, Block{Insts: old.Insts[:0], Preds: old.Preds[:0], Succs: old.Succs[:0]})
	return BlockID(len(b.Blocks) - 1)
}

// ColdLabel makes a block for a path that rarely runs.
func (b *Builder) ColdLabel() BlockID {
	block := b.Label()
	b.Blocks[block].Cold = true
	return block
}

// NewPad makes a landing pad.
func (b *Builder) NewPad() BlockID {
	pad := b.ColdLabel()
	b.Blocks[pad].Pad = true
	return pad
}

// Start continues in block. If the current block is open, it falls into it.
func (b *Builder) Start(block BlockID) {
	b.Jump(block)
	b.Block = block
	b.Blocks[block].Handler = b.Handler
}

// Word is an integer constant of pointer width.
func (b *Builder) Word(n int64) Value { return b.Int(b.Ptr, n) }

// Unary applies an operation whose result has its operand's type.
func (b *Builder) Unary(op Op, x Value) Value { return b.Convert(op, b.TypeOf(x), x) }

// Convert applies an operation whose result has type t.
func (b *Builder) Convert(op Op, t Type, x Value) Value {
	return b.Emit(Inst{Op: op, Type: t, Args: [3]Value{x}})
}

// Binary applies an operation whose result has the type of x.
func (b *Builder) Binary(op Op, x, y Value) Value {
	if n, ok := b.IntValue(y); ok {
		if n == 0 && (op == Add || op == Sub || op == Or || op == Xor || op.IsShift()) || n == 1 && op == Mul {
			return x
		}
	}
	result := b.Emit(Inst{Op: op, Type: b.TypeOf(x), Args: [3]Value{x, y}})
	if op == Add && len(b.distrusted) > 0 {
		b.Distrust(result, b.distrusted[x])
	}
	return result
}

// BinaryInt is Binary with a constant on the right.
func (b *Builder) BinaryInt(op Op, x Value, n int64) Value {
	if op.IsShift() {
		return b.Binary(op, x, b.Int(I32, n))
	}
	return b.Binary(op, x, b.Int(b.TypeOf(x), n))
}

// Compare gives 1 if x and y are in the relation, else 0.
func (b *Builder) Compare(cond Cond, x, y Value) Value {
	return b.Emit(Inst{Op: Compare, Type: I32, Cond: cond, Args: [3]Value{x, y}})
}

// CompareInt is Compare with a constant on the right.
func (b *Builder) CompareInt(cond Cond, x Value, n int64) Value {
	return b.Compare(cond, x, b.Int(b.TypeOf(x), n))
}

// Select gives yes if cond is not 0, else no.
func (b *Builder) Select(cond, yes, no Value) Value {
	return b.Emit(Inst{Op: Select, Type: b.TypeOf(yes), Args: [3]Value{cond, yes, no}})
}

// Extend reads the low bits of x as a from, and gives them as a value of type t.
func (b *Builder) Extend(t, from Type, x Value) Value {
	return b.Emit(Inst{Op: Extend, Type: t, Mem: from, Args: [3]Value{x}})
}

// ResizeInt converts the integer x to I32 or I64.
func (b *Builder) ResizeInt(t Type, x Value, signed bool) Value {
	switch {
	case b.TypeOf(x) == t:
		return x
	case t == I32:
		return b.Convert(Truncate, I32, x)
	case signed:
		return b.Extend(I64, I32, x)
	}
	return b.Extend(I64, U32, x)
}

// Load reads a mem from address+offset.
func (b *Builder) Load(mem Type, address Value, offset int64) Value {
	if b.mayMisalign(address, mem) {
		return b.loadMisaligned(mem, b.BinaryInt(Add, address, offset))
	}
	return b.Emit(Inst{Op: Load, Type: mem.Promoted(), Mem: mem, Args: [3]Value{address}, Aux: offset})
}

// Store writes x as a mem to address+offset.
func (b *Builder) Store(mem Type, address Value, offset int64, x Value) {
	if b.mayMisalign(address, mem) {
		b.storeMisaligned(mem, b.BinaryInt(Add, address, offset), x)
		return
	}
	b.Emit(Inst{Op: Store, Mem: mem, Args: [3]Value{address, x}, Aux: offset})
}

// CopyMem copies size bytes between addresses that are multiples of align.
func (b *Builder) CopyMem(to, from Value, size, align int64) {
	if size > 0 {
		b.Emit(Inst{Op: CopyMem, Flags: b.alignment(to, align) & b.alignment(from, align), Args: [3]Value{to, from}, Aux: size})
	}
}

// ClearMem sets size bytes to zero, at a multiple of align.
func (b *Builder) ClearMem(to Value, size, align int64) {
	if size > 0 {
		b.Emit(Inst{Op: ClearMem, Flags: b.alignment(to, align), Args: [3]Value{to}, Aux: size})
	}
}

// Call calls the function at the address callee.
func (b *Builder) Call(sig *Signature, callee Value, operands ...Value) Value {
	operands = b.alignAggregates(sig, operands)
	b.Sigs = append(b.Sigs, sig)
	args := [3]Value{Value(len(b.Extra)), Value(1 + len(operands))}
	b.Extra = append(append(b.Extra, callee), operands...)
	return b.Emit(Inst{Op: Call, Type: sig.Result.Type.Promoted(), Args: args, Aux: int64(len(b.Sigs) - 1)})
}

// Jump ends the current block, if it is open, with a jump.
func (b *Builder) Jump(to BlockID) {
	if !b.Terminated() {
		b.Emit(Inst{Op: Jump})
		b.AddEdge(b.Block, to)
	}
}

// Branch goes to yes if cond is not 0, else to no.
func (b *Builder) Branch(cond Value, yes, no BlockID) {
	n, known := b.IntValue(cond)
	switch {
	case yes == no || known && n != 0:
		b.Jump(yes)
	case known:
		b.Jump(no)
	default:
		b.Emit(Inst{Op: Branch, Args: [3]Value{cond}})
		b.AddEdge(b.Block, yes)
		b.AddEdge(b.Block, no)
	}
}

// Switch goes to targets[c.Succ] for the case c that holds x, else to
// targets[0]. The targets are all different; the cases may be in any order.
func (b *Builder) Switch(x Value, cases []Case, targets []BlockID) {
	slices.SortFunc(cases, func(p, q Case) int { return int(truth(p.Low > q.Low) - truth(p.Low < q.Low)) })
	b.Switches = append(b.Switches, cases)
	b.Emit(Inst{Op: Switch, Args: [3]Value{x}, Aux: int64(len(b.Switches) - 1)})
	for _, target := range targets {
		b.AddEdge(b.Block, target)
	}
}

// Return leaves the function with x, which may be None.
func (b *Builder) Return(x Value) { b.Emit(Inst{Op: Return, Args: [3]Value{x}}) }

// Unreachable ends a block whose end is never reached.
func (b *Builder) Unreachable() { b.Emit(Inst{Op: Unreachable}) }
