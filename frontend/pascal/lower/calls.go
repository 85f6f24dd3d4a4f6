package lower

import (
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Calls: finding the callee, passing arguments as their modes ask, and the place of the result.

// runtime calls a routine of docs/runtime.md with operands that are ready.
func (f *function) runtime(name string, operands ...ir.Value) ir.Value {
	return f.callRoutine(f.program.Runtime(name), operands...)
}

func (f *function) callRoutine(r *sem.Routine, operands ...ir.Value) ir.Value {
	if op := primitiveOp(r); op != ir.Invalid {
		return f.primitive(op, r.Sig.Result, operands)
	}
	switch name := r.External; {
	case name == setJumpSymbol:
		f.Attrs |= ir.CallsSetjmp
	case name == unsupportedSymbol:
		f.log.Errorf(source.Pos(f.Pos), "%s is not supported", r.Name.Text)
	case name == namesResourcesSymbol && f.program.NamesResources:
		return f.Int(ir.I32, 1)
	case name == namesResourcesSymbol:
		return f.Zero(ir.I32)
	case name == threadedSymbol || name == hostedSymbol:
		return f.late(ir.I32, nil, name)
	case strings.HasPrefix(name, reachedPrefix):
		return f.late(f.ptr, nil, name)
	case strings.HasPrefix(name, libcPrefix):
		return f.Call(f.routineSignature(r), f.late(f.ptr, nil, name), operands...)
	}
	return f.Call(f.routineSignature(r), f.SymAddr(f.routineSymbol(r)), operands...)
}

// primitiveOp is the instruction that a routine declared external name 'ir.OP' stands for.
func primitiveOp(r *sem.Routine) ir.Op {
	if name, isPrimitive := strings.CutPrefix(r.External, "ir."); isPrimitive && r.Unit.Bundled {
		return ir.OpNamed(name)
	}
	return ir.Invalid
}

func (f *function) primitive(op ir.Op, result *sem.Type, operands []ir.Value) ir.Value {
	in := ir.Inst{Op: op}
	copy(in.Args[:], operands)
	if result == nil {
		return f.Emit(in)
	}
	in.Type = f.scalarType(result).Promoted()
	return f.normalize(result, f.Emit(in))
}

// primitiveRoutine is a primitive as a function, for taking its address.
func (l *lowerer) primitiveRoutine(r *sem.Routine) ir.SymID {
	return l.generate(generated{what: "primitive", routine: r}, r.FullName(), l.routineSignature(r), func(f *function, params []ir.Value) {
		f.Return(f.callRoutine(r, params...))
	})
}

// call gives a call's result: a scalar, which is owned if it is a reference, or the address of a temporary.
func (f *function) call(e *sem.Call) ir.Value {
	var sig *sem.Signature
	var callee, context ir.Value
	loans := len(f.loans)
	if e.Routine != nil {
		sig = e.Routine.Sig
	} else {
		sig = e.Callee.Type().Sig
		callee, context = f.unpack(e.Callee)
	}
	var buffer [12]ir.Value
	operands, self := buffer[:f.selfIndex(sig)], f.selfIndex(sig)
	hasSelf := e.Self != nil || e.Routine == nil && e.Callee.Type().Is(sem.OfObject)
	if hasSelf {
		operands = append(operands, context)
	}
	if e.Self != nil && !sem.CallsNothing(e.Self) {
		operands[self] = f.lentReceiver(e.Method)
	}
	tail := f.tail(e.Args[len(sig.Params):])
	operands = f.arguments(operands, sig, e.Args)
	if hasSelf && operands[self] == ir.None {
		operands[self] = f.lentReceiver(e.Method)
	}
	if self > 0 {
		operands[0] = f.resultPlace(sig.Result, e.Role)
	}
	var safeResult ir.Value
	if sig.SafeCall && sig.Result != nil {
		safeResult = f.resultPlace(sig.Result, e.Role)
		operands = append(operands, safeResult)
	}
	if e.Routine == nil && e.Callee.Type().Is(sem.Nested) {
		operands = append(operands, context)
	} else if e.Routine != nil && e.Routine.Outer != nil {
		operands = append(operands, f.frameOf(e.Routine.Outer))
	}
	operands = append(operands, tail...)
	if e.Checked {
		f.checkReceiver(e.Method, operands[self])
	}
	result := f.repay(loans, func() ir.Value {
		if f.isForeign(e, sig) {
			f.refuseWindowsConvention(sig)
			return f.callC(e.Routine, func() ir.Value { return f.dispatch(e, callee, operands) })
		}
		return f.dispatch(e, callee, operands)
	})
	if sig.SafeCall {
		return f.receiveSafely(sig.Result, safeResult, result)
	}
	if self > 0 {
		return operands[0]
	}
	return result
}

// unpack gives the code of a procedural value, and its object or frame if it has one.
func (f *function) unpack(e sem.Expr) (code, context ir.Value) {
	if e.Type().IsAddress() {
		return f.value(e), ir.None
	}
	pair := f.address(e)
	code = f.Load(f.ptr, pair, 0)
	return code, f.Load(f.ptr, pair, f.word)
}

func (f *function) resultPlace(t *sem.Type, role sem.CallRole) ir.Value {
	if !t.IsManaged() {
		return f.NewTemporary(t.Size, t.Align)
	}
	holder := f.acquire(t)
	switch {
	case hasLifeCycle(t) && role != sem.Afresh:
		// As in fpc, no operator runs for a plain call.
		f.Store(ir.U8, f.useFlag(holder.address), 0, f.Int(ir.I32, 1))
	case f.mayLinger(holder):
		f.renew(t, holder.address)
	}
	return holder.address
}

func (f *function) receiver(m sem.Method) ir.Value {
	if m.Routine.ReceiverByRef {
		return f.address(m.Self)
	}
	return f.value(m.Self)
}

func (f *function) lentReceiver(m sem.Method) ir.Value {
	if m.Routine.ReceiverByRef {
		return f.lend(m.Self.Type(), f.address(m.Self), sem.IsVariable(m.Self))
	}
	return f.value(m.Self)
}

func (f *function) checkReceiver(m sem.Method, self ir.Value) {
	expected := f.Word(0)
	if m.Expected != nil {
		expected = f.SymAddr(f.vmtSymbol(m.Expected))
	}
	f.runtime("rtCheckObject", self, f.Word(m.Routine.Owner.VMTOffset), expected)
}

// dispatch makes a call whose operands are ready. The callee is given if it is a procedural value.
func (f *function) dispatch(e *sem.Call, callee ir.Value, operands []ir.Value) ir.Value {
	r := e.Routine
	switch {
	case r == nil:
		t := e.Callee.Type()
		sig := f.signature(signatureKey{t.Sig, t.Is(sem.OfObject), t.Is(sem.Nested)})
		if sig.Variadic {
			return f.callVariadic(e, sig, callee, operands, e.Args[len(t.Sig.Params):])
		}
		return f.Call(sig, callee, operands...)
	case r.Sig.VarArgs:
		return f.callVariadic(e, f.routineSignature(r), f.SymAddr(f.routineSymbol(r)), operands, e.Args[len(r.Sig.Params):])
	case e.Role == sem.Construct:
		return f.Call(f.routineSignature(r), f.SymAddr(f.maker(r, e.Virtual)), operands...)
	case e.Role == sem.Destroy:
		f.callObjectMethod("beforedestruction", operands[0])
		f.callMethod(r, e.Virtual, operands)
		return f.callObjectMethod("freeinstance", operands[0])
	}
	return f.callMethod(r, e.Virtual, operands)
}

func (f *function) callMethod(r *sem.Routine, virtual bool, operands []ir.Value) ir.Value {
	if !virtual {
		return f.callRoutine(r, operands...)
	}
	return f.Call(f.routineSignature(r), f.virtualMethod(r, operands[f.selfIndex(r.Sig)]), operands...)
}

// virtualMethod looks a method up in the table of its receiver.
func (f *function) virtualMethod(r *sem.Routine, self ir.Value) ir.Value {
	table := self
	if !r.IsClass {
		table = f.Load(f.ptr, self, max(r.Owner.VMTOffset, 0))
	}
	return f.Load(f.ptr, table, f.methodOffset(r))
}

// callObjectMethod calls one of TObject's virtual methods.
func (f *function) callObjectMethod(key string, self ir.Value) ir.Value {
	r := f.program.SystemType("tobject").Members.Lookup(key).(*sem.Routine)
	return f.callMethod(r, true, []ir.Value{self})
}

// routineValue gives the two halves of a routine as a value.
func (f *function) routineValue(e *sem.RoutineValue) (code, context ir.Value) {
	r := e.Routine
	switch {
	case e.Self != nil:
		context = f.receiver(e.Method)
	case r.Outer != nil && e.T.IsAddress():
		return f.SymAddr(f.unnested(r)), ir.None
	case r.Outer != nil:
		context = f.frameOf(r.Outer)
	default:
		context = f.Word(0)
	}
	if e.Virtual {
		return f.virtualMethod(r, context), context
	}
	return f.SymAddr(f.routineSymbol(r)), context
}

// unnested is a nested routine behind a plain pointer. As in fpc, the caller passes a frame first, which here leads nowhere.
func (f *function) unnested(r *sem.Routine) ir.SymID {
	if r.UsesOuter {
		f.log.Errorf(source.Pos(f.Pos), "'%s' uses the routine around it, which a plain pointer cannot reach; use a type that 'is nested'", r.Name.Text)
	}
	sig, at := *f.routineSignature(r), f.selfIndex(r.Sig)
	last := len(sig.Params) - 1
	sig.Params = slices.Insert(slices.Clone(sig.Params[:last]), at-sig.Hidden(), sig.Params[last])
	return f.generate(generated{what: "unnested", routine: r}, r.FullName()+".unnested", &sig, func(f *function, params []ir.Value) {
		f.returnResultOf(f.callRoutine(r, append(slices.Delete(params, at, at+1), f.Word(0))...))
	})
}

// returnResultOf returns what a call gives, if it gives anything.
func (f *function) returnResultOf(call ir.Value) {
	if f.TypeOf(call) == ir.Void {
		call = ir.None
	}
	f.Return(call)
}

// A round is one pass over a call's arguments, from right to left. The order is fpc's, and it
// keeps a borrowed string from being freed by a later argument.
type round int

const (
	emptying round = iota // managed variables given to out parameters
	calling               // arguments that call something
	remaining
)

func roundOf(p *sem.Param, sig *sem.Signature, e sem.Expr) round {
	switch {
	case emptied(p, sig, e) != nil:
		return emptying
	case !sem.CallsNothing(e):
		return calling
	}
	return remaining
}

// emptied is the type of the variable that a caller empties for a parameter, or nil.
func emptied(p *sem.Param, sig *sem.Signature, e sem.Expr) *sem.Type {
	t := p.Type
	switch {
	case p.Mode != ast.ByOut || t.IsOpen() && !sig.PassesBound(p):
		return nil
	case t.Kind == sem.Untyped:
		t = e.Type()
	}
	if t.IsManaged() || t.Kind == sem.OpenArray && t.Elem.IsManaged() {
		return t
	}
	return nil
}

// arguments appends the operands of a call's arguments.
func (f *function) arguments(operands []ir.Value, sig *sem.Signature, args []sem.Expr) []ir.Value {
	for _, p := range sig.Params {
		operands = append(operands, ir.None)
		if sig.PassesBound(p) {
			operands = append(operands, ir.None)
		}
	}
	firstCall := slices.IndexFunc(args, func(e sem.Expr) bool { return !sem.CallsNothing(e) })
	for now := emptying; now <= remaining; now++ {
		at := len(operands)
		for i, p := range slices.Backward(sig.Params) {
			at--
			if sig.PassesBound(p) {
				at--
			}
			if operands[at] != ir.None || now != remaining && roundOf(p, sig, args[i]) != now {
				continue
			}
			f.argument(operands[at:], p, sig, args[i], now == calling && i > firstCall)
			if now == emptying {
				f.prepareOut(emptied(p, sig, args[i]), operands[at:])
			}
		}
	}
	return operands
}

func (f *function) argument(operands []ir.Value, p *sem.Param, sig *sem.Signature, e sem.Expr, callFollows bool) {
	switch t := p.Type; {
	case t.IsOpen() && !sig.PassesBound(p):
		operands[0] = f.address(e)
	case t.Kind == sem.OpenArray:
		operands[0], operands[1] = f.openArray(e, p.Writes())
	case t.Is(sem.OpenString):
		operands[0] = f.address(e)
		operands[1] = f.capacity(e)
	case t.Kind == sem.Variant && p.Mode == ast.ByValue:
		operands[0] = f.hiddenCopy(e)
	case f.byAddress(p, sig) && t.Kind != sem.Untyped:
		operands[0] = f.lend(e.Type(), f.address(e), p.Writes())
	case !f.isScalar(t):
		operands[0] = f.address(e)
	case callFollows && t.IsCounted() && isLosable(e):
		operands[0] = f.result(e)
	default:
		operands[0] = f.value(e)
	}
}

// hiddenCopy is a managed value that the callee may change, and that the statement releases.
func (f *function) hiddenCopy(e sem.Expr) ir.Value {
	original := f.address(e)
	if isFresh(e) {
		return original
	}
	copied := f.acquire(e.Type()).address
	f.assign(e.Type(), copied, original)
	return copied
}

// prepareOut empties the variable that an out parameter is about to be given.
func (f *function) prepareOut(t *sem.Type, operands []ir.Value) {
	if t.Kind == sem.OpenArray {
		f.runtime("rtFinalizeItems", operands[0], f.elementTable(t.Elem), f.BinaryInt(ir.Add, operands[1], 1))
	}
	f.finalize(t, operands[0])
	if hasOperators(t) {
		f.initialize(t, operands[0])
	}
}

// maker is what "TFoo.Create" calls: it takes the class in place of Self, and
// makes an instance around the constructor.
func (l *lowerer) maker(r *sem.Routine, virtual bool) ir.SymID {
	key := generated{what: "make", routine: r}
	if virtual {
		key.number = 1
	}
	return l.generate(key, r.FullName()+".make", l.routineSignature(r), func(f *function, params []ir.Value) {
		instance := f.callObjectMethod("newinstance", params[0])
		params[0] = instance
		pad, latePad, exists, none, made, failed := f.NewPad(), f.NewPad(), f.Label(), f.ColdLabel(), f.Label(), f.ColdLabel()
		f.Branch(f.CompareInt(ir.Ne, instance, 0), exists, none)
		f.Start(none)
		f.Return(instance)
		f.Handler = pad
		f.Start(exists)
		result := f.callMethod(r, virtual, params)
		f.Branch(f.CompareInt(ir.Ne, result, 0), made, failed)
		f.Handler = latePad
		f.Start(made)
		f.callObjectMethod("afterconstruction", result)
		f.Return(result)

		f.Handler = ir.Entry
		f.Start(failed)
		f.callObjectMethod("freeinstance", instance)
		f.Return(result)
		destroy := f.ColdLabel()
		f.Start(latePad)
		f.callObjectMethod("beforedestruction", instance)
		f.Jump(destroy)
		f.Start(pad)
		f.Start(destroy)
		f.callObjectMethod("destroy", instance)
		f.callObjectMethod("freeinstance", instance)
		f.resume()
	})
}
