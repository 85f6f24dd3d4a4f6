package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/cheader"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// What a name means as an operand: alone, after a dot, or after inherited.

// name resolves an identifier, which is declared under key.
func (c *checker) name(id *ast.Ident, key string) sem.Expr {
	symbol, s := c.lookup(key)
	if _, isAmbiguous := symbol.(*cheader.Homonyms); isAmbiguous && key == id.Key {
		return c.name(id, cheader.ExactKey(id))
	}
	if key == "fail" && c.routine != nil && c.routine.Kind == token.Constructor && !c.has(dialect.Delphi) {
		// Here it is a keyword.
		symbol = c.system.symbols.Lookup(key)
	}
	switch {
	case symbol == nil && (c.hasGaps() || c.isDoubtful(id.Key)):
		return c.bad
	case symbol == nil && key == id.Key && c.findGeneric(key) != nil:
		return c.errorf(id.Pos(), "'%s' is generic, and needs type arguments", id.Text)
	case symbol == nil && key != id.Key:
		c.errorf(id.Pos(), "there is no generic '%s' with this number of parameters", id.Text)
		if c.findGeneric(id.Key) == nil && !c.unit.Bundled {
			c.locate(id, key)
		}
		return c.bad
	case symbol == nil:
		return c.unknownName(id)
	}
	if c.instance != nil && s.isUnit {
		c.restrictPrivateUse(symbol, id)
	}
	var receiver sem.Expr
	if s.members != nil {
		receiver = c.receiverOf(s, symbol)
	}
	e := c.use(symbol, receiver, id.Pos())
	if set, isRoutine := e.(*routineOperand); isRoutine {
		set.isBare = s.subject == nil
		if s.members != nil {
			set.routines = c.methodsOf(s.members, key)
		} else {
			set.routines = c.routines(s, key)
			set.builtin = c.overloadedIntrinsic(set.routines, key)
		}
	}
	return e
}

// hasGaps reports whether a name might belong to a type in scope whose members are not all known.
func (c *checker) hasGaps() bool {
	for s := c.scope; s != nil; s = s.parent {
		if s.members != nil && typing.HasGaps(s.members) {
			return true
		}
	}
	return false
}

// receiverOf is what a member that is named alone belongs to.
func (c *checker) receiverOf(s *scope, symbol sem.Symbol) sem.Expr {
	switch symbol.(type) {
	case *sem.Constant, *sem.TypeName, *sem.Variable:
		return nil
	}
	switch {
	case s.subject != nil:
		if s.holder != nil {
			c.ref(s.holder)
		}
		return s.subject
	case s.self != nil:
		return c.ref(s.self)
	case s.members.Kind == sem.Helper:
		return c.denote(s.members.Extends)
	}
	return c.denote(s.members)
}

func (c *checker) methodsOf(t *sem.Type, key string) []*sem.Routine {
	return c.methods(func(visit func(*sem.Type) bool) { c.memberTables(t, visit) }, t, key)
}

// use makes an operand of a symbol. The caller fills in the overloads of a routine.
func (c *checker) use(symbol sem.Symbol, receiver sem.Expr, pos source.Pos) sem.Expr {
	pending := typed(c.Pending)
	switch symbol := symbol.(type) {
	case *sem.Constant:
		if c.namesInitTable(symbol, "vmtinittable") {
			return c.unsupportedInitTable(symbol.Value)
		}
		if k := symbol.Value; len(k.Text) > 255 && k.T == c.AnsiString && !k.IsCast && !c.has(dialect.LongStrings) && !c.unit.Bundled {
			return c.errorf(pos, "a string of more than 255 characters needs {$H+}")
		}
		return symbol.Value
	case *sem.Variable:
		return c.useVariable(symbol, pos)
	case *sem.TypeName:
		return c.denote(symbol.Type)
	case *sem.Field:
		if c.namesInitTable(symbol, "vinittable") {
			return c.unsupportedInitTable(c.field(receiver, symbol.Offset, symbol.Type, &symbol.Declared, pos))
		}
		return c.bitField(c.field(receiver, symbol.Offset, symbol.Type, &symbol.Declared, pos), symbol)
	case *sem.Routine:
		symbol.Used = true
		return &routineOperand{Typed: pending, receiver: receiver, pos: pos}
	case *sem.Property:
		return &propertyOperand{Typed: pending, property: symbol, receiver: receiver, pos: pos}
	case *generic:
		return &genericOperand{pending, symbol, receiver}
	case *intrinsic:
		return &intrinsicOperand{pending, symbol, receiver}
	case *unitName:
		return &unitOperand{pending, symbol}
	case *cheader.Decayed, *cheader.Homonyms, *cheader.Unusable:
		return c.useForeign(symbol, pos)
	}
	return c.errorf(pos, "'%s' is a label, not a value", symbol.Declaration().Name.Text)
}

// namesInitTable reports whether a statement of the user's asks for the one entry of a VMT that is not as in FPC.
func (c *checker) namesInitTable(symbol sem.Symbol, key string) bool {
	d := symbol.Declaration()
	return d.Unit == c.system.Unit && !c.unit.Bundled && d.Name.Key == key && c.flow != nil && c.flow.inBody
}

func (c *checker) unsupportedInitTable(e sem.Expr) sem.Expr {
	s := c.steps()
	s.add(&sem.Unsupported{At: c.at(), What: "reading a class's table of managed fields"})
	return s.yield(e)
}

// useVariable refuses to let a closure, which may outlive a call, capture what belongs to the caller.
func (c *checker) useVariable(v *sem.Variable, pos source.Pos) sem.Expr {
	borrowed := v.Routine != nil && (v == v.Routine.Result || v.Param != nil && (v.Param.Writes() || v.Type.IsOpen() || v.Type.Kind == sem.Untyped))
	for r := c.routine; borrowed && r != nil && r != v.Routine; r = r.Outer {
		if r.IsAnonymous {
			return c.errorf(pos, "an anonymous routine cannot capture '%s'", v.Name.Text)
		}
	}
	c.noteRead(v, pos)
	return c.ref(v)
}

// field is the memory at an offset into an instance.
func (c *checker) field(receiver sem.Expr, offset int64, t *sem.Type, d *sem.Declared, pos source.Pos) sem.Expr {
	instance := c.instanceFor(receiver)
	if name, isType := receiver.(*typeOperand); instance == nil && isType && c.sizing {
		instance = &sem.Deref{Typed: typed(name.denoted), X: typing.OrdinalConst(c.Pointer, 0)}
	}
	if instance == nil {
		return c.errorf(pos, "'%s' belongs to an instance, and there is none here", d.Name.Text)
	}
	return &sem.FieldRef{Typed: typed(t), X: instance, Offset: offset}
}

// instanceFor is the instance that a receiver stands for, or nil. In a method, an ancestor's name stands for Self.
func (c *checker) instanceFor(receiver sem.Expr) sem.Expr {
	if name, isType := receiver.(*typeOperand); isType {
		if self := c.self(); self != nil && self.Type.Descends(name.denoted) && self.Routine.Owner.Kind != sem.Helper {
			return c.ref(self)
		}
		return nil
	}
	if receiver == nil || receiver.Type().Kind == sem.ClassRef {
		return nil
	}
	return receiver
}

// enclosingMethod is the method that the current routine is or lies in, or nil.
func (c *checker) enclosingMethod() *sem.Routine {
	r := c.routine
	for r != nil && r.Owner == nil {
		r = r.Outer
	}
	return r
}

func (c *checker) self() *sem.Variable {
	if method := c.enclosingMethod(); method != nil {
		return method.Self
	}
	return nil
}

// member resolves X.Name, which is declared under key.
func (c *checker) member(x *ast.Member, key string) sem.Expr {
	var t *sem.Type
	base := c.operand(x.X)
	switch operand := base.(type) {
	case *unitOperand:
		return c.unitMember(operand.name, x.Name, key)
	case *typeOperand:
		if operand.denoted.Kind == sem.ClassRef {
			operand = &typeOperand{operand.Typed, operand.denoted.Elem}
			base = operand
		}
		t = operand.denoted
		if t.Kind == sem.Helper && c.owner != t && c.routine != nil {
			if _, isMethod := c.findMember(t, key).(*sem.Routine); isMethod {
				return c.errorf(x.X.Pos(), "call the methods of %s through %s", t, t.Extends)
			}
		}
		if literal := literalNamed(t, key); literal != nil {
			return literal.Value
		}
		if t.Kind == sem.DynArray && key == "create" && c.findMember(t, key) == nil {
			return c.arrayConstructor(t)
		}
	default:
		base = c.value(base, x.X.Pos())
		t = base.Type()
		if t.Kind == sem.Pointer && t.Elem.Struct != nil && c.has(dialect.AutoDeref) && c.findMember(t, key) == nil {
			base, t = c.deref(base, x.Pos()), t.Elem
		}
	}
	if t.Kind == sem.Invalid {
		return c.bad
	}
	if t == c.Extended && typing.IsExactSingle(base) && c.findMember(c.Single, key) != nil {
		base, t = c.toReal(base, c.Single), c.Single
	}
	if natural := c.naturalType(base); t == c.Nil || typing.IsLiteral(base) && c.findMember(natural, key) != nil {
		base, t = c.convert(base, natural, x.Pos()), natural
	}
	if e := c.selectMember(base, t, key, x.Pos()); e != nil {
		return e
	}
	return c.unknownMember(t, x.Name, key)
}

// selectMember gives nil if a receiver of type t has no such member.
func (c *checker) selectMember(receiver sem.Expr, t *sem.Type, key string, pos source.Pos) sem.Expr {
	symbol := c.findMember(t, key)
	if symbol == nil {
		return nil
	}
	e := c.use(symbol, receiver, pos)
	if set, isRoutine := e.(*routineOperand); isRoutine {
		set.routines = c.methodsOf(t, key)
	}
	return e
}

func (c *checker) unitMember(name *unitName, id *ast.Ident, key string) sem.Expr {
	if longer := name.longer.Lookup(key); longer != nil {
		return c.use(longer, nil, id.Pos())
	}
	var symbol sem.Symbol
	if name.unit == c.unit {
		symbol = c.unit.symbols.Lookup(key)
	} else if name.unit != nil {
		symbol = name.unit.export(key)
	}
	if _, isAmbiguous := symbol.(*cheader.Homonyms); isAmbiguous {
		symbol = name.unit.export(cheader.ExactKey(id))
	}
	if symbol == nil && c.isDoubtful(id.Key) {
		return c.bad
	} else if symbol == nil {
		return c.errorf(id.Pos(), "unit '%s' has no '%s'", name.Name.Text, id.Text)
	}
	e := c.use(symbol, nil, id.Pos())
	if set, isRoutine := e.(*routineOperand); isRoutine {
		set.routines, _ = appendOverloads(nil, symbol.(*sem.Routine), func(r *sem.Routine) bool { return r.Exported || name.unit == c.unit })
	}
	return e
}

// inheritedTables visits the types in which "inherited" looks, from a method of t.
func (c *checker) inheritedTables(t *sem.Type, visit func(*sem.Type) bool) {
	switch {
	case t.Kind != sem.Helper && t.Parent != nil:
		c.memberTables(t.Parent, visit)
	case t.Kind != sem.Helper || t.Extends.Struct != nil && visit(t.Extends) || visitAncestors(t.Parent, visit):
	case t.Extends.Struct != nil && t.Extends.Parent != nil:
		c.memberTables(t.Extends.Parent, visit)
	}
}

// inherited resolves a name, which is a generic if it comes with so many type arguments.
func (c *checker) inherited(x *ast.Inherited, arity int) sem.Expr {
	method := c.enclosingMethod()
	if method == nil || !c.canInherit(method.Owner) {
		return c.errorf(x.Pos(), "'inherited' can stand only in a method of a class, an object or a helper")
	}
	owner, key := method.Owner, method.Name.Key
	if x.Name != nil {
		key = x.Name.Key
	}
	if arity > 0 {
		key = genericKey(key, arity)
	}
	if owner.HasGaps || c.isDoubtful(key) {
		return c.bad
	}
	receiver := c.denote(owner)
	if method.Self != nil {
		receiver = c.ref(method.Self)
	}
	var symbol sem.Symbol
	c.inheritedTables(owner, func(t *sem.Type) bool {
		symbol = c.visibleMember(t, key, owner)
		return symbol != nil
	})
	routines := c.methods(func(visit func(*sem.Type) bool) { c.inheritedTables(owner, visit) }, owner, key)
	set := &routineOperand{Typed: typed(c.Pending), routines: routines, receiver: receiver, pos: x.Pos()}
	set.isDirect = owner.Kind != sem.Helper
	if x.Name == nil {
		return c.callOverridden(method, set)
	}
	if symbol == nil {
		return c.errorf(x.Name.Pos(), "no ancestor of %s has a member '%s'", owner, x.Name.Text)
	}
	switch e := c.use(symbol, receiver, x.Name.Pos()).(type) {
	case *routineOperand:
		return set
	default:
		return e
	}
}

// canInherit is false for a record, and in Delphi's modes for the first helper of one.
func (c *checker) canInherit(t *sem.Type) bool {
	helpsRecord := t.Extends != nil && t.Extends.Kind == sem.Record && t.Parent == nil
	return t.Kind != sem.Record && !(helpsRecord && c.has(dialect.Delphi))
}

// callOverridden is "inherited" alone: it passes on the method's parameters, if there is anything to call.
func (c *checker) callOverridden(method *sem.Routine, set *routineOperand) sem.Expr {
	if method.Message != nil {
		set.routines = c.inheritedHandler(method)
	}
	args := make([]argument, len(method.Params))
	for i, v := range method.Params {
		args[i] = argument{e: c.ref(v), pos: set.pos}
	}
	if i := slices.IndexFunc(set.routines, func(r *sem.Routine) bool { return typing.PassedAlike(r.Sig.Params, method.Sig.Params) }); i >= 0 {
		set.routines = set.routines[i : i+1]
	} else if method.Message != nil {
		args[0].e = cast(args[0].e, set.routines[0].Sig.Params[0].Type)
	}
	chosen := c.bestOverload(set.routines, args)
	hasNone := chosen == nil && (len(set.routines) == 0 || method.Has(ast.Overload))
	skipsAbstract := chosen != nil && chosen.Has(ast.Abstract) && method.Kind != token.Function && !c.has(dialect.FPC)
	if hasNone || skipsAbstract {
		return c.steps().yield(nil)
	}
	return c.callRoutine(set, args)
}

// inheritedHandler is what an ancestor does with the message that a method handles.
func (c *checker) inheritedHandler(method *sem.Routine) []*sem.Routine {
	for t := method.Owner.Parent; t != nil; t = t.Parent {
		for _, r := range t.Methods {
			if k := r.Message; k != nil && k.Int == method.Message.Int && k.Text == method.Message.Text {
				return []*sem.Routine{r}
			}
		}
	}
	if method.Message.T.IsString() {
		return c.methodsOf(method.Owner, "defaulthandlerstr")
	}
	return c.methodsOf(method.Owner, "defaulthandler")
}

func (c *checker) readProperty(p *propertyOperand) sem.Expr {
	if p.property.Read == nil {
		return c.errorf(p.pos, "property '%s' cannot be read", p.property.Name.Text)
	}
	e := c.access(p, p.property.Read, nil)
	if isBad(e) {
		return e
	}
	if t := p.property.Type; p.property.Read.Routine == nil && (t.Kind == sem.Record || t.Kind == sem.Array || t.IsString()) {
		return &sem.Cast{Typed: typed(t), X: e, OfProperty: true}
	} else if _, isCall := e.(*sem.Call); isCall && len(p.property.Read.Overloads) > 1 && !typing.Equivalent(e.Type(), t) && !e.Type().Descends(t) {
		return e
	}
	return cast(e, p.property.Type)
}

func (c *checker) writeProperty(p *propertyOperand, value sem.Expr, pos source.Pos) sem.Stmt {
	a := p.property.Write
	if a == nil {
		return c.eval(c.errorf(p.pos, "property '%s' cannot be written", p.property.Name.Text))
	}
	value = c.convert(value, p.property.Type, pos)
	if a.Routine != nil {
		return c.eval(c.access(p, a, []argument{{e: value, pos: pos}}))
	}
	return c.storeOrAppend(c.modify(c.access(p, a, nil), p.pos), value)
}

// access is the call of a property's accessor, or the memory that it names.
func (c *checker) access(p *propertyOperand, a *sem.Accessor, value []argument) sem.Expr {
	property := p.property
	switch {
	case len(p.indices) != len(property.Params):
		return c.errorf(p.pos, "property '%s' needs %d indices", property.Name.Text, len(property.Params))
	case a.Variable != nil:
		return &sem.Deref{Typed: typed(property.Type), X: c.advance(c.addressOf(c.ref(a.Variable)), token.Plus, c.NativeConst(a.Offset))}
	case a.Routine == nil:
		return c.field(p.receiver, a.Offset, property.Type, &property.Declared, p.pos)
	}
	args := append([]argument{}, p.indices...)
	if property.Index != nil {
		args = append(args, argument{e: property.Index, pos: p.pos})
	}
	set := &routineOperand{routines: []*sem.Routine{a.Routine}, receiver: p.receiver, pos: p.pos}
	args = append(args, value...)
	if len(property.Params) > 0 && len(a.Overloads) > 1 {
		set.routines = a.Overloads
	}
	return c.callRoutine(set, args)
}
