package opt

import (
	"slices"

	"pxx/ir"
)

// Loads and stores are entered in the simplifier's table by their address. A
// later load takes its value from there if nothing on the way may have written
// to that address. The way is a chain of events along the dominator tree.

// memoryEvent is one write, or all those on the paths from a block's dominator to the block.
type memoryEvent struct {
	write    ir.Value // or None
	effects  effects
	previous int32
	mergedBy ir.BlockID // the last block that took in its effects
}

// maxEvents bounds a walk along the chain.
const maxEvents = 64

func (s *simplifier) recordEvent(write ir.Value, effects effects) {
	if effects != 0 {
		s.history = ir.Push(s.history, memoryEvent{write: write, effects: effects, previous: s.memory})
		s.memory = int32(len(s.history) - 1)
	}
}

func (s *simplifier) recordWrite(v ir.Value) { s.recordEvent(v, s.writesOf(v)) }

func (s *simplifier) enterMemory(b ir.BlockID) {
	block := &s.f.Blocks[b]
	if len(block.Preds) == 1 && s.blocks[block.Preds[0]].visited {
		s.memory = s.blocks[block.Preds[0]].memory
		return
	}
	s.memory = s.blocks[s.flow.Idom[b]].memory
	merged := effects(0)
	if block.Pad {
		merged = everything
	}
	for _, pred := range block.Preds {
		switch {
		case s.flow.Dominates(b, pred):
			merged |= s.loopWrites[s.flow.LoopOf[b]].effects
		case s.blocks[pred].visited:
			merged |= s.effectsSince(s.memory, s.blocks[pred].memory)
		default:
			merged = everything
		}
	}
	s.recordEvent(ir.None, merged)
}

// effectsSince gathers the events after start up to end, except those that the block has already.
func (s *simplifier) effectsSince(start, end int32) effects {
	merged := effects(0)
	for steps := 0; end != start && s.history[end].mergedBy != s.block; steps++ {
		if end < start || steps == 4*maxEvents {
			return everything
		}
		event := &s.history[end]
		merged |= event.effects
		event.mergedBy, end = s.block, event.previous
	}
	return merged
}

// isUnchanged reports whether a location has escaped all the threats since v ran.
func (s *simplifier) isUnchanged(v ir.Value, at location, threats effects) bool {
	start := s.values[v].memory
	for i, steps := s.memory, 0; i != start; i, steps = s.history[i].previous, steps+1 {
		event := &s.history[i]
		if i < start || steps == maxEvents {
			return false
		}
		if event.effects&threats != 0 && (event.write == ir.None || at.size == 0 || s.mayWrite(event.write, at)) {
			return false
		}
	}
	return true
}

func (s *simplifier) sameFloatControl(v ir.Value) bool {
	return s.isUnchanged(v, location{}, floatControl)
}

func (s *simplifier) accessBucket(in *ir.Inst) *ir.Value {
	return s.bucket(uint32(in.Aux)<<16+uint32(ir.Load)<<8, int64(in.Args[0]))
}

// knownContents gives the value that the latest access to in's address saw or
// left there, if that still holds, and its type in memory.
func (s *simplifier) knownContents(in *ir.Inst) (ir.Value, ir.Type) {
	x := *s.accessBucket(in)
	for probes := 0; x != ir.None && probes < maxProbes; probes++ {
		old := s.f.At(x)
		if (old.Op == ir.Load || old.Op == ir.Store) && old.Args[0] == in.Args[0] && old.Aux == in.Aux {
			at := s.locationOf(in)
			if !(in.Op == ir.Load && s.readsConstant(in)) && !s.isUnchanged(x, at, s.threatsTo(at)) {
				break
			}
			if old.Op == ir.Store {
				return old.Args[1], old.Mem
			}
			if old.Mem.Size() >= in.Mem.Size() {
				old.Flags |= in.Flags & ir.Observed
				old.Flags &^= ir.Steady &^ in.Flags
			}
			return x, old.Mem
		}
		x = s.values[x].chain
	}
	return ir.None, ir.Void
}

func (s *simplifier) defineAccess(v ir.Value) {
	s.define(v)
	if in := s.f.At(v); in.Flags&ir.Volatile == 0 {
		bucket := s.accessBucket(in)
		s.values[v].chain = *bucket
		*bucket = v
	}
}

func (s *simplifier) visitLoad(v ir.Value) ir.Value {
	in := s.foldAddress(v)
	if in.Flags&ir.Volatile == 0 {
		if s.isConstantData(in.Args[0]) && s.isFixedAccess(&in) {
			if x := s.readConstant(&in); x != ir.None {
				return x
			}
		}
		x, mem := s.knownContents(&in)
		if mem.Size() == in.Mem.Size() || mem.Size() > in.Mem.Size() && mem.IsInt() && in.Mem.IsInt() {
			return s.readBack(x, in.Mem)
		}
	}
	s.defineAccess(v)
	return v
}

// readBack gives what a load finds where x was stored. All targets are little-endian.
func (s *simplifier) readBack(x ir.Value, mem ir.Type) ir.Value {
	t := s.f.TypeOf(x)
	if t.IsFloat() != mem.IsFloat() {
		return s.emit(unary(ir.BitCast, mem, x))
	}
	if t == ir.I64 && mem != ir.I64 {
		x = s.emit(unary(ir.Truncate, ir.I32, x))
	}
	if mem.IsNarrow() {
		return s.emit(extend(ir.I32, mem, x))
	}
	return x
}

// readConstant gives the value that a load finds in a symbol that never changes, or None.
func (s *simplifier) readConstant(in *ir.Inst) ir.Value {
	const maxRelocs = 512
	f := s.f
	symbol, size := s.module.Symbols[f.At(in.Args[0]).Aux], in.Mem.Size()
	if len(symbol.Relocs) > maxRelocs {
		return ir.None
	}
	for _, r := range symbol.Relocs {
		if r.Offset == in.Aux && in.Mem == f.Ptr {
			return s.withConstant(ir.Add, f.SymAddr(r.Sym), r.Addend)
		}
		if r.Offset < in.Aux+size && in.Aux < r.Offset+f.Ptr.Size() {
			return ir.None
		}
	}
	return s.readBack(f.Int(ir.IntType(size, true).Promoted(), symbol.IntAt(in.Aux, size)), in.Mem)
}

func (s *simplifier) visitStore(v ir.Value) {
	in := s.foldAddress(v)
	if in.Flags&ir.Volatile == 0 {
		// After a load the store might still fault, in read-only memory.
		x, mem := s.knownContents(&in)
		if x == in.Args[1] && mem == in.Mem && (in.Flags&ir.Observed == 0 || !s.f.MayFault(v)) {
			return
		}
	}
	if def := s.f.At(in.Args[1]); def.Op == ir.Extend && def.Type == ir.I32 && def.Mem.Size() >= in.Mem.Size() {
		s.f.At(v).Args[1] = def.Args[0]
	}
	s.recordWrite(v)
	s.defineAccess(v)
}

const maxAddressDepth = 4

// foldAddress moves the constant parts of an address into the offset of the access.
func (s *simplifier) foldAddress(v ir.Value) ir.Inst {
	old := *s.f.At(v)
	n := s.constantPart(old.Args[0], maxAddressDepth)
	if n == 0 || !isSmallOffset(n) || !isSmallOffset(old.Aux+n) {
		return old
	}
	base := s.variablePart(old.Args[0], maxAddressDepth)
	in := s.f.At(v)
	in.Args[0], in.Aux = base, old.Aux+n
	if s.f.At(base).Op == ir.SlotAddr && s.isPrivateSlot(base) {
		s.pending |= slotChores
	}
	return *in
}

// constantPart gives the constant term of a sum of scaled values.
func (s *simplifier) constantPart(v ir.Value, depth int) int64 {
	in := s.f.At(v)
	if depth == 0 || in.Op != ir.Add && in.Op != ir.Shl && in.Op != ir.Mul || s.summarized && s.staysWhole(v, depth) {
		return 0
	}
	n, known := s.f.IntValue(in.Args[1])
	if !known && in.Op != ir.Add {
		return 0
	}
	if !known {
		n = s.constantPart(in.Args[1], depth-1)
	}
	part, _ := ir.Evaluate(in, in.Type, s.constantPart(in.Args[0], depth-1), n)
	return part
}

// staysWhole reports whether taking a part of an address apart would undo the work on loops: if it has been
// hoisted, or if it is a variable's next value, where going back to the old one would keep both alive.
func (s *simplifier) staysWhole(v ir.Value, depth int) bool {
	f := s.f
	if loop := s.flow.LoopOf[s.block]; depth < maxAddressDepth && loop != ir.NoLoop && !s.flow.InLoop(f.At(v).Block, loop) {
		return true
	}
	phi := f.At(v).Args[0]
	return f.At(phi).Op == ir.Phi && len(f.Operands(phi)) <= maxProbes && slices.Contains(f.Operands(phi), v)
}

// variablePart gives v less its constantPart.
func (s *simplifier) variablePart(v ir.Value, depth int) ir.Value {
	if s.constantPart(v, depth) == 0 {
		return v
	}
	in := *s.f.At(v)
	in.Args[0] = s.variablePart(in.Args[0], depth-1)
	if in.Op == ir.Add && s.isConst(in.Args[1]) {
		return in.Args[0]
	}
	in.Args[1] = s.variablePart(in.Args[1], depth-1)
	return s.emit(in)
}
