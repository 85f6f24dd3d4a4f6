package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

var operators = map[token.Token]string{
	token.ADD: "+", token.SUB: "-", token.MUL: "*", token.QUO: "div", token.REM: "mod",
	token.AND: "and", token.OR: "or", token.XOR: "xor", token.AND_NOT: "and not", token.SHL: "shl", token.SHR: "shr",
	token.EQL: "=", token.NEQ: "<>", token.LSS: "<", token.LEQ: "<=", token.GTR: ">", token.GEQ: ">=",
}

func infix(x string, op token.Token, y string) string { return x + " " + operators[op] + " " + y }

// wrap cuts the result of an integer operation back to its type, since Pascal computes in a wider one.
func (t *translator) wrap(typ types.Type, code string) string {
	if name := t.typeName(typ); name != "Int64" {
		return call(name, code)
	}
	return "(" + code + ")"
}

func (r *routine) binary(op token.Token, x, y value) string {
	switch op {
	case token.EQL:
		return r.equal(x, y, false)
	case token.NEQ:
		return r.equal(x, y, true)
	case token.LSS, token.LEQ, token.GTR, token.GEQ:
		return compare(op, x, y)
	case token.SHL, token.SHR:
		return r.shift(op, x, y)
	}
	switch {
	case is(x.typ, types.IsString):
		return call("GoConcat", x.code, y.code)
	case is(x.typ, types.IsFloat) && op == token.QUO:
		return call("Go"+r.typeName(x.typ), x.code+" / "+y.code)
	case is(x.typ, types.IsFloat):
		return call("Go"+r.typeName(x.typ), infix(x.code, op, y.code))
	case op == token.QUO || op == token.REM:
		return r.divide(op, x, y)
	}
	return r.wrap(x.typ, infix(x.code, op, y.code))
}

func compare(op token.Token, x, y value) string {
	switch {
	case is(x.typ, types.IsString):
		return "(" + infix(call("GoCompare", x.code, y.code), op, "0") + ")"
	case !is(x.typ, types.IsFloat):
		return "(" + infix(x.code, op, y.code) + ")"
	case op == token.GTR || op == token.GEQ:
		x, y = y, x
	}
	if op == token.LSS || op == token.GTR {
		return call("GoLess", x.code, y.code)
	}
	return call("GoAtMost", x.code, y.code)
}

// literal gives the number that code spells, if it is one from 0 up.
func literal(code string) (int64, bool) {
	n, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimPrefix(code, "QWord("), ")"), 10, 64)
	return n, err == nil
}

func (r *routine) divide(op token.Token, x, y value) string {
	if _, isLiteral := literal(y.code); isLiteral || is(x.typ, types.IsUnsigned) {
		return r.wrap(x.typ, infix(x.code, op, y.code))
	}
	if op == token.QUO {
		return r.wrap(x.typ, call("GoDiv", x.code, y.code))
	}
	return r.wrap(x.typ, call("GoMod", x.code, y.code))
}

// shift works on 64 bits. Pascal masks the count, so any but a small constant goes through the runtime.
func (r *routine) shift(op token.Token, x, y value) string {
	n, isLiteral := literal(y.code)
	isSmall, arithmetic := isLiteral && n < 64, op == token.SHR && !is(x.typ, types.IsUnsigned)
	code := ""
	switch bits, count := call("QWord", x.code), call("QWord", y.code); {
	case isSmall && arithmetic:
		code = call("SarInt64", x.code, integer(n))
	case isSmall:
		code = infix(bits, op, integer(n))
	case arithmetic:
		code = call("GoSar", x.code, count)
	case op == token.SHL:
		code = call("GoShl", bits, count)
	default:
		code = call("GoShr", bits, count)
	}
	return call(r.typeName(x.typ), code)
}

// convert makes the conversions that an assignment implies.
func (r *routine) convert(v value, to types.Type) value {
	switch {
	case isNil(v):
		return value{r.zero(to), to}
	case types.IsInterface(to) && !types.IsInterface(v.typ):
		return value{r.box(v), to}
	}
	return value{v.code, to}
}

func (r *routine) conversion(e *ast.CallExpr) string {
	v, to := r.expr(e.Args[0]), r.typeOf(e)
	if exact := r.info.Types[e.Args[0]].Value; exact != nil && is(to, types.IsNumeric) {
		return call(r.typeName(to), r.constant(exact, to)) // to a type parameter, or the whole would be constant
	}
	switch from := v.typ; {
	case isNil(v) || types.IsInterface(to) || r.typeName(from) == r.typeName(to):
		return r.convert(v, to).code
	case is(to, types.IsNumeric) && is(from, types.IsNumeric):
		return r.convertNumber(v, to)
	case is(to, types.IsString) && is(from, types.IsInteger):
		return call(r.runtime("RuneString"), r.convertNumber(v, intType))
	case is(to, types.IsString) && bitsOf(elemOf(from)) == 8:
		return call("GoBytesToString", v.code)
	case is(to, types.IsString):
		return call(r.runtime("RunesToString"), v.code)
	case is(from, types.IsString) && bitsOf(elemOf(to)) == 8:
		return call("GoStringToBytes", v.code)
	case is(from, types.IsString):
		return call(r.runtime("StringToRunes"), v.code)
	case under[*types.Slice](from) && under[*types.Array](to):
		return r.arrayIn(v, to) + "^"
	case under[*types.Slice](from):
		return r.arrayIn(v, elemOf(to))
	case is(to, types.IsInteger):
		return call("GoAddress", v.code)
	case isWord(to) && isWord(from):
		return call(r.typeName(to), v.code)
	case under[*types.Struct](to):
		return call(r.pointerTo(to), addressOf(r.simple(v).code)) + "^" // only the tags differ
	}
	refuse(e.Pos(), "the conversion from %s to %s is outside the subset", v.typ, to)
	return ""
}

func (r *routine) arrayIn(slice value, array types.Type) string {
	return call(r.pointerTo(array), call("GoArrayIn", slice.code, integer(array.Underlying().(*types.Array).Len())))
}

func (t *translator) convertNumber(v value, to types.Type) string {
	switch from, name := t.typeName(v.typ), t.typeName(to); {
	case from == name:
		return v.code
	case is(v.typ, types.IsFloat) && is(to, types.IsFloat):
		return call("Go"+name, v.code)
	case is(to, types.IsFloat) && from == "QWord":
		return call("GoUnsignedTo"+name, v.code)
	case is(to, types.IsFloat):
		return call("GoSignedTo"+name, v.code)
	case is(v.typ, types.IsFloat) && name == "QWord":
		return call("GoTruncUnsigned", v.code)
	case is(v.typ, types.IsFloat):
		return call(name, call("GoTrunc", v.code))
	default:
		return call(name, v.code)
	}
}
