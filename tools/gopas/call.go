package gopas

import (
	"go/ast"
	"go/types"
	"slices"
)

// callee is what a call goes to.
type callee struct {
	name     string  // a routine, or the type of a closure's code
	operands []value // the receiver or the closure, if there is one
	indirect bool
}

// call takes the operands and then the arguments.
func (c callee) call(args []string) string {
	if c.indirect {
		return call(c.name+"("+args[0]+"^.code)", args...)
	}
	return call(c.name, args...)
}

func codes(values []value) (list []string) {
	for _, v := range values {
		list = append(list, v.code)
	}
	return list
}

func (r *routine) callee(fun ast.Expr) callee {
	fun = ast.Unparen(fun)
	fn, isStatic := r.info.Uses[calleeName(fun)].(*types.Func)
	if !isStatic {
		closure := r.simple(r.expr(fun))
		return callee{r.codeType(closure.typ.Underlying().(*types.Signature)), []value{closure}, true}
	}
	r.checkReference(fun, fn)
	selector, _ := fun.(*ast.SelectorExpr)
	switch selection := r.info.Selections[selector]; {
	case selection == nil:
		return callee{name: r.function(fn, r.substituteList(r.info.Instances[calleeName(fun)].TypeArgs, r.bindings))}
	case selection.Kind() == types.MethodExpr:
		return callee{name: r.methodExpression(fn, r.typeOf(fun).(*types.Signature))}
	}
	return r.method(r.expr(selector.X), fn)
}

// method finds the method with fn's name, through embedded fields, and gives it the receiver that it wants.
func (t *translator) method(receiver value, fn *types.Func) callee {
	found, path, _ := types.LookupFieldOrMethod(receiver.typ, true, fn.Pkg(), fn.Name())
	fn, receiver = found.(*types.Func), selectPath(receiver, path[:len(path)-1])
	if types.IsInterface(receiver.typ) {
		return callee{name: t.dispatcher(receiver.typ, fn), operands: []value{receiver}}
	}
	wantsPointer := under[*types.Pointer](fn.Signature().Recv().Type())
	if isPointer := under[*types.Pointer](receiver.typ); wantsPointer && !isPointer {
		receiver = value{addressOf(receiver.code), types.NewPointer(receiver.typ)}
	} else if isPointer && !wantsPointer {
		receiver = dereference(receiver)
	}
	args := slices.Collect(namedOf(receiver.typ).TypeArgs().Types())
	return callee{name: t.function(fn, args), operands: []value{receiver}}
}

func (t *translator) methodExpression(fn *types.Func, sig *types.Signature) string {
	receiver := sig.Params().At(0).Type()
	base := func() string { return "Method_" + describe(receiver) + "_" + fn.Name() }
	return t.once(memoKey{"expression", fn}, receiver, base, func(name string) {
		t.schedule(name, func(r *routine) {
			args := r.parameters(sig)
			callee := t.method(value{args[0], receiver}, fn)
			r.forward(callee.call(append(codes(callee.operands), args[1:]...)))
		})
	})
}

func (l *loader) builtinOf(e *ast.CallExpr) *types.Builtin {
	builtin, _ := l.info.Uses[calleeName(e.Fun)].(*types.Builtin)
	return builtin
}

func (r *routine) callExpr(e *ast.CallExpr) string {
	if r.info.Types[e.Fun].IsType() {
		return r.conversion(e)
	}
	if builtin := r.builtinOf(e); builtin != nil {
		return r.builtin(builtin.Name(), e)
	}
	r.checkCall(e)
	callee := r.callee(e.Fun)
	return callee.call(codes(slices.Concat(callee.operands, r.arguments(e))))
}

// arguments gives one value for each parameter.
func (r *routine) arguments(e *ast.CallExpr) []value {
	sig, args := r.typeOf(e.Fun).Underlying().(*types.Signature), r.operands(e.Args)
	if last := sig.Params().Len() - 1; sig.Variadic() && !e.Ellipsis.IsValid() {
		args = append(args[:last:last], r.pack(args[last:], sig.Params().At(last).Type()))
	}
	for i, arg := range args {
		args[i] = r.convert(arg, sig.Params().At(i).Type())
	}
	return args
}

func (r *routine) pack(items []value, typ types.Type) value {
	if len(items) == 0 {
		return value{r.zero(typ), typ}
	}
	slice := r.newSlice(typ, int64(len(items)))
	for i, item := range items {
		r.set(r.uncheckedElement(slice, integer(int64(i))), r.convert(item, elemOf(typ)).code)
	}
	return slice
}
