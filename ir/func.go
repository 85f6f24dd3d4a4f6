package ir

// Value is an index into Func.Insts.
type Value int32

// None is the absence of a value.
const None Value = 0

// BlockID is an index into Func.Blocks.
type BlockID int32

// Entry is the first block. It has no predecessor and no handler, so as a
// handler or a dominator's parent its number means "none".
const Entry BlockID = 0

// Inst is one instruction. It holds no pointer, so the collector never scans it.
type Inst struct {
	Op    Op
	Type  Type // of the result
	Mem   Type // Load, Store and Extend
	Cond  Cond // Compare
	Flags Flags
	Block BlockID
	Args  [3]Value // Phi and Call: start and count in Func.Extra
	Pos   int32    // source position, or 0
	Aux   int64
}

// Flags restrict what may be done to an instruction.
type Flags uint8

const (
	// Volatile accesses happen exactly as written.
	Volatile Flags = 1 << iota
	// Observed marks an instruction inside a try statement: its fault is part
	// of the program's meaning, so it stays even if its value is unused.
	Observed
	// Steady marks a load that decides no exit of a loop, and so need not see what other threads write meanwhile.
	Steady
	// Aligned marks a block operation whose addresses are multiples of 4.
	Aligned
	// Natural marks an unsigned division whose result matters only if its dividend's top bit is clear.
	Natural
)

// Block is a basic block: phis, then ordinary instructions, then a terminator.
//
// If an instruction raises or faults, control goes to the block's Handler, a
// landing pad. That edge is in neither Preds nor Succs, and it counts as
// leaving from the top of the block: a pad has no phis, and sees what the
// blocks that it protects computed only through memory. A pad that does not
// handle the exception ends by calling the runtime, which unwinds further.
type Block struct {
	Insts   []Value
	Preds   []BlockID
	Succs   []BlockID // all different
	Handler BlockID
	Pad     bool
	Cold    bool // the frontend expects it to run rarely
}

// Slot is a piece of the frame. It starts out undefined.
type Slot struct {
	Size, Align int64
}

// Case sends the signed values Low to High to a Switch's successor number Succ.
// The cases of a switch are sorted and do not overlap.
type Case struct {
	Low, High int64
	Succ      int32
}

// Attrs are facts and wishes about a function.
type Attrs uint8

const (
	InlineHint   Attrs = 1 << iota // the source asks for inlining
	NoInline                       // it needs a frame of its own
	CallsSetjmp                    // a call in it may return twice: slots must stay in memory
	RarelyCalled                   // a call of it marks a cold path
)

// Func is the body of a function.
type Func struct {
	Sig      *Signature
	Ptr      Type // the type of an address
	Attrs    Attrs
	Insts    []Inst
	Extra    []Value
	Blocks   []Block // one without instructions has been removed
	Slots    []Slot
	Sigs     []*Signature
	Switches [][]Case
	Tables   [][]int32

	leaves    []Value // an open-addressed hash table
	numLeaves int

	lastPred, lastSucc int // see findNear
}

// NewFunc makes a function with an empty entry block.
func NewFunc(sig *Signature, ptr Type) *Func {
	return &Func{Sig: sig, Ptr: ptr, Insts: make([]Inst, 1, 32), Blocks: make([]Block, 1, 4)}
}

// At is the instruction that computes v. Adding an instruction or a leaf
// invalidates the pointer.
func (f *Func) At(v Value) *Inst { return &f.Insts[v] }

// TypeOf is the type of v.
func (f *Func) TypeOf(v Value) Type { return f.Insts[v].Type }

// Operands gives the operands of v, which may be assigned to.
func (f *Func) Operands(v Value) []Value {
	in := &f.Insts[v]
	arity := ops[in.Op].arity
	if arity == listed {
		end := in.Args[0] + in.Args[1]
		return f.Extra[in.Args[0]:end:end]
	}
	if in.Op == Return && in.Args[0] == None {
		arity = 0
	}
	return in.Args[:arity]
}

// SetOperands gives a Phi or a Call a new list of operands.
func (f *Func) SetOperands(v Value, operands []Value) {
	f.Insts[v].Args = [3]Value{Value(len(f.Extra)), Value(len(operands))}
	f.Extra = append(f.Extra, operands...)
}

// NewInst adds an instruction that is in no block's list yet.
func (f *Func) NewInst(in Inst) Value {
	f.Insts = Push(f.Insts, in)
	return Value(len(f.Insts) - 1)
}

// NewSlot reserves a piece of the frame and gives its address.
func (f *Func) NewSlot(size, align int64) Value {
	f.Slots = append(f.Slots, Slot{size, align})
	return f.SlotAddr(len(f.Slots) - 1)
}

// Terminator is the last instruction of b.
func (f *Func) Terminator(b BlockID) Value {
	insts := f.Blocks[b].Insts
	return insts[len(insts)-1]
}

// Phis gives the phis at the top of b.
func (f *Func) Phis(b BlockID) []Value {
	insts := f.Blocks[b].Insts
	n := 0
	for n < len(insts) && f.Insts[insts[n]].Op == Phi {
		n++
	}
	return insts[:n]
}

// MayFault reports whether v can pass control to a handler. Such an
// instruction must not run where the source would not have run it, nor under
// another handler.
func (f *Func) MayFault(v Value) bool {
	in := &f.Insts[v]
	switch in.Op {
	case DivS, DivU, RemS, RemU:
		divisor, known := f.IntValue(in.Args[1])
		return !known || divisor == 0 || divisor == -1
	case Load, Store, ClearMem:
		return !f.isStatic(in.Args[0])
	case CopyMem:
		return !f.isStatic(in.Args[0]) || !f.isStatic(in.Args[1])
	case Compare:
		return f.TypeOf(in.Args[0]).IsFloat()
	}
	return ops[in.Op].flags&faults != 0
}

func (f *Func) isStatic(address Value) bool {
	op := f.Insts[address].Op
	return op == SymAddr || op == SlotAddr
}

// HasEffect reports whether v must stay even if nothing uses its value.
func (f *Func) HasEffect(v Value) bool {
	in := &f.Insts[v]
	if in.Op.WritesMemory() || in.Op.IsTerminator() || in.Flags&Volatile != 0 {
		return true
	}
	return (in.Flags&Observed != 0 || in.Op.IsDivision()) && f.MayFault(v)
}

// Replace makes v an alias of by. There are no use lists: a pass replaces as
// it goes, looks through aliases with Resolve, and ends with ResolveAliases.
func (f *Func) Replace(v, by Value) {
	in := &f.Insts[v]
	in.Op = Alias
	in.Args = [3]Value{by}
}

// Resolve follows aliases from v to a real instruction.
func (f *Func) Resolve(v Value) Value {
	root := v
	for f.Insts[root].Op == Alias {
		root = f.Insts[root].Args[0]
	}
	for v != root {
		next := f.Insts[v].Args[0]
		f.Insts[v].Args[0] = root
		v = next
	}
	return root
}

// ResolveAliases rewrites every operand that is an alias, and takes aliases
// and Invalid instructions out of their blocks.
func (f *Func) ResolveAliases() {
	for b := range f.Blocks {
		block := &f.Blocks[b]
		kept := block.Insts[:0]
		for _, v := range block.Insts {
			if f.Insts[v].Op <= Alias {
				continue
			}
			operands := f.Operands(v)
			for i, x := range operands {
				if f.Insts[x].Op == Alias {
					operands[i] = f.Resolve(x)
				}
			}
			kept = append(kept, v)
		}
		block.Insts = kept
	}
}
