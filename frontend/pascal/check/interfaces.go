package check

import (
	"slices"
	"strconv"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// Interfaces: their IDs, how a class implements them, and conversions and tests among them.

// parseGUID reads '{XXXXXXXX-XXXX-XXXX-XXXX-XXXXXXXXXXXX}', or gives nil.
func parseGUID(text string) *sem.GUID {
	const shape = "{00000000-0000-0000-0000-000000000000}"
	if len(text) != len(shape) {
		return nil
	}
	var id sem.GUID
	for i, n := 0, 0; i < len(shape); i++ {
		if shape[i] != '0' {
			if text[i] != shape[i] {
				return nil
			}
			continue
		}
		b, err := strconv.ParseUint(text[i:i+2], 16, 8)
		if err != nil {
			return nil
		}
		id[n] = byte(b)
		i, n = i+1, n+1
	}
	// The first three groups are little-endian numbers.
	slices.Reverse(id[0:4])
	slices.Reverse(id[4:6])
	slices.Reverse(id[6:8])
	return &id
}

func (s *structChecker) interfaceID(x ast.Expr) {
	text := s.constOf(x, s.AnsiString)
	s.t.IDText = text.Text
	if s.t.Corba || isBad(text) {
		return
	}
	s.t.IDText = strings.ToUpper(text.Text)
	s.t.GUID = parseGUID(text.Text)
	if s.t.GUID == nil {
		s.errorf(x.Pos(), "expected a GUID such as '{01234567-89AB-CDEF-0123-456789ABCDEF}'")
	}
}

// guidValue is a constant TGuid. An interface without one has zeros.
func (c *checker) guidValue(id *sem.GUID) sem.Expr {
	value := &sem.Compose{Typed: typed(c.systemType("tguid"))}
	if id != nil {
		for i, b := range *id {
			value.Parts = append(value.Parts, sem.Part{Offset: int64(i), Value: typing.OrdinalConst(c.Byte, int64(b))})
		}
	}
	return value
}

func (s *structChecker) addInterface(t *sem.Type, name ast.Expr) {
	if ownImplementation(s.t, t) != nil {
		s.errorf(name.Pos(), "'%s' is already listed", t)
		return
	}
	s.t.Interfaces = append(s.t.Interfaces, &sem.Implementation{Interface: t})
}

func ownImplementation(class, t *sem.Type) *sem.Implementation {
	for _, impl := range class.Interfaces {
		if impl.Interface.Struct == t.Struct {
			return impl
		}
	}
	return nil
}

// delegate handles "implements".
func (c *checker) delegate(p *sem.Property, name ast.Expr) {
	t := c.typeOf(name)
	if t.Kind == sem.Invalid {
		return
	}
	var impl *sem.Implementation
	if c.amongMembers {
		impl = ownImplementation(c.owner, t)
	}
	switch {
	case impl == nil && c.amongMembers && c.owner.HasGaps, p.Type.Kind == sem.Invalid:
	case impl == nil:
		c.errorf(name.Pos(), "the class does not list '%s' among its interfaces", t)
	case impl.Delegate != nil:
		c.errorf(name.Pos(), "another property already implements '%s'", t)
	case p.Read == nil || len(p.Params) > 0 || p.Index != nil || p.Write != nil && !c.has(dialect.Delphi):
		c.errorf(p.Pos, "a property that implements an interface is only read, and has no index")
	case p.Read.Routine != nil && p.Read.Routine.Sig.CDecl:
		c.errorf(p.Pos, "the getter of a property that implements an interface cannot be cdecl")
	case !p.Type.Descends(t) && (p.Type.Kind != sem.Class || p.Type.Implementation(t) == nil):
		c.errorf(name.Pos(), "%s does not provide '%s'", p.Type, t)
	default:
		impl.Delegate = p
	}
}

// implementInterfaces gives each interface of a class a place in its instances, and finds its methods.
func (s *structChecker) implementInterfaces(x *ast.StructType) {
	renamed := map[*sem.Type][]*ast.Resolution{}
	for _, d := range s.resolutions {
		t := s.typeOf(d.Interface)
		if impl := ownImplementation(s.t, t); impl != nil && s.findMember(t, d.Method.Key) != nil {
			if impl.Delegate != nil {
				s.errorf(d.Method.Pos(), "property '%s' already implements all of '%s'", impl.Delegate.Name.Text, t)
			}
			renamed[impl.Interface] = append(renamed[impl.Interface], d)
		} else if t.Kind != sem.Invalid && !s.t.HasGaps {
			s.errorf(d.Method.Pos(), "the class lists no interface '%s' with a method '%s'", t, d.Method.Text)
		}
	}
	for _, impl := range s.t.Interfaces {
		if impl.Delegate != nil {
			continue
		}
		impl.Offset = s.reserve(s.Pointer)
		for _, wanted := range impl.Interface.Virtuals {
			key := wanted.Name.Key
			for _, d := range renamed[impl.Interface] {
				if d.Method.Key == wanted.Name.Key {
					key = d.Name.Key
				}
			}
			r := s.implementingMethod(key, wanted)
			if r == nil && !s.t.HasGaps && !s.isDoubtful(key) {
				s.errorf(x.Pos(), "'%s' lacks %s, a method of '%s'", s.t, wanted.Sig.Text(wanted.Name.Text), impl.Interface)
			}
			impl.Methods = append(impl.Methods, r)
		}
	}
}

func (s *structChecker) implementingMethod(key string, wanted *sem.Routine) *sem.Routine {
	for t := s.t; t != nil; t = t.Parent {
		r, _ := t.Members.Lookup(key).(*sem.Routine)
		for ; r != nil; r = r.Next {
			if !r.IsClass && typing.SameConvention(r.Sig, wanted.Sig) && typing.PassedAlike(r.Sig.Params, wanted.Sig.Params) && typing.SameResult(r.Sig, wanted.Sig) {
				return r
			}
		}
	}
	return nil
}

// closureType is "reference to": an interface whose one method of its own is Invoke.
func (c *checker) closureType(sig *sem.Signature) *sem.Type {
	t := c.AddressType(sem.Interface, nil)
	parent := c.systemType("iunknown")
	t.Sig, t.Struct = sig, &sem.Struct{Decl: t, Parent: parent, Complete: true}
	invoke := &sem.Routine{Kind: token.Procedure, Sig: sig, Directives: ast.Virtual | ast.Abstract, Slot: len(parent.Virtuals), Receiver: t}
	invoke.Declared = sem.Declared{Name: c.ident("Invoke").Name, Unit: c.unit.Unit, Owner: t}
	t.Virtuals = append(slices.Clone(parent.Virtuals), invoke)
	t.Members.Insert(invoke.Name.Key, invoke)
	return t
}

// toInterface converts an instance of a class that implements t.
func (c *checker) toInterface(e sem.Expr, t *sem.Type) sem.Expr {
	impl := e.Type().Implementation(t)
	if impl == nil {
		return c.bad
	}
	s := c.steps()
	object := s.keep(e)
	if impl.Delegate != nil {
		return s.yield(c.convert(c.readProperty(&propertyOperand{property: impl.Delegate, receiver: object, pos: c.pos}), t, c.pos))
	}
	table := c.addressOf(&sem.FieldRef{Typed: typed(c.Pointer), X: object, Offset: impl.Offset})
	result := s.yield(&sem.Choice{Typed: typed(t), Cond: c.isAssigned(object), X: cast(table, t), Y: typing.OrdinalConst(t, 0)})
	// Nothing else holds an object that has just been made, so a reference must.
	if call, isCall := e.(*sem.Call); isCall && call.Role == sem.Construct && t.IsCounted() {
		return c.builtin(sem.Hold, t, result)
	}
	return result
}

// typeTest is "x is T" or "x as T".
func (c *checker) typeTest(x *ast.Binary) sem.Expr {
	e, right := c.expr(x.X), c.operand(x.Y)
	from, isTest := e.Type(), x.Op == token.Is
	if name, isType := right.(*typeOperand); isType && name.denoted.Kind == sem.Interface {
		return c.interfaceTest(x, e, name.denoted)
	}
	class := c.value(right, x.Y.Pos())
	if isBad(e, class) {
		return c.bad
	}
	if class.Type().Kind != sem.ClassRef {
		return c.errorf(x.Y.Pos(), "expected a class or an interface after %s", x.Op.Quoted())
	}
	to := class.Type().Elem
	switch {
	case from.Kind == sem.Interface && !from.Corba:
		e = c.callRuntime("rtInterfaceToObject", e)
	case from.Kind != sem.Class:
		return c.errorf(x.X.Pos(), "expected an object or a COM interface before %s, found %s", x.Op.Quoted(), from)
	default:
		c.requireRelated(from, to, x.Pos())
	}
	if isTest {
		return c.callRuntime("rtIs", e, class)
	}
	return c.callRuntimeFor(to, "rtAs", e, class)
}

func (c *checker) interfaceTest(x *ast.Binary, e sem.Expr, to *sem.Type) sem.Expr {
	from, name := e.Type(), "rtObject"
	switch {
	case isBad(e):
		return e
	case from.Kind == sem.Interface && !from.Corba && !to.Corba:
		name = "rtInterface"
	case from.Kind != sem.Class:
		return c.errorf(x.X.Pos(), "cannot ask %s for the interface %s", from, to)
	}
	switch {
	case to.Corba:
		s := c.steps()
		found := s.keep(c.callRuntimeFor(to, "rtObjectToCorba", e, typing.TextConst(c.ShortString, to.IDText)))
		if x.Op == token.Is {
			return s.yield(c.isAssigned(found))
		}
		s.add(&sem.If{At: c.at(), Cond: c.isAssigned(found), Else: c.eval(c.callRuntime("rtInvalidCast"))})
		return s.yield(found)
	case to.GUID == nil:
		return c.errorf(x.Y.Pos(), "interface '%s' has no GUID", to)
	case x.Op == token.Is:
		return c.callRuntime(name+"IsInterface", e, c.guidValue(to.GUID))
	}
	return c.callRuntimeFor(to, name+"AsInterface", e, c.guidValue(to.GUID))
}
