package check

import (
	"fmt"
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// Warnings are gathered while a body is checked, in the order of its text, and cost no pass of their own.
// Each speaks only of what is plainly wrong: a variable counts as set once any statement before could have set it.

// suspect is a declaration or a use that draws a warning, unless something that is checked later clears it.
type suspect struct {
	at       *sem.Declared
	switches *dialect.Switches
	pos      source.Pos
	variable *sem.Variable
	overload *sem.Scope // where the overloads of a routine are
}

// watch is what the warnings need to know about a routine so far.
type watch struct {
	locals []suspect
	// reads are the uses of variables that are unset. Those from mark on stand in the current statement, or in a loop around it.
	reads []suspect
	mark  int
	// updating says that the variable that is being changed is read first.
	updating bool
	// hasResult says that each way to here sets the result, or may never arrive.
	hasResult bool
	bareExit  source.Pos // an Exit on a way that does not
	hasAsm    bool
}

func (c *checker) warn(kind dialect.Warnings, pos source.Pos, format string, args ...any) {
	if !c.unit.Bundled {
		c.switches.Warn(c.log, kind, pos, fmt.Sprintf(format, args...))
	}
}

// watchUse starts to look out for a use of a new variable or routine.
func (c *checker) watchUse(d *sem.Declared, overloads *sem.Scope) {
	if c.unit.Bundled || d.Exported || d.Owner != nil || d.PublicName != "" {
		return
	}
	if s := (suspect{at: d, switches: c.switches, pos: d.Pos, overload: overloads}); c.routine != nil {
		c.flow.locals = append(c.flow.locals, s)
	} else {
		c.privates = append(c.privates, s)
	}
}

// watchValue starts to look out for a read of a new local. A managed one starts empty, and an array is mostly a buffer.
func (c *checker) watchValue(v *sem.Variable) {
	t := v.Type
	v.Unset = !c.unit.Bundled && t.Size > 0 && !t.IsManaged() && t.Kind != sem.Array && t.Kind != sem.File && t.Kind != sem.Object
}

func (c *checker) noteRead(v *sem.Variable, pos source.Pos) {
	v.Used = true
	if v.Unset && v.Routine == c.routine && !c.sizing {
		c.flow.reads = append(c.flow.reads, suspect{switches: c.switches, pos: pos, variable: v})
	}
}

// noteChange takes the mentions of v in this statement, and in a loop around it, for harmless.
func (c *checker) noteChange(v *sem.Variable) {
	if v == nil || v.Routine == nil || v.Routine != c.routine {
		return
	}
	f := c.flow
	f.hasResult = f.hasResult || v == c.routine.Result
	if v.Unset && !f.updating {
		kept := slices.DeleteFunc(f.reads[f.mark:], func(read suspect) bool { return read.variable == v })
		v.Unset, f.reads = false, f.reads[:f.mark+len(kept)]
	}
}

// readsItself reports whether the value of an assignment, whose mentions start at from, reads the target while that is unset.
func (c *checker) readsItself(target sem.Expr, from int) bool {
	v, reads := rootVariable(target), c.flow.reads
	if v == nil || !v.Unset || from >= len(reads) || reads[from].variable != v {
		return false
	}
	if !slices.ContainsFunc(reads[from+1:], func(read suspect) bool { return read.variable == v }) {
		return false
	}
	c.flow.reads = slices.Delete(reads, from, from+1)
	return true
}

// updated is variable for one whose old value counts.
func (c *checker) updated(x ast.Expr) sem.Expr {
	if c.flow == nil {
		return c.variable(x)
	}
	c.flow.updating = true
	e := c.variable(x)
	c.flow.updating = false
	return e
}

// branch checks one way through an if statement, and reports whether it settles the result.
func (c *checker) branch(s ast.Stmt) (checked sem.Stmt, hasResult bool) {
	before := c.flow.hasResult
	checked = c.statement(s)
	hasResult, c.flow.hasResult = c.flow.hasResult || endsInCall(s), before
	return checked, hasResult
}

// endsInCall reports whether s ends by calling what might raise an exception every time: anything but Write and WriteLn.
func endsInCall(s ast.Stmt) bool {
	for list, isList := s.(*ast.Compound); isList && len(list.List) > 0; list, isList = s.(*ast.Compound) {
		s = list.List[len(list.List)-1]
	}
	statement, isCall := s.(*ast.CallStmt)
	if !isCall {
		return false
	}
	callee := statement.X
	if call, hasArgs := callee.(*ast.Call); hasArgs {
		callee = call.X
	}
	name, isName := callee.(*ast.Ident)
	return !isName || name.Key != "write" && name.Key != "writeln"
}

// leaves reports whether control never gets to the end of s.
func leaves(s sem.Stmt) bool {
	switch s := s.(type) {
	case *sem.Raise, *sem.Jump:
		return true
	case *sem.Block:
		return len(s.List) > 0 && leaves(s.List[len(s.List)-1])
	case *sem.If:
		return leaves(s.Else) && leaves(s.Then)
	case *sem.Eval:
		steps, isSequence := s.X.(*sem.Sequence)
		return isSequence && len(steps.List) > 0 && leaves(steps.List[len(steps.List)-1])
	}
	return false
}

// warnUnreachable spares what a goto may reach, what another build may, and a result that is set only to quieten a compiler.
func (c *checker) warnUnreachable(previous, s ast.Stmt) {
	_, isLabeled := s.(*ast.Labeled)
	assign, isAssign := s.(*ast.Assign)
	if isAssign && c.routine.Result != nil {
		if name, isName := assign.Target.(*ast.Ident); isName && (name.Key == "result" || name.Key == c.routine.Name.Key) {
			return
		}
	}
	mayBeJumpedTo := isLabeled || c.flow.gotos != nil
	if !mayBeJumpedTo && c.log.Errors == 0 && !c.unit.Bundled && c.followsPlainly(previous.Pos(), s.Pos()) {
		s.State().Warn(c.log, dialect.Unreachable, s.Pos(), "this statement is never reached")
	}
}

// followsPlainly reports whether one file leads from a place to a later one without a directive.
func (c *checker) followsPlainly(from, to source.Pos) bool {
	file := c.log.Files.At(to)
	return from < to && file == c.log.Files.At(from) && !strings.Contains(file.Text[from-file.Base:to-file.Base], "{$")
}

// warnAbout gives the warnings of a finished routine. After an error they could be its doing.
func (c *checker) warnAbout(r *sem.Routine, d *ast.Routine) {
	f := c.flow
	if c.unit.Bundled || c.log.Errors > 0 || f.hasAsm || c.instance != nil && c.instance.isTrial {
		return
	}
	if !d.HasConditionals {
		c.warnUnused(f.locals)
	}
	for _, read := range f.reads {
		if v := read.variable; !v.Shared && !v.Captured && !r.HasLabels && v.Used {
			read.switches.Warn(c.log, dialect.Uninitialized, read.pos, "'"+v.Name.Text+"' is read before it has a value")
			// Once is enough.
			v.Used = false
		}
	}
	if r.Result == nil || r.Kind == token.Constructor || r.Result.Captured || r.HasLabels {
		return
	}
	c.switches = d.Body.State()
	switch {
	case !r.Result.Modified && !f.hasResult && !endsInCall(d.Body):
		c.warn(dialect.NoResult, d.Pos(), "'%s' never sets its result", r.Name.Text)
	case r.Result.Type.IsManaged() || !r.Result.Modified:
	case f.bareExit != source.NoPos:
		c.warn(dialect.NoResult, f.bareExit, "'%s' has no result yet when it exits here", r.Name.Text)
	case !f.hasResult && !endsInCall(d.Body):
		c.warn(dialect.NoResult, d.Pos(), "'%s' does not set its result on every way through", r.Name.Text)
	}
}

func (p *program) warnUnused(list []suspect) {
	for _, s := range list {
		d, what := s.at, "variable"
		if s.overload != nil {
			// A use marks the overload that was the newest then.
			r, _ := s.overload.Lookup(d.Name.Key).(*sem.Routine)
			for what = "routine"; r != nil && !d.Used; r = r.Next {
				d.Used = r.Used || r.Exported
			}
		}
		if !d.Used && d.PublicName == "" && p.log.Errors == 0 {
			s.switches.Warn(p.log, dialect.Unused, s.pos, what+" '"+d.Name.Text+"' is never used")
		}
	}
}

// warnAbstract speaks of making an instance whose methods cannot all be called.
func (c *checker) warnAbstract(class *sem.Type, pos source.Pos) {
	if class.Abstract {
		c.warn(dialect.AbstractInstance, pos, "%s is an abstract class", class)
	} else if i := slices.IndexFunc(class.Virtuals, func(r *sem.Routine) bool { return r.Has(ast.Abstract) }); i >= 0 && !class.Unit.Bundled {
		c.warn(dialect.AbstractInstance, pos, "%s has the abstract method '%s'", class, class.Virtuals[i].Name.Text)
	}
}
