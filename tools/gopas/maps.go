package gopas

import (
	"go/ast"
	"go/types"
)

// The runtime has one hash table. It takes keys by address, and gives the address of the value.

func keyOf(mapType types.Type) types.Type { return mapType.Underlying().(*types.Map).Key() }

func (t *translator) makeMap(typ types.Type) string {
	key := keyOf(typ)
	return call("GoMakeMap", t.sizeOf(key), t.sizeOf(elemOf(typ)), boolean(hasPointers(key) || hasPointers(elemOf(typ))),
		"@"+t.hasher(key), "@"+t.comparer(key))
}

// key gives the address of a copy, so that the variable itself can stay in a register.
func (r *routine) key(m, key value) string { return "@" + r.save(r.convert(key, keyOf(m.typ))).code }

// lookUp reads m[key]. The type is a tuple if the statement also asks whether the key is there.
func (r *routine) lookUp(m, key value, typ types.Type) string {
	found := r.save(value{call("GoMapFind", m.code, r.key(m, key)), types.NewPointer(elemOf(m.typ))})
	return r.withOK(typ, found.code+" <> nil", func(types.Type) string { return found.code + "^" })
}

// entry adds a key if it is new, and gives the place of its value, which is good until the map changes.
func (r *routine) entry(m value, keyAddress string) value {
	return dereference(r.save(value{call("GoMapInsert", m.code, keyAddress), types.NewPointer(elemOf(m.typ))}))
}

// fillMap shares its temporaries among the entries, of which there may be hundreds.
func (r *routine) fillMap(m value, e *ast.CompositeLit) {
	r.set(m.code, r.makeMap(m.typ))
	if len(e.Elts) == 0 {
		return
	}
	key, elem := r.temp(keyOf(m.typ)), r.temp(elemOf(m.typ))
	for _, part := range e.Elts {
		pair := part.(*ast.KeyValueExpr)
		r.set(key.code, r.convert(r.expr(pair.Key), key.typ).code)
		r.set(elem.code, r.convert(r.expr(pair.Value), elem.typ).code)
		r.set(call(r.pointerTo(elem.typ), call("GoMapInsert", m.code, "@"+key.code))+"^", elem.code)
	}
}

// rangeOverMap serves the stand-in for package maps, whose users cannot see the order.
func (r *routine) rangeOverMap(s *ast.RangeStmt, m value) {
	if r.isOurs(s.Pos()) {
		refuse(s.Pos(), "ranging over a map is outside the subset: range over slices.Sorted(maps.Keys(m))")
	}
	m = r.save(m)
	cursor, key := r.save(value{"0", intType}), r.temp(types.NewPointer(keyOf(m.typ)))
	r.loopStatement(s, s.Body, loopParts{
		condition: func() string { return call("GoMapNext", m.code, cursor.code, "@"+key.code) },
		enter: func() {
			elem := call(r.pointerTo(elemOf(m.typ)), call("GoMapValue", m.code, key.code)) + "^"
			r.assignIteration(s, dereference(key), value{elem, elemOf(m.typ)})
		},
	})
}
