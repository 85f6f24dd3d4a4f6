package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
)

// The definition of a library routine is read when its name is first looked up, or when lowering reaches it.

// postpone has a definition wait in the scope of its name. That of a generic type's method cannot.
func (c *checker) postpone(d *ast.Unread) {
	symbols, last := c.scope.symbols, len(d.Path)-1
	for _, part := range d.Path[:last] {
		owner, isType := symbols.Lookup(part.Key).(*sem.TypeName)
		if !isType || owner.Type.Struct == nil {
			c.declare(d.Read())
			return
		}
		symbols = &owner.Type.Members
	}
	u, key := c.unit, d.Path[last].Key
	symbols.Postpone(key, func() {
		here := u.top
		here.section = &section{}
		here.declare(d.Read())
	})
	if c.Eager {
		c.deferred = append(c.deferred, &sem.Routine{Complete: func() { symbols.Lookup(key) }})
	}
}

// awaitsReading reports whether a routine that has no body yet may find one among the unread.
func (c *checker) awaitsReading(r *sem.Routine) bool {
	symbols := c.scope.symbols
	if r.Owner != nil {
		symbols = &r.Owner.Members
	}
	if !c.unit.Bundled || !symbols.IsPostponed(r.Name.Key) {
		return false
	}
	r.Complete = func() {
		symbols.Lookup(r.Name.Key)
		if !r.Defined {
			panic("the library has no body for " + r.FullName())
		} else if r.Complete != nil {
			r.Complete()
		}
	}
	if c.Eager {
		c.deferred = append(c.deferred, r)
	}
	return true
}
