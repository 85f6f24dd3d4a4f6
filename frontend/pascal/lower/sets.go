package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// A set of up to four bytes is a scalar. A larger one is handled in memory, a word at a time.

// setWord is size bytes of a constant set, from a byte offset on.
func setWord(k *sem.Const, offset, size int64) (word int64) {
	for bit := range 8 * size {
		if k.Set.Has(k.T.SetBase + 8*offset + bit) {
			word |= 1 << bit
		}
	}
	return word
}

// forEachWord visits the pieces of a set of type t.
func (f *function) forEachWord(t *sem.Type, visit func(mem ir.Type, offset int64)) {
	for offset, size := int64(0), f.word; offset < t.Size; offset += size {
		for size > t.Size-offset {
			size /= 2
		}
		visit(ir.IntType(size, false), offset)
	}
}

func (f *function) combineWords(op token.Kind, x, y ir.Value) ir.Value {
	switch op {
	case token.Plus:
		return f.Binary(ir.Or, x, y)
	case token.Minus:
		return f.Binary(ir.And, x, f.Unary(ir.Not, y))
	case token.Star:
		return f.Binary(ir.And, x, y)
	}
	return f.Binary(ir.Xor, x, y)
}

func (f *function) combineSets(e *sem.Binary) ir.Value {
	x := f.address(e.X)
	y, result := f.address(e.Y), f.NewTemporary(e.T.Size, e.T.Align)
	f.forEachWord(e.T, func(mem ir.Type, offset int64) {
		left := f.Load(mem, x, offset)
		f.Store(mem, result, offset, f.combineWords(e.Op, left, f.Load(mem, y, offset)))
	})
	return result
}

func (f *function) compareSets(e *sem.Compare) ir.Value {
	x := f.address(e.X)
	y, op, differences := f.address(e.Y), token.SymmetricDifference, f.Word(0)
	if e.Op == token.GreaterEqual {
		x, y = y, x
	}
	if e.Op == token.LessEqual || e.Op == token.GreaterEqual {
		op = token.Minus
	}
	f.forEachWord(e.X.Type(), func(mem ir.Type, offset int64) {
		left := f.Load(mem, x, offset)
		differences = f.Binary(ir.Or, f.ResizeInt(f.ptr, f.combineWords(op, left, f.Load(mem, y, offset)), false), differences)
	})
	if e.Op == token.NotEqual {
		return f.CompareInt(ir.Ne, differences, 0)
	}
	return f.CompareInt(ir.Eq, differences, 0)
}

// convertSet copies the bytes that two layouts share.
func (f *function) convertSet(e *sem.Convert) ir.Value {
	from, to := e.X.Type(), e.T
	source, result := f.address(e.X), f.NewTemporary(to.Size, to.Align)
	f.ClearMem(result, to.Size, to.Align)
	start, end := max(from.SetBase, to.SetBase)/8, min(from.SetBase/8+from.Size, to.SetBase/8+to.Size)
	f.CopyMem(f.BinaryInt(ir.Add, result, start-to.SetBase/8), f.BinaryInt(ir.Add, source, start-from.SetBase/8), end-start, 1)
	return result
}

// bitOf gives the number of the bit that stands for the value x, a t, and whether the set has such a bit.
func (f *function) bitOf(set *sem.Type, x ir.Value, t *sem.Type) (bit, exists ir.Value) {
	exists = f.inRange(x, t, sem.NumberOf(set.SetBase), sem.NumberOf(set.SetBase+8*set.Size-1))
	return f.BinaryInt(ir.Add, f.ResizeInt(ir.I32, x, false), -set.SetBase), exists
}

// locate finds the piece of a set in memory that holds a bit, and the bit's place in it.
func (f *function) locate(set *sem.Type, address, bit, exists ir.Value) (mem ir.Type, piece, shift ir.Value) {
	mem = f.scalarType(set)
	if mem != ir.Void {
		return mem, address, bit
	}
	if _, known := f.IntValue(exists); !known || exists == f.Zero(ir.I32) {
		bit = f.Binary(ir.And, bit, f.Unary(ir.Neg, exists))
	}
	return ir.U8, f.Binary(ir.Add, address, f.ResizeInt(f.ptr, f.BinaryInt(ir.ShrU, bit, 3), false)), f.BinaryInt(ir.And, bit, 7)
}

// setMember includes a value in a set in memory, or excludes it.
func (f *function) setMember(op token.Kind, set *sem.Type, address ir.Value, member sem.Expr) {
	bit, exists := f.bitOf(set, f.value(member), member.Type())
	mem, piece, shift := f.locate(set, address, bit, exists)
	f.Store(mem, piece, 0, f.combineWords(op, f.Load(mem, piece, 0), f.Binary(ir.Shl, exists, shift)))
}

// changeMember does Include and Exclude in place, and reports whether s is one of those.
func (f *function) changeMember(s *sem.Assign) bool {
	e, isBinary := s.Value.(*sem.Binary)
	if !isBinary || e.X != s.Target {
		return false
	}
	one, isList := e.Y.(*sem.SetOf)
	if isList {
		f.setMember(e.Op, e.T, f.address(s.Target), one.Members[0].Low)
	}
	return isList
}

func (f *function) buildSet(e *sem.SetOf) ir.Value {
	t := e.T
	set := f.NewTemporary(t.Size, t.Align)
	f.ClearMem(set, t.Size, t.Align)
	for _, m := range e.Members {
		if m.High == nil {
			f.setMember(token.Plus, t, set, m.Low)
			continue
		}
		low := f.BinaryInt(ir.Add, f.wide(m.Low), -t.SetBase)
		high, last := f.BinaryInt(ir.Add, f.wide(m.High), -t.SetBase), f.Int(ir.I64, 8*t.Size-1)
		low = f.Select(f.CompareInt(ir.Lt, low, 0), f.Zero(ir.I64), low)
		high = f.Select(f.Compare(ir.Gt, high, last), last, high)
		f.runtime("rtSetAddRange", set, f.ResizeInt(f.ptr, low, true), f.ResizeInt(f.ptr, high, true))
	}
	return set
}

// wide evaluates an ordinal as an I64.
func (f *function) wide(e sem.Expr) ir.Value {
	return f.ResizeInt(ir.I64, f.value(e), !isUnsigned(e.Type()))
}

func (f *function) membership(e *sem.In) ir.Value {
	if list, isList := e.Set.(*sem.SetOf); isList {
		return f.among(f.wide(e.X), list.Members)
	}
	x, t, set := f.value(e.X), e.X.Type(), e.Set.Type()
	if k, isConst := e.Set.(*sem.Const); isConst {
		if found := f.inConstantSet(x, t, k.Set.Runs()); found != ir.None {
			return found
		}
	}
	bit, exists := f.bitOf(set, x, t)
	if f.isScalar(set) {
		return f.Binary(ir.And, f.Binary(ir.ShrU, f.value(e.Set), bit), exists)
	}
	mem, piece, shift := f.locate(set, f.address(e.Set), bit, exists)
	return f.Binary(ir.And, f.Binary(ir.ShrU, f.Load(mem, piece, 0), shift), exists)
}

// inConstantSet tests a few ranges, or a mask that fits in a word. It gives None if a table is better.
func (f *function) inConstantSet(x ir.Value, t *sem.Type, runs [][2]int64) ir.Value {
	within := func(low, high int64) ir.Value { return f.inRange(x, t, sem.NumberOf(low), sem.NumberOf(high)) }
	if len(runs) <= 2 {
		found := f.Zero(ir.I32)
		for _, run := range runs {
			found = f.Binary(ir.Or, within(run[0], run[1]), found)
		}
		return found
	}
	low, high, mask := runs[0][0], runs[len(runs)-1][1], int64(0)
	if high-low >= f.ptr.Bits() {
		return ir.None
	}
	for _, run := range runs {
		for n := run[0]; n <= run[1]; n++ {
			mask |= 1 << (n - low)
		}
	}
	shifted := f.Binary(ir.ShrU, f.Word(mask), f.BinaryInt(ir.Add, f.ResizeInt(ir.I32, x, false), -low))
	return f.Binary(ir.And, f.ResizeInt(ir.I32, shifted, false), within(low, high))
}

// among compares x with each member in turn.
func (f *function) among(x ir.Value, members []sem.Member) ir.Value {
	found := f.Zero(ir.I32)
	for _, m := range members {
		low := f.wide(m.Low)
		if m.High == nil {
			found = f.Binary(ir.Or, f.Compare(ir.Eq, x, low), found)
			continue
		}
		above := f.Compare(ir.Ge, x, low)
		found = f.Binary(ir.Or, f.Binary(ir.And, above, f.Compare(ir.Le, x, f.wide(m.High))), found)
	}
	return found
}
