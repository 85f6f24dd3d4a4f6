// Package legal rewrites a function in the operations that its target has.
//
// On a 32-bit target each I64 becomes two I32 values, and without floating point each
// float becomes its bits. Only parameters, calls and returns still mention an I64:
// Truncate and HighHalf take one apart as it arrives, and Pair joins one as it leaves.
// What remains beyond the target is spelt out in simpler operations, or left to
// routines of the library.
package legal

import (
	"pxx/backends/abi"
	"pxx/ir"
)

// Abilities is the set of operations on a word that a target has, of those that not all have.
type Abilities uint16

const (
	Divide Abilities = 1 << iota
	Remainder
	MulHigh
	Rotate
	LeadingZeros
	TrailingZeros
	ByteSwap
	Atomics
	BlockMoves // it copies and clears any size without a call
	X87        // long double is converted by an instruction

	All = 1<<iota - 1
)

// halves is what a value has become. Only a wide one has a high half.
type halves struct {
	low, high ir.Value
}

// Legaliser holds buffers that are reused from one function to the next.
type Legaliser struct {
	ir.Builder
	module    *ir.Module
	abilities Abilities
	list      *abi.List
	flow      ir.Flow
	became    []halves
	old, phis []ir.Value
}

// New makes a legaliser for the functions of a module, in which the routines have been declared.
func New(module *ir.Module, abilities Abilities, list *abi.List) Legaliser {
	return Legaliser{module: module, abilities: abilities, list: list}
}

func (l *Legaliser) lacks(a Abilities) bool { return l.abilities&a == 0 }

// isWide reports whether a value of type t is split.
func (l *Legaliser) isWide(t ir.Type) bool {
	return t == ir.I64 && l.Ptr == ir.I32 || t == ir.F64 && l.module.Layout.SoftFloat
}

// partType is the type of what a value of type t becomes.
func (l *Legaliser) partType(t ir.Type) ir.Type {
	if l.isWide(t) || t == ir.F32 && l.module.Layout.SoftFloat {
		return ir.I32
	}
	return t
}

// Run rewrites f. It adds no block.
func (l *Legaliser) Run(f *ir.Func) {
	if l.abilities == All && f.Ptr == ir.I64 && !f.Sig.Variadic {
		return
	}
	l.Builder = ir.Builder{Func: f}
	l.flow.Prune(f)
	l.became, l.phis = ir.Resize(l.became, len(f.Insts)), l.phis[:0]
	for _, b := range l.flow.Order {
		l.old = append(l.old[:0], f.Blocks[b].Insts...)
		l.Block, f.Blocks[b].Insts = b, f.Blocks[b].Insts[:0]
		for _, v := range l.old {
			in := *f.At(v)
			l.Pos, l.Flags = in.Pos, in.Flags&(ir.Observed|ir.Volatile)
			result := l.rewrite(v, &in)
			l.became[v] = result
		}
	}
	for _, phi := range l.phis {
		l.fillPhi(phi)
	}
}

// of gives what the operand x has become.
func (l *Legaliser) of(x ir.Value) halves {
	in := *l.At(x)
	switch {
	case x == ir.None || in.Op.IsLeaf() && l.partType(in.Type) == in.Type:
		return halves{low: x}
	case in.Op != ir.Const:
		return l.became[x]
	case in.Type == ir.F32:
		return halves{low: l.Int(ir.I32, int64(ir.FloatBits(&in)))}
	}
	return halves{l.Int(ir.I32, in.Aux), l.Int(ir.I32, in.Aux>>32)}
}

func (l *Legaliser) rewrite(v ir.Value, in *ir.Inst) halves {
	switch in.Op {
	case ir.Phi:
		return l.phi(v, in.Type)
	case ir.Call, ir.SystemCall:
		for i := range len(l.Operands(v)) {
			whole := l.join(l.of(l.Operands(v)[i]))
			l.Operands(v)[i] = whole
		}
		return l.arrive(*in)
	case ir.Param:
		return l.arrive(*in)
	case ir.Return:
		l.Return(l.join(l.of(in.Args[0])))
		return halves{}
	}
	var operands [3]halves
	from := l.TypeOf(in.Args[0])
	for i := range len(l.Operands(v)) {
		operands[i] = l.of(in.Args[i])
	}
	x, y, z := operands[0], operands[1], operands[2]
	switch {
	case in.Op == ir.Load || in.Op == ir.Store:
		return l.access(*in, x.low, y)
	case in.Op == ir.Select && l.isWide(in.Type):
		return halves{l.Select(x.low, y.low, z.low), l.Select(x.low, y.high, z.high)}
	case l.module.Layout.SoftFloat && in.Op != ir.Select && (from.IsFloat() || in.Type.IsFloat()):
		return l.softFloat(in, from, x, y)
	case l.isWide(from) || l.isWide(in.Type):
		return l.wide(in, from, x, y, z)
	}
	in.Type, in.Args = l.partType(in.Type), [3]ir.Value{x.low, y.low, z.low}
	return halves{low: l.narrow(*in)}
}

func (l *Legaliser) phi(v ir.Value, t ir.Type) (h halves) {
	l.phis = append(l.phis, v)
	part := func() ir.Value {
		phi := l.Emit(ir.Inst{Op: ir.Phi, Type: l.partType(t)})
		l.SetOperands(phi, l.Operands(v))
		return phi
	}
	h.low = part()
	if l.isWide(t) {
		h.high = part()
	}
	return h
}

func (l *Legaliser) fillPhi(v ir.Value) {
	h := l.became[v]
	for i := range len(l.Operands(v)) {
		x := l.of(l.Operands(v)[i])
		l.Operands(h.low)[i] = x.low
		if h.high != ir.None {
			l.Operands(h.high)[i] = x.high
		}
	}
}

func (l *Legaliser) join(h halves) ir.Value {
	if h.high == ir.None {
		return h.low
	}
	return l.Emit(ir.Inst{Op: ir.Pair, Type: ir.I64, Args: [3]ir.Value{h.low, h.high}})
}

// arrive emits a parameter or a call, and takes its value apart.
func (l *Legaliser) arrive(in ir.Inst) halves {
	if !l.isWide(in.Type) {
		in.Type = l.partType(in.Type)
		return halves{low: l.Emit(in)}
	}
	in.Type = ir.I64
	return l.split(l.Emit(in))
}

func (l *Legaliser) split(whole ir.Value) halves {
	return halves{l.Convert(ir.Truncate, ir.I32, whole), l.Convert(ir.HighHalf, ir.I32, whole)}
}

// access is a load, or a store of y.
func (l *Legaliser) access(in ir.Inst, address ir.Value, y halves) (h halves) {
	isWide := l.isWide(in.Mem)
	in.Type, in.Mem, in.Args = l.partType(in.Type), l.partType(in.Mem), [3]ir.Value{address, y.low}
	h.low = l.Emit(in)
	if isWide {
		in.Aux, in.Args[1] = in.Aux+4, y.high
		h.high = l.Emit(in)
	}
	return h
}

// startList sets a va_list to where the walk stands after the declared parameters.
func (l *Legaliser) startList(list ir.Value) {
	var plan abi.Plan
	plan.Walk(l.list.Convention, l.Sig)
	registers := l.Emit(ir.Inst{Op: ir.SavedTail, Type: l.Ptr})
	l.list.Start(&l.Builder, list, registers, l.Emit(ir.Inst{Op: ir.FrameAddress, Type: l.Ptr}), plan.End)
}
