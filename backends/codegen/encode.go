package codegen

import (
	"strconv"

	"pxx/backends/mach"
	"pxx/ir"
)

// loopAlign is the alignment of innermost loops.
const loopAlign = 16

func (g *Generator) encode(f *mach.Func) *mach.Routine {
	code := &g.code
	code.Reset(len(f.Blocks))
	code.Protect(mach.NoLabel)
	g.encoder.Begin(f)
	g.emitted = f.SkipEmptyBlocks(g.emitted[:0])
	aligned := ir.NoLoop
	for i, b := range g.emitted {
		block := &f.Blocks[b]
		if g.optimize && block.Loop != aligned && block.Loop != ir.NoLoop && f.Loops[block.Loop].Innermost {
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
	routine := code.Finish(g.encoder)
	routine.FrameSize, routine.SavedMask = f.Frame.Size, f.Frame.SavedMask(&g.target.Registers)
	return routine
}

// LabelName is how a listing spells a label.
func LabelName(l mach.Label) string { return ".L" + strconv.Itoa(int(l)) }
