package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Every retain and release is explicit in the IR. An expression's value is
// borrowed: what a call gives is put in a temporary, which its statement releases.

// temp is a managed temporary. It is always initialized, so that a landing pad can finalize it.
type temp struct {
	t       *sem.Type
	address ir.Value
	inUse   bool
	// A lasting temporary keeps its value until it is used again or the routine
	// ends. So do fpc's, and programs rely on it to keep an interface alive.
	lasting bool
}

func hasOperators(t *sem.Type) bool {
	return t.IsManaged() && t.Contains(func(part *sem.Type) bool {
		return part.Kind == sem.Record && part.Operators != [sem.NumLifetimeOps]*sem.Routine{}
	})
}

// hasLifeCycle reports whether the program sees when a value of type t is initialized or finalized.
func hasLifeCycle(t *sem.Type) bool {
	return t.Contains(func(part *sem.Type) bool { return part.HasOperator(sem.Initialize) || part.HasOperator(sem.Finalize) })
}

func isInterface(t *sem.Type) bool { return t.Kind == sem.Interface }

// sharesTemps reports whether two types are initialized and finalized alike.
func sharesTemps(a, b *sem.Type) bool {
	return a == b || a.Kind == b.Kind && (a.Kind == sem.LongString || a.Kind == sem.Interface || a.Kind == sem.Variant)
}

const (
	// maxHeld bounds the temporaries of one statement, which are searched for each new one.
	maxHeld = 1 << 14
	// maxPromotedTemps is how many the optimiser may keep in registers. Each is live at every
	// call that can raise, so the work of allocating them grows with the square of their number.
	maxPromotedTemps = 128
)

// acquire gives a temporary for the rest of the statement.
func (f *function) acquire(t *sem.Type) *temp {
	if len(f.held) == maxHeld {
		f.log.Fatalf(source.Pos(f.Pos), "this statement needs more than %d temporary strings or other managed values", maxHeld)
	}
	var found *temp
	for _, old := range f.temps {
		if !old.inUse && sharesTemps(old.t, t) {
			found = old
			break
		}
	}
	if found == nil {
		found = &temp{t: t, address: f.NewSlot(t.Size, t.Align), lasting: t.Contains(isInterface) || hasOperators(t)}
		f.temps = append(f.temps, found)
	}
	found.inUse = true
	f.held = append(f.held, found)
	return found
}

func (f *function) initializeTemps() {
	flags := f.Flags
	for i, t := range f.temps {
		if i == maxPromotedTemps {
			f.Flags |= ir.Volatile
		}
		f.initialize(t.t, t.address)
	}
	f.Flags = flags
	for _, use := range f.useFlags {
		f.Store(ir.U8, use.flag, 0, f.Zero(ir.I32))
	}
}

// useFlag tells whether the variable at an address has been used since it was initialized.
type useFlag struct {
	address, flag ir.Value
}

func (f *function) useFlag(address ir.Value) ir.Value {
	for _, use := range f.useFlags {
		if use.address == address {
			return use.flag
		}
	}
	f.useFlags = append(f.useFlags, useFlag{address, f.NewSlot(1, 1)})
	return f.useFlags[len(f.useFlags)-1].flag
}

// renew empties a temporary before a use. Its operators run only if it has been used before.
func (f *function) renew(t *sem.Type, address ir.Value) {
	if !hasLifeCycle(t) {
		f.finalize(t, address)
		return
	}
	flag := f.useFlag(address)
	f.When(f.Load(ir.U8, flag, 0), func() {
		f.finalize(t, address)
		f.initialize(t, address)
	})
	f.Store(ir.U8, flag, 0, f.Int(ir.I32, 1))
}

// mayLinger reports whether a temporary can hold a value after its statement. A goto leaves one without releasing anything.
func (f *function) mayLinger(t *temp) bool { return t.lasting || f.routine.HasLabels }

// clearTemps finalizes the temporaries acquired since f.held had the length mark.
func (f *function) clearTemps(mark int) {
	for _, t := range f.held[mark:] {
		if !t.lasting && !f.Terminated() {
			f.finalize(t.t, t.address)
		}
	}
}

// releaseTemps also makes them free for other statements.
func (f *function) releaseTemps(mark int) {
	f.clearTemps(mark)
	for _, t := range f.held[mark:] {
		t.inUse = false
	}
	f.held = f.held[:mark]
}

// park hands an owned reference to a temporary.
func (f *function) park(t *sem.Type, owned ir.Value) *temp {
	holder := f.acquire(t)
	if f.mayLinger(holder) {
		f.replace(t, holder.address, owned)
	} else {
		f.Store(f.ptr, holder.address, 0, owned)
	}
	return holder
}

// replace stores an owned reference, and then releases the one that was there.
func (f *function) replace(t *sem.Type, address, owned ir.Value) {
	old := f.Load(f.ptr, address, 0)
	f.Store(f.ptr, address, 0, owned)
	f.release(t, old)
}

func countedKind(t *sem.Type) string {
	switch t.Kind {
	case sem.LongString:
		return "rtString"
	case sem.DynArray:
		return "rtArray"
	}
	return "rtInterface"
}

func (f *function) retain(t *sem.Type, reference ir.Value) {
	f.runtime(countedKind(t)+"Retain", reference)
}

func (f *function) release(t *sem.Type, reference ir.Value) {
	if t.Kind == sem.DynArray {
		f.runtime("rtArrayRelease", reference, f.elementTable(t.Elem))
	} else {
		f.runtime(countedKind(t)+"Release", reference)
	}
}

// owned evaluates a string, an array or an interface, with a reference that the caller must take over.
func (f *function) owned(e sem.Expr) ir.Value {
	switch e := e.(type) {
	case *sem.Const:
		return f.value(e)
	case *sem.Call:
		return f.call(e)
	case *sem.Closure:
		return f.runtime("rtNewClosure", f.SymAddr(f.routineSymbol(e.Routine)), f.frameOf(e.Routine.Outer))
	case *sem.Cast:
		if e.X.Type().IsCounted() {
			return f.owned(e.X)
		}
	case *sem.Builtin:
		if e.Op == sem.Hold {
			return f.owned(e.X)
		}
	case *sem.Sequence:
		return f.owned(f.sequence(e))
	}
	reference := f.value(e)
	f.retain(e.Type(), reference)
	return reference
}

// initialize makes raw memory an empty value. It leaves alone what is not managed.
func (f *function) initialize(t *sem.Type, address ir.Value) {
	switch {
	case t.IsCounted():
		f.Store(f.ptr, address, 0, f.Word(0))
	case t.Kind == sem.Variant:
		f.Store(ir.U16, address, 0, f.Zero(ir.I32))
	case t.Kind == sem.Array && t.Elem.IsCounted():
		f.ClearMem(address, t.Size, t.Align)
	case t.IsManaged():
		f.callLifetime(t, sem.Initialize, address)
	}
}

// finalize releases what a value holds, and leaves it empty.
func (f *function) finalize(t *sem.Type, address ir.Value) {
	switch {
	case t.IsCounted():
		f.replace(t, address, f.Word(0))
	case t.Kind == sem.Variant:
		f.callVariants("rtVarClear", t, address)
	case t.IsManaged():
		f.callLifetime(t, sem.Finalize, address)
	}
}

// retainAt makes a bitwise copy a value of its own.
func (f *function) retainAt(t *sem.Type, address ir.Value) {
	switch {
	case t.IsCounted():
		f.retain(t, f.Load(f.ptr, address, 0))
	case t.Kind == sem.Variant:
		f.callVariants("rtVarRetain", t, address)
	case t.IsManaged():
		f.callLifetime(t, sem.Retain, address)
	}
}

// assign copies one variable to another.
func (f *function) assign(t *sem.Type, to, from ir.Value) {
	switch {
	case t.IsCounted():
		reference := f.Load(f.ptr, from, 0)
		f.retain(t, reference)
		f.replace(t, to, reference)
	case t.Kind == sem.Variant:
		f.callVariants("rtVarAssign", t, to, from)
	case t.IsManaged():
		f.callLifetime(t, sem.Copy, to, from)
	default:
		f.copyBits(t, to, from)
	}
}

func (f *function) callVariants(name string, t *sem.Type, addresses ...ir.Value) {
	f.manage(t, func(operands ...ir.Value) ir.Value { return f.runtime(name, operands...) }, addresses...)
}

// copyBits copies without counting references. A short string is cut to fit.
func (f *function) copyBits(t *sem.Type, to, from ir.Value) {
	if t.Kind == sem.ShortString {
		f.runtime("rtShortAssign", to, f.Word(t.High), from)
	} else {
		f.CopyMem(to, from, t.Size, t.Align)
	}
}

// isFresh reports whether the address of e is that of a temporary which owns its value.
func isFresh(e sem.Expr) bool {
	switch e := e.(type) {
	case *sem.Call:
		return true
	case *sem.Cast:
		return e.X.Type().Kind == e.T.Kind && e.T.Kind == sem.Variant && isFresh(e.X)
	}
	return false
}

// maxMovedSize is the largest managed value that is moved through the stack.
const maxMovedSize = 256

// move hands the value of a temporary to a variable, and then releases what the variable held.
func (f *function) move(t *sem.Type, to, from ir.Value) {
	old := f.NewSlot(t.Size, t.Align)
	f.CopyMem(old, to, t.Size, t.Align)
	f.CopyMem(to, from, t.Size, t.Align)
	f.initialize(t, from)
	f.finalize(t, old)
}

func (f *function) assignment(s *sem.Assign) {
	t := s.Target.Type()
	switch packed, isPacked := s.Target.(*sem.Bits); {
	case isPacked:
		f.storeBits(packed, s.Value)
	case t.IsCounted():
		f.assignReference(s.Target, s.Value)
	case f.isScalar(t) && !sem.CallsNothing(s.Target):
		address := f.address(s.Target)
		f.Store(f.scalarType(t), address, 0, f.value(s.Value))
	case f.isScalar(t):
		value := f.value(s.Value)
		f.notePinned(s.Target, value)
		f.Store(f.scalarType(t), f.address(s.Target), 0, value)
	case t.Kind == sem.Set && f.changeMember(s):
	case t.Is(sem.OpenString):
		from := f.address(s.Value)
		f.runtime("rtShortAssign", f.address(s.Target), f.capacity(s.Target), from)
	default:
		to, from := f.sides(s)
		if k, isConst := s.Value.(*sem.Const); isConst && t.Kind == sem.ShortString {
			f.CopyMem(to, from, min(t.Size, int64(1+len(k.Text))), 1)
		} else if t.IsManaged() && isFresh(s.Value) && !hasOperators(t) && t.Size <= maxMovedSize {
			f.move(t, to, from)
		} else {
			f.assign(t, to, from)
		}
	}
}

// sides gives the addresses of both. As in fpc the value comes first, unless it is unmanaged and the target calls something.
func (f *function) sides(s *sem.Assign) (to, from ir.Value) {
	if !s.Target.Type().IsManaged() && !sem.CallsNothing(s.Target) {
		to = f.address(s.Target)
		return to, f.address(s.Value)
	}
	from = f.address(s.Value)
	return f.address(s.Target), from
}

func (f *function) assignReference(target, value sem.Expr) {
	t, reference := target.Type(), f.owned(value)
	if sem.IsSimple(target) {
		f.replace(t, f.address(target), reference)
		return
	}
	// Finding the target may raise, and the reference must not be lost then.
	holder := f.park(t, reference)
	address := f.address(target)
	f.Store(f.ptr, holder.address, 0, f.Word(0))
	f.replace(t, address, reference)
}
