package ir

import "slices"

// Workshop lends a builder buffers that have grown already, and so saves growing them for every function.
type Workshop struct {
	spare Func
}

// NewBuilder is the function of that name, with the buffers. They come back with Finish.
func (w *Workshop) NewBuilder(sig *Signature, ptr Type) (*Builder, []Value) {
	spare := w.spare
	w.spare = Func{}
	f := &Func{Sig: sig, Ptr: ptr, Insts: append(spare.Insts[:0], Inst{}), Extra: spare.Extra[:0], Blocks: spare.Blocks[:0]}
	b := &Builder{Func: f, spareBlocks: spare.Blocks}
	b.Label()
	return b, b.params()
}

// Finish moves the builder's function into memory of its own size.
func (w *Workshop) Finish(b *Builder) *Func {
	f := b.Func
	w.spare = Func{Insts: f.Insts, Extra: f.Extra, Blocks: f.Blocks[:max(len(f.Blocks), len(b.spareBlocks))]}
	f.Insts, f.Extra, f.Blocks = slices.Clone(f.Insts), slices.Clone(f.Extra), slices.Clone(f.Blocks)
	numEdges := 0
	for i := range f.Blocks {
		numEdges += len(f.Blocks[i].Succs)
	}
	values, edges := make([]Value, 0, len(f.Insts)), make([]BlockID, 0, 2*numEdges)
	for i := range f.Blocks {
		block := &f.Blocks[i]
		block.Insts, block.Preds, block.Succs = pack(&values, block.Insts), pack(&edges, block.Preds), pack(&edges, block.Succs)
	}
	return f
}

// pack copies a list to the end of a store, where it cannot grow into its neighbour.
func pack[T any](store *[]T, list []T) []T {
	start := len(*store)
	*store = append(*store, list...)
	return slices.Clip((*store)[start:])
}
