package check

import (
	"strings"

	"pxx/frontend/c/scan"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

func (c *Checker) variable(o *sem.Object, pos source.Pos) *sem.Expr {
	e := c.node(sem.Var, o.Type, pos, nil, nil)
	e.Object = o
	return e
}

// Identifier checks the use of a name. If called is set, a parenthesis follows.
func (c *Checker) Identifier(name *token.Name, called bool, pos source.Pos) *sem.Expr {
	o := c.lookup(name)
	switch {
	case o == nil && (name.Text == "__func__" || name.Text == "__FUNCTION__" || name.Text == "__PRETTY_FUNCTION__"):
		return c.functionName(pos)
	case o == nil && called:
		return c.implicitFunction(name, pos)
	case o == nil:
		c.bind(&name.Ordinary, &sem.Object{Name: name.Text, Type: c.Basic[sem.Bad], Implicit: true})
		return c.fail(pos, "'%s' is not declared", name.Text)
	case o.Class == sem.Typedef:
		return c.fail(pos, "expected an expression, found the type '%s'", name.Text)
	case o.Class == sem.Enumerator:
		return c.integer(o.Type, o.Value, pos)
	case o.Has(sem.ThreadLocal) && c.Threads:
		return c.Unsupported(pos, "a thread-local variable in a program that may have threads")
	}
	return c.variable(o, pos)
}

func (c *Checker) functionName(pos source.Pos) *sem.Expr {
	name := ""
	if c.function != nil {
		name = c.function.object.Name
	}
	return c.stringOf(name+"\x00", c.Basic[sem.Char].Qualified(sem.ConstQualified), pos)
}

// Number checks an integer or a floating constant.
func (c *Checker) Number(t token.Token) *sem.Expr {
	if scan.IsFloat(t.Text) {
		return c.floatLiteral(t)
	}
	n, problem := scan.ParseInteger(t.Text)
	if problem != "" {
		return c.fail(t.Pos, "%s", problem)
	}
	kind := sem.Int + 2*sem.Kind(n.Longs)
	for ; kind < sem.ULongLong; kind++ {
		candidate := c.Basic[kind]
		allowed := candidate.Signed != n.Unsigned || (!n.Decimal || c.Dialect.Version == sem.C90 && kind == sem.ULong) && !candidate.Signed
		if allowed && n.Value <= greatest(candidate) {
			break
		}
	}
	return c.integer(c.Basic[kind], int64(n.Value), t.Pos)
}

func (c *Checker) floatLiteral(t token.Token) *sem.Expr {
	value, suffix, ok := scan.ParseFloat(t.Text)
	switch {
	case !ok:
	case suffix == "":
		return c.float(c.Basic[sem.Double], value, t.Pos)
	case suffix == "f":
		return c.float(c.Basic[sem.Float], value, t.Pos)
	case suffix == "l":
		return c.float(c.Basic[sem.LongDouble], value, t.Pos)
	case strings.ContainsAny(suffix, "ij"):
		return c.Unsupported(t.Pos, "computing with _Complex")
	}
	return c.fail(t.Pos, "invalid floating constant %s", t.Text)
}

// Character checks a character constant.
func (c *Checker) Character(t token.Token) *sem.Expr {
	value, problem := scan.ParseChar(t.Text, c.Facts)
	if problem != "" {
		return c.fail(t.Pos, "%s", problem)
	}
	if prefix := scan.Prefix(t.Text); prefix != "" {
		return c.integer(c.element(prefix), value, t.Pos)
	}
	return c.integer(c.Int, value, t.Pos)
}

func (c *Checker) element(prefix string) *sem.Type {
	if element := scan.Element(prefix, c.Facts); element.Size > 1 {
		return c.Integer(element.Size, element.Signed)
	}
	return c.Basic[sem.Char]
}

// String joins adjacent string literals.
func (c *Checker) String(parts []token.Token) *sem.Expr {
	prefix := ""
	for _, part := range parts {
		if own := scan.Prefix(part.Text); own != "" {
			if prefix != "" && prefix != own {
				c.log.Errorf(part.Pos, "cannot join strings with the prefixes %s and %s", prefix, own)
			}
			prefix = own
		}
	}
	elem := c.element(prefix)
	var bytes []byte
	for _, part := range parts {
		problem := ""
		bytes, problem = scan.AppendString(bytes, part.Text, elem.Size())
		if problem != "" {
			c.log.Errorf(part.Pos, "%s", problem)
		}
	}
	return c.stringOf(string(bytes)+"\x00\x00\x00\x00"[:elem.Size()], elem, parts[0].Pos)
}

func (c *Checker) stringOf(text string, elem *sem.Type, pos source.Pos) *sem.Expr {
	t := sem.NewArray(elem, int64(len(text))/elem.Size())
	return c.variable(&sem.Object{Class: sem.Static, Type: t, IsString: true, Text: text, Defined: true, Unit: c.unit}, pos)
}

// literalText gives the characters of e if it is a narrow string literal, or a pointer to the start of one.
func (c *Checker) literalText(e *sem.Expr) (text string, ok bool) {
	o, offset, ok := c.Value(e).StaticValue(c.SizeT.Size())
	if !ok || o == nil || !o.IsString || offset != 0 || o.Type.Elem.Size() != 1 {
		return "", false
	}
	text, _, _ = strings.Cut(o.Text, "\x00")
	return text, true
}

// Text gives the characters of a string literal.
func (c *Checker) Text(e *sem.Expr) string {
	text, ok := c.literalText(e)
	if !ok {
		c.log.Errorf(e.Pos, "expected a string")
	}
	return text
}

// AddressOf checks &x.
func (c *Checker) AddressOf(x *sem.Expr, pos source.Pos) *sem.Expr {
	switch {
	case isBad(x):
		return x
	case !x.IsLvalue():
		return c.fail(pos, "cannot take the address of this expression: it is not an lvalue")
	case x.IsBitField():
		return c.fail(pos, "cannot take the address of a bit-field")
	case x.Op == sem.Var && x.Object.Has(sem.Register):
		return c.fail(pos, "cannot take the address of the register variable '%s'", x.Object.Name)
	}
	return c.address(x, c.PointerTo(x.Type))
}

// Deref checks *x.
func (c *Checker) Deref(x *sem.Expr, pos source.Pos) *sem.Expr {
	x = c.Value(x)
	if isBad(x) {
		return x
	} else if x.Type.Kind != sem.Pointer {
		return c.fail(pos, "cannot dereference %s: it is not a pointer", x.Type.String())
	}
	return c.node(sem.Deref, x.Type.Elem, pos, x, nil)
}

// Index checks x[y].
func (c *Checker) Index(x, y *sem.Expr, pos source.Pos) *sem.Expr {
	x, y = c.Value(x), c.Value(y)
	if y.Type.Kind == sem.Pointer {
		x, y = y, x
	}
	switch {
	case isBad(x) || isBad(y):
		return c.bad(pos)
	case x.Type.Kind != sem.Pointer:
		return c.fail(pos, "cannot index %s: it is not an array or a pointer", x.Type.String())
	case !y.Type.IsInteger():
		return c.fail(pos, "an index must be an integer, not %s", y.Type.String())
	}
	return c.Deref(c.advance(token.Plus, x, y, pos), pos)
}

// Member checks x.name.
func (c *Checker) Member(x *sem.Expr, name *token.Name, pos source.Pos) *sem.Expr {
	path := c.findMember(x.Type, name, pos)
	if path == nil {
		return c.bad(pos)
	}
	for _, m := range path {
		x = c.node(sem.Select, m.Type.Qualified(x.Type.Qualifiers), pos, x, nil)
		x.Member = m
	}
	return x
}

func (c *Checker) findMember(t *sem.Type, name *token.Name, pos source.Pos) (path []*sem.Member) {
	switch {
	case t.Kind == sem.Bad:
	case t.Kind == sem.Pointer && t.Elem.IsRecord():
		c.log.Errorf(pos, "%s is a pointer: write '->%s'", t.String(), name.Text)
	case !t.IsRecord():
		c.log.Errorf(pos, "%s is not a struct or a union, so it has no member '%s'", t.String(), name.Text)
	case !t.Record.Complete:
		c.log.Errorf(pos, "%s is incomplete, so it has no member '%s'", t.String(), name.Text)
	default:
		path = t.Record.Find(name)
		if path == nil {
			c.log.Errorf(pos, "%s has no member '%s'", t.String(), name.Text)
		}
	}
	return path
}

// SizeOf is the size of a type.
func (c *Checker) SizeOf(t *sem.Type, pos source.Pos) *sem.Expr {
	switch {
	case t.Kind == sem.Bad:
		return c.bad(pos)
	case t.ByteSize != nil:
		return c.rvalue(c.variable(t.ByteSize, pos))
	case !t.IsComplete() && t.Kind != sem.Void && t.Kind != sem.Function:
		return c.fail(pos, "the size of the incomplete type %s is not known", t.String())
	}
	return c.integer(c.SizeT, t.Size(), pos)
}

// SizeOfExpr checks sizeof x, which evaluates x only if that is a variable-length array.
func (c *Checker) SizeOfExpr(x *sem.Expr, pos source.Pos) *sem.Expr {
	if x.IsBitField() {
		return c.fail(pos, "cannot take the size of a bit-field")
	}
	if x.Type.ByteSize != nil {
		return c.Comma(x, c.SizeOf(x.Type, pos))
	}
	return c.SizeOf(x.Type, pos)
}

// AlignOf is the alignment of a type. What __alignof__ gives, the preferred one, may be more than a member gets.
func (c *Checker) AlignOf(t *sem.Type, preferred bool, pos source.Pos) *sem.Expr {
	if t.IsRecord() && !t.IsComplete() {
		return c.fail(pos, "the alignment of the incomplete type %s is not known", t.String())
	}
	if preferred {
		return c.integer(c.SizeT, preferredAlign(t), pos)
	}
	return c.integer(c.SizeT, t.Align(), pos)
}

func preferredAlign(t *sem.Type) int64 {
	if t.IsRecord() && t.Align() == t.Record.Align {
		return max(t.Align(), t.Record.Preferred)
	}
	if t.IsArithmetic() && t.Size() == 8 && t.Align() == t.Plain.Align() {
		return 8
	}
	return t.Align()
}

// AlignOfExpr is the alignment of what x designates.
func (c *Checker) AlignOfExpr(x *sem.Expr, pos source.Pos) *sem.Expr {
	switch {
	case x.Op == sem.Var && x.Object.Align != 0:
		return c.integer(c.SizeT, x.Object.Alignment(), pos)
	case x.Op == sem.Select:
		return c.integer(c.SizeT, x.Member.Align, pos)
	}
	return c.AlignOf(x.Type, true, pos)
}

// Origin is an object of type t at address 0, from which offsetof selects.
func (c *Checker) Origin(t *sem.Type, pos source.Pos) *sem.Expr {
	return c.Deref(c.integer(c.PointerTo(t), 0, pos), pos)
}

// Association is a branch of _Generic. The default has no Type.
type Association struct {
	Type  *sem.Type
	Value *sem.Expr
}

// Generic checks _Generic.
func (c *Checker) Generic(control *sem.Expr, branches []Association, pos source.Pos) *sem.Expr {
	t := control.Type.Plain
	if t.Kind != sem.Exotic {
		t = c.Value(control).Type.Plain
	}
	if t.Kind == sem.Bad {
		return c.bad(pos)
	}
	var chosen, fallback *sem.Expr
	for _, branch := range branches {
		switch {
		case branch.Type == nil:
			fallback = branch.Value
		case !sem.Compatible(t, branch.Type):
		case chosen != nil:
			return c.fail(branch.Value.Pos, "_Generic has two branches for %s", t.String())
		default:
			chosen = branch.Value
		}
	}
	if chosen != nil {
		return chosen
	} else if fallback != nil {
		return fallback
	}
	return c.fail(pos, "_Generic has no branch for %s", t.String())
}
