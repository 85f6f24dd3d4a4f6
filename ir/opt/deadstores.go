package opt

import (
	"slices"

	"pxx/ir"
)

// removeDeadStores drops writes that their own block overwrites before anything
// could see them, and writes to slots that nothing reads.
func removeDeadStores(o *optimizer) {
	f := o.f
	o.findObjects()
	o.marks = ir.Resize(o.marks, len(f.Insts))
	for _, b := range o.order() {
		for _, v := range f.Blocks[b].Insts {
			if in := f.At(v); in.Op == ir.Load || in.Op == ir.CopyMem {
				o.marks[o.readBy(in).object] = true
			}
		}
	}
	var buffer [maxProbes]location
	for _, b := range o.order() {
		overwritten, insts := buffer[:0], f.Blocks[b].Insts
		for i := len(insts) - 1; i >= 0; i-- {
			v := insts[i]
			in := f.At(v)
			if in.Op.IsLifeMark() {
				continue
			}
			plain, faults := isPlainWrite(in.Op) && in.Flags&ir.Volatile == 0, f.MayFault(v)
			if plain && (!faults || in.Flags&ir.Observed == 0) && o.isDeadWrite(o.locationOf(in), overwritten, faults) {
				in.Op = ir.Invalid
				o.pending |= deadChores
				continue
			}
			switch {
			case faults || !plain && in.Op.WritesMemory():
				overwritten = overwritten[:0]
			case plain && len(overwritten) < maxProbes:
				overwritten = append(overwritten, o.locationOf(in))
			}
			if len(overwritten) > 0 && (in.Op == ir.Load || in.Op == ir.CopyMem) {
				read := o.readBy(in)
				overwritten = slices.DeleteFunc(overwritten, func(at location) bool { return o.mayOverlap(at, read) })
			}
		}
	}
	if o.pending&deadChores != 0 {
		f.ResolveAliases()
	}
}

// readBy gives the memory that a Load or a CopyMem reads.
func (o *optimizer) readBy(in *ir.Inst) location {
	if in.Op == ir.CopyMem {
		return o.blockAt(in.Args[1], in.Aux)
	}
	return o.locationOf(in)
}

func (o *optimizer) isDeadWrite(at location, overwritten []location, faults bool) bool {
	return o.isPrivateSlot(at.object) && !o.marks[at.object] ||
		!faults && slices.ContainsFunc(overwritten, func(later location) bool { return later.contains(at) })
}
