package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// try statements, and whatever else must run when a piece of code is left.

// cleanup is something that must run on each way out of a piece of code. It is
// lowered once for each place that the code leaves for.
type cleanup struct {
	exits []cleanupExit
}

type cleanupExit struct {
	entry  ir.BlockID
	target jumpTarget
}

// leave jumps to a target, through the cleanups on the way.
func (f *function) leave(target jumpTarget) {
	if len(f.cleanups) == target.cleanups || f.Terminated() {
		f.Jump(target.block)
		return
	}
	c := f.cleanups[len(f.cleanups)-1]
	for _, exit := range c.exits {
		if exit.target.block == target.block {
			f.Jump(exit.entry)
			return
		}
	}
	c.exits = append(c.exits, cleanupExit{f.Label(), target})
	f.Jump(c.exits[len(c.exits)-1].entry)
}

// guard lowers body under a landing pad, and runs onLeave on each ordinary way
// out. The end of body leads to done.
func (f *function) guard(pad ir.BlockID, done jumpTarget, body, onLeave func()) {
	outer, c := f.Handler, &cleanup{}
	f.cleanups = append(f.cleanups, c)
	f.Handler = pad
	f.Start(f.Label())
	body()
	f.leave(done)
	f.cleanups, f.Handler = f.cleanups[:len(f.cleanups)-1], outer
	for _, exit := range c.exits {
		f.Start(exit.entry)
		onLeave()
		f.leave(exit.target)
	}
}

// try lowers the protected part of a try statement, in which every fault counts.
func (f *function) try(body sem.Stmt) func() {
	return func() {
		flags := f.Flags
		f.Flags |= ir.Observed
		f.statement(body)
		f.Flags = flags
	}
}

// resume ends a landing pad that does not handle its exception.
func (f *function) resume() {
	f.runtime("rtResume")
	f.Unreachable()
}

// land starts a pad, and releases the temporaries of the statement that was cut short.
func (f *function) land(pad ir.BlockID) {
	f.Start(pad)
	for _, t := range f.temps {
		if !t.inUse && !t.lasting {
			f.finalize(t.t, t.address)
		}
	}
}

// handle lowers code that runs while an exception is current. One that escapes from it takes that one's place.
func (f *function) handle(done jumpTarget, body func()) {
	pad := f.NewPad()
	f.guard(pad, done, body, func() { f.runtime("rtEndCatch") })
	f.Start(pad)
	f.runtime("rtAbandonCatch")
	f.resume()
}

func (f *function) tryFinally(s *sem.TryFinally) {
	finally := func() {
		labels := f.labels
		f.labels = nil
		f.statement(s.Finally)
		f.labels = labels
	}
	pad, done := f.NewPad(), f.newTarget()
	f.guard(pad, done, f.try(s.Body), finally)
	f.unwindThrough(pad, done, finally)
	f.Start(done.block)
}

// unwindThrough fills a pad that runs some code and lets the exception go on.
func (f *function) unwindThrough(pad ir.BlockID, done jumpTarget, code func()) {
	unwind := f.Label()
	f.land(pad)
	f.handle(done, func() {
		code()
		f.Jump(unwind)
	})
	f.Start(unwind)
	f.resume()
}

func (f *function) tryExcept(s *sem.TryExcept) {
	pad, done := f.NewPad(), f.newTarget()
	f.guard(pad, done, f.try(s.Body), func() {})
	f.land(pad)
	caught := f.runtime("rtCaught")
	for _, h := range s.Handlers {
		matches, next := f.Label(), f.Label()
		if h.Class != nil {
			f.Branch(f.runtime("rtIs", caught, f.SymAddr(f.vmtSymbol(h.Class))), matches, next)
		}
		f.Start(matches)
		if h.Var != nil {
			f.Store(f.ptr, f.variable(h.Var), 0, caught)
		}
		f.handle(done, func() { f.statement(h.Body) })
		f.Start(next)
	}
	f.resume()
	f.Start(done.block)
}

// isOwnedByBlock reports whether an inline variable is initialized where it is
// declared, since its operators can tell. A goto could pass that place.
func isOwnedByBlock(v *sem.Variable) bool {
	return v.IsScoped && hasOperators(v.Type) && !v.Routine.HasLabels
}

// scoped ends the life of an inline variable when its block is left.
func (f *function) scoped(s *sem.Scoped) {
	t, ownedByBlock := s.Var.Type, isOwnedByBlock(s.Var)
	if ownedByBlock {
		f.initialize(t, f.variable(s.Var))
	}
	end := func() {
		f.finalize(t, f.variable(s.Var))
		if hasOperators(t) && !ownedByBlock {
			f.initialize(t, f.variable(s.Var)) // the routine finalizes it once more
		}
	}
	// Outside any try statement, an exception ends the routine, whose own pad finalizes what it owns.
	pad, done := f.Handler, f.newTarget()
	needsPad := ownedByBlock || f.Flags&ir.Observed != 0
	if needsPad {
		pad = f.NewPad()
	}
	f.guard(pad, done, func() { f.statement(s.Body) }, end)
	if needsPad {
		f.unwindThrough(pad, done, end)
	}
	f.Start(done.block)
}
