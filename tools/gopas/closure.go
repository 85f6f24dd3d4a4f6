package gopas

import (
	"go/ast"
	"go/types"
	"slices"
)

// A function value points to a record that starts with the address of its code, and goes on with what it captured.
// The code takes that record as its first parameter.

// closure is such a record, being filled by the routine that makes it.
type closure struct {
	owner, body *routine
	record      string // the type
	place       string // as the owner sees it
	inside      string // as the body sees it
	names       namer
	fields      []string
}

func (r *routine) newClosure(role string) *closure {
	body := r.newRoutine(r.names.fresh(r.name+"_"+role), nil)
	body.bindings = r.bindings
	r.routines = append(r.routines, body)
	body.params = []string{body.scope.local("closure") + ": GoFunc"}
	return &closure{owner: r, body: body, names: namer{}}
}

// allocate must come before any field is added.
func (c *closure) allocate(onHeap bool) {
	r := c.owner
	c.record = r.names.fresh("T_" + c.body.name)
	c.inside = c.body.local("outer", r.pointerToName(c.record))
	c.body.set(c.inside, "Pointer(closure)")
	if onHeap {
		box := r.local("closure", r.pointerToName(c.record))
		r.set(box, "GoNew(SizeOf("+c.record+"), True)")
		c.place = box + "^"
	} else {
		c.place = r.local("closure", c.record)
	}
	c.capture("code", "Pointer", "@"+c.body.name)
}

// field adds one, and gives its name after a dot.
func (c *closure) field(base, typeName string) string {
	name := c.names.local(base)
	c.fields = append(c.fields, name+": "+typeName)
	return "." + name
}

// capture stores a value in a new field, and gives the body's name for that.
func (c *closure) capture(base, typeName, code string) string {
	field := c.field(base, typeName)
	c.owner.set(c.place+field, code)
	return c.inside + "^" + field
}

// share lets the body use variables of the owner. It copies those that never change.
func (c *closure) share(vars []*types.Var) {
	r := c.owner
	for _, v := range vars {
		if typ := r.subst(v.Type()); r.escapes.about(v).changes {
			c.body.places[v] = c.capture(v.Name(), r.pointerTo(typ), addressOf(r.places[v])) + "^"
		} else {
			c.body.places[v] = c.capture(v.Name(), r.typeName(typ), r.places[v])
		}
	}
}

// finish gives the function value.
func (c *closure) finish() string {
	c.owner.declareRecord(c.record, c.fields)
	return "GoFunc(" + addressOf(c.place) + ")"
}

// freeVariables gives the locals that some code uses and that are declared before the owner, which holds the code.
func (r *routine) freeVariables(owner ast.Node, code ...ast.Node) (free []*types.Var) {
	for _, root := range code {
		for node := range ast.Preorder(root) {
			if v := r.localAt(node); v != nil && v.Pos() < owner.Pos() && !slices.Contains(free, v) {
				free = append(free, v)
			}
		}
	}
	return free
}

func (r *routine) functionLiteral(e *ast.FuncLit) string {
	r.checkLiteral(e)
	c, free := r.newClosure("func"), r.freeVariables(e, e.Body)
	c.body.source = e.Pos()
	var code string
	if len(free) == 0 {
		code = r.staticClosure(r.names.fresh("Value_"+c.body.name), c.body.name)
	} else {
		c.allocate(r.escapes.referenceEscapes(e))
		c.share(free)
		code = c.finish()
	}
	c.body.functionBody(r.info.TypeOf(e).(*types.Signature), e.Body)
	return code
}

func (t *translator) staticClosure(name, code string) string {
	t.data = append(t.data, "const "+name+": GoClosure = (code: @"+code+");")
	return "GoFunc(@" + name + ")"
}

// thunk makes a closure over copies of some values.
func (r *routine) thunk(role string, values []value, body func(r *routine, copies []value)) string {
	c := r.newClosure(role)
	c.allocate(true)
	var copies []value
	for _, v := range values {
		if copies = append(copies, v); !isNil(v) {
			copies[len(copies)-1].code = c.capture("operand", r.typeName(v.typ), v.code)
		}
	}
	body(c.body, copies)
	return c.finish()
}

// functionValue gives the value of a function, a method or a method expression that is not called at once.
func (r *routine) functionValue(e ast.Expr) string {
	callee, sig := r.callee(e), r.typeOf(e).(*types.Signature)
	pass := func(body *routine, bound []value) {
		body.forward(callee.call(append(codes(bound), body.parameters(sig)...)))
	}
	if len(callee.operands) > 0 {
		return r.thunk("method", callee.operands, pass)
	}
	role := "Value_" + callee.name
	return "GoFunc(@" + r.once(memoKey{role: role}, sig, func() string { return role }, func(name string) {
		code := r.names.fresh("Call_" + callee.name)
		r.staticClosure(name, code)
		r.schedule(code, func(body *routine) {
			body.parameter("closure", sig)
			pass(body, nil)
		})
	}) + ")"
}
