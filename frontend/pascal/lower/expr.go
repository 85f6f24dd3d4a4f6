package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// An expression is lowered for its value if it is a scalar, for its address if not, or as a branch.

// value evaluates an expression of a scalar type. A narrow one is extended by its own sign.
func (f *function) value(e sem.Expr) ir.Value {
	switch e := e.(type) {
	case *sem.Const:
		return f.constant(e)
	case *sem.VarRef:
		return f.Load(f.scalarType(e.T), f.variable(e.Var), 0)
	case *sem.AddrOf:
		return f.address(e.X)
	case *sem.Bits:
		return f.loadBits(e)
	case *sem.Unary:
		return f.unary(e)
	case *sem.Binary:
		return f.binary(e)
	case *sem.Compare:
		return f.compare(e)
	case *sem.Logical:
		return f.choose(ir.I32, e, func() ir.Value { return f.Int(ir.I32, 1) }, func() ir.Value { return f.Zero(ir.I32) })
	case *sem.Choice:
		return f.choose(f.scalarType(e.T).Promoted(), e.Cond, func() ir.Value { return f.value(e.X) }, func() ir.Value { return f.value(e.Y) })
	case *sem.In:
		return f.membership(e)
	case *sem.SetOf:
		return f.Load(f.scalarType(e.T), f.buildSet(e), 0)
	case *sem.Convert:
		return f.convert(e)
	case *sem.Cast:
		return f.cast(e)
	case *sem.Call, *sem.Closure:
		return f.result(e)
	case *sem.RoutineValue:
		code, _ := f.routineValue(e)
		return code
	case *sem.Builtin:
		return f.builtin(e)
	case *sem.Sequence:
		return f.value(f.sequence(e))
	}
	address := f.address(e)
	return f.observed(func() ir.Value { return f.Load(f.scalarType(e.Type()), address, 0) })
}

// observed keeps a fault that the user's code asks for, even if the value is
// unused: the try statement that waits for it may be in a caller.
func (f *function) observed(emit func() ir.Value) ir.Value {
	flags := f.Flags
	if !f.routine.Unit.Bundled {
		f.Flags |= ir.Observed
	}
	v := emit()
	f.Flags = flags
	return v
}

// result is the value of a call or a closure, or any reference. A temporary holds a reference until the statement ends.
func (f *function) result(e sem.Expr) ir.Value {
	if !e.Type().IsCounted() {
		return f.call(e.(*sem.Call))
	}
	reference := f.owned(e)
	f.park(e.Type(), reference)
	return reference
}

func (f *function) constant(k *sem.Const) ir.Value {
	t := f.scalarType(k.T).Promoted()
	switch {
	case t.IsFloat():
		return f.Float(t, k.Real)
	case k.T.Kind == sem.Set:
		return f.Int(t, setWord(k, 0, k.T.Size))
	case k.Text != "":
		sym, offset := f.literal(k)
		return f.BinaryInt(ir.Add, f.SymAddr(sym), offset)
	}
	return f.Int(t, k.Int)
}

// address gives the address of a variable, or of a temporary that holds any other value.
func (f *function) address(e sem.Expr) ir.Value {
	switch e := e.(type) {
	case *sem.VarRef:
		return f.variable(e.Var)
	case *sem.Deref:
		return f.pointee(e.X)
	case *sem.FieldRef:
		if e.X.Type().Kind == sem.Class {
			return f.part(f.value(e.X), f.word, e.Offset, e.T)
		}
		return f.part(f.address(e.X), e.X.Type().Align, e.Offset, e.T)
	case *sem.Index:
		return f.element(e)
	case *sem.Cast:
		address := f.part(f.address(e.X), e.X.Type().Align, 0, e.T)
		if e.Checked {
			f.checkClass(f.Load(f.ptr, address, 0), e.T)
		}
		return address
	case *sem.Sequence:
		return f.address(f.sequence(e))
	case *sem.Slice:
		items, _ := f.openArray(e, false)
		return items
	}
	t := e.Type()
	if f.isScalar(t) {
		slot := f.NewSlot(t.Size, t.Align)
		f.Store(f.scalarType(t), slot, 0, f.value(e))
		return slot
	}
	return f.materialize(e)
}

// materialize computes a value that lives in memory, and gives its address.
func (f *function) materialize(e sem.Expr) ir.Value {
	t := e.Type()
	if isConstant(e) {
		return f.SymAddr(f.constantSymbol(e))
	}
	switch e := e.(type) {
	case *sem.Call:
		return f.call(e)
	case *sem.SetOf:
		return f.buildSet(e)
	case *sem.Binary:
		return f.combineSets(e)
	case *sem.Convert:
		return f.convertSet(e)
	}
	slot := f.NewTemporary(t.Size, t.Align)
	f.compose(slot, e, t, false)
	return slot
}

// compose puts a borrowed copy of e, a t, at an address. If a call follows, that must not free what was borrowed.
func (f *function) compose(address ir.Value, e sem.Expr, t *sem.Type, callFollows bool) {
	if callFollows && isLosable(e) && t.IsCounted() {
		f.Store(f.ptr, address, 0, f.result(e))
		return
	}
	if callFollows && isLosable(e) && !hasOperators(t) {
		f.copyBits(t, address, f.hiddenCopy(e))
		return
	}
	if f.isScalar(t) {
		f.Store(f.scalarType(t), address, 0, f.value(e))
		return
	}
	switch e := e.(type) {
	case *sem.RoutineValue:
		code, context := f.routineValue(e)
		f.Store(f.ptr, address, 0, code)
		f.Store(f.ptr, address, f.word, context)
	case *sem.Compose:
		if t.Kind != sem.Array || len(e.Parts) == 0 {
			f.ClearMem(address, t.Size, t.Align)
		}
		lastCall := len(e.Parts) - 1
		for lastCall > 0 && sem.CallsNothing(e.Parts[lastCall].Value) {
			lastCall--
		}
		for i, part := range e.Parts {
			f.compose(f.part(address, t.Align, part.Offset, partType(t, part)), part.Value, partType(t, part), callFollows || i < lastCall)
		}
	default:
		f.copyBits(t, address, f.address(e))
	}
}

// isLosable reports whether a call might free what e borrows. It cannot if the routine's own, unchanged variable holds that.
func isLosable(e sem.Expr) bool {
	ref, isVariable := e.(*sem.VarRef)
	isOwn := isVariable && ref.Var.Routine != nil && !ref.Var.Modified && owns(ref.Var)
	return e.Type().IsManaged() && sem.IsVariable(e) && !isOwn
}

// partType is the type that a part is stored as, which for a short string may differ from its value's.
func partType(whole *sem.Type, part sem.Part) *sem.Type {
	if whole.IsArray() && whole.ElemWidth == 0 {
		return whole.Elem
	}
	return part.Value.Type()
}

func (f *function) element(e *sem.Index) ir.Value {
	t := e.X.Type()
	// The index may call something that moves the array.
	var index ir.Value
	if sem.CallsNothing(e.X) {
		index = f.value(e.Index)
	}
	var base ir.Value
	low := firstIndex(t)
	if e.Unique {
		mark := len(f.loans)
		text := f.lend(t, f.address(e.X), true)
		base = f.repay(mark, func() ir.Value { return f.runtime("rtStringUnique", text) })
	} else {
		base = f.firstItem(e.X)
	}
	if index == ir.None {
		index = f.value(e.Index)
	}
	if e.Checked {
		f.require(f.Compare(ir.Below, f.BinaryInt(ir.Add, index, -low), f.itemCount(e.X, base)), "rtRangeError")
	}
	return f.BinaryInt(ir.Add, f.Binary(ir.Add, base, f.BinaryInt(ir.Mul, index, e.T.Size)), -low*e.T.Size)
}

// firstIndex is the index of the element at firstItem.
func firstIndex(t *sem.Type) int64 {
	if t.Kind == sem.LongString {
		return 1
	}
	return t.Low
}

// firstItem is the address of the first element of an array or a long string, or the value of a pointer.
func (f *function) firstItem(array sem.Expr) ir.Value {
	if array.Type().IsAddress() {
		return f.value(array)
	}
	return f.address(array)
}

// itemCount is the number of valid indices of an array or a string whose first item is at base.
func (f *function) itemCount(array sem.Expr, base ir.Value) ir.Value {
	t := array.Type()
	switch {
	case t.IsAddress():
		return f.length(t, base)
	case t.IsOpen():
		return f.BinaryInt(ir.Add, f.capacity(array), 1)
	}
	return f.Word(t.Count())
}

// capacity is the upper bound of a short string or an open array.
func (f *function) capacity(e sem.Expr) ir.Value {
	if ref, isVariable := e.(*sem.VarRef); isVariable && ref.Var.High != nil {
		return f.Load(f.ptr, f.variable(ref.Var.High), 0)
	}
	return f.Word(e.Type().High)
}

// length reads the header of a long string, or of a dynamic array, which holds its last index.
func (f *function) length(t *sem.Type, reference ir.Value) ir.Value {
	slot := f.NewSlot(f.word, f.word)
	f.Store(f.ptr, slot, 0, f.Word(0))
	f.When(f.IsNonZero(reference), func() {
		length := f.Load(f.ptr, reference, -f.word)
		if t.Kind == sem.DynArray {
			length = f.BinaryInt(ir.Add, length, 1)
		}
		f.Store(f.ptr, slot, 0, length)
	})
	return f.Load(f.ptr, slot, 0)
}

// openArray gives the address of the first element, and the last index.
func (f *function) openArray(e sem.Expr, writes bool) (items, high ir.Value) {
	slice := e.(*sem.Slice)
	t := slice.X.Type()
	items = f.firstItem(slice.X)
	if t.Kind == sem.Array {
		items = f.lend(t, items, writes)
	}
	if slice.Low == nil {
		return items, f.BinaryInt(ir.Add, f.itemCount(slice.X, items), -1)
	}
	low := f.value(slice.Low)
	offset := f.BinaryInt(ir.Mul, f.BinaryInt(ir.Add, low, -firstIndex(t)), t.Elem.Size)
	return f.Binary(ir.Add, items, offset), f.Binary(ir.Sub, f.value(slice.High), low)
}

// require calls one of the library's error routines unless a condition holds.
func (f *function) require(holds ir.Value, failure string) {
	if n, known := f.IntValue(holds); known && n != 0 {
		return
	}
	fine, fails := f.Label(), f.ColdLabel()
	f.Branch(holds, fine, fails)
	f.Start(fails)
	f.runtime(failure)
	f.Unreachable()
	f.Start(fine)
}

// branch goes to yes or no, by the short way.
func (f *function) branch(cond sem.Expr, yes, no ir.BlockID) {
	logical, isLogical := cond.(*sem.Logical)
	switch negated := negatedBy(cond); {
	case isLogical && logical.Op == token.And:
		f.BranchOnBoth(f.test(logical.X), f.test(logical.Y), yes, no)
	case isLogical:
		f.BranchOnEither(f.test(logical.X), f.test(logical.Y), yes, no)
	case negated != nil:
		f.branch(negated, no, yes)
	default:
		v := f.value(cond)
		if f.TypeOf(v) == ir.I64 {
			v = f.IsNonZero(v)
		}
		f.Branch(v, yes, no)
	}
}

func (f *function) test(cond sem.Expr) ir.Test {
	return func(yes, no ir.BlockID) { f.branch(cond, yes, no) }
}

// negatedBy gives the X of X = False, which is how not X is kept, or nil.
func negatedBy(cond sem.Expr) sem.Expr {
	e, isCompare := cond.(*sem.Compare)
	if !isCompare || e.Op != token.Equal {
		return nil
	}
	if k, isConst := e.Y.(*sem.Const); isConst && k.T.Kind == sem.Boolean && k.Int == 0 {
		return e.X
	}
	return nil
}

// choose evaluates one of two values.
func (f *function) choose(t ir.Type, cond sem.Expr, yes, no func() ir.Value) ir.Value {
	meeting := f.NewMeeting(t)
	meeting.BringIf(f.test(cond), yes)
	meeting.Bring(no())
	return meeting.Hold()
}

func (f *function) builtin(e *sem.Builtin) ir.Value {
	switch e.Op {
	case sem.Length:
		return f.length(e.X.Type(), f.value(e.X))
	case sem.CharsOf:
		chars := f.value(e.X)
		empty, _ := f.literal(&sem.Const{Typed: e.Typed, Text: "\x00\x00"})
		return f.Select(f.CompareInt(ir.Ne, chars, 0), chars, f.SymAddr(empty))
	case sem.Abs:
		return f.abs(f.value(e.X))
	case sem.Sqrt, sem.Trunc, sem.Round:
		x := f.value(e.X)
		op := [...]ir.Op{ir.FSqrt, ir.FloatToInt, ir.FloatRound}[e.Op-sem.Sqrt]
		return f.observed(func() ir.Value { return f.Convert(op, f.scalarType(e.T), x) })
	case sem.FrameOf:
		return f.Emit(ir.Inst{Op: ir.FrameAddress, Type: f.ptr})
	case sem.Hold:
		return f.result(e)
	case sem.Holder:
		return f.park(e.X.Type(), f.owned(e.X)).address
	case sem.Aligned:
		return f.lend(e.X.Type(), f.address(e.X), false)
	case sem.StartList:
		f.VaStart(f.address(e.X))
	case sem.NextInList:
		return f.module.Layout.VaList.Arg(f.Builder, f.address(e.X), f.class(e.Of))
	case sem.StartObject:
		f.startObject(e.X.Type(), f.address(e.X))
	case sem.InitializeVar:
		f.initialize(e.X.Type(), f.address(e.X))
	case sem.RenewVar:
		f.renew(e.X.Type(), f.address(e.X))
	case sem.FinalizeVar:
		f.finalize(e.X.Type(), f.address(e.X))
	default:
		sym, offset := f.tableOf(e)
		return f.BinaryInt(ir.Add, f.SymAddr(sym), offset)
	}
	return ir.None
}

func (f *function) startObject(t *sem.Type, address ir.Value) {
	f.ClearMem(address, t.Size, t.Align)
	if hasOperators(t) {
		f.initialize(t, address)
	}
	if t.Struct != nil && t.VMTOffset >= 0 {
		f.Store(f.ptr, address, t.VMTOffset, f.SymAddr(f.vmtSymbol(t)))
	}
}
