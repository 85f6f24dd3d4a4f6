package ir

import "fmt"

// Verify checks that f keeps the rules of the IR: the shape of blocks and
// edges, the types of operands, and that a definition dominates its uses. Of
// unreachable blocks it checks the edges only.
func (f *Func) Verify() error {
	c := verifier{f: f, position: make([]int32, len(f.Insts))}
	c.edges()
	if c.err != nil {
		return c.err
	}
	c.flow.Sort(f)
	for _, b := range c.flow.Order {
		c.block(b)
	}
	if c.err != nil {
		return c.err
	}
	c.flow.FindDominators()
	for _, b := range c.flow.Order {
		for _, v := range f.Blocks[b].Insts {
			c.uses(v)
			if c.err != nil {
				return c.err
			}
			if !c.wellTyped(v) {
				c.failAt(v, "has wrong types or operands"+c.describeTypes(v))
			}
		}
	}
	return c.err
}

type verifier struct {
	f        *Func
	flow     Flow
	position []int32 // of each value in its block, from 1
	err      error   // the first mistake
}

func (c *verifier) fail(b BlockID, problem string) {
	if c.err == nil {
		c.err = fmt.Errorf("block %d %s", b, problem)
	}
}

func (c *verifier) failAt(v Value, problem string) {
	if in := c.f.At(v); c.err == nil {
		c.err = fmt.Errorf("value %d (%s in block %d) %s", v, in.Op.String(), in.Block, problem)
	}
}

func (c *verifier) describeTypes(v Value) string {
	text := ": " + c.f.TypeOf(v).String() + " from"
	for _, x := range c.f.Operands(v) {
		text += " " + c.f.TypeOf(x).String()
	}
	return text
}

func (c *verifier) edges() {
	blocks := c.f.Blocks
	if entry := &blocks[Entry]; len(entry.Preds) > 0 || entry.Handler != Entry || entry.Pad {
		c.fail(Entry, "is the entry, but has a predecessor or a handler")
	}
	sources := make([][]BlockID, len(blocks))
	for b := range BlockID(len(blocks)) {
		if pad := blocks[b].Handler; pad != Entry && (pad == b || !blocks[pad].Pad) && len(blocks[b].Insts) > 0 {
			c.fail(b, "has a handler that is itself or is no pad")
		}
		if blocks[b].Pad && len(blocks[b].Preds) > 0 {
			c.fail(b, "is a pad, but has a predecessor")
		}
		for _, succ := range blocks[b].Succs {
			if n := len(sources[succ]); n > 0 && sources[succ][n-1] == b {
				c.fail(b, "has the same successor twice")
			}
			sources[succ] = append(sources[succ], b)
		}
	}
	isSource := make([]bool, len(blocks))
	for b := range BlockID(len(blocks)) {
		for _, source := range sources[b] {
			isSource[source] = true
		}
		agree := len(sources[b]) == len(blocks[b].Preds)
		for _, pred := range blocks[b].Preds {
			agree = agree && isSource[pred]
			isSource[pred] = false
		}
		if !agree {
			c.fail(b, "has predecessors that differ from the blocks that lead to it")
		}
	}
}

func (c *verifier) block(b BlockID) {
	block := &c.f.Blocks[b]
	if len(block.Insts) == 0 {
		c.fail(b, "is reachable but empty")
	}
	phis := len(c.f.Phis(b))
	for i, v := range block.Insts {
		in := c.f.At(v)
		switch {
		case in.Op <= SlotAddr:
			c.failAt(v, "may not stand in a block")
		case c.position[v] != 0:
			c.failAt(v, "is listed twice")
		case in.Block != b:
			c.failAt(v, fmt.Sprintf("is listed in block %d", b))
		case in.Op.IsTerminator() != (i == len(block.Insts)-1):
			c.fail(b, "does not end in its only terminator")
		case in.Op == Phi && (i >= phis || block.Pad || b == Entry):
			c.failAt(v, "is not at the top of an ordinary block")
		case in.Op == Phi && len(c.f.Operands(v)) != len(block.Preds):
			c.failAt(v, "does not have one operand for each predecessor")
		case in.Op == Param && b != Entry:
			c.failAt(v, "is outside the entry block")
		case in.Op.IsTerminator() && !c.fitsSuccessors(in, len(block.Succs)):
			c.failAt(v, "does not fit the successors of its block")
		}
		c.position[v] = int32(i + 1)
	}
}

func (c *verifier) fitsSuccessors(in *Inst, n int) bool {
	switch in.Op {
	case Jump:
		return n == 1
	case Branch:
		return n == 2
	case Switch:
		cases := c.f.Switches[in.Aux]
		for i, k := range cases {
			if k.Low > k.High || i > 0 && cases[i-1].High >= k.Low || k.Succ < 0 || int(k.Succ) >= n {
				return false
			}
		}
		return n > 0
	case JumpTable:
		for _, succ := range c.f.Tables[in.Aux] {
			if succ < 0 || int(succ) >= n {
				return false
			}
		}
		return n > 0
	}
	return n == 0
}

func (c *verifier) uses(v Value) {
	f := c.f
	user := f.At(v)
	for i, x := range f.Operands(v) {
		b := user.Block
		if user.Op == Phi {
			b = f.Blocks[b].Preds[i]
		}
		if x <= None || int(x) >= len(f.Insts) {
			c.failAt(v, "lacks an operand")
			return
		}
		switch def := f.At(x); {
		case !c.flow.Reachable(b):
		case def.Op.IsLeaf():
			if !c.validLeaf(def) {
				c.failAt(v, "uses a malformed "+def.Op.String())
			}
		case c.position[x] == 0:
			c.failAt(v, fmt.Sprintf("uses value %d (%s), which is in no reachable block", x, def.Op.String()))
		case !c.flow.Dominates(def.Block, b) || def.Block == b && user.Op != Phi && c.position[x] >= c.position[v]:
			c.failAt(v, fmt.Sprintf("uses value %d (%s), which does not dominate it", x, def.Op.String()))
		}
	}
}

func isValueType(t Type) bool { return t != Void && t.Promoted() == t }

func (c *verifier) validLeaf(in *Inst) bool {
	switch in.Op {
	case Const:
		return isValueType(in.Type) && in.Type.Wrap(in.Aux) == in.Aux
	case SlotAddr:
		return in.Type == c.f.Ptr && in.Aux >= 0 && in.Aux < int64(len(c.f.Slots))
	}
	return in.Type == c.f.Ptr && in.Aux > 0
}

func (c *verifier) wellTyped(v Value) bool {
	f := c.f
	in := f.At(v)
	t, ptr := in.Type, f.Ptr
	if t.Promoted() != t {
		return false
	}
	if in.Op == Phi || in.Op == Call {
		return c.wellTypedList(in, f.Operands(v))
	}
	var types [3]Type
	for i, operand := range f.Operands(v) {
		types[i] = f.TypeOf(operand)
	}
	x, y, z := types[0], types[1], types[2]
	switch in.Op {
	case Param:
		return in.Aux >= 0 && in.Aux < int64(f.Sig.Arity()) && t == f.Sig.OperandType(int(in.Aux), ptr)
	case Add, Sub, Mul, MulHighS, MulHighU, DivS, DivU, RemS, RemU, And, Or, Xor:
		return t.IsInt() && x == t && y == t
	case Shl, ShrS, ShrU, RotateRight:
		return t.IsInt() && x == t && y == I32
	case Neg, Not, LeadingZeros, TrailingZeros, ByteSwap:
		return t.IsInt() && x == t
	case FAdd, FSub, FMul, FDiv:
		return t.IsFloat() && x == t && y == t
	case FSqrt, FNeg, FAbs:
		return t.IsFloat() && x == t
	case Compare:
		return t == I32 && x == y && (x.IsInt() && in.Cond < NumConds || x.IsFloat() && in.Cond < Below)
	case Select:
		return t != Void && x == I32 && y == t && z == t
	case Extend:
		return t.IsInt() && (x == I32 || x == t) && in.Mem.IsInt() && in.Mem.Size() <= t.Size()
	case Truncate:
		return t == I32 && x == I64
	case IntToFloat:
		return t.IsFloat() && x.IsInt()
	case FloatToInt:
		return t.IsInt() && x.IsFloat()
	case FloatRound:
		return t == I64 && x.IsFloat()
	case FloatCast:
		return t.IsFloat() && x.IsFloat() && t != x
	case BitCast:
		return t.IsFloat() != x.IsFloat() && t.Size() == x.Size()
	case Load:
		return x == ptr && t != Void && in.Mem != U32 && t == in.Mem.Promoted()
	case Store:
		return x == ptr && t == Void && y != Void && in.Mem != U32 && y == in.Mem.Promoted()
	case CopyMem:
		return x == ptr && y == ptr && t == Void && in.Aux >= 0
	case ClearMem:
		return x == ptr && t == Void && in.Aux >= 0
	case StartLife, EndLife:
		return c.f.At(in.Args[0]).Op == SlotAddr && t == Void
	case AtomicAdd, AtomicSwap:
		return x == ptr && t.IsInt() && y == t
	case CompareSwap:
		return x == ptr && t.IsInt() && y == t && z == t
	case WidenMem, NarrowMem:
		return x == ptr && y == ptr && t == Void
	case VaStart:
		return x == ptr && t == Void && f.Sig.Variadic
	case EqualBytes:
		return x == ptr && y == ptr && t == ptr
	case Alloca:
		return x == ptr && t == ptr
	case FrameAddress, ReturnAddress:
		return t == ptr
	case Branch:
		return x == I32
	case Switch:
		return x.IsInt()
	case JumpTable:
		return x == ptr
	case Return:
		return x == f.Sig.Result.Type.Promoted()
	}
	return t == Void
}

func (c *verifier) wellTypedList(in *Inst, operands []Value) bool {
	f := c.f
	if in.Op == Phi {
		for _, x := range operands {
			if f.TypeOf(x) != in.Type {
				return false
			}
		}
		return in.Type != Void
	}
	sig := f.Sigs[in.Aux]
	if len(operands) != 1+sig.Arity() || f.TypeOf(operands[0]) != f.Ptr {
		return false
	}
	for i, x := range operands[1:] {
		if f.TypeOf(x) != sig.OperandType(i, f.Ptr) {
			return false
		}
	}
	return in.Type == sig.Result.Type.Promoted()
}
