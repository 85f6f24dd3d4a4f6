package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
)

// A library's exports clause.

// offer checks an entry of an exports clause. Outside a library it has no effect.
func (c *checker) offer(d *ast.Export) {
	symbol := c.offered(d)
	if symbol == nil {
		return
	}
	if r, isRoutine := symbol.(*sem.Routine); isRoutine && r.Has(ast.Local) {
		c.errorf(d.Pos(), "a local routine cannot be exported")
	}
	offer := sem.Offer{Name: symbol.Declaration().Name.Text, Symbol: symbol}
	if d.Name != nil {
		offer.Name = c.constOf(d.Name, c.AnsiString).Text
	}
	switch {
	case offer.Name == "":
		c.errorf(d.Pos(), "an exported name cannot be empty")
	case slices.ContainsFunc(c.result.Offers, func(old sem.Offer) bool { return old.Name == offer.Name }):
		c.errorf(d.Pos(), "the name '%s' is exported twice", offer.Name)
	default:
		c.result.Offers, c.result.HasExternals = append(c.result.Offers, offer), true
	}
}

// offered gives nil after an error.
func (c *checker) offered(d *ast.Export) sem.Symbol {
	switch e := c.operand(d.Symbol).(type) {
	case *routineOperand:
		if len(e.routines) > 1 && d.Heading == nil {
			c.errorf(d.Pos(), "the routine is overloaded; choose one by writing its parameters after the name")
			return nil
		}
		chosen := 0
		if d.Heading != nil {
			params := c.params(d.Heading.Params)
			chosen = slices.IndexFunc(e.routines, func(r *sem.Routine) bool { return typing.SameParams(r.Sig.Params, params) })
		}
		if chosen >= 0 && e.routines[chosen].Receiver == nil && e.routines[chosen].Outer == nil {
			return e.routines[chosen]
		}
	case *sem.VarRef:
		if e.Var.Routine == nil && !e.Var.PerThread {
			e.Var.Modified, e.Var.Shared = true, true
			return e.Var
		}
	default:
		if isBad(e) {
			return nil
		}
	}
	c.errorf(d.Pos(), "only a global routine with these parameters, or a global variable, can be exported")
	return nil
}
