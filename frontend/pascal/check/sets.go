package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Set constructors and operators.

// widestSetOf is a set that holds every member of elem's family.
func (c *checker) widestSetOf(elem *sem.Type) *sem.Type {
	switch root := elem.Root(); {
	case elem.Kind == sem.Integer:
		elem = c.Byte
	case elem.Kind == sem.Char:
		elem = c.Char
	case elem.Kind == sem.Boolean:
		elem = c.Boolean
	default:
		elem = c.rangeOf(root, sem.NumberOf(max(root.Low, 0)), sem.NumberOf(min(root.High, sem.MaxSetElement)))
	}
	return c.SetOf(elem, 0)
}

// members checks the items of a list as values of elem's family.
func (c *checker) members(list *listOperand, elem *sem.Type) (members []sem.Member, ok bool) {
	member := func(e sem.Expr, pos source.Pos) sem.Expr {
		e = c.value(e, pos)
		if !typing.SameOrdinalFamily(e.Type(), elem) {
			e = c.convert(e, elem, pos)
		}
		ok = ok && !isBad(e)
		return e
	}
	ok = true
	for _, item := range list.items {
		m := sem.Member{Low: member(item.e, item.pos)}
		if item.high != nil {
			m.High = member(item.high, item.pos)
		}
		members = append(members, m)
	}
	return members, ok
}

// constantRange gives the bounds of a member, if they are constant.
func constantRange(m sem.Member) (low, high int64, isConst bool) {
	first, isConst := m.Low.(*sem.Const)
	last := first
	if isConst && m.High != nil {
		last, isConst = m.High.(*sem.Const)
	}
	if !isConst {
		return 0, 0, false
	}
	return first.Int, last.Int, true
}

func (c *checker) buildSet(list *listOperand, t *sem.Type) sem.Expr {
	members, ok := c.members(list, t.Elem)
	if !ok {
		return c.bad
	}
	fixed, varying := &sem.Const{Typed: typed(t), Set: &sem.SetBits{}}, &sem.SetOf{Typed: typed(t)}
	for i, m := range members {
		low, high, isConst := constantRange(m)
		switch {
		case !isConst:
			varying.Members = append(varying.Members, m)
		case low <= high && (low < 0 || high > sem.MaxSetElement):
			return c.errorf(list.items[i].pos, "the members of a set must lie between 0 and 255")
		}
		for n := low; isConst && n <= high; n++ {
			if fixed.Set.Has(n) {
				return c.errorf(list.items[i].pos, "%s is in this set twice", m.Low.Type().OrdinalText(n))
			}
			fixed.Set.Add(n)
		}
	}
	if varying.Members == nil {
		return c.toSet(fixed, t, list.pos)
	}
	if *fixed.Set == (sem.SetBits{}) {
		return varying
	}
	return &sem.Binary{Typed: typed(t), Op: token.Plus, X: varying, Y: fixed}
}

func (c *checker) toSet(e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	k, isConst := e.(*sem.Const)
	if !isConst && !typing.Equivalent(e.Type(), to) {
		return &sem.Convert{Typed: typed(to), X: e}
	}
	if isConst && to.Elem.IsOrdinal() {
		for _, run := range k.Set.Runs() {
			if run[0] < to.Elem.Low {
				c.outOfRange(typing.OrdinalConst(to.Elem.Root(), run[0]), to.Elem, pos)
			} else if run[1] > to.Elem.High {
				c.outOfRange(typing.OrdinalConst(to.Elem.Root(), run[1]), to.Elem, pos)
			}
		}
	}
	return retype(e, to)
}

// fitsSet reports whether the set e loses nothing as a t.
func (c *checker) fitsSet(e sem.Expr, t *sem.Type) bool {
	k, isConst := e.(*sem.Const)
	if !isConst || t == c.EmptySet {
		return t != c.EmptySet && typing.Equivalent(e.Type(), t)
	}
	runs := k.Set.Runs()
	return len(runs) == 0 || runs[0][0] >= t.Elem.Low && runs[len(runs)-1][1] <= t.Elem.High
}

// setOperation applies an operator to two sets, or gives nil if it has no meaning for them.
func (c *checker) setOperation(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	a, b := x.Type(), y.Type()
	if a != c.EmptySet && b != c.EmptySet && !typing.SameOrdinalFamily(a.Elem, b.Elem) {
		return nil
	}
	t := a
	if _, isConst := x.(*sem.Const); (isConst || !c.fitsSet(y, a)) && c.fitsSet(x, b) {
		t = b
	} else if !c.fitsSet(y, a) && a != c.EmptySet {
		t = c.widestSetOf(a.Elem)
	}
	x, y = c.toSet(x, t, pos), c.toSet(y, t, pos)
	p, isConstX := x.(*sem.Const)
	q, isConstY := y.(*sem.Const)
	switch op {
	case token.Plus, token.Minus, token.Star, token.SymmetricDifference:
		if isConstX && isConstY {
			return &sem.Const{Typed: typed(t), Set: typing.CombineSets(op, p.Set, q.Set)}
		}
		return &sem.Binary{Typed: typed(t), Op: op, X: x, Y: y}
	case token.Equal, token.NotEqual, token.LessEqual, token.GreaterEqual:
		if isConstX && isConstY {
			return c.BooleanConst(typing.RelateSets(op, p.Set, q.Set))
		}
		return &sem.Compare{Typed: typed(c.Boolean), Op: op, X: x, Y: y}
	}
	return nil
}

// testedSet is the brackets after "in": a constant if it can be one, and otherwise the bare members.
func (c *checker) testedSet(list *listOperand, elem *sem.Type) sem.Expr {
	members, ok := c.members(list, elem)
	if !ok {
		return c.bad
	}
	fixed := &sem.Const{Typed: typed(c.widestSetOf(elem)), Set: &sem.SetBits{}}
	for _, m := range members {
		low, high, isConst := constantRange(m)
		if !isConst || low < 0 || high > sem.MaxSetElement {
			return &sem.SetOf{Typed: fixed.Typed, Members: members}
		}
		for n := low; n <= high; n++ {
			fixed.Set.Add(n)
		}
	}
	return fixed
}

// membership is "x in y", or nil if y is no set of x's family.
func (c *checker) membership(x, y sem.Expr, pos source.Pos) sem.Expr {
	list, isList := y.(*listOperand)
	if isList && x.Type().Kind == sem.Variant && len(list.items) > 0 {
		x = c.convert(x, c.widestSetOf(c.value(list.items[0].e, pos).Type()).Elem.Root(), pos)
	}
	if !x.Type().IsOrdinal() {
		return nil
	}
	if x.Type().Is(sem.CBoolean) {
		x = c.toBoolean(x, c.Boolean)
	}
	if x.Type().Kind == sem.Integer && c.has(dialect.Turbo) {
		x = c.resize(x, c.Byte)
	}
	if isList {
		y = c.testedSet(list, x.Type())
	}
	y = c.value(y, pos)
	if isBad(y) {
		return y
	}
	k, isConst := x.(*sem.Const)
	if t := y.Type(); t.Kind != sem.Set || t != c.EmptySet && !typing.SameOrdinalFamily(x.Type(), t.Elem) {
		return nil
	}
	if set, isFixed := y.(*sem.Const); isConst && isFixed {
		return c.BooleanConst(set.Set.Has(k.Int))
	}
	return &sem.In{Typed: typed(c.Boolean), X: x, Set: y}
}
