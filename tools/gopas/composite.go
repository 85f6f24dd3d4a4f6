package gopas

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
)

// item is one part of a struct, array or slice literal.
type item struct {
	index int64
	expr  ast.Expr
}

// items numbers the parts of a literal, and gives the length that they need.
func (l *loader) items(e *ast.CompositeLit, typ types.Type) (items []item, length int64) {
	next := int64(0)
	for _, part := range e.Elts {
		if pair, hasKey := part.(*ast.KeyValueExpr); hasKey {
			if record, isStruct := typ.Underlying().(*types.Struct); isStruct {
				next = int64(slices.IndexFunc(slices.Collect(record.Fields()), func(field *types.Var) bool {
					return field.Name() == pair.Key.(*ast.Ident).Name
				}))
			} else {
				next, _ = constant.Int64Val(constant.ToInt(l.info.Types[pair.Key].Value))
			}
			part = pair.Value
		}
		items = append(items, item{next, part})
		next++
		length = max(length, next)
	}
	return items, length
}

// composite gives a literal's value, or if typ is a pointer its address.
func (r *routine) composite(e *ast.CompositeLit, typ types.Type) string {
	if under[*types.Pointer](typ) {
		pointer := r.save(value{r.allocate(elemOf(typ)), typ})
		r.fill(dereference(pointer), e)
		return pointer.code
	}
	result := r.temp(typ)
	if !under[*types.Slice](typ) && !under[*types.Map](typ) {
		r.set(result.code, r.zero(typ))
	}
	r.fill(result, e)
	return result.code
}

// fill builds a literal in a place that nothing else can see. A struct or an array starts as zeros.
func (r *routine) fill(place value, e *ast.CompositeLit) {
	if under[*types.Map](place.typ) {
		r.fillMap(place, e)
		return
	}
	items, length := r.items(e, place.typ)
	if under[*types.Slice](place.typ) {
		r.set(place.code, r.makeSlice(place.typ, integer(length), integer(length)))
	}
	for _, item := range items {
		var part value
		if under[*types.Struct](place.typ) {
			part = selectPath(place, []int{int(item.index)})
		} else {
			part = value{r.uncheckedElement(place, integer(item.index)), elemOf(place.typ)}
		}
		inner, isLiteral := item.expr.(*ast.CompositeLit)
		if isLiteral && (under[*types.Struct](part.typ) || under[*types.Array](part.typ)) {
			r.fill(part, inner)
		} else {
			r.set(part.code, r.convert(r.expr(item.expr), part.typ).code)
		}
	}
}

func (t *translator) makeSlice(typ types.Type, length, capacity string) string {
	return call("GoMakeSlice", length, capacity, t.shape(elemOf(typ)))
}

func (r *routine) newSlice(typ types.Type, length int64) value {
	return r.save(value{r.makeSlice(typ, integer(length), integer(length)), typ})
}
