package check

import (
	"cmp"
	"math"
	"slices"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// Block is a compound statement while it is being read.
type Block struct {
	scope       Scope
	cleanups    *sem.Cleanup
	localLabels int
	entries     int
	pos         source.Pos
}

// BeginBlock starts a compound statement. A function's body shares the scope of its parameters.
func (c *Checker) BeginBlock(isBody bool, pos source.Pos) Block {
	b := Block{c.OpenScope(), c.function.cleanups, len(c.function.localLabels), c.function.entries(), pos}
	if isBody {
		c.scope = b.scope.outer
	}
	return b
}

// EndBlock ends a compound statement.
func (c *Checker) EndBlock(b Block, list []*sem.Stmt) *sem.Stmt {
	f := c.function
	s := &sem.Stmt{Kind: sem.Compound, Pos: b.pos, List: list, Cleanups: f.cleanups, Outer: b.cleanups}
	s.HasEntries = f.entries() != b.entries
	f.cleanups, f.localLabels = b.cleanups, f.localLabels[:b.localLabels]
	c.CloseScope(b.scope)
	return s
}

// entries counts the places so far that a goto, or the current switch, can lead to.
func (f *function) entries() int {
	if s := f.targets.inSwitch; s != nil && s.Label != nil {
		return f.placedLabels + len(s.Cases) + 1
	} else if s != nil {
		return f.placedLabels + len(s.Cases)
	}
	return f.placedLabels
}

// Evaluate makes a statement of an expression.
func (c *Checker) Evaluate(e *sem.Expr) *sem.Stmt {
	return &sem.Stmt{Kind: sem.Evaluate, Pos: e.Pos, X: c.Value(e)}
}

// StatementExpr checks ({ ... }), whose value is that of its last statement.
func (c *Checker) StatementExpr(block *sem.Stmt) *sem.Expr {
	e := c.node(sem.Block, c.Basic[sem.Void], block.Pos, nil, nil)
	e.Stmt = block
	if n := len(block.List); n > 0 && block.List[n-1].Kind == sem.Evaluate && block.List[n-1].X.Type.Kind != sem.Void {
		last := block.List[n-1]
		if n == 1 && last.X.Op == sem.Const {
			return last.X
		}
		last.X = c.once(last.X)
		e.X, e.Type = last.X, last.X.Type.Plain
	}
	return e
}

// Targets is where break, continue and case labels belong.
type Targets struct {
	breakTo, continueTo *sem.Label
	inSwitch            *sem.Stmt
}

// BeginLoop makes s the target of break and continue, until EndLoop is given the result.
func (c *Checker) BeginLoop(s *sem.Stmt) Targets {
	f := c.function
	outer := f.targets
	s.Break, s.Continue = &sem.Label{Cleanups: f.cleanups}, &sem.Label{Cleanups: f.cleanups}
	f.targets.breakTo, f.targets.continueTo = s.Break, s.Continue
	return outer
}

func (c *Checker) EndLoop(outer Targets) { c.function.targets = outer }

// BeginSwitch makes s a switch on x, until EndSwitch is given the result.
func (c *Checker) BeginSwitch(s *sem.Stmt, x *sem.Expr) Targets {
	s.X = c.promote(c.Value(x))
	if !s.X.Type.IsInteger() && !isBad(s.X) {
		s.X = c.fail(x.Pos, "a switch needs an integer, not %s", x.Type.String())
	}
	f := c.function
	outer := f.targets
	s.Break = &sem.Label{Cleanups: f.cleanups}
	f.targets.breakTo, f.targets.inSwitch = s.Break, s
	return outer
}

// ordered maps the values of an integer type to int64 in their order.
func ordered(n int64, t *sem.Type) int64 {
	if t.Signed {
		return n
	}
	return n ^ math.MinInt64
}

func (c *Checker) EndSwitch(s *sem.Stmt, outer Targets) {
	c.function.targets = outer
	t := s.X.Type
	slices.SortStableFunc(s.Cases, func(a, b sem.Case) int { return cmp.Compare(ordered(a.Low, t), ordered(b.Low, t)) })
	for i := 1; i < len(s.Cases); i++ {
		if ordered(s.Cases[i].Low, t) <= ordered(s.Cases[i-1].High, t) {
			c.log.Errorf(max(s.Cases[i].Pos, s.Cases[i-1].Pos), "duplicate case value")
		}
	}
}

func (c *Checker) mark(label *sem.Label, pos source.Pos) *sem.Stmt {
	label.Placed, label.Cleanups = true, c.function.cleanups
	return &sem.Stmt{Kind: sem.Mark, Pos: pos, Label: label}
}

// Case appends the label of the values from low to high, or the default if low is nil.
func (c *Checker) Case(list []*sem.Stmt, low, high *sem.Expr, pos source.Pos) []*sem.Stmt {
	if n := len(list); n == 0 || list[n-1].Kind != sem.Mark || list[n-1].Label.Cleanups != c.function.cleanups {
		list = append(list, c.mark(&sem.Label{}, pos))
	}
	s, label := c.function.targets.inSwitch, list[len(list)-1].Label
	if s != nil {
		c.checkJump(s.Break.Cleanups, label.Cleanups, pos)
	}
	switch {
	case s == nil:
		c.log.Errorf(pos, "this label is not inside a switch")
	case low == nil && s.Label != nil:
		c.log.Errorf(pos, "the switch has a default already")
	case low == nil:
		s.Label = label
	default:
		t := s.X.Type
		k := sem.Case{Low: t.Wrap(c.Constant(low)), High: t.Wrap(c.Constant(high)), Label: label, Pos: pos}
		if !isBad(s.X) && low.Op == sem.Const && ordered(k.Low, t) <= ordered(k.High, t) {
			s.Cases = append(s.Cases, k)
		}
	}
	return list
}

// Label checks name:.
func (c *Checker) Label(name *token.Name, pos source.Pos) *sem.Stmt {
	label := c.label(name, pos)
	if label.Placed {
		c.log.Errorf(pos, "the label '%s' is defined twice", name.Text)
	}
	c.function.placedLabels++
	return c.mark(label, pos)
}

func (c *Checker) jump(label *sem.Label, pos source.Pos) *sem.Stmt {
	return &sem.Stmt{Kind: sem.Goto, Pos: pos, Label: label, Cleanups: c.function.cleanups}
}

// Goto checks goto name.
func (c *Checker) Goto(name *token.Name, pos source.Pos) *sem.Stmt {
	s := c.jump(c.label(name, pos), pos)
	c.function.gotos = append(c.function.gotos, s)
	return s
}

func (c *Checker) checkJump(from, to *sem.Cleanup, pos source.Pos) {
	for ; !from.Within(to); to = to.Outer {
		if to.Call == nil {
			c.log.Errorf(pos, "this jumps into the scope of a variable-length array")
		}
	}
}

// ComputedGoto checks goto *x.
func (c *Checker) ComputedGoto(x *sem.Expr, pos source.Pos) *sem.Stmt {
	address := c.assignable(x, c.PointerTo(c.Basic[sem.Void].Qualified(sem.ConstQualified)))
	return &sem.Stmt{Kind: sem.ComputedGoto, Pos: pos, X: address}
}

// Break checks break.
func (c *Checker) Break(pos source.Pos) *sem.Stmt {
	if c.function.targets.breakTo == nil {
		c.log.Errorf(pos, "break is not inside a loop or a switch")
	}
	return c.jump(c.function.targets.breakTo, pos)
}

// Continue checks continue.
func (c *Checker) Continue(pos source.Pos) *sem.Stmt {
	if c.function.targets.continueTo == nil {
		c.log.Errorf(pos, "continue is not inside a loop")
	}
	return c.jump(c.function.targets.continueTo, pos)
}

// Return checks return x, where x may be nil.
func (c *Checker) Return(x *sem.Expr, pos source.Pos) *sem.Stmt {
	result := c.function.object.Type.Elem
	switch {
	case x == nil && result.Kind != sem.Void:
		c.log.Warnf(pos, "return without a value in a function that returns %s", result.String())
	case x == nil:
	case result.Kind != sem.Void:
		x = c.assignable(x, result)
	default:
		x = c.Value(x)
		if x.Type.Kind != sem.Void && !isBad(x) {
			c.log.Warnf(pos, "return with a value in a function that returns void")
		}
	}
	return &sem.Stmt{Kind: sem.Return, Pos: pos, X: x, Cleanups: c.function.cleanups}
}

// Asm checks an asm statement. Only one without instructions or outputs can be
// translated: it is a barrier, which keeps memory accesses on their side.
func (c *Checker) Asm(template string, hasOutputs bool, pos source.Pos) *sem.Stmt {
	if template != "" || hasOutputs {
		return c.Evaluate(c.Unsupported(pos, "inline assembler"))
	}
	return c.Evaluate(c.atomicBuiltin("__sync_synchronize", nil, pos))
}
