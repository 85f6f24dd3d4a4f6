package opt

import (
	"slices"

	"pxx/ir"
)

// delaySteps moves each "variable + constant" down its block, to just before its first use.
// The old value has then mostly had its last, and the two can share a register.
func delaySteps(o *optimizer) {
	if !o.findLoops() {
		return
	}
	f := o.f
	for _, b := range o.flow.Order {
		if o.flow.LoopOf[b] == ir.NoLoop {
			continue
		}
		waiting := o.work[:0]
		for _, v := range o.begin(b) {
			waiting = slices.DeleteFunc(waiting, func(step ir.Value) bool {
				isDue := f.At(v).Op.IsTerminator() || slices.Contains(f.Operands(v), step)
				if isDue {
					o.keep(step)
				}
				return isDue
			})
			if x, _, steps := o.match(ir.Add, v); steps && f.At(x).Op == ir.Phi && len(waiting) < maxProbes {
				waiting = append(waiting, v)
			} else {
				o.keep(v)
			}
		}
		o.work = waiting
		o.finish()
	}
}
