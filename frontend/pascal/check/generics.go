package check

import (
	"slices"
	"strconv"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// A generic is kept as syntax, and is checked afresh for each list of type
// arguments, in the scope where it was declared.

// generic is a generic type or routine.
type generic struct {
	sem.Declared
	at        checker
	params    []ast.TypeParam
	typeDecl  *ast.TypeDecl
	heading   *ast.Routine
	bodies    []genericBody
	next      *generic // the previous routine of this name
	instances []*instance
}

func (g *generic) hasMembers() bool {
	if g.typeDecl == nil {
		return false
	}
	_, isStruct := g.typeDecl.Type.(*ast.StructType)
	return isStruct
}

// genericBody is the body of a generic routine, or of a method of a generic type.
type genericBody struct {
	at   checker
	decl *ast.Routine
	part int // where the path goes on after the generic's name
}

// instance is a generic with its type arguments.
type instance struct {
	of      *generic
	args    []*sem.Type
	symbols sem.Scope // the type parameters
	name    string
	pos     source.Pos
	from    *instance // that specialized it
	depth   int
	horizon int // of the place that specialized it, if that is in the generic's own unit
	home    *sem.Unit
	section section
	t       *sem.Type
	routine *sem.Routine
	isTrial bool // its arguments are unknown, and it serves only to find errors
}

// frozen is this place, from which nothing that the unit declares later hides another meaning.
func (c *checker) frozen() checker {
	at := *c
	if at.horizon == 0 && !c.unit.Bundled {
		at.horizon = c.declarations
	}
	return at
}

// genericKey is the name under which a generic is declared, since its arity is part of it.
func genericKey(key string, arity int) string { return key + "<" + strconv.Itoa(arity) }

func (c *checker) findGeneric(key string) *generic {
	for arity := 1; arity <= maxTypeParams; arity++ {
		if symbol, _ := c.lookup(genericKey(key, arity)); symbol != nil {
			return symbol.(*generic)
		}
	}
	return nil
}

func (c *checker) newGeneric(name *ast.Ident, params []ast.TypeParam) *generic {
	if len(params) > maxTypeParams {
		c.errorf(name.Pos(), "a generic can have at most %d parameters", maxTypeParams)
	}
	for i, p := range params {
		if slices.ContainsFunc(params[:i], func(q ast.TypeParam) bool { return p.Name.Key == q.Name.Key }) {
			c.errorf(p.Name.Pos(), "'%s' is already declared", p.Name.Text)
		}
	}
	g := &generic{Declared: c.declared(name), params: params}
	g.at = c.frozen()
	if c.instance != nil && !c.unit.Bundled {
		c.errorf(name.Pos(), "a generic cannot be declared inside another")
	} else if !c.unit.Bundled {
		c.generics = append(c.generics, g)
	}
	return g
}

func (c *checker) genericType(d *ast.TypeDecl) {
	switch t := d.Type.(type) {
	case *ast.StructType:
		if t.Forward {
			return
		}
		c.restrictGeneric(t)
	case *ast.ArrayType, *ast.ProcType:
	default:
		c.errorf(d.Type.Pos(), "only a class, record, object, interface, array or procedural type can be generic")
	}
	g := c.newGeneric(d.Name, d.Params)
	g.typeDecl = d
	c.insertAs(genericKey(d.Name.Key, len(d.Params)), g)
}

func (c *checker) genericRoutine(d *ast.Routine) {
	part := d.Path[0]
	key := genericKey(part.Name.Key, len(part.Params))
	if d.Body != nil && awaitingBody(c.scope.symbols, key, d) != nil {
		c.genericRoutineBody(c.scope.symbols, d)
		return
	}
	if d.Directives&(ast.Virtual|ast.Override) != 0 || c.amongMembers && c.owner.Kind == sem.Interface {
		c.errorf(part.Name.Pos(), "a generic method cannot be virtual")
	}
	if c.routine != nil {
		c.errorf(part.Name.Pos(), "a generic routine cannot be declared inside a routine")
	}
	g := c.newGeneric(part.Name, part.Params)
	g.heading = d
	if d.Body != nil {
		g.bodies = []genericBody{{at: c.frozen(), decl: d}}
	}
	g.next, _ = c.scope.symbols.Lookup(key).(*generic)
	if g.next != nil && g.next.heading != nil {
		c.scope.symbols.Insert(key, g)
	} else {
		c.insertAs(key, g)
	}
}

// awaitingBody finds the oldest generic routine without a body whose parameters are named like d's.
func awaitingBody(symbols *sem.Scope, key string, d *ast.Routine) (found *generic) {
	sameNames := func(p, q ast.Param) bool {
		return slices.EqualFunc(p.Names, q.Names, func(a, b *ast.Ident) bool { return a.Key == b.Key })
	}
	g, _ := symbols.Lookup(key).(*generic)
	for ; g != nil && g.heading != nil; g = g.next {
		if g.bodies == nil && (slices.EqualFunc(g.heading.Params, d.Params, sameNames) || !d.HasParams && g.next == nil && found == nil) {
			found = g
		}
	}
	return found
}

func (c *checker) genericRoutineBody(symbols *sem.Scope, d *ast.Routine) {
	part := d.Path[len(d.Path)-1]
	if g := awaitingBody(symbols, genericKey(part.Name.Key, len(part.Params)), d); g != nil {
		c.repeatTypeParams(g, part.Params)
		g.bodies = []genericBody{{at: c.frozen(), decl: d}}
	} else if !c.isDoubtful(part.Name.Key) {
		c.errorf(part.Name.Pos(), "no generic method '%s' with this heading still needs a body", part.Name.Text)
	}
}

// specialize is X<Args>.
func (c *checker) specialize(x *ast.Specialize) sem.Expr {
	args := make([]*sem.Type, len(x.Args))
	for i, arg := range x.Args {
		args[i] = c.typeOf(arg)
	}
	var found sem.Expr
	switch name := x.X.(type) {
	case *ast.Ident:
		found = c.name(name, genericKey(name.Key, len(args)))
	case *ast.Member:
		found = c.member(name, genericKey(name.Name.Key, len(args)))
	case *ast.Inherited:
		found = c.inherited(name, len(args))
	}
	named, isGeneric := found.(*genericOperand)
	switch {
	case !isGeneric:
		return c.bad
	case !x.Keyword && !c.has(dialect.Delphi):
		return c.errorf(x.Pos(), "in this mode a generic is used with the word 'specialize'")
	case c.instance != nil && c.instance.isTrial || slices.ContainsFunc(args, func(t *sem.Type) bool { return t.Kind == sem.Invalid }):
		return c.bad
	case named.generic.typeDecl != nil:
		return c.denote(c.instantiate(named.generic, args, x.Pos()).t)
	}
	set := &routineOperand{Typed: typed(c.Pending), receiver: named.receiver, pos: x.Pos()}
	for g := named.generic; g != nil; g = g.next {
		set.routines = append(set.routines, c.instantiate(g, args, x.Pos()).routine)
	}
	return set
}

// sameArgument takes two declarations of a pointer to one type for the same.
func sameArgument(a, b *sem.Type) bool {
	isPlainPointer := func(t *sem.Type) bool { return t.Kind == sem.Pointer && t.Origin == nil && t.Elem != nil }
	return typing.Identical(a, b) || isPlainPointer(a) && isPlainPointer(b) && a.Elem == b.Elem
}

func (c *checker) instantiate(g *generic, args []*sem.Type, pos source.Pos) *instance {
	for _, inst := range g.instances {
		if slices.EqualFunc(inst.args, args, sameArgument) {
			if inst.t == nil && inst.routine == nil {
				c.log.Fatalf(pos, "%s is defined in terms of itself", inst.name)
			}
			return inst
		}
	}
	inst := &instance{of: g, args: args, pos: pos, from: c.instance, home: c.home(), name: instanceName(g, args)}
	if c.instance != nil {
		inst.depth = c.instance.depth + 1
	}
	if c.unit == g.at.unit {
		inst.horizon = c.frozen().horizon
	}
	if inst.depth == maxInstanceDepth || len(g.instances) == maxListed {
		c.log.Fatalf(pos, "specializing '%s' does not come to an end", g.Name.Text)
	}
	g.instances = append(g.instances, inst)
	c.declareInstance(inst)
	return inst
}

// tryUnused checks the user's generics that nothing has specialized. A type argument is the type of an error, which suits any use.
func (p *program) tryUnused() {
	for _, g := range p.generics {
		if g.instances == nil {
			args := slices.Repeat([]*sem.Type{p.Invalid}, len(g.params))
			g.at.declareInstance(&instance{of: g, args: args, home: &sem.Unit{}, name: g.Name.Text, isTrial: true})
		}
	}
	p.bindInstances()
}

func (c *checker) declareInstance(inst *instance) {
	g, args, pos := inst.of, inst.args, inst.pos
	c.instances = append(c.instances, inst)
	for i, p := range g.params {
		inst.symbols.Insert(p.Name.Key, &sem.TypeName{Declared: sem.Declared{Name: p.Name.Name, Pos: p.Name.Pos()}, Type: args[i]})
	}
	at := inst.enter(g.at)
	if g.typeDecl != nil {
		at.instantiateType(inst)
	} else {
		inst.routine = at.newRoutine(g.heading)
		inst.routine.Name = c.ident(inst.name).Name
	}
	for i, p := range g.params {
		if reason := at.unmetConstraint(p, args[i]); reason != "" && !inst.isTrial {
			c.errorf(pos, "%s does not suit the parameter '%s', which must be %s", args[i], p.Name.Text, reason)
		}
	}
}

func instanceName(g *generic, args []*sem.Type) string {
	const maxLength = 200
	names := make([]string, len(args))
	for i, t := range args {
		names[i] = t.String()
		if t.Name != "" && t.Unit != nil {
			names[i] = t.Unit.Name + "." + t.Name
		}
	}
	list := strings.Join(names, ",")
	return g.Name.Text + "<" + list[:min(len(list), maxLength)] + ">"
}

// enter gives a checker for a piece of the generic, with the type parameters bound.
func (inst *instance) enter(at checker) *checker {
	at.instance, at.section, at.exported = inst, &inst.section, false
	at.horizon = max(at.horizon, inst.horizon)
	at.scope = &scope{parent: at.scope, symbols: &inst.symbols}
	return &at
}

func (c *checker) instantiateType(inst *instance) {
	d, outer := inst.of.typeDecl, inst.of.Owner
	c.amongMembers, c.switches = false, d.Switches
	c.defineType(d.Type, inst.name, nil, func(t *sem.Type) {
		inst.t = t
		if t.Struct != nil {
			t.Outer = outer
		}
		if !c.has(dialect.Delphi) {
			inst.symbols.Insert(d.Name.Key, &sem.TypeName{Declared: inst.of.Declared, Type: t})
		}
	})
}

// isTypeParam reports whether x names a parameter of the user's generic that has no constraint.
func (c *checker) isTypeParam(x ast.Expr) bool {
	id, isName := x.(*ast.Ident)
	return isName && c.instance != nil && !c.unit.Bundled && slices.ContainsFunc(c.instance.of.params, func(p ast.TypeParam) bool {
		return p.Name.Key == id.Key && !p.IsClass && !p.IsRecord && !p.HasConstructor && p.Bounds == nil
	})
}

// unmetConstraint says what t would have to be, or gives "".
func (c *checker) unmetConstraint(p ast.TypeParam, t *sem.Type) string {
	switch {
	case t.Kind == sem.Invalid:
	case (p.IsClass || p.HasConstructor) && t.Kind != sem.Class:
		return "a class"
	case p.IsRecord && t.Kind != sem.Record && !t.IsOrdinal() && !t.IsNumber():
		return "a record or a simple type"
	}
	for _, x := range p.Bounds {
		bound := c.typeOf(x)
		switch {
		case bound.Kind == sem.Invalid:
		case bound.Kind != sem.Class && bound.Kind != sem.Interface:
			c.errorf(x.Pos(), "a constraint is a class or an interface")
		case t.Struct != nil && t.Forward && t.Kind == bound.Kind && bound.Parent == nil:
		case !t.Descends(bound) && !typing.ListsInterface(t, bound):
			return "a " + bound.String()
		}
	}
	return ""
}

// bindInstances gives new instances their bodies, once the units that hold those have been read.
func (p *program) bindInstances() {
	if p.binding {
		return
	}
	p.binding = true
	var early []*instance
	for len(p.instances) > 0 {
		inst := p.instances[0]
		p.instances = p.instances[1:]
		if inst.of.at.unit.finished {
			inst.bind()
		} else {
			early = append(early, inst)
		}
	}
	p.instances, p.binding = early, false
}

func (inst *instance) bind() {
	for _, body := range inst.of.bodies {
		c := inst.enter(body.at)
		c.switches = body.decl.Switches
		if inst.routine != nil {
			c.define(inst.routine, body.decl)
		} else {
			c.scope = &scope{parent: c.scope, members: inst.t}
			c.methodBody(body.decl, body.part, inst.t)
		}
	}
	if inst.routine != nil {
		inst.section.bodies = append(inst.section.bodies, inst.routine)
	}
	inst.enter(inst.of.at).requireBodies()
}
