package check

import (
	"slices"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// What only ISO 7185 Pascal has. Unit ISO7185 does the work.

// bufferVariable is F^.
func (c *checker) bufferVariable(file sem.Expr, pos source.Pos) sem.Expr {
	switch t := file.Type(); {
	case t.Is(sem.TextFile):
		return &sem.Deref{Typed: typed(c.Char), X: c.callRuntime("rtIsoBuffer", file)}
	case t.Size > c.TypedFile.Size:
		return &sem.FieldRef{Typed: typed(t.Elem), X: file, Offset: c.TypedFile.Size}
	}
	return c.errorf(pos, "type %s has no buffer variable", file.Type())
}

// bindProgramFiles gives the files in a program's heading the names on its command line.
func (c *checker) bindProgramFiles() {
	s, number := c.steps(), int64(0)
	for _, name := range c.unit.parser.Module.Files {
		if name.Key == "input" || name.Key == "output" {
			continue
		}
		if file := c.expr(name); file.Type().Kind == sem.File {
			number++
			s.do(c.callRuntime([...]string{"rtIsoBindFile", "rtIsoBindText"}[either(file.Type().Is(sem.TextFile), 1, 0)], file, c.SmallConst(number)))
		}
	}
	c.routine.Body = &sem.Block{At: c.at(), List: append(s.list, c.routine.Body)}
}

// writeISO writes a value in the standard's way, and reports whether that differs from the usual one.
func (s *steps) writeISO(file sem.Expr, f *formatted) bool {
	switch t := f.e.Type(); {
	case t.Kind == sem.Integer:
		if k, isConst := f.width.(*sem.Const); isConst && k.Int == noWidth {
			f.width = s.SmallConst(int64(either(t.Size == 8 && !isWidened(f.e, s.LongInt), 20, 11)))
		}
		return false
	case t.Kind == sem.Boolean:
		s.do(s.callRuntime("rtIsoWriteBoolean", file, f.e, f.width))
	case t.Kind == sem.Real:
		s.do(s.callRuntime("rtIsoWriteReal", file, s.callRuntime("rtStr"+textKind(t), s.formatArgs(*f)...)))
	case typing.IsText(t):
		s.do(s.callRuntime("rtIsoWriteText", file, f.e, f.width))
	default:
		return false
	}
	return true
}

// readISO is the library's routine that reads a t in the standard's way, or "".
func readISO(t *sem.Type) string {
	return map[sem.Kind]string{sem.Integer: "rtIsoReadInt", sem.Real: "rtIsoReadReal", sem.Char: "rtIsoReadChar"}[t.Kind]
}

// modulus is never negative.
func (c *checker) modulus(x, y sem.Expr, pos source.Pos) sem.Expr {
	p, isConstX := x.(*sem.Const)
	switch q, isConstY := y.(*sem.Const); {
	case isConstY && q.Int <= 0:
		return c.errorf(pos, "in this mode the right operand of 'mod' must be positive")
	case isConstX && isConstY:
		return c.SmallConst((p.Int%q.Int + q.Int) % q.Int)
	}
	return c.resize(c.callRuntime("rtIsoModulus", x, y), c.CoveringInteger(c.LongInt, y.Type()))
}

// chooseVariants checks the tags that follow the pointer in New or Dispose, and gives the statements that set them.
func (c *intrinsicCall) chooseVariants(record sem.Expr) sem.Stmt {
	s, paths := c.steps(), []sem.VariantPath(nil)
	if record.Type().Kind == sem.Record {
		paths = record.Type().Variants
	}
	for _, x := range c.args[1:] {
		tag := c.constValue(x)
		i := slices.IndexFunc(paths, func(p sem.VariantPath) bool {
			return slices.ContainsFunc(p.Ranges, func(r [2]int64) bool { return r[0] <= tag.Int && tag.Int <= r[1] })
		})
		if i < 0 {
			return c.eval(c.errorf(x.Pos(), "%s has no variant for this tag", record.Type()))
		}
		if f := paths[i].Tag; f != nil {
			s.set(c.use(f, record, x.Pos()), c.convert(tag, f.Type, x.Pos()))
		}
		paths = paths[i].Inner
	}
	return s.block()
}
