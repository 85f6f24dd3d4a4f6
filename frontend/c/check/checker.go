// Package check gives C its meaning. C cannot be parsed without knowing what
// its names are, so the parser calls the checker for each construct as it reads
// it, and gets back a typed tree with constants already folded.
//
// After an error an expression has the type Bad, about which nothing more is said.
package check

import (
	"cmp"
	"fmt"

	"pxx/frontend/c/preprocess"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// The limits on what a unit may declare.
const (
	MaxParts  = 20000   // members of a struct or union; pointers, arrays and parameters of a type
	MaxValues = 1 << 23 // in all initializers together, with each that a range stands for
)

// Checker checks one translation unit.
type Checker struct {
	*sem.Universe
	// Threads says that the program may have several, so that a thread-local variable is more than a static one.
	Threads bool
	// SharesWideType, if it is set, is called when the unit declares for others something of a type such as time_t.
	SharesWideType func()

	log   *source.Log
	names *token.Names
	unit  *sem.Unit

	bindings []binding
	scope    int32 // the index of the innermost scope's first binding
	depth    int   // of scopes; 0 is the file's
	linked   map[*token.Name]*sem.Object

	function   *function
	sizes      []*sem.Expr // computations of array sizes, which wait for their declaration to end
	staticInit bool        // the initializer of a static object is being read
	values     int         // in initializers so far
	byteNodes  [256]*sem.Expr
	page       []sem.Expr
}

// binding is a meaning of a name, and the one that it hides.
type binding struct {
	slot   *int32 // the name's Ordinary or its Tag
	hidden int32
	object *sem.Object
}

// New starts a unit.
func New(universe *sem.Universe, names *token.Names, file *source.File, log *source.Log) *Checker {
	c := &Checker{Universe: universe, log: log, names: names, unit: &sem.Unit{File: file}}
	c.bindings, c.scope, c.linked = make([]binding, 1, 512), 1, map[*token.Name]*sem.Object{}
	c.Predeclare("__builtin_va_list", c.VaList)
	c.Predeclare("__int128_t", sem.NewExotic("__int128", 16, 16))
	c.Predeclare("__uint128_t", sem.NewExotic("__int128", 16, 16))
	c.Predeclare("__float128", sem.NewExotic("__float128", 16, 16))
	return c
}

// Predeclare declares a typedef that stands in no source.
func (c *Checker) Predeclare(name string, t *sem.Type) {
	c.bind(&c.names.Intern(name).Ordinary, &sem.Object{Name: name, Class: sem.Typedef, Type: t})
}

// Scope is what CloseScope needs to go back to the scope outside.
type Scope struct{ outer int32 }

func (c *Checker) OpenScope() Scope {
	saved := Scope{c.scope}
	c.scope = int32(len(c.bindings))
	c.depth++
	return saved
}

func (c *Checker) CloseScope(saved Scope) {
	for i := int32(len(c.bindings)) - 1; i >= c.scope; i-- {
		*c.bindings[i].slot = c.bindings[i].hidden
	}
	c.bindings, c.scope = c.bindings[:c.scope], saved.outer
	c.depth--
}

func (c *Checker) bind(slot *int32, object *sem.Object) {
	c.bindings = append(c.bindings, binding{slot, *slot, object})
	*slot = int32(len(c.bindings) - 1)
}

func (c *Checker) lookup(name *token.Name) *sem.Object { return c.bindings[name.Ordinary].object }

// inScope gives the object of a binding if that was made in the innermost scope.
func (c *Checker) inScope(index int32) *sem.Object {
	if index < c.scope {
		return nil
	}
	return c.bindings[index].object
}

// TypedefNamed gives the type that name stands for, or nil.
func (c *Checker) TypedefNamed(name *token.Name) *sem.Type {
	if o := c.lookup(name); o != nil && o.Class == sem.Typedef {
		return o.Type
	}
	return nil
}

// Named gives the object, typedef or enumerator that name stands for, or nil.
func (c *Checker) Named(name *token.Name) *sem.Object { return c.lookup(name) }

// Tagged gives the struct, union or enumeration that has this tag, or nil.
func (c *Checker) Tagged(name *token.Name) *sem.Type {
	if name.Tag == 0 {
		return nil
	}
	return c.bindings[name.Tag].object.Type
}

// Recover returns to the file's scope from wherever a syntax error has struck.
func (c *Checker) Recover(file Scope) {
	for len(c.bindings) > int(file.outer) {
		last := c.bindings[len(c.bindings)-1]
		*last.slot, c.bindings = last.hidden, c.bindings[:len(c.bindings)-1]
	}
	c.scope, c.depth, c.function, c.sizes, c.staticInit = 1, 0, nil, nil, false
}

// Mark is what Recover needs to forget all that is declared from now on.
func (c *Checker) Mark() Scope { return Scope{int32(len(c.bindings))} }

// IsDeclared reports whether name has a meaning here.
func (c *Checker) IsDeclared(name *token.Name) bool { return name.Ordinary != 0 }

// Finish ends the unit, given what its pragmas say about names.
func (c *Checker) Finish(pragmas []preprocess.NamePragma) *sem.Unit {
	for _, pragma := range pragmas {
		c.obey(pragma)
	}
	for _, o := range c.unit.Objects {
		if c.Dialect.Hidden && !o.Has(sem.Visible) {
			o.Flags |= sem.Hidden
		}
		if o.Has(sem.Common) && o.Defined && !o.Initialized {
			o.Flags |= sem.Weak
		}
		// A header's inline function counts only if it is needed.
		if o.Body != nil && o.Has(sem.Inline) {
			o.Body.Unsupported = cmp.Or(o.Body.Unsupported, o.Refusal)
		} else if o.Defined || o.Alias != "" {
			c.Refuse(&o.Attributes)
		}
		switch {
		case o.Alias != "":
			o.Target = c.aliasTarget(o)
		case !o.Defined || o.Body != nil || o.Type.IsComplete():
		case o.Type.Kind == sem.Array:
			o.Type = sem.NewArray(o.Type.Elem, 1)
		default:
			c.log.Errorf(o.Pos, "'%s' has the incomplete type %s", o.Name, o.Type.String())
		}
	}
	return c.unit
}

func (c *Checker) obey(pragma preprocess.NamePragma) {
	o := c.linked[pragma.Name]
	if target := c.linked[pragma.Other]; o == nil && pragma.IsWeak && target != nil {
		o = c.link(pragma.Name, sem.External, target.Pos)
		o.Type = target.Type
	}
	switch {
	case o == nil:
	case !pragma.IsWeak:
		o.AsmName = cmp.Or(o.AsmName, pragma.Other.Text)
	case pragma.Other != nil:
		o.Flags, o.Alias = o.Flags|sem.Weak, pragma.Other.Text
	default:
		o.Flags |= sem.Weak
	}
}

func (c *Checker) aliasTarget(alias *sem.Object) *sem.Object {
	o := alias
	for steps := 0; o != nil && o.Alias != "" && steps < len(c.unit.Objects); steps++ {
		o = c.linked[c.names.Intern(o.Alias)]
	}
	if o == nil || !o.Defined || o.Alias != "" {
		c.log.Errorf(alias.Pos, "'%s' is an alias of '%s', which this file does not define", alias.Name, alias.Alias)
		return nil
	}
	return o
}

func (c *Checker) node(op sem.Op, t *sem.Type, pos source.Pos, x, y *sem.Expr) *sem.Expr {
	if len(c.page) == 0 {
		c.page = make([]sem.Expr, 128)
	}
	e := &c.page[0]
	c.page = c.page[1:]
	e.Op, e.Type, e.Pos, e.X, e.Y = op, t, pos, x, y
	return e
}

func (c *Checker) bad(pos source.Pos) *sem.Expr {
	return c.node(sem.Invalid, c.Basic[sem.Bad], pos, nil, nil)
}

func isBad(e *sem.Expr) bool { return e.Type.Kind == sem.Bad }

// fail reports an error, and gives the expression that stands for the wrong one.
func (c *Checker) fail(pos source.Pos, format string, args ...any) *sem.Expr {
	c.log.Errorf(pos, format, args...)
	return c.bad(pos)
}

// Unsupported notes something that cannot be translated. Headers have such
// things in inline functions, so there it is an error only if the function is needed.
func (c *Checker) Unsupported(pos source.Pos, what string) *sem.Expr {
	message := fmt.Sprintf("%s is not supported", what)
	if c.function == nil {
		return c.fail(pos, "%s", message)
	}
	if body := c.function.object.Body; body.Unsupported == nil {
		body.Unsupported = &source.Diagnostic{Pos: pos, Message: message}
	}
	return c.bad(pos)
}
