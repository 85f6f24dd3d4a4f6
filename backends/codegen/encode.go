package codegen

import (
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
	code.Reset(len(f.Blocks))
	code.Protect(mach.NoLabel)
	g.encoder.Begin(f)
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
			g.encoder.Encode(&f.Insts[at], block, next)
		}
	}
	g.encoder.End()
	return g.finish(f)
}

func (g *Generator) finish(f *mach.Func) *mach.Routine {
	routine := g.code.Finish(g.encoder)
	routine.FrameSize, routine.SavedMask = f.Frame.Size, f.Frame.SavedMask(&g.target.Registers)
	return routine
}

// LabelName is how a listing spells a label.
func LabelName(l mach.Label) string { return ".L" + strconv.Itoa(int(l)) }
