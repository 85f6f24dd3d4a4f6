package opt

import (
	"slices"

	"pxx/ir"
)

// A function grows while passes work on it. So it moves into the worker's
// buffers, which are large already, and compact brings what is left back home.

// buffers are the parts of a function that grow.
type buffers struct {
	insts  []ir.Inst
	extra  []ir.Value
	blocks []ir.Block
}

func buffersOf(f *ir.Func) buffers { return buffers{f.Insts[:0], f.Extra[:0], f.Blocks[:0]} }

func moveToWorkspace(o *optimizer) {
	f, workspace := o.f, o.spare
	o.spare = buffersOf(f)
	f.Insts = append(workspace.insts, f.Insts...)
	f.Extra = append(workspace.extra, f.Extra...)
	f.Blocks = append(workspace.blocks, f.Blocks...)
}

// compact drops what is dead, and numbers the blocks in reverse postorder.
func compact(o *optimizer) {
	dense := o.denseCopy(o.spare)
	o.spare = buffersOf(o.f)
	*o.f = *dense
	o.edgesChanged()
}

// denseCopy copies the function without its dead instructions, blocks and slots.
func (o *optimizer) denseCopy(into buffers) *ir.Func {
	f, order := o.f, o.order()
	size := 1 + f.NumLeaves()
	for _, b := range order {
		size += len(f.Blocks[b].Insts)
	}
	dense := &ir.Func{Sig: f.Sig, Ptr: f.Ptr, Attrs: f.Attrs, Extra: into.extra, Blocks: slices.Grow(into.blocks, len(order))}
	dense.Insts = append(slices.Grow(into.insts, size), ir.Inst{})
	o.copier.start(f, dense)
	o.copier.copyBlocks(order, ir.Entry)
	return dense
}
