package opt

import "pxx/ir"

// Alias analysis traces addresses to objects: slots, data symbols, and the
// memory behind aggregate parameters and results. Different objects do not
// overlap, and an address that cannot be traced leads only into objects that
// have escaped. So may a variable offset from one of those, as it may be the
// distance between two. Types play no part, so no cast can break any of this.

type objectTable struct {
	of      []ir.Value // for an instruction: the leaf or Param that it is an offset from
	escapes []bool     // for an object: its address is used for more than access
	// leaksGlobal is set if a pass has hidden the address of a global that the
	// survey found unexposed, for instance in a phi.
	leaksGlobal bool
	phis        []ir.Value
}

func isPlainWrite(op ir.Op) bool {
	return op == ir.Store || op == ir.CopyMem || op == ir.ClearMem || op.IsLifeMark()
}

func (o *optimizer) findObjects() {
	f, t := o.f, &o.objects
	t.of = ir.Resize(t.of, len(f.Insts))
	t.escapes = ir.Resize(t.escapes, len(f.Insts))
	t.leaksGlobal, t.phis = false, t.phis[:0]
	for _, b := range o.order() {
		for _, v := range f.Blocks[b].Insts {
			switch in := f.At(v); in.Op {
			case ir.Load, ir.CopyMem, ir.ClearMem, ir.Compare, ir.StartLife, ir.EndLife:
			case ir.Store:
				o.escape(in.Args[1])
			case ir.Phi:
				t.phis = append(t.phis, v)
			default:
				t.of[v] = o.traceObject(v)
				if t.of[v] == ir.None {
					o.escapeOperands(v)
				}
			}
		}
	}
	for _, phi := range t.phis {
		o.escapeOperands(phi)
	}
}

func (o *optimizer) escapeOperands(v ir.Value) {
	for _, x := range o.f.Operands(v) {
		o.escape(x)
	}
}

func (o *optimizer) escape(address ir.Value) {
	object := o.objectOf(address)
	if object == ir.None {
		return
	}
	o.objects.escapes[object] = true
	if in := o.f.At(object); in.Op == ir.SymAddr && !o.symbols[in.Aux].exposed {
		o.objects.leaksGlobal = true
	}
}

// traceObject finds the object of v from those of its operands.
func (o *optimizer) traceObject(v ir.Value) ir.Value {
	switch in := o.f.At(v); in.Op {
	case ir.Add:
		if x, y := o.objectOf(in.Args[0]), o.objectOf(in.Args[1]); x == ir.None || y == ir.None {
			return max(x, y)
		}
	case ir.Sub:
		if o.isConst(in.Args[1]) {
			return o.objectOf(in.Args[0])
		}
	case ir.Param:
		if i := int(in.Aux) - o.f.Sig.Hidden(); i < 0 || o.f.Sig.Params[i].Aggregate != nil {
			return v
		}
	}
	return ir.None
}

// objectOf gives the object that an address leads into, or None.
func (o *optimizer) objectOf(address ir.Value) ir.Value {
	switch in := o.f.At(address); {
	case in.Op == ir.SlotAddr || in.Op == ir.SymAddr && o.symbols[in.Aux].isData:
		return address
	case int(address) < len(o.objects.of):
		return o.objects.of[address]
	}
	return ir.None
}

// confinedTo gives the object that an access at an address cannot leave, or None.
func (o *optimizer) confinedTo(address ir.Value) ir.Value {
	object := o.objectOf(address)
	if object == ir.None || object == address || !o.isExposed(object) {
		return object
	}
	if in := o.f.At(address); in.Args[0] == object && o.isConst(in.Args[1]) {
		return object
	}
	return ir.None
}

// isExposed reports whether an untraced address may lead into the object.
func (o *optimizer) isExposed(object ir.Value) bool {
	if in := o.f.At(object); in.Op == ir.SymAddr {
		return o.symbols[in.Aux].exposed || o.objects.leaksGlobal
	}
	return int(object) >= len(o.objects.escapes) || o.objects.escapes[object]
}

// isPrivateSlot reports whether the object is a slot that only traced accesses reach.
func (o *optimizer) isPrivateSlot(object ir.Value) bool {
	return o.f.At(object).Op == ir.SlotAddr && !o.isExposed(object)
}

// isConstantData reports whether the object is a symbol that never changes.
func (o *optimizer) isConstantData(object ir.Value) bool {
	in := o.f.At(object)
	return in.Op == ir.SymAddr && !o.symbols[in.Aux].written
}

// isFixedAccess reports whether a Load or Store has a fixed address within a slot or symbol, and is not volatile.
func (o *optimizer) isFixedAccess(in *ir.Inst) bool {
	size := int64(0)
	switch base := o.f.At(in.Args[0]); base.Op {
	case ir.SlotAddr:
		size = o.f.Slots[base.Aux].Size
	case ir.SymAddr:
		if o.symbols[base.Aux].isData {
			size = o.module.Symbols[base.Aux].Size
		}
	}
	return in.Aux >= 0 && in.Aux <= size-in.Mem.Size() && in.Flags&ir.Volatile == 0
}

// location is a range of memory.
type location struct {
	base, object ir.Value
	offset, size int64
	isPolled     bool // another thread may have written there, and an access must allow for it
}

// locationOf gives the memory that a Load reads or a plain write writes.
func (o *optimizer) locationOf(in *ir.Inst) location {
	if in.Op == ir.Load || in.Op == ir.Store {
		object := o.confinedTo(in.Args[0])
		return location{in.Args[0], object, in.Aux, in.Mem.Size(), in.Flags&ir.Steady == 0 && o.isShared(object)}
	}
	return o.blockAt(in.Args[0], in.Aux)
}

func (o *optimizer) blockAt(address ir.Value, size int64) location {
	at := location{base: address, object: o.confinedTo(address), size: size}
	if in := o.f.At(address); in.Op == ir.Add {
		if n, ok := o.f.IntValue(in.Args[1]); ok && isSmallOffset(n) {
			at.base, at.offset = in.Args[0], n
		}
	}
	return at
}

func isSmallOffset(n int64) bool { return n > -1<<30 && n < 1<<30 }

func (a location) contains(b location) bool {
	return a.base == b.base && a.offset <= b.offset && b.offset+b.size <= a.offset+a.size
}

func (o *optimizer) mayOverlap(a, b location) bool {
	switch {
	case a.base == b.base:
		return a.offset < b.offset+b.size && b.offset < a.offset+a.size
	case a.object == b.object:
		return true
	case a.object == ir.None:
		return o.isExposed(b.object)
	case b.object == ir.None:
		return o.isExposed(a.object)
	}
	return false
}

// effects is a coarse set of things that are written. Objects share its bits by hashing.
type effects uint64

const (
	globalBits = 45
	localBits  = 14

	allGlobals    effects = 1<<globalBits - 1
	delay         effects = 1 << 59 // time passes, in which a thread or a signal handler may write
	floatControl  effects = 1 << 60 // the rounding mode and the trap masks
	exposedLocal  effects = 1 << 61
	exposedGlobal effects = 1 << 62
	anyPointer    effects = 1 << 63

	// anything is what unknown code may write.
	anything           = allGlobals | delay | floatControl | exposedGlobal | anyPointer
	everything effects = 1<<64 - 1
)

func (o *optimizer) bitOf(object ir.Value) effects {
	if in := o.f.At(object); in.Op == ir.SymAddr {
		return 1 << (in.Aux % globalBits)
	}
	return 1 << (globalBits + object%localBits)
}

// writesOf gives the effects of v, an instruction that writes memory.
func (o *optimizer) writesOf(v ir.Value) effects {
	in := o.f.At(v)
	if in.Op == ir.Call {
		if callee := o.summaryOf(v); callee != nil {
			return callee.writes | o.resultWrites(v)
		}
	}
	if !isPlainWrite(in.Op) {
		return anything
	}
	switch object := o.confinedTo(in.Args[0]); {
	case object == ir.None:
		return anyPointer
	case !o.isExposed(object):
		return o.bitOf(object)
	case o.f.At(object).Op == ir.SymAddr:
		return o.bitOf(object) | exposedGlobal
	default:
		return o.bitOf(object) | exposedLocal
	}
}

// threatsTo gives the effects that may change a location.
func (o *optimizer) threatsTo(at location) effects {
	var threats effects
	switch {
	case at.object == ir.None && o.objects.leaksGlobal:
		threats = anyPointer | exposedLocal | exposedGlobal | allGlobals
	case at.object == ir.None:
		threats = anyPointer | exposedLocal | exposedGlobal
	case o.isExposed(at.object):
		threats = o.bitOf(at.object) | anyPointer
	default:
		threats = o.bitOf(at.object)
	}
	if at.isPolled {
		threats |= delay
	}
	return threats
}

// mayWrite reports whether v, an instruction that writes memory, may change a location.
func (o *optimizer) mayWrite(v ir.Value, at location) bool {
	if in := o.f.At(v); isPlainWrite(in.Op) {
		return o.mayOverlap(o.locationOf(in), at)
	}
	return o.writesOf(v)&o.threatsTo(at) != 0
}

// readsConstant reports whether a Load gives the same value whatever is written.
func (o *optimizer) readsConstant(in *ir.Inst) bool {
	return o.isConstantData(o.confinedTo(in.Args[0]))
}

// usesFloatControl reports whether the rounding mode or the trap masks matter to op.
func usesFloatControl(op ir.Op) bool {
	return op >= ir.FAdd && op <= ir.FSqrt || op >= ir.IntToFloat && op <= ir.FloatCast
}
