package gopas

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// value is a Pascal expression with its Go type.
type value struct {
	code string
	typ  types.Type
}

// routine is one Pascal routine, and the state of its translation.
type routine struct {
	*translator
	name   string
	source token.Pos // of the Go function, if there is one
	cause  token.Pos // the line of ours that first needed it
	body   func(*routine)

	scope  namer
	params []string
	result types.Type
	locals []string
	labels []string
	lines  []string
	depth  int

	bindings bindings
	places   map[*types.Var]string
	hoisted  map[ast.Expr]value
	frame    frame
	targets  []*target
	gotos    map[types.Object]*label
	loop     *iteratorLoop // if the routine is the body of one
}

func (t *translator) newRoutine(name string, body func(*routine)) *routine {
	return &routine{translator: t, name: name, cause: t.origin, body: body, scope: namer{}, depth: 1,
		places: map[*types.Var]string{}, hoisted: map[ast.Expr]value{}, gotos: map[types.Object]*label{}}
}

// schedule adds a routine whose body is made later.
func (t *translator) schedule(name string, body func(*routine)) {
	t.routines = append(t.routines, t.newRoutine(name, body))
}

func (t *translator) build(r *routine) {
	if body := r.body; body != nil {
		r.body, t.origin = nil, r.cause
		t.attempt(func() {
			body(r)
			t.defineRemaining()
		})
	}
}

// function gives the routine for a function or a method of a concrete type, with its type arguments.
func (t *translator) function(fn *types.Func, args []types.Type) string {
	fn = fn.Origin()
	base, params := qualified(fn), fn.Signature().TypeParams()
	if receiver := fn.Signature().Recv(); receiver != nil {
		base, params = qualified(namedOf(receiver.Type()).Obj())+"_"+fn.Name(), fn.Signature().RecvTypeParams()
	}
	if t.natives[base] && !t.isOurs(fn.Pos()) {
		return base
	}
	if fn.FullName() == "fmt.underlying" {
		return t.overKinds("Underlying", anyType, (*routine).underlying)
	}
	var key []*types.Var
	for _, arg := range args {
		base += "_" + describe(arg)
		key = append(key, types.NewParam(token.NoPos, nil, "", arg))
	}
	return t.once(memoKey{"function", fn}, types.NewTuple(key...), func() string { return base }, func(name string) {
		t.schedule(name, func(r *routine) {
			decl := t.decls[fn]
			if decl == nil || decl.Body == nil {
				refuse(fn.Pos(), "%s has no body in Go", fn.Name())
			}
			t.escapes.index(decl)
			r.source, r.bindings = decl.Pos(), bind(params, args)
			r.functionBody(fn.Signature(), decl.Body)
		})
	})
}

func namedOf(receiver types.Type) *types.Named {
	if pointer, isPointer := types.Unalias(receiver).(*types.Pointer); isPointer {
		receiver = pointer.Elem()
	}
	return types.Unalias(receiver).(*types.Named)
}

func (r *routine) subst(typ types.Type) types.Type { return r.substitute(typ, r.bindings) }

func (r *routine) typeOf(e ast.Expr) types.Type { return r.subst(types.Default(r.info.TypeOf(e))) }

func (r *routine) emit(format string, args ...any) {
	r.lines = append(r.lines, strings.Repeat("  ", r.depth)+fmt.Sprintf(format, args...))
}

func (r *routine) set(place, code string) { r.emit("%s := %s;", place, code) }

func (r *routine) indented(body func()) {
	r.depth++
	body()
	r.depth--
}

// block emits "head begin body end;".
func (r *routine) block(head string, body func()) {
	r.emit("%s", strings.TrimSpace(head+" begin"))
	r.indented(body)
	r.emit("end;")
}

// otherwise continues the block that was just closed with "else head begin body end;".
func (r *routine) otherwise(head string, body func()) {
	r.lines = r.lines[:len(r.lines)-1]
	r.block(strings.TrimSpace("end else "+head), body)
}

// aside gives the lines that a job emits one level in, and leaves them out of the routine.
func (r *routine) aside(job func()) []string {
	start := len(r.lines)
	r.indented(job)
	lines := slices.Clone(r.lines[start:])
	r.lines = r.lines[:start]
	return lines
}

func (r *routine) parameter(base string, typ types.Type) value {
	name := r.scope.local(base)
	r.params = append(r.params, name+": "+r.typeName(typ))
	return value{name, typ}
}

// returns sets the result type, if there is one, and has it declared.
func (r *routine) returns(typ types.Type) {
	if typ != nil {
		r.result = r.subst(typ)
		r.typeName(r.result)
	}
}

// parameters declares those of a routine that only passes them on.
func (r *routine) parameters(sig *types.Signature) (args []string) {
	for param := range sig.Params().Variables() {
		args = append(args, r.parameter(param.Name(), param.Type()).code)
	}
	r.returns(resultType(sig))
	return args
}

// forwarding gives the statement by which such a routine makes its call.
func (r *routine) forwarding(call string) string {
	if r.result != nil {
		call = "Result := " + call
	}
	return call + ";"
}

func (r *routine) forward(call string) { r.emit("%s", r.forwarding(call)) }

func (r *routine) local(base, typeName string) string {
	name := r.scope.local(base)
	r.locals = append(r.locals, name+": "+typeName)
	return name
}

func (r *routine) temp(typ types.Type) value { return value{r.local("tmp", r.typeName(typ)), typ} }

// save copies a value, so that later statements cannot change it.
func (r *routine) save(v value) value {
	temp := r.temp(v.typ)
	r.set(temp.code, v.code)
	return temp
}

// simple makes a value cheap to repeat, and gives it an address.
func (r *routine) simple(v value) value {
	if isPath(v.code) {
		return v
	}
	return r.save(v)
}

// isPath reports whether code is a variable, or a field of one or of what it points to.
func isPath(code string) bool {
	return !strings.ContainsAny(code, "([ @") && code[0] > '9' && code != "True" && code != "False"
}

// declare makes a Go variable, anew each time that the code runs, and gives its place.
func (r *routine) declare(v *types.Var) string {
	typ := r.subst(v.Type())
	if !r.escapes.about(v).onHeap {
		r.places[v] = r.local(v.Name(), r.typeName(typ))
		return r.places[v]
	}
	box := r.local(v.Name(), r.pointerTo(typ))
	r.set(box, r.allocate(typ))
	r.places[v] = box + "^"
	return r.places[v]
}

// label is declared only if something jumps to it.
type label struct {
	base, name string
}

func (r *routine) labelName(l *label) string {
	if l.name == "" {
		l.name = r.scope.local(l.base)
		r.labels = append(r.labels, l.name)
	}
	return l.name
}

func (r *routine) jumpTo(l *label) { r.emit("goto %s;", r.labelName(l)) }

func (r *routine) land(l *label) {
	if l.name != "" {
		r.emit("%s: ;", l.name)
	}
}

func call(name string, args ...string) string { return name + "(" + strings.Join(args, ", ") + ")" }
