package opt

import "pxx/ir"

// summary is what callers know about a function after its early passes.
type summary struct {
	size      int     // roughly, in machine instructions
	frame     int64   // the bytes of its slots
	writes    effects // those that a caller can see
	returns   bool
	loops     bool
	recursive bool // it calls itself directly
	ownFrame  bool // it cannot share a frame with a caller or with itself

	// A bit for each parameter that is an operand of something that may fold, and for each that may be called.
	folds, calls uint64
}

func summarize(o *optimizer) {
	f := o.f
	o.findObjects()
	s := summary{ownFrame: f.Attrs&(ir.NoInline|ir.CallsSetjmp) != 0 || f.Sig.Variadic}
	for _, slot := range f.Slots {
		s.frame += slot.Size
	}
	for _, b := range o.order() {
		if f.Blocks[b].Pad {
			s.writes |= anything // the runtime has run on the way here
		}
		s.loops = s.loops || o.isCycleHead(b)
		for _, v := range f.Blocks[b].Insts {
			s.size += o.sizeOf(v)
			s.noteParams(f, v)
			switch op := f.At(v).Op; {
			case op == ir.Return:
				s.returns = true
			case op == ir.Alloca || op == ir.FrameAddress || op == ir.ReturnAddress:
				s.ownFrame = true
			case op == ir.Call && o.calleeOf(v) == o.sym:
				s.recursive = true
				s.writes |= o.resultWrites(v)
			case op.WritesMemory():
				s.writes |= o.visibleWrites(v)
			}
		}
	}
	if o.objects.leaksGlobal {
		s.writes |= allGlobals
	}
	if s.loops || s.recursive {
		s.writes |= delay
	}
	o.symbols[o.sym].summary = s
}

// noteParams finds out what a constant argument would gain. One that is only stored or passed on gains nothing.
func (s *summary) noteParams(f *ir.Func, v ir.Value) {
	op := f.At(v).Op
	for i, x := range f.Operands(v) {
		switch param := f.At(x); {
		case param.Op != ir.Param:
		case op == ir.Call && i == 0:
			s.calls |= 1 << param.Aux
		case op != ir.Call && (op != ir.Store || i == 0):
			s.folds |= 1 << param.Aux
		}
	}
}

// visibleWrites is what v may write outside the function's own frame.
func (o *optimizer) visibleWrites(v ir.Value) effects {
	in := o.f.At(v)
	if isPlainWrite(in.Op) && o.f.At(o.objectOf(in.Args[0])).Op == ir.Param {
		return anyPointer
	}
	return o.writesOf(v) & anything
}

func (o *optimizer) sizeOf(v ir.Value) int {
	switch in := o.f.At(v); in.Op {
	case ir.Param, ir.Phi, ir.Jump, ir.Return, ir.Unreachable, ir.Truncate, ir.StartLife, ir.EndLife:
		return 0
	case ir.Call:
		return len(o.f.Operands(v))
	case ir.Switch:
		return 2 + len(o.f.Switches[in.Aux])
	case ir.DivS, ir.DivU, ir.RemS, ir.RemU, ir.CopyMem, ir.ClearMem:
		return 4
	case ir.FAdd, ir.FSub, ir.FMul, ir.FDiv:
		if o.module.Layout.SoftFloat {
			return 6
		}
	}
	return 1
}

// calleeOf gives the symbol that a call names, or 0 if it is indirect.
func (o *optimizer) calleeOf(call ir.Value) ir.SymID {
	if in := o.f.At(o.f.Operands(call)[0]); in.Op == ir.SymAddr {
		return ir.SymID(in.Aux)
	}
	return 0
}

// summaryOf gives the summary of the function that is called, or nil if that
// is unknown or might still be in the hands of another worker.
func (o *optimizer) summaryOf(call ir.Value) *summary {
	callee := &o.symbols[o.calleeOf(call)]
	if callee.layer == 0 || !o.summarized && callee.layer >= o.symbols[o.sym].layer {
		return nil
	}
	return &callee.summary
}

// resultWrites is the effect of delivering a call's result.
func (o *optimizer) resultWrites(call ir.Value) effects {
	if o.f.Sigs[o.f.At(call).Aux].Hidden() > 0 {
		return anyPointer
	}
	return 0
}
