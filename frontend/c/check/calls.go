package check

import (
	"strings"

	"pxx/frontend/c/sem"
	"pxx/frontend/format"
	"pxx/frontend/source"
)

// Call checks callee(args).
func (c *Checker) Call(callee *sem.Expr, args []*sem.Expr, pos source.Pos) *sem.Expr {
	e := c.plainCall(callee, args, pos)
	if o := callee.Object; callee.Op == sem.Var && o.Class == sem.External && !o.Defined && (!c.Dialect.NoBuiltins || o.Name == "alloca") {
		return c.expandLibraryCall(o, e)
	}
	return e
}

func (c *Checker) plainCall(callee *sem.Expr, args []*sem.Expr, pos source.Pos) *sem.Expr {
	pointer := c.Value(callee)
	if isBad(pointer) {
		return pointer
	} else if pointer.Type.Kind != sem.Pointer || pointer.Type.Elem.Kind != sem.Function {
		return c.fail(pos, "cannot call %s: it is not a function", callee.Type.String())
	}
	t, name := pointer.Type.Elem, "the function"
	if t.Foreign != "" {
		return c.Unsupported(pos, "calling a function with the attribute "+t.Foreign)
	}
	if callee.Op == sem.Var {
		name = callee.Object.Name
	}
	if t.Prototyped && !c.hasArguments(name, len(args), len(t.Params), t.Variadic, pos) {
		return c.bad(pos)
	}
	for i, arg := range args {
		if t.Prototyped && i < len(t.Params) {
			args[i] = c.argument(arg, t.Params[i].Type)
		} else {
			args[i] = c.tailArgument(arg)
		}
	}
	e := c.node(sem.Call, t.Elem, pos, pointer, nil)
	e.Args = args
	if callee.Op == sem.Var && callee.Type.Kind == sem.Function {
		c.checkFormat(callee.Object, args)
	}
	return c.Value(e)
}

func (c *Checker) hasArguments(name string, given, wanted int, variadic bool, pos source.Pos) bool {
	if given < wanted {
		c.log.Errorf(pos, "too few arguments: %s takes %d, not %d", name, wanted, given)
	} else if given > wanted && !variadic {
		c.log.Errorf(pos, "too many arguments: %s takes %d, not %d", name, wanted, given)
	}
	return given == wanted || given > wanted && variadic
}

func (c *Checker) argument(arg *sem.Expr, t *sem.Type) *sem.Expr {
	if t.IsTransparent() && !sem.Similar(arg.Type, t) {
		arg = c.Value(arg)
		isPointer := arg.Type.Kind == sem.Pointer || isNull(arg)
		for _, m := range t.Record.Members {
			if sem.Similar(m.Type, arg.Type) && m != t.Record.Members[0] && (m.Type.IsFloat() || m.Type.IsRecord()) {
				return c.Unsupported(arg.Pos, "passing "+m.Type.String()+" as the first member of a transparent union")
			}
			if sem.Similar(m.Type, arg.Type) || m.Type.Kind == sem.Pointer && isPointer {
				return c.convert(arg, m.Type)
			}
		}
	}
	return c.assignable(arg, t)
}

// tailArgument applies the default promotions.
func (c *Checker) tailArgument(arg *sem.Expr) *sem.Expr {
	arg = c.Value(arg)
	if arg.Type.Kind == sem.Void {
		return c.fail(arg.Pos, "an argument cannot have the type void")
	}
	return c.convert(arg, c.Passed(c.promotedType(arg)))
}

func (c *Checker) checkFormat(callee *sem.Object, args []*sem.Expr) {
	function, fixed := callee.Format, len(callee.Type.Params)
	if function.Kind == format.None && callee.Class == sem.External {
		function = format.Library(callee.Name)
	}
	if function.Kind == format.None || !callee.Type.Variadic || function.Format >= fixed {
		return
	}
	text, isLiteral := c.literalText(args[function.Format])
	if !isLiteral {
		return
	}
	tail := make([]format.Arg, len(args)-fixed)
	for i, arg := range args[fixed:] {
		tail[i] = (format.Arg{Type: formatType(arg.Type), Name: arg.Type.String()})
		if arg.Type.Kind == sem.Pointer {
			tail[i].Target = formatType(arg.Type.Elem)
		}
	}
	sizes := format.Sizes{Long: c.SizeT.Size(), WChar: c.Facts.WChar.Size}
	for _, problem := range format.Check(function.Kind, text, tail, sizes) {
		culprit := args[function.Format]
		if problem.Arg >= 0 {
			culprit = args[fixed+problem.Arg]
		}
		c.log.Warnf(culprit.Pos, "%s", problem.Message)
	}
}

func formatType(t *sem.Type) format.Type {
	switch {
	case t.IsInteger():
		return format.Type{Class: format.Integer, Size: t.Size()}
	case t.Kind == sem.LongDouble:
		return format.Type{Class: format.LongDouble}
	case t.IsFloat():
		return format.Type{Class: format.Float, Size: t.Size()}
	case t.Kind == sem.Pointer:
		return format.Type{Class: format.Pointer}
	case t.Kind == sem.Void || t.Kind == sem.Bad:
		return format.Type{Class: format.Unknown}
	}
	return format.Type{}
}

// vaList gives the address of a va_list.
func (c *Checker) vaList(list *sem.Expr) *sem.Expr {
	switch {
	case isBad(list):
		return list
	case c.VaList.Kind == sem.Array:
		list = c.Value(list)
		if list.Type.Kind == sem.Pointer && sem.Similar(list.Type.Elem, c.VaList.Elem) {
			return list
		}
	case sem.Similar(list.Type, c.VaList):
		return c.AddressOf(list, list.Pos)
	}
	return c.fail(list.Pos, "expected a va_list, found %s", list.Type.String())
}

// VaArg checks va_arg(list, t).
func (c *Checker) VaArg(list *sem.Expr, t *sem.Type, pos source.Pos) *sem.Expr {
	if passed := c.Passed(t); passed.Kind != t.Kind {
		return c.fail(pos, "%s is promoted to %s when it is passed through '...': ask va_arg for %s",
			t.String(), passed.String(), passed.String())
	}
	if !t.IsComplete() || t.Kind == sem.Array {
		return c.fail(pos, "an argument cannot have the type %s", t.String())
	}
	return c.Value(c.node(sem.VaArg, t.Plain, pos, c.vaList(list), nil))
}

func (c *Checker) vaStart(list *sem.Expr, pos source.Pos) *sem.Expr {
	if c.function == nil || !c.function.object.Type.Variadic {
		return c.fail(pos, "va_start is used in a function that has no '...'")
	}
	return c.node(sem.VaStart, c.Basic[sem.Void], pos, c.vaList(list), nil)
}

// returnsTwice reports whether a function is setjmp or one of its kin, which are known by name.
func returnsTwice(name string) bool {
	switch strings.TrimLeft(name, "_") {
	case "setjmp", "sigsetjmp", "savectx", "vfork", "getcontext":
		return true
	}
	return false
}
