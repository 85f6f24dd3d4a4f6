package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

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

// steps builds the statements that a construct is reduced to.
type steps struct {
	*checker
	list []sem.Stmt
	kept []sem.Expr
}

func (c *checker) steps() *steps { return &steps{checker: c} }

func (s *steps) add(stmt sem.Stmt)           { s.list = append(s.list, stmt) }
func (s *steps) do(e sem.Expr)               { s.add(s.eval(e)) }
func (s *steps) set(target, value sem.Expr)  { s.add(s.store(target, value)) }
func (c *checker) eval(e sem.Expr) sem.Stmt  { return &sem.Eval{At: c.at(), X: e} }
func (c *checker) temp(t *sem.Type) sem.Expr { return c.ref(c.newLocal(nil, t)) }

func (c *checker) store(target, value sem.Expr) sem.Stmt {
	return &sem.Assign{At: c.at(), Target: target, Value: value}
}

// keep evaluates e now, and gives an expression for its value.
func (s *steps) keep(e sem.Expr) sem.Expr {
	if _, isConst := e.(*sem.Const); isConst {
		return e
	}
	temp := s.temp(e.Type())
	s.set(temp, e)
	s.kept = append(s.kept, temp)
	return temp
}

// hold evaluates a string or an array now, into a variable that the statement releases.
func (s *steps) hold(e sem.Expr) sem.Expr {
	return &sem.Deref{Typed: typed(e.Type()), X: s.keep(s.builtin(sem.Holder, s.Pointer, e))}
}

// clearTemps lets go of the strings, arrays and interfaces that have been kept.
func (s *steps) clearTemps() {
	for _, temp := range s.kept {
		if t := temp.Type(); t.IsManaged() && !t.Contains(func(part *sem.Type) bool { return part.HasOperator(sem.Finalize) }) {
			s.do(s.builtin(sem.FinalizeVar, s.Untyped, temp))
		}
	}
}

// once gives an expression for e that may be evaluated several times.
func (s *steps) once(e sem.Expr) sem.Expr {
	switch packed, isPacked := e.(*sem.Bits); {
	case sem.CallsNothing(e):
		return e
	case isPacked:
		return bitsOf(s.once(packed.X), packed.T, s.once(packed.Start), packed.Width)
	case sem.IsVariable(e):
		return s.pin(e)
	}
	return s.keep(e)
}

// pin takes the address of e now, and gives an expression for what is there.
func (s *steps) pin(e sem.Expr) sem.Expr {
	if _, isFixed := e.(*sem.VarRef); isFixed {
		return e
	}
	return &sem.Deref{Typed: typed(e.Type()), X: s.keep(s.addressOf(e))}
}

// yield ends the steps with a result, which may be nil.
func (s *steps) yield(result sem.Expr) sem.Expr {
	switch {
	case result == nil:
		return &sem.Sequence{Typed: typed(s.Untyped), List: s.list}
	case len(s.list) == 0:
		return result
	}
	return &sem.Sequence{Typed: typed(result.Type()), List: s.list, Result: result}
}

func (s *steps) block() sem.Stmt { return &sem.Block{At: s.at(), List: s.list} }

func (c *checker) addressOf(e sem.Expr) sem.Expr {
	c.noteChange(rootVariable(e))
	return &sem.AddrOf{Typed: typed(c.Pointer), X: e}
}

// cast reads e as a t, which has the same representation.
func cast(e sem.Expr, t *sem.Type) sem.Expr {
	if e.Type() == t {
		return e
	}
	return &sem.Cast{Typed: typed(t), X: e}
}

// retype is cast, but keeps a constant constant.
func retype(e sem.Expr, t *sem.Type) sem.Expr {
	if k, isConst := e.(*sem.Const); isConst && k.T != t {
		copied := *k
		copied.T = t
		return &copied
	}
	return cast(e, t)
}

func (c *checker) builtin(op sem.BuiltinOp, t *sem.Type, x sem.Expr) sem.Expr {
	return &sem.Builtin{Typed: typed(t), Op: op, X: x}
}

// table is the address of something that is generated for a type.
func (c *checker) table(op sem.BuiltinOp, of *sem.Type) sem.Expr {
	return &sem.Builtin{Typed: typed(c.Pointer), Op: op, Of: of}
}

// callRuntime calls a routine of docs/runtime.md. Arguments for var parameters are taken as they are.
func (c *checker) callRuntime(name string, args ...sem.Expr) *sem.Call {
	r := c.runtime(name)
	quiet := c.withoutRangeChecks()
	for i, param := range r.Sig.Params {
		if param.Type.Kind == sem.Pointer && args[i].Type().IsAddress() {
			args[i] = cast(args[i], param.Type)
		} else if param.Type.Kind == sem.OpenArray || !param.Writes() && param.Type.Kind != sem.Untyped {
			args[i] = quiet.convert(args[i], param.Type, c.pos)
		}
	}
	return &sem.Call{Typed: typed(c.resultType(r.Sig)), Method: sem.Method{Routine: r}, Args: args}
}

func (c *checker) withoutRangeChecks() *checker {
	if !c.has(dialect.RangeChecks) {
		return c
	}
	quiet, switches := *c, *c.switches
	switches.Set(dialect.RangeChecks, false)
	quiet.switches = &switches
	return &quiet
}

// callRuntimeFor is callRuntime for a result of type t, which the routine declares more loosely.
func (c *checker) callRuntimeFor(t *sem.Type, name string, args ...sem.Expr) sem.Expr {
	call := c.callRuntime(name, args...)
	call.T = t
	return call
}

func (c *checker) resultType(sig *sem.Signature) *sem.Type {
	if sig.Result == nil {
		return c.Untyped
	}
	return sig.Result
}
