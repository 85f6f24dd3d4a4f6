package lower

import (
	"slices"

	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// Calls that follow C's rules: into other compilers' code, and with a variadic tail.

// isForeign reports whether a call may run code that the unwind table does not cover.
func (f *function) isForeign(e *sem.Call, sig *sem.Signature) bool {
	if e.Routine == nil {
		return sig.CDecl && f.program.HasExternals
	}
	return e.Routine.External != "" && !e.Routine.Unit.Bundled && f.program.Public[e.Routine.External] == nil
}

// fromHere leaves a point from which an exception that a callback raises can go on.
func (f *function) fromHere(call func() ir.Value) ir.Value {
	enter := f.program.Runtime("rtEnterForeign")
	t := enter.Sig.Params[0].Type.Elem
	point := f.NewSlot(t.Size, t.Align)
	f.Call(ir.ScalarSignature(ir.I32, f.ptr), f.SymAddr(f.module.Declare(setJumpSymbol)), point)
	f.callRoutine(enter, point)
	result := call()
	f.runtime("rtLeaveForeign", point)
	return result
}

// tail evaluates the arguments after the declared ones, and gives their operands.
func (f *function) tail(args []sem.Expr) []ir.Value {
	operands := make([]ir.Value, len(args))
	for i, e := range slices.Backward(args) {
		if f.isScalar(e.Type()) {
			operands[i] = f.value(e)
		} else {
			operands[i] = f.address(e)
		}
	}
	return operands
}

// callVariadic calls with the class vector of this very call.
func (f *function) callVariadic(e *sem.Call, declared *ir.Signature, callee ir.Value, operands []ir.Value, tail []sem.Expr) ir.Value {
	sig := *declared
	sig.Params = slices.Clone(sig.Params)
	for _, arg := range tail {
		sig.Params = append(sig.Params, f.class(arg.Type()))
	}
	if e.Spread == nil {
		return f.Call(&sig, callee, operands...)
	}
	return f.spread(&sig, callee, operands, f.address(e.Spread), e.Spread.Type())
}

// spread puts a call's operands in a builder of their own, before those of
// the user's, and has a primitive make the call from there.
func (f *function) spread(sig *ir.Signature, callee ir.Value, operands []ir.Value, rest ir.Value, builderType *sem.Type) ir.Value {
	builder, hidden := f.acquire(builderType).address, sig.Hidden()
	add := func(class ir.Class, operand ir.Value) {
		if class.Aggregate == nil {
			class.Type = class.Type.Promoted()
			slot := f.NewSlot(class.Size(), class.Size())
			f.Store(class.Type, slot, 0, operand)
			operand = slot
		}
		f.runtime("rtListAdd", builder, f.SymAddr(f.putter(class)), operand, f.Word(class.Size()))
	}
	if f.module.Layout.VaList.ResultInMemory(sig.Result) {
		add(ir.Class{Type: f.ptr}, operands[0])
	}
	for i, class := range sig.Params {
		add(class, operands[hidden+i])
	}
	t := f.program.Runtime("rtListSpread").Sig.Params[3].Type
	description := f.NewSlot(t.Size, t.Align)
	f.runtime("rtListSpread", builder, rest, callee, description)
	through := &ir.Signature{Params: []ir.Class{f.class(t)}, Result: sig.Result}
	return f.Call(through, f.SymAddr(f.module.Declare("pxx.spread")), append(operands[:hidden:hidden], description)...)
}

// putter is a TVaBuilder.TPut for one class.
func (l *lowerer) putter(class ir.Class) ir.SymID {
	return l.generate(class, "put", ir.ScalarSignature(ir.Void, l.ptr, l.ptr), func(f *function, params []ir.Value) {
		l.module.Layout.VaList.Put(f.Builder, params[0], class, params[1])
		f.Return(ir.None)
	})
}

func (l *lowerer) defineListBuilder(id ir.SymID) {
	l.build(id, ir.ScalarSignature(ir.Void, l.ptr, l.ptr, l.ptr), func(f *function, params []ir.Value) {
		l.module.Layout.VaList.Build(f.Builder, params[0], params[1], params[2])
		f.Return(ir.None)
	})
}
