package gopas

import (
	"go/types"
	"slices"
)

// bindings give the type arguments of the instance that is being translated.
type bindings map[*types.TypeParam]types.Type

func bind(params *types.TypeParamList, args []types.Type) bindings {
	b := bindings{}
	for i, arg := range args {
		b[params.At(i)] = arg
	}
	return b
}

// substitute replaces the type parameters in a type.
func (t *translator) substitute(typ types.Type, b bindings) types.Type {
	if len(b) == 0 {
		return typ
	}
	switch typ := types.Unalias(typ).(type) {
	case *types.TypeParam:
		return b[typ]
	case *types.Pointer:
		return types.NewPointer(t.substitute(typ.Elem(), b))
	case *types.Slice:
		return types.NewSlice(t.substitute(typ.Elem(), b))
	case *types.Array:
		return types.NewArray(t.substitute(typ.Elem(), b), typ.Len())
	case *types.Map:
		return types.NewMap(t.substitute(typ.Key(), b), t.substitute(typ.Elem(), b))
	case *types.Tuple:
		return t.substituteTuple(typ, b)
	case *types.Signature:
		params, results := t.substituteTuple(typ.Params(), b), t.substituteTuple(typ.Results(), b)
		return types.NewSignatureType(nil, nil, nil, params, results, typ.Variadic())
	case *types.Struct:
		var fields []*types.Var
		var tags []string
		for i, f := range slices.Collect(typ.Fields()) {
			fields = append(fields, types.NewField(f.Pos(), f.Pkg(), f.Name(), t.substitute(f.Type(), b), f.Embedded()))
			tags = append(tags, typ.Tag(i))
		}
		return types.NewStruct(fields, tags)
	case *types.Interface:
		var methods []*types.Func
		for m := range typ.Methods() {
			methods = append(methods, types.NewFunc(m.Pos(), m.Pkg(), m.Name(), t.substitute(m.Type(), b).(*types.Signature)))
		}
		return types.NewInterfaceType(methods, nil).Complete()
	case *types.Named:
		if typ.TypeArgs().Len() > 0 {
			// Without validation there is no error.
			instance, _ := types.Instantiate(t.context, typ.Origin(), t.substituteList(typ.TypeArgs(), b), false)
			return instance
		}
	}
	return typ
}

func (t *translator) substituteTuple(tuple *types.Tuple, b bindings) *types.Tuple {
	var vars []*types.Var
	for v := range tuple.Variables() {
		vars = append(vars, types.NewParam(v.Pos(), v.Pkg(), v.Name(), t.substitute(v.Type(), b)))
	}
	return types.NewTuple(vars...)
}

func (t *translator) substituteList(list *types.TypeList, b bindings) (args []types.Type) {
	for arg := range list.Types() {
		args = append(args, t.substitute(arg, b))
	}
	return args
}

// core is Underlying for code that is not instantiated. Of a type parameter it gives one type that its constraint
// lists, or else the constraint.
func core(typ types.Type) types.Type {
	if constraint, isInterface := typ.Underlying().(*types.Interface); isInterface {
		for embedded := range constraint.EmbeddedTypes() {
			if union, isUnion := embedded.(*types.Union); isUnion {
				embedded = union.Term(0).Type()
			}
			if found := core(embedded); !types.IsInterface(found) {
				return found
			}
		}
	}
	return typ.Underlying()
}
