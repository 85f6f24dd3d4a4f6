package check

import (
	"cmp"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// Declaration is one declarator, with what its specifiers say.
type Declaration struct {
	Attributes
	Name    *token.Name // nil in an abstract declarator
	Pos     source.Pos
	Type    *sem.Type
	Storage token.Kind // the keyword, or EOF
	Pragma  sem.Flags  // the visibility that one gives
}

// Declare enters a declaration in the current scope.
func (c *Checker) Declare(d *Declaration) *sem.Object {
	isFunction := d.Type.Kind == sem.Function
	switch {
	case d.Storage == token.Typedef:
		return c.declareTypedef(d)
	case isFunction && d.Storage == token.Static && c.depth > 0,
		(isFunction || c.depth == 0) && (d.Storage == token.Auto || d.Storage == token.Register):
		c.log.Errorf(d.Pos, "'%s' cannot be %s here", d.Name.Text, d.Storage.Quoted())
	}
	if isFunction || c.depth == 0 || d.Storage == token.Extern {
		return c.declareLinked(d)
	}
	o := &sem.Object{Name: d.Name.Text, Pos: d.Pos, Type: d.Type, Unit: c.unit, Defined: true}
	o.Flags, o.Align = d.Flags, d.Align
	if d.Storage == token.Static {
		o.Class, o.Refusal = sem.Static, d.Refusal
	} else if d.Storage == token.Register {
		o.Flags |= sem.Register
	}
	c.Refuse(&o.Attributes)
	if d.Storage == token.Register && d.AsmName != "" {
		c.Unsupported(d.Pos, "a variable in a named register")
	}
	if o.Class == sem.Static && d.Type.ByteSize != nil {
		c.log.Errorf(d.Pos, "the length of the static array '%s' must be constant", o.Name)
	}
	c.declareUnlinked(d.Name, o)
	return o
}

func (c *Checker) declareUnlinked(name *token.Name, o *sem.Object) {
	if old := c.inScope(name.Ordinary); old != nil && !old.Implicit {
		c.conflict(o.Pos, old, "'%s' is declared twice")
	}
	c.bind(&name.Ordinary, o)
}

// conflict reports a message about old's name, and where old is.
func (c *Checker) conflict(pos source.Pos, old *sem.Object, message string) {
	c.log.Errorf(pos, message, old.Name)
	if old.Pos != source.NoPos {
		c.log.Notef(old.Pos, "the earlier declaration is here")
	}
}

func (c *Checker) declareTypedef(d *Declaration) *sem.Object {
	o := &sem.Object{Name: d.Name.Text, Pos: d.Pos, Type: d.Type, Class: sem.Typedef}
	if d.Align > 0 {
		o.Type = d.Type.Aligned(d.Align)
	}
	if d.Has(sem.TransparentUnion) && d.Type.Kind == sem.Union {
		d.Type.Record.Transparent = true
	}
	if old := c.inScope(d.Name.Ordinary); old != nil && old.Class == sem.Typedef && sem.Compatible(old.Type, o.Type) {
		return old
	}
	c.declareUnlinked(d.Name, o)
	return o
}

// link adds an object with linkage.
func (c *Checker) link(name *token.Name, class sem.Class, pos source.Pos) *sem.Object {
	o := &sem.Object{Name: name.Text, Pos: pos, Class: class, Unit: c.unit}
	if returnsTwice(o.Name) {
		o.Flags = sem.ReturnsTwice
	}
	c.linked[name] = o
	c.unit.Objects = append(c.unit.Objects, o)
	return o
}

func (c *Checker) declareLinked(d *Declaration) *sem.Object {
	o, isFunction := c.linked[d.Name], d.Type.Kind == sem.Function
	if o == nil {
		o = c.link(d.Name, sem.External, d.Pos)
		o.Type = d.Type
	} else if !c.redeclare(o, d) {
		o = c.link(d.Name, sem.External, d.Pos)
		o.Type = d.Type
		c.bind(&d.Name.Ordinary, o)
	}
	if d.Storage == token.Static {
		o.Class = sem.Static
	}
	if isFunction && d.Has(sem.Inline) && c.Dialect.OldInline {
		d.Flags |= sem.GNUInline
	}
	if !o.Has(sem.Hidden|sem.Visible) && !d.Has(sem.Hidden|sem.Visible) {
		o.Flags |= d.Pragma
	}
	o.Merge(&d.Attributes.Attributes)
	if !isFunction {
		o.Defined = o.Defined || d.Storage != token.Extern && d.Alias == ""
	} else if c.depth == 0 && !o.Has(sem.GNUInline) && (!d.Has(sem.Inline) || d.Storage == token.Extern) {
		o.Emitted = true
	}
	if isFunction && !o.Type.Prototyped && o.Class == sem.External {
		// Without its prototype a variadic function would be called in the wrong way.
		if known := c.libraryType(o.Name); known != nil && known.Variadic {
			o.Type = known
		}
	}
	if c.inScope(d.Name.Ordinary) != o {
		if old := c.inScope(d.Name.Ordinary); old != nil && !old.Implicit {
			c.conflict(d.Pos, old, "'%s' is declared twice")
		}
		c.bind(&d.Name.Ordinary, o)
	}
	return o
}

// redeclare joins d with the earlier declarations of o, and reports whether they agree.
func (c *Checker) redeclare(o *sem.Object, d *Declaration) bool {
	switch {
	case o.Implicit && d.Type.Kind == sem.Function &&
		(o.Type.Prototyped || sem.Similar(o.Type, d.Type) || d.Type.Elem.Kind == sem.Void):
		o.Type, o.Pos, o.Implicit = d.Type, d.Pos, false
		return true
	case !sem.Compatible(o.Type, d.Type):
		c.log.Errorf(d.Pos, "conflicting types for '%s': %s, but earlier %s", o.Name, d.Type.String(), o.Type.String())
		c.log.Notef(o.Pos, "the earlier declaration is here")
		return false
	case d.Storage == token.Static && o.Class == sem.External && !o.IsInlineOnly():
		c.conflict(d.Pos, o, "'%s' is static, but was declared without that")
	case d.Storage == token.EOF && o.Class == sem.Static && d.Type.Kind != sem.Function:
		c.conflict(d.Pos, o, "'%s' was declared static")
	}
	foreign := cmp.Or(o.Type.Foreign, d.Type.Foreign)
	o.Type = composite(o.Type, d.Type)
	c.Conventional(o.Type, &Attributes{foreign: foreign})
	return true
}

// EndDeclaration checks a declaration that has been read with its initializer, and appends what it does at run time.
func (c *Checker) EndDeclaration(list []*sem.Stmt, o *sem.Object, d *Declaration) []*sem.Stmt {
	if c.function != nil && o.Type.IsVariablyModified() {
		c.function.cleanups = &sem.Cleanup{Outer: c.function.cleanups}
	}
	if o.Class == sem.Typedef || c.linked[d.Name] == o {
		return list
	}
	if !o.Type.IsComplete() {
		c.log.Errorf(o.Pos, "'%s' has the incomplete type %s", o.Name, o.Type.String())
		o.Type = c.Basic[sem.Bad]
	}
	if o.Class != sem.Automatic {
		return list
	}
	if d.Cleanup != nil {
		call := c.Call(d.Cleanup, []*sem.Expr{c.AddressOf(c.variable(o, o.Pos), o.Pos)}, o.Pos)
		c.function.cleanups = &sem.Cleanup{Call: call, Outer: c.function.cleanups}
	}
	return append(list, &sem.Stmt{Kind: sem.Declare, Pos: o.Pos, Object: o})
}

// Parameter declares a parameter in the scope of its list.
func (c *Checker) Parameter(d *Declaration) *sem.Object {
	o := &sem.Object{Pos: d.Pos, Type: c.adjusted(d.Type)}
	if d.Storage != token.EOF && d.Storage != token.Register {
		c.log.Errorf(d.Pos, "a parameter cannot be %s", d.Storage.Quoted())
	}
	if d.Type.Kind == sem.Void {
		c.log.Errorf(d.Pos, "a parameter cannot have the type void")
		o.Type = c.Basic[sem.Bad]
	}
	if d.Name != nil {
		o.Name = d.Name.Text
		c.declareUnlinked(d.Name, o)
	}
	return o
}

// StaticAssert checks _Static_assert.
func (c *Checker) StaticAssert(condition *sem.Expr, message string, pos source.Pos) {
	if c.Constant(condition) == 0 {
		c.log.Errorf(pos, "static assertion failed: \"%s\"", message)
	}
}
