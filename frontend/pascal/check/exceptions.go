package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
)

// try and raise.

// region checks a part of a try statement.
func (c *checker) region(s ast.Stmt, isHandler bool) sem.Stmt {
	outer, wasHandler := c.flow.region, c.flow.inHandler
	c.flow.regions++
	c.flow.region, c.flow.inHandler = c.flow.regions, isHandler
	result := c.statement(s)
	c.flow.region, c.flow.inHandler = outer, wasHandler
	return result
}

func (c *checker) tryStatement(s *ast.Try) sem.Stmt {
	body := c.region(s.Body, c.flow.inHandler && c.unit.Bundled)
	if s.Finally != nil {
		c.flow.finallys++
		if c.flow.finallys > maxFinallyDepth {
			c.log.Fatalf(s.Pos(), "finally parts nest more than %d deep", maxFinallyDepth)
		}
		finally := c.region(s.Finally, c.flow.inHandler && c.unit.Bundled)
		c.flow.finallys--
		return &sem.TryFinally{At: c.at(), Body: body, Finally: finally}
	}
	result := &sem.TryExcept{At: c.at(), Body: body}
	for _, h := range s.Handlers {
		handler := sem.Handler{Class: c.typeOf(h.Class)}
		if kind := handler.Class.Kind; kind != sem.Class && kind != sem.Invalid {
			handler.Class = c.typeErrorf(h.Class.Pos(), "expected a class, found %s", handler.Class)
		}
		outer := c.scope
		c.openScope()
		if h.Name != nil {
			handler.Var = c.local(h.Name, handler.Class)
		}
		handler.Body = c.region(h.Body, true)
		c.scope = outer
		result.Handlers = append(result.Handlers, handler)
	}
	if s.Else != nil {
		result.Handlers = append(result.Handlers, sem.Handler{Body: c.region(s.Else, true)})
	}
	return result
}

func (c *checker) raiseStatement(s *ast.Raise) sem.Stmt {
	c.flow.hasResult = true
	if s.X == nil && !c.flow.inHandler {
		return c.eval(c.errorf(s.Pos(), "'raise' alone can stand only in an except part"))
	}
	if s.X == nil {
		return &sem.Raise{At: c.at(), Call: c.callRuntime("rtReraise")}
	}
	args := []sem.Expr{c.exprAs(s.X, c.systemType("tobject")), typing.OrdinalConst(c.Pointer, 0), typing.OrdinalConst(c.Pointer, 0)}
	for i, x := range [...]ast.Expr{s.Address, s.Frame} {
		if x != nil {
			args[1+i] = c.exprAs(x, c.Pointer)
		}
	}
	return &sem.Raise{At: c.at(), Call: c.callRuntime("rtRaise", args...)}
}

// safeCallBody turns an exception into an HResult, as a safecall routine does.
func (c *checker) safeCallBody(body sem.Stmt) sem.Stmt {
	c.routine.Status = c.newLocal(nil, c.LongInt)
	s, code, self := c.steps(), c.ref(c.routine.Status), sem.Expr(typing.OrdinalConst(c.Nil, 0))
	if v := c.routine.Self; v != nil && v.Type.Kind == sem.Class {
		self = c.ref(v)
	}
	s.set(code, typing.OrdinalConst(c.LongInt, 0))
	s.add(&sem.TryExcept{At: c.at(), Body: body, Handlers: []sem.Handler{{Body: c.store(code, c.callRuntime("rtSafeCallResult", self))}}})
	return s.block()
}
