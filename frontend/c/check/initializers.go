package check

import (
	"slices"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// Initializer flattens the initializer of one object. It is a cursor: a stack
// of the aggregates that it is inside, whether their braces were written or not.
type Initializer struct {
	c         *Checker
	object    *sem.Object
	stack     []level
	inits     []sem.Init
	reached   int64 // no byte from here on has a value yet
	length    int64 // that the outermost array has come to
	wasStatic bool
	chosen    map[union]int64 // the member of each union that has a value
}

type union struct {
	record *sem.Record
	offset int64
}

// level is an aggregate, or a scalar in braces, and the index of its next element.
type level struct {
	t        *sem.Type
	offset   int64
	index    int64
	braced   bool
	bitField *sem.Member
}

// element is a part of the object.
type element struct {
	t        *sem.Type
	offset   int64
	bitField *sem.Member
}

// BeginInitializer starts the initializer of o.
func (c *Checker) BeginInitializer(o *sem.Object, pos source.Pos) *Initializer {
	in := &Initializer{c: c, object: o, wasStatic: c.staticInit}
	t := o.Type
	switch {
	case o.Class == sem.Typedef || t.Kind == sem.Function:
		c.log.Errorf(pos, "'%s' is not a variable, so it cannot have an initializer", o.Name)
	case o.Initialized:
		c.conflict(pos, o, "'%s' is defined twice")
	case o.Class == sem.External && c.depth > 0:
		c.log.Errorf(pos, "an extern variable cannot have an initializer inside a function")
	case t.ByteSize != nil:
		c.log.Errorf(pos, "a variable-length array cannot have an initializer")
	case t.Kind != sem.Array && !t.IsComplete():
		c.log.Errorf(pos, "a variable of the incomplete type %s cannot have an initializer", t.String())
	default:
		in.stack = []level{{t: sem.NewArray(t, 1), braced: true}}
	}
	if in.stack == nil {
		in.object, in.stack = &sem.Object{Type: c.Basic[sem.Bad]}, []level{{t: c.Basic[sem.Bad], braced: true}}
	}
	c.staticInit = o.Class != sem.Automatic
	return in
}

// End gives the object its initializer, and an array its length.
func (in *Initializer) End() {
	o := in.object
	if o.Type.Kind == sem.Array && !o.Type.IsComplete() {
		o.Type = sem.NewArray(o.Type.Elem, in.length)
	}
	if o.Class == sem.Automatic && in.reached > o.Type.Size() {
		in.c.log.Errorf(o.Pos, "only a static variable can have an initializer for its flexible array")
	}
	o.Inits, o.Extent, o.Initialized, o.Defined = in.inits, max(o.Extent, in.reached), true, true
	in.c.staticInit = in.wasStatic
}

func (in *Initializer) top() *level { return &in.stack[len(in.stack)-1] }

func (l *level) isFull() bool {
	switch {
	case l.t.IsRecord():
		return l.index >= int64(len(l.t.Record.Members))
	case l.t.Kind == sem.Array:
		return l.index >= l.t.Len && l.t.Len != sem.Unknown
	}
	return l.index > 0 && l.t.Kind != sem.Bad
}

// next gives the element that the cursor is at, and moves past it. It leaves levels that have no braces when they are full.
func (in *Initializer) next(pos source.Pos) element {
	for in.top().isFull() && !in.top().braced {
		in.stack = in.stack[:len(in.stack)-1]
	}
	l := in.top()
	if l.isFull() {
		in.c.log.Warnf(pos, "too many values in the initializer of %s", l.t.String())
		return element{t: in.c.Basic[sem.Bad]}
	}
	index := l.index
	l.index++
	switch {
	case l.t.Kind == sem.Array:
		if len(in.stack) == 2 {
			in.length = max(in.length, l.index)
		}
		e := element{t: l.t.Elem, offset: l.offset + index*l.t.Elem.Size()}
		if l.t.Len == sem.Unknown {
			in.object.Extent = max(in.object.Extent, e.offset+e.t.Size())
		}
		return e
	case !l.t.IsRecord():
		return element{l.t, l.offset, l.bitField}
	case l.t.Kind == sem.Union:
		l.index = int64(len(l.t.Record.Members))
		in.choose(l, index)
	}
	m := l.t.Record.Members[index]
	if m.Width > 0 {
		return element{m.Type, l.offset + m.Offset, m}
	}
	return element{t: m.Type, offset: l.offset + m.Offset}
}

// choose makes a member the one that a union has. Nothing of another one may remain.
func (in *Initializer) choose(l *level, member int64) {
	key := union{l.t.Record, l.offset}
	if in.chosen[key] != member {
		in.forget(element{t: l.t, offset: l.offset})
		if in.chosen == nil {
			in.chosen = map[union]int64{}
		}
		in.chosen[key] = member
	}
}

func (in *Initializer) enter(e element, braced bool) {
	in.stack = append(in.stack, level{t: e.t, offset: e.offset, bitField: e.bitField, braced: braced})
}

// forget undoes what earlier designators gave to an aggregate that is initialized anew.
func (in *Initializer) forget(e element) {
	if e.t.IsAggregate() && e.offset < in.reached {
		in.inits = append(in.inits, sem.Init{Offset: e.offset, Type: e.t})
	}
}

// Open reads a "{".
func (in *Initializer) Open(pos source.Pos) {
	e := in.next(pos)
	in.forget(e)
	in.enter(e, true)
}

// Close reads a "}".
func (in *Initializer) Close() {
	in.Rewind()
	in.stack = in.stack[:len(in.stack)-1]
}

// Rewind goes back to the innermost braces, where a designation starts.
func (in *Initializer) Rewind() {
	for !in.top().braced {
		in.stack = in.stack[:len(in.stack)-1]
	}
}

// Descend goes into the element that has just been designated, for another designator.
func (in *Initializer) Descend(pos source.Pos) { in.enter(in.next(pos), false) }

// lose makes the cursor ignore the next value, whose designator was wrong.
func (in *Initializer) lose() { in.enter(element{t: in.c.Basic[sem.Bad]}, false) }

// Member reads the designator .name.
func (in *Initializer) Member(name *token.Name, pos source.Pos) {
	path := in.c.findMember(in.top().t, name, pos)
	if path == nil {
		in.lose()
	}
	for i, m := range path {
		if i > 0 {
			in.Descend(pos)
		}
		l := in.top()
		l.index = int64(slices.Index(l.t.Record.Members, m))
	}
}

// Range is the elements that a designator names.
type Range struct {
	depth  int
	start  int // the first step of the first element
	others int64
}

// Index reads the designator [first ... last]. Its result is for Repeat, once the value has been read.
func (in *Initializer) Index(first, last *sem.Expr) Range {
	l, low, high := in.top(), in.c.Constant(first), in.c.Constant(last)
	switch {
	case l.t.Kind == sem.Bad:
	case l.t.Kind != sem.Array:
		in.c.log.Errorf(first.Pos, "%s is not an array, so it has no index", l.t.String())
	case low < 0 || high < low || high >= l.t.Len && l.t.Len != sem.Unknown,
		high >= in.c.maxObjectSize()/max(l.t.Elem.Size(), 1):
		in.c.log.Errorf(first.Pos, "the index is outside the array")
	default:
		l.index = low
		return Range{len(in.stack), len(in.inits), high - low}
	}
	in.lose()
	return Range{}
}

// Repeat gives the other elements of a range what its first has got.
func (in *Initializer) Repeat(r Range, pos source.Pos) {
	if r.others == 0 {
		return
	}
	end := len(in.inits)
	in.c.countValues(min(r.others, MaxValues+1)*int64(max(end-r.start, 1)), pos)
	in.c.values -= int(r.others) * (end - r.start) // add counts these again
	for i := r.start; i < end && !in.c.staticInit; i++ {
		if value := in.inits[i].Value; value != nil && !value.IsString() {
			in.inits[i].Value = in.c.once(value)
		}
	}
	in.stack = in.stack[:r.depth]
	for n := int64(1); n <= r.others; n++ {
		stride := in.next(pos).t.Size()
		for _, init := range in.inits[r.start:end] {
			init.Offset += n * stride
			in.add(init)
		}
	}
}

func (c *Checker) countValues(n int64, pos source.Pos) {
	if n > int64(MaxValues-c.values) {
		c.log.Fatalf(pos, "the initializers of this file have more values than the limit of %d", MaxValues)
	}
	c.values += int(n)
}

func (in *Initializer) add(init sem.Init) {
	in.c.countValues(1, in.object.Pos)
	// A file that is embedded as an array of bytes would otherwise keep a node for each.
	if e := init.Value; e != nil && e.Op == sem.Const && e.Type.Size() == 1 {
		known := &in.c.byteNodes[uint8(e.Int)]
		if *known == nil || (*known).Type != e.Type {
			*known = e
		}
		init.Value = *known
	}
	size := init.Type.Size()
	if m := init.BitField; m != nil {
		size = (m.Bit + m.Width + 7) / 8
	}
	in.inits, in.reached = append(in.inits, init), max(in.reached, init.Offset+size)
}

func takesString(t *sem.Type, value *sem.Expr) bool {
	return value.IsString() && t.Kind == sem.Array && t.Elem.IsInteger() && t.Elem.Size() == value.Type.Elem.Size()
}

// Value reads an expression. It initializes the first element that it can, going into aggregates to find one.
func (in *Initializer) Value(value *sem.Expr) {
	if l := in.top(); l.index == 0 && l.braced && takesString(l.t, value) && len(in.stack) > 1 {
		in.string(element{t: l.t, offset: l.offset}, value, len(in.stack) == 2)
		l.t = sem.NewArray(l.t.Elem, 0)
		return
	}
	for {
		e := in.next(value.Pos)
		switch isWhole := len(in.stack) == 1; {
		case e.t.Kind == sem.Bad || isBad(value):
		case takesString(e.t, value):
			in.forget(e)
			in.string(e, value, isWhole)
		case isWhole && e.t.Kind == sem.Array && value.Op == sem.Literal && sem.Similar(e.t, value.Type):
			in.splice(e, value)
			in.length = value.Type.Len
		case isWhole && e.t.Kind == sem.Array:
			in.c.log.Errorf(value.Pos, "the initializer of an array must be in braces")
		case e.t.IsAggregate() && !isWhole && !(e.t.IsRecord() && sem.Similar(e.t, value.Type)):
			in.enter(e, false)
			if in.top().isFull() {
				in.c.log.Warnf(value.Pos, "too many values in the initializer of %s", e.t.String())
				return
			}
			continue
		default:
			in.store(e, in.c.assignable(value, e.t))
		}
		return
	}
}

func (in *Initializer) string(e element, value *sem.Expr, isWhole bool) {
	t := e.t
	if t.Len == sem.Unknown {
		t = value.Type
	} else if value.Type.Len-1 > t.Len {
		in.c.log.Warnf(value.Pos, "the string is too long for %s", t.String())
	}
	if isWhole {
		in.length = t.Len
	}
	in.add(sem.Init{Offset: e.offset, Type: t, Value: value})
}

func (in *Initializer) store(e element, value *sem.Expr) {
	if in.c.staticInit && !isBad(value) {
		for e.t.IsRecord() && value.Op == sem.Convert {
			value = value.X
		}
		isConstant := value.Op == sem.Var && value.Type.Is(sem.ConstQualified) && value.Object.Initialized
		if e.t.IsRecord() && (value.Op == sem.Literal || isConstant) {
			in.splice(e, value)
			return
		}
		if base, _, ok := value.StaticValue(in.c.SizeT.Size()); !ok || base != nil && e.bitField != nil {
			in.c.log.Errorf(value.Pos, "the initializer of a static variable must be constant")
		}
	}
	in.add(sem.Init{Offset: e.offset, Type: e.t, BitField: e.bitField, Value: value})
}

// splice copies the initializer of a compound literal or of a constant.
func (in *Initializer) splice(e element, value *sem.Expr) {
	in.forget(e)
	for _, init := range value.Object.Inits {
		init.Offset += e.offset
		if init.Value == nil || init.Value.IsString() {
			in.add(init)
		} else {
			in.store(element{init.Type, init.Offset, init.BitField}, init.Value)
		}
	}
}

// BeginLiteral starts a compound literal.
func (c *Checker) BeginLiteral(t *sem.Type, pos source.Pos) *Initializer {
	o := &sem.Object{Name: "literal", Pos: pos, Type: t, Unit: c.unit}
	if c.function == nil || c.staticInit {
		o.Class = sem.Static
	}
	return c.BeginInitializer(o, pos)
}

// Literal ends a compound literal.
func (in *Initializer) Literal(pos source.Pos) *sem.Expr {
	in.End()
	e := in.c.variable(in.object, pos)
	e.Op = sem.Literal
	return e
}
