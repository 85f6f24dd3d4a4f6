package check

import (
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// The declarations of methods, and their slots in the VMT.

// method declares a method in its type.
func (s *structChecker) method(d *ast.Routine) {
	t := s.t
	if len(d.Path) > 1 {
		s.errorf(d.Path[1].Name.Pos(), "expected the name of a method alone")
		return
	}
	if d.Path[0].Params != nil {
		s.genericRoutine(d)
		return
	}
	r := s.newRoutine(d)
	if t.Kind == sem.Helper {
		s.restrictHelperMethod(r, d)
	}
	if t.Kind == sem.Helper && s.has(dialect.Delphi) {
		// Delphi accepts these words in a helper, where they mean nothing.
		r.Directives &^= ast.Virtual | ast.Override | ast.Final
	}
	if s.has(dialect.Mac) && t.Kind == sem.Class {
		r.Directives |= ast.Virtual
	}
	s.checkMethodKind(r)
	s.rejectMemberParams(r)
	s.insertRoutine(r, d)
	t.Methods = append(t.Methods, r)
	if d.Enumerator != nil {
		t.Members.Insert(enumeratorPrefix+d.Enumerator.Key, r)
		if result := r.Sig.Result; d.Enumerator.Key != "movenext" || result == nil || result.Kind != sem.Boolean || requiredParams(r.Sig) > 0 {
			s.errorf(d.Enumerator.Pos(), "only a Boolean function without parameters can be an enumerator's MoveNext")
		}
	}
	switch {
	case t.Dispatch:
		r.External, r.Defined = "pxx.unsupported", true
	case t.Kind == sem.Interface:
		r.Directives |= ast.Virtual | ast.Abstract
		s.addVirtual(r)
	case r.Has(ast.Override):
		s.override(r)
	case r.Has(ast.Virtual) && t.Kind == sem.Object && s.overridden(r) != nil:
		s.override(r)
	case r.Has(ast.Virtual):
		s.addVirtual(r)
	case r.Has(ast.Abstract | ast.Final):
		s.errorf(r.Pos, "only a virtual method can be abstract or final")
	case isClassStart(d) && d.Kind == token.Constructor:
		s.home().Starts = append(s.home().Starts, r)
	case isClassStart(d):
		s.home().Stops = append(s.home().Stops, r)
	case r.Kind == token.Operator:
		s.managementOperator(r)
	}
	usesVMT := !r.IsClass && (r.Has(ast.Virtual) || r.Kind == token.Constructor || r.Kind == token.Destructor)
	if usesVMT && t.Kind == sem.Object && t.VMTOffset < 0 {
		s.needsVMT = true
	}
	if d.Message != nil {
		s.messageMethod(r, d.Message)
	}
	if !r.Has(ast.Abstract) && !r.Defined {
		s.section.bodies = append(s.section.bodies, r)
	}
}

// isClassStart reports whether d is a class constructor or destructor.
func isClassStart(d *ast.Routine) bool {
	return d.IsClass && (d.Kind == token.Constructor || d.Kind == token.Destructor)
}

func (s *structChecker) checkMethodKind(r *sem.Routine) {
	kind, special := s.t.Kind, r.Kind == token.Constructor || r.Kind == token.Destructor
	isValue := kind == sem.Record || kind == sem.Helper && s.t.Extends.Kind != sem.Class
	switch {
	case r.Sig.VarArgs && (special || kind == sem.Interface || r.Has(ast.Virtual|ast.Override)):
		s.errorf(r.Pos, "a virtual method or a constructor cannot be varargs")
	case kind == sem.Interface && (special || r.IsClass || r.Has(ast.Virtual|ast.Override)):
		s.errorf(r.Pos, "an interface has only plain procedures and functions")
	case (kind == sem.Record || kind == sem.Helper) && r.Has(ast.Virtual|ast.Override):
		s.errorf(r.Pos, "a method of a record or a helper cannot be virtual")
	case (kind == sem.Record || kind == sem.Helper) && r.Kind == token.Destructor && !r.IsClass:
		s.errorf(r.Pos, "a record or a helper cannot have a destructor")
	case isValue && r.IsClass && !r.Has(ast.Static):
		s.errorf(r.Pos, "a class method of a record or a type helper must be static")
	case isValue && r.Kind == token.Constructor && !r.IsClass && requiredParams(r.Sig) == 0:
		s.errorf(r.Pos, "a record's constructor needs a parameter")
	case special && r.IsClass && (len(r.Sig.Params) > 0 || r.Has(ast.Virtual|ast.Override)):
		s.errorf(r.Pos, "a class constructor or destructor has no parameters and is not virtual")
	case kind == sem.Object && r.IsClass && r.Has(ast.Virtual):
		s.errorf(r.Pos, "a virtual class method of an object is not supported")
	case r.Has(ast.Static) && !r.IsClass && kind != sem.Object:
		s.errorf(r.Pos, "only a class method can be static")
	case r.Has(ast.Abstract) && s.t.Sealed:
		s.errorf(r.Pos, "a sealed class cannot have an abstract method")
	case r.Has(ast.Static) && r.Has(ast.Virtual|ast.Override):
		s.errorf(r.Pos, "a static method cannot be virtual")
	case r.Kind == token.Operator && kind != sem.Record:
		s.errorf(r.Pos, "only a record can declare operators")
	case kind == sem.Object && r.Kind == token.Constructor && r.Has(ast.Virtual):
		s.errorf(r.Pos, "an object's constructor cannot be virtual")
	case kind == sem.Object && r.Has(ast.Override):
		s.errorf(r.Pos, "an object overrides a method by declaring it virtual again")
	}
}

// setReceiver decides what Self is in a method.
func (c *checker) setReceiver(r *sem.Routine) {
	self := r.Owner
	if self.Kind == sem.Helper {
		self = self.Extends
	}
	switch {
	case r.Has(ast.Static) || r.IsClass && self.Kind != sem.Class:
		return
	case r.IsClass:
		r.Receiver = c.AddressType(sem.ClassRef, self)
		return
	}
	r.Receiver, r.ReceiverByRef = self, self.Kind != sem.Class && self.Kind != sem.Interface
	// A constructor gives its instance, or for an object whether it succeeded.
	if r.Kind == token.Constructor && self.Kind == sem.Class {
		r.Sig.Result = self
	} else if r.Kind == token.Constructor && self.Kind == sem.Object {
		r.Sig.Result = c.Boolean
	}
}

func (s *structChecker) addVirtual(r *sem.Routine) {
	r.Slot = len(s.t.Virtuals)
	s.t.Virtuals = append(s.t.Virtuals, r)
}

// overridden finds the inherited virtual method that r would replace.
func (s *structChecker) overridden(r *sem.Routine) *sem.Routine {
	for _, old := range slices.Backward(s.t.Virtuals) {
		if old.Name.Key != r.Name.Key || old.Owner == s.t {
			continue
		}
		isInReach := old.Visibility != ast.Private || s.canSee(&old.Declared, s.t) || old.Unit.Bundled
		if isInReach && typing.PassedAlike(old.Sig.Params, r.Sig.Params) {
			return old
		}
	}
	return nil
}

func (s *structChecker) override(r *sem.Routine) {
	old := s.overridden(r)
	switch {
	case old == nil && (s.t.HasGaps || s.isDoubtful(r.Name.Key)):
		s.addVirtual(r)
	case old == nil || r.Has(ast.Override) && s.isHidden(old):
		s.nothingToOverride(r)
	case old.Has(ast.Final):
		s.errorf(r.Pos, "'%s' is final in %s", r.Name.Text, old.Owner)
	case old.Kind != r.Kind || old.IsClass != r.IsClass || !typing.ResultSuits(r.Sig, old.Sig):
		s.errorf(r.Pos, "this does not match the method that it overrides, %s", old.Sig.Text(old.Name.Text))
	default:
		r.Slot, r.Directives = old.Slot, r.Directives|ast.Virtual|old.Directives&ast.Overload
		r.Sig.CDecl, r.Sig.StdCall, r.Sig.SafeCall = old.Sig.CDecl, old.Sig.StdCall, old.Sig.SafeCall
		r.Sig.Convention = old.Sig.Convention
		s.t.Virtuals[r.Slot] = r
	}
}

func (s *structChecker) nothingToOverride(r *sem.Routine) {
	s.errorf(r.Pos, "no ancestor has a virtual method '%s' with these parameters", r.Name.Text)
	if s.t.Parent == nil {
		return
	}
	switch other, isMethod := s.findMember(s.t.Parent, r.Name.Key).(*sem.Routine); {
	case !isMethod:
		s.suggest(r.Name.Text, s.memberNames(s.t.Parent))
	case other.Slot == sem.NotVirtual:
		s.log.Notef(other.Pos, "this one is not declared virtual")
	default:
		s.log.Notef(other.Pos, "there is %s", other.Sig.Text(other.Name.Text))
	}
}

func (s *structChecker) managementOperator(r *sem.Routine) {
	op := slices.Index([]string{"initialize", "finalize", "addref", "copy"}, strings.TrimPrefix(r.Name.Key, operatorPrefix))
	if op < 0 {
		return
	}
	params, count := r.Sig.Params, 1
	if sem.LifetimeOp(op) == sem.Copy {
		count = 2
	}
	wrong := func(p *sem.Param) bool { return p.Type != s.t || !p.Writes() && p.Mode != ast.ByConstRef }
	if len(params) != count || slices.ContainsFunc(params, wrong) || r.Sig.Result != nil {
		s.errorf(r.Pos, "operator %s takes %d %s by reference, and has no result", r.Name.Text, count, s.t)
		return
	}
	s.t.Operators[op], s.t.HoldsManaged = r, true
}

func (s *structChecker) messageMethod(r *sem.Routine, id ast.Expr) {
	r.Message = s.constValue(id)
	if r.Message.T.Kind == sem.Char {
		r.Message = typing.TextConst(s.AnsiString, typing.NarrowText(r.Message))
	}
	if t := r.Message.T; !t.IsString() && t.Kind != sem.Integer && t.Kind != sem.Invalid {
		s.errorf(id.Pos(), "a message is an integer or a string")
	}
	if s.t.Kind != sem.Class && s.t.Kind != sem.Helper || len(r.Sig.Params) != 1 || !r.Sig.Params[0].Writes() {
		s.errorf(r.Pos, "a message handler is a method of a class with one var parameter")
	}
	for _, other := range s.t.Methods {
		if k := other.Message; other != r && k != nil && k.Int == r.Message.Int && k.Text == r.Message.Text {
			s.errorf(id.Pos(), "'%s' already handles this message", other.Name.Text)
		}
	}
}
