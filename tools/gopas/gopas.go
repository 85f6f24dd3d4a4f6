// Package gopas translates a Go program into one Pascal program.
//
// It starts at main and translates what that reaches, the standard library
// included. Since it sees the whole program, generic code is copied for each
// instantiation, and a call through an interface is a case statement over the
// types that are ever stored in one. What it cannot translate is an error with
// the Go position. docs/selfhosting.md describes the subset and the mapping.
package gopas

import (
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// translator holds what the routines of the Pascal program share.
type translator struct {
	*loader
	escapes *escapes
	natives map[string]bool // the routines that the runtime has in Pascal
	names   namer
	context *types.Context

	typeNames typeutil.Map // by underlying type
	typeDecls []string
	pointers  []string // these come first, which lets types be recursive
	undefined []*aggregate
	derived   map[string]string // pointers, tuples and procedural types, by their definitions

	routines []*routine
	next     int // the first routine without a body
	origin   token.Pos
	memo     map[memoKey]*typeutil.Map

	kinds       []*kind
	dispatchers []*dispatcher
	late        []*routine // their bodies depend on all the kinds

	data         []string
	roots        []string
	texts        map[string]string
	globals      map[*types.Var]string
	initializers map[*types.Initializer]string

	refusals []error
}

// Translate gives the Pascal for the main package in dir, which lies in the pxx module.
func Translate(dir string) ([]byte, error) {
	l, err := load(dir)
	if err != nil {
		return nil, err
	}
	t := &translator{
		loader: l, escapes: newEscapes(l), names: namer{}, context: types.NewContext(),
		natives: map[string]bool{}, derived: map[string]string{}, memo: map[memoKey]*typeutil.Map{},
		texts: map[string]string{}, globals: map[*types.Var]string{}, initializers: map[*types.Initializer]string{},
	}
	t.linkRuntime()
	t.reachAll()
	if len(t.refusals) > 0 {
		return nil, errors.Join(t.refusals...)
	}
	return t.program(), nil
}

// refusal is the panic that abandons a routine.
type refusal struct {
	pos    token.Pos
	reason string
}

func refuse(pos token.Pos, format string, args ...any) {
	panic(refusal{pos, fmt.Sprintf(format, args...)})
}

// attempt runs a job and records its refusal. One in library code is blamed on the line of ours that led there.
func (t *translator) attempt(job func()) {
	defer func() {
		cause := recover()
		r, refused := cause.(refusal)
		switch {
		case cause == nil:
			return
		case !refused:
			panic(fmt.Sprintf("%s: %v", t.fset.Position(t.origin), cause))
		case t.isOurs(r.pos):
			t.origin = r.pos
		case r.pos.IsValid():
			r.reason = fmt.Sprintf("this reaches library code outside the subset: %s: %s", t.fset.Position(r.pos), r.reason)
		}
		err := fmt.Errorf("%s: %s", t.fset.Position(t.origin), r.reason)
		if !slices.ContainsFunc(t.refusals, func(old error) bool { return old.Error() == err.Error() }) {
			t.refusals = append(t.refusals, err)
		}
	}()
	job()
}

// reachAll translates routines until they ask for no more.
func (t *translator) reachAll() {
	t.attempt(t.reachEntry)
	for t.next < len(t.routines) {
		for ; t.next < len(t.routines); t.next++ {
			t.build(t.routines[t.next])
		}
		for _, d := range t.dispatchers {
			t.extend(d)
		}
	}
	// The helpers that these add, to compare and to hash, store no new type in an interface.
	for _, r := range t.late {
		t.build(r)
	}
	for ; t.next < len(t.routines); t.next++ {
		t.build(t.routines[t.next])
	}
	t.routines = append(t.routines, t.late...)
}

type memoKey struct {
	role   string
	object types.Object
}

// once gives the name of what plays a role for a type. The first time, define must make it. The name is known by
// then, so the definition may be recursive.
func (t *translator) once(key memoKey, typ types.Type, base func() string, define func(name string)) string {
	if t.memo[key] == nil {
		t.memo[key] = new(typeutil.Map)
	}
	name, known := t.memo[key].At(typ).(string)
	if !known {
		name = t.names.fresh(base())
		t.memo[key].Set(typ, name)
		define(name)
	}
	return name
}

// helper is once for something that is named after its role and its type.
func (t *translator) helper(role string, typ types.Type, define func(name string)) string {
	return t.once(memoKey{role: role}, typ, func() string { return role + "_" + describe(typ) }, define)
}
