package check

import (
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Declarations of constants, variables and types, checked in the order of the text.

func (c *checker) declare(d ast.Decl) {
	c.switches, c.pos, c.syntax = d.State(), d.Pos(), d
	switch d := d.(type) {
	case *ast.Const:
		c.constant(d)
	case *ast.Var:
		c.variables(d)
	case *ast.Types:
		c.continueTypes(d)
		c.closeTypes()
	case *ast.Labels:
		for _, name := range d.Names {
			c.insert(&sem.Label{Declared: c.declared(name), Routine: c.routine})
		}
	case *ast.Routine:
		c.routineDecl(d)
	case *ast.Unread:
		c.postpone(d)
	case *ast.Property:
		c.property(d)
	case *ast.Export:
		c.offer(d)
	}
}

func (c *checker) constant(d *ast.Const) {
	c.rejectHiding(d.Name)
	if d.Type == nil && !d.IsResource {
		c.trueConstant(d)
		return
	}
	t := c.AnsiString
	if d.Type != nil {
		t = c.storableType(d.Type)
		c.rejectOwnConstant(t, d.Type)
	}
	v := c.global(d.Name, t)
	v.IsResource, v.IsConstant = d.IsResource, true
	v.ReadOnly = d.IsResource || !c.has(dialect.WritableConstants)
	v.Initial = c.initializer(d.Value, t)
}

func (c *checker) trueConstant(d *ast.Const) {
	e := c.operand(d.Value)
	if name, isType := e.(*typeOperand); isType && name.denoted.Kind == sem.Interface {
		v := c.global(d.Name, c.systemType("tguid"))
		v.ReadOnly, v.Initial = true, c.guidValue(name.denoted.GUID)
		return
	}
	c.insert(&sem.Constant{Declared: c.declared(d.Name), Value: c.requireConst(c.value(e, d.Value.Pos()), d.Value)})
}

// constValue checks an expression that must be constant. It never gives nil.
func (c *checker) constValue(x ast.Expr) *sem.Const { return c.requireConst(c.expr(x), x) }

// constOf is constValue for a constant of a given type.
func (c *checker) constOf(x ast.Expr, t *sem.Type) *sem.Const {
	return c.requireConst(c.exprAs(x, t), x)
}

func (c *checker) requireConst(e sem.Expr, x ast.Expr) *sem.Const {
	k, isConst := e.(*sem.Const)
	if !isConst {
		c.errorf(x.Pos(), "expected a constant")
		return typing.OrdinalConst(c.Invalid, 0)
	}
	return k
}

// global declares a variable that lasts as long as the program.
func (c *checker) global(name *ast.Ident, t *sem.Type) *sem.Variable {
	v := &sem.Variable{Declared: c.declared(name), Type: t, Align: c.switches.ConstantMin}
	home := c.home()
	home.Globals = append(home.Globals, v)
	c.insert(v)
	return v
}

// home is the unit that starts and finalizes what is declared here.
func (c *checker) home() *sem.Unit {
	if c.instance != nil {
		return c.instance.home
	}
	return c.unit.Unit
}

func (c *checker) variables(d *ast.Var) {
	t := c.storableType(d.Type)
	if len(d.Names) > 1 && (d.Value != nil || d.Absolute != nil || d.External) {
		c.errorf(d.Names[1].Pos(), "only one variable at a time can be initialized, absolute or external")
	}
	if d.PerThread && (d.Value != nil || d.Public || d.External) {
		c.errorf(d.Pos(), "a threadvar cannot be initialized, public or external")
	}
	if d.External && d.Value != nil {
		c.errorf(d.Value.Pos(), "an external variable cannot be initialized")
	}
	var alias sem.Expr
	if d.Absolute != nil {
		alias = c.absolute(d.Absolute)
	}
	for _, name := range d.Names {
		c.rejectOwnName(name, d.Type)
		c.rejectHiding(name)
		var v *sem.Variable
		switch {
		case alias != nil || d.External:
			v = &sem.Variable{Declared: c.declared(name), Type: t, Alias: alias}
			c.insert(v)
		case c.routine == nil || c.amongMembers || d.PerThread:
			v = c.global(name, t)
			v.PerThread, v.Align = d.PerThread, c.switches.GlobalMin
		default:
			v = c.local(name, t)
			if d.Value == nil {
				c.watchValue(v)
			}
			v.Align = c.switches.LocalMin
		}
		if v.Routine == nil {
			v.External, v.Library = c.linkage(v, &d.Linkage, name)
		}
		if !d.External && (t.Kind != sem.Record || !t.IsManaged()) {
			c.watchUse(&v.Declared, nil)
		}
		if d.Value != nil {
			v.Initial = c.initializer(d.Value, t)
		} else if c.has(dialect.ISO) && t.Contains(isFile) {
			// Rewrite must be able to tell that it has no name yet.
			v.Initial = &sem.Compose{Typed: typed(t)}
		}
	}
}

func isFile(t *sem.Type) bool { return t.Kind == sem.File }
func (c *checker) local(name *ast.Ident, t *sem.Type) *sem.Variable {
	v := c.newLocal(name.Name, t)
	v.Pos = name.Pos()
	c.insert(v)
	return v
}

// absolute gives the address that x stands for after the word absolute.
func (c *checker) absolute(x ast.Expr) sem.Expr {
	e := c.expr(x)
	if k, isConst := e.(*sem.Const); isConst && (k.T.Kind == sem.Integer || isBad(k)) {
		return retype(k, c.Pointer)
	}
	if index, isIndex := x.(*ast.Index); isIndex && c.expr(index.X).Type().IsAddress() {
		return c.errorf(x.Pos(), "'absolute' cannot follow a pointer")
	}
	if _, isDeref := x.(*ast.Deref); isDeref {
		c.forbid(x.Pos(), "'absolute' cannot follow a pointer")
	}
	if other, isAbsolute := e.(*sem.Deref); isAbsolute && sem.IsSimple(e) {
		return other.X
	}
	address := c.addressOf(e)
	if aliasedVariable(address) == nil || !sem.IsSimple(e) {
		return c.errorf(x.Pos(), "'absolute' needs a variable or an address")
	}
	return address
}

// continueTypes checks those declarations of a section that are new.
func (c *checker) continueTypes(types *ast.Types) {
	s := c.section
	if s.types != types {
		s.types, s.done = types, 0
	}
	for s.done < len(types.List) {
		s.done++
		c.typeDecl(types.List[s.done-1])
	}
}

// closeTypes settles what the declarations of a section referred ahead to.
func (c *checker) closeTypes() {
	s := c.section
	for i := 0; i < len(s.pointers); i++ {
		s.pointers[i]()
	}
	s.types, s.pointers = nil, nil
	if !c.has(dialect.FPC) {
		c.requireForwards()
	}
}

// forward is a class or an interface that is declared ahead.
type forward struct {
	t   *sem.Type
	pos source.Pos
}

func (c *checker) requireForwards() {
	for _, f := range c.section.forwards {
		if f.t.Forward && !c.isDoubtful(strings.ToLower(f.t.Name)) {
			c.errorf(f.pos, "'%s' is declared ahead, but never in full", f.t.Name)
			f.t.Forward = false
		}
	}
	c.section.forwards = nil
}

func (c *checker) typeDecl(d *ast.TypeDecl) {
	c.switches, c.pos = d.Switches, d.Pos()
	if d.Params != nil {
		c.genericType(d)
		return
	}
	c.rejectOwnName(d.Name, d.Type)
	c.rejectHiding(d.Name)
	var ahead *sem.Type
	if old, isType := c.scope.symbols.Lookup(d.Name.Key).(*sem.TypeName); isType && old.Type.Struct != nil && old.Type.Forward {
		ahead = old.Type
	}
	t := c.defineType(d.Type, d.Name.Text, ahead, func(t *sem.Type) {
		if t != ahead {
			c.insert(&sem.TypeName{Declared: c.declared(d.Name), Type: t})
		}
	})
	if c.unit == c.system {
		c.adoptFileLayout(t)
	}
}

// defineType makes the type that a declaration names, completing ahead if that
// is set. It calls publish as soon as the type's own members may refer to it.
func (c *checker) defineType(x ast.Expr, name string, ahead *sem.Type, publish func(*sem.Type)) *sem.Type {
	if c.amongMembers && c.owner.Name != "" {
		name = c.owner.Name + "." + name
	}
	if s, isStruct := x.(*ast.StructType); isStruct {
		t := c.newStruct(s)
		if ahead != nil && ahead.Kind == t.Kind && !s.Forward {
			if ahead.Corba != t.Corba && s.Parents == nil {
				c.errorf(s.Pos(), "'%s' was declared ahead as another kind of interface", name)
			}
			t = ahead
		}
		t.Name = name
		publish(t)
		c.structBody(t, s)
		return t
	}
	if array, isArray := x.(*ast.ArrayType); isArray && array.Indices == nil {
		t := c.AddressType(sem.DynArray, c.Invalid)
		t.Name, t.Unit = name, c.unit.Unit
		publish(t)
		t.Elem = c.typeOf(array.Elem)
		return t
	}
	t := c.typeOf(x)
	if t.Name == "" {
		t.Name, t.Unit = name, c.unit.Unit
	}
	publish(t)
	return t
}

// requireBodies reports the routines of a finished block that were declared but not defined.
func (c *checker) requireBodies() {
	c.requireForwards()
	for _, r := range c.section.bodies {
		if !r.Defined && c.awaitsReading(r) {
			continue
		}
		if !r.Defined && c.unit.parser.Module.IsBare {
			r.External, r.Defined, c.result.HasExternals = r.Name.Text, true, true
		} else if !r.Defined && !c.isDoubtful(r.Name.Key) && !c.unit.parser.Module.IsCut {
			c.errorf(r.Pos, "'%s' is declared, but has no body", r.Name.Text)
			r.Defined = true
		}
	}
	c.section.bodies = nil
}
