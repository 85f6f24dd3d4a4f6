package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
)

// The names that a parameter or a local may not hide, and a member may not inherit.

// rejectHiding refuses a local with the name of its function, or of a member of its method's type.
func (c *checker) rejectHiding(name *ast.Ident) {
	r := c.routine
	if r == nil || c.unit.Bundled || c.amongMembers || c.flow.inBody {
		return
	}
	isStrict := !c.has(dialect.DuplicateLocals)
	if isStrict && r.Kind == token.Function && r.Name.Key == name.Key {
		c.duplicate(&sem.Declared{Name: name.Name, Pos: name.Pos()}, r)
	} else if r.Owner != nil && (isStrict || r.Owner.Kind == sem.Object) {
		c.rejectMemberName(name, r.Owner)
	}
}

// rejectOwnParams refuses a parameter with one of the names of the function's result.
func (c *checker) rejectOwnParams(r *sem.Routine) {
	for _, p := range r.Sig.Params {
		if r.Kind == token.Function && (p.Name.Key == r.Name.Key && !c.has(dialect.DuplicateLocals) || p.Name.Key == "result" && c.has(dialect.ResultVariable)) {
			c.forbid(p.Name.Pos(), "'%s' is already declared, as the function's result", p.Name.Text)
		}
	}
}

// rejectMemberParams refuses a method's parameter with the name of an earlier member.
func (s *structChecker) rejectMemberParams(r *sem.Routine) {
	if !s.has(dialect.DuplicateLocals) && !s.unit.Bundled {
		for _, p := range r.Sig.Params {
			s.rejectMemberName(p.Name, s.t)
		}
	}
}

// rejectInherited refuses a field or a constant with the name of an inherited member.
func (s *structChecker) rejectInherited(name *ast.Ident) {
	if s.t.Parent != nil && !s.unit.Bundled && (s.t.Kind == sem.Object || !s.has(dialect.DuplicateLocals)) {
		s.rejectMemberName(name, s.t.Parent)
	}
}

func (c *checker) rejectMemberName(name *ast.Ident, owner *sem.Type) {
	if owner.Kind == sem.Interface || owner.Kind == sem.Helper {
		return
	}
	for t := owner; t != nil; t = t.Parent {
		member := c.visibleMember(t, name.Key, c.owner)
		// A bundled class may have methods that fpc's lacks.
		if r, isMethod := member.(*sem.Routine); member != nil && (!isMethod || !r.Unit.Bundled || t.Parent == nil) {
			c.duplicate(&sem.Declared{Name: name.Name, Pos: name.Pos()}, member)
			return
		}
	}
}
