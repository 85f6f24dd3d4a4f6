package token

import "pxx/ir"

var operations = [numKinds]struct{ signed, unsigned, float ir.Op }{
	Star:       {ir.Mul, ir.Mul, ir.FMul},
	Slash:      {ir.DivS, ir.DivU, ir.FDiv},
	Percent:    {ir.RemS, ir.RemU, ir.Invalid},
	Plus:       {ir.Add, ir.Add, ir.FAdd},
	Minus:      {ir.Sub, ir.Sub, ir.FSub},
	ShiftLeft:  {ir.Shl, ir.Shl, ir.Invalid},
	ShiftRight: {ir.ShrS, ir.ShrU, ir.Invalid},
	And:        {ir.And, ir.And, ir.Invalid},
	Xor:        {ir.Xor, ir.Xor, ir.Invalid},
	Or:         {ir.Or, ir.Or, ir.Invalid},
}

var relations = [numKinds]ir.Cond{
	Equal: ir.Eq, NotEqual: ir.Ne, Less: ir.Lt, Greater: ir.Gt, LessEqual: ir.Le, GreaterEqual: ir.Ge,
}

// IntOp is what an arithmetic operator does to integers.
func (k Kind) IntOp(signed bool) ir.Op {
	if signed {
		return operations[k].signed
	}
	return operations[k].unsigned
}

// FloatOp is what an arithmetic operator does to floats, or Invalid.
func (k Kind) FloatOp() ir.Op { return operations[k].float }

// Cond is what a comparison tests.
func (k Kind) Cond(signed bool) ir.Cond {
	if signed {
		return relations[k]
	}
	return relations[k].Unsigned()
}
