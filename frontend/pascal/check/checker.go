package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Where the checker stands, and how it reports errors and refers to variables from there.

// checker is a place in the program. It is copied to go into a type or a
// routine, and a copy that is kept can check that routine later.
type checker struct {
	*program
	unit     *unit
	scope    *scope
	switches *dialect.Switches
	section  *section

	exported     bool      // in a unit's interface
	owner        *sem.Type // the type whose declaration or method this is
	visibility   ast.Visibility
	amongMembers bool
	isStatic     bool      // the member is no part of an instance
	inPacked     bool      // a record that is spelled out inside a packed one is packed too
	instance     *instance // the innermost instance of a generic

	routine *sem.Routine
	flow    *flow
	pos     source.Pos // of the current statement
	syntax  ast.Expr   // that statement or declaration, in which a message finds its span
	// horizon, in a generic, is the number of the last declaration of its unit that it sees.
	horizon int
	// sizing says that only the type of the expression matters.
	sizing bool
	// inConversion keeps one conversion operator from being followed by another.
	inConversion bool
}

// section is what a list of declarations still owes.
type section struct {
	outer    *section       // if these are the members of a type
	bodies   []*sem.Routine // declared, perhaps not defined
	forwards []forward
	pointers []func()   // resolve the targets of pointer types
	types    *ast.Types // the section of types that is open
	done     int        // how many of those are checked
}

func (c *checker) has(flags dialect.Flags) bool { return c.switches.Has(flags) }

func (c *checker) rules() typing.Rules {
	return typing.Rules{Universe: &c.Universe, Switches: c.switches, InLibrary: c.unit.Bundled}
}

func either[T any](cond bool, yes, no T) T {
	if cond {
		return yes
	}
	return no
}

// errorf logs an error and gives the expression that stands for one.
func (c *checker) errorf(pos source.Pos, format string, args ...any) sem.Expr {
	const maxChain = 8
	c.log.Errorf(pos, format, args...)
	for inst, n := c.instance, 0; inst != nil && !inst.isTrial && n < maxChain; inst, n = inst.from, n+1 {
		c.log.Notef(inst.pos, "in %s, which is specialized here", inst.name)
	}
	return c.bad
}

// forbid logs an error for what has a meaning here, but fpc refuses. The bundled libraries are not held to that.
func (c *checker) forbid(pos source.Pos, format string, args ...any) {
	if !c.unit.Bundled {
		c.errorf(pos, format, args...)
	}
}

// typeErrorf is errorf where a type is wanted.
func (c *checker) typeErrorf(pos source.Pos, format string, args ...any) *sem.Type {
	return c.errorf(pos, format, args...).Type()
}

// isBad reports whether an error has been logged for one of the expressions.
func isBad(list ...sem.Expr) bool {
	for _, e := range list {
		if e.Type().Kind == sem.Invalid {
			return true
		}
	}
	return false
}

// declared starts a symbol that is declared here.
func (c *checker) declared(id *ast.Ident) sem.Declared {
	c.declarations++
	d := sem.Declared{Name: id.Name, Pos: id.Pos(), Unit: c.unit.Unit, Exported: c.exported, Order: c.declarations}
	if c.amongMembers {
		d.Owner, d.Visibility = c.owner, c.visibility
	}
	return d
}

func (c *checker) at() sem.At { return sem.At{Position: c.pos} }

func typed(t *sem.Type) sem.Typed { return sem.Typed{T: t} }

// newLocal adds a variable to the current routine, but not to a scope.
func (c *checker) newLocal(name *token.Name, t *sem.Type) *sem.Variable {
	v := &sem.Variable{Declared: sem.Declared{Name: name, Pos: c.pos, Unit: c.unit.Unit}, Type: t, Routine: c.routine}
	if c.routine != nil {
		v.Number = len(c.routine.Locals)
		c.routine.Locals = append(c.routine.Locals, v)
	}
	return v
}

// ref is a use of a variable, which an inner routine thereby captures.
func (c *checker) ref(v *sem.Variable) sem.Expr {
	if v.Alias != nil {
		if root := aliasedVariable(v.Alias); root != nil {
			root.Modified, root.Shared = true, true
			c.ref(root)
		}
		return &sem.Deref{Typed: typed(v.Type), X: v.Alias}
	}
	if v.Routine != nil && v.Routine != c.routine {
		c.reachOut(v.Routine)
		v.Captured = true
		if v.High != nil {
			v.High.Captured = true
		}
	}
	return &sem.VarRef{Typed: typed(v.Type), Var: v}
}

// reachOut notes that the current routine needs the frame of one around it.
func (c *checker) reachOut(outer *sem.Routine) {
	for r := c.routine; r != nil && r != outer; r = r.Outer {
		r.UsesOuter = true
	}
}

// wholeOf is the outermost value that e is stored inside, or e.
func wholeOf(e sem.Expr) sem.Expr {
	switch e := e.(type) {
	case *sem.FieldRef:
		if e.X.Type().Kind != sem.Class {
			return wholeOf(e.X)
		}
	case *sem.Index:
		if e.X.Type().Kind != sem.DynArray {
			return wholeOf(e.X)
		}
	case *sem.Cast:
		return wholeOf(e.X)
	case *sem.Bits:
		return wholeOf(e.X)
	}
	return e
}

// rootVariable is the variable that e is a part of, if it is one.
func rootVariable(e sem.Expr) *sem.Variable {
	if ref, isVariable := wholeOf(e).(*sem.VarRef); isVariable {
		return ref.Var
	}
	return nil
}

// aliasedVariable is the variable that the address of an absolute one leads into, perhaps through others, or nil.
func aliasedVariable(address sem.Expr) *sem.Variable {
	place, isPlace := address.(*sem.AddrOf)
	if !isPlace {
		return nil
	}
	if other, isAbsolute := wholeOf(place.X).(*sem.Deref); isAbsolute {
		return aliasedVariable(other.X)
	}
	return rootVariable(place.X)
}
