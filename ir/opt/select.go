package opt

import "pxx/ir"

// convertToSelects computes both arms of a short conditional and chooses
// between their results, which no processor can mispredict.
func convertToSelects(o *optimizer) {
	f, order := o.f, o.order()
	for i := len(order) - 1; i >= 0; i-- {
		if b := order[i]; len(f.Blocks[b].Succs) == 2 && f.At(f.Terminator(b)).Op == ir.Branch {
			o.convertBranch(b)
		}
	}
}

// arm follows an edge from head through a block that can run early, if there is
// one. It gives the last block of that path, and where it leads.
func (o *optimizer) arm(head, b ir.BlockID) (last, join ir.BlockID) {
	const maxInsts = 3
	block := &o.f.Blocks[b]
	if len(block.Preds) != 1 || len(block.Succs) != 1 || len(block.Insts) > maxInsts+1 || block.Cold {
		return head, b
	}
	for _, v := range block.Insts[:len(block.Insts)-1] {
		if in := o.f.At(v); !o.canSpeculate(v) || in.Op.IsDivision() || in.Type.IsFloat() {
			return head, b
		}
	}
	return b, block.Succs[0]
}

func (o *optimizer) convertBranch(head ir.BlockID) {
	const maxSelects, maxPreds = 2, 32
	f := o.f
	yes, join := o.arm(head, f.Blocks[head].Succs[0])
	no, other := o.arm(head, f.Blocks[head].Succs[1])
	if join != other || len(f.Blocks[join].Preds) > maxPreds {
		return
	}
	i, j, selects := f.PredIndex(join, yes), f.PredIndex(join, no), 0
	for _, phi := range f.Phis(join) {
		if operands, t := f.Operands(phi), f.TypeOf(phi); operands[i] != operands[j] {
			selects++
			if selects > maxSelects || t.IsFloat() || t.Size() > f.Ptr.Size() {
				return
			}
		}
	}
	for _, b := range [2]ir.BlockID{yes, no} {
		if insts := f.Blocks[b].Insts; b != head {
			for _, v := range insts[:len(insts)-1] {
				o.moveToEnd(head, v)
			}
			f.Blocks[b] = ir.Block{}
		}
	}
	cond := f.At(f.Terminator(head)).Args[0]
	for _, phi := range f.Phis(join) {
		x, y := f.Operands(phi)[i], f.Operands(phi)[j]
		if o.isTruthOf(cond, x, y) {
			x = cond
		} else if x != y {
			x = f.InsertAtEnd(head, ir.Inst{Op: ir.Select, Type: f.TypeOf(phi), Args: [3]ir.Value{cond, x, y}})
		}
		f.Operands(phi)[i] = x
	}
	f.RemovePred(join, no)
	f.RenamePred(join, yes, head)
	f.Blocks[head].Succs = append(f.Blocks[head].Succs[:0], join)
	o.endWith(head, ir.Jump)
	o.edgesChanged()
	o.pending |= blockChores | deadChores
}
