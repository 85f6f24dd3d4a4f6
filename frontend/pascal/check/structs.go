package check

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// Records, objects, classes and helpers: their members in order, and their layout.

func (c *checker) newStruct(x *ast.StructType) *sem.Type {
	t := c.AddressType(sem.Record, nil)
	t.Unit = c.unit.Unit
	t.Struct = &sem.Struct{Decl: t, VMTOffset: -1, InstanceAlign: 1}
	if c.amongMembers {
		t.Outer = c.owner
	}
	switch {
	case x.Extends != nil:
		t.Kind, t.Extends = sem.Helper, c.Invalid
	case x.Kind == token.Object:
		t.Kind = sem.Object
	case x.Kind == token.Class:
		t.Kind = sem.Class
	case x.Kind == token.Interface:
		t.Kind, t.Corba = sem.Interface, x.Switches.Has(dialect.CorbaInterfaces)
	}
	t.HasInfo, t.Dispatch = x.Switches.Has(dialect.PublishedInfo), x.Dispatch
	return t
}

// structChecker declares the members of one type.
type structChecker struct {
	checker
	t                      *sem.Type
	maxAlign               int64
	bitPacked              bool
	hasSections, inVariant bool
	spareBits              int64 // at the end of a bit-packed record so far
	resolutions            []*ast.Resolution
	needsVMT               bool // an object gets one after its fields
}

func (c *checker) structBody(t *sem.Type, x *ast.StructType) {
	t.Forward = x.Forward
	if t.Forward {
		c.section.forwards = append(c.section.forwards, forward{t, c.pos})
		if t.Kind == sem.Class {
			t.Parent = c.implicitParent(t)
		}
		return
	}
	s := &structChecker{checker: *c, t: t, maxAlign: x.Switches.PackRecords}
	s.switches, t.Abstract, t.Sealed = x.Switches, x.Abstract, x.Sealed
	switch {
	case x.Packing == ast.BitPacked && t.Kind == sem.Record:
		s.bitPacked = true
	case x.Abstract && x.Sealed:
		c.errorf(x.Pos(), "a type cannot be both abstract and sealed")
	case x.Packing == ast.Packed || x.Packing == ast.BitPacked || c.inPacked:
		s.maxAlign, s.inPacked = 1, true
	}
	s.ancestors(x)
	s.owner, s.amongMembers, s.visibility = t, true, ast.Public
	if t.Kind == sem.Class && t.HasInfo {
		s.visibility = ast.Published
	}
	s.scope = &scope{parent: c.scope, symbols: &t.Members, members: t}
	s.section = &section{outer: c.section}
	for _, member := range x.Members {
		s.member(member)
	}
	s.requireForwards()
	s.finish(x)
	c.section.bodies = append(c.section.bodies, s.section.bodies...)
}

func (s *structChecker) member(d ast.Decl) {
	s.switches, s.pos, s.isStatic = d.State(), d.Pos(), true
	if s.t.Kind == sem.Record && (s.routine != nil || s.t.Name == "") && !isPlainMember(d) {
		s.errorf(d.Pos(), "a local or unnamed record can have only fields")
	}
	switch d.(type) {
	case *ast.Const, *ast.Types:
		if s.t.Kind == sem.Interface {
			s.forbid(d.Pos(), "an interface has only methods and properties")
		}
	}
	switch d := d.(type) {
	case *ast.Const:
		s.rejectInherited(d.Name)
		s.declare(d)
	case *ast.Section:
		s.visibility, s.hasSections = d.Visibility, true
		isRecord := s.t.Kind == sem.Record && d.Visibility != ast.Public && d.Visibility < ast.Private
		if isRecord || s.t.Kind == sem.Interface {
			s.errorf(d.Pos(), "this visibility has no meaning in a record or an interface")
		}
	case *ast.Var:
		s.isStatic = d.Static
		if d.Static {
			s.variables(d)
		} else {
			s.fields(d)
		}
	case *ast.VariantPart:
		s.isStatic = false
		s.variantPart(d)
	case *ast.Routine:
		s.method(d)
	case *ast.Property:
		if d.IsClass && (d.Stored != nil || s.visibility == ast.Published && s.hasSections) {
			s.errorf(d.Pos(), "a class property cannot be stored or published")
		}
		if len(d.Params) > 0 && s.visibility == ast.Published && s.hasSections && s.has(dialect.FPC) {
			s.forbid(d.Pos(), "in this mode an array property cannot be published")
		}
		s.declare(d)
	case *ast.Resolution:
		s.resolutions = append(s.resolutions, d)
	case *ast.Types:
		s.isStatic = false
		s.declare(d)
	default:
		s.declare(d)
	}
}

func isPlainMember(d ast.Decl) bool {
	switch d := d.(type) {
	case *ast.Var:
		return !d.Static
	case *ast.Section, *ast.VariantPart:
		return true
	}
	return false
}

func (s *structChecker) fields(d *ast.Var) {
	if s.t.Kind == sem.Interface || s.t.Kind == sem.Helper {
		s.errorf(d.Pos(), "an interface or a helper cannot have fields")
	}
	t := s.storableType(d.Type)
	if s.inVariant && s.isTypeParam(d.Type) {
		s.forbid(d.Type.Pos(), "a type parameter might be managed, so it cannot stand in the variant part of a record")
	}
	for _, name := range d.Names {
		s.field(name, t)
	}
}

func (s *structChecker) field(name *ast.Ident, t *sem.Type) {
	f := &sem.Field{Declared: s.declared(name), Type: t}
	if s.bitPacked && t.IsOrdinal() {
		s.reserveBits(f)
	} else {
		f.Offset = s.reserve(t)
	}
	switch {
	case f.Visibility != ast.Published || t.Kind == sem.Invalid:
	case t.Kind != sem.Class && (t.Kind != sem.Interface || s.has(dialect.FPC)):
		s.errorf(f.Pos, "a published field must be of a class type")
	case t.Complete && !t.HasInfo && !t.Unit.Bundled && s.has(dialect.FPC):
		s.forbid(f.Pos, "a published field needs a class that is declared under {$M+}")
	}
	s.rejectInherited(name)
	s.insert(f)
	s.addParts(s.t, t)
	s.t.Fields = append(s.t.Fields, f)
	s.t.HoldsManaged = s.t.HoldsManaged || t.IsManaged()
}

func (s *structChecker) alignment(t *sem.Type) int64 {
	if s.maxAlign != 0 {
		return min(t.Align, s.maxAlign)
	}
	return t.Align
}

// alignUp pads to an alignment, or in a bit-packed record to the next byte.
func (s *structChecker) alignUp(size, align int64) int64 {
	s.spareBits = 0
	if s.bitPacked {
		return size
	}
	return ir.AlignUp(size, align)
}

// reserve makes room for a value in each instance.
func (s *structChecker) reserve(t *sem.Type) int64 {
	align := s.alignment(t)
	offset := s.alignUp(s.t.InstanceSize, max(align, s.switches.FieldMin))
	if t.Size > s.maxTypeSize()-offset-align {
		s.errorf(s.pos, "this type is larger than %d bytes", s.maxTypeSize())
		return 0
	}
	s.t.InstanceSize, s.t.InstanceAlign = offset+t.Size, max(s.t.InstanceAlign, align)
	return offset
}

// variantPart lays each arm out from zero, and then moves them all to an offset that suits every one.
func (s *structChecker) variantPart(d *ast.VariantPart) {
	t := s.t
	tag := s.ordinalType(d.TagType)
	var tagField *sem.Field
	if d.Tag != nil {
		s.field(d.Tag, tag)
		tagField = t.Fields[len(t.Fields)-1]
	}
	var paths []sem.VariantPath
	s.inVariant = true
	before, outerAlign, first := t.InstanceSize, t.InstanceAlign, len(t.Fields)
	size := int64(0)
	t.InstanceAlign = 1
	for _, arm := range d.Arms {
		ranges := s.variantLabels(arm.Labels)
		t.InstanceSize, s.spareBits, t.Variants = 0, 0, nil
		for _, field := range arm.Fields {
			s.member(field)
		}
		size = max(size, t.InstanceSize)
		paths = append(paths, sem.VariantPath{Tag: tagField, Ranges: ranges, Inner: t.Variants})
	}
	t.Variants = paths
	start := s.alignUp(before, t.InstanceAlign)
	for _, f := range t.Fields[first:] {
		f.Offset += start
		if f.Type.IsManaged() {
			s.errorf(f.Pos, "the variant part of a record cannot hold the managed type %s", f.Type)
		}
	}
	t.InstanceSize, t.InstanceAlign = start+size, max(outerAlign, t.InstanceAlign)
}

func (s *structChecker) variantLabels(labels []ast.Expr) (ranges [][2]int64) {
	for _, label := range labels {
		bounds := [2]ast.Expr{label, label}
		if r, isRange := label.(*ast.Range); isRange {
			bounds = [2]ast.Expr{r.Low, r.High}
		}
		low, high := s.constValue(bounds[0]), s.constValue(bounds[1])
		if !low.T.IsOrdinal() && !isBad(low) {
			s.forbid(label.Pos(), "expected an ordinal constant")
		}
		ranges = append(ranges, [2]int64{low.Int, high.Int})
	}
	return ranges
}
func (s *structChecker) finish(x *ast.StructType) {
	t := s.t
	if t.Kind == sem.Class {
		s.implementInterfaces(x)
	}
	if s.needsVMT {
		t.VMTOffset = s.reserve(s.Pointer)
	}
	padding := t.InstanceAlign
	if t.Kind == sem.Class && s.maxAlign > 0 {
		padding = min(padding, s.maxAlign)
	}
	t.InstanceSize = s.alignUp(t.InstanceSize, padding)
	if t.Kind == sem.Record || t.Kind == sem.Object {
		t.Size, t.Align = t.InstanceSize, t.InstanceAlign
	}
	t.Complete = true
	for _, heir := range t.EarlyHeirs {
		inherit(heir, t)
	}
}

func inherit(t, p *sem.Type) {
	t.InstanceSize, t.InstanceAlign, t.VMTOffset = p.InstanceSize, p.InstanceAlign, p.VMTOffset
	t.Virtuals, t.Default = slices.Clone(p.Virtuals), p.Default
	t.HasGaps = t.HasGaps || p.HasGaps
	t.HoldsManaged, t.HasInfo, t.Corba, t.Sig = p.HoldsManaged, t.HasInfo || p.HasInfo, p.Corba, p.Sig
}

// ancestors handles the heading of a type: its parent, its interfaces, what it extends.
func (s *structChecker) ancestors(x *ast.StructType) {
	t := s.t
	if t.Kind == sem.Helper {
		s.extend(x)
	}
	t.Parent = s.implicitParent(t)
	for i, name := range x.Parents {
		parent := s.typeOf(name)
		switch {
		case s.isTypeParam(name):
			s.forbid(name.Pos(), "a type parameter needs a constraint before a type can derive from it")
			t.HasGaps = true
		case parent.Kind == sem.Invalid:
			t.HasGaps = true
		case parent == t.Outer && parent.Kind == sem.Class && t.Kind == sem.Class && len(x.Parents) == 1 && len(x.Members) == 0:
			t.Parent, parent.EarlyHeirs = parent, append(parent.EarlyHeirs, t)
		case parent.Struct != nil && !parent.Complete:
			s.errorf(name.Pos(), "'%s' must be declared in full before a type can derive from it", parent)
		case i == 0 && parent.Kind == t.Kind && parent.Sealed:
			s.errorf(name.Pos(), "'%s' is sealed", parent)
		case i == 0 && parent.Kind == t.Kind:
			t.Parent = parent
		case t.Kind == sem.Class && parent.Kind == sem.Interface:
			s.addInterface(parent, name)
		default:
			s.errorf(name.Pos(), "this type cannot derive from %s", parent)
		}
	}
	if p := t.Parent; p != nil {
		inherit(t, p)
		if t.Kind == sem.Object {
			s.addParts(t, p)
		}
		generations := 0
		visitAncestors(p, func(*sem.Type) bool {
			generations++
			return false
		})
		s.limitList(generations, x.Pos(), "ancestors of this type")
		if t.Kind == sem.Helper && t.Extends != p.Extends && !t.Extends.Descends(p.Extends) {
			s.errorf(x.Parents[0].Pos(), "'%s' is a helper for another type", p)
		}
	} else if t.Kind == sem.Class {
		t.VMTOffset = s.reserve(s.Pointer)
	}
	if x.GUID != nil {
		s.interfaceID(x.GUID)
	}
}

// implicitParent is TObject for a class and IUnknown for a COM interface, but not for those two.
func (c *checker) implicitParent(t *sem.Type) *sem.Type {
	key := "tobject"
	if t.Kind == sem.Interface && !t.Corba {
		key = "iunknown"
	} else if t.Kind != sem.Class {
		return nil
	}
	if root := c.systemType(key); root != t {
		return root
	}
	return nil
}

func (s *structChecker) extend(x *ast.StructType) {
	t, extended := s.t, s.typeOf(x.Extends)
	suits := extended.Kind != sem.Helper && extended.Kind != sem.File && extended.Kind != sem.Proc && extended.Kind != sem.Untyped
	switch x.Kind {
	case token.Class:
		suits = extended.Kind == sem.Class
	case token.Record:
		suits = suits && extended.Kind != sem.Class && (extended.Kind == sem.Record || s.has(dialect.Delphi)) && s.has(dialect.AdvancedRecords)
	default:
		suits = suits && s.has(dialect.TypeHelpers)
	}
	if !suits && extended.Kind != sem.Invalid {
		s.errorf(x.Extends.Pos(), "this kind of helper cannot extend %s in this mode", extended)
	}
	if x.Kind == token.Record && x.Parents != nil && s.has(dialect.Delphi) {
		s.errorf(x.Parents[0].Pos(), "in this mode a record helper cannot have an ancestor")
	}
	t.Extends, t.HasGaps = extended, extended.Kind == sem.Invalid
	s.unit.helpers[extended] = append(s.unit.helpers[extended], t)
	if s.exported && (!s.amongMembers || s.visibility <= ast.Published) {
		s.unit.exportedHelpers = append(s.unit.exportedHelpers, t)
	}
}
