package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// A routine's body: its scope of parameters, Self and Result, and the routines that stand inside it.

// flow is what the statements of one routine need to know about those around them.
type flow struct {
	inBody          bool
	loops, finallys int
	inHandler       bool
	// A goto cannot cross the border of a region: a part of a try statement.
	region, regions int
	labels          map[*sem.Label]int
	gotos           []pendingGoto
	unknown         []string // the names that have been reported
	watch
}

type pendingGoto struct {
	label  *sem.Label
	pos    source.Pos
	region int
}

// define gives r its body. That of a library routine is checked when it is first needed.
func (c *checker) define(r *sem.Routine, d *ast.Routine) {
	r.Defined = true
	r.Directives |= d.Directives & (ast.Inline | ast.NoInline | ast.NoReturn)
	if !c.unit.Bundled || r.Outer != nil {
		c.body(r, d)
		return
	}
	here := *c
	r.Complete = func() {
		r.Complete = nil
		here.body(r, d)
		here.bindInstances()
	}
	if c.Eager {
		c.deferred = append(c.deferred, r)
	}
}

// unitBody makes a routine of a unit's initialization or finalization, or gives nil if that is empty.
func (c *checker) unitBody(name string, body *ast.Compound) *sem.Routine {
	if body == nil || len(body.List) == 0 {
		return nil
	}
	r := &sem.Routine{Declared: c.declared(c.ident(name)), Kind: token.Begin, Sig: &sem.Signature{}, Slot: sem.NotVirtual}
	c.define(r, &ast.Routine{Start: body.Start, Body: body})
	return r
}

func (c checker) body(r *sem.Routine, d *ast.Routine) {
	if d.ReadBlock != nil {
		d.ReadBlock()
	}
	c.routine, c.flow, c.section = r, &flow{}, &section{}
	c.switches, c.pos = d.Switches, d.Pos()
	c.exported, c.amongMembers, c.sizing = false, false, false
	if r.Outer != nil {
		r.Outer.HasNested = true
	}
	if r.Receiver != nil {
		r.Self = c.newLocal(c.ident("Self").Name, r.Receiver)
	}
	if r.Owner != nil {
		c.owner = r.Owner
		c.scope = &scope{parent: c.scope, members: r.Owner, self: r.Self}
	}
	c.openScope()
	c.declareParams(r)
	if r.Self != nil && c.scope.symbols.Lookup("self") == nil {
		c.insert(r.Self)
	}
	c.declareResult(r, d)
	for _, decl := range d.Decls {
		c.restrictLocal(decl)
		c.declare(decl)
	}
	c.requireBodies()
	c.flow.inBody = true
	r.Heading = d.Pos()
	if body, isCompound := d.Body.(*ast.Compound); isCompound {
		r.End = body.End
	}
	r.Body = c.receiveFarJumps(c.statement(d.Body))
	if r.Kind == token.Begin && c.has(dialect.ISO) {
		c.bindProgramFiles()
	}
	if r.Sig.SafeCall {
		r.Body = c.safeCallBody(r.Body)
	}
	if d.Body.State().Has(dialect.StackChecks) && r.Kind != token.Begin {
		check := c.eval(c.callRuntime("rtCheckStack", c.builtin(sem.FrameOf, c.Pointer, nil)))
		r.Body, r.Directives = &sem.Block{At: c.at(), List: []sem.Stmt{check, r.Body}}, r.Directives|ast.NoInline
	}
	c.checkGotos()
	c.warnAbout(r, d)
}

func (c *checker) declareParams(r *sem.Routine) {
	for _, param := range r.Sig.Params {
		v := c.local(param.Name, param.Type)
		v.Param, v.ReadOnly = param, param.Mode == ast.ByConst || param.Mode == ast.ByConstRef
		if r.Sig.PassesBound(param) {
			v.High = c.newLocal(nil, c.NativeInt)
		}
		r.Params = append(r.Params, v)
	}
}

func (c *checker) declareResult(r *sem.Routine, d *ast.Routine) {
	if r.Sig.Result == nil {
		return
	}
	if r.Kind == token.Constructor && r.Sig.Result.Kind == sem.Class {
		r.Result = r.Self
		return
	}
	c.rejectOwnParams(r)
	r.Result = c.newLocal(c.ident("Result").Name, r.Sig.Result)
	if r.Kind != token.Constructor {
		c.watchValue(r.Result)
	}
	if d.ResultName != nil {
		c.insertAs(d.ResultName.Key, r.Result)
	}
	named := (c.has(dialect.ResultVariable) || r.IsAnonymous) && r.Kind != token.Constructor
	if named && c.scope.symbols.Lookup("result") == nil {
		c.insert(r.Result)
	}
}

func (c *checker) checkGotos() {
	for _, g := range c.flow.gotos {
		region, placed := c.flow.labels[g.label]
		if !placed && c.unit.parser.HasFailed() {
			continue
		} else if !placed {
			c.errorf(g.pos, "label '%s' marks no statement", g.label.Name.Text)
		} else if region != g.region {
			c.errorf(g.pos, "a goto cannot lead into or out of a part of a try statement")
		}
	}
}

// anonymous checks a routine that stands in an expression.
func (c *checker) anonymous(x *ast.Anonymous) sem.Expr {
	if c.routine == nil || !c.flow.inBody {
		return c.errorf(x.Pos(), "an anonymous routine can stand only in a statement")
	}
	r := c.newAnonymous(c.signature(&x.Routine.Heading))
	if x.Routine.Kind == token.Function && r.Sig.Result == nil {
		return c.errorf(x.Pos(), "this function needs a result type")
	}
	c.body(r, x.Routine)
	return &sem.Closure{Typed: typed(c.closureType(r.Sig)), Routine: r}
}

func (c *checker) newAnonymous(sig *sem.Signature) *sem.Routine {
	for outer := c.routine; outer != nil; outer = outer.Outer {
		outer.HasClosures, outer.HasNested = true, true
	}
	r := &sem.Routine{Kind: token.Procedure, Sig: sig, Slot: sem.NotVirtual, Outer: c.routine, IsAnonymous: true, Defined: true}
	r.Declared = sem.Declared{Name: c.ident("anonymous").Name, Pos: c.pos, Unit: c.unit.Unit}
	return r
}

// wrapInClosure makes a "reference to" of a procedural value, by an anonymous routine that calls it.
func (c *checker) wrapInClosure(e sem.Expr, t *sem.Type) sem.Expr {
	s := c.steps()
	held := c.newLocal(nil, e.Type())
	s.set(c.ref(held), e)
	inner := *c
	r := c.newAnonymous(t.Sig)
	inner.routine, inner.flow = r, &flow{inBody: true}
	inner.openScope()
	inner.declareParams(r)
	call := &sem.Call{Typed: typed(c.resultType(t.Sig)), Callee: inner.ref(held)}
	for _, v := range r.Params {
		v.Modified = true
		call.Args = append(call.Args, inner.passOn(v))
	}
	r.Body = c.eval(call)
	if t.Sig.Result != nil {
		r.Result = inner.newLocal(nil, t.Sig.Result)
		r.Body = c.store(inner.ref(r.Result), call)
	}
	return s.yield(&sem.Closure{Typed: typed(t), Routine: r})
}

// passOn is a parameter as the argument for one just like it.
func (c *checker) passOn(v *sem.Variable) sem.Expr {
	if v.Type.Kind == sem.OpenArray {
		return &sem.Slice{Typed: typed(v.Type), X: c.ref(v)}
	}
	return c.ref(v)
}
