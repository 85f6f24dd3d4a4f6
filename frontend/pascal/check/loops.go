package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// Loops. for-in becomes a counted loop, or the calls of an enumerator.

func (c *checker) loopBody(s ast.Stmt) sem.Stmt {
	c.flow.loops++
	body := c.statement(s)
	c.flow.loops--
	// Whether a loop ever ends, and how, is not looked into.
	c.flow.hasResult = c.flow.hasResult || c.routine.Result != nil && c.routine.Result.Modified
	return body
}

// enumeratorPrefix starts the key of a member that the directive enumerator gives the role of MoveNext or Current.
const enumeratorPrefix = "enumerator "

// forLoop is a for statement while it is checked.
type forLoop struct {
	*steps
	syntax *ast.For
}

func (c *checker) forStatement(s *ast.For) sem.Stmt {
	outer := c.scope
	defer func() { c.scope = outer }()
	f := forLoop{c.steps(), s}
	if s.To == nil {
		f.iterate(c.argument(s.From))
		return c.eval(f.yield(nil))
	}
	from, to := c.argument(s.From), c.argument(s.To)
	if s.Declares && s.Type == nil {
		from.e = c.value(from.e, from.pos)
	}
	counter := f.control(c.naturalType(from.e))
	t := counter.Type()
	if !isBad(counter) && (!t.IsOrdinal() || !c.canCount(s.Var, counter)) {
		counter, t = c.errorf(s.Var.Pos(), "the variable of a for loop must be a plain variable of an ordinal type, and global or of this routine"), c.Invalid
	}
	loop := &sem.For{At: c.at(), Var: counter, From: c.loopBound(from, t), Down: s.Down}
	loop.To = c.loopBound(to, t)
	loop.Body = f.body(counter)
	return loop
}

func (c *checker) loopBound(bound argument, t *sem.Type) sem.Expr {
	if k, isConst := bound.e.(*sem.Const); isConst && t.Kind == sem.Integer && k.T.Kind == sem.Integer && !t.Holds(k.Number()) {
		c.forbid(bound.pos, "%s is outside the range %s..%s", k.Number(), t.Min(), t.Max())
	}
	return c.convert(bound.e, t, bound.pos)
}

// canCount allows a variable, perhaps under a cast, and in Turbo Pascal a part of one.
func (c *checker) canCount(x ast.Expr, e sem.Expr) bool {
	if call, isCast := x.(*ast.Call); isCast && len(call.Args) == 1 {
		x = call.Args[0]
	}
	_, isName := x.(*ast.Ident)
	_, isField := e.(*sem.FieldRef)
	ref, isVariable := e.(*sem.VarRef)
	if isVariable && !c.has(dialect.Turbo) && !c.unit.Bundled {
		v := ref.Var
		isLent, isOuter := v.Param != nil && v.Param.Writes(), v.Routine != nil && v.Routine != c.routine
		return !v.PerThread && !v.IsConstant && !isLent && !isOuter
	}
	return isVariable || isName && !isField || c.has(dialect.Turbo) && sem.IsSimple(e)
}

// control is the loop's variable. If the loop declares it without a type, it is a t.
func (f forLoop) control(t *sem.Type) sem.Expr {
	if !f.syntax.Declares {
		return f.variable(f.syntax.Var)
	}
	if f.syntax.Type != nil {
		t = f.storableType(f.syntax.Type)
	}
	f.openScope()
	return f.ref(f.local(f.syntax.Var.(*ast.Ident), t))
}

// body checks the loop's statement, which must leave its variable alone.
func (f forLoop) body(control sem.Expr) sem.Stmt {
	if ref, isVariable := control.(*sem.VarRef); isVariable && !ref.Var.Counting {
		ref.Var.Counting = true
		defer func() { ref.Var.Counting = false }()
	}
	return f.loopBody(f.syntax.Body)
}

// visit is the loop's statement, after its variable has been set to an element.
func (f forLoop) visit(element sem.Expr) sem.Stmt {
	control := f.control(element.Type())
	set := f.assign(control, argument{e: element, pos: f.syntax.Var.Pos()})
	return &sem.Block{At: f.at(), List: []sem.Stmt{set, f.body(control)}}
}

// iterate reduces "for in" to a plain loop.
func (f forLoop) iterate(collection argument) {
	if name, isType := collection.e.(*typeOperand); isType && name.denoted.Kind == sem.Set {
		collection.e = f.denote(name.denoted.Elem)
	}
	if name, isType := collection.e.(*typeOperand); isType && name.denoted.IsOrdinal() && !name.denoted.Is(sem.Sparse) {
		t, value := name.denoted, f.temp(name.denoted)
		f.add(&sem.For{At: f.at(), Var: value, From: typing.OrdinalConst(t, t.Low), To: typing.OrdinalConst(t, t.High), Body: f.visit(value)})
		return
	}
	e := f.collection(collection)
	if isBad(e) || typing.HasGaps(e.Type()) {
		f.body(f.control(f.Invalid))
		return
	}
	if enumerator := f.enumeratorOf(e, collection); enumerator != nil {
		f.enumerate(enumerator)
		return
	}
	switch t := e.Type(); {
	case t == f.EmptySet:
		f.body(f.control(f.LongInt))
	case t.Kind == sem.Set:
		set, value := f.keep(e), f.temp(t.Elem)
		body := &sem.If{At: f.at(), Cond: f.membership(value, set, collection.pos), Then: f.visit(value)}
		f.add(&sem.For{At: f.at(), Var: value, From: typing.OrdinalConst(t.Elem, t.Elem.Low), To: typing.OrdinalConst(t.Elem, t.Elem.High), Body: body})
	case t.IsArray() || t.IsString():
		f.elements(e)
	default:
		f.errorf(collection.pos, "type %s has no enumerator", t)
	}
}

// collection resolves what is iterated over. Brackets are an array, unless they make a set.
func (f forLoop) collection(arg argument) sem.Expr {
	list, isList := arg.e.(*listOperand)
	if !isList || len(list.items) == 0 {
		e := f.value(arg.e, arg.pos)
		if e.Type().Kind == sem.Char {
			return f.asString(e)
		}
		return e
	}
	f.resolveItems(list)
	elem := f.naturalType(list.items[0].e)
	if !f.syntax.Declares {
		elem = f.variable(f.syntax.Var).Type()
	}
	isSet := elem.IsOrdinal()
	for _, item := range list.items {
		k, isConst := item.e.(*sem.Const)
		isSet = isSet && (item.high != nil || !isConst && item.e.Type().Size == 1 || isConst && uint64(k.Int) <= sem.MaxSetElement || elem.Kind == sem.Enum)
	}
	if isSet {
		return f.defaultList(list)
	}
	return f.convertList(list, f.AddressType(sem.DynArray, elem))
}

func (f forLoop) elements(e sem.Expr) {
	t := e.Type()
	if slice, isSlice := e.(*sem.Slice); isSlice {
		f.errorf(f.syntax.From.Pos(), "a part of %s cannot be iterated over", slice.X.Type())
		return
	}
	if t.IsCounted() || !sem.IsVariable(e) {
		e = f.keep(e)
	} else {
		e = f.pin(e)
	}
	// An array of several dimensions is visited as one of its innermost elements, unless the variable holds a row.
	for t.Kind == sem.Array && t.Elem.Kind == sem.Array && t.Elem.ElemWidth == 0 && !f.syntax.Declares && f.match(&sem.Deref{Typed: typed(t.Elem)}, f.variable(f.syntax.Var).Type()).How == typing.Impossible {
		t = f.ArrayOfLength(t.Elem.Elem, int(t.Count()*t.Elem.Count()))
		e = cast(e, t)
	}
	index, low, high := f.temp(f.NativeInt), f.NativeConst(t.Low), f.highOf(e)
	if t.IsString() {
		low, high = f.NativeConst(1), f.lengthOf(e)
	}
	f.add(&sem.For{At: f.at(), Var: index, From: low, To: high, Body: f.visit(f.elementAt(e, index, false))})
	f.clearTemps()
}

// enumeratorOf calls the operator Enumerator or the method GetEnumerator, or gives nil if there is neither.
func (f forLoop) enumeratorOf(e sem.Expr, collection argument) sem.Expr {
	if enumerator := f.overloaded("enumerator", collection.pos, e); enumerator != nil && f.suitsVariable(enumerator) {
		return enumerator
	}
	if method := f.selectMember(e, e.Type(), "getenumerator", collection.pos); method != nil {
		return f.value(method, collection.pos)
	}
	return nil
}

// suitsVariable reports whether the loop's variable can take the elements of an enumerator.
func (f forLoop) suitsVariable(enumerator sem.Expr) bool {
	current, isProperty := f.findMember(enumerator.Type(), "current").(*sem.Property)
	return !isProperty || f.syntax.Declares || f.match(&sem.Deref{Typed: typed(current.Type)}, f.variable(f.syntax.Var).Type()).How != typing.Impossible
}

func (f forLoop) enumerate(made sem.Expr) {
	pos := f.syntax.From.Pos()
	if call, isCall := made.(*sem.Call); isCall && call.Role == sem.Plain {
		call.Role = sem.Afresh
	}
	enumerator := f.keep(made)
	t := enumerator.Type()
	role := func(key string) sem.Expr {
		if marked := f.findMember(t, enumeratorPrefix+key); marked != nil {
			key = marked.Declaration().Name.Key
		}
		return f.selectMember(enumerator, t, key, pos)
	}
	moveNext, current := role("movenext"), role("current")
	if moveNext == nil || current == nil {
		if !isBad(made) {
			f.errorf(pos, "the enumerator %s needs a function MoveNext and a property Current", t)
		}
		return
	}
	var loop sem.Stmt = &sem.Loop{At: f.at(), Before: f.convert(moveNext, f.Boolean, pos), Body: f.visit(f.plainValue(current, pos))}
	if t.Kind == sem.Class {
		free := f.eval(f.value(f.selectMember(enumerator, t, "free", pos), pos))
		loop = &sem.If{At: f.at(), Cond: f.isAssigned(enumerator), Then: &sem.TryFinally{At: f.at(), Body: loop, Finally: free}}
	}
	if t.Kind == sem.Object {
		if i := slices.IndexFunc(t.Methods, func(r *sem.Routine) bool { return r.Kind == token.Destructor }); i >= 0 {
			done := f.callRoutine(&routineOperand{routines: t.Methods[i : i+1], receiver: enumerator, pos: pos}, nil)
			loop = &sem.TryFinally{At: f.at(), Body: loop, Finally: f.eval(done)}
		}
	}
	f.add(loop)
	f.clearTemps()
}
