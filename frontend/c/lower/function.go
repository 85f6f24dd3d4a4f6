package lower

import (
	"pxx/frontend/c/sem"
	"pxx/ir"
)

// MaxFrameSize bounds the automatic variables of a function.
const MaxFrameSize = 1 << 30

// function is one function while it is built. Its entry block stays open to
// the end, for what must be done once for each call.
type function struct {
	*Lowerer
	*ir.Builder
	object     *sem.Object
	result     ir.Value   // the address of an aggregate result
	dispatch   ir.BlockID // where computed gotos go, with a label's address in selector
	selector   ir.Value
	frameSize  int64
	living     []ir.Value // the homes whose lives have been started, in the blocks around the current statement
	hasEntries bool       // of the innermost of those
	debug      *ir.DebugSymbol
	locals     []*sem.Object // that have a home, if they are to be described
}

func (l *Lowerer) function(o *sem.Object, debug *ir.DebugSymbol) *ir.Func {
	sig := l.signature(o.Type, o.Body.Incoming)
	builder, operands := l.workshop.NewBuilder(sig, l.ptr)
	f := &function{Lowerer: l, Builder: builder, object: o, debug: debug}
	f.Pos, f.Attrs = int32(o.Pos), attrs(o)
	if sig.Hidden() > 0 {
		f.result, operands = operands[0], operands[1:]
	}
	start := f.Label()
	f.Block = start
	for i, param := range o.Body.Params {
		f.receive(param, o.Body.Incoming[i], operands[i])
	}
	f.statement(o.Body.Stmt)
	f.Pos = int32(o.Body.Stmt.End)
	if !f.Terminated() {
		f.returnNothing()
	}
	f.finishDispatch()
	f.Block, f.Pos = ir.Entry, int32(o.Pos)
	f.describeLocals()
	f.Jump(start)
	return l.workshop.Finish(f.Builder)
}

func attrs(o *sem.Object) (a ir.Attrs) {
	if o.Has(sem.NoInline | sem.Weak) {
		a |= ir.NoInline
	} else if o.Has(sem.Inline) {
		a |= ir.InlineHint
	}
	if o.Has(sem.NoReturn | sem.Cold) {
		a |= ir.RarelyCalled
	}
	return a
}

// receive gives a parameter its home. An aggregate arrives as the address of the function's own copy.
func (f *function) receive(param *sem.Object, incoming *sem.Type, x ir.Value) {
	// No convention keeps an alignment above that of a number.
	if incoming.IsRecord() && incoming.Align() <= f.Layout.WideAlign || f.isWide(incoming) && f.isWide(param.Type) {
		param.Home = x
		return
	}
	if f.isWide(incoming) {
		x = f.load(place{address: x, t: incoming})
	}
	f.store(place{address: f.home(param), t: param.Type}, f.convert(x, incoming, param.Type))
}

// returnNothing leaves without a value. The result is then zero, as main's must be.
func (f *function) returnNothing() {
	if t := f.Sig.Result.Type; t != ir.Void {
		f.Return(f.Zero(t.Promoted()))
	} else {
		f.Return(ir.None)
	}
}

// atEntry emits into the entry block.
func (f *function) atEntry(emit func()) {
	current := f.Block
	f.Block = ir.Entry
	emit()
	f.Block = current
}

func (f *function) alignUp(address ir.Value, align int64) ir.Value {
	return f.BinaryInt(ir.And, f.BinaryInt(ir.Add, address, align-1), -align)
}

// slot reserves a piece of the frame, which may need more alignment than the stack has.
func (f *function) slot(size, align int64) (address ir.Value) {
	f.frameSize += size
	if f.frameSize > MaxFrameSize {
		f.log.Fatalf(f.object.Pos, "the variables of '%s' are larger than the limit of 1 GiB", f.object.Name)
	}
	if align <= f.Facts.MaxAlign {
		return f.NewSlot(size, align)
	}
	f.atEntry(func() { address = f.alignUp(f.NewSlot(size+align, f.Facts.MaxAlign), align) })
	return address
}

func (f *function) temporary(t *sem.Type) ir.Value { return f.slot(t.Size(), t.Align()) }

// home is the storage of an automatic variable. That of a variable-length array holds its address.
func (f *function) home(o *sem.Object) ir.Value {
	if o.Home == ir.None && f.debug != nil {
		f.locals = append(f.locals, o)
	}
	if o.Home == ir.None && o.Type.ByteSize != nil {
		o.Home = f.temporary(f.VoidPointer)
	} else if o.Home == ir.None {
		o.Home = f.slot(o.Size(), o.Alignment())
	}
	return o.Home
}

// allocate gives a variable-length array its memory. Stack is not released before
// the function returns, so a loop keeps the piece, and doubles it when it must grow.
func (f *function) allocate(o *sem.Object) {
	capacity := f.temporary(f.SizeT)
	f.atEntry(func() {
		f.Store(f.ptr, capacity, 0, f.Word(0))
		f.Store(f.ptr, f.home(o), 0, f.Word(0))
	})
	size, had := f.Load(f.ptr, f.home(o.Type.ByteSize), 0), f.Load(f.ptr, capacity, 0)
	grow, done := f.Label(), f.Label()
	f.Branch(f.Compare(ir.Below, size, had), done, grow)
	f.Start(grow)
	size = f.BinaryInt(ir.Add, f.Binary(ir.Add, size, had), 1)
	f.Store(f.ptr, capacity, 0, size)
	align := o.Alignment()
	f.Store(f.ptr, f.home(o), 0, f.alignUp(f.Convert(ir.Alloca, f.ptr, f.BinaryInt(ir.Add, size, align-1)), align))
	f.Start(done)
}

// initialize runs the initializer of an automatic object.
func (f *function) initialize(o *sem.Object) {
	home := f.home(o)
	if !coversAll(o.Inits, o.Type.Size()) {
		f.ClearMem(home, o.Type.Size(), o.Type.Align())
	}
	for _, init := range o.Inits {
		to := place{address: home, offset: init.Offset, t: init.Type, bitField: init.BitField}
		if init.BitField == nil && (o.Alignment()|init.Offset)%init.Type.Align() != 0 {
			f.Distrust(home, f.Layout.Strictness)
		}
		switch {
		case init.Value == nil:
			f.ClearMem(f.addressOf(to), init.Type.Size(), 1)
		case init.Type.Kind == sem.Array:
			f.CopyMem(f.addressOf(to), f.addressOf(f.place(init.Value)), min(init.Type.Size(), init.Value.Type.Size()), 1)
		default:
			f.store(to, f.value(init.Value))
		}
	}
}

// coversAll reports whether the steps of an initializer write each byte in turn.
func coversAll(inits []sem.Init, size int64) bool {
	next := int64(0)
	for _, init := range inits {
		if init.Offset != next || init.BitField != nil || init.Value == nil {
			return false
		}
		next += min(init.Type.Size(), init.Value.Type.Size())
	}
	return next == size
}
