package ir

import "math"

// Int is the integer constant n of type I32 or I64.
func (f *Func) Int(t Type, n int64) Value { return f.Leaf(Const, t, t.Wrap(n)) }

// Float is the constant x, rounded to type t.
func (f *Func) Float(t Type, x float64) Value {
	if t == F32 {
		x = float64(float32(x))
	}
	return f.Leaf(Const, t, int64(math.Float64bits(x)))
}

// Zero is the value of type t whose bits are all clear.
func (f *Func) Zero(t Type) Value { return f.Leaf(Const, t, 0) }

// SymAddr is the address of a symbol.
func (f *Func) SymAddr(sym SymID) Value { return f.Leaf(SymAddr, f.Ptr, int64(sym)) }

// SlotAddr is the address of a frame slot.
func (f *Func) SlotAddr(slot int) Value { return f.Leaf(SlotAddr, f.Ptr, int64(slot)) }

// IntValue gives the value of v if it is an integer constant.
func (f *Func) IntValue(v Value) (int64, bool) {
	in := &f.Insts[v]
	return in.Aux, in.Op == Const && !in.Type.IsFloat()
}

// FloatValue gives the value of v if it is a floating-point constant.
func (f *Func) FloatValue(v Value) (float64, bool) {
	in := &f.Insts[v]
	return math.Float64frombits(uint64(in.Aux)), in.Op == Const && in.Type.IsFloat()
}

// Leaf finds or makes the leaf with the given fields.
func (f *Func) Leaf(op Op, t Type, aux int64) Value {
	if 2*f.numLeaves >= len(f.leaves) {
		f.growLeaves()
	}
	bucket := f.leafBucket(op, t, aux)
	if f.leaves[bucket] == None {
		f.leaves[bucket] = f.NewInst(Inst{Op: op, Type: t, Aux: aux})
		f.numLeaves++
	}
	return f.leaves[bucket]
}

// NumLeaves counts them, used or not.
func (f *Func) NumLeaves() int { return f.numLeaves }

// leafBucket finds the bucket that holds a leaf, or the empty one that would.
func (f *Func) leafBucket(op Op, t Type, aux int64) int {
	hash := (uint64(aux) ^ uint64(aux)>>32 + uint64(op)<<20 + uint64(t)<<24) * 0x9E3779B97F4A7C15
	mask := len(f.leaves) - 1
	for i := int(hash>>40) & mask; ; i = (i + 1) & mask {
		v := f.leaves[i]
		if in := &f.Insts[v]; v == None || in.Aux == aux && in.Op == op && in.Type == t {
			return i
		}
	}
}

func (f *Func) growLeaves() {
	old := f.leaves
	f.leaves = make([]Value, max(32, 4*len(old)))
	for _, v := range old {
		if v != None {
			in := &f.Insts[v]
			f.leaves[f.leafBucket(in.Op, in.Type, in.Aux)] = v
		}
	}
}

// FloatBits gives a floating-point constant as it lies in memory.
func FloatBits(constant *Inst) uint64 {
	if constant.Type == F32 {
		return uint64(math.Float32bits(float32(math.Float64frombits(uint64(constant.Aux)))))
	}
	return uint64(constant.Aux)
}
