package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
)

// Blocks, assignments, labels and with. Loops, case and try have files of their own.

func (c *checker) statement(s ast.Stmt) sem.Stmt {
	if s == nil {
		return nil
	}
	outerSwitches, outerPos, outerSyntax := c.switches, c.pos, c.syntax
	c.switches, c.pos, c.syntax = s.State(), s.Pos(), s
	if c.flow.loops == 0 {
		c.flow.mark = len(c.flow.reads)
	}
	result := c.anyStatement(s)
	c.switches, c.pos, c.syntax = outerSwitches, outerPos, outerSyntax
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
		var thenHasResult, elseHasResult bool
		// A second condition may make up for the first.
		isSecond := c.routine.Result != nil && c.routine.Result.Modified
		result.Then, thenHasResult = c.branch(s.Then)
		result.Else, elseHasResult = c.branch(s.Else)
		_, isFixed := result.Cond.(*sem.Const)
		c.flow.hasResult = thenHasResult && elseHasResult || (isFixed || isSecond) && (thenHasResult || elseHasResult)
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
		if label := c.outerLabel(s.Label); label != nil && c.has(dialect.NonLocalGoto) {
			return c.eval(c.jumpOut(label.Routine, label))
		}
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
		c.flow.hasAsm = true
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
		if i > 0 && leaves(block.List[i-1]) {
			c.warnUnreachable(list[i-1], s)
		}
		var checked sem.Stmt
		switch {
		case isVar:
			checked, declared[i] = c.inlineVariables(v)
			c.limitList(len(declared)+len(v.Names)-1, v.Pos(), "inline variables in this block")
		case isConst:
			checked = c.inlineConstant(k)
		default:
			checked = c.statement(s)
		}
		block.List = append(block.List, checked)
	}
	for i := len(list) - 1; i >= 0 && c.scope != outer; i-- {
		for k := len(declared[i]) - 1; k >= 0; k-- {
			block.List = append(block.List[:i:i], c.finalizeAfter(declared[i][k], &sem.Block{At: c.at(), List: block.List[i:]}))
		}
	}
	c.scope = outer
	return block
}

func (c *checker) assignment(s *ast.Assign) sem.Stmt {
	firstRead := len(c.flow.reads)
	target, pos := c.operand(s.Target), s.Target.Pos()
	value := c.argument(s.Value)
	if s.Op != token.Assign || c.readsItself(target, firstRead) {
		c.flow.updating = true
		defer func() { c.flow.updating = false }()
	}
	if s.Op != token.Assign {
		steps := c.steps()
		if _, isProperty := target.(*propertyOperand); !isProperty {
			target = steps.once(c.modify(c.plainValue(target, pos), pos))
		} else {
			c.forbid(pos, "this operator needs a variable, not a property")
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
		return c.eval(c.callRuntime("rtVarPut", e.array, c.convert(value.e, c.Variant, value.pos), e.indices))
	case *routineOperand:
		if c.resultNamed(e) == nil {
			return c.eval(c.errorf(target.pos, "expected a variable"))
		}
	}
	return c.assign(c.modify(c.plainValue(target.e, target.pos), target.pos), value)
}

func (c *checker) assign(target sem.Expr, value argument) sem.Stmt {
	t := target.Type()
	if t.Kind == sem.Untyped || t.Kind == sem.OpenArray {
		return c.eval(c.errorf(c.pos, "a variable of type %s cannot be assigned to", t))
	}
	if from := value.e.Type(); c.has(dialect.Delphi|dialect.Turbo) && areDistinctArrays(from, t) {
		c.forbid(value.pos, "in this mode %s and %s are different types", t, from)
	}
	return c.storeOrAppend(target, c.convert(value.e, t, value.pos))
}

// areDistinctArrays reports whether two static arrays come from different declarations of the user's.
func areDistinctArrays(a, b *sem.Type) bool {
	return a.Kind == sem.Array && b.Kind == sem.Array && a.Root() != b.Root() && isUsers(a) && isUsers(b)
}

// isUsers reports whether the user's code has named t.
func isUsers(t *sem.Type) bool { return t.Unit != nil && !t.Unit.Bundled }

func (c *checker) callStatement(x ast.Expr) sem.Stmt {
	if operation, isOperation := x.(*ast.Binary); isOperation {
		c.exprErrorf(x.Pos(), "expected a statement, found an expression")
		if operation.Op == token.Equal {
			c.log.Curef("an assignment is written ':='")
		}
		return nil
	}
	e := c.operand(x)
	set, isRoutine := e.(*routineOperand)
	if isRoutine && !set.addressTaken {
		e = c.callRoutine(set, nil)
	}
	e = c.plainValue(e, x.Pos())
	_, hasParens := x.(*ast.Call)
	switch call, isCall := e.(*sem.Call); {
	case e.Type().Sig != nil && (!isCall || !hasParens && !isRoutine && requiredParams(e.Type().Sig) == 0):
		e = c.callValue(e, nil, x.Pos())
	case isBad(e) || e.Type() == c.Untyped && !sem.IsVariable(e):
	case sem.IsSimple(e), !isCall && !hasParens && !isSequence(e):
		c.exprErrorf(x.Pos(), "expected a statement, found an expression")
	case !c.has(dialect.ExtendedSyntax) && isCall && call.Routine != nil && (call.Routine.Kind == token.Function || call.Role == sem.Construct):
		c.errorf(x.Pos(), "under {$X-} a function's result must be used")
	}
	return c.eval(e)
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
	case c.outerLabel(name) != nil:
		c.errorf(name.Pos(), "label '%s' belongs to another routine", name.Text)
		return nil
	}
	return label
}

// outerLabel finds a label that belongs to a routine around this one or to the program, or gives nil.
func (c *checker) outerLabel(name *ast.Ident) *sem.Label {
	symbol, _ := c.lookup(name.Key)
	if label, isLabel := symbol.(*sem.Label); isLabel && label.Routine != c.routine && (label.Routine != nil || c.routine.Kind != token.Begin) {
		return label
	}
	return nil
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
	case t.Struct == nil && t.Kind != sem.ClassRef:
		return c.eval(c.errorf(x.Pos(), "expected a record, an object or a class, found %s", t))
	case t.IsCounted() && sem.IsVariable(e):
		// A reference of its own would keep the object alive after the statement.
		e = cast(s.keep(cast(e, c.Pointer)), t)
	case t.IsAddress() || !sem.IsVariable(e):
		e = s.keep(e)
	case !hasFixedPlace(e):
		e = s.pin(e)
	}
	holder := rootVariable(e)
	c.noteChange(holder)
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
