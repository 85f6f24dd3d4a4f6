package opt

import (
	"slices"

	"pxx/ir"
)

// protectPolling makes the loads in "while not Done do ..." volatile if nothing
// that the loop itself does could end it. Pascal programs wait like this for a
// thread or a signal, and have no way to say so.
func protectPolling(o *optimizer) {
	if !o.findLoops() {
		return
	}
	f, count := o.f, len(o.flow.Loops)
	exits, tests, endsItself := make([][]ir.Value, count), make([][]ir.Value, count), make([]bool, count)
	for _, b := range o.flow.Order {
		last := f.At(f.Terminator(b))
		for loop := o.flow.LoopOf[b]; loop != ir.NoLoop; loop = o.flow.Loops[loop].Parent {
			if endsItself[loop] || last.Op != ir.Branch && last.Op != ir.Switch {
				continue
			}
			reads, isPolled := o.polledLoads(nil, last.Args[0], loop, maxPolledDepth)
			if o.leavesLoop(b, loop) {
				exits[loop], endsItself[loop] = append(exits[loop], reads...), !isPolled
			}
			tests[loop] = append(tests[loop], reads...)
		}
	}
	analysed := false
	for loop := range int32(count) {
		if endsItself[loop] || exits[loop] == nil {
			continue
		}
		if !analysed {
			o.findObjects()
			o.findLoopWrites()
			analysed = true
		}
		isWritten := func(read ir.Value) bool { return o.loopMayWrite(loop, o.locationOf(f.At(read))) }
		if !slices.ContainsFunc(exits[loop], isWritten) {
			for _, read := range tests[loop] {
				f.At(read).Flags |= ir.Volatile
			}
		}
	}
}

const maxPolledDepth = 8

// polledLoads appends the loads that v depends on, and reports whether they are all that varies in it.
func (o *optimizer) polledLoads(reads []ir.Value, v ir.Value, loop int32, depth int) ([]ir.Value, bool) {
	v = o.f.Resolve(v)
	in := o.f.At(v)
	switch {
	case !o.flow.InLoop(in.Block, loop):
		return reads, true
	case in.Op == ir.Load:
		reads = append(reads, v)
	case in.Op == ir.Phi && in.Block != o.flow.Loops[loop].Header:
	case !in.Op.IsPure() || in.Op == ir.Phi:
		return nil, false
	}
	isPolled := depth > 0
	for _, operand := range o.f.Operands(v) {
		if isPolled {
			reads, isPolled = o.polledLoads(reads, operand, loop, depth-1)
		}
	}
	return reads, isPolled
}
