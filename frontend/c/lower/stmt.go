package lower

import (
	"math"
	"slices"

	"pxx/frontend/c/sem"
	"pxx/ir"
)

func (f *function) statement(s *sem.Stmt) {
	temporaries := len(f.Temporaries)
	f.Pos = int32(s.Pos)
	switch s.Kind {
	case sem.Compound:
		f.compound(s)
	case sem.Evaluate:
		f.value(s.X)
	case sem.Declare:
		if s.Object.Type.ByteSize != nil {
			f.allocate(s.Object)
			break
		}
		f.startLife(s.Object)
		if s.Object.Initialized {
			f.initialize(s.Object)
		}
	case sem.If:
		f.ifStatement(s)
	case sem.While, sem.DoWhile:
		f.loop(s)
	case sem.Switch:
		f.switchStatement(s)
	case sem.Mark:
		f.Start(f.block(s.Label))
	case sem.Goto:
		f.cleanUp(s.Cleanups, s.Label.Cleanups)
		f.endLives(s.Label.Living, maxEndedByJump)
		f.Jump(f.block(s.Label))
	case sem.ComputedGoto:
		f.computedGoto(s)
	case sem.Return:
		f.returnStatement(s)
	}
	f.EndTemporaries(temporaries)
}

func (f *function) compound(s *sem.Stmt) {
	living, hadEntries := len(f.living), f.hasEntries
	f.hasEntries = s.HasEntries
	described := f.debug
	if described != nil && !slices.ContainsFunc(s.List, func(inner *sem.Stmt) bool { return inner.Kind == sem.Declare }) {
		described = nil
	}
	f.Scope(described, func() {
		for _, inner := range s.List {
			f.statement(inner)
		}
	})
	f.cleanUp(s.Cleanups, s.Outer)
	f.endLives(living, len(f.living))
	f.living, f.hasEntries = f.living[:living], hadEntries
}

// startLife marks the life of an object that may stay in memory, unless a jump could get past the mark.
// Every block around a label has entries, so no marked life goes on after a goto.
func (f *function) startLife(o *sem.Object) {
	if !f.hasEntries && (o.IsAddressed || !o.Type.IsScalar()) {
		f.Mark(ir.StartLife, f.home(o))
		f.living = append(f.living, o.Home)
	}
}

// maxEndedByJump keeps the code linear where many jumps leave many variables.
const maxEndedByJump = 32

// endLives ends all but the first few, from the newest back and up to a limit.
func (f *function) endLives(kept, limit int) {
	for _, home := range f.living[max(kept, len(f.living)-limit):] {
		f.Mark(ir.EndLife, home)
	}
}

func (f *function) block(label *sem.Label) ir.BlockID {
	if label.Block == ir.Entry {
		label.Block = f.Label()
	}
	return label.Block
}

// cleanUp makes the calls that are due on going from one scope to another.
func (f *function) cleanUp(from, to *sem.Cleanup) {
	for ; from != nil && !to.Within(from); from = from.Outer {
		if from.Call != nil {
			f.value(from.Call)
		}
	}
}

func (f *function) ifStatement(s *sem.Stmt) {
	test := func(yes, no ir.BlockID) {
		if s.X.Op == sem.Expect {
			f.Blocks[yes].Cold, f.Blocks[no].Cold = s.X.Int == 0, s.X.Int != 0 && s.Else != nil
		}
		f.branch(s.X, yes, no)
	}
	var otherwise func()
	if s.Else != nil {
		otherwise = func() { f.statement(s.Else) }
	}
	f.If(test, func() { f.statement(s.Body) }, otherwise)
}

func (f *function) loop(s *sem.Stmt) {
	top, exit := f.Label(), f.block(s.Break)
	f.Start(top)
	if s.Kind == sem.While && s.X != nil {
		f.Require(f.test(s.X), exit)
	}
	s.Break.Living, s.Continue.Living = len(f.living), len(f.living)
	f.statement(s.Body)
	if s.Continue.Block != ir.Entry {
		f.Start(s.Continue.Block)
	}
	f.Pos = int32(s.Pos)
	if s.Step != nil {
		f.value(s.Step)
	}
	if s.Kind == sem.DoWhile {
		f.branch(s.X, top, exit)
	} else {
		f.Jump(top)
	}
	f.Start(exit)
}

func (f *function) switchStatement(s *sem.Stmt) {
	x, otherwise := f.value(s.X), s.Break
	if s.Label != nil {
		otherwise = s.Label
	}
	t, targets := f.TypeOf(x), []ir.BlockID{f.block(otherwise)}
	numbers := map[*sem.Label]int32{otherwise: 0}
	cases := make([]ir.Case, 0, len(s.Cases))
	for _, c := range s.Cases {
		succ, known := numbers[c.Label]
		if !known {
			succ = int32(len(targets))
			numbers[c.Label], targets = succ, append(targets, f.block(c.Label))
		}
		low, high := t.Wrap(c.Low), t.Wrap(c.High)
		if low > high { // an unsigned range, which the IR's signed order splits
			greatest := int64(math.MaxInt64) >> (64 - t.Bits())
			cases, low = append(cases, ir.Case{Low: low, High: greatest, Succ: succ}), ^greatest
		}
		cases = append(cases, ir.Case{Low: low, High: high, Succ: succ})
	}
	f.Switch(x, cases, targets)
	s.Break.Living = len(f.living)
	f.statement(s.Body)
	f.Start(f.block(s.Break))
}

func (f *function) computedGoto(s *sem.Stmt) {
	if f.dispatch == ir.Entry {
		f.dispatch, f.selector = f.Label(), f.temporary(f.VoidPointer)
	}
	f.Store(f.ptr, f.selector, 0, f.value(s.X))
	f.endLives(0, maxEndedByJump)
	f.Jump(f.dispatch)
}

// finishDispatch ends the block that all computed gotos share.
func (f *function) finishDispatch() {
	if f.dispatch == ir.Entry {
		return
	}
	nowhere := f.ColdLabel()
	targets, cases := []ir.BlockID{nowhere}, []ir.Case{}
	for i, label := range f.object.Body.Addressed {
		targets = append(targets, f.block(label))
		cases = append(cases, ir.Case{Low: int64(i + 1), High: int64(i + 1), Succ: int32(i + 1)})
	}
	f.Start(f.dispatch)
	f.Switch(f.Load(f.ptr, f.selector, 0), cases, targets)
	f.Start(nowhere)
	f.Unreachable()
}

func (f *function) returnStatement(s *sem.Stmt) {
	x := ir.None
	if s.X != nil {
		x = f.value(s.X)
		if f.result != ir.None {
			f.store(place{address: f.result, t: f.object.Type.Elem}, x)
		}
	}
	f.cleanUp(s.Cleanups, nil)
	if s.X == nil || f.Sig.Result.Type == ir.Void {
		f.returnNothing()
	} else {
		f.Return(x)
	}
}
