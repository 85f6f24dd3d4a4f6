package opt

import "pxx/ir"

// protectPolling makes the load in "while not Done do ..." volatile if the loop
// has no other way out and writes nothing that it reads. Pascal programs wait
// like this for a thread or a signal, and have no way to say so.
func protectPolling(o *optimizer) {
	if !o.findLoops() {
		return
	}
	f, loops := o.f, o.flow.Loops
	exits, tests := make([]int, len(loops)), make([]ir.Value, len(loops))
	for _, b := range o.flow.Order {
		for loop := o.flow.LoopOf[b]; loop != ir.NoLoop && o.leavesLoop(b, loop); loop = loops[loop].Parent {
			exits[loop]++
			tests[loop] = f.At(f.Terminator(b)).Args[0]
		}
	}
	analysed := false
	for loop := range int32(len(loops)) {
		read := o.polledLoad(tests[loop], loop)
		if exits[loop] != 1 || read == ir.None {
			continue
		}
		if !analysed {
			o.findObjects()
			o.findLoopWrites()
			analysed = true
		}
		if !o.loopMayWrite(loop, o.locationOf(f.At(read))) {
			f.At(read).Flags |= ir.Volatile
		}
	}
}

// polledLoad gives the load from a fixed place that is all that varies in a test, or None.
func (o *optimizer) polledLoad(test ir.Value, loop int32) ir.Value {
	varies := func(v ir.Value) bool { return o.flow.InLoop(o.f.At(v).Block, loop) }
	read := ir.None
	for varies(test) {
		in := o.f.At(test)
		if in.Op != ir.Load && !in.Op.IsPure() || in.Op == ir.Load && read != ir.None || varies(in.Args[1]) ||
			varies(in.Args[2]) {
			return ir.None
		}
		if in.Op == ir.Load {
			read = test
		}
		test = in.Args[0]
	}
	return read
}
