package check

import (
	"slices"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// maxObjectSize is the greatest size of a type.
func (c *Checker) maxObjectSize() int64 { return int64(1)<<min(8*c.SizeT.Size()-1, 59) - 1 }

// ArrayOf derives an array type. Its length may be nil.
func (c *Checker) ArrayOf(elem *sem.Type, length *sem.Expr, pos source.Pos) *sem.Type {
	if !elem.IsComplete() {
		c.log.Errorf(pos, "the elements of an array cannot have the type %s", elem.String())
		return c.Basic[sem.Bad]
	}
	if length == nil {
		return sem.NewArray(elem, sem.Unknown)
	}
	length = c.Value(length)
	switch {
	case isBad(length):
	case !length.Type.IsInteger():
		c.log.Errorf(length.Pos, "the length of an array must be an integer, not %s", length.Type.String())
	case length.Op != sem.Const || elem.ByteSize != nil:
		return c.variableArray(elem, length, pos)
	case length.Int < 0 && length.Type.Signed:
		c.log.Errorf(length.Pos, "the length of an array cannot be negative")
	case uint64(length.Int) > uint64(c.maxObjectSize()/max(elem.Size(), 1)):
		c.log.Errorf(length.Pos, "the array is too large")
	default:
		return sem.NewArray(elem, length.Int)
	}
	return c.Basic[sem.Bad]
}

func (c *Checker) variableArray(elem *sem.Type, length *sem.Expr, pos source.Pos) *sem.Type {
	if c.depth == 0 {
		c.log.Errorf(length.Pos, "the length of an array must be constant outside a function")
		return c.Basic[sem.Bad]
	}
	t := sem.NewArray(elem, sem.Unknown)
	t.ByteSize = &sem.Object{Type: c.SizeT}
	size := c.Binary(token.Star, c.convert(length, c.SizeT), c.SizeOf(elem, pos), pos)
	c.sizes = append(c.sizes, c.Assign(c.variable(t.ByteSize, pos), size, pos))
	return t
}

// TypeOf checks typeof(e), which evaluates e only if its type depends on that.
func (c *Checker) TypeOf(e *sem.Expr) *sem.Type {
	if e.Type.IsVariablyModified() {
		c.sizes = append(c.sizes, c.Value(e))
	}
	return e.Type
}

// SizesMark marks the start of a type. The sizes of its variable-length arrays are collected from there on.
func (c *Checker) SizesMark() int { return len(c.sizes) }

// TakeSizes gives the computations that have been collected since mark.
func (c *Checker) TakeSizes(mark int) []*sem.Expr {
	sizes := slices.Clone(c.sizes[mark:])
	c.sizes = c.sizes[:mark]
	return sizes
}

// AfterSizes makes the computations since mark come before e.
func (c *Checker) AfterSizes(mark int, e *sem.Expr) *sem.Expr {
	for ; len(c.sizes) > mark; c.sizes = c.sizes[:len(c.sizes)-1] {
		if last := c.sizes[len(c.sizes)-1]; e.IsLvalue() {
			e = c.Deref(c.Comma(last, c.AddressOf(e, e.Pos)), e.Pos)
		} else if e.Op != sem.Const || e.Type.IsVariablyModified() {
			e = c.Comma(last, e)
		}
	}
	return e
}

// FunctionOf derives a function type from a result and the parameters that are in list.
func (c *Checker) FunctionOf(result, list *sem.Type, pos source.Pos) *sem.Type {
	if result.Kind == sem.Array || result.Kind == sem.Function {
		c.log.Errorf(pos, "a function cannot return %s", result.String())
		result = c.Basic[sem.Bad]
	}
	list.Elem, list.Parts = result.Plain, result.Parts+1
	for _, param := range list.Params {
		list.Parts++
		if param.Type != nil {
			list.Parts += param.Type.Parts
		}
	}
	return list
}

// adjusted is the type that a parameter has when it is declared as a t.
func (c *Checker) adjusted(t *sem.Type) *sem.Type {
	switch t.Kind {
	case sem.Array:
		return c.PointerTo(t.Elem)
	case sem.Function:
		return c.PointerTo(t)
	}
	return t
}

// composite joins what two compatible types say.
func composite(a, b *sem.Type) *sem.Type {
	if a.Kind == sem.Array && !a.IsComplete() || a.Kind == sem.Function && !a.Prototyped {
		return b
	}
	return a
}

// Tag finds or declares a struct, union or enumeration. If here is set, only the innermost scope counts.
func (c *Checker) Tag(keyword token.Kind, name *token.Name, here bool, pos source.Pos) *sem.Type {
	if name != nil && name.Tag != 0 && (!here || c.inScope(name.Tag) != nil) {
		t := c.bindings[name.Tag].object.Type
		if (t.Kind == sem.Struct) == (keyword == token.Struct) && (t.Kind == sem.Union) == (keyword == token.Union) {
			return t
		}
		c.log.Errorf(pos, "'%s' is the tag of %s", name.Text, t.String())
	}
	var t *sem.Type
	switch keyword {
	case token.Struct:
		t = sem.NewRecord(sem.Struct, name)
	case token.Union:
		t = sem.NewRecord(sem.Union, name)
	default:
		t = sem.NewEnum(name, c.Basic[sem.UInt])
	}
	if name != nil {
		c.bind(&name.Tag, &sem.Object{Type: t})
	}
	return t
}

// DefineTag starts the definition of a struct, union or enumeration.
func (c *Checker) DefineTag(keyword token.Kind, name *token.Name, pos source.Pos) *sem.Type {
	t := c.Tag(keyword, name, true, pos)
	if t.Record.Complete || t.Record.Open {
		c.log.Errorf(pos, "%s is defined twice", t.String())
		t = c.Tag(keyword, nil, true, pos)
	}
	t.Record.Open = true
	return t
}

// Enumeration is an enumeration while it is being defined.
type Enumeration struct {
	Type        *sem.Type
	next        int64
	least, most int64
	huge        bool // a value needs all of 64 bits
}

// Enumerator declares the next constant. Its value may be nil.
func (c *Checker) Enumerator(enum *Enumeration, name *token.Name, value *sem.Expr, pos source.Pos) {
	n := enum.next
	if value != nil {
		n = c.Constant(value)
		enum.huge = enum.huge || n < 0 && !value.Type.Signed
	}
	t := c.Int
	if t.Wrap(n) != n || enum.huge && n < 0 {
		t = c.holding(min(n, 0), max(n, 0), enum.huge, 4)
	}
	enum.next, enum.least, enum.most = n+1, min(enum.least, n), max(enum.most, n)
	o := &sem.Object{Name: name.Text, Pos: pos, Class: sem.Enumerator, Type: t, Value: n}
	enum.Type.Record.Enumerators = append(enum.Type.Record.Enumerators, o)
	c.declareUnlinked(name, o)
}

// holding is the narrowest type of at least size bytes that holds a range.
func (c *Checker) holding(least, most int64, huge bool, size int64) *sem.Type {
	for ; size < 8 && !huge; size *= 2 {
		if t := c.Integer(size, least < 0); t.Wrap(least) == least && t.Wrap(most) == most {
			return t
		}
	}
	return c.Integer(8, least < 0 && !huge)
}

// CompleteEnum ends the definition of an enumeration.
func (c *Checker) CompleteEnum(enum *Enumeration, a *Attributes, pos source.Pos) {
	size := int64(4)
	if a.Has(sem.Packed) {
		size = 1
	}
	enum.Type.Represent(c.Attributed(c.holding(enum.least, enum.most, enum.huge, size), a, false, pos))
	enum.Type.Record.Complete = true
}
