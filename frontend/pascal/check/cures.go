package check

import (
	"fmt"
	"math"
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// What an error's message adds: its span, and the likely cure. None of this runs for a correct program.

// enclosing gives the expressions of the current statement that lead to the outermost one at pos, which comes last.
func (c *checker) enclosing(node ast.Expr, pos source.Pos) []ast.Expr {
	for _, x := range ast.Operands(node) {
		if x.Pos() == pos {
			return []ast.Expr{x}
		}
		if path := c.enclosing(x, pos); path != nil {
			return append([]ast.Expr{x}, path...)
		}
	}
	return nil
}

// exprErrorf is errorf about the whole expression at pos.
func (c *checker) exprErrorf(pos source.Pos, format string, args ...any) sem.Expr {
	c.errorf(pos, format, args...)
	if path := c.enclosing(c.syntax, pos); path != nil {
		first, last := pos, pos
		for parts := path[len(path)-1:]; len(parts) > 0; parts = ast.Operands(parts[0]) {
			first = min(first, parts[0].Pos())
		}
		for parts := path[len(path)-1:]; len(parts) > 0; parts = ast.Operands(parts[len(parts)-1]) {
			last = max(last, parts[len(parts)-1].Pos())
		}
		c.log.Widen(first, last)
	}
	return c.bad
}

// isDoubtful reports whether a syntax error may have hidden a declaration of this name.
func (c *checker) isDoubtful(key string) bool { return c.Scan.Doubtful[key] }

// unknownName reports an identifier once in each routine.
func (c *checker) unknownName(id *ast.Ident) sem.Expr {
	if c.isDoubtful(id.Key) || c.flow != nil && slices.Contains(c.flow.unknown, id.Key) {
		return c.bad
	}
	c.errorf(id.Pos(), "unknown identifier '%s'", id.Text)
	if !c.log.WasKept() || c.unit.Bundled {
		return c.bad
	}
	if c.flow != nil {
		c.flow.unknown = append(c.flow.unknown, id.Key)
	}
	if id.Keyword != token.Ident {
		c.log.Curef("it is not a keyword in this mode, so try {$mode objfpc}")
	} else if habit := c.habit(id.Key); habit != "" {
		c.log.Curef("%s", habit)
	} else if !c.locate(id, id.Key) {
		c.suggest(id.Text, c.visibleNames())
	}
	return c.bad
}

// habits are the names of other languages.
var habits = map[string]string{
	"this": "write 'Self'", "print": "write 'Write' or 'WriteLn'", "println": "write 'WriteLn'",
	"bool": "write 'Boolean'", "return": "a function returns with 'Exit(Value)'",
}

func (c *checker) habit(key string) string {
	switch isFunction := c.routine != nil && c.routine.Result != nil; {
	case key == "result" && isFunction && !c.has(dialect.ResultVariable):
		return "in this mode assign to '" + c.routine.Name.Text + "', or add {$mode objfpc}"
	case key == "result":
		return "only a function has a result"
	case key == "self":
		return "only a method has one"
	}
	return habits[key]
}

func (c *checker) suggest(word string, candidates []string) {
	if nearest := source.Nearest(word, candidates); nearest != "" {
		c.log.Curef("did you mean '%s'?", nearest)
	}
}

// locate looks for a name where it cannot be seen from: further on, and in other units.
func (c *checker) locate(id *ast.Ident, key string) bool {
	for _, d := range c.unit.parser.Module.Decls {
		if r, isRoutine := d.(*ast.Routine); isRoutine && len(r.Path) == 1 && r.Path[0].Name.Key == key {
			c.log.Curef("move its declaration up, or announce it with 'forward'")
			c.log.Notef(r.Path[0].Name.Pos(), "it is declared here")
			return true
		}
	}
	for _, u := range c.loaded {
		symbol := u.symbols.Lookup(key)
		if _, isUnit := symbol.(*unitName); symbol != nil && !isUnit && !u.Bundled && u != c.unit && u.parser.Module.IsUnit {
			if symbol.Declaration().Exported {
				c.log.Curef("add '%s' to the uses clause", u.Name)
			} else {
				c.log.Curef("unit '%s' has it, but not in its interface", u.Name)
			}
			return true
		}
	}
	for _, name := range append([]string{"sysutils", "classes", "math"}, c.BundledUnits()...) {
		// Using one of these is more than a way to its names.
		if slices.Contains([]string{"heaptrc", "macpas", "iso7185", "extpas", "uuchar", "objpas"}, name) {
			continue
		}
		c.log.Muted++
		u := c.bundled(name)
		c.log.Muted--
		if u.export(key) != nil || u.export(genericKey(key, 1)) != nil || u.export(genericKey(key, 2)) != nil {
			c.log.Curef("add '%s' to the uses clause", u.Name)
			return true
		}
	}
	return false
}

// visibleNames lists what an identifier could stand for here, the innermost first.
func (c *checker) visibleNames() (names []string) {
	for s := c.scope; s != nil; s = s.parent {
		if s.members != nil {
			names = append(names, c.memberNames(s.members)...)
		} else {
			names = appendNames(names, s.symbols, func(*sem.Declared) bool { return true })
		}
	}
	for _, u := range slices.Backward(c.unit.imports) {
		names = appendNames(names, &u.symbols, func(d *sem.Declared) bool { return d.Exported })
	}
	return append(names, "string")
}

func (c *checker) memberNames(t *sem.Type) (names []string) {
	c.memberTables(t, func(owner *sem.Type) bool {
		names = appendNames(names, &owner.Members, func(d *sem.Declared) bool { return c.canSee(d, t) })
		return false
	})
	return names
}

func appendNames(names []string, symbols *sem.Scope, isVisible func(*sem.Declared) bool) []string {
	for _, symbol := range symbols.Symbols() {
		if d := symbol.Declaration(); isVisible(d) {
			names = append(names, d.Name.Text)
		}
	}
	return names
}

func (c *checker) unknownMember(t *sem.Type, id *ast.Ident, key string) sem.Expr {
	var hidden sem.Symbol
	c.memberTables(t, func(owner *sem.Type) bool {
		hidden = owner.Members.Lookup(key)
		return hidden != nil
	})
	switch {
	case typing.HasGaps(t) || c.isDoubtful(id.Key):
		return c.bad
	case hidden != nil:
		c.errorf(id.Pos(), "'%s' is not visible from outside %s", id.Text, t)
		c.log.Notef(hidden.Declaration().Pos, "it is declared here, and is not public")
		return c.bad
	}
	c.errorf(id.Pos(), "%s has no member '%s'", t, id.Text)
	switch {
	case t.Kind == sem.Pointer && c.findMember(t.Elem, key) != nil:
		c.log.Curef("write '^' before the '.'")
	case (key == "length" || key == "count" || key == "size") && (t.IsArray() || t.IsString()):
		c.log.Curef("write 'Length(...)'")
	default:
		c.suggest(id.Text, c.memberNames(t))
	}
	return c.bad
}

// conversionCure says how a value of one type becomes one of the other, or gives "".
func (c *checker) conversionCure(e sem.Expr, to *sem.Type, pos source.Pos) string {
	from, path := e.Type(), c.enclosing(c.syntax, pos)
	switch {
	case from.Kind == sem.Real && to.Kind == sem.Integer && path != nil && hasDivision(path[len(path)-1]):
		return "'/' always gives a real, so use 'div'"
	case from.IsNumber() && to.Kind == sem.Integer:
		return "use Round or Trunc"
	case from.Kind == sem.Integer && to.IsString():
		return "use IntToStr or Str"
	case from.IsNumber() && to.IsString():
		return "use FloatToStr or Str"
	case from.IsString() && to.Kind == sem.Integer:
		return "use StrToInt or Val"
	case from.IsString() && to.IsNumber():
		return "use StrToFloat or Val"
	case from.IsString() && to.Kind == sem.Char:
		return "take one character, as in S[1]"
	case from.Kind == sem.LongString && to.HoldsChars(sem.Pointer):
		return "write PChar(...) around it"
	case from.Kind == sem.Integer && to.Kind == sem.Char:
		return "use Chr"
	case from.IsOrdinal() && to.Kind == sem.Integer:
		return "use Ord"
	case from.Kind == sem.Integer && to.Kind == sem.Boolean:
		return "compare it, as in X <> 0"
	case from.Kind == sem.OpenArray && to.Kind == sem.DynArray:
		return "an open array is not a dynamic one, so copy its elements"
	case from.Kind == sem.ClassRef && to.Kind == sem.Class:
		return "make an instance with Create"
	case from.Kind == sem.Class && to.Descends(from):
		return "convert it with 'as " + to.String() + "'"
	case to.Kind == sem.Pointer && typing.Equivalent(from, to.Elem):
		return "write '@' before it"
	case from.Kind == sem.Pointer && typing.Equivalent(from.Elem, to):
		return "write '^' after it"
	}
	return ""
}

func hasDivision(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Binary:
		return x.Op == token.Slash || hasDivision(x.X) || hasDivision(x.Y)
	case *ast.Parens:
		return slices.ContainsFunc(x.Elems, hasDivision)
	}
	return false
}

// operatorCure explains the failure of the operator at pos, or gives "".
func (c *checker) operatorCure(op token.Kind, x, y sem.Expr, pos source.Pos) string {
	a, b := x.Type(), y.Type()
	switch {
	case slices.ContainsFunc(c.enclosing(c.syntax, pos), comparesLogic):
		return "'and' and 'or' bind more tightly than a comparison, so put each comparison in parentheses"
	case isRelation(op) && a.Kind == sem.Boolean && b.IsNumber():
		return "comparisons do not chain, so write (A < B) and (B < C)"
	case op == token.Div && a.IsNumber() && b.IsNumber():
		return "reals are divided with '/'"
	case op == token.Plus && typing.IsText(a) && b.IsNumber():
		return c.conversionCure(y, c.AnsiString, pos)
	case op == token.Plus && a.IsNumber() && typing.IsText(b):
		return c.conversionCure(x, c.AnsiString, pos)
	case op == token.Power:
		return "add 'Math' to the uses clause"
	}
	return ""
}

// comparesLogic matches what "A = B and C = D" is read as.
func comparesLogic(x ast.Expr) bool {
	relation, isBinary := x.(*ast.Binary)
	if !isBinary || !isRelation(relation.Op) && relation.Op != token.In {
		return false
	}
	return comparesLogic(relation.X) || slices.ContainsFunc(ast.Operands(x), func(operand ast.Expr) bool {
		logic, isBinary := operand.(*ast.Binary)
		return isBinary && (logic.Op == token.And || logic.Op == token.Or)
	})
}

func (c *checker) cure(text string) {
	if text != "" {
		c.log.Curef("%s", text)
	}
}

// objection says why a routine does not take the arguments.
func (c *checker) objection(sig *sem.Signature, args []argument) string {
	if !takes(sig, len(args)) {
		return "it takes " + argumentCount(requiredParams(sig), len(sig.Params))
	}
	for i, param := range sig.Params[:min(len(args), len(sig.Params))] {
		if m := c.matchParam(args[i].e, param); m.How == typing.Impossible && param.Writes() {
			return fmt.Sprintf("argument %d must be a variable of type %s", i+1, param.Type)
		} else if m.How == typing.Impossible || m.Rank == typing.BeyondFPC {
			return fmt.Sprintf("argument %d is %s, not %s", i+1, args[i].e.Type(), param.Type)
		}
	}
	return ""
}

func argumentCount(least, most int) string {
	switch {
	case most == math.MaxInt32:
		return "at least " + argumentCount(least, least)
	case least < most:
		return fmt.Sprintf("%d to %d arguments", least, most)
	case least == 1:
		return "1 argument"
	}
	return fmt.Sprintf("%d arguments", least)
}
