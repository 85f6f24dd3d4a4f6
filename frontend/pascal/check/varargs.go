package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
)

// Calls of variadic routines, and the part of unit StdArg that the compiler declares.

// spreadOperand is VaSpread(Builder), which may stand only at the end of a tail.
type spreadOperand struct {
	sem.Typed
	builder sem.Expr
}

// stdArg has the types of unit StdArg, once that is loaded.
type stdArg struct {
	vaList, vaBuilder *sem.Type
}

func (c *checker) predeclareStdArg() {
	facts := c.Layout.VaList
	words := c.ArrayOfLength(c.Pointer, int(facts.Size/c.Pointer.Size))
	c.vaList = c.predeclareType("TVaList", sem.Type{Kind: sem.Record, Size: facts.Size, Align: facts.Align})
	c.vaList.Struct = &sem.Struct{Decl: c.vaList, VMTOffset: -1, Complete: true}
	c.vaList.Fields = []*sem.Field{{Declared: c.declared(c.ident("Words")), Type: words}}
	if facts.IsArray {
		c.vaList.Traits = sem.Decays
	}
	type call = intrinsicCall
	for _, entry := range [...]intrinsicEntry{
		{"VaStart", 1, 1, (*call).vaStart}, {"VaArg", 2, 2, (*call).vaArg}, {"VaCopy", 2, 2, (*call).vaCopy},
		{"VaEnd", 1, 1, (*call).vaEnd}, {"VaSpread", 1, 1, (*call).vaSpread},
	} {
		c.insert(&intrinsic{Declared: c.declared(c.ident(entry.name)), intrinsicEntry: entry})
	}
	hidden := &sem.Constant{Declared: c.declared(c.ident("VaRegisterBytes")), Value: c.NativeConst(facts.RegisterBytes)}
	hidden.Exported = false
	c.insert(hidden)
}

// completeStdArg runs after the unit's interface.
func (c *checker) completeStdArg() {
	c.vaBuilder = c.outerType(c.ident("TVaBuilder"))
	c.vaBuilder.Members.Insert("add", &intrinsic{Declared: c.declared(c.ident("Add")), intrinsicEntry: intrinsicEntry{"Add", 1, 1, (*intrinsicCall).vaAdd}})
}

// argumentList is argument i, a TVaList. Reading from one changes it, even through a const parameter.
func (c *intrinsicCall) argumentList(i int) sem.Expr {
	e := c.arg(i)
	if e.Type() != c.vaList || !sem.IsVariable(e) {
		return c.refuse(i, e, "a variable of type TVaList")
	}
	return e
}

func (c *intrinsicCall) vaStart() sem.Expr {
	if c.routine == nil || !c.routine.Sig.VarArgs {
		return c.errorf(c.pos, "VaStart can stand only in a routine that is declared cdecl; varargs")
	}
	return c.builtin(sem.StartList, c.Untyped, c.argumentList(0))
}

func (c *intrinsicCall) vaArg() sem.Expr {
	list, t := c.argumentList(0), c.storableType(c.args[1])
	promoted := c.promotedType(t)
	switch {
	case isBad(list) || t.Kind == sem.Invalid:
		return c.bad
	case promoted == nil:
		return c.errorf(c.args[1].Pos(), "a %s never arrives in a variadic tail; %s", t, c.insteadOf(t))
	case promoted.Size != t.Size || promoted.Kind != t.Kind && t.Kind != sem.Enum:
		return c.errorf(c.args[1].Pos(), "a %s arrives as a %s; ask for that", t, promoted)
	}
	return &sem.Deref{Typed: typed(t), X: &sem.Builtin{Typed: typed(c.Pointer), Op: sem.NextInList, X: list, Of: t}}
}

func (c *intrinsicCall) vaCopy() sem.Expr {
	s, target := c.steps(), c.argumentList(0)
	s.set(target, c.argAs(1, c.vaList))
	return s.yield(nil)
}

func (c *intrinsicCall) vaEnd() sem.Expr {
	c.argumentList(0)
	return c.steps().yield(nil)
}

const unknownLength = "a received list cannot be passed to '...', since its length is unknown; pass it to a function that takes a va_list, such as vprintf"

func (c *intrinsicCall) vaSpread() sem.Expr {
	switch e := c.arg(0); e.Type() {
	case c.vaList:
		return c.errorf(c.args[0].Pos(), unknownLength)
	case c.vaBuilder:
		return &spreadOperand{typed(c.Pending), e}
	default:
		return c.refuse(0, e, "a TVaBuilder")
	}
}

// vaAdd is TVaBuilder.Add.
func (c *intrinsicCall) vaAdd() sem.Expr {
	builder, e := c.modify(c.value(c.receiver, c.pos), c.pos), c.arg(0)
	if e.Type().IsString() && !e.Type().IsWide() {
		return c.callRuntime("rtListAddText", builder, e)
	}
	e = c.promote(argument{e: e, pos: c.args[0].Pos()})
	if isBad(builder, e) {
		return c.bad
	}
	return c.callRuntime("rtListAdd", builder, c.table(sem.PutterOf, e.Type()), c.addressOf(e), c.NativeConst(e.Type().Size))
}

// promotedType is what a t becomes in a tail, by C's rules, or nil if it has no meaning there.
func (c *checker) promotedType(t *sem.Type) *sem.Type {
	switch {
	case t.IsOrdinal() && t.Size < 4:
		return c.LongInt
	case t.IsOrdinal():
		return c.IntegerLike(t)
	case t.Kind == sem.Real:
		return c.Double
	case (t.Kind == sem.LongString || t.HoldsChars(sem.Array)) && !t.IsWide():
		return c.systemType("pchar")
	case t.IsAddress() && !t.IsCounted(), t.Kind == sem.Record && !t.IsManaged() && t != c.vaList:
		return t
	}
	return nil
}

// insteadOf says what can take the place of a type that C does not know.
func (c *checker) insteadOf(t *sem.Type) string {
	switch t.Kind {
	case sem.Variant:
		return "convert it first, as in LongInt(V), Double(V) or AnsiString(V)"
	case sem.ShortString, sem.LongString:
		return "use an AnsiString or a PChar"
	case sem.Fixed:
		return "use a Double"
	case sem.Array, sem.DynArray, sem.OpenArray:
		return "use the address of its first element"
	}
	return "use a pointer to it"
}

// promote converts an argument of a tail.
func (c *checker) promote(arg argument) sem.Expr {
	e := c.value(arg.e, arg.pos)
	from := e.Type()
	switch to := c.promotedType(from); {
	case isBad(e):
		return e
	case from == c.vaList:
		return c.errorf(arg.pos, unknownLength)
	case to == nil:
		return c.errorf(arg.pos, "a %s has no meaning in C; %s", from, c.insteadOf(from))
	case from.IsOrdinal():
		return c.resize(e, to)
	case from.Kind == sem.Array:
		return cast(c.addressOf(e), to)
	default:
		return c.typeCast(e, to, arg.pos)
	}
}

// takeListTail makes the "array of const" at the end of a cdecl heading a variadic tail.
func takeListTail(sig *sem.Signature) {
	if n := len(sig.Params); sig.CDecl && n > 0 && sig.Params[n-1].Type.Is(sem.OfConst) {
		sig.Params, sig.VarArgs, sig.ListTail = sig.Params[:n-1], true, true
	}
}

// bindTail adds the arguments after the declared ones to a call.
func (c *checker) bindTail(call *sem.Call, sig *sem.Signature, args []argument) {
	tail := args[min(len(args), len(sig.Params)):]
	if sig.ListTail && len(tail) > 0 {
		list, isList := tail[0].e.(*listOperand)
		if !isList || len(tail) > 1 {
			call.Args = append(call.Args, c.errorf(tail[0].pos, "a C routine needs its further arguments written out in one pair of brackets"))
			return
		}
		tail = nil
		for _, item := range list.items {
			tail = append(tail, item.argument)
		}
	}
	for i, arg := range tail {
		if spread, isSpread := arg.e.(*spreadOperand); isSpread && i == len(tail)-1 {
			call.Spread = spread.builder
		} else {
			call.Args = append(call.Args, c.promote(arg))
		}
	}
	if !isBad(call.Args...) && c.refuseCharsAsStrings(call, sig, tail) && call.Spread == nil {
		c.checkFormat(call, args, tail)
	}
}

// requireCDecl refuses varargs without the convention that it belongs to.
func (c *checker) requireCDecl(h *ast.Heading, sig *sem.Signature) {
	if sig.VarArgs && !sig.CDecl && len(h.Params) > 0 {
		sig.CDecl = true
		c.errorf(h.Params[0].Names[0].Pos(), "a varargs routine must be cdecl")
	}
}
