package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// A call, once its routine is chosen: arguments are bound to parameters, and a method to its instance.

func (c *checker) call(x *ast.Call) sem.Expr {
	switch callee := c.operand(x.X).(type) {
	case *typeOperand:
		if len(x.Args) != 1 {
			return c.errorf(x.Pos(), "a cast to %s takes one value", callee.denoted)
		}
		pos := x.Args[0].Pos()
		e := c.operand(x.Args[0])
		result := c.typeCast(c.settle(e, pos), callee.denoted, pos)
		if _, isProperty := e.(*propertyOperand); isProperty && sem.IsVariable(result) {
			return &sem.Cast{Typed: typed(result.Type()), X: result, OfProperty: true}
		}
		return result
	case *intrinsicOperand:
		return c.callIntrinsic(callee, x.Args, x.Pos())
	case *routineOperand:
		if callee.builtin != nil {
			return c.callBesideIntrinsic(callee, x)
		}
		return c.callRoutine(callee, c.callArguments(x.Args))
	default:
		return c.callValue(c.plainValue(callee, x.Pos()), c.callArguments(x.Args), x.Pos())
	}
}

// callArguments keeps the value of a property from passing for a variable.
func (c *checker) callArguments(list []ast.Expr) []argument {
	args := make([]argument, len(list))
	for i, x := range list {
		e := c.operand(x)
		_, isProperty := e.(*propertyOperand)
		args[i] = argument{e: c.settle(e, x.Pos()), pos: x.Pos(), isProperty: isProperty}
	}
	return args
}

func requiredParams(sig *sem.Signature) int {
	n := len(sig.Params)
	for n > 0 && sig.Params[n-1].Default != nil {
		n--
	}
	return n
}

func takes(sig *sem.Signature, count int) bool {
	return count >= requiredParams(sig) && (count <= len(sig.Params) || sig.VarArgs)
}

// bindArguments gives a call its arguments, converted and with the defaults, and reports whether they suit it.
func (c *checker) bindArguments(call *sem.Call, sig *sem.Signature, args []argument, name string, pos source.Pos) bool {
	if !takes(sig, len(args)) {
		c.exprErrorf(pos, "wrong number of arguments for %s: %s, not %d", sig.Text(name), c.objection(sig, args), len(args))
		return false
	}
	call.T, call.Args = c.resultType(sig), make([]sem.Expr, len(sig.Params))
	for i, param := range sig.Params {
		switch {
		case i >= len(args):
			call.Args[i] = param.Default
		case param.Type.Kind == sem.OpenArray && sig.PassesBound(param) && lacksBound(args[i].e):
			call.Args[i] = c.errorf(args[i].pos, noBound)
		default:
			call.Args[i] = c.pass(args[i], param)
		}
	}
	if sig.VarArgs {
		c.bindTail(call, sig, args)
	}
	return !isBad(call.Args...)
}

// pass converts one argument.
func (c *checker) pass(arg argument, param *sem.Param) sem.Expr {
	t := param.Type
	if param.IsUniversal && arg.e.Type().Size == t.Size && arg.e.Type() != c.Pending {
		arg.e = c.reinterpret(arg.e, t)
	}
	if param.Mode == ast.ByConstRef && c.charPlaces[arg.e] != nil {
		arg.e = c.charPlaces[arg.e]
	}
	if k, isConst := arg.e.(*sem.Const); isConst && !param.Writes() && exceeds(k, t) && !c.has(dialect.RangeChecks) {
		// Even Delphi's modes let this pass.
		c.warn(dialect.OutOfRange, arg.pos, outsideRange, k.Number(), t.Min(), t.Max())
		return c.resize(k, t)
	}
	if !param.Writes() && t.Kind != sem.Untyped {
		e := c.convert(arg.e, t, arg.pos)
		if held, isBuiltin := e.(*sem.Builtin); isBuiltin && held.Op == sem.Hold && param.Mode == ast.ByValue {
			// The callee takes a reference of its own, and frees a new object when it returns.
			return held.X
		}
		return e
	}
	if set, isRoutine := arg.e.(*routineOperand); isRoutine && param.Writes() && !c.has(dialect.Mac) && c.resultNamed(set) != nil {
		arg.e = c.ref(c.resultNamed(set))
	}
	if set, isRoutine := arg.e.(*routineOperand); isRoutine && t.Kind == sem.Untyped && c.has(dialect.ClassicProcVars) && !set.addressTaken && !c.isFunctionCall(set) {
		return c.deref(c.routineValue(set, set.routines[0], c.Pointer), arg.pos)
	}
	e := c.plainValue(arg.e, arg.pos)
	slice, isSlice := e.(*sem.Slice)
	_, isPacked := e.(*sem.Bits)
	switch k, isConst := e.(*sem.Const); {
	case isBad(e):
		return e
	case isPacked:
		return c.errorf(arg.pos, "a bit-packed value has no address, so it cannot be passed by reference")
	case isConst && !param.Writes() && c.charPlaces[e] != nil:
		return c.charPlaces[e]
	case isConst && !param.Writes() && k.T.IsString():
		return &sem.Index{Typed: typed(k.T.Elem), X: k, Index: c.NativeConst(1)}
	case !param.Writes():
		isPlainNumber, isNothing := isConst && k.T.Kind != sem.Set && k.T.Kind != sem.Char, e.Type() == c.Untyped && !sem.IsVariable(e)
		if isPlainNumber || isNothing || isAddressOf(e) && !c.unit.Bundled {
			return c.errorf(arg.pos, "an untyped parameter needs a variable")
		} else if isOperation(e) && e.Type().Kind != sem.Set {
			c.forbid(arg.pos, "an untyped parameter needs a variable")
		}
		return e
	case arg.isProperty:
		return c.errorf(arg.pos, "a property cannot be passed for a var or out parameter")
	case c.matchParam(e, param).How == typing.Impossible:
		if !sem.IsVariable(e) {
			return c.exprErrorf(arg.pos, "a var or out parameter needs a variable")
		}
		return c.exprErrorf(arg.pos, "a var or out parameter of type %s needs a variable of that very type, not of %s", t, e.Type())
	case isSlice && slice.X.Type().Kind == sem.LongString:
		s := c.steps()
		text := s.once(c.modify(slice.X, arg.pos))
		s.do(c.callRuntime("rtStringUnique", text))
		return &sem.Slice{Typed: slice.Typed, X: s.yield(text), Low: slice.Low, High: slice.High}
	case isSlice:
		return slice
	case t.Kind == sem.OpenArray && e.Type().Kind == sem.DynArray && typing.Equivalent(e.Type().Elem, t.Elem):
		return c.toOpenArray(e, t)
	case t.Kind == sem.OpenArray:
		return c.toOpenArray(c.modify(e, arg.pos), t)
	}
	return c.modify(e, arg.pos)
}

// exceeds reports whether k is an integer that an integer type cannot hold.
func exceeds(k *sem.Const, t *sem.Type) bool {
	return k.T.Kind == sem.Integer && t.Kind == sem.Integer && !t.Holds(k.Number())
}

func isAddressOf(e sem.Expr) bool {
	if inner, isCast := e.(*sem.Cast); isCast {
		return isAddressOf(inner.X)
	}
	_, is := e.(*sem.AddrOf)
	return is
}

// callValue calls a procedural value or a closure.
func (c *checker) callValue(callee sem.Expr, args []argument, pos source.Pos) sem.Expr {
	t := callee.Type()
	if isBad(callee) {
		return callee
	}
	if t.Sig == nil {
		c.errorf(pos, "a value of type %s cannot be called", t)
		if t.IsArray() || t.IsString() {
			c.log.Curef("an index stands in square brackets")
		}
		return c.bad
	}
	call := &sem.Call{Callee: callee}
	if !c.bindArguments(call, t.Sig, args, "", pos) {
		return c.bad
	}
	if t.IsClosure() {
		invoke := c.findMember(t, "invoke").(*sem.Routine)
		call.Callee, call.Method = nil, sem.Method{Routine: invoke, Self: callee, Virtual: true}
	}
	return call
}

func (c *checker) callRoutine(set *routineOperand, args []argument) sem.Expr {
	if set.builtin != nil && len(args) == 0 && c.bestOverload(set.routines, nil) == nil {
		return c.callIntrinsic(&intrinsicOperand{intrinsic: set.builtin}, nil, set.pos)
	}
	r := c.chooseOverload(set, args)
	if r == nil {
		return c.bad
	}
	call := &sem.Call{Method: sem.Method{Routine: r}}
	if !c.bindArguments(call, r.Sig, args, r.Name.Text, set.pos) {
		return c.bad
	}
	if r.Kind == token.Constructor && r.Receiver != nil {
		return c.construct(set, r, call)
	}
	call.Method = c.bindMethod(set, r)
	if call.Self != nil && isBad(call.Self) {
		return c.bad
	}
	_, isQualified := set.receiver.(*typeOperand)
	if r.Kind == token.Destructor && r.Owner.Kind == sem.Class && !set.isDirect && !isQualified {
		call.Role = sem.Destroy
	} else if isQualified && r.Receiver != nil && r.Receiver.Kind == sem.Class && !c.has(dialect.Mac) {
		c.forbid(set.pos, "'%s' is a method of an instance; to call that of an ancestor, write 'inherited'", r.Name.Text)
	}
	if last := len(call.Args) - 1; last > 0 && r.Unit.Bundled && r.Sig.Params[0].Type == c.TypedFile && call.Args[last] == r.Sig.Params[last].Default {
		// The library's routines for a typed file end with the size of its records.
		call.Args[last] = typing.OrdinalConst(c.LongInt, call.Args[0].Type().Elem.Size)
	}
	if r.Unit == c.system.Unit && r.Owner == nil {
		return c.specialCall(call)
	}
	return c.checkIO(call, r.Has(ast.IOCheck))
}

// bindMethod pairs a routine with the Self that it needs.
func (c *checker) bindMethod(set *routineOperand, r *sem.Routine) sem.Method {
	m := sem.Method{Routine: r}
	if r.Receiver == nil {
		c.requireFrame(r)
		return m
	}
	_, isQualified := set.receiver.(*typeOperand)
	m.Virtual = r.Slot != sem.NotVirtual && !set.isDirect && !isQualified
	if r.IsClass {
		m.Self = c.classOf(c.checkedInstance(set.receiver))
	} else {
		m.Self = c.selfFor(r, set)
	}
	m.Checked = m.Virtual && !r.IsClass && r.Owner.Kind != sem.Interface && c.has(dialect.RangeChecks|dialect.ObjectChecks)
	if m.Checked && c.has(dialect.ObjectChecks) {
		m.Expected = m.Self.Type()
	}
	if r.Has(ast.Abstract) && set.isDirect {
		c.errorf(set.pos, "'%s' is abstract in %s", r.Name.Text, r.Owner)
	}
	return m
}

// selfFor is the instance that a method is called on.
func (c *checker) selfFor(r *sem.Routine, set *routineOperand) sem.Expr {
	self := c.instanceFor(set.receiver)
	if self == nil {
		return c.errorf(set.pos, "'%s' is a method of an instance, and there is none here", r.Name.Text)
	}
	switch root := rootVariable(self); {
	case !r.ReceiverByRef:
	case root != nil:
		root.Modified = true
		c.noteChange(root)
	case isStatic(self) && !self.Type().IsAddress() && !isBad(self) && c.routine != nil:
		// The method may change Self, so it gets a copy of a constant.
		s, copied := c.steps(), c.temp(self.Type())
		s.set(copied, self)
		return s.yield(copied)
	}
	return self
}

// checkedInstance has a receiver that is an instance of a class prove that, if such checks are on.
func (c *checker) checkedInstance(e sem.Expr) sem.Expr {
	if e.Type().Kind != sem.Class || !c.has(dialect.RangeChecks|dialect.ObjectChecks) {
		return e
	}
	s, expected := c.steps(), sem.Expr(typing.OrdinalConst(c.Pointer, 0))
	if c.has(dialect.ObjectChecks) {
		expected = c.table(sem.VMTOf, e.Type())
	}
	e = s.keep(e)
	s.do(c.callRuntime("rtCheckObject", e, c.NativeConst(0), expected))
	return s.yield(e)
}

// requireFrame refuses to let a closure call a nested routine, which might use what the closure cannot capture.
func (c *checker) requireFrame(callee *sem.Routine) {
	if callee.Outer != nil && callee != c.routine {
		c.reachOut(callee.Outer)
	}
	for r := c.routine; callee.Outer != nil && r != nil && r != callee.Outer; r = r.Outer {
		if r.IsAnonymous {
			c.errorf(c.pos, "an anonymous routine cannot use the nested routine '%s'", callee.Name.Text)
		}
	}
}

// construct completes the call of a constructor.
func (c *checker) construct(set *routineOperand, r *sem.Routine, call *sem.Call) sem.Expr {
	name, isQualified := set.receiver.(*typeOperand)
	switch kind := r.Receiver.Kind; {
	case kind == sem.Class && (isQualified || set.receiver.Type().Kind == sem.ClassRef):
		call.Method = sem.Method{Routine: r, Self: c.classOf(set.receiver)}
		call.Virtual = r.Slot != sem.NotVirtual && !isQualified && !set.isDirect
		call.T, call.Role = call.Self.Type().Elem, sem.Construct
		if isQualified {
			call.T = name.denoted
			c.warnAbstract(call.T, set.pos)
		}
		return call
	case kind == sem.Class:
		call.Method, call.T = c.bindMethod(set, r), set.receiver.Type()
		if method := c.enclosingMethod(); set.isDirect || method != nil && method.Kind == token.Constructor && rootVariable(call.Self) == method.Self {
			return call
		}
		s := c.steps()
		made := s.keep(call)
		finish := c.value(c.selectMember(made, c.systemType("tobject"), "afterconstruction", set.pos), set.pos)
		s.add(&sem.If{At: c.at(), Cond: c.isAssigned(made), Then: c.eval(finish)})
		return s.yield(made)
	case kind != sem.Object:
		s, made := c.steps(), set.receiver
		if isQualified {
			made = c.temp(name.denoted)
			s.do(c.builtin(sem.RenewVar, c.Untyped, made))
		} else {
			made = s.once(made)
		}
		call.Method = sem.Method{Routine: r, Self: made}
		s.do(call)
		return s.yield(made)
	}
	call.Method = c.bindMethod(set, r)
	if isBad(call.Self) || set.isDirect || isQualified || set.isBare {
		return call
	}
	s := c.steps()
	call.Self = s.pin(call.Self)
	for i, arg := range call.Args {
		if param := r.Sig.Params[i]; !param.Writes() && !param.Type.IsOpen() && param.Type.Kind != sem.Untyped {
			call.Args[i] = s.keep(arg)
		}
	}
	s.do(c.builtin(sem.FinalizeVar, c.Untyped, call.Self))
	s.do(c.builtin(sem.StartObject, c.Untyped, call.Self))
	succeeded := s.keep(call)
	vmt := &sem.FieldRef{Typed: typed(c.Pointer), X: call.Self, Offset: r.Owner.VMTOffset}
	s.add(&sem.If{At: c.at(), Cond: succeeded, Else: c.store(vmt, typing.OrdinalConst(c.Pointer, 0))})
	return s.yield(succeeded)
}

// checkIO follows a call with the test of {$I+}, if that is wanted.
func (c *checker) checkIO(e sem.Expr, wanted bool) sem.Expr {
	if !wanted || !c.has(dialect.IOChecks) {
		return e
	}
	s := c.steps()
	var result sem.Expr
	if e.Type() == c.Untyped {
		s.do(e)
	} else {
		result = s.keep(e)
	}
	s.do(c.callRuntime("rtCheckIO"))
	return s.yield(result)
}
