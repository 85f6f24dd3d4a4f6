package opt

import (
	"slices"

	"pxx/ir"
)

// copier copies instructions from one function to another.
type copier struct {
	from, to *ir.Func
	values   []ir.Value
	blocks   []ir.BlockID
}

func (c *copier) start(from, to *ir.Func) {
	c.from, c.to = from, to
	c.values = ir.Resize(c.values, len(from.Insts))
	c.blocks = ir.Resize(c.blocks, len(from.Blocks))
}

// copyInsts appends to list the copies of those that have no counterpart yet.
func (c *copier) copyInsts(list, insts []ir.Value, b ir.BlockID) []ir.Value {
	for _, v := range insts {
		if c.values[v] != ir.None {
			continue
		}
		in := *c.from.At(v)
		in.Block = b
		switch in.Op {
		case ir.Call:
			c.to.Sigs = append(c.to.Sigs, c.from.Sigs[in.Aux])
			in.Aux = int64(len(c.to.Sigs) - 1)
		case ir.Switch:
			c.to.Switches = append(c.to.Switches, c.from.Switches[in.Aux])
			in.Aux = int64(len(c.to.Switches) - 1)
		}
		w := c.to.NewInst(in)
		if in.Op == ir.Call || in.Op == ir.Phi {
			c.to.SetOperands(w, c.from.Operands(v))
		}
		c.values[v] = w
		list = append(list, w)
	}
	return list
}

// mapOperands finishes copies, once all that they use has been copied.
func (c *copier) mapOperands(copies []ir.Value) {
	for _, v := range copies {
		for i := range len(c.to.Operands(v)) {
			x := c.counterpart(c.to.Operands(v)[i])
			c.to.Operands(v)[i] = x
		}
	}
}

func (c *copier) counterpart(x ir.Value) ir.Value {
	if c.values[x] == ir.None {
		if leaf := c.from.At(x); leaf.Op == ir.SlotAddr {
			slot := c.from.Slots[leaf.Aux]
			c.values[x] = c.to.NewSlot(slot.Size, slot.Align)
		} else {
			c.values[x] = c.to.Leaf(leaf.Op, leaf.Type, leaf.Aux)
		}
	}
	return c.values[x]
}

// copyBlocks copies the listed blocks to new ones, and gives the first.
// Those without a handler get the given one.
func (c *copier) copyBlocks(order []ir.BlockID, handler ir.BlockID) ir.BlockID {
	insts, edges := 0, 0
	for _, b := range order {
		c.blocks[b] = c.to.NewBlock(handler)
		insts += len(c.from.Blocks[b].Insts)
		edges += 2 * len(c.from.Blocks[b].Succs)
	}
	values, ends := make([]ir.Value, 0, insts), make([]ir.BlockID, 0, edges)
	mapBlocks := func(list []ir.BlockID) []ir.BlockID {
		for _, b := range list {
			ends = append(ends, c.blocks[b])
		}
		return slices.Clip(ends[len(ends)-len(list):])
	}
	for _, b := range order {
		old, block, start := &c.from.Blocks[b], &c.to.Blocks[c.blocks[b]], len(values)
		values = c.copyInsts(values, old.Insts, c.blocks[b])
		block.Insts = slices.Clip(values[start:])
		block.Preds = mapBlocks(old.Preds)
		block.Succs = mapBlocks(old.Succs)
		block.Pad, block.Cold = old.Pad, old.Cold
		if old.Handler != ir.Entry {
			block.Handler = c.blocks[old.Handler]
		}
	}
	c.mapOperands(values)
	return c.blocks[ir.Entry]
}
