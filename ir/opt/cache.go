package opt

import "pxx/ir"

// cachedVariable is a fixed location that a loop reads from a temporary.
type cachedVariable struct {
	access    ir.Inst
	temporary ir.Value
}

func sameVariable(a, b *ir.Inst) bool {
	return a.Args[0] == b.Args[0] && a.Aux == b.Aux && a.Mem == b.Mem
}

// cacheVariables keeps in registers the globals and slots that a loop both
// reads and writes. The stores stay, so that neither a fault nor a callee can
// tell; what goes is the wait for each to come back from memory.
func cacheVariables(o *optimizer) {
	if !o.findLoops() {
		return
	}
	f := o.f
	o.findObjects()
	o.findLoopWrites()
	o.findColdBlocks()
	cached := make([][]cachedVariable, len(o.flow.Loops))
	found := false
	for _, b := range o.flow.Order {
		if o.flow.LoopOf[b] == ir.NoLoop || o.cold[b] {
			continue
		}
		for _, v := range f.Blocks[b].Insts {
			if f.At(v).Op == ir.Load && o.canSpeculate(v) {
				found = o.cacheLoad(v, cached) || found
			}
		}
	}
	if !found {
		return
	}
	for _, b := range o.flow.Order {
		for _, v := range o.begin(b) {
			o.keep(v)
			for loop := o.flow.LoopOf[b]; loop != ir.NoLoop && f.At(v).Op == ir.Store; loop = o.flow.Outer(loop) {
				for _, c := range cached[loop] {
					if in := f.At(v); sameVariable(in, &c.access) {
						o.add(store(in.Mem, c.temporary, 0, in.Args[1]))
					}
				}
			}
		}
		o.finish()
	}
	for loop, variables := range cached {
		for _, c := range variables {
			b := o.preheader(int32(loop))
			f.InsertAtEnd(b, store(c.access.Mem, c.temporary, 0, f.InsertAtEnd(b, c.access)))
		}
	}
}

// cacheLoad redirects a load to the temporary of the outermost loop that can have one.
func (o *optimizer) cacheLoad(v ir.Value, cached [][]cachedVariable) bool {
	const maxPerLoop = 6
	in, best := *o.f.At(v), ir.NoLoop
	for loop := o.flow.LoopOf[in.Block]; loop != ir.NoLoop && o.onlyStores(loop, &in); loop = o.flow.Outer(loop) {
		best = loop
	}
	if best == ir.NoLoop {
		return false
	}
	temporary := ir.None
	for _, c := range cached[best] {
		if sameVariable(&in, &c.access) {
			temporary = c.temporary
		}
	}
	if temporary == ir.None {
		if len(cached[best]) == maxPerLoop {
			return false
		}
		temporary = o.newTemporary(in.Mem)
		cached[best] = append(cached[best], cachedVariable{in, temporary})
	}
	o.f.At(v).Args[0], o.f.At(v).Aux = temporary, 0
	return true
}

// onlyStores reports whether a loop changes what a load reads, and only by storing all of it.
func (o *optimizer) onlyStores(loop int32, read *ir.Inst) bool {
	w, at, stored := &o.loopWrites[loop], o.locationOf(read), false
	if o.flow.Loops[loop].IsTall || at.isPolled || w.count > len(w.list) {
		return false
	}
	for _, v := range w.list[:w.count] {
		if in := o.f.At(v); in.Op == ir.Store && sameVariable(in, read) && in.Flags&ir.Volatile == 0 {
			stored = true
		} else if o.mayWrite(v, at) {
			return false
		}
	}
	return stored
}
