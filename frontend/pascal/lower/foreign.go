package lower

import (
	"slices"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Calls that follow C's rules: into other compilers' code, and with a variadic tail.

// isForeign reports whether a call may run code that the unwind table does not cover.
func (f *function) isForeign(e *sem.Call, sig *sem.Signature) bool {
	r := e.Routine
	if r == nil || e.Virtual && r.Owner.Kind == sem.Interface && !r.Unit.Bundled {
		return f.mayMeetC(sig)
	}
	return r.External != "" && r.RunsUsersC() && f.program.Public[r.External] == nil
}

// mayMeetC reports whether a routine with this signature may be written in C, or be called from there.
func (l *lowerer) mayMeetC(sig *sem.Signature) bool {
	return l.program.HasExternals && (sig.CDecl || sig.Convention != "" && sig.Convention != "register")
}

// refuseWindowsConvention ends the pretence that it is cdecl, where a pointer may lead to or from other code.
func (f *function) refuseWindowsConvention(sig *sem.Signature) {
	if sig.Convention == "ms_abi" {
		f.log.Errorf(source.Pos(f.Pos), "the calling convention of Windows is not supported in a program that links with other code")
	}
}

// trapControls are the functions of C that are called in order to see or to change the traps.
var trapControls = []string{"feenableexcept", "fedisableexcept", "fegetexcept", "fegetenv", "fesetenv", "feholdexcept", "feupdateenv"}

// callC keeps floating-point traps from a call, and leaves a point from which an exception that a callback raises can go on.
func (f *function) callC(callee *sem.Routine, call func() ir.Value) ir.Value {
	enter := f.program.Runtime("rtEnterForeign")
	t := enter.Sig.Params[0].Type.Elem
	point := f.NewSlot(t.Size, t.Align)
	f.Call(ir.ScalarSignature(ir.I32, f.ptr), f.SymAddr(f.module.Declare(setJumpSymbol)), point)
	points, traps := f.callRoutine(enter, point), ir.None
	if f.module.Layout.FloatTraps && (callee == nil || !slices.Contains(trapControls, callee.External)) {
		site := f.newSymbol("callsite", ir.Data)
		f.module.Symbols[site].Size, f.module.Symbols[site].Align = 4, 4
		traps = f.runtime("rtEnterC", f.SymAddr(site))
	}
	result := call()
	if traps != ir.None {
		f.runtime("rtLeaveC", traps)
	}
	f.runtime("rtLeaveForeign", point, points)
	return result
}

// enterFromC gives Pascal its traps back in a routine that C may call. It gives what leaving the routine needs, or None.
func (f *function) enterFromC() ir.Value {
	r := f.routine
	if r.Unit.Bundled || !f.module.Layout.FloatTraps || r.PublicName == "" && !f.mayMeetC(r.Sig) {
		return ir.None
	}
	f.refuseWindowsConvention(r.Sig)
	enter := f.program.Runtime("rtEnterCallback")
	t := enter.Sig.Params[0].Type
	state := f.NewSlot(t.Size, t.Align)
	f.callRoutine(enter, state)
	return state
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

// spread lays out a call's operands in memory, and the builder's values after them, and makes the call from there.
func (f *function) spread(sig *ir.Signature, callee ir.Value, operands []ir.Value, builder ir.Value, builderType *sem.Type) ir.Value {
	lists, written := f.module.Layout.VaList, f.word
	for _, class := range sig.Params {
		written += class.Size() + maxArgumentPadding
	}
	list, size := f.NewSlot(lists.Size, lists.Align), f.runtime("rtListRoom", builder, f.Word(written))
	stack := f.runtime("rtListReserve", f.acquire(builderType).address, size)
	lists.Build(f.Builder, list, stack, sig, operands)
	f.runtime("rtListPutAll", builder, list)
	through := ir.ScalarSignature(ir.Void, f.ptr, f.ptr, f.ptr)
	if !lists.ResultIsArgument(sig.Result) {
		through.Result = sig.Result
	}
	hidden := through.Hidden()
	spreader := f.generate(spreaderKey{through.Result}, "spread", through, func(f *function, params []ir.Value) {
		lists.Spread(f.Builder, params[:hidden], params[hidden], params[hidden+1], params[hidden+2])
	})
	return f.Call(through, f.SymAddr(spreader), append(operands[:hidden:hidden], callee, stack, size)...)
}

const maxArgumentPadding = 16

type spreaderKey struct {
	result ir.Class
}

// putter is a TVaBuilder.TPut for one class.
func (l *lowerer) putter(class ir.Class) ir.SymID {
	return l.generate(class, "put", ir.ScalarSignature(ir.Void, l.ptr, l.ptr), func(f *function, params []ir.Value) {
		l.module.Layout.VaList.Put(f.Builder, params[0], class, params[1])
		f.Return(ir.None)
	})
}

func (l *lowerer) defineListBuilder(id ir.SymID) {
	l.build(id, ir.ScalarSignature(ir.Void, l.ptr, l.ptr), func(f *function, params []ir.Value) {
		l.module.Layout.VaList.Build(f.Builder, params[0], params[1], &ir.Signature{Variadic: true}, nil)
		f.Return(ir.None)
	})
}
