package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Operators: the user's overloads, and the choice between those and the built-in meanings.

// Operators are declared under keys that no identifier can have.
const (
	operatorPrefix   = "operator "
	implicitOperator = operatorPrefix + ":="
	explicitOperator = operatorPrefix + "explicit"
)

// operatorInfo is the usual name of an operator, and how many operands it can have.
type operatorInfo struct {
	name        string
	least, most int
}

var operatorNames = map[string]operatorInfo{
	"+": {"+", 1, 2}, "add": {"+", 2, 2}, "positive": {"+", 1, 1},
	"-": {"-", 1, 2}, "subtract": {"-", 2, 2}, "negative": {"-", 1, 1},
	"*": {"*", 2, 2}, "multiply": {"*", 2, 2}, "/": {"/", 2, 2}, "divide": {"/", 2, 2}, "**": {"**", 2, 2}, "><": {"><", 2, 2},
	"div": {"div", 2, 2}, "intdivide": {"div", 2, 2}, "mod": {"mod", 2, 2}, "modulus": {"mod", 2, 2},
	"shl": {"shl", 2, 2}, "leftshift": {"shl", 2, 2}, "shr": {"shr", 2, 2}, "rightshift": {"shr", 2, 2},
	"and": {"and", 2, 2}, "logicaland": {"and", 2, 2}, "bitwiseand": {"and", 2, 2},
	"or": {"or", 2, 2}, "logicalor": {"or", 2, 2}, "bitwiseor": {"or", 2, 2},
	"xor": {"xor", 2, 2}, "logicalxor": {"xor", 2, 2}, "bitwisexor": {"xor", 2, 2},
	"not": {"not", 1, 1}, "logicalnot": {"not", 1, 1}, "in": {"in", 2, 2},
	"=": {"=", 2, 2}, "equal": {"=", 2, 2}, "<>": {"<>", 2, 2}, "notequal": {"<>", 2, 2},
	"<": {"<", 2, 2}, "lessthan": {"<", 2, 2}, "<=": {"<=", 2, 2}, "lessthanorequal": {"<=", 2, 2},
	">": {">", 2, 2}, "greaterthan": {">", 2, 2}, ">=": {">=", 2, 2}, "greaterthanorequal": {">=", 2, 2},
	":=": {":=", 1, 1}, "implicit": {":=", 1, 1}, "explicit": {"explicit", 1, 1},
	"inc": {"inc", 1, 1}, "dec": {"dec", 1, 1}, "enumerator": {"enumerator", 1, 1},
	"initialize": {"initialize", 1, 1}, "finalize": {"finalize", 1, 1}, "addref": {"addref", 1, 1}, "copy": {"copy", 2, 2},
}

func (c *checker) nameOperator(r *sem.Routine) {
	info, known := operatorNames[r.Name.Key]
	switch count := len(r.Sig.Params); {
	case !known:
		c.errorf(r.Pos, "'%s' is not an operator that can be overloaded", r.Name.Text)
	case count < info.least || count > info.most:
		c.errorf(r.Pos, "operator %s cannot have %d operands", r.Name.Text, count)
	case r.Sig.Result == nil && r.Owner == nil && c.owner == nil:
		c.errorf(r.Pos, "operator %s needs a result type", r.Name.Text)
	case info.name == ":=" && r.Sig.Result == r.Sig.Params[0].Type && c.instance == nil && c.has(dialect.FPC):
		c.errorf(r.Pos, "assignment between equal types cannot be overloaded")
	case r.Owner != nil && r.Sig.Result != r.Owner && (c.instance == nil || !c.instance.isTrial) && !slices.ContainsFunc(r.Sig.Params, func(p *sem.Param) bool { return p.Type == r.Owner }):
		c.errorf(r.Pos, "an operator of %s must take or give one", r.Owner)
	case !c.unit.Bundled && c.isBuiltIn(info.name, r):
		c.errorf(r.Pos, "operator %s already has a meaning for these types", r.Name.Text)
	}
	r.Name = &token.Name{Text: r.Name.Text, Key: operatorPrefix + info.name}
	r.Directives |= ast.Overload
}

// isBuiltIn reports whether the language has the operator that r would overload.
func (c *checker) isBuiltIn(name string, r *sem.Routine) bool {
	var operands []sem.Expr
	for _, p := range r.Sig.Params {
		if kind := p.Type.Kind; kind == sem.Record || kind == sem.Variant || kind == sem.Invalid {
			return false
		}
		operands = append(operands, c.ref(&sem.Variable{Type: p.Type, High: &sem.Variable{Type: c.NativeInt}}))
	}
	switch op := token.Spelled(name); {
	case op == token.Assign:
		return r.Sig.Result != nil && r.Sig.Result.Kind != sem.Variant && c.matchBuiltin(operands[0], r.Sig.Result).How != typing.Impossible
	case name == "explicit":
		return r.Sig.Result != nil && r.Sig.Result.IsOrdinal() && operands[0].Type().IsOrdinal()
	case op == token.EOF:
		return false
	case len(operands) == 2 && isRelation(op) && operands[0].Type().Kind == sem.Set && typing.Equivalent(operands[0].Type(), operands[1].Type()):
		return true
	case len(operands) == 1:
		return c.builtinUnary(op, operands[0], r.Pos) != nil
	default:
		return operands[0].Type().Kind != sem.DynArray && c.builtinBinary(op, operands[0], operands[1], r.Pos) != nil
	}
}

// operators lists the overloads of an operator that are in scope, or belong to one of the types.
func (c *checker) operators(key string, types ...*sem.Type) []*sem.Routine {
	list := c.routines(c.scope, key)
	for i, t := range types {
		if t.Kind == sem.Record && (i == 0 || t.Struct != types[0].Struct) {
			r, _ := t.Members.Lookup(key).(*sem.Routine)
			for ; r != nil; r = r.Next {
				list = append(list, r)
			}
		}
	}
	return list
}

// conversionOperator finds the user's conversion of e to a type, or nil.
func (c *checker) conversionOperator(key string, e sem.Expr, to *sem.Type) *sem.Routine {
	var exactly, nearly, short []*sem.Routine
	for _, r := range c.operators(key, e.Type(), to) {
		switch result := r.Sig.Result; {
		case result == nil:
		case result.Kind == sem.ShortString && to.Kind == sem.ShortString && key == implicitOperator:
			// Whatever the capacity, ShortString serves; another result does only if it has no rival.
			if result.High == c.ShortString.High {
				exactly = append(exactly, r)
			} else if c.matchBuiltin(e, r.Sig.Params[0].Type).How != typing.Impossible {
				short = append(short, r)
			}
		case result == to:
			exactly = append(exactly, r)
		case typing.Equivalent(result, to) || result.Descends(to):
			nearly = append(nearly, r)
		}
	}
	if len(short) == 1 {
		nearly = short
	}
	if exactly == nil && nearly == nil {
		return nil
	}
	inner := *c
	inner.inConversion = true
	if r := inner.bestConversion(exactly, e); r != nil {
		return r
	}
	return inner.bestConversion(nearly, e)
}

// bestConversion chooses more coarsely than a call does, as in fpc: of one rank the oldest wins, however near the others are.
func (c *checker) bestConversion(routines []*sem.Routine, e sem.Expr) *sem.Routine {
	best := c.bestOverload(routines, []argument{{e: e}})
	if t := e.Type(); best == nil || best.Unit.Bundled || t.Kind == sem.Variant || t == c.Pending {
		return best
	}
	for _, r := range routines {
		if shareScope(r, best) && c.conversionRank(e, r.Sig.Params[0]) <= c.conversionRank(e, best.Sig.Params[0]) {
			best = r
		}
	}
	return best
}

func (c *checker) conversionRank(e sem.Expr, param *sem.Param) int {
	from, to := e.Type(), param.Type
	switch m := c.matchParam(e, param); {
	case m.How == typing.Impossible:
		return typing.BeyondFPC + 1
	case m.Rank == typing.Exact || m.Rank > typing.Mild:
		return m.Rank
	case to.Kind == sem.Integer && m.Rank == typing.Equal:
		return either(c.StorageOf(from) == c.StorageOf(to), typing.Equal, typing.Mild)
	case to.Kind == sem.Real && from.Kind == sem.Real && m.Distance != 0:
		return either(m.Distance < typing.LossPenalty, typing.Mild, typing.Mild+1)
	case to.Kind == sem.Class && m.Distance != 0:
		return typing.Mild + 2
	default:
		return m.Rank
	}
}

func (c *checker) callOperator(r *sem.Routine, pos source.Pos, operands ...sem.Expr) sem.Expr {
	return c.callRoutine(&routineOperand{routines: []*sem.Routine{r}, pos: pos}, asArguments(operands, pos))
}

func asArguments(operands []sem.Expr, pos source.Pos) []argument {
	args := make([]argument, len(operands))
	for i, e := range operands {
		args[i] = argument{e: e, pos: pos}
	}
	return args
}

// overloaded applies the user's operator of this name, or gives nil if none takes the operands.
func (c *checker) overloaded(name string, pos source.Pos, operands ...sem.Expr) sem.Expr {
	candidates := c.operators(operatorPrefix+name, operands[0].Type(), operands[len(operands)-1].Type())
	args := asArguments(operands, pos)
	best, rival := c.rankOverloads(candidates, args)
	if best.Routine == nil {
		return nil
	}
	c.refuseTie(best, rival, args, pos)
	return c.callOperator(best.Routine, pos, operands...)
}

func (c *checker) unary(op token.Kind, x sem.Expr, pos source.Pos) sem.Expr {
	if isBad(x) {
		return x
	}
	if e := c.builtinUnary(op, x, pos); e != nil {
		return e
	}
	if e := c.overloaded(op.String(), pos, x); e != nil {
		return e
	}
	return c.exprErrorf(pos, "operator %s does not apply to %s", op.Quoted(), x.Type())
}

func (c *checker) binary(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	x, y = c.binaryOperand(x, y, pos), c.binaryOperand(y, x, pos)
	if isBad(x, y) {
		return c.bad
	}
	hasRecord := x.Type().Kind == sem.Record || y.Type().Kind == sem.Record
	if !hasRecord {
		if e := c.builtinBinary(op, x, y, pos); e != nil {
			return e
		}
	}
	if e := c.overloaded(op.String(), pos, x, y); e != nil {
		return e
	}
	if op == token.NotEqual {
		if e := c.overloaded(token.Equal.String(), pos, x, y); e != nil {
			return c.unary(token.Not, e, pos)
		}
	}
	x, y = c.value(x, pos), c.value(y, pos)
	if isBad(x, y) {
		return c.bad
	}
	c.exprErrorf(pos, "operator %s does not apply to %s and %s", op.Quoted(), x.Type(), y.Type())
	c.cure(c.operatorCure(op, x, y, pos))
	return c.bad
}

// binaryOperand resolves e as far as the other operand allows. A list stays as it is.
func (c *checker) binaryOperand(e, other sem.Expr, pos source.Pos) sem.Expr {
	switch operand := e.(type) {
	case *listOperand:
		return e
	case *routineOperand:
		if r := c.suitingRoutine(operand, other.Type()); r != nil && operand.addressTaken {
			return c.routineValue(operand, r, other.Type())
		}
	}
	if e.Type().IsClosure() && other.Type() == c.Nil {
		return e
	}
	return c.fourCharCode(c.value(e, pos), other.Type())
}

// builtinBinary gives nil if the language has no such operator.
func (c *checker) builtinBinary(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	if op == token.In {
		return c.membership(c.value(x, pos), y, pos)
	}
	if e := c.joinArrays(op, x, y, pos); e != nil {
		return e
	}
	if x.Type() == c.Pending || y.Type() == c.Pending {
		x, y = c.listBeside(x, y, pos), c.listBeside(y, x, pos)
		if isBad(x, y) {
			return c.bad
		}
	}
	a, b := x.Type(), y.Type()
	switch {
	case a.Kind == sem.Integer && b.Kind == sem.Integer && op != token.Slash:
		return c.integerOperation(op, x, y, pos)
	case a.IsNumber() && b.IsNumber():
		return c.numberOperation(op, x, y, pos)
	case a.Kind == sem.Variant || b.Kind == sem.Variant:
		return c.variantOperation(op, x, y)
	case a.Kind == sem.Boolean && b.Kind == sem.Boolean:
		return c.booleanOperation(op, x, y, pos)
	case a.IsOrdinal() && typing.SameOrdinalFamily(a, b) && isRelation(op):
		return c.compareIntegers(op, c.resize(x, c.IntegerLike(a)), c.resize(y, c.IntegerLike(b)))
	case a.Kind == sem.Enum && b.Kind != sem.Set && c.routine == nil && isLiteralOrdinal(x) && isLiteralOrdinal(y):
		return c.integerOperation(op, c.resize(x, c.LongInt), c.resize(y, c.LongInt), pos)
	case a.Kind == sem.Set && b.Kind == sem.Set:
		return c.setOperation(op, x, y, pos)
	case typing.IsText(a) && typing.IsText(b) && !areAddresses(op, a, b) && op == token.Plus:
		return c.concatenate(x, y)
	case typing.IsText(a) && typing.IsText(b) && !areAddresses(op, a, b) && isRelation(op):
		return c.compareStrings(op, x, y)
	case isRelation(op):
		return c.compareAddresses(op, x, y, pos)
	}
	return c.pointerArithmetic(op, x, y)
}

// isLiteralOrdinal allows the arithmetic that may stand among the values of an enumeration.
func isLiteralOrdinal(e sem.Expr) bool {
	k, isConst := e.(*sem.Const)
	return isConst && k.T.IsOrdinal()
}

// areAddresses reports whether two pieces of text are compared by where they lie.
func areAddresses(op token.Kind, a, b *sem.Type) bool {
	if b.Kind == sem.Pointer {
		a, b = b, a
	}
	return a.Kind == sem.Pointer && (b.Kind == sem.Pointer || b.Kind == sem.Array && op != token.Plus)
}

// listBeside gives brackets their meaning next to another operand.
func (c *checker) listBeside(e, other sem.Expr, pos source.Pos) sem.Expr {
	list, isList := e.(*listOperand)
	switch t := other.Type(); {
	case isList && t.Kind == sem.Set && t != c.EmptySet:
		return c.buildSet(list, c.widestSetOf(t.Elem))
	case isList && t.Kind == sem.DynArray:
		return c.convert(e, t, pos)
	}
	return c.value(e, pos)
}

func (c *checker) compareAddresses(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	a, b := x.Type(), y.Type()
	isEquality := op == token.Equal || op == token.NotEqual
	comparable := func(t *sem.Type) bool {
		isOrdered, isReference := t.Kind == sem.Pointer || t.HoldsChars(sem.Array), t.IsAddress() && t.Kind != sem.LongString || t.Kind == sem.Proc
		return isOrdered || isEquality && isReference
	}
	if !comparable(a) || !comparable(b) {
		return nil
	}
	switch {
	case a.Kind == sem.Proc && b.Kind == sem.Proc, a.Kind == sem.Proc && b.Kind == sem.Pointer, a.Kind == sem.Pointer && b.Kind == sem.Proc:
		x, y = c.codeOf(x), c.codeOf(y)
	case c.matchBuiltin(y, a).How != typing.Impossible && a.Kind != sem.Array:
		y = c.convert(y, a, pos)
	case c.matchBuiltin(x, b).How != typing.Impossible:
		x = c.convert(x, b, pos)
	case a.Kind != sem.Pointer || b.Kind != sem.Pointer || !c.unit.Bundled:
		return nil
	}
	return c.relation(op, retype(x, c.Pointer), retype(y, c.Pointer))
}

func (c *checker) pointerArithmetic(op token.Kind, x, y sem.Expr) sem.Expr {
	decay := func(e sem.Expr) sem.Expr {
		if t := e.Type(); t.HoldsChars(sem.Array) && t.Low == 0 {
			return cast(c.addressOf(e), c.PointerTo(t.Elem))
		}
		return e
	}
	x, y = decay(x), decay(y)
	if op == token.Plus && y.Type().Kind == sem.Pointer {
		x, y = y, x
	}
	a, b := x.Type(), y.Type()
	switch {
	case a.Kind != sem.Pointer || a == c.Nil || !c.canIndex(a) || op != token.Plus && op != token.Minus:
		return nil
	case b.Kind == sem.Integer:
		return c.advance(x, op, y)
	case b.Kind != sem.Pointer || op != token.Minus || !c.unit.Bundled && c.matchBuiltin(y, a).How == typing.Impossible && c.matchBuiltin(x, b).How == typing.Impossible:
		return nil
	}
	bytes := c.wrapping(op, c.reinterpret(x, c.NativeInt), c.reinterpret(y, c.NativeInt))
	if a.Elem.Size <= 1 || b.Elem == c.Untyped {
		return bytes
	}
	return c.wrapping(token.Div, bytes, c.NativeConst(a.Elem.Size))
}
