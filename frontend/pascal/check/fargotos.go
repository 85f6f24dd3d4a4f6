package check

import (
	"slices"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// A goto out of a routine is a LongJmp to a SetJmp at the start of the routine that has the label.

// farTarget is a label that inner routines jump to, or without one the end of its routine.
type farTarget struct {
	label   *sem.Label
	context *sem.Variable
	pos     source.Pos
}

// jumpOut leaves for a routine around this one, which is nil for the program.
func (c *checker) jumpOut(owner *sem.Routine, label *sem.Label) sem.Expr {
	needsCleanup := c.flow.region != 0 || owner == nil && c.unit.parser.Module.IsUnit
	for r := c.routine; r != owner; r = r.Outer {
		needsCleanup = needsCleanup || r.IsAnonymous || slices.ContainsFunc(r.Locals, func(v *sem.Variable) bool { return v.Type.IsManaged() })
	}
	if needsCleanup {
		return c.errorf(c.pos, "a jump out of a routine cannot pass a try statement or managed variables, nor enter the body of a unit")
	}
	i := slices.IndexFunc(c.farTargets[owner], func(t farTarget) bool { return t.label == label })
	if i < 0 {
		outer := *c
		outer.routine, i = owner, len(c.farTargets[owner])
		c.farTargets[owner] = append(c.farTargets[owner], farTarget{label, outer.newLocal(c.ident("context").Name, c.systemType("jmp_buf")), c.pos})
	}
	return c.callRuntime("LongJmp", c.ref(c.farTargets[owner][i].context), c.SmallConst(1))
}

// receiveFarJumps starts the body of the current routine with a way in for each.
func (c *checker) receiveFarJumps(body sem.Stmt) sem.Stmt {
	owner := c.routine
	if owner.Kind == token.Begin && !c.unit.parser.Module.IsUnit {
		owner = nil
	}
	for _, target := range c.farTargets[owner] {
		var jump sem.Stmt = &sem.Jump{At: c.at(), To: sem.Exit}
		if target.label != nil {
			jump = &sem.Goto{At: c.at(), Label: target.label}
			c.flow.gotos = append(c.flow.gotos, pendingGoto{target.label, target.pos, 0})
		}
		isBack := c.relation(token.NotEqual, c.callRuntime("SetJmp", c.ref(target.context)), typing.OrdinalConst(c.LongInt, 0))
		body = &sem.Block{At: c.at(), List: []sem.Stmt{&sem.If{At: c.at(), Cond: isBack, Then: jump}, body}}
	}
	return body
}
