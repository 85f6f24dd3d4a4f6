package lower

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// A routine's entry and exit: where its variables live, and which of them it must initialize and finalize.

// function is one function while it is built.
type function struct {
	*lowerer
	*ir.Builder
	routine *sem.Routine // nil for a generated one
	debug   *ir.DebugSymbol

	homes       []ir.Value // the storage of each local that is not captured
	frame, link ir.Value   // its own captured variables, and those of the routine around it

	safeResult  ir.Value // where a safecall function leaves its result
	callerState ir.Value // see enterFromC

	temps    []*temp
	useFlags []useFlag
	loans    []loan
	held     []*temp // by the statements that are open
	cleanups []*cleanup
	loops    []loopTargets
	exit     jumpTarget
	labels   map[*sem.Label]ir.BlockID

	// guardedCopies fill the parameters whose copying may raise, once the landing pad can finalize the others.
	guardedCopies []func()
}

func (l *lowerer) newFunction(sig *ir.Signature) (*function, []ir.Value) {
	builder, params := l.workshop.NewBuilder(sig, l.ptr)
	return &function{lowerer: l, Builder: builder}, params
}

func (f *function) finish() *ir.Func { return f.workshop.Finish(f.Builder) }

// lowerRoutine builds a routine. The entry block stays open to the end, when
// it is known which temporaries it must initialize; one landing pad finalizes them all.
func (l *lowerer) lowerRoutine(r *sem.Routine, debug *ir.DebugSymbol) *ir.Func {
	f, params := l.newFunction(l.routineSignature(r))
	f.routine, f.debug, f.Pos = r, debug, int32(r.Heading)
	f.setAttributes()
	f.prologue(params)
	f.callerState = f.enterFromC()
	f.describeLocals()

	pad, body := f.NewPad(), f.Label()
	f.exit = jumpTarget{block: f.Label()}
	f.Block, f.Handler, f.Blocks[body].Handler = body, pad, pad
	for _, copyParameter := range f.guardedCopies {
		copyParameter()
	}
	for _, v := range r.Locals {
		if v.Initial != nil {
			f.assign(v.Type, f.variable(v), f.staticValue(v))
		}
	}
	f.statement(r.Body)
	f.Handler = ir.Entry
	f.Start(f.exit.block)
	f.Pos = int32(r.End)
	f.epilogue()
	f.finishCleanupPad(pad)

	f.Block, f.Pos = ir.Entry, int32(r.Heading)
	f.initializeTemps()
	f.Jump(body)
	f.limitFrame()
	return f.finish()
}

// maxFrameSize keeps every offset in a frame within 32 bits.
const maxFrameSize = 1 << 30

func (f *function) limitFrame() {
	size := int64(0)
	for _, slot := range f.Slots {
		size += min(slot.Size, maxFrameSize+1)
	}
	if size > maxFrameSize {
		f.log.Errorf(f.routine.Pos, "the variables of '%s' take more than 1 GiB of stack", f.routine.Name.Text)
	}
}

func (f *function) setAttributes() {
	r := f.routine
	if r.Has(ast.Inline) {
		f.Attrs |= ir.InlineHint
	}
	if r.Has(ast.NoInline) {
		f.Attrs |= ir.NoInline
	}
	if r.Has(ast.NoReturn) {
		f.Attrs |= ir.RarelyCalled
	}
}

// isIndirect reports whether a local's storage holds the address of its value.
func (l *lowerer) isIndirect(v *sem.Variable) bool {
	switch r := v.Routine; {
	case v.Param != nil:
		return v.Type.IsOpen() || l.byAddress(v.Param, r.Sig) && !isOwnCopy(v)
	case v == r.Result:
		return !l.isScalar(v.Type)
	default:
		return v == r.Self && r.ReceiverByRef
	}
}

// isOwnCopy reports whether a routine makes a parameter its own, and must
// finalize it. A by-value Variant is the caller's copy. What a closure captures must outlive the call.
func isOwnCopy(v *sem.Variable) bool {
	if v.Type.IsOpen() && v.High == nil {
		return false
	}
	if v.Captured && v.Routine.HasClosures && !v.Param.Writes() && !v.Type.IsOpen() && v.Type.Kind != sem.Untyped {
		return true
	}
	return v.Param.Mode == ast.ByValue && v.Type.Kind != sem.Variant && !v.Type.Is(sem.Decays)
}

// owns reports whether the routine initializes and finalizes a local, which is not its result.
func owns(v *sem.Variable) bool {
	if v.Param != nil {
		return isOwnCopy(v) && (v.Type.IsManaged() || v.Type.Kind == sem.OpenArray && v.Type.Elem.IsManaged())
	}
	return v.Type.IsManaged() && v != v.Routine.Self && v != v.Routine.Result && !isOwnedByBlock(v)
}

// storage is the size and alignment of what holds a local.
func (l *lowerer) storage(v *sem.Variable) (size, align int64) {
	if l.isIndirect(v) {
		return l.word, l.word
	}
	return v.Type.Size + l.slack(v), v.Type.Align
}

// slack is the room in which a local is moved up to an alignment that the frame may not have. Only its address can tell.
func (l *lowerer) slack(v *sem.Variable) int64 {
	if v.Align <= v.Type.Align || v.Type.IsManaged() || l.isScalar(v.Type) && !v.Shared {
		return 0
	}
	return v.Align - 1
}

// home is the address of a local's storage.
func (f *function) home(v *sem.Variable) ir.Value {
	if v.Captured {
		return f.BinaryInt(ir.Add, f.frameOf(v.Routine), f.frameLayout(v.Routine).offsets[v.Number])
	}
	if f.homes[v.Number] == ir.None {
		f.homes[v.Number] = f.NewSlot(f.storage(v))
	}
	return f.homes[v.Number]
}

// variable is the address of a variable's value.
func (f *function) variable(v *sem.Variable) ir.Value {
	if v.Routine == nil {
		return f.globalAddress(v)
	}
	if f.isIndirect(v) {
		return f.Load(f.ptr, f.home(v), 0)
	}
	if slack := f.slack(v); slack > 0 {
		return f.BinaryInt(ir.And, f.BinaryInt(ir.Add, f.home(v), slack), ^slack)
	}
	return f.home(v)
}

func (f *function) prologue(operands []ir.Value) {
	r := f.routine
	f.homes = make([]ir.Value, len(r.Locals))
	self := f.selfIndex(r.Sig)
	if r.IsAnonymous {
		f.link = f.Load(f.ptr, operands[self], f.word)
	} else if r.Outer != nil {
		f.link = operands[len(operands)-1]
	}
	f.openFrame()
	for _, v := range r.Locals {
		if v.Param == nil && owns(v) || v == r.Result && v.Type.IsCounted() {
			f.initialize(v.Type, f.home(v))
		}
	}
	if self > 0 {
		f.Store(f.ptr, f.home(r.Result), 0, operands[0])
	}
	if r.Self != nil {
		f.Store(f.ptr, f.home(r.Self), 0, operands[self])
	}
	if r.Kind == token.Constructor && r.Result != nil && r.Result != r.Self {
		// That of an object succeeds unless it calls Fail.
		f.Store(ir.U8, f.home(r.Result), 0, f.Int(ir.I32, 1))
	}
	if r.Self != nil || r.IsAnonymous {
		self++
	}
	operands = operands[self:]
	for _, v := range r.Params {
		if v.High != nil {
			f.receiveOpen(v, operands[0], operands[1])
			operands = operands[2:]
		} else {
			f.receive(v, operands[0])
			operands = operands[1:]
		}
	}
	if r.Sig.SafeCall && r.Result != nil {
		f.safeResult = operands[0]
		if f.isIndirect(r.Result) {
			f.Store(f.ptr, f.home(r.Result), 0, f.safeResult)
		}
	}
}

func (f *function) receive(v *sem.Variable, incoming ir.Value) {
	t, byAddress := v.Type, f.byAddress(v.Param, f.routine.Sig)
	switch {
	case f.isIndirect(v):
		f.Store(f.ptr, f.home(v), 0, incoming)
	case f.isScalar(t) && !byAddress:
		f.Store(f.scalarType(t), f.home(v), 0, incoming)
	case !byAddress && !v.Captured:
		f.homes[v.Number] = incoming
	default:
		f.copyBits(t, f.home(v), incoming)
	}
	if owns(v) && retainMayRaise(t) {
		borrowed := f.NewSlot(t.Size, t.Align)
		f.CopyMem(borrowed, f.home(v), t.Size, t.Align)
		f.ClearMem(f.home(v), t.Size, t.Align)
		f.guardedCopies = append(f.guardedCopies, func() {
			f.CopyMem(f.home(v), borrowed, t.Size, t.Align)
			f.retainAt(t, f.home(v))
		})
	} else if owns(v) {
		f.retainAt(t, f.home(v))
	}
}

func (f *function) receiveOpen(v *sem.Variable, items, high ir.Value) {
	if isOwnCopy(v) {
		count := f.BinaryInt(ir.Add, high, 1)
		size := f.BinaryInt(ir.Mul, count, v.Type.Elem.Size)
		original := items
		items = f.Convert(ir.Alloca, f.ptr, size)
		copyItems := func() {
			f.runtime("rtMove", items, original, size)
			if owns(v) {
				f.runtime("rtRetainItems", items, f.elementTable(v.Type.Elem), count)
			}
		}
		if owns(v) && retainMayRaise(v.Type.Elem) {
			f.runtime("rtClear", items, size)
			f.guardedCopies = append(f.guardedCopies, copyItems)
		} else {
			copyItems()
		}
	}
	f.Store(f.ptr, f.home(v), 0, items)
	f.Store(f.ptr, f.home(v.High), 0, high)
}

func (f *function) epilogue() {
	result := ir.None
	if v := f.routine.Result; v != nil && f.isScalar(v.Type) {
		result = f.Load(f.scalarType(v.Type), f.home(v), 0)
	}
	if f.routine.Sig.SafeCall {
		result = f.deliverSafely(result)
	}
	f.finalizeLocals(false)
	if f.callerState != ir.None {
		f.runtime("rtLeaveCallback", f.callerState)
	}
	f.Return(result)
}

// finalizeLocals ends a routine. When it unwinds, a statement was cut short, and nobody takes the result.
func (f *function) finalizeLocals(unwinding bool) {
	r := f.routine
	for _, t := range f.temps {
		if unwinding || f.mayLinger(t) {
			f.finalize(t.t, t.address)
		}
	}
	for _, v := range r.Locals {
		switch {
		case v == r.Result && v.Type.IsCounted() && unwinding:
			f.finalize(v.Type, f.home(v))
		case !owns(v) || belongsToFrame(v):
		case v.High != nil:
			count := f.BinaryInt(ir.Add, f.Load(f.ptr, f.home(v.High), 0), 1)
			f.runtime("rtFinalizeItems", f.variable(v), f.elementTable(v.Type.Elem), count)
		default:
			f.finalize(v.Type, f.home(v))
		}
	}
	if r.HasClosures {
		f.runtime("rtFrameRelease", f.frame)
	}
}

func (f *function) needsCleanup() bool {
	r := f.routine
	for _, v := range r.Locals {
		if owns(v) || v == r.Result && v.Type.IsCounted() {
			return true
		}
	}
	return len(f.temps) > 0 || r.HasClosures
}

func (f *function) finishCleanupPad(pad ir.BlockID) {
	if f.needsCleanup() {
		f.Start(pad)
		f.finalizeLocals(true)
		f.resume()
		return
	}
	for b := range f.Blocks {
		if f.Blocks[b].Handler == pad {
			f.Blocks[b].Handler = ir.Entry
		}
	}
}
