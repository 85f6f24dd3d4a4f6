package check

import (
	"slices"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
)

// "X := X + Y" grows X where it lies, so that a loop of such statements takes linear time.

// storeOrAppend assigns a value that has the target's type.
func (c *checker) storeOrAppend(target, value sem.Expr) sem.Stmt {
	var appended sem.Stmt
	switch target.Type().Kind {
	case sem.ShortString:
		appended = c.appendToShort(target, value)
	case sem.LongString:
		appended = c.appendToLong(target, value)
	case sem.Variant:
		appended = c.appendToVariant(target, value)
	case sem.DynArray:
		appended = c.appendToArray(target, value)
	}
	if appended == nil {
		return c.store(target, value)
	}
	return appended
}

func (c *checker) appendToShort(target, value sem.Expr) sem.Stmt {
	call, isCall := value.(*sem.Call)
	if !isCall || call.Routine != c.runtime("rtShortConcat") || target.Type().IsOpen() || !isSameVariable(target, call.Args[0]) {
		return nil
	}
	capacity, tail := typing.OrdinalConst(c.NativeInt, target.Type().High), call.Args[1]
	if char, isCall := tail.(*sem.Call); isCall && char.Routine == c.runtime("rtCharToShort") {
		return c.eval(c.callRuntime("rtShortAppendChar", target, capacity, char.Args[0]))
	}
	return c.eval(c.callRuntime("rtShortAppend", target, capacity, tail))
}

// appendToLong keeps fpc's order: the first of two parts is read last, and the first of more before the others.
func (c *checker) appendToLong(target, value sem.Expr) sem.Stmt {
	parts, wideParts := c.partsOf(value), []sem.Expr(nil)
	if wide := c.argumentsOf(value, "rtUnicodeToAnsi"); wide != nil {
		// Only what is added need be converted.
		if sum := c.partsOf(wide[0]); len(sum) > 1 && c.argumentsOf(sum[0], "rtAnsiToUnicode") != nil {
			parts, wideParts = c.partsOf(c.argumentsOf(sum[0], "rtAnsiToUnicode")[0]), sum[1:]
		}
	}
	added := slices.Concat(parts[1:], wideParts)
	if len(added) == 0 || !mayBeSame(target, parts[0]) {
		return nil
	}
	t, rest := target.Type(), parts[1:]
	restCalls := len(added) > 1 && slices.ContainsFunc(added, func(e sem.Expr) bool { return !sem.CallsNothing(e) })
	join := func(parts []sem.Expr, t *sem.Type) sem.Expr {
		if restCalls && len(parts) > 1 {
			return c.joinInOrder(parts, t)
		}
		return c.join(parts, t)
	}
	if wideParts != nil {
		rest = append(slices.Clip(rest), c.toString(join(wideParts, c.UnicodeString), t))
	}
	tail := join(rest, t)
	if isSameVariable(target, parts[0]) && !restCalls {
		return c.appendText(target, tail)
	}
	s := c.steps()
	if len(added) == 1 {
		tail = s.hold(tail)
	}
	head := s.hold(parts[0])
	s.do(c.callString("rt"+stringKind(t)+"Extend", t, target, head, tail))
	return c.eval(s.yield(nil))
}

// argumentsOf gives nil unless e calls the library's routine of this name.
func (c *checker) argumentsOf(e sem.Expr, name string) []sem.Expr {
	if call, isCall := withoutCasts(e).(*sem.Call); isCall && call.Routine != nil && call.Routine.Unit.Bundled && call.Routine.Name.Text == name {
		return call.Args
	}
	return nil
}

// appendToVariant leaves alone a sum with a term that is surely no text, and the library's own sums, which do the work.
func (c *checker) appendToVariant(target, value sem.Expr) sem.Stmt {
	terms := &listOperand{Typed: typed(c.Pending), pos: c.pos}
	for pair := c.argumentsOf(value, "rtVarAdd"); pair != nil; pair = c.argumentsOf(value, "rtVarAdd") {
		if c.argumentsOf(pair[1], "rtVarFromInt") != nil || c.argumentsOf(pair[1], "rtVarFromDouble") != nil {
			return nil
		}
		value, terms.items = pair[0], append(terms.items, listItem{argument: argument{e: pair[1], pos: c.pos}})
	}
	switch {
	case len(terms.items) == 0 || c.unit.Bundled || !isSameVariable(target, value):
		return nil
	case len(terms.items) == 1:
		return c.eval(c.callRuntime("rtVarAppend", target, terms.items[0].e))
	}
	slices.Reverse(terms.items)
	return c.eval(c.callRuntime("rtVarAppendAll", target, terms))
}

func (c *checker) appendText(target, tail sem.Expr) sem.Stmt {
	t := target.Type()
	name := "rt" + stringKind(t)
	if call, isCall := tail.(*sem.Call); isCall && call.Routine == c.runtime("rtCharToAnsi") {
		return c.eval(c.callString(name+"AppendChar", t, target, call.Args[0]))
	}
	if k, isConst := tail.(*sem.Const); isConst && typing.TextLength(k) == 1 && typing.CharAt(k, 0) < 0x80 {
		return c.eval(c.callString(name+"AppendChar", t, target, typing.OrdinalConst(t.Elem, typing.CharAt(k, 0))))
	}
	return c.eval(c.callString(name+"Append", t, target, tail))
}

func (c *checker) appendToArray(target, value sem.Expr) sem.Stmt {
	t := target.Type()
	head, rest := c.splitArraySum(value)
	if len(rest) == 0 || !mayBeSame(target, head) {
		return nil
	}
	s, tail := c.steps(), rest[0]
	for _, next := range rest[1:] {
		tail = c.concatArrays(t, tail, next, c.pos)
	}
	tail = s.hold(tail)
	head = s.hold(head)
	s.do(c.callRuntime("rtArrayExtend", target, head, tail, c.elementsOf(t)))
	return c.eval(s.yield(nil))
}

// splitArraySum gives the first term of a sum of dynamic arrays, and the others.
func (c *checker) splitArraySum(e sem.Expr) (head sem.Expr, rest []sem.Expr) {
	call, isCall := e.(*sem.Call)
	if !isCall || call.Routine == nil || call.Routine.Unit != c.system.Unit || call.Routine != c.runtime("rtArrayConcat") {
		return e, nil
	}
	// The library takes its operands as pointers.
	head, rest = c.splitArraySum(call.Args[0].(*sem.Cast).X)
	return head, append(rest, call.Args[1].(*sem.Cast).X)
}

// isSameVariable reports whether two expressions certainly name the same memory.
func isSameVariable(a, b sem.Expr) bool {
	return sem.CallsNothing(a) && sem.CallsNothing(b) && areAlike(a, b)
}

// mayBeSame reports whether it is worth testing that a target holds the value of e.
func mayBeSame(target, e sem.Expr) bool {
	return sem.IsVariable(e) && (areAlike(target, e) || isAlias(target) && (isAlias(e) || isConstParam(e)))
}

func isAlias(e sem.Expr) bool {
	ref, isVariable := e.(*sem.VarRef)
	_, isPointee := e.(*sem.Deref)
	return isPointee || isVariable && ref.Var.Param != nil && ref.Var.Param.Writes()
}

func isConstParam(e sem.Expr) bool {
	ref, isVariable := e.(*sem.VarRef)
	return isVariable && ref.Var.Param != nil && ref.Var.ReadOnly
}

// withoutCasts looks through those that change no bit of a value.
func withoutCasts(e sem.Expr) sem.Expr {
	if relabelled, isCast := e.(*sem.Cast); isCast && !relabelled.T.IsOrdinal() {
		return withoutCasts(relabelled.X)
	}
	return e
}

// areAlike reports whether two expressions are written the same, but for casts.
func areAlike(a, b sem.Expr) bool {
	a, b = withoutCasts(a), withoutCasts(b)
	switch a := a.(type) {
	case nil:
		return b == nil
	case *sem.VarRef:
		b, same := b.(*sem.VarRef)
		return same && a.Var == b.Var
	case *sem.Const:
		b, same := b.(*sem.Const)
		return same && *a == *b
	case *sem.FieldRef:
		b, same := b.(*sem.FieldRef)
		return same && a.Offset == b.Offset && a.X.Type().Kind == b.X.Type().Kind && areAlike(a.X, b.X)
	case *sem.Deref:
		b, same := b.(*sem.Deref)
		return same && areAlike(a.X, b.X)
	case *sem.Convert:
		b, same := b.(*sem.Convert)
		return same && a.T == b.T && areAlike(a.X, b.X)
	case *sem.Cast:
		b, same := b.(*sem.Cast)
		return same && a.T == b.T && areAlike(a.X, b.X)
	case *sem.Index:
		b, same := b.(*sem.Index)
		return same && a.X.Type() == b.X.Type() && areAlike(a.X, b.X) && areAlike(a.Index, b.Index)
	case *sem.Binary:
		b, same := b.(*sem.Binary)
		return same && a.Op == b.Op && a.T == b.T && areAlike(a.X, b.X) && areAlike(a.Y, b.Y)
	case *sem.Builtin:
		b, same := b.(*sem.Builtin)
		return same && a.Op == b.Op && a.Of == b.Of && areAlike(a.X, b.X)
	case *sem.Call:
		b, same := b.(*sem.Call)
		return same && a.Routine == b.Routine
	}
	return false
}
