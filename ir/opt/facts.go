package opt

import "pxx/ir"

// A fact is a relation that a branch has established. It holds in a block and
// in all that the block dominates.
type fact struct {
	block    ir.BlockID
	cond     ir.Cond
	other    ir.Value
	span     span  // the value's range, given this fact and the earlier ones
	previous int32 // the one before it about the same value
}

// relation is "x cond y".
type relation struct {
	cond ir.Cond
	x, y ir.Value
}

func (r relation) swapped() relation { return relation{r.cond.Swapped(), r.y, r.x} }

// edgeRelation gives the comparison of integers that holds when control takes an edge.
func (o *optimizer) edgeRelation(from, to ir.BlockID) (relation, bool) {
	f := o.f
	end := f.At(f.Terminator(from))
	if end.Op != ir.Branch {
		return relation{}, false
	}
	test := f.At(f.Resolve(end.Args[0]))
	if test.Op != ir.Compare || f.TypeOf(test.Args[0]).IsFloat() {
		return relation{}, false
	}
	r := relation{test.Cond, f.Resolve(test.Args[0]), f.Resolve(test.Args[1])}
	if f.Blocks[from].Succs[0] != to {
		r.cond = r.cond.Negated()
	}
	return r, true
}

func (s *simplifier) learnFromEdge(from, to ir.BlockID) {
	f := s.f
	end := *f.At(f.Terminator(from))
	if end.Op != ir.Branch {
		return
	}
	tested := relation{ir.Ne, end.Args[0], f.Zero(ir.I32)}
	if f.Blocks[from].Succs[0] != to {
		tested.cond = ir.Eq
	}
	s.learn(tested)
	if r, ok := s.edgeRelation(from, to); ok {
		s.learn(r)
		s.learn(r.swapped())
	}
}

// learn records a fact about r.x for the current block.
func (s *simplifier) learn(r relation) {
	if s.f.At(r.x).Op.IsLeaf() {
		return
	}
	known := s.spanOf(r.x)
	if narrower := known.given(r.cond, s.spanOf(r.y)); narrower.low <= narrower.high {
		known = narrower
	}
	s.facts = ir.Push(s.facts, fact{s.block, r.cond, r.y, known, s.values[r.x].fact})
	s.values[r.x].fact = int32(len(s.facts) - 1)
}

// given narrows the range of a value that is in a relation to one from b.
func (a span) given(cond ir.Cond, b span) span {
	if cond >= ir.Below {
		if b.low < 0 || a.low < 0 && (cond == ir.Above || cond == ir.AboveEq) {
			return a
		}
		a.low, cond = max(a.low, 0), signedCond(cond)
	}
	switch cond {
	case ir.Eq:
		return a.intersect(b)
	case ir.Le, ir.Lt:
		a.high = min(a.high, b.high)
		if cond == ir.Lt && a.high == b.high && a.low < a.high {
			a.high--
		}
	case ir.Ge, ir.Gt:
		a.low = max(a.low, b.low)
		if cond == ir.Gt && a.low == b.low && a.low < a.high {
			a.low++
		}
	case ir.Ne:
		if b.low == b.high && a.low < a.high && a.low == b.low {
			a.low++
		} else if b.low == b.high && a.low < a.high && a.high == b.low {
			a.high--
		}
	}
	return a
}

func signedCond(unsigned ir.Cond) ir.Cond { return unsigned - ir.Below + ir.Lt }

// latestFact gives the newest fact about v that holds here, or 0.
func (s *simplifier) latestFact(v ir.Value) int32 {
	if int(v) >= len(s.values) {
		return 0
	}
	info := &s.values[v]
	for info.fact != 0 && !s.flow.Dominates(s.facts[info.fact].block, s.block) {
		info.fact = s.facts[info.fact].previous
	}
	return info.fact
}

// spanOf gives the range of v at the current point.
func (s *simplifier) spanOf(v ir.Value) span {
	if i := s.latestFact(v); i != 0 {
		return s.facts[i].span
	}
	return s.spanAnywhere(v)
}

// outcomes is a set of the ways in which two integers can be ordered, as signed and as unsigned.
type outcomes uint8

const (
	equal outcomes = 1 << iota
	lessAndBelow
	lessAndAbove
	greaterAndBelow
	greaterAndAbove
	anyOutcome outcomes = 1<<iota - 1

	less    = lessAndBelow | lessAndAbove
	greater = greaterAndBelow | greaterAndAbove
	below   = lessAndBelow | greaterAndBelow
	above   = lessAndAbove | greaterAndAbove
)

var outcomesOf = [ir.NumConds]outcomes{
	ir.Eq: equal, ir.Ne: less | greater,
	ir.Lt: less, ir.Ge: greater | equal, ir.Gt: greater, ir.Le: less | equal,
	ir.Below: below, ir.AboveEq: above | equal, ir.Above: above, ir.BelowEq: below | equal,
}

// outcomes gives the ways in which a value from a can compare to one from b.
func (a span) outcomes(b span) outcomes {
	possible := anyOutcome
	if a.low >= b.high {
		possible &^= less
	}
	if a.high <= b.low {
		possible &^= greater
	}
	if a.low > b.high || a.high < b.low {
		possible &^= equal
	}
	// The two orders differ exactly if the signs do.
	if a.low >= 0 || b.high < 0 {
		possible &^= lessAndAbove
	}
	if b.low >= 0 || a.high < 0 {
		possible &^= greaterAndBelow
	}
	return possible
}

// decide tells whether two integers are in a relation here, if that is known.
func (s *simplifier) decide(cond ir.Cond, x, y ir.Value) (holds, known bool) {
	left, right := s.spanOf(x), s.spanOf(y)
	possible := left.outcomes(right)
	if x == y {
		possible = equal
	} else if right == (span{}) && s.isNeverNil(x) {
		possible &^= equal
	}
	for i, probes := s.latestFact(x), 0; i != 0 && probes < maxProbes; i, probes = s.facts[i].previous, probes+1 {
		if s.facts[i].other == y {
			possible &= outcomesOf[s.facts[i].cond]
		}
	}
	holds = possible&^outcomesOf[cond] == 0
	return holds, holds || possible&outcomesOf[cond] == 0
}

func (s *simplifier) isNeverNil(v ir.Value) bool {
	if base, n, ok := s.match(ir.Add, v); ok && n >= 0 && isSmallOffset(n) {
		v = base
	}
	in := s.f.At(v)
	return in.Op == ir.SlotAddr || in.Op == ir.SymAddr && s.module.Symbols[in.Aux].Kind != ir.Undefined
}
