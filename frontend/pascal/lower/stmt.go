package lower

import (
	"math"

	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// Statements. Each releases the temporaries that it has taken.

// jumpTarget is a block, with how many cleanups and temporaries are open there.
type jumpTarget struct {
	block          ir.BlockID
	cleanups, held int
}

type loopTargets struct {
	next, done jumpTarget
}

func (f *function) newTarget() jumpTarget { return jumpTarget{f.Label(), len(f.cleanups), len(f.held)} }

func (f *function) statement(s sem.Stmt) {
	if s == nil {
		return
	}
	mark, temporaries, outer := len(f.held), len(f.Temporaries), f.Pos
	f.step(s)
	f.releaseTemps(mark)
	if assign, isAssign := s.(*sem.Assign); isAssign && assign.Target.Type().IsAddress() {
		f.Temporaries = f.Temporaries[:temporaries] // it may point into one, as the subject of a with does
	}
	f.EndTemporaries(temporaries)
	f.Pos = outer
}

// step is statement, but leaves the temporaries of an assignment or a call to the caller.
func (f *function) step(s sem.Stmt) {
	if s == nil {
		return
	}
	f.Pos = int32(s.Pos())
	switch s := s.(type) {
	case *sem.Block:
		f.Scope(f.debug, func() {
			for _, inner := range s.List {
				f.statement(inner)
			}
		})
	case *sem.Assign:
		f.assignment(s)
	case *sem.Eval:
		f.evaluate(s.X)
	case *sem.If:
		f.ifStatement(s)
	case *sem.Loop:
		f.loop(s)
	case *sem.For:
		f.forLoop(s)
	case *sem.Case:
		f.caseStatement(s)
	case *sem.Jump:
		f.jump(s.To)
	case *sem.Goto:
		f.Jump(f.labelBlock(s.Label))
	case *sem.Mark:
		f.Start(f.labelBlock(s.Label))
	case *sem.Scoped:
		f.scoped(s)
	case *sem.TryFinally:
		f.tryFinally(s)
	case *sem.TryExcept:
		f.tryExcept(s)
	case *sem.Raise:
		f.call(s.Call)
		f.Unreachable()
	case *sem.Unsupported:
		f.log.Errorf(s.Pos(), "%s is not supported", s.What)
	}
}

// evaluate runs an expression for its effects.
func (f *function) evaluate(e sem.Expr) {
	switch e := e.(type) {
	case nil:
	case *sem.Sequence:
		f.evaluate(f.sequence(e))
	case *sem.Builtin:
		f.builtin(e)
	default:
		if _, isCall := e.(*sem.Call); isCall && e.Type().IsCounted() {
			f.release(e.Type(), f.owned(e))
		} else if f.isScalar(e.Type()) || isCall {
			f.value(e)
		} else {
			f.address(e)
		}
	}
}

// sequence runs the statements of e, and gives its result.
func (f *function) sequence(e *sem.Sequence) sem.Expr {
	for _, s := range e.List {
		f.step(s)
	}
	return e.Result
}

// decision is the test of a statement's condition, which releases its temporaries on both ways.
func (f *function) decision(cond sem.Expr) ir.Test {
	return func(yes, no ir.BlockID) {
		if sem.CallsNothing(cond) {
			f.branch(cond, yes, no)
			return
		}
		mark, fails := len(f.held), f.Label()
		f.Require(f.test(cond), fails)
		f.clearTemps(mark)
		f.Jump(yes)
		f.Start(fails)
		f.releaseTemps(mark)
		f.Jump(no)
	}
}

// scalar evaluates a statement's operand, and releases its temporaries.
func (f *function) scalar(e sem.Expr) ir.Value {
	mark := len(f.held)
	v := f.value(e)
	f.releaseTemps(mark)
	return v
}

func (f *function) ifStatement(s *sem.If) {
	if k, isConst := s.Cond.(*sem.Const); isConst && !f.routine.HasLabels {
		// The other branch may use what this target or this instance of a generic cannot link.
		if k.Int != 0 {
			f.statement(s.Then)
		} else {
			f.statement(s.Else)
		}
		return
	}
	var otherwise func()
	if s.Else != nil {
		otherwise = func() { f.statement(s.Else) }
	}
	f.If(f.decision(s.Cond), func() { f.statement(s.Then) }, otherwise)
}

// loopBody lowers the statement of a loop, and continues where Continue goes.
func (f *function) loopBody(body sem.Stmt, done jumpTarget) {
	next := f.newTarget()
	f.loops = append(f.loops, loopTargets{next, done})
	f.statement(body)
	f.loops = f.loops[:len(f.loops)-1]
	f.Start(next.block)
}

func (f *function) loop(s *sem.Loop) {
	top, done := f.Label(), f.newTarget()
	f.Start(top)
	if s.Before != nil {
		f.Require(f.decision(s.Before), done.block)
	}
	f.loopBody(s.Body, done)
	if s.After != nil {
		f.decision(s.After)(done.block, top)
	}
	f.Jump(top)
	f.Start(done.block)
}

// forLoop tests before it steps, so the variable never passes the last value, nor wraps.
func (f *function) forLoop(s *sem.For) {
	t := s.Var.Type()
	mem, step, enters, ends := f.scalarType(t), int64(1), ir.Le, ir.Ge
	if s.Down {
		step, enters, ends = -1, ir.Ge, ir.Le
	}
	if ref, isVariable := s.Var.(*sem.VarRef); isVariable && !ref.Var.Shared {
		ends = ir.Eq
	}
	if isUnsigned(t) {
		enters, ends = enters.Unsigned(), ends.Unsigned()
	}
	from := f.scalar(s.From)
	to := f.scalar(s.To)
	last := func() ir.Value { return to }
	if f.routine.HasLabels {
		// A goto may enter the body without passing here.
		slot := f.NewSlot(8, 8)
		f.Store(f.TypeOf(to), slot, 0, to)
		last = func() ir.Value { return f.Load(f.TypeOf(to), slot, 0) }
	}
	first, top, again, done := f.Label(), f.Label(), f.Label(), f.newTarget()
	f.Branch(f.Compare(enters, from, to), first, done.block)
	f.Start(first)
	f.Store(mem, f.address(s.Var), 0, from)
	f.Start(top)
	f.loopBody(s.Body, done)
	current := f.value(s.Var)
	f.Branch(f.Compare(ends, current, last()), done.block, again)
	f.Start(again)
	f.Store(mem, f.address(s.Var), 0, f.BinaryInt(ir.Add, current, step))
	f.Jump(top)
	f.Start(done.block)
}

func (f *function) caseStatement(s *sem.Case) {
	subject, t := f.scalar(s.Subject), s.Subject.Type()
	targets := []ir.BlockID{f.Label()}
	var cases []ir.Case
	for _, arm := range s.Arms {
		for _, r := range arm.Ranges {
			cases = appendCases(cases, t, r, int32(len(targets)))
		}
		targets = append(targets, f.Label())
	}
	done := f.Label()
	f.Switch(subject, cases, targets)
	for i, arm := range s.Arms {
		f.Start(targets[1+i])
		f.statement(arm.Body)
		f.Jump(done)
	}
	f.Start(targets[0])
	f.statement(s.Else)
	f.Start(done)
}

// appendCases adds a range of a t as the signed values that a Switch compares.
func appendCases(cases []ir.Case, t *sem.Type, r [2]int64, succ int32) []ir.Case {
	width, highest := ir.I64, int64(math.MaxInt64)
	if t.Size < 8 {
		width, highest = ir.I32, math.MaxInt32
	}
	low, high := width.Wrap(r[0]), width.Wrap(r[1])
	if low > high {
		cases = append(cases, ir.Case{Low: low, High: highest, Succ: succ})
		low = -highest - 1
	}
	return append(cases, ir.Case{Low: low, High: high, Succ: succ})
}

func (f *function) labelBlock(label *sem.Label) ir.BlockID {
	if f.labels == nil {
		f.labels = map[*sem.Label]ir.BlockID{}
	}
	if f.labels[label] == ir.Entry {
		f.labels[label] = f.Label()
	}
	return f.labels[label]
}

func (f *function) jump(to sem.JumpTarget) {
	target := f.exit
	switch to {
	case sem.Break:
		target = f.loops[len(f.loops)-1].done
	case sem.Continue:
		target = f.loops[len(f.loops)-1].next
	}
	f.clearTemps(target.held)
	f.leave(target)
}
