package check

import (
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Looking up a name: through the chain of scopes, the members and helpers of a type, and the used units.

// scope is one link of the chain that names are looked up in.
type scope struct {
	parent  *scope
	symbols *sem.Scope // where declarations go
	isUnit  bool
	// A scope may stand for the members of a type: in its declaration, in its
	// methods, where self is set, or under a with statement, where subject is.
	members *sem.Type
	self    *sem.Variable
	subject sem.Expr
	holder  *sem.Variable // the one variable that subject mentions
}

func (c *checker) openScope() {
	c.scope = &scope{parent: c.scope, symbols: &sem.Scope{}}
}

// insert declares a symbol under its own name.
func (c *checker) insert(symbol sem.Symbol) { c.insertAs(symbol.Declaration().Name.Key, symbol) }

func (c *checker) insertAs(key string, symbol sem.Symbol) {
	d := symbol.Declaration()
	old := c.scope.symbols.Lookup(key)
	if name, isUnit := old.(*unitName); old != nil && (!isUnit || c.isReserved(name, symbol)) {
		c.duplicate(d, old)
		if !isUnit {
			return
		}
	}
	c.scope.symbols.Insert(key, symbol)
}

// isReserved reports whether the name of a unit is closed to a symbol.
func (c *checker) isReserved(name *unitName, symbol sem.Symbol) bool {
	_, isRoutine := symbol.(*sem.Routine)
	isImplicit := (name.unit == c.unit || name.unit == c.system) && !isRoutine && c.has(dialect.FPC) && !c.unit.Bundled
	return isImplicit || name.reserved && !c.has(dialect.Delphi|dialect.Turbo)
}
func (c *checker) duplicate(d *sem.Declared, old sem.Symbol) {
	c.errorf(d.Pos, "'%s' is already declared", d.Name.Text)
	if pos := old.Declaration().Pos; pos != source.NoPos {
		c.log.Notef(pos, "here is the earlier declaration")
	} else if _, isUnit := old.(*unitName); isUnit {
		c.log.Curef("it is the name of the program or of a unit")
	}
}

// unitName is the name of a unit, or the first parts of dotted names.
type unitName struct {
	sem.Declared
	unit     *unit // nil if it is only a prefix
	longer   sem.Scope
	reserved bool // nothing else may have this name
}

// nameUnit makes a unit's name usable as a qualifier.
func (u *unit) nameUnit(named *unit, pos source.Pos) {
	c := &u.top
	table := &u.symbols
	var name *unitName
	for _, part := range strings.Split(named.Name, ".") {
		id := c.ident(part)
		existing := table.Lookup(id.Key)
		name, _ = existing.(*unitName)
		if name == nil {
			if existing != nil {
				return
			}
			name = &unitName{Declared: sem.Declared{Name: id.Name, Pos: pos}}
			table.Insert(id.Key, name)
		}
		table = &name.longer
	}
	if name.unit != nil && pos != source.NoPos && (name.unit != named || name.Pos != source.NoPos || named == c.system) {
		c.errorf(pos, "'%s' is already the name of this module or of one that it uses", named.Name)
	}
	name.unit, name.reserved = named, pos != source.NoPos
}

// export finds a symbol as other units see it.
func (u *unit) export(key string) sem.Symbol {
	if u.header != nil {
		return exportOf(u.header, key)
	}
	symbol := u.symbols.Lookup(key)
	for symbol != nil && !symbol.Declaration().Exported {
		r, isRoutine := symbol.(*sem.Routine)
		if !isRoutine || r.Next == nil {
			return nil
		}
		symbol = r.Next
	}
	return symbol
}

func (u *unit) lookupImported(key string) sem.Symbol {
	symbol, known := u.imported[key]
	if !known {
		for i := len(u.imports) - 1; i >= 0 && symbol == nil; i-- {
			symbol = u.imports[i].export(key)
		}
		u.imported[key] = symbol
	}
	return symbol
}

// lookup finds the innermost meaning of a name, and the scope that has it.
func (c *checker) lookup(key string) (sem.Symbol, *scope) {
	for s := c.scope; s != nil; s = s.parent {
		if symbol := c.lookupIn(s, key); symbol != nil {
			return symbol, s
		}
	}
	return nil, nil
}

func (c *checker) lookupIn(s *scope, key string) sem.Symbol {
	if s.members != nil {
		return c.findMember(s.members, key)
	}
	symbol := c.withinHorizon(s, key)
	if !s.isUnit {
		return symbol
	}
	// The program's own name does not hide what it uses.
	if name, isUnit := symbol.(*unitName); symbol == nil || isUnit && name.unit == c.unit && !c.unit.parser.Module.IsUnit {
		if imported := c.unit.lookupImported(key); imported != nil {
			return imported
		}
	}
	return symbol
}

// withinHorizon passes over what a generic's unit has declared after it, if the name meant something before.
func (c *checker) withinHorizon(s *scope, key string) sem.Symbol {
	symbol := s.symbols.Lookup(key)
	if symbol == nil || !s.isUnit || c.horizon == 0 || symbol.Declaration().Order <= c.horizon || strings.HasPrefix(key, operatorPrefix) {
		return symbol
	}
	for r, _ := symbol.(*sem.Routine); r != nil; r = r.Next {
		if r.Order <= c.horizon {
			return r
		}
	}
	if c.unit.lookupImported(key) != nil {
		return nil
	}
	return symbol
}

// memberTables calls visit, until it gives true, for each type whose members
// a value of type t has: helpers before the types that they extend.
func (c *checker) memberTables(t *sem.Type, visit func(owner *sem.Type) bool) bool {
	if t.Kind == sem.ClassRef {
		t = t.Elem
	}
	if t.Kind == sem.Helper {
		return visitAncestors(t, visit) || t.Extends.Struct != nil && (visit(t.Extends) || t.Extends.Parent != nil && c.memberTables(t.Extends.Parent, visit))
	}
	for t != nil {
		helpers := c.helpersOf(t)
		for i := len(helpers) - 1; i >= 0; i-- {
			if visitAncestors(helpers[i], visit) {
				return true
			}
		}
		if t.Struct == nil {
			break
		}
		if visit(t) {
			return true
		}
		t = t.Parent
	}
	return false
}

func visitAncestors(t *sem.Type, visit func(owner *sem.Type) bool) bool {
	for ; t != nil; t = t.Parent {
		if visit(t) {
			return true
		}
	}
	return false
}

func (c *checker) helpersOf(t *sem.Type) []*sem.Type {
	if len(c.unit.helpers) == 0 {
		return nil
	}
	helpers := c.unit.helpers[t]
	if len(helpers) == 0 && t == c.Extended {
		helpers = c.unit.helpers[c.Double]
	} else if t.Kind == sem.Pointer && t.Name == "" {
		helpers = c.unit.helpers[c.Pointer]
	}
	if len(helpers) > 1 && !c.has(dialect.MultiHelpers) {
		return helpers[len(helpers)-1:]
	}
	return helpers
}

// findMember finds a member that may be used from here.
func (c *checker) findMember(t *sem.Type, key string) (found sem.Symbol) {
	c.memberTables(t, func(owner *sem.Type) bool {
		found = c.visibleMember(owner, key, t)
		return found != nil
	})
	return found
}

func (c *checker) visibleMember(owner *sem.Type, key string, through *sem.Type) sem.Symbol {
	symbol := owner.Members.Lookup(key)
	for symbol != nil && !c.canSee(symbol.Declaration(), through) {
		r, isRoutine := symbol.(*sem.Routine)
		if !isRoutine || r.Next == nil {
			return nil
		}
		symbol = r.Next
	}
	return symbol
}

// canSee reports whether a member of a value of type through may be used from here.
func (c *checker) canSee(d *sem.Declared, through *sem.Type) bool {
	if d.Visibility <= ast.Published || d.Unit == c.unit.Unit && (d.Visibility == ast.Private || d.Visibility == ast.Protected) {
		return true
	}
	if through.Kind == sem.ClassRef {
		through = through.Elem
	}
	if d.Visibility == ast.Protected && (through.Unit == c.unit.Unit || c.instance != nil) {
		return true
	}
	for t := c.owner; t != nil; t = t.Outer {
		inherits := t.Descends(d.Owner) || t.Extends != nil && t.Extends.Descends(d.Owner)
		isSibling := t.Kind == sem.Class && through.Kind == sem.Class && !through.Descends(t) && !t.Descends(through)
		if t.Kind == sem.Class && through.Kind == sem.Class && d.Visibility == ast.Protected && !d.Unit.Bundled {
			inherits = inherits && through.Descends(t)
		}
		if t.Struct == d.Owner.Struct || inherits && (d.Visibility == ast.Protected || d.Visibility == ast.StrictProtected && !isSibling) {
			return true
		}
	}
	return false
}

// appendOverloads adds the chain that starts at r, and reports whether the search goes on past it.
func appendOverloads(list []*sem.Routine, r *sem.Routine, visible func(*sem.Routine) bool) ([]*sem.Routine, bool) {
	hiding, goesOn := len(list), false
	for ; r != nil; r = r.Next {
		isHidden := slices.ContainsFunc(list[:hiding], func(inner *sem.Routine) bool {
			return typing.SameParams(inner.Sig.Params, r.Sig.Params) && (r.Kind != token.Operator || inner.Sig.Result == r.Sig.Result)
		})
		if visible(r) && !isHidden {
			list = append(list, r)
		}
		goesOn = goesOn || r.Has(ast.Overload)
	}
	return list, goesOn
}

// methods lists the overloads of a method of t.
func (c *checker) methods(tables func(visit func(*sem.Type) bool), through *sem.Type, key string) (list []*sem.Routine) {
	tables(func(owner *sem.Type) bool {
		goesOn := true
		if r, isRoutine := c.visibleMember(owner, key, through).(*sem.Routine); isRoutine {
			list, goesOn = appendOverloads(list, r, func(r *sem.Routine) bool { return c.canSee(&r.Declared, through) })
		}
		return !goesOn
	})
	return list
}

// routines lists the overloads of a routine, from scope s outwards.
func (c *checker) routines(s *scope, key string) (list []*sem.Routine) {
	goesOn := true
	for ; s != nil && goesOn; s = s.parent {
		if s.members != nil {
			continue
		}
		if r, isRoutine := c.withinHorizon(s, key).(*sem.Routine); isRoutine {
			list, goesOn = appendOverloads(list, r, func(*sem.Routine) bool { return true })
		}
	}
	if !goesOn {
		return list
	}
	first, isRoutine := c.unit.lookupImported(key).(*sem.Routine)
	if first == nil && len(list) == 0 {
		return nil
	}
	if isRoutine && first.Next == nil && !first.Has(ast.Overload) && len(list) == 0 {
		return []*sem.Routine{first}
	}
	for i := len(c.unit.imports) - 1; i >= 0 && goesOn; i-- {
		if r, isRoutine := c.unit.imports[i].export(key).(*sem.Routine); isRoutine {
			list, goesOn = appendOverloads(list, r, isExported)
		}
	}
	return list
}

func isExported(r *sem.Routine) bool { return r.Exported }
