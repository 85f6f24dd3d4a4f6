package lower

import (
	"pxx/frontend/c/sem"
	"pxx/ir"
)

// valueType is the type of the IR value that stands for a t. An aggregate is handled by its address.
func (f *function) valueType(t *sem.Type) ir.Type {
	if t.IsScalar() {
		return t.Mem().Promoted()
	}
	return f.ptr
}

// value evaluates e. A narrow integer is always held extended by its own sign.
func (f *function) value(e *sem.Expr) ir.Value {
	switch e.Op {
	case sem.Const:
		if e.Type.IsFloat() {
			return f.Float(e.Type.Mem(), e.Float())
		}
		return f.Builder.Int(f.valueType(e.Type), e.Int)
	case sem.Var, sem.Deref, sem.Select, sem.Literal:
		return f.load(f.place(e))
	case sem.AddressOf:
		return f.addressOf(f.place(e.X))
	case sem.Convert:
		return f.convert(f.value(e.X), e.X.Type, e.Type)
	case sem.Operate:
		return f.operate(e)
	case sem.Compare:
		x := f.value(e.X)
		return f.Compare(e.Cond, x, f.value(e.Y))
	case sem.AndAlso, sem.OrElse:
		return f.choose(e, &sem.Expr{Type: e.Type, Op: sem.Const, Int: 1}, &sem.Expr{Type: e.Type, Op: sem.Const})
	case sem.Choose:
		return f.choose(e.X, e.Y, e.Z)
	case sem.Comma:
		f.value(e.X)
		return f.value(e.Y)
	case sem.Assign:
		x := f.value(e.Y)
		return f.store(f.place(e.X), x)
	case sem.Modify, sem.PostModify:
		return f.modify(e)
	case sem.Once, sem.Old:
		return f.saved(e)
	case sem.Call:
		return f.call(e)
	case sem.Block:
		f.statement(e.Stmt)
		if e.X != nil {
			return f.value(e.X)
		}
		return ir.None
	}
	return f.builtin(e)
}

func (f *function) saved(e *sem.Expr) ir.Value {
	if e.Int == int64(ir.None) {
		x := f.value(e.X)
		if e.Type.IsRecord() {
			x = f.store(place{address: f.temporary(e.Type), t: e.Type}, x)
		}
		e.Int = int64(x)
	}
	return ir.Value(e.Int)
}

func (f *function) operate(e *sem.Expr) ir.Value {
	in := ir.Inst{Op: e.Code}
	if e.Type.Kind != sem.Void {
		in.Type = f.valueType(e.Type)
	}
	for i, operand := range [...]*sem.Expr{e.X, e.Y, e.Z} {
		if operand != nil {
			in.Args[i] = f.value(operand)
		}
	}
	switch {
	case e.Code == ir.CompareSwap:
		return f.compareSwap(e.Type.Mem(), in.Args[0], in.Args[1], in.Args[2])
	case e.Y != nil && e.Z == nil:
		return f.Binary(e.Code, in.Args[0], in.Args[1])
	case e.X == nil && e.Code != ir.Fence:
		f.Attrs |= ir.NoInline // it looks at its own frame
	}
	return f.Emit(in)
}

func (f *function) convert(x ir.Value, from, to *sem.Type) ir.Value {
	if !to.IsScalar() || from.Kind == to.Kind {
		return x
	}
	t := f.valueType(to)
	switch {
	case to.Kind == sem.Bool:
		return f.IsNonZero(x)
	case to.IsFloat() && from.IsFloat():
		if f.TypeOf(x) == t {
			return x
		}
		return f.Convert(ir.FloatCast, t, x)
	case to.IsFloat() && (from.Signed || from.Size() < 4):
		return f.Convert(ir.IntToFloat, t, x)
	case to.IsFloat() && from.Size() == 4:
		return f.Convert(ir.IntToFloat, t, f.ResizeInt(ir.I64, x, false))
	case to.IsFloat():
		return f.UnsignedToFloat(t, x)
	case from.IsFloat() && (to.Signed || to.Size() < 4):
		return f.narrow(f.Convert(ir.FloatToInt, t, x), to)
	case from.IsFloat() && to.Size() == 4:
		return f.ResizeInt(t, f.Convert(ir.FloatToInt, ir.I64, x), false)
	case from.IsFloat():
		return f.FloatToUnsigned(t, x)
	}
	// gcc extends a pointer by its sign.
	return f.narrow(f.ResizeInt(t, x, from.Signed || from.Kind == sem.Pointer), to)
}

// narrow reduces x to the range of the integer type t.
func (f *function) narrow(x ir.Value, t *sem.Type) ir.Value {
	if mem := t.Mem(); mem.IsNarrow() {
		return f.Extend(ir.I32, mem, x)
	}
	return x
}

// branch goes to yes if e is true, else to no.
func (f *function) branch(e *sem.Expr, yes, no ir.BlockID) {
	switch {
	case e.Op == sem.AndAlso:
		f.BranchOnBoth(f.test(e.X), f.test(e.Y), yes, no)
	case e.Op == sem.OrElse:
		f.BranchOnEither(f.test(e.X), f.test(e.Y), yes, no)
	case e.Op == sem.Compare && e.Cond <= ir.Ne && e.Y.Op == sem.Const && !e.Y.IsTrue() && !e.Y.Type.IsFloat():
		if e.Cond == ir.Eq {
			yes, no = no, yes
		}
		f.branch(e.X, yes, no)
	case e.Op == sem.Expect, e.Op == sem.Convert && keepsTruth(e.X.Type, e.Type):
		f.branch(e.X, yes, no)
	case e.Op == sem.Comma:
		f.value(e.X)
		f.branch(e.Y, yes, no)
	default:
		f.Branch(f.IsNonZero(f.value(e)), yes, no)
	}
}

func (f *function) test(e *sem.Expr) ir.Test {
	return func(yes, no ir.BlockID) { f.branch(e, yes, no) }
}

// keepsTruth reports whether a conversion gives zero for zero alone.
func keepsTruth(from, to *sem.Type) bool {
	return to.Kind == sem.Bool || !from.IsFloat() && to.Size() >= from.Size()
}

// choose gives the value of one of two alternatives.
func (f *function) choose(condition, ifTrue, ifFalse *sem.Expr) ir.Value {
	t := ir.Void
	if ifTrue.Type.Kind != sem.Void {
		t = f.valueType(ifTrue.Type)
	}
	// The links of a chain all meet in one place.
	meeting := f.NewMeeting(t)
	for {
		meeting.BringIf(f.test(condition), func() ir.Value { return f.value(ifTrue) })
		if ifFalse.Op != sem.Choose {
			break
		}
		condition, ifTrue, ifFalse = ifFalse.X, ifFalse.Y, ifFalse.Z
	}
	meeting.Bring(f.value(ifFalse))
	return meeting.Hold()
}

func (f *function) modify(e *sem.Expr) ir.Value {
	f.value(e.Z)
	p := f.place(e.X)
	isAtomic, retry := p.t.Is(sem.Atomic), ir.Entry
	if isAtomic {
		retry = f.Label()
		f.Start(retry)
	}
	old := f.load(p)
	e.Args[0].Int = int64(old)
	updated := f.value(e.Y)
	if isAtomic {
		f.swapOrRetry(p, old, updated, retry)
	} else {
		updated = f.store(p, updated)
	}
	if e.Op == sem.PostModify {
		return old
	}
	return updated
}
