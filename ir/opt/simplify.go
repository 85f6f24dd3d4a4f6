package opt

import "pxx/ir"

// Simplification visits each instruction once, after those that dominate it.
// It rewrites the instruction by the rules of algebra and by what is known
// about its operands' ranges, and then looks for an equal one that has already
// run. What the rules make goes through the same steps, so one walk does the
// work of constant propagation, value numbering and load elimination.

type simplifier struct {
	*optimizer
	values  []valueInfo
	blocks  []blockInfo
	buckets []ir.Value // a hash table of the instructions that dominate this point
	facts   []fact
	flags   ir.Flags // those that new instructions inherit

	history []memoryEvent
	memory  int32 // the latest event

	openPhis []ir.Value // phis that were visited before some of their operands
	counters []counter
}

type valueInfo struct {
	span     span
	fact     int32    // the latest one about the value
	chain    ir.Value // the next in its bucket
	low      ir.Value // its lower half, as computed in lowBlock
	lowBlock ir.BlockID
	memory   int32 // the latest memory event when it had run
	narrows  uint8 // see narrowDepth
	visited  bool
}

type blockInfo struct {
	visited bool
	ends    bool  // control can reach its terminator
	memory  int32 // the latest memory event at its end
}

// maxProbes bounds a search in a list of known things.
const maxProbes = 8

func simplify(o *optimizer) {
	f, s := o.f, &o.simplifier
	s.optimizer = o
	o.findLoops()
	o.findObjects()
	o.findLoopWrites()
	s.reset()
	for _, b := range o.flow.Preorder {
		s.visitBlock(b)
	}
	o.order()
	for _, phi := range s.openPhis {
		if b := f.At(phi).Block; o.flow.Reachable(b) {
			if x := s.onlyOperand(phi); x != ir.None {
				s.replace(phi, x)
				o.pending |= valueChores
			}
		}
	}
	f.ResolveAliases()
	o.pending |= deadChores
}

func (s *simplifier) reset() {
	size, count := 16, 0
	for _, b := range s.flow.Order {
		count += len(s.f.Blocks[b].Insts)
	}
	for size < count {
		size *= 2
	}
	s.buckets = ir.Resize(s.buckets, size)
	s.values = ir.Resize(s.values, len(s.f.Insts))
	s.blocks = ir.Resize(s.blocks, len(s.f.Blocks))
	s.facts = ir.Resize(s.facts, 1)
	s.history = ir.Resize(s.history, 1)
	s.openPhis, s.counters = s.openPhis[:0], s.counters[:0]
}

func (s *simplifier) visitBlock(b ir.BlockID) {
	f := s.f
	insts := s.begin(b)
	if !s.enter(b) {
		s.blocks[b].visited = true
		s.dropSuccs(noBlock)
		return
	}
	ends := true
	for _, v := range insts {
		ends = s.visit(v)
		if !ends {
			s.add(ir.Inst{Op: ir.Unreachable})
			s.dropSuccs(noBlock)
			break
		}
	}
	s.finish()
	if f.At(f.Terminator(b)).Op != ir.Jump && len(f.Blocks[b].Succs) == 1 {
		s.endWith(b, ir.Jump)
	}
	s.blocks[b] = blockInfo{visited: true, ends: ends, memory: s.memory}
}

// enter gathers what is known at the top of b, and reports whether control can still get there.
func (s *simplifier) enter(b ir.BlockID) bool {
	block := &s.f.Blocks[b]
	if b == ir.Entry {
		s.memory = 0
		return true
	}
	entries, from := 0, noBlock
	for _, pred := range block.Preds {
		if !s.flow.Dominates(b, pred) {
			entries, from = entries+1, pred
		}
	}
	if entries == 0 && !block.Pad || !s.blocks[s.flow.Idom[b]].ends {
		return false
	}
	s.enterMemory(b)
	if entries == 1 && s.blocks[from].visited {
		s.learnFromEdge(from, b)
	}
	return true
}

// dropSuccs removes all edges from the current block but the one to kept.
// The dominator tree stays true, though no longer exact.
func (s *simplifier) dropSuccs(kept ir.BlockID) {
	block := &s.f.Blocks[s.block]
	succs := block.Succs[:0]
	for _, succ := range block.Succs {
		if succ == kept {
			succs = append(succs, succ)
		} else {
			s.f.RemovePred(succ, s.block)
		}
	}
	block.Succs = succs
	s.edgesChanged()
	s.pending |= blockChores
}

// visit reports whether control goes on after v.
func (s *simplifier) visit(v ir.Value) bool {
	f := s.f
	operands := f.Operands(v)
	for i, x := range operands {
		if f.At(x).Op == ir.Alias {
			operands[i] = f.Resolve(x)
			if i == 0 && f.At(v).Op == ir.Call && f.At(operands[0]).Op == ir.SymAddr {
				s.pending |= callChores
			}
		}
	}
	in := *f.At(v)
	s.pos, s.flags = in.Pos, in.Flags&ir.Observed
	result := v
	switch {
	case in.Op.IsPure():
		result = s.compute(&in, v)
	case in.Op == ir.Phi:
		result = s.visitPhi(v)
	case in.Op == ir.Load:
		result = s.visitLoad(v)
	case in.Op == ir.Store:
		s.visitStore(v)
	case in.Op.IsTerminator():
		s.visitTerminator(v)
	default:
		s.define(v)
		if in.Op.WritesMemory() {
			s.recordWrite(v)
		}
		if in.Op == ir.Call {
			callee := s.summaryOf(v)
			return callee == nil || callee.returns || f.At(f.Terminator(s.block)).Op == ir.Unreachable
		}
	}
	if result != v {
		s.replace(v, result)
	}
	return true
}

func (s *simplifier) replace(v, by ir.Value) {
	if s.objects.of[v] == ir.None && s.f.At(s.objectOf(by)).Op == ir.SlotAddr {
		s.pending |= slotChores
	}
	s.f.Replace(v, by)
}

// emit gives the value of a new pure instruction.
func (s *simplifier) emit(in ir.Inst) ir.Value {
	in.Block, in.Pos, in.Flags = s.block, s.pos, s.flags
	return s.compute(&in, ir.None)
}

// compute gives the value of a pure instruction. If it has to run, it becomes v,
// or a new instruction if v is None.
func (s *simplifier) compute(in *ir.Inst, v ir.Value) ir.Value {
	f := s.f
	if x := s.rewrite(in); x != ir.None {
		return x
	}
	bucket := s.bucket(uint32(in.Op)<<8+uint32(in.Cond)<<4+uint32(in.Mem), int64(in.Args[0]+in.Args[1]+in.Args[2]))
	if x := s.findEqual(*bucket, in); x != ir.None {
		f.At(x).Flags |= in.Flags & ir.Observed
		return x
	}
	result := s.spanOfResult(in)
	if result.low == result.high && !in.Op.IsDivision() {
		return f.Int(in.Type, result.low)
	}
	if v == ir.None {
		v = f.NewInst(*in)
		for len(s.values) <= int(v) {
			s.values = append(s.values, valueInfo{})
			s.objects.of = append(s.objects.of, ir.None)
		}
	}
	*f.At(v) = *in
	s.objects.of[v] = s.traceObject(v)
	s.values[v] = valueInfo{span: result, chain: *bucket, memory: s.memory, narrows: s.narrowDepth(in), visited: true}
	*bucket = v
	s.keep(v)
	return v
}

// define keeps an instruction that is not pure.
func (s *simplifier) define(v ir.Value) {
	in := s.f.At(v)
	t := in.Type
	switch in.Op {
	case ir.Load:
		t = in.Mem
	case ir.Call:
		t = s.f.Sigs[in.Aux].Result.Type
	case ir.Param:
		if i := int(in.Aux) - s.f.Sig.Hidden(); i >= 0 && s.f.Sig.Params[i].Aggregate == nil {
			t = s.f.Sig.Params[i].Type
		}
	}
	s.values[v] = valueInfo{span: spanOfType(t), memory: s.memory, visited: true}
	s.keep(v)
}

// isVisited reports whether v is a leaf or has been simplified.
func (s *simplifier) isVisited(v ir.Value) bool { return s.f.At(v).Op.IsLeaf() || s.values[v].visited }

// bucket finds a hash chain. The walk never returns to a part of the dominator
// tree that it has left, so entries from there can be dropped for good.
func (s *simplifier) bucket(kind uint32, operands int64) *ir.Value {
	hash := (uint64(operands) + uint64(kind)<<24) * 0x9E3779B97F4A7C15
	bucket := &s.buckets[int(hash>>40)&(len(s.buckets)-1)]
	for *bucket != ir.None && !s.flow.Dominates(s.f.At(*bucket).Block, s.block) {
		*bucket = s.values[*bucket].chain
	}
	return bucket
}

func (s *simplifier) findEqual(x ir.Value, in *ir.Inst) ir.Value {
	swapped := in.Args
	if in.Op.Commutes() && in.Type.IsInt() {
		swapped = [3]ir.Value{in.Args[1], in.Args[0]}
	}
	for probes := 0; x != ir.None && probes < maxProbes; probes++ {
		old := s.f.At(x)
		if old.Op == in.Op && (old.Args == in.Args || old.Args == swapped) &&
			old.Type == in.Type && old.Mem == in.Mem && old.Cond == in.Cond && old.Flags&^in.Flags&ir.Natural == 0 {
			// Comparing again is cheaper than keeping a truth value in a register.
			if in.Op == ir.Compare && old.Block != s.block || usesFloatControl(in.Op) && !s.sameFloatControl(x) {
				break
			}
			return x
		}
		x = s.values[x].chain
	}
	return ir.None
}

// onlyOperand gives the one value that a phi merges with itself, or None.
func (s *simplifier) onlyOperand(phi ir.Value) ir.Value {
	only := ir.None
	for _, x := range s.f.Operands(phi) {
		x = s.f.Resolve(x)
		if x != phi && x != only {
			if only != ir.None {
				return ir.None
			}
			only = x
		}
	}
	return only
}

func (s *simplifier) visitPhi(phi ir.Value) ir.Value {
	if x := s.onlyOperand(phi); x != ir.None && s.isVisited(x) {
		return x
	}
	merged, open := emptySpan, false
	for _, x := range s.f.Operands(phi) {
		merged = merged.union(s.spanAnywhere(x))
		open = open || !s.isVisited(x)
	}
	s.define(phi)
	s.values[phi].span = merged
	if open {
		s.openPhis = append(s.openPhis, phi)
		s.boundCounter(phi)
	}
	return phi
}

func (s *simplifier) visitTerminator(v ir.Value) {
	f := s.f
	in := *f.At(v)
	succs, x := f.Blocks[s.block].Succs, in.Args[0]
	switch in.Op {
	case ir.Branch:
		x, negated := s.condition(x)
		if negated {
			succs[0], succs[1] = succs[1], succs[0]
		}
		f.At(v).Args[0] = x
		if holds, known := s.isTrue(x); known && holds {
			s.dropSuccs(succs[0])
		} else if known {
			s.dropSuccs(succs[1])
		}
	case ir.Switch:
		if r := s.spanOf(x); r.low == r.high {
			taken := int32(0)
			for _, c := range f.Switches[in.Aux] {
				if c.Low <= r.low && r.low <= c.High {
					taken = c.Succ
				}
			}
			s.dropSuccs(succs[taken])
		}
	}
	s.keep(v)
}
