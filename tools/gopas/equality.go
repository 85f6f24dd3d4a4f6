package gopas

import (
	"go/types"
)

// equal compares two values, of which one may be nil or need to go into an interface first.
func (r *routine) equal(x, y value, negated bool) string {
	if isNil(x) || types.IsInterface(y.typ) && !types.IsInterface(x.typ) {
		x, y = y, x
	}
	relation := " = "
	if negated {
		relation = " <> "
	}
	var test string
	switch {
	case isNil(y) && under[*types.Slice](x.typ):
		return "(" + x.code + ".data" + relation + "nil)"
	case isNil(y) && types.IsInterface(x.typ):
		return "(" + x.code + ".kind" + relation + "0)"
	case isWord(x.typ) || is(x.typ, types.IsInteger|types.IsBoolean):
		return "(" + x.code + relation + y.code + ")"
	case is(x.typ, types.IsFloat):
		test = call("GoSameFloat", x.code, y.code)
	case is(x.typ, types.IsString) && y.code == r.texts[""]:
		return "(" + x.code + ".len" + relation + "0)"
	case is(x.typ, types.IsString):
		test = call("GoSameString", x.code, y.code)
	case types.IsInterface(x.typ):
		test = call(r.anyEqual(), x.code, r.convert(y, x.typ).code)
	default:
		test = call(r.comparer(x.typ), addressOf(r.simple(x).code), addressOf(r.simple(y).code))
	}
	if negated {
		return "(not " + test + ")"
	}
	return test
}

// eachPart visits what equality looks at in some values of one type.
func (r *routine) eachPart(values []value, visit func(parts []value)) {
	parts := func(part func(value) value) (list []value) {
		for _, v := range values {
			list = append(list, part(v))
		}
		return list
	}
	switch u := values[0].typ.Underlying().(type) {
	case *types.Struct:
		for i := range u.NumFields() {
			if u.Field(i).Name() != "_" {
				r.eachPart(parts(func(v value) value { return selectPath(v, []int{i}) }), visit)
			}
		}
	case *types.Array:
		i := r.local("i", "Int32")
		r.block("for "+i+" := 0 to "+integer(u.Len()-1)+" do", func() {
			r.eachPart(parts(func(v value) value { return value{r.uncheckedElement(v, i), u.Elem()} }), visit)
		})
	default:
		visit(values)
	}
}

var addressType = types.Typ[types.UnsafePointer]

// byAddress declares a parameter that is the untyped address of a value, and gives the value.
func (r *routine) byAddress(name string, typ types.Type) value {
	return value{call(r.pointerTo(typ), r.parameter(name, addressType).code) + "^", typ}
}

// comparer gives the routine that compares two values by their addresses.
func (t *translator) comparer(typ types.Type) string {
	return t.helper("Equal", typ, func(name string) {
		t.schedule(name, func(r *routine) {
			r.result = boolType
			r.eachPart([]value{r.byAddress("a", typ), r.byAddress("b", typ)}, func(parts []value) {
				r.emit("if %s then Exit(False);", r.equal(parts[0], parts[1], true))
			})
			r.set("Result", "True")
		})
	})
}

// hasher gives the routine that hashes a value by its address.
func (t *translator) hasher(typ types.Type) string {
	return t.helper("Hash", typ, func(name string) {
		t.schedule(name, func(r *routine) {
			r.result = types.Typ[types.Uint64]
			r.set("Result", "0")
			r.eachPart([]value{r.byAddress("key", typ)}, func(parts []value) {
				r.set("Result", call("GoMix", "Result", t.hashInput(parts[0])))
			})
		})
	})
}

func (t *translator) hashInput(v value) string {
	switch {
	case is(v.typ, types.IsString):
		return call("GoHashString", v.code)
	case is(v.typ, types.IsFloat):
		return call("GoHashFloat", v.code)
	case types.IsInterface(v.typ):
		return call(t.anyHash(), v.code)
	case isWord(v.typ):
		return call("GoAddress", v.code)
	}
	return call("QWord", v.code)
}

// eachBoxed emits a case statement over the kinds whose data is the address of a value.
func (r *routine) eachBoxed(x string, result func(types.Type) string) {
	r.caseOfKinds(x, "", func(k *kind) string {
		switch {
		case !types.Comparable(k.typ):
			return call(r.runtime("UncomparableFault")) + ";"
		case isWord(k.typ):
			return ""
		}
		return "Result := " + result(k.typ) + ";"
	})
}

func (t *translator) anyEqual() string {
	return t.overKinds("Same", anyType, func(r *routine) {
		a, b := r.parameter("a", anyType).code, r.parameter("b", anyType).code
		r.result = boolType
		r.emit("if %s.kind <> %s.kind then Exit(False);", a, b)
		r.set("Result", a+".data = "+b+".data")
		r.eachBoxed(a, func(typ types.Type) string { return call(t.comparer(typ), a+".data", b+".data") })
	})
}

func (t *translator) anyHash() string {
	return t.overKinds("HashContents", anyType, func(r *routine) {
		key := r.parameter("key", anyType).code
		r.result = types.Typ[types.Uint64]
		r.set("Result", call("GoAddress", key+".data"))
		r.eachBoxed(key, func(typ types.Type) string { return call(t.hasher(typ), key+".data") })
	})
}
