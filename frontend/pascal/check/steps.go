package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// The pieces from which a construct is rewritten: temporaries, statements in a row, and calls of the runtime.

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
