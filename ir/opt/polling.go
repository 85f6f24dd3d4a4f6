package opt

import (
	"slices"

	"pxx/ir"
)

// A program waits for a thread or a signal by testing a flag in a loop, and in
// Pascal has no way to say so. So a load of shared memory counts as polled: no
// earlier value stands in for it once a loop has gone round. Late, when the
// loops have their final contents, those loads are released that decide no exit.

// findAsyncCode marks the functions that a pointer can lead to, all that they call, and the data that they write.
func (p *program) findAsyncCode() {
	var work []ir.SymID
	for id, s := range p.module.Symbols {
		if s.Root && s.Name != p.options.Entry {
			work = append(work, ir.SymID(id))
		}
		for _, r := range s.Relocs {
			work = append(work, r.Sym)
		}
		for _, m := range p.symbols[id].mentions {
			if m.exposes && !m.calls {
				work = append(work, m.sym)
			}
		}
	}
	for len(work) > 0 {
		facts := &p.symbols[work[len(work)-1]]
		work = work[:len(work)-1]
		if !facts.isAsync {
			facts.isAsync = true
			for _, m := range facts.mentions {
				work = append(work, m.sym)
			}
		}
	}
}

// isShared reports whether something may write an object, or with None any memory, while this function runs.
func (o *optimizer) isShared(object ir.Value) bool {
	if object == ir.None {
		return true
	}
	in := o.f.At(object)
	if in.Op != ir.SymAddr {
		return o.isExposed(object)
	}
	return o.symbols[in.Aux].written && (o.symbols[in.Aux].isAsync || o.symbols[o.sym].isAsync)
}

// exitSlice gathers in o.marks the instructions on which leaving a loop depends.
type exitSlice struct {
	*optimizer
	loops []loopSlice
	work  []ir.Value
}

type loopSlice struct {
	outermost int32
	// everyRound is the last block that runs whenever the loop goes round.
	everyRound ir.BlockID
	// branches are its own, until they join the slice: when something in it does not run every round.
	branches []ir.Value
	// An outermost loop has all the writes that have not joined, and the threats to the loads that have.
	writes  []ir.Value
	threats effects
}

func markSteadyLoads(o *optimizer) {
	if !o.findLoops() {
		return
	}
	o.findObjects()
	o.marks = ir.Resize(o.marks, len(o.f.Insts))
	s := exitSlice{optimizer: o, loops: make([]loopSlice, len(o.flow.Loops))}
	s.describeLoops()
	s.addExits()
	for len(s.work) > 0 {
		v := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		s.addCauses(v)
	}
	for _, b := range o.flow.Order {
		for _, v := range o.f.Blocks[b].Insts {
			if in := o.f.At(v); in.Op == ir.Load && !o.marks[v] && s.isStudied(b) {
				in.Flags |= ir.Steady
			}
		}
	}
}

// isStudied reports whether b is in a nest of loops that is not tall. In a tall one all loads stay polled.
func (s *exitSlice) isStudied(b ir.BlockID) bool {
	loop := s.flow.LoopOf[b]
	return loop != ir.NoLoop && !s.flow.Loops[s.loops[loop].outermost].IsTall
}

func (s *exitSlice) describeLoops() {
	for i, loop := range slices.Backward(s.flow.Loops) {
		slice := &s.loops[i]
		slice.outermost, slice.everyRound = int32(i), noBlock
		if loop.Parent != ir.NoLoop {
			slice.outermost = s.loops[loop.Parent].outermost
		}
		for _, latch := range s.f.Blocks[loop.Header].Preds {
			if loop.IsTall || !s.flow.Dominates(loop.Header, latch) {
				continue
			}
			if slice.everyRound == noBlock {
				slice.everyRound = latch
			}
			for !s.flow.Dominates(slice.everyRound, latch) {
				slice.everyRound = s.flow.Idom[slice.everyRound]
			}
		}
	}
	for _, b := range s.flow.Order {
		if loop := s.flow.LoopOf[b]; loop != ir.NoLoop {
			own, nest := &s.loops[loop], &s.loops[s.loops[loop].outermost]
			for _, v := range s.f.Blocks[b].Insts {
				if op := s.f.At(v).Op; op.WritesMemory() {
					nest.writes = append(nest.writes, v)
				} else if op == ir.Branch || op == ir.Switch {
					own.branches = append(own.branches, v)
				}
			}
		}
	}
}

// addExits leaves out the ways to a cold block, which are the compiler's own checks.
func (s *exitSlice) addExits() {
	for _, b := range s.flow.Order {
		if !s.isStudied(b) {
			continue
		}
		for _, succ := range s.f.Blocks[b].Succs {
			for loop := s.flow.LoopOf[b]; loop != ir.NoLoop && !s.f.Blocks[succ].Cold && !s.flow.InLoop(succ, loop); loop = s.flow.Loops[loop].Parent {
				s.add(s.f.Terminator(b))
				s.addControl(b, loop)
			}
		}
	}
}

func (s *exitSlice) add(v ir.Value) {
	if !s.marks[v] {
		s.marks[v] = true
		s.work = append(s.work, v)
	}
}

// addControl adds what decides whether b runs in a round of a loop.
func (s *exitSlice) addControl(b ir.BlockID, loop int32) {
	if !s.flow.Dominates(b, s.loops[loop].everyRound) {
		s.addBranches(loop)
	}
}

func (s *exitSlice) addBranches(loop int32) {
	for _, branch := range s.loops[loop].branches {
		s.add(branch)
	}
	s.loops[loop].branches = nil
}

// addCauses adds what v depends on, as far as that lies in the same nest of loops.
func (s *exitSlice) addCauses(v ir.Value) {
	in := s.f.At(v)
	loop := s.flow.LoopOf[in.Block]
	nest := s.loops[loop].outermost
	for _, x := range s.f.Operands(v) {
		if s.flow.InLoop(s.f.At(x).Block, nest) {
			s.add(x)
		}
	}
	switch {
	case in.Op == ir.Phi && (in.Block != s.flow.Loops[loop].Header || len(s.f.Operands(v)) > 2):
		s.addBranches(loop)
	case in.Op == ir.Load || in.Op == ir.CopyMem:
		s.addWrites(&s.loops[nest], s.threatsTo(s.readBy(in))&^delay)
	case in.Op.ReadsMemory():
		s.addWrites(&s.loops[nest], everything)
	}
	for ; loop != ir.NoLoop && in.Op.WritesMemory(); loop = s.flow.Loops[loop].Parent {
		s.addControl(in.Block, loop)
	}
}

func (s *exitSlice) addWrites(nest *loopSlice, threats effects) {
	if threats&^nest.threats == 0 {
		return
	}
	nest.threats |= threats
	for _, v := range nest.writes {
		if s.writesOf(v)&threats != 0 {
			s.add(v)
		}
	}
}
