package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
)

// The declarations of properties and their accessors.

// property declares a property of a type, or of a unit.
func (c *checker) property(d *ast.Property) {
	p := &sem.Property{IsClass: d.IsClass}
	if d.Type != nil {
		p.Type, p.Params = c.typeOf(d.Type), c.params(d.Params)
		if k := p.Type.Kind; k == sem.Real || k == sem.ShortString || k == sem.LongString {
			p.Default = &sem.Const{Typed: sem.Typed{T: p.Type}} // these start with the default zero, or empty
		}
	} else if old := c.inheritedProperty(d.Name); old != nil {
		*p = *old
	} else {
		return
	}
	p.Declared = c.declared(d.Name)
	if d.Index != nil {
		p.Index = c.constValue(d.Index)
		if !isBad(p.Index) && (!p.Index.T.IsOrdinal() || p.Index.T.Size > 4 && !c.LongInt.Holds(p.Index.Number())) {
			c.errorf(d.Index.Pos(), "expected an ordinal constant of at most 32 bits")
		}
	}
	if d.Read != nil {
		p.Read = c.accessor(p, d.Read, p.Type, false)
	}
	if d.Write != nil {
		p.Write = c.accessor(p, d.Write, p.Type, true)
	}
	c.storage(p, d)
	c.restrictProperty(p, d)
	if d.IsDefault && (len(p.Params) == 0 || !c.amongMembers) {
		c.errorf(p.Pos, "only an array property of a type can be its default")
	} else if d.IsDefault {
		c.owner.Default = p
	}
	if p.Visibility == ast.Published && (len(p.Params) > 0 && !c.has(dialect.Delphi) || p.IsClass) {
		p.Visibility = ast.Public
	}
	c.insert(p)
	if c.amongMembers {
		c.owner.Properties = append(c.owner.Properties, p)
	}
	if c.amongMembers && d.Enumerator != nil {
		c.owner.Members.Insert(enumeratorPrefix+d.Enumerator.Key, p)
	}
	for _, name := range d.Implements {
		c.delegate(p, name)
	}
}

func (c *checker) inheritedProperty(name *ast.Ident) *sem.Property {
	if c.amongMembers {
		for t := c.owner.Parent; t != nil; t = t.Parent {
			if old, isProperty := t.Members.Lookup(name.Key).(*sem.Property); isProperty {
				return old
			}
		}
	}
	if c.amongMembers && c.owner.HasGaps {
		return nil
	}
	c.errorf(name.Pos(), "property '%s' needs a type, since no ancestor has it", name.Text)
	return nil
}

// storage handles the specifiers that streaming reads.
func (c *checker) storage(p *sem.Property, d *ast.Property) {
	if d.NoDefault {
		p.Default = nil
	}
	if d.Default != nil {
		p.Default = c.constOf(d.Default, p.Type)
	}
	if id, isName := d.Stored.(*ast.Ident); isName {
		symbol, _ := c.lookup(id.Key)
		if _, isConst := symbol.(*sem.Constant); isConst {
			p.Stored, p.NeverStored = nil, c.constOf(id, c.Boolean).Int == 0
			return
		}
	}
	if d.Stored != nil {
		p.Stored, p.NeverStored = c.accessor(p, d.Stored, c.Boolean, false), false
	}
}

// accessor resolves what follows read, write or stored, for a value of type t.
func (c *checker) accessor(p *sem.Property, x ast.Expr, t *sem.Type, writes bool) *sem.Accessor {
	if id, isName := x.(*ast.Ident); isName {
		symbol, _ := c.lookup(id.Key)
		if c.amongMembers && symbol != nil && symbol.Declaration().Owner == nil && !c.owner.HasGaps {
			c.forbid(id.Pos(), "'%s' is not a member of %s", id.Text, c.owner)
		}
		if set, isRoutine := c.accessorRoutines(id); isRoutine {
			return c.accessorRoutine(p, set, id, t, writes)
		}
	}
	a := &sem.Accessor{}
	found := c.accessorPath(a, x)
	switch {
	case found.Kind == sem.Invalid:
	case !typing.Equivalent(found, t) && (writes || found.Kind != sem.Class || !found.Descends(t)):
		c.errorf(x.Pos(), "this has type %s, but the property needs %s", found, t)
	case len(p.Params) > 0:
		c.errorf(x.Pos(), "an array property needs methods to read and write it")
	case p.IsClass && a.Variable == nil:
		c.errorf(x.Pos(), "a class property needs a class variable")
	case !p.IsClass && a.Variable != nil && c.amongMembers && c.owner.Kind == sem.Class && c.has(dialect.FPC):
		c.forbid(x.Pos(), "only a class property can name a class variable")
	}
	return a
}

func (c *checker) accessorRoutines(id *ast.Ident) ([]*sem.Routine, bool) {
	symbol, s := c.lookup(id.Key)
	if _, isRoutine := symbol.(*sem.Routine); !isRoutine {
		return nil, false
	}
	symbol.Declaration().Used = true
	if s.members != nil {
		return c.methodsOf(s.members, id.Key), true
	}
	return c.routines(s, id.Key), true
}

func (c *checker) accessorRoutine(p *sem.Property, set []*sem.Routine, id *ast.Ident, t *sem.Type, writes bool) *sem.Accessor {
	for _, r := range set {
		params, count := r.Sig.Params, len(p.Params)
		if p.Index != nil {
			count++
		}
		if writes && len(params) == count+1 && params[count].Writes() && !c.has(dialect.VarSetters) {
			continue
		}
		fits := len(params) == count && r.Sig.Result != nil && typing.ResultSuits(r.Sig, &sem.Signature{Result: t})
		if writes {
			fits = len(params) == count+1 && r.Sig.Result == nil && typing.Equivalent(params[count].Type, t)
		}
		for i := 0; fits && i < len(p.Params); i++ {
			fits = typing.Equivalent(params[i].Type, p.Params[i].Type)
		}
		fits = fits && (p.Index == nil || c.match(p.Index, params[len(p.Params)].Type).How != typing.Impossible)
		if fits && (!p.IsClass || r.Has(ast.Static) || r.IsClass && c.unit.Bundled) {
			return &sem.Accessor{Routine: r, Overloads: set}
		}
	}
	c.errorf(id.Pos(), "'%s' does not have the heading that property '%s' needs", id.Text, p.Name.Text)
	return &sem.Accessor{}
}

// accessorPath follows fields and constant indices, and gives the type at their end.
func (c *checker) accessorPath(a *sem.Accessor, x ast.Expr) *sem.Type {
	var symbol sem.Symbol
	switch x := x.(type) {
	case *ast.Ident:
		symbol, _ = c.lookup(x.Key)
	case *ast.Member:
		if t := c.accessorPath(a, x.X); t.Kind == sem.Record || t.Kind == sem.Object {
			symbol = c.findMember(t, x.Name.Key)
		} else if t.Kind == sem.Invalid {
			return t
		}
	case *ast.Index:
		t := c.accessorPath(a, x.X)
		for _, index := range x.Args {
			if t.Kind == sem.Invalid {
				return t
			} else if t.Kind != sem.Array || t.ElemWidth != 0 {
				return c.typeErrorf(index.Pos(), "a property can index only a static array that is not bit-packed")
			}
			a.Offset += (c.constOf(index, t.Index).Int - t.Low) * t.Elem.Size
			t = t.Elem
		}
		return t
	}
	switch symbol := symbol.(type) {
	case *sem.Field:
		if symbol.Width != 0 {
			return c.typeErrorf(x.Pos(), "a property cannot name a bit-packed field")
		}
		a.Offset += symbol.Offset
		return symbol.Type
	case *sem.Variable:
		a.Variable, symbol.Used = symbol, true
		return symbol.Type
	}
	if id, isName := x.(*ast.Ident); c.amongMembers && c.owner.HasGaps {
		return c.Invalid
	} else if isName && symbol == nil {
		return c.unknownName(id).Type()
	}
	return c.typeErrorf(x.Pos(), "expected a field or a method")
}
