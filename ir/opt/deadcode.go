package opt

import "pxx/ir"

// removeDeadCode drops unreachable blocks, and the instructions that no effect
// depends on. Marking from the effects also catches dead cycles of phis.
func removeDeadCode(o *optimizer) {
	f := o.f
	o.order()
	o.marks = ir.Resize(o.marks, len(f.Insts))
	for _, b := range o.flow.Order {
		for _, v := range f.Blocks[b].Insts {
			if f.HasEffect(v) && !f.At(v).Op.IsLifeMark() {
				o.markLive(v)
			}
		}
	}
	for _, b := range o.flow.Order {
		kept := f.Blocks[b].Insts[:0]
		for _, v := range f.Blocks[b].Insts {
			if in := f.At(v); o.marks[v] || in.Op.IsLifeMark() && o.marks[in.Args[0]] {
				kept = append(kept, v)
			}
		}
		if len(kept) < len(f.Blocks[b].Insts) {
			f.Blocks[b].Insts = kept
			o.pending |= blockChores
		}
	}
}

func (o *optimizer) markLive(root ir.Value) {
	o.marks[root] = true
	o.work = append(o.work[:0], root)
	for len(o.work) > 0 {
		v := o.work[len(o.work)-1]
		o.work = o.work[:len(o.work)-1]
		for _, x := range o.f.Operands(v) {
			if !o.marks[x] {
				o.marks[x] = true
				o.work = append(o.work, x)
			}
		}
	}
}
