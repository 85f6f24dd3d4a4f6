package gopas

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// Types with one underlying type share a Pascal type, so most conversions need no code.

var basicNames = map[types.BasicKind]string{
	types.Bool: "Boolean", types.String: "GoString", types.UnsafePointer: "Pointer",
	types.Int8: "ShortInt", types.Int16: "Int16", types.Int32: "Int32", types.Int64: "Int64", types.Int: "Int64",
	types.Uint8: "Byte", types.Uint16: "Word", types.Uint32: "LongWord", types.Uint64: "QWord", types.Uint: "QWord",
	types.Uintptr: "QWord", types.Float32: "Single", types.Float64: "Double",
}

var (
	boolType = types.Typ[types.Bool]
	intType  = types.Typ[types.Int]
	byteType = types.Typ[types.Uint8]
	runeType = types.Typ[types.Int32]
	anyType  = types.NewInterfaceType(nil, nil).Complete()
)

func is(typ types.Type, info types.BasicInfo) bool {
	basic, isBasic := typ.Underlying().(*types.Basic)
	return isBasic && basic.Info()&info != 0
}

func under[T types.Type](typ types.Type) bool {
	_, matches := typ.Underlying().(T)
	return matches
}

func elemOf(typ types.Type) types.Type {
	if is(typ, types.IsString) {
		return byteType
	}
	return typ.Underlying().(interface{ Elem() types.Type }).Elem()
}

func bitsOf(typ types.Type) int64 { return 8 * types.SizesFor("gc", "amd64").Sizeof(typ) }

// typeName gives the Pascal type, and declares it if it is new.
func (t *translator) typeName(typ types.Type) string {
	switch u := types.Default(typ).Underlying().(type) {
	case *types.Basic:
		if name := basicNames[u.Kind()]; name != "" {
			return name
		}
	case *types.Slice:
		return "GoSlice"
	case *types.Map:
		return "GoMap"
	case *types.Signature:
		return "GoFunc"
	case *types.Interface:
		return "GoAny"
	case *types.Pointer:
		return t.pointerTo(u.Elem())
	case *types.Tuple:
		return t.tupleName(u)
	case *types.Struct, *types.Array:
		name := t.aggregateName(typ)
		t.define(name)
		return name.name
	}
	refuse(token.NoPos, "the type %s is outside the subset", typ)
	return ""
}

// aggregate is a record or an array. A pointer needs only its name, and a field needs its definition first.
type aggregate struct {
	name    string
	typ     types.Type
	defined bool
}

func (t *translator) aggregateName(typ types.Type) *aggregate {
	a, known := t.typeNames.At(typ.Underlying()).(*aggregate)
	if !known {
		a = &aggregate{name: t.names.fresh("T_" + describe(typ)), typ: typ.Underlying()}
		t.typeNames.Set(a.typ, a)
		t.undefined = append(t.undefined, a)
	}
	return a
}

func (t *translator) define(a *aggregate) {
	if a.defined {
		return
	}
	a.defined = true
	if array, isArray := a.typ.(*types.Array); isArray {
		elem := t.typeName(array.Elem())
		t.typeDecls = append(t.typeDecls, fmt.Sprintf("%s = array[0..%d] of %s;", a.name, max(array.Len(), 1)-1, elem))
		return
	}
	var fields []string
	for _, field := range fieldsOf(a.typ) {
		fields = append(fields, field.code+": "+t.typeName(field.typ))
	}
	t.declareRecord(a.name, fields)
}

// defineRemaining defines the types that were so far only pointed to.
func (t *translator) defineRemaining() {
	for len(t.undefined) > 0 {
		next := t.undefined[0]
		t.undefined = t.undefined[1:]
		t.define(next)
	}
}

func (t *translator) declareRecord(name string, fields []string) {
	t.typeDecls = append(t.typeDecls, name+" = record\n    "+strings.Join(fields, ";\n    ")+";\n  end;")
}

// fieldsOf gives the names and types of a struct's Pascal fields. Nothing has size zero in the Pascal.
func fieldsOf(typ types.Type) (fields []value) {
	names := namer{}
	for field := range typ.Underlying().(*types.Struct).Fields() {
		fields = append(fields, value{names.local(field.Name()), field.Type()})
	}
	if fields == nil {
		return []value{{"unused", byteType}}
	}
	return fields
}

func (t *translator) pointerTo(elem types.Type) string {
	if under[*types.Struct](elem) || under[*types.Array](elem) {
		return t.pointerToName(t.aggregateName(elem).name)
	}
	return t.pointerToName(t.typeName(elem))
}

func (t *translator) pointerToName(target string) string {
	if t.derived["^"+target] == "" {
		t.derived["^"+target] = t.names.fresh("P_" + strings.TrimPrefix(target, "T_"))
		t.pointers = append(t.pointers, t.derived["^"+target]+" = ^"+target+";")
	}
	return t.derived["^"+target]
}

// tupleName gives the record for several results.
func (t *translator) tupleName(tuple *types.Tuple) string {
	var fields []string
	base := "Results"
	for i := range tuple.Len() {
		fields = append(fields, fmt.Sprintf("r%d: %s", i, t.typeName(tuple.At(i).Type())))
		base += "_" + describe(tuple.At(i).Type())
	}
	key := strings.Join(fields, ";")
	if t.derived[key] == "" {
		t.derived[key] = t.names.fresh(base)
		t.declareRecord(t.derived[key], fields)
	}
	return t.derived[key]
}

// resultType is nil for none, and a tuple for several.
func resultType(sig *types.Signature) types.Type {
	switch sig.Results().Len() {
	case 0:
		return nil
	case 1:
		return sig.Results().At(0).Type()
	}
	return sig.Results()
}

// heading spells a routine's heading, or without a name its type.
func (t *translator) heading(name string, params []string, result types.Type) string {
	heading := name + "(" + strings.Join(params, "; ") + ")"
	if result == nil {
		return "procedure " + heading + ";"
	}
	return "function " + heading + ": " + t.typeName(result) + ";"
}

// codeType gives the procedural type of a closure's code, which takes the closure first.
func (t *translator) codeType(sig *types.Signature) string {
	params := []string{"closure: GoFunc"}
	for i := range sig.Params().Len() {
		params = append(params, fmt.Sprintf("a%d: %s", i, t.typeName(sig.Params().At(i).Type())))
	}
	heading := t.heading("", params, resultType(sig))
	if t.derived[heading] == "" {
		t.derived[heading] = t.names.fresh("Code_func")
		t.typeDecls = append(t.typeDecls, t.derived[heading]+" = "+heading)
	}
	return t.derived[heading]
}

// hasPointers reports whether the collector must look into a value of this type.
func hasPointers(typ types.Type) bool {
	switch u := typ.Underlying().(type) {
	case *types.Basic:
		return u.Kind() == types.String || u.Kind() == types.UnsafePointer
	case *types.Array:
		return hasPointers(u.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(u.Fields()), func(v *types.Var) bool { return hasPointers(v.Type()) })
	}
	return true
}

func (t *translator) sizeOf(typ types.Type) string { return "SizeOf(" + t.typeName(typ) + ")" }

// shape gives the two arguments by which the runtime allocates values of a type.
func (t *translator) shape(typ types.Type) string {
	return t.sizeOf(typ) + ", " + boolean(hasPointers(typ))
}

func (t *translator) allocate(typ types.Type) string { return "GoNew(" + t.shape(typ) + ")" }

func (t *translator) zero(typ types.Type) string {
	switch name := t.typeName(typ); {
	case is(typ, types.IsBoolean):
		return "False"
	case is(typ, types.IsNumeric):
		return name + "(0)"
	case isWord(typ):
		return name + "(nil)"
	default:
		return "Default(" + name + ")"
	}
}

// isWord reports whether the Pascal type is a pointer.
func isWord(typ types.Type) bool {
	return under[*types.Pointer](typ) || under[*types.Map](typ) || under[*types.Signature](typ) ||
		typ.Underlying() == types.Typ[types.UnsafePointer]
}
