package gopas

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// global gives a package-level variable. Its initial value is static data if it can be, or else set by a routine.
func (t *translator) global(v *types.Var) string {
	if name := t.globals[v]; name != "" {
		return name
	}
	name := t.names.fresh(qualified(v))
	t.globals[v] = name
	initializer := t.values[v]
	if !t.isOurs(v.Pos()) {
		t.requireSound(t.specs[v])
	}
	if initializer != nil && t.isStatic(initializer.Rhs, v.Type()) {
		t.declareData(name, v.Type(), t.static(initializer.Rhs, v.Type()))
		return name
	}
	t.declareData(name, v.Type(), "")
	if initializer != nil {
		t.reachInitializer(initializer)
	}
	return name
}

func (t *translator) declareData(name string, typ types.Type, initial string) {
	if initial != "" {
		initial = " = " + initial
	}
	t.data = append(t.data, "var "+name+": "+t.typeName(typ)+initial+";")
	if hasPointers(typ) {
		t.roots = append(t.roots, name)
	}
}

func (t *translator) reachInitializer(initializer *types.Initializer) {
	if t.initializers[initializer] != "" {
		return
	}
	t.initializers[initializer] = t.names.fresh("Init_" + qualified(initializer.Lhs[0]))
	t.schedule(t.initializers[initializer], func(r *routine) {
		r.source = initializer.Lhs[0].Pos()
		if t.isOurs(r.source) {
			t.origin = r.source
		}
		t.escapes.index(initializer.Rhs)
		for i, v := range r.evaluate(initializer.Rhs) {
			r.set(t.global(initializer.Lhs[i]), r.convert(v, initializer.Lhs[i].Type()).code)
		}
	})
}

// isStatic reports whether a value is made of nothing but literals, with integers, strings and booleans in them.
func (t *translator) isStatic(e ast.Expr, typ types.Type) bool {
	if t.info.Types[e].Value != nil {
		return is(typ, types.IsInteger|types.IsString|types.IsBoolean)
	}
	literal, isLiteral := e.(*ast.CompositeLit)
	if !isLiteral || !under[*types.Struct](typ) && !under[*types.Array](typ) && !under[*types.Slice](typ) {
		return t.info.Types[e].IsNil()
	}
	items, _ := t.items(literal, typ)
	return !slices.ContainsFunc(items, func(item item) bool { return !t.isStatic(item.expr, partType(typ, item.index)) })
}

func partType(typ types.Type, index int64) types.Type {
	if under[*types.Struct](typ) {
		return fieldsOf(typ)[index].typ
	}
	return elemOf(typ)
}

// static spells a typed constant. Without an expression, it is zero.
func (t *translator) static(e ast.Expr, typ types.Type) string {
	literal, _ := e.(*ast.CompositeLit)
	switch exact := t.info.Types[e].Value; {
	case exact != nil && is(typ, types.IsString):
		return staticString(constant.StringVal(exact))
	case exact != nil:
		return t.constant(exact, typ)
	case under[*types.Struct](typ) || under[*types.Array](typ):
		return t.staticParts(literal, typ)
	case literal != nil:
		_, length := t.items(literal, typ)
		name, array := t.names.fresh("Table_"+describe(elemOf(typ))), types.NewArray(elemOf(typ), length)
		t.declareData(name, array, t.staticParts(literal, array))
		return fmt.Sprintf("(data: @%s; len: %d; cap: %[2]d)", name, length)
	case is(typ, types.IsString):
		return staticString("")
	case is(typ, types.IsNumeric):
		return "0"
	case is(typ, types.IsBoolean):
		return "False"
	case under[*types.Slice](typ):
		return "(data: nil; len: 0; cap: 0)"
	case types.IsInterface(typ):
		return "(kind: 0; data: nil)"
	}
	return "nil"
}

func (t *translator) staticParts(literal *ast.CompositeLit, typ types.Type) string {
	const lineLength = 100
	given := map[int64]ast.Expr{}
	if literal != nil {
		items, _ := t.items(literal, typ)
		for _, item := range items {
			given[item.index] = item.expr
		}
	}
	var parts []string
	array, isArray := typ.Underlying().(*types.Array)
	if !isArray {
		for i, field := range fieldsOf(typ) {
			parts = append(parts, field.code+": "+t.static(given[int64(i)], field.typ))
		}
		return "(" + strings.Join(parts, "; ") + ")"
	}
	column := 0
	for i := range max(array.Len(), 1) {
		part := t.static(given[i], array.Elem())
		if column += len(part) + len(", "); column > lineLength {
			part, column = "\n  "+part, len(part)
		}
		parts = append(parts, part)
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// reachEntry reaches what runs whether or not anything refers to it. A library's variables wait until they are used.
func (t *translator) reachEntry() {
	for _, p := range t.order {
		for _, initializer := range p.initOrder {
			if t.origin = initializer.Lhs[0].Pos(); p.ours && contains(initializer.Rhs, t.isEffect) {
				t.reachInitializer(initializer)
			}
		}
		for _, fn := range p.inits {
			t.function(fn, nil)
		}
	}
	main, hasMain := t.main.Scope().Lookup("main").(*types.Func)
	if !hasMain {
		refuse(token.NoPos, "there is no function main")
	}
	t.function(main, nil)
}

// startUp gives the routines that the program runs, in Go's order.
func (t *translator) startUp() (names []string) {
	for _, p := range t.order {
		for _, initializer := range p.initOrder {
			if name := t.initializers[initializer]; name != "" {
				names = append(names, name)
			}
		}
		for _, fn := range p.inits {
			names = append(names, t.function(fn, nil))
		}
	}
	return append(names, t.function(t.main.Scope().Lookup("main").(*types.Func), nil))
}
