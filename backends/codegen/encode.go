package codegen

import (
	"slices"
	"strconv"

	"pxx/backends/mach"
	"pxx/ir"
)

// loopAlign is the alignment of innermost loops on x86, which fetches aligned blocks.
const loopAlign = 16

func (g *Generator) encode(f *mach.Func) *mach.Routine {
	code := &g.code
	f.LayOutFrame(&g.target.Registers)
	g.emitted = f.SkipEmptyBlocks(g.emitted[:0])
	liftLatches(f, g.emitted)
	code.Reset(len(f.Blocks))
	code.Protect(mach.NoLabel)
	g.encoder.Begin(f)
	code.Depth(mach.WholeFrame)
	aligned := ir.NoLoop
	for i, b := range g.emitted {
		block := &f.Blocks[b]
		if g.optimize && g.target.Registers.Link == mach.NoReg && block.Loop != aligned && block.Loop != ir.NoLoop && f.Loops[block.Loop].Innermost {
			code.Align(loopAlign)
			aligned = block.Loop
		}
		code.Bind(mach.BlockLabel(b))
		code.Protect(mach.BlockLabel(block.Handler))
		if code.Listing && b != 0 {
			code.Note(LabelName(mach.BlockLabel(b)) + ":")
		}
		next := mach.NoBlock
		if i+1 < len(g.emitted) {
			next = g.emitted[i+1]
		}
		for at := block.Start; at < block.End; at++ {
			// A jump belongs to the statement around the one before it, which a debugger should not stop at again.
			if in := &f.Insts[at]; code.Debug && in.Pos != 0 && in.Op != mach.Jump {
				code.Position(in.Pos)
			}
			g.encoder.Encode(&f.Insts[at], block, next)
		}
		code.Depth(mach.WholeFrame)
	}
	g.encoder.End()
	return g.finish(f)
}

// liftLatches puts the moves on a loop's back edge in front of its header, which saves a jump in each round.
func liftLatches(f *mach.Func, order []int32) {
	for i, b := range order {
		latch := &f.Blocks[b]
		if latch.Loop == ir.NoLoop || !f.Loops[latch.Loop].Innermost || f.Loops[latch.Loop].Last != b || len(latch.Succs) != 1 {
			continue
		}
		header := latch.Succs[0]
		if header != f.Loops[latch.Loop].First || header == b || len(f.Blocks[order[i-1]].Succs) != 2 {
			continue
		}
		// The instructions move too, since encoders that keep pools of literals go by their order.
		start, moves := f.Blocks[header].Start, slices.Clone(f.Insts[latch.Start:latch.End])
		copy(f.Insts[start+int32(len(moves)):], f.Insts[start:latch.Start])
		copy(f.Insts[start:], moves)
		latch.Start, latch.End = start, start+int32(len(moves))
		for other := header; other < b; other++ {
			f.Blocks[other].Start += int32(len(moves))
			f.Blocks[other].End += int32(len(moves))
		}
		for at := i; order[at-1] >= header; at-- {
			order[at-1], order[at] = b, order[at-1]
		}
	}
}

func (g *Generator) finish(f *mach.Func) *mach.Routine {
	routine := g.code.Finish(g.encoder)
	routine.FrameSize, routine.SavedMask = f.Frame.Size, f.Frame.SavedMask(&g.target.Registers)
	if d := routine.Description; d != nil {
		d.Base, d.Saved, d.Top, d.Slots = g.target.Registers.StackPointer, slices.Clone(f.Frame.Saved), f.Frame.Top, slices.Clone(f.Frame.Offsets)
		if f.Frame.Dynamic {
			d.Base = g.target.Registers.FramePointer
		}
	}
	return routine
}

// LabelName is how a listing spells a label.
func LabelName(l mach.Label) string { return ".L" + strconv.Itoa(int(l)) }
