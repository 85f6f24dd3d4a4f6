package opt

import "pxx/ir"

// A counter is a phi that goes round its loop in constant steps and never wraps.
type counter struct {
	phi  ir.Value
	step int64
}

// loopEdges tells which of a loop header's two predecessors is outside the loop and which inside.
func (o *optimizer) loopEdges(header ir.BlockID) (entry, back int, ok bool) {
	preds := o.f.Blocks[header].Preds
	if len(preds) != 2 {
		return 0, 0, false
	}
	if o.flow.Dominates(header, preds[0]) {
		return 1, 0, !o.flow.Dominates(header, preds[1])
	}
	return 0, 1, o.flow.Dominates(header, preds[1])
}

// precedes reports whether v is computed before the loop with this header starts.
func (o *optimizer) precedes(v ir.Value, header ir.BlockID) bool {
	b := o.f.At(v).Block
	return b != header && o.flow.Dominates(b, header)
}

// boundCounter narrows the range of a phi that is tested before each step.
func (s *simplifier) boundCounter(phi ir.Value) {
	f, header := s.f, s.block
	entry, back, ok := s.loopEdges(header)
	if !ok {
		return
	}
	start, next := f.Operands(phi)[entry], f.Operands(phi)[back]
	from, step, ok := s.match(ir.Add, next)
	if !ok {
		from, step, ok = s.match(ir.Sub, next)
		step = -step
	}
	if !ok || from != phi || step == 0 || !isSmallOffset(step) || !s.isVisited(start) {
		return
	}
	latch := f.Blocks[header].Preds[back]
	try := func(from, to ir.BlockID) bool {
		test, ok := s.edgeRelation(from, to)
		if ok && test.y == phi {
			test = test.swapped()
		}
		return ok && test.x == phi && s.boundByTest(test, start, step)
	}
	// The test stands at the bottom of the loop or at its top.
	if preds := f.Blocks[latch].Preds; try(latch, header) || len(preds) == 1 && try(preds[0], latch) {
		return
	}
	for _, body := range f.Blocks[header].Succs {
		if len(f.Blocks[body].Preds) == 1 && s.flow.Dominates(body, latch) && try(header, body) {
			return
		}
	}
}

// boundByTest reports whether a test that holds at each step keeps its phi from wrapping.
func (s *simplifier) boundByTest(test relation, start ir.Value, step int64) bool {
	phi, limit := test.x, test.y
	full := spanOfType(s.f.TypeOf(phi))
	towards, strictly := ir.Le, ir.Lt
	if step < 0 {
		towards, strictly = ir.Ge, ir.Gt
	}
	// Single steps cannot pass a fixed limit that lies ahead.
	meets := false
	if test.cond == ir.Ne && (step == 1 || step == -1) && s.precedes(limit, s.block) {
		meets, _ = s.decide(towards, start, limit)
		if meets {
			test.cond = strictly
		}
	}
	stepped, ok := full.given(test.cond, s.spanOf(limit)).plus(span{step, step})
	if !ok || !stepped.within(full) {
		return false
	}
	bounds := s.spanOf(start)
	if step > 0 {
		bounds.high = max(bounds.high, stepped.high)
	} else {
		bounds.low = min(bounds.low, stepped.low)
	}
	s.values[phi].span = bounds
	if meets {
		s.learn(relation{towards, phi, limit})
	}
	s.counters = append(s.counters, counter{phi, step})
	return true
}
