package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

// expr translates an expression that order has seen. It may emit statements. The code that it gives binds as tightly
// as a name does, and can be assigned to if the Go expression is addressable.
func (r *routine) expr(e ast.Expr) value {
	if v, isHoisted := r.hoisted[e]; isHoisted {
		return v
	}
	typ := r.typeOf(e)
	if exact := r.info.Types[e].Value; exact != nil {
		return value{r.constant(exact, typ), typ}
	}
	if r.info.Types[e].IsNil() {
		return value{"nil", types.Typ[types.UntypedNil]}
	}
	if _, isFunction := r.info.Uses[calleeName(e)].(*types.Func); isFunction {
		return value{r.functionValue(e), typ}
	}
	return value{r.operation(e, typ), typ}
}

func (r *routine) operation(e ast.Expr, typ types.Type) string {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return r.expr(e.X).code
	case *ast.Ident:
		return r.variable(r.info.Uses[e].(*types.Var))
	case *ast.SelectorExpr:
		if selection := r.info.Selections[e]; selection != nil {
			return selectPath(r.expr(e.X), selection.Index()).code
		}
		return r.variable(r.info.Uses[e.Sel].(*types.Var))
	case *ast.StarExpr:
		return dereference(r.expr(e.X)).code
	case *ast.IndexExpr:
		return r.index(e, typ)
	case *ast.SliceExpr:
		return r.slice(e)
	case *ast.CallExpr:
		return r.callExpr(e)
	case *ast.FuncLit:
		return r.functionLiteral(e)
	case *ast.CompositeLit:
		return r.composite(e, typ)
	case *ast.TypeAssertExpr:
		return r.assertion(e, typ)
	case *ast.UnaryExpr:
		return r.unary(e, typ)
	case *ast.BinaryExpr:
		if isLogical(e) {
			return r.logical(e)
		}
		return r.binary(e.Op, r.expr(e.X), r.expr(e.Y))
	}
	refuse(e.Pos(), "this expression is outside the subset")
	return ""
}

func (r *routine) variable(v *types.Var) string {
	if v.Kind() == types.PackageVar {
		return r.global(v)
	}
	return r.places[v]
}

func isNil(v value) bool { return v.typ == types.Typ[types.UntypedNil] }

// addressOf gives an untyped pointer.
func addressOf(place string) string {
	if pointer, isTarget := strings.CutSuffix(place, "^"); isTarget {
		return pointer
	}
	return "@" + place
}

func dereference(pointer value) value { return value{pointer.code + "^", elemOf(pointer.typ)} }

// selectPath follows fields by their numbers, and the pointers between them.
func selectPath(v value, path []int) value {
	for _, i := range path {
		if under[*types.Pointer](v.typ) {
			v = dereference(v)
		}
		field := fieldsOf(v.typ)[i]
		v = value{v.code + "." + field.code, field.typ}
	}
	return v
}

func (r *routine) unary(e *ast.UnaryExpr, typ types.Type) string {
	if literal, isLiteral := ast.Unparen(e.X).(*ast.CompositeLit); isLiteral && e.Op == token.AND {
		return r.composite(literal, typ)
	}
	switch x := r.expr(e.X).code; {
	case e.Op == token.AND:
		return call(r.typeName(typ), addressOf(x))
	case e.Op == token.ADD:
		return x
	case e.Op == token.NOT:
		return "(not " + x + ")"
	case e.Op == token.XOR:
		return r.wrap(typ, "not "+x)
	case e.Op == token.SUB && is(typ, types.IsFloat):
		return call("GoNegate"+r.typeName(typ), x)
	case e.Op == token.SUB:
		return r.wrap(typ, "-Int64("+x+")")
	}
	refuse(e.Pos(), "channels are outside the subset")
	return ""
}

// asInt gives an index or a length as an Int64.
func (r *routine) asInt(e ast.Expr) string { return r.convertNumber(r.expr(e), intType) }

func (r *routine) index(e *ast.IndexExpr, typ types.Type) string {
	x := r.expr(e.X)
	if under[*types.Map](x.typ) {
		return r.lookUp(x, r.expr(e.Index), typ)
	}
	return r.element(x, r.asInt(e.Index))
}

// element indexes a string, a slice, an array or a pointer to one, with a check.
func (r *routine) element(x value, i string) string {
	switch u := x.typ.Underlying().(type) {
	case *types.Pointer:
		return r.element(dereference(x), i)
	case *types.Array:
		if n, err := strconv.ParseInt(i, 10, 64); err != nil || n >= u.Len() {
			i = call("GoIndex", i, integer(u.Len()))
		}
		return x.code + "[" + i + "]"
	}
	if isPath(x.code) {
		return r.uncheckedElement(x, call("GoIndex", i, x.code+".len"))
	}
	if is(x.typ, types.IsString) {
		return call("GoByteAt", x.code, i)
	}
	return call(r.pointerTo(elemOf(x.typ)), call("GoElement", x.code, i, r.sizeOf(elemOf(x.typ)))) + "^"
}

func (r *routine) uncheckedElement(x value, i string) string {
	if under[*types.Array](x.typ) {
		return x.code + "[" + i + "]"
	}
	return r.pointerTo(elemOf(x.typ)) + "(" + x.code + ".data)[" + i + "]"
}

func (r *routine) slice(e *ast.SliceExpr) string {
	x := r.expr(e.X)
	if under[*types.Pointer](x.typ) {
		x = dereference(x)
	}
	if array, isArray := x.typ.Underlying().(*types.Array); isArray {
		x = value{call("GoSliceOf", addressOf(x.code), integer(array.Len())), types.NewSlice(array.Elem())}
	}
	low, high := "0", ""
	if e.Low != nil {
		low = r.asInt(e.Low)
	}
	if e.High != nil {
		high = r.asInt(e.High)
	} else {
		x = r.simple(x)
		high = x.code + ".len"
	}
	switch {
	case is(x.typ, types.IsString):
		return call("GoSubstring", x.code, low, high)
	case e.Max != nil:
		x.code = call("GoLimit", x.code, r.asInt(e.Max))
	}
	return call("GoSubslice", x.code, low, high, r.sizeOf(elemOf(x.typ)))
}

// withOK gives the result of a map index or a type assertion: a value or zero, and if typ is a tuple also which.
func (r *routine) withOK(typ types.Type, test string, found func(types.Type) string) string {
	result := r.temp(typ)
	r.set(result.code, r.zero(typ))
	r.block("if "+test+" then", func() {
		if tuple, isTuple := typ.(*types.Tuple); isTuple {
			r.set(result.code+".r0", found(tuple.At(0).Type()))
			r.set(result.code+".r1", "True")
		} else {
			r.set(result.code, found(typ))
		}
	})
	return result.code
}
