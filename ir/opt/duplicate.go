package opt

import "pxx/ir"

// crossing is an edge that gets a copy of its target.
type crossing struct{ from, to ir.BlockID }

// duplicate gives each edge a copy of the block that it leads to. Values that
// outlive such a block go through slots, from which promotion rebuilds SSA form.
func (o *optimizer) duplicate(edges []crossing) {
	if len(edges) == 0 {
		return
	}
	o.marks = ir.Resize(o.marks, len(o.f.Blocks))
	for _, e := range edges {
		o.marks[e.to] = true
	}
	o.demoteMarked()
	o.mapped = ir.Resize(o.mapped, len(o.f.Insts))
	for _, e := range edges {
		o.copyAlong(e.from, e.to)
	}
	o.edgesChanged()
	o.pending |= valueChores | blockChores
}

func (o *optimizer) demoteMarked() {
	f := o.f
	o.mapped = ir.Resize(o.mapped, len(f.Insts))
	o.work = o.work[:0]
	outlives := func(x ir.Value, user ir.BlockID) bool { return o.marks[f.At(x).Block] && f.At(x).Block != user }
	reload := func(x ir.Value) ir.Inst {
		if o.mapped[x] == ir.None {
			o.mapped[x] = o.newTemporary(f.TypeOf(x))
			o.work = append(o.work, x)
		}
		return load(f.TypeOf(x), o.mapped[x], 0)
	}
	for _, b := range o.order() {
		for _, v := range o.begin(b) {
			for i, x := range f.Operands(v) {
				if f.At(v).Op != ir.Phi && outlives(x, b) {
					x = o.add(reload(x))
					f.Operands(v)[i] = x
				}
			}
			o.keep(v)
		}
		o.finish()
	}
	for _, b := range o.order() {
		for _, phi := range f.Phis(b) {
			for i, pred := range f.Blocks[b].Preds {
				if x := f.Operands(phi)[i]; outlives(x, pred) {
					x = f.InsertAtEnd(pred, reload(x))
					f.Operands(phi)[i] = x
				}
			}
		}
	}
	for _, x := range o.work {
		f.InsertAtEnd(f.At(x).Block, store(f.TypeOf(x), o.mapped[x], 0, x))
	}
}

func (o *optimizer) copyAlong(from, b ir.BlockID) {
	f := o.f
	twin, edge := f.NewBlock(f.Blocks[b].Handler), f.PredIndex(b, from)
	f.Blocks[twin].Cold = f.Blocks[b].Cold
	f.Blocks[twin].Preds = []ir.BlockID{from}
	twinOf := func(x ir.Value) ir.Value {
		if f.At(x).Block == b {
			return o.mapped[x]
		}
		return x
	}
	for _, v := range f.Blocks[b].Insts {
		w := f.Append(twin, *f.At(v))
		o.mapped[v] = w
		if f.At(v).Op == ir.Phi {
			f.SetOperands(w, f.Operands(v)[edge:edge+1])
		} else {
			o.redirectOperands(w, twinOf)
		}
	}
	for _, succ := range f.Blocks[b].Succs {
		i := f.PredIndex(succ, b)
		for _, phi := range f.Phis(succ) {
			f.SetOperands(phi, append(f.Operands(phi), twinOf(f.Operands(phi)[i])))
		}
		f.AddEdge(twin, succ)
	}
	f.RemovePred(b, from)
	f.RenameSucc(from, b, twin)
}

// redirectOperands gives the fresh copy of an instruction operands of its own.
func (o *optimizer) redirectOperands(v ir.Value, twinOf func(ir.Value) ir.Value) {
	if o.f.At(v).Op == ir.Call {
		o.f.SetOperands(v, o.f.Operands(v))
	}
	for i, x := range o.f.Operands(v) {
		o.f.Operands(v)[i] = twinOf(x)
	}
}

// isWorthCopying reports whether b is a small block that ends in a branch.
func (o *optimizer) isWorthCopying(b ir.BlockID, maxSize int) bool {
	const maxPreds = 32
	f := o.f
	if f.At(f.Terminator(b)).Op != ir.Branch || len(f.Blocks[b].Preds) > maxPreds {
		return false
	}
	for _, succ := range f.Blocks[b].Succs {
		if succ == b || len(f.Blocks[succ].Preds) > maxPreds {
			return false
		}
	}
	for _, v := range f.Blocks[b].Insts {
		maxSize -= o.sizeOf(v)
		if maxSize < 0 {
			return false
		}
	}
	return true
}
