package opt

import "pxx/ir"

func (s *simplifier) rewriteCompare(in *ir.Inst) ir.Value {
	t := s.f.TypeOf(in.Args[0])
	if t.IsFloat() {
		return ir.None
	}
	if s.isConst(in.Args[0]) {
		in.Cond, in.Args[0], in.Args[1] = in.Cond.Swapped(), in.Args[1], in.Args[0]
	}
	if holds, known := s.decide(in.Cond, in.Args[0], in.Args[1]); known && holds {
		return s.f.Int(ir.I32, 1)
	} else if known {
		return s.f.Zero(ir.I32)
	}
	if t == ir.I64 {
		if v := s.narrowCompare(in); v != ir.None {
			return v
		}
	}
	if n, known := s.f.IntValue(in.Args[1]); known && in.Cond <= ir.Ne {
		return s.rewriteEquality(in.Cond, in.Args[0], n)
	}
	return ir.None
}

// rewriteEquality has the rules for x = n and x <> n.
func (s *simplifier) rewriteEquality(cond ir.Cond, x ir.Value, n int64) ir.Value {
	f := s.f
	def := *f.At(x)
	if def.Type == ir.I32 && (n == 0 || n == 1) && s.spanOf(x).within(span{0, 1}) {
		if (cond == ir.Eq) == (n == 1) {
			return x
		}
		if def.Op == ir.Compare && f.TypeOf(def.Args[0]).IsInt() {
			return s.emit(compare(def.Cond.Negated(), def.Args[0], def.Args[1]))
		}
	}
	if n == 0 && (def.Op == ir.Sub || def.Op == ir.Xor) {
		return s.emit(compare(cond, def.Args[0], def.Args[1]))
	}
	// A loop tests its counter after the step, so that the old value can die.
	if inner, m, ok := s.match(ir.Add, x); ok && f.At(inner).Op != ir.Phi {
		return s.emit(compare(cond, inner, f.Int(def.Type, n-m)))
	}
	if inner, m, ok := s.match(ir.RemS, x); ok && n == 0 {
		if _, isPower := log2(def.Type, m); isPower {
			low := s.withConstant(ir.And, inner, m-1)
			return s.emit(compare(cond, low, f.Zero(def.Type)))
		}
	}
	return ir.None
}

// condition looks through the negation of a comparison of floats, which no Cond can express.
func (s *simplifier) condition(x ir.Value) (cond ir.Value, negated bool) {
	if inner, n, ok := s.match(ir.Compare, x); ok && n == 0 && s.f.At(x).Cond == ir.Eq && s.f.At(inner).Op == ir.Compare {
		return inner, true
	}
	return x, false
}

// isTrue tells whether a condition is not 0 here, if that is known.
func (s *simplifier) isTrue(x ir.Value) (holds, known bool) {
	if in := s.f.At(x); in.Op == ir.Compare && in.Block != s.block && s.f.TypeOf(in.Args[0]).IsInt() {
		holds, known = s.decide(in.Cond, in.Args[0], in.Args[1])
		if known {
			return holds, true
		}
	}
	return s.decide(ir.Ne, x, s.f.Zero(ir.I32))
}

func (s *simplifier) rewriteSelect(in *ir.Inst) ir.Value {
	cond, negated := s.condition(in.Args[0])
	if negated {
		in.Args = [3]ir.Value{cond, in.Args[2], in.Args[1]}
	}
	yes, no := in.Args[1], in.Args[2]
	if holds, known := s.isTrue(cond); known && holds || yes == no {
		return yes
	} else if known {
		return no
	}
	if s.isTruthOf(cond, yes, no) {
		return cond
	}
	return ir.None
}

// isTruthOf reports whether choosing between yes and no gives the condition itself.
func (o *optimizer) isTruthOf(cond, yes, no ir.Value) bool {
	m, yesKnown := o.f.IntValue(yes)
	n, noKnown := o.f.IntValue(no)
	return o.f.At(cond).Op == ir.Compare && o.f.TypeOf(yes) == ir.I32 && yesKnown && noKnown && m == 1 && n == 0
}
