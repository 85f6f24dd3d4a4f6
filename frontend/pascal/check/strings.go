package check

import (
	"strings"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Conversions, joins and comparisons of text, as calls of the runtime unless the text is constant.

func (c *checker) stringLiteral(literal *token.Literal) sem.Expr {
	var k *sem.Const
	switch {
	case len(literal.Wide) == 1:
		k = typing.OrdinalConst(c.WideChar, int64(literal.Wide[0]))
	case literal.Wide != nil:
		k = typing.TextConst(c.UnicodeString, typing.PackUnits(literal.Wide))
	case len(literal.Bytes) == 1:
		k = typing.OrdinalConst(c.Char, int64(literal.Bytes[0]))
	default:
		k = typing.TextConst(c.AnsiString, literal.Bytes)
	}
	k.Page = c.literalPage(literal.Bytes)
	return k
}

// stringKind is how the library's names speak of a type of string.
func stringKind(t *sem.Type) string {
	switch {
	case t.Kind == sem.ShortString:
		return "Short"
	case t.IsWide():
		return "Unicode"
	}
	return "Ansi"
}

// callString calls the library's routine for a kind of string, which gives a t or changes one.
func (c *checker) callString(name string, t *sem.Type, args ...sem.Expr) *sem.Call {
	if r := c.runtime(name); len(r.Sig.Params) > len(args) {
		args = append(args, typing.OrdinalConst(c.Word, int64(t.CodePage)))
	}
	call := c.callRuntime(name, args...)
	if call.T.Kind == sem.LongString {
		call.T = t
	}
	return call
}

// toString converts any text. The result is a ShortString, whatever the capacity of a short type: a store cuts it.
func (c *checker) toString(e sem.Expr, to *sem.Type) sem.Expr {
	from, kind := e.Type(), stringKind(to)
	if k, _ := e.(*sem.Const); typing.IsLiteral(e) && typing.CanEncode(k, to) {
		return typing.TextAs(k, to)
	}
	switch {
	case from.IsString() && stringKind(from) == kind:
		return c.recode(e, to)
	case from.IsWide() && !from.IsString() && kind != "Unicode":
		return c.toString(c.toString(e, c.UnicodeString), to)
	case from.Kind == sem.ShortString && kind == "Unicode", from.IsWide() && kind == "Short":
		return c.toString(c.toString(e, c.AnsiString), to)
	case from.IsString():
		return c.callString("rt"+stringKind(from)+"To"+kind, to, e)
	}
	if lacksBound(e) {
		c.errorf(c.pos, noBound)
	}
	source := "Char"
	if from.IsWide() {
		source = "WideChar"
	}
	switch from.Kind {
	case sem.Char:
		return c.callString("rt"+source+"To"+kind, to, e)
	case sem.Pointer:
		return c.callString("rtP"+source+"To"+kind, to, e)
	}
	return c.callString("rt"+source+"sTo"+kind, to, e, c.BooleanConst(from.Low == 0))
}

// recode converts between strings of one kind.
func (c *checker) recode(e sem.Expr, to *sem.Type) sem.Expr {
	from := e.Type()
	switch {
	case to.Kind == sem.ShortString:
		return e
	case from.CodePage == to.CodePage || to.CodePage == dialect.NoCodePage && len(c.partsOf(e)) == 1:
		return cast(e, to)
	}
	if parts := c.partsOf(e); len(parts) > 1 {
		return c.join(parts, to)
	}
	if from.CodePage == dialect.NoCodePage {
		return cast(e, to)
	}
	return c.callString("rtAnsiToAnsi", to, e)
}

func (c *checker) toChar(e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	if k, isConst := e.(*sem.Const); isConst && to.IsWide() {
		return &sem.Const{Typed: typed(to), Int: int64(typing.UnitsOf(k)[0]), Page: k.Page}
	} else if e.Type().Size > to.Size && (!isConst || k.Int > 0x7F) {
		e = c.callRuntime("rtWideCharToChar", e)
	} else if e.Type().Size < to.Size {
		e = c.callRuntime("rtCharToWideChar", e)
	}
	return c.toOrdinal(e, to, pos)
}

// toChars fills an array of characters.
func (c *checker) toChars(e sem.Expr, to *sem.Type) sem.Expr {
	if k, _ := e.(*sem.Const); typing.IsLiteral(e) {
		text := typing.TextFor(k, to)

		return typing.TextConst(to, text[:min(int64(len(text)), to.Size)])
	}
	name := "rtAnsiToChars"
	if to.IsWide() {
		name = "rtUnicodeToWideChars"
	}
	s := c.steps()
	array := c.temp(to)
	s.do(c.callRuntime(name, array, e))
	return s.yield(array)
}

// literalPointer is the address of a constant's characters. Its Text includes the terminator.
func (c *checker) literalPointer(k *sem.Const, to *sem.Type) sem.Expr {
	return typing.TextConst(to, typing.TextFor(k, to)+"\x00\x00")
}

// commonString is the type in which two pieces of text are joined or compared.
func (c *checker) commonString(x, y sem.Expr) *sem.Type {
	if x.Type().IsWide() || y.Type().IsWide() {
		return c.UnicodeString
	}
	for _, e := range [...]sem.Expr{x, y} {
		if t := e.Type(); t.Kind == sem.LongString && !typing.IsLiteral(e) {
			return t
		}
	}
	for _, e := range [...]sem.Expr{x, y} {
		t := e.Type()
		isUnbounded := t.Kind == sem.LongString || t.Kind == sem.Pointer || t.Kind == sem.OpenArray || t.Kind == sem.Array && t.Size > 255
		if isUnbounded && c.has(dialect.LongStrings) || typing.IsLiteral(x) && typing.IsLiteral(y) {
			return c.AnsiString
		}
	}
	return c.ShortString
}

// asKindOf converts text to t's kind of string, leaving the code page of a long one alone.
func (c *checker) asKindOf(e sem.Expr, t *sem.Type) sem.Expr {
	if e.Type().IsString() && stringKind(e.Type()) == stringKind(t) && !typing.IsLiteral(e) {
		return e
	}
	return c.toString(e, t)
}

// partsOf gives the strings that e joins, or e alone.
func (c *checker) partsOf(e sem.Expr) []sem.Expr {
	inner := e
	if relabelled, isCast := e.(*sem.Cast); isCast && relabelled.X.Type().CodePage == relabelled.T.CodePage {
		inner = relabelled.X
	}
	if call, isCall := inner.(*sem.Call); isCall && c.joins[call] != nil {
		return c.joins[call]
	}
	return []sem.Expr{e}
}

// join makes one call of the library for any number of long strings.
func (c *checker) join(parts []sem.Expr, t *sem.Type) sem.Expr {
	var call *sem.Call
	switch len(parts) {
	case 1:
		return parts[0]
	case 2:
		call = c.callString("rt"+stringKind(t)+"Concat", t, parts[0], parts[1])
	default:
		call = c.joinInOrder(parts, t)
	}
	c.joins[call] = parts
	return call
}

// joinInOrder evaluates the parts from left to right, as fpc does with more than two.
func (c *checker) joinInOrder(parts []sem.Expr, t *sem.Type) *sem.Call {
	name := "rt" + stringKind(t) + "Join"
	elem := c.runtime(name).Sig.Params[0].Type.Elem
	array := &sem.Compose{Typed: typed(c.ArrayOfLength(elem, len(parts)))}
	for i, part := range parts {
		array.Parts = append(array.Parts, sem.Part{Offset: int64(i) * elem.Size, Value: part})
	}
	return c.callString(name, t, array)
}

func (c *checker) concatenate(x, y sem.Expr) sem.Expr {
	t := c.commonString(x, y)
	if typing.IsLiteral(x) && typing.IsLiteral(y) {
		return c.joinLiterals(x.(*sem.Const), y.(*sem.Const), t)
	}
	x, y = c.asKindOf(x, t), c.asKindOf(y, t)
	if t.Kind == sem.ShortString {
		return c.concatenateShort(x, y)
	}
	// A long sum is joined a piece at a time, since each new part makes the call afresh.
	const maxJoined = 64
	left := c.partsOf(x)
	if len(left) >= maxJoined {
		left = []sem.Expr{x}
	}
	if call, isCall := x.(*sem.Call); isCall {
		delete(c.joins, call)
	}
	return c.join(append(left[:len(left):len(left)], c.partsOf(y)...), t)
}

// literalSum is the latest constant that was joined. The next one probably continues it, and then nothing is copied.
type literalSum struct {
	value *sem.Const
	text  *strings.Builder
}

func (c *checker) joinLiterals(x, y *sem.Const, t *sem.Type) sem.Expr {
	p, q := typing.TextAs(x, t), typing.TextAs(y, t)
	if len(p.Text)+len(q.Text) > maxTextSize {
		c.log.Fatalf(c.pos, "this constant string is longer than %d MiB", maxTextSize>>20)
	}
	if c.literalSum.value != x || x.T != t {
		c.literalSum.text = &strings.Builder{}
		c.literalSum.text.WriteString(p.Text)
	}
	c.literalSum.text.WriteString(q.Text)
	p.Text, c.literalSum.value = c.literalSum.text.String(), p
	if !typing.IsASCII(q.Text) {
		p.Page = q.Page
	}
	return p
}

// concatenateShort keeps fpc's order: two parts are evaluated as arguments are, and more from left to right.
func (c *checker) concatenateShort(x, y sem.Expr) sem.Expr {
	inOrder := func(x, y sem.Expr) sem.Expr {
		s := c.steps()
		if !sem.CallsNothing(x) && !sem.CallsNothing(y) {
			x = s.pin(x)
		}
		return s.yield(c.callRuntime("rtShortConcat", x, y))
	}
	if pair, isCall := x.(*sem.Call); isCall && pair.Routine == c.runtime("rtShortConcat") {
		return inOrder(inOrder(pair.Args[0], pair.Args[1]), y)
	} else if isSequence(x) {
		return inOrder(x, y)
	}
	return c.callRuntime("rtShortConcat", x, y)
}

func (c *checker) compareStrings(op token.Kind, x, y sem.Expr) sem.Expr {
	t := c.commonString(x, y)
	x, y = c.asKindOf(x, t), c.asKindOf(y, t)
	p, isConstX := x.(*sem.Const)
	q, isConstY := y.(*sem.Const)
	isEquality := op == token.Equal || op == token.NotEqual
	switch {
	case isConstX && isConstY:
		return c.BooleanConst(typing.RelationHolds(op, typing.CompareTexts(p, q)))
	case isEquality && isConstY && q.Text == "":
		return c.relation(op, c.lengthOf(x), c.NativeConst(0))
	case isEquality && isConstX && p.Text == "":
		return c.relation(op, c.lengthOf(y), c.NativeConst(0))
	case isEquality:
		return c.relation(op, c.callRuntime("rt"+stringKind(t)+"Equal", x, y), c.BooleanConst(true))
	}
	return c.relation(op, c.callRuntime("rt"+stringKind(t)+"Compare", x, y), c.NativeConst(0))
}
