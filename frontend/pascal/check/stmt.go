package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
)

func (c *checker) statement(s ast.Stmt) sem.Stmt {
	if s == nil {
		return nil
	}
	outerSwitches, outerPos := c.switches, c.pos
	c.switches, c.pos = s.State(), s.Pos()
	result := c.anyStatement(s)
	c.switches, c.pos = outerSwitches, outerPos
	return result
}

func (c *checker) anyStatement(s ast.Stmt) sem.Stmt {
	switch s := s.(type) {
	case *ast.Compound:
		return c.statements(s.List)
	case *ast.Assign:
		return c.assignment(s)
	case *ast.CallStmt:
		return c.callStatement(s.X)
	case *ast.If:
		result := &sem.If{At: c.at(), Cond: c.condition(s.Cond)}
		result.Then = c.statement(s.Then)
		result.Else = c.statement(s.Else)
		return result
	case *ast.While:
		loop := &sem.Loop{At: c.at(), Before: c.condition(s.Cond)}
		loop.Body = c.loopBody(s.Body)
		return loop
	case *ast.Repeat:
		loop := &sem.Loop{At: c.at(), Body: c.loopBody(s.Body)}
		loop.After = c.condition(s.Cond)
		return loop
	case *ast.For:
		return c.forStatement(s)
	case *ast.Case:
		return c.caseStatement(s)
	case *ast.With:
		return c.withStatement(s.Subjects, s.Body)
	case *ast.Goto:
		label := c.label(s.Label)
		if label != nil {
			c.flow.gotos = append(c.flow.gotos, pendingGoto{label, s.Pos(), c.flow.region})
		}
		return &sem.Goto{At: c.at(), Label: label}
	case *ast.Labeled:
		return c.labeled(s)
	case *ast.Try:
		return c.tryStatement(s)
	case *ast.Raise:
		return c.raiseStatement(s)
	case *ast.Asm:
		return &sem.Unsupported{At: c.at(), What: "inline assembler"}
	}
	return c.statements([]ast.Stmt{s})
}

// statements checks a list, in which a declaration holds to the end.
func (c *checker) statements(list []ast.Stmt) sem.Stmt {
	block := &sem.Block{At: c.at(), List: make([]sem.Stmt, 0, len(list))}
	outer := c.scope
	declared := map[int][]*sem.Variable(nil)
	for i, s := range list {
		v, isVar := s.(*ast.Var)
		k, isConst := s.(*ast.Const)
		if (isVar || isConst) && c.scope == outer {
			c.openScope()
			declared = map[int][]*sem.Variable{}
		}
		var checked sem.Stmt
		switch {
		case isVar:
			checked, declared[i] = c.inlineVariables(v)
		case isConst:
			checked = c.inlineConstant(k)
		default:
			checked = c.statement(s)
		}
		block.List = append(block.List, checked)
	}
	for i := len(list) - 1; i >= 0 && c.scope != outer; i-- {
		for _, v := range declared[i] {
			block.List = append(block.List[:i:i], c.finalizeAfter(v, &sem.Block{At: c.at(), List: block.List[i:]}))
		}
	}
	c.scope = outer
	return block
}

// finalizeAfter ends the life of an inline variable with its block, unless a closure keeps it.
func (c *checker) finalizeAfter(v *sem.Variable, block sem.Stmt) sem.Stmt {
	if !v.Type.IsManaged() || v.Captured {
		return block
	}
	return &sem.Scoped{At: c.at(), Var: v, Body: block}
}

func (c *checker) inlineVariables(d *ast.Var) (sem.Stmt, []*sem.Variable) {
	c.switches, c.pos = d.Switches, d.Pos()
	t, value := c.inferred(d.Type, d.Value)
	s := c.steps()
	var variables []*sem.Variable
	for _, name := range d.Names {
		variables = append(variables, c.local(name, t))
	}
	if value != nil && len(variables) > 1 {
		c.errorf(d.Names[1].Pos(), "only one variable at a time can be initialized")
	} else if value != nil {
		s.set(c.ref(variables[0]), value)
	}
	return s.block(), variables
}

// inferred gives the type and the value of an inline declaration, which may lack either.
func (c *checker) inferred(spelled, value ast.Expr) (*sem.Type, sem.Expr) {
	if spelled != nil && value == nil {
		return c.storableType(spelled), nil
	}
	if spelled != nil {
		t := c.storableType(spelled)
		return t, c.convert(c.argument(value).e, t, value.Pos())
	}
	e := c.argument(value).e
	if _, isClosure := e.(*sem.Closure); !isClosure {
		e = c.value(e, value.Pos())
	}
	t := c.naturalType(e)
	if t.Kind == sem.Untyped || t.Kind == sem.OpenArray || t == c.emptySet {
		t = c.typeErrorf(value.Pos(), "the type of the variable does not follow from this")
	}
	return t, c.convert(e, t, value.Pos())
}

// naturalType is the type that a variable takes from its first value.
func (c *checker) naturalType(e sem.Expr) *sem.Type {
	k, isConst := e.(*sem.Const)
	switch t := e.Type(); {
	case t.Kind == sem.Integer && isConst && c.longInt.Holds(k.Number()):
		return c.longInt
	case isLiteral(e) && t == c.ansiString:
		return c.defaultString(c.switches)
	case t == c.nilType:
		return c.pointer
	case t.Kind == sem.Integer && isOperation(e) && isWidened(e, c.longInt):
		return c.longInt
	default:
		return t
	}
}

// isWidened reports whether e is arithmetic on values of type t, which only fpc's rules make wider.
func isWidened(e sem.Expr, t *sem.Type) bool {
	switch e := e.(type) {
	case *sem.Const:
		return t.Holds(e.Number())
	case *sem.Convert:
		return e.X.Type().IsOrdinal() && t.Covers(e.X.Type())
	case *sem.Binary:
		return isWidened(e.X, t) && isWidened(e.Y, t)
	}
	return false
}

// inlineConstant may have a value that is known only at run time.
func (c *checker) inlineConstant(d *ast.Const) sem.Stmt {
	t, value := c.inferred(d.Type, d.Value)
	if k, isConst := value.(*sem.Const); isConst {
		c.insert(&sem.Constant{Declared: c.declared(d.Name), Value: k})
		return nil
	}
	v := c.local(d.Name, t)
	v.ReadOnly = true
	return c.store(c.ref(v), value)
}

func (c *checker) assignment(s *ast.Assign) sem.Stmt {
	target, pos := c.operand(s.Target), s.Target.Pos()
	value := c.argument(s.Value)
	if s.Op != token.Assign {
		steps := c.steps()
		if _, isProperty := target.(*propertyOperand); !isProperty {
			target = steps.once(c.modify(c.plainValue(target, pos), pos))
		}
		value.e = c.binary(s.Op, c.settle(target, pos), value.e, value.pos)
		steps.add(c.assignTo(argument{e: target, pos: pos}, value))
		return c.eval(steps.yield(nil))
	}
	return c.assignTo(argument{e: target, pos: pos}, value)
}

// assignTo assigns to whatever can stand on the left.
func (c *checker) assignTo(target, value argument) sem.Stmt {
	switch e := target.e.(type) {
	case *propertyOperand:
		return c.writeProperty(e, value.e, value.pos)
	case *variantElement:
		return c.eval(c.callRuntime("rtVarPut", e.array, c.convert(value.e, c.variant, value.pos), e.indices))
	case *routineOperand:
		if c.resultNamed(e) == nil {
			return c.eval(c.errorf(target.pos, "expected a variable"))
		}
	}
	return c.assign(c.modify(c.plainValue(target.e, target.pos), target.pos), value)
}

func (c *checker) assign(target sem.Expr, value argument) sem.Stmt {
	t := target.Type()
	if t.Kind == sem.File || t.Kind == sem.Untyped || t.Kind == sem.OpenArray {
		return c.eval(c.errorf(c.pos, "a variable of type %s cannot be assigned to", t))
	}
	e := c.convert(value.e, t, value.pos)
	if t.Kind == sem.LongString {
		if appended := c.appendInPlace(target, e); appended != nil {
			return appended
		}
	}
	return c.store(target, e)
}

func (c *checker) callStatement(x ast.Expr) sem.Stmt {
	e := c.operand(x)
	if _, isOperation := x.(*ast.Binary); isOperation && !isBad(e) {
		return c.eval(c.errorf(x.Pos(), "expected a statement, found an expression"))
	}
	if set, isRoutine := e.(*routineOperand); isRoutine && !set.addressTaken {
		e = c.callRoutine(set, nil)
	}
	e = c.plainValue(e, x.Pos())
	_, hasParens := x.(*ast.Call)
	switch call, isCall := e.(*sem.Call); {
	case e.Type().Sig != nil && (!isCall || !hasParens && call.Role == sem.Plain && requiredParams(e.Type().Sig) == 0):
		e = c.callValue(e, nil, x.Pos())
	case isBad(e) || e.Type() == c.untyped && !sem.IsVariable(e):
	case !hasParens && sem.IsSimple(e), !isCall && !hasParens && !isSequence(e):
		c.errorf(x.Pos(), "expected a statement, found an expression")
	case !c.has(dialect.ExtendedSyntax) && isCall && call.Routine != nil && call.Routine.Kind == token.Function:
		c.errorf(x.Pos(), "under {$X-} a function's result must be used")
	}
	return c.eval(e)
}

func isOperation(e sem.Expr) bool {
	_, is := e.(*sem.Binary)
	return is
}

func isSequence(e sem.Expr) bool {
	_, is := e.(*sem.Sequence)
	return is
}

func (c *checker) label(name *ast.Ident) *sem.Label {
	symbol, _ := c.lookup(name.Key)
	label, isLabel := symbol.(*sem.Label)
	switch {
	case !isLabel:
		c.errorf(name.Pos(), "'%s' is not declared as a label", name.Text)
	case label.Routine != c.routine && (label.Routine != nil || c.routine.Kind != token.Begin):
		c.errorf(name.Pos(), "label '%s' belongs to another routine", name.Text)
		return nil
	}
	return label
}

func (c *checker) labeled(s *ast.Labeled) sem.Stmt {
	label := c.label(s.Label)
	if c.flow.labels == nil {
		c.flow.labels = map[*sem.Label]int{}
	}
	if _, placed := c.flow.labels[label]; placed && label != nil {
		c.errorf(s.Pos(), "label '%s' already marks a statement", s.Label.Text)
	}
	c.flow.labels[label], c.routine.HasLabels = c.flow.region, true
	return &sem.Block{At: c.at(), List: []sem.Stmt{&sem.Mark{At: c.at(), Label: label}, c.statement(s.Body)}}
}

func (c *checker) withStatement(subjects []ast.Expr, body ast.Stmt) sem.Stmt {
	if len(subjects) == 0 {
		return c.statement(body)
	}
	s, x := c.steps(), subjects[0]
	e := c.expr(x)
	t := e.Type()
	switch {
	case isBad(e):
		return nil
	case t.Struct == nil && t.Kind != sem.ClassRef:
		return c.eval(c.errorf(x.Pos(), "expected a record, an object or a class, found %s", t))
	case t.IsAddress() || !sem.IsVariable(e):
		e = s.keep(e)
	case !hasFixedPlace(e):
		e = s.pin(e)
	}
	holder := rootVariable(e)
	if pinned, isDeref := e.(*sem.Deref); isDeref {
		holder = rootVariable(pinned.X)
	}
	outer := c.scope
	c.scope = &scope{parent: outer, members: t, subject: e, holder: holder}
	s.add(c.withStatement(subjects[1:], body))
	c.scope = outer
	return c.eval(s.yield(nil))
}

// hasFixedPlace reports whether e is a variable or a field of one.
func hasFixedPlace(e sem.Expr) bool {
	if field, isField := e.(*sem.FieldRef); isField {
		return field.X.Type().Kind != sem.Class && hasFixedPlace(field.X)
	}
	_, isVariable := e.(*sem.VarRef)
	return isVariable
}

// caseLabel is one label of a case statement, for finding those that overlap.
type caseLabel struct {
	low, high sem.Number
	x         ast.Expr
}

func (c *checker) caseStatement(s *ast.Case) sem.Stmt {
	subject := c.expr(s.Subject)
	if subject.Type().Kind == sem.Variant {
		subject = c.convert(subject, c.longInt, s.Subject.Pos())
	}
	t := subject.Type()
	if t.IsString() {
		return c.stringCase(s, subject)
	}
	if t.Is(sem.CBoolean) {
		subject, t = c.toBoolean(subject, c.boolean), c.boolean
	}
	if !t.IsOrdinal() && !isBad(subject) {
		t = c.typeErrorf(s.Subject.Pos(), "expected an ordinal or a string, found %s", t)
	}
	result := &sem.Case{At: c.at(), Subject: subject}
	var labels []caseLabel
	for _, arm := range s.Arms {
		var ranges [][2]int64
		for _, x := range arm.Labels {
			low, high := c.caseBounds(x, t.Root())
			if isBad(low, high) {
				continue
			}
			if high.Number().Less(low.Number()) {
				c.errorf(x.Pos(), "the upper bound is below the lower")
			}
			labels = append(labels, caseLabel{low.Number(), high.Number(), x})
			ranges = append(ranges, [2]int64{low.Int, high.Int})
		}
		result.Arms = append(result.Arms, sem.Arm{Ranges: ranges, Body: c.statement(arm.Body)})
	}
	slices.SortStableFunc(labels, func(a, b caseLabel) int { return compareNumbers(a.low, b.low) })
	for i := 1; i < len(labels); i++ {
		if !labels[i-1].high.Less(labels[i].low) {
			c.errorf(max(labels[i-1].x.Pos(), labels[i].x.Pos()), "this case is already covered")
		}
	}
	result.Else = c.compound(s.Else)
	return result
}

// compound checks a part of a statement that may be absent.
func (c *checker) compound(s *ast.Compound) sem.Stmt {
	if s == nil {
		return nil
	}
	return c.statement(s)
}

func (c *checker) caseBounds(x ast.Expr, t *sem.Type) (low, high *sem.Const) {
	if r, isRange := x.(*ast.Range); isRange {
		low = c.constOf(r.Low, t)
		return low, c.constOf(r.High, t)
	}
	low = c.constOf(x, t)
	return low, low
}

// stringCase becomes a chain of comparisons.
func (c *checker) stringCase(s *ast.Case, subject sem.Expr) sem.Stmt {
	steps := c.steps()
	subject = steps.once(subject)
	var seen [][2]*sem.Const
	first := &sem.If{}
	last := first
	for _, arm := range s.Arms {
		matches := sem.Expr(c.truth(false))
		for _, x := range arm.Labels {
			low, high := c.caseBounds(x, c.longStringOf(subject.Type()))
			if isBad(low, high) {
				continue
			}
			overlaps := func(old [2]*sem.Const) bool { return compareTexts(low, old[1]) <= 0 && compareTexts(old[0], high) <= 0 }
			if slices.ContainsFunc(seen, overlaps) || compareTexts(low, high) > 0 {
				c.errorf(x.Pos(), "this case is empty or already covered")
			}
			seen = append(seen, [2]*sem.Const{low, high})
			test := c.compareStrings(token.Equal, subject, low)
			if low != high {
				test = c.binary(token.And, c.compareStrings(token.GreaterEqual, subject, low), c.compareStrings(token.LessEqual, subject, high), x.Pos())
			}
			matches = c.binary(token.Or, matches, test, x.Pos())
		}
		next := &sem.If{At: c.at(), Cond: matches, Then: c.statement(arm.Body)}
		last.Else, last = next, next
	}
	last.Else = c.compound(s.Else)
	steps.add(first.Else)
	return steps.block()
}

// region checks a part of a try statement.
func (c *checker) region(s ast.Stmt, isHandler bool) sem.Stmt {
	outer, wasHandler := c.flow.region, c.flow.inHandler
	c.flow.regions++
	c.flow.region, c.flow.inHandler = c.flow.regions, isHandler
	result := c.statement(s)
	c.flow.region, c.flow.inHandler = outer, wasHandler
	return result
}

func (c *checker) tryStatement(s *ast.Try) sem.Stmt {
	body := c.region(s.Body, c.flow.inHandler)
	if s.Finally != nil {
		return &sem.TryFinally{At: c.at(), Body: body, Finally: c.region(s.Finally, c.flow.inHandler)}
	}
	result := &sem.TryExcept{At: c.at(), Body: body}
	for _, h := range s.Handlers {
		handler := sem.Handler{Class: c.typeOf(h.Class)}
		if kind := handler.Class.Kind; kind != sem.Class && kind != sem.Invalid {
			handler.Class = c.typeErrorf(h.Class.Pos(), "expected a class, found %s", handler.Class)
		}
		outer := c.scope
		if c.openScope(); h.Name != nil {
			handler.Var = c.local(h.Name, handler.Class)
		}
		handler.Body = c.region(h.Body, true)
		c.scope = outer
		result.Handlers = append(result.Handlers, handler)
	}
	if s.Else != nil {
		result.Handlers = append(result.Handlers, sem.Handler{Body: c.region(s.Else, true)})
	}
	return result
}

func (c *checker) raiseStatement(s *ast.Raise) sem.Stmt {
	if s.X == nil && !c.flow.inHandler {
		return c.eval(c.errorf(s.Pos(), "'raise' alone can stand only in an except part"))
	}
	if s.X == nil {
		return &sem.Raise{At: c.at(), Call: c.callRuntime("rtReraise")}
	}
	args := []sem.Expr{c.exprAs(s.X, c.systemType("tobject")), ordinal(c.pointer, 0), ordinal(c.pointer, 0)}
	for i, x := range [...]ast.Expr{s.Address, s.Frame} {
		if x != nil {
			args[1+i] = c.exprAs(x, c.pointer)
		}
	}
	return &sem.Raise{At: c.at(), Call: c.callRuntime("rtRaise", args...)}
}
