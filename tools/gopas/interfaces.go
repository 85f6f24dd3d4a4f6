package gopas

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
)

// An interface value is the number of its type, its kind, and one word: the value itself if that is a pointer, or
// else the address of a copy. Nil has kind 0. There are no method tables, so one interface converts to another as is.

type kind struct {
	name   string // of the Pascal constant
	typ    types.Type
	stored bool // some code puts this type into an interface, and does not only ask for it
}

func (t *translator) kindOf(typ types.Type, stored bool) string {
	name := t.helper("Kind", typ, func(name string) { t.kinds = append(t.kinds, &kind{name: name, typ: typ}) })
	if stored {
		t.kinds[slices.IndexFunc(t.kinds, func(k *kind) bool { return k.name == name })].stored = true
	}
	return name
}

func (t *translator) box(v value) string {
	kind := t.kindOf(v.typ, true)
	if isWord(v.typ) {
		return call("GoAnyOf", kind, v.code)
	}
	return call(t.helper("Box", v.typ, func(name string) {
		t.schedule(name, func(r *routine) {
			contents := r.parameter("contents", v.typ)
			r.result = anyType
			r.set("Result", call("GoAnyOf", kind, t.allocate(v.typ)))
			r.set(t.unbox("Result", v.typ), contents.code)
		})
	}), v.code)
}

// unbox gives the value in an interface that is known to hold this type.
func (t *translator) unbox(x string, typ types.Type) string {
	switch {
	case types.IsInterface(typ):
		return x
	case isWord(typ):
		return call(t.typeName(typ), x+".data")
	}
	return call(t.pointerTo(typ), x+".data") + "^"
}

// holds gives the test of whether x.(typ) succeeds.
func (t *translator) holds(x string, typ types.Type) string {
	methods, isInterface := typ.Underlying().(*types.Interface)
	if !isInterface {
		return "(" + x + ".kind = " + t.kindOf(typ, false) + ")"
	}
	return call(t.overKinds("Is", typ, func(r *routine) {
		x := r.parameter("x", anyType).code
		r.result = boolType
		r.set("Result", "False")
		r.caseOfKinds(x, "", func(k *kind) string {
			if types.Implements(k.typ, methods) {
				return "Result := True;"
			}
			return ""
		})
	}), x)
}

func (r *routine) assertion(e *ast.TypeAssertExpr, typ types.Type) string {
	x, wanted := r.simple(r.expr(e.X)).code, r.typeOf(e.Type)
	if under[*types.Tuple](typ) {
		return r.withOK(typ, r.holds(x, wanted), func(typ types.Type) string { return r.unbox(x, typ) })
	}
	r.emit("if not %s then %s;", r.holds(x, wanted), call(r.runtime("AssertionFault")))
	return r.unbox(x, wanted)
}

// overKinds gives a helper whose body is made once all the kinds are known.
func (t *translator) overKinds(role string, typ types.Type, body func(*routine)) string {
	return t.helper(role, typ, func(name string) { t.late = append(t.late, t.newRoutine(name, body)) })
}

// caseOfKinds emits a case statement with the statement that arm gives for each kind, if it gives one.
func (r *routine) caseOfKinds(x, otherwise string, arm func(*kind) string) {
	r.emit("case %s.kind of", x)
	r.emit("  0: %s", otherwise+";")
	for _, k := range r.kinds {
		if !k.stored {
			continue
		}
		if statement := arm(k); statement != "" {
			r.emit("  %s: %s", k.name, statement)
		}
	}
	r.emit("end;")
}

// dispatcher is the routine that calls one method of one interface.
type dispatcher struct {
	*routine
	iface   *types.Interface
	method  *types.Func
	callees map[*kind]callee
}

func (t *translator) dispatcher(typ types.Type, method *types.Func) string {
	base := func() string { return fmt.Sprintf("Dispatch_%s_%s", describe(typ), method.Name()) }
	return t.once(memoKey{role: "dispatch " + method.Id()}, typ, base, func(name string) {
		d := &dispatcher{iface: typ.Underlying().(*types.Interface), method: method, callees: map[*kind]callee{}}
		d.routine = t.newRoutine(name, func(r *routine) {
			receiver := r.parameter("receiver", typ).code
			args := r.parameters(method.Signature())
			r.caseOfKinds(receiver, call(t.runtime("NilFault")), func(k *kind) string {
				callee, implements := d.callees[k]
				if !implements {
					return ""
				}
				return r.forwarding(callee.call(append(codes(callee.operands), args...)))
			})
		})
		t.dispatchers, t.late = append(t.dispatchers, d), append(t.late, d.routine)
	})
}

// extend reaches the method of each type that the interface may hold.
func (t *translator) extend(d *dispatcher) {
	for _, k := range t.kinds {
		if _, known := d.callees[k]; !known && k.stored && types.Implements(k.typ, d.iface) {
			t.origin = d.cause
			t.attempt(func() { d.callees[k] = t.method(value{t.unbox("receiver", k.typ), k.typ}, d.method) })
		}
	}
}

// underlying is the body of fmt.underlying, which gives a value of a named basic type that basic type.
func (r *routine) underlying() {
	x := r.parameter("x", anyType).code
	r.result = anyType
	r.set("Result", x)
	r.caseOfKinds(x, "", func(k *kind) string {
		if basic, isBasic := k.typ.Underlying().(*types.Basic); isBasic && !types.Identical(basic, k.typ) {
			return "Result.kind := " + r.kindOf(basic, false) + ";"
		}
		return ""
	})
}
