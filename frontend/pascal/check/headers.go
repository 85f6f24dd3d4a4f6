package check

import (
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/cheader"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
)

// The use of a C header as a unit; package cheader has what its names mean.

func isHeader(use ast.Use) bool { return strings.HasSuffix(use.Path, ".h") }

// useHeader puts a header after all Pascal units in the search, since those that it includes declare write and exit.
func (u *unit) useHeader(use ast.Use) {
	p := u.top.program
	used := &unit{Unit: &sem.Unit{Name: use.Name.Text}}
	used.header = p.headers.Import(p.FindHeader(use, u.file), used.Unit)
	u.nameUnit(used, use.Name.Pos())
	u.imports = slices.Insert(u.imports, slices.IndexFunc(u.imports, func(old *unit) bool { return old.header == nil }), used)
	clear(u.imported)
	p.result.HasExternals = true
}

func (p *program) loadVaList() *sem.Type {
	p.loadWhole("stdarg")
	return p.vaList
}

// exportOf finds a header's symbol. A macro is called as an intrinsic is.
func exportOf(h *cheader.Header, key string) sem.Symbol {
	symbol := h.Export(key)
	macro, isMacro := symbol.(*cheader.Macro)
	if !isMacro {
		return symbol
	}
	expand := func(c *intrinsicCall) sem.Expr { return c.expand(macro) }
	return &intrinsic{macro.Declared, intrinsicEntry{macro.Name.Text, macro.Least, macro.Most, expand}}
}

// expand is a use of a macro. Its arguments are promoted as those of a variadic tail are.
func (c *intrinsicCall) expand(macro *cheader.Macro) sem.Expr {
	args, values := make([]argument, len(c.args)), make([]sem.Expr, len(c.args))
	for i, x := range c.args {
		values[i] = c.promote(argument{e: c.arg(i), pos: x.Pos()})
		args[i] = argument{e: values[i], pos: x.Pos()}
		if isBad(values[i]) {
			return c.bad
		}
		if !macro.Takes(values[i]) {
			return c.refuse(i, values[i], "a number, a pointer or one of the header's records")
		}
	}
	symbol := macro.Expand(values)
	if r, isRoutine := symbol.(*sem.Routine); isRoutine {
		return c.callRoutine(&routineOperand{routines: []*sem.Routine{r}, pos: c.pos}, args)
	}
	return c.useForeign(symbol, c.pos)
}

// useForeign makes an operand of those symbols that only a header has, and gives nil for any other.
func (c *checker) useForeign(symbol sem.Symbol, pos source.Pos) sem.Expr {
	switch symbol := symbol.(type) {
	case *cheader.Decayed:
		return cast(c.addressOf(c.ref(symbol.Variable)), c.PointerTo(symbol.Type.Elem))
	case *cheader.Homonyms:
		return c.useForeign(&symbol.Unusable, pos)
	case *cheader.Unusable:
		c.errorf(pos, "'%s' cannot be used from Pascal: %s", symbol.Name.Text, symbol.Reason)
		if symbol.Pos != source.NoPos {
			c.log.Notef(symbol.Pos, "the header declares it here")
		}
		return c.bad
	}
	return nil
}
