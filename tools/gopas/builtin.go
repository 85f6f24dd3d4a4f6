package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// builtin gives the code for a call of a built-in function. That of one without a result is a procedure call.
func (r *routine) builtin(name string, e *ast.CallExpr) string {
	typ := r.typeOf(e)
	switch name {
	case "make":
		return r.make(e, typ)
	case "new":
		pointer := r.save(value{r.allocate(elemOf(typ)), typ})
		if !r.info.Types[e.Args[0]].IsType() {
			r.set(pointer.code+"^", r.expr(e.Args[0]).code)
		}
		return pointer.code
	case "Sizeof":
		return call("QWord", r.sizeOf(r.typeOf(e.Args[0])))
	case "recover":
		return "GoRecover()"
	}
	args := r.operands(e.Args)
	switch name {
	case "len", "cap":
		return length(name, args[0])
	case "append":
		return r.append(r.convert(args[0], typ), args[1:], e.Ellipsis.IsValid())
	case "copy":
		return call("GoCopy", args[0].code, asSlice(args[1]), r.sizeOf(elemOf(args[0].typ)))
	case "delete":
		return call("GoMapDelete", args[0].code, r.key(args[0], args[1]))
	case "clear":
		if under[*types.Map](args[0].typ) {
			return call("GoMapClear", args[0].code)
		}
		return call("GoClear", args[0].code, r.sizeOf(elemOf(args[0].typ)))
	case "min", "max":
		return r.extreme(name, args, typ)
	case "panic":
		return call("GoPanic", r.convert(args[0], anyType).code)
	case "print":
		if !r.isOurs(e.Pos()) {
			return call(r.runtime("PrintFault")) // math/big explains itself just before it panics
		}
	case "String":
		return call("GoStringOf", args[0].code, r.convertNumber(args[1], intType))
	case "Slice":
		return call("GoSliceOf", args[0].code, r.convertNumber(args[1], intType))
	case "StringData", "SliceData":
		return call(r.typeName(typ), args[0].code+".data")
	}
	refuse(e.Pos(), "%s is outside the subset", name)
	return ""
}

// discard emits a call for its effects.
func (r *routine) discard(call string) { r.emit("%s;", call) }

func length(name string, x value) string {
	switch u := x.typ.Underlying().(type) {
	case *types.Map:
		return call("GoMapLength", x.code)
	case *types.Pointer:
		return length(name, dereference(x))
	case *types.Array:
		return integer(u.Len())
	}
	return x.code + "." + name
}

func asSlice(x value) string {
	if is(x.typ, types.IsString) {
		return call("GoBytesIn", x.code)
	}
	return x.code
}

func (r *routine) make(e *ast.CallExpr, typ types.Type) string {
	switch {
	case under[*types.Map](typ):
		return r.makeMap(typ)
	case !under[*types.Slice](typ):
		refuse(e.Pos(), "channels are outside the subset")
	case len(e.Args) == 3:
		return r.makeSlice(typ, r.asInt(e.Args[1]), r.asInt(e.Args[2]))
	}
	length := r.simple(value{r.asInt(e.Args[1]), intType}).code
	return r.makeSlice(typ, length, length)
}

func (r *routine) append(slice value, items []value, spread bool) string {
	elem := elemOf(slice.typ)
	if spread && !isNil(items[0]) {
		return call("GoAppendAll", slice.code, asSlice(items[0]), r.shape(elem))
	}
	if spread || len(items) == 0 {
		return slice.code
	}
	for i, item := range items {
		items[i] = r.convert(item, elem)
	}
	items = r.detach(items)
	result, count := r.save(slice), integer(int64(len(items)))
	s := result.code
	r.emit("if %s.cap - %s.len < %s then %s := %s;", s, s, count, s, call("GoGrow", s, count, r.shape(elem)))
	for _, item := range items {
		r.set(r.uncheckedElement(result, s+".len"), item.code)
		r.set(s+".len", s+".len + 1")
	}
	return s
}

// extreme translates min and max.
func (r *routine) extreme(name string, args []value, typ types.Type) string {
	title := strings.ToUpper(name[:1]) + name[1:]
	result := args[0]
	for _, arg := range args[1:] {
		switch {
		case is(typ, types.IsFloat):
			result.code = call("Go"+r.typeName(typ), call(r.runtime(title), result.code, arg.code))
		case is(typ, types.IsInteger) && r.typeName(typ) != "QWord":
			result.code = r.wrap(typ, call("Go"+title, result.code, arg.code))
		default:
			beats := map[string]token.Token{"min": token.LSS, "max": token.GTR}[name]
			result, arg = r.save(result), r.simple(arg)
			r.emit("if %s then %s := %s;", compare(beats, arg, result), result.code, arg.code)
		}
	}
	return result.code
}
