package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// Declarations that would have a meaning here, but that fpc refuses.

// rejectOwnName refuses a type that is spelled with the name that is being declared, which hides it from then on.
func (c *checker) rejectOwnName(name *ast.Ident, x ast.Expr) {
	for array, isArray := x.(*ast.ArrayType); isArray && array.Indices != nil; array, isArray = x.(*ast.ArrayType) {
		x = array.Elem
	}
	if pointer, isPointer := x.(*ast.PointerType); isPointer && c.section.types != nil {
		x = pointer.Elem
	}
	if id, isName := x.(*ast.Ident); isName && id.Key == name.Key && !c.amongMembers && c.has(dialect.FPC) {
		c.forbid(id.Pos(), "'%s' is declared in terms of itself", id.Text)
	}
}

// rejectOwnConstant refuses a typed constant inside the record that is its type.
func (c *checker) rejectOwnConstant(t *sem.Type, x ast.Expr) {
	if !c.unit.Bundled && t.Contains(func(part *sem.Type) bool { return part.Kind == sem.Record && !part.Complete }) {
		c.errorf(x.Pos(), "this type is not complete here")
	}
}

// rejectSkippedField refuses a record's constant that leaves out a field before one that it names.
func (c *checker) rejectSkippedField(x *ast.RecordValue, t *sem.Type) {
	for i := 1; i < len(t.Fields); i++ {
		if t.Fields[i].Offset <= t.Fields[i-1].Offset {
			return
		}
	}
	for i, name := range x.Names {
		if t.Kind == sem.Record && !c.has(dialect.Delphi) && t.Fields[i].Name.Key != name.Key {
			c.errorf(name.Pos(), "field '%s' must come before this", t.Fields[i].Name.Text)
			return
		}
	}
}

// restrictGeneric looks at the syntax of a generic type, which may never be specialized.
func (c *checker) restrictGeneric(t *ast.StructType) {
	if t.Extends != nil {
		c.errorf(t.Pos(), "a helper cannot be generic")
	}
	for _, member := range t.Members {
		if types, isTypes := member.(*ast.Types); isTypes {
			if i := slices.IndexFunc(types.List, func(d *ast.TypeDecl) bool { return d.Params != nil }); i >= 0 {
				c.errorf(types.List[i].Pos(), "a generic type cannot be declared inside another")
			}
		}
	}
}

// repeatTypeParams holds the type parameters in the heading of a body to those of the generic.
func (c *checker) repeatTypeParams(g *generic, params []ast.TypeParam) {
	for i, p := range params {
		if p.Name.Key != g.params[i].Name.Key {
			c.errorf(p.Name.Pos(), "this type parameter was declared as '%s'", g.params[i].Name.Text)
		} else if g.heading != nil && (p.IsClass || p.IsRecord || p.HasConstructor || p.Bounds != nil) {
			c.errorf(p.Name.Pos(), "a constraint stands only in the declaration")
		}
	}
}

// restrictPrivateUse keeps a generic that other units can specialize from using what they cannot see.
func (c *checker) restrictPrivateUse(symbol sem.Symbol, id *ast.Ident) {
	v, isVariable := symbol.(*sem.Variable)
	r, isRoutine := symbol.(*sem.Routine)
	isHidden := c.instance.of.Exported && !c.unit.Bundled && symbol.Declaration().Unit == c.unit.Unit && c.unit.export(id.Key) == nil
	isBoundEarly := isVariable && !v.IsResource || isRoutine && r.Next == nil && len(r.Sig.Params) == 0
	if isHidden && isBoundEarly {
		c.errorf(id.Pos(), "a generic of the interface cannot use '%s', which belongs to the implementation", id.Text)
	}
}

func (s *structChecker) restrictHelperMethod(r *sem.Routine, d *ast.Routine) {
	switch {
	case isClassStart(d):
		s.errorf(r.Pos, "a helper cannot have a class constructor or destructor")
	case d.Message != nil && !s.has(dialect.Delphi):
		s.errorf(r.Pos, "a helper cannot handle messages")
	case r.Has(ast.Override) && s.t.Parent == nil:
		s.errorf(r.Pos, "this helper has no ancestor whose method it could override")
	}
}

// isHidden reports whether a class between s.t and the owner of a virtual method has given its name to another.
func (s *structChecker) isHidden(old *sem.Routine) bool {
	for t := s.t.Parent; t.Struct != old.Owner.Struct && !old.Has(ast.Overload); t = t.Parent {
		r, isRoutine := s.visibleMember(t, old.Name.Key, s.t).(*sem.Routine)
		if isRoutine && r.Next == nil && !r.Has(ast.Overload|ast.Override) && !s.unit.Bundled {
			return true
		}
	}
	return false
}

// restrictDirectives checks those of a heading that do not depend on what it belongs to.
func (c *checker) restrictDirectives(r *sem.Routine, d *ast.Routine) {
	_, isAssembler := d.Body.(*ast.Asm)
	isSpecial := r.Kind == token.Constructor || r.Kind == token.Destructor
	switch {
	case r.Sig.CDecl && isSpecial && d.Convention != "":
		c.errorf(r.Pos, "a constructor or destructor cannot be cdecl")
	case r.Has(ast.NoStackFrame) && d.Body != nil && !isAssembler:
		c.errorf(r.Pos, "only an assembler routine can be nostackframe")
	case r.Has(ast.Assembler) && d.Body != nil && !isAssembler:
		c.errorf(d.Body.Pos(), "the body of an assembler routine starts with 'asm'")
	case r.Has(ast.Local) && r.Exported:
		c.errorf(r.Pos, "a routine of the interface cannot be local")
	case r.Has(ast.Forward) && (r.Exported || c.amongMembers):
		c.forbid(r.Pos, "a heading in an interface or a type needs no 'forward'")
	case c.routine != nil && (r.Has(ast.Interrupt|ast.Exportable) || d.External || r.Kind == token.Operator):
		c.forbid(r.Pos, "a nested routine cannot be an operator, an interrupt, external or exported")
	case r.Has(ast.Exportable) && (c.amongMembers || d.External):
		c.forbid(r.Pos, "a method or an external routine cannot be exported")
	case r.Has(ast.Inline) && (isSpecial || d.External || r.Has(ast.Virtual|ast.Override)):
		c.forbid(r.Pos, "a constructor, a destructor, or a virtual or external routine cannot be inline")
	case r.Kind == token.Destructor && len(r.Sig.Params) > 0 && c.has(dialect.FPC):
		c.forbid(r.Pos, "a destructor cannot have parameters")
	case r.Kind == token.Operator && r.Has(ast.Static) && c.has(dialect.FPC):
		c.forbid(r.Pos, "an operator is static without saying so")
	case d.Message != nil && len(d.Path) == 1 && !c.amongMembers:
		c.errorf(r.Pos, "only a method can handle a message")
	case d.External || d.Public:
		c.restrictConvention(r.Sig, d.Convention != "", r.Pos)
	}
}

// restrictConvention refuses, where foreign code can see it, a convention that pxx only imitates.
func (c *checker) restrictConvention(sig *sem.Signature, isSpelled bool, pos source.Pos) {
	name := sig.Convention
	isBorlands := name == "register" || name == "pascal" || name == "oldfpccall"
	switch {
	case name == "ms_abi":
		c.errorf(pos, "the calling convention of Windows is not supported")
	case c.Layout.HasStdCall && isSpelled && len(sig.Params) > 0 && isBorlands:
		c.errorf(pos, "the calling convention '%s' is not supported between Pascal and other code; use cdecl or stdcall", name)
	}
}

// restrictLocal refuses what only a unit or a type can declare.
func (c *checker) restrictLocal(d ast.Decl) {
	what := ""
	switch d := d.(type) {
	case *ast.Const:
		if d.IsResource {
			what = "a resource string"
		}
	case *ast.Var:
		if d.PerThread || d.External && !c.has(dialect.Mac) || d.Public && !c.has(dialect.Mac) {
			what = "a threadvar, or an external or public variable,"
		}
	case *ast.Property:
		what = "a property"
	case *ast.Types:
		for _, decl := range d.List {
			if t, isStruct := decl.Type.(*ast.StructType); isStruct && t.Kind != token.Record && t.Extends == nil {
				c.forbid(decl.Pos(), "a class, an object or an interface cannot be declared inside a routine")
			}
		}
	}
	if what != "" {
		c.forbid(d.Pos(), "%s cannot be declared inside a routine", what)
	}
}

// restrictProperty checks the specifiers that streaming and type information depend on.
func (c *checker) restrictProperty(p *sem.Property, d *ast.Property) {
	t := p.Type
	isLargeSet := t.Kind == sem.Set && t.Size > 4
	switch {
	case t.Kind == sem.Invalid:
	case p.Read == nil && p.Write == nil && (!c.amongMembers || c.owner.Kind != sem.Interface):
		c.forbid(p.Pos, "a property needs 'read' or 'write'")
	case d.Default != nil && (len(p.Params) > 0 || isLargeSet || t.IsString() || t.Kind == sem.Real && t.Size == 8):
		c.forbid(d.Default.Pos(), "this property cannot have a default value")
	case d.IsDefault && c.amongMembers && c.owner.Default != nil && c.owner.Default.Owner == c.owner:
		c.forbid(p.Pos, "'%s' is already the default property", c.owner.Default.Name.Text)
	case p.Visibility == ast.Published && len(p.Params) == 0 && c.has(dialect.FPC) && c.owner.Kind == sem.Class &&
		(isLargeSet || t.Kind == sem.Record || t.Kind == sem.Array || t.Kind == sem.Pointer || t.Kind == sem.Proc && !t.Is(sem.OfObject)):
		c.forbid(p.Pos, "a property of type %s cannot be published", t)
	}
}
