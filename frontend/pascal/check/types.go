package check

import (
	"math"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/ir"
)

// From the spelling of a type to the type.

// typeOf gives the type that x spells. It never gives nil.
func (c *checker) typeOf(x ast.Expr) *sem.Type {
	switch x := x.(type) {
	case *ast.Range:
		return c.subrange(x)
	case *ast.EnumType:
		return c.enumeration(x)
	case *ast.ArrayType:
		return c.arrayType(x)
	case *ast.SetType:
		return c.setType(x)
	case *ast.PointerType:
		return c.pointerType(sem.Pointer, x.Elem)
	case *ast.ClassRefType:
		return c.pointerType(sem.ClassRef, x.Class)
	case *ast.FileType:
		return c.fileType(x)
	case *ast.StringType:
		return c.stringType(x)
	case *ast.DistinctType:
		return c.distinctType(x)
	case *ast.ProcType:
		return c.procType(x)
	case *ast.StructType:
		if t := c.newStruct(x); t.Kind == sem.Record || t.Kind == sem.Object {
			c.structBody(t, x)
			return t
		}
		return c.typeErrorf(x.Pos(), "a class, interface or helper needs a name of its own")
	case *ast.Ident:
		if t := c.outerType(x); t != nil {
			return t
		}
	}
	switch e := c.operand(x).(type) {
	case *typeOperand:
		return e.denoted
	default:
		if isBad(e) {
			return c.Invalid
		}
	}
	return c.typeErrorf(x.Pos(), "expected a type")
}

// outerType finds a type's name, passing over the members and parameters that share it.
func (c *checker) outerType(id *ast.Ident) *sem.Type {
	for s := c.scope; s != nil; s = s.parent {
		switch symbol := c.lookupIn(s, id.Key).(type) {
		case *sem.TypeName:
			return symbol.Type
		case nil, *sem.Field, *sem.Property:
		default:
			if s.members == nil {
				return nil
			}
		}
	}
	return nil
}

// storableType is typeOf for a variable, a field or an element.
func (c *checker) storableType(x ast.Expr) *sem.Type {
	t := c.typeOf(x)
	switch {
	case t.Kind == sem.Helper:
		return c.typeErrorf(x.Pos(), "a helper is not the type of any value")
	case (t.Kind == sem.Record || t.Kind == sem.Object) && !t.Complete && (c.routine != nil || !c.allowsIncomplete()):
		return c.typeErrorf(x.Pos(), "type '%s' is not complete here", t)
	case t.Is(sem.OpenString):
		return c.ShortString
	}
	return t
}

// allowsIncomplete reports whether a class variable or a typed constant is being declared inside its own type.
func (c *checker) allowsIncomplete() bool { return c.amongMembers && c.isStatic }

func (c *checker) ordinalType(x ast.Expr) *sem.Type {
	t := c.typeOf(x)
	if !t.IsOrdinal() && t.Kind != sem.Invalid {
		return c.typeErrorf(x.Pos(), "expected an ordinal type, found %s", t)
	}
	return t
}

func (c *checker) subrange(x *ast.Range) *sem.Type {
	low, high := c.constValue(x.Low), c.constValue(x.High)
	switch {
	case isBad(low, high):
		return c.Invalid
	case !low.T.IsOrdinal() || !typing.SameOrdinalFamily(low.T, high.T):
		return c.typeErrorf(x.Pos(), "the bounds of a range must be ordinals of one type")
	case high.Number().Less(low.Number()):
		return c.typeErrorf(x.Pos(), "the upper bound is below the lower")
	}
	host := low.T
	if high.T.Size > host.Size {
		host = high.T
	}
	return c.rangeOf(host, low.Number(), high.Number())
}

// rangeOf is a subrange of host.
func (c *checker) rangeOf(host *sem.Type, low, high sem.Number) *sem.Type {
	storage := host
	switch host.Kind {
	case sem.Integer:
		storage = c.StorageFor(low, high, 1)
		host = storage
	case sem.Enum:
		storage = c.StorageFor(low, high, c.switches.PackEnum)
	}
	return &sem.Type{Kind: host.Kind, Size: storage.Size, Align: storage.Align, Unsigned: storage.Unsigned,
		Low: low.Bits(), High: high.Bits(), Origin: host, Traits: host.Traits &^ sem.Sparse}
}

func (c *checker) enumeration(x *ast.EnumType) *sem.Type {
	t := &sem.Type{Kind: sem.Enum, Size: 4, Low: math.MaxInt32, High: math.MinInt32}
	// In the type of a field, the names belong to the scope around.
	outer := *c
	for outer.amongMembers && outer.section.types == nil && outer.scope.members != nil {
		outer.leaveMembers()
	}
	// Inside any other type they are its members, and as in fpc are known outside it too.
	outermost := outer
	for outermost.amongMembers && outermost.scope.members != nil {
		outermost.leaveMembers()
	}
	next := int64(0)
	for i, name := range x.Names {
		if value := x.Values[i]; value != nil {
			k := c.constValue(value)
			if !isBad(k) && (!k.T.IsOrdinal() || !c.LongInt.Holds(k.Number()) && !c.LongWord.Holds(k.Number())) {
				c.errorf(value.Pos(), "expected an ordinal constant of at most 32 bits")
			}
			if c.has(dialect.FPC) && (k.T.Kind == sem.Boolean || k.T.Kind == sem.Enum && k.T != t) {
				c.forbid(value.Pos(), "expected an integer, found %s", k.T)
			}
			if k.Int != next {
				t.Traits |= sem.Sparse
			}
			next = int64(int32(k.Int))
		}
		literal := &sem.Constant{Declared: outer.declared(name), Value: typing.OrdinalConst(t, next)}
		if c.has(dialect.ScopedEnums) && literalNamed(t, name.Key) != nil {
			c.duplicate(&literal.Declared, literalNamed(t, name.Key))
		} else if !c.has(dialect.ScopedEnums) {
			outer.insert(literal)
			if outermost.scope.symbols.Lookup(name.Key) == nil {
				outermost.insert(&sem.Constant{Declared: outermost.declared(name), Value: literal.Value})
			}
		}
		t.Literals, t.Low, t.High = append(t.Literals, literal), min(t.Low, next), max(t.High, next)
		next++
	}
	storage := c.StorageFor(sem.NumberOf(t.Low), sem.NumberOf(t.High), c.switches.PackEnum)
	t.Size, t.Align, t.Unsigned = storage.Size, storage.Align, storage.Unsigned
	return t
}

// leaveMembers moves to the scope around the type that is being declared.
func (c *checker) leaveMembers() {
	c.scope, c.owner = c.scope.parent, c.owner.Outer
	c.amongMembers, c.visibility = c.owner != nil && c.scope.members != nil, ast.Public
}

func literalNamed(enum *sem.Type, key string) *sem.Constant {
	for _, literal := range enum.Root().Literals {
		if literal.Name.Key == key {
			return literal
		}
	}
	return nil
}

// maxTypeSize is the largest size of a type: what the target can address.
func (c *checker) maxTypeSize() int64 { return c.NativeInt.High }

func (c *checker) arrayType(x *ast.ArrayType) *sem.Type {
	if x.Indices == nil {
		return c.AddressType(sem.DynArray, c.typeOf(x.Elem))
	}
	indices := make([]*sem.Type, len(x.Indices))
	for i, index := range x.Indices {
		indices[i] = c.ordinalType(index)
	}
	t := c.storableType(x.Elem)
	for i := len(indices) - 1; i >= 0 && t.Kind != sem.Invalid; i-- {
		index := indices[i]
		count := index.Max().Sub(index.Min()).Add(sem.NumberOf(1))
		switch {
		case index.Kind == sem.Invalid:
			return index
		case index.Is(sem.Sparse) && !c.has(dialect.Delphi):
			return c.typeErrorf(x.Indices[i].Pos(), "an enumeration with gaps cannot index an array")
		case !count.IsConstant() || !c.NativeInt.Holds(count.Mul(sem.NumberOf(max(t.Size, 1)))):
			return c.typeErrorf(x.Pos(), "this array is larger than %d bytes", c.maxTypeSize())
		}
		t = typing.ArrayOf(t, index)
		c.addParts(t, t.Elem)
		if x.Packing == ast.BitPacked {
			packArray(t)
			if t.IsManaged() && !c.has(dialect.BitPacking) {
				c.forbid(x.Elem.Pos(), "a bit-packed array cannot hold a managed type")
			}
		}
	}
	return t
}

func (c *checker) setType(x *ast.SetType) *sem.Type {
	elem := c.ordinalType(x.Elem)
	if elem.Kind == sem.Char && elem.High > sem.MaxSetElement && (c.has(dialect.UnicodeStrings) || !c.has(dialect.Delphi)) {
		elem = c.Char
	}
	if elem.Kind == sem.Invalid {
		return elem
	}
	if uint64(elem.Low) > sem.MaxSetElement || uint64(elem.High) > sem.MaxSetElement {
		return c.typeErrorf(x.Elem.Pos(), "the members of a set must lie between 0 and 255")
	}
	return c.SetOf(elem, c.switches.PackSet)
}

// pointerType is a pointer or a class reference. In a section of types, its target may be declared later.
func (c *checker) pointerType(kind sem.Kind, target ast.Expr) *sem.Type {
	t := c.AddressType(kind, c.Invalid)
	if c.has(dialect.PointerMath) {
		t.Traits = sem.PointerMath
	}
	here := *c
	resolve := func() {
		t.Elem = here.typeOf(target)
		if kind == sem.ClassRef && t.Elem.Kind != sem.Class && t.Elem.Kind != sem.Invalid {
			t.Elem = here.typeErrorf(target.Pos(), "expected a class, found %s", t.Elem)
		}
	}
	id, isName := target.(*ast.Ident)
	if open := c.openTypes(); isName && open != nil {
		// Until the section ends, a name that is known already is the best guess.
		if known := c.outerType(id); known != nil {
			t.Elem = known
		}
		open.pointers = append(open.pointers, resolve)
	} else {
		resolve()
	}
	return t
}

// openTypes is the outermost section of types that is being declared, or nil.
func (c *checker) openTypes() (open *section) {
	for s := c.section; s != nil; s = s.outer {
		if s.types != nil {
			open = s
		}
	}
	return open
}

func (c *checker) fileType(x *ast.FileType) *sem.Type {
	if x.Elem == nil {
		return c.UntypedFile
	}
	elem := c.storableType(x.Elem)
	if elem.IsManaged() {
		return c.typeErrorf(x.Elem.Pos(), "a file cannot hold values of type %s", elem)
	}
	t := &sem.Type{Kind: sem.File, Elem: elem, Size: c.TypedFile.Size, Align: c.TypedFile.Align}
	if c.has(dialect.ISO) {
		// The buffer variable follows.
		t.Size = ir.AlignUp(t.Size+elem.Size, t.Align)
	}
	return t
}

func (c *checker) stringType(x *ast.StringType) *sem.Type {
	if x.Capacity == nil {
		return c.DefaultString(x.Switches)
	}
	capacity := c.constOf(x.Capacity, c.Int64)
	if !isBad(capacity) && (capacity.Int < 1 || capacity.Int > 255) {
		return c.typeErrorf(x.Capacity.Pos(), "a short string holds from 1 to 255 characters")
	}
	return c.ShortStringOf(capacity.Int)
}

// distinctType is "type X", or "type AnsiString(CodePage)".
func (c *checker) distinctType(x *ast.DistinctType) *sem.Type {
	call, hasCodePage := x.X.(*ast.Call)
	spelled := x.X
	if hasCodePage {
		spelled = call.X
	}
	origin := c.typeOf(spelled)
	if origin.Name == "" || origin.Kind == sem.Invalid {
		return origin
	}
	t := *origin
	t.Name, t.Origin = "", origin
	if hasCodePage && (t.Kind != sem.LongString || t.IsWide() || len(call.Args) != 1) {
		return c.typeErrorf(call.Pos(), "only AnsiString takes a code page")
	} else if hasCodePage {
		t.CodePage = uint16(c.constOf(call.Args[0], c.Word).Int)
	}
	if open := c.openTypes(); open != nil && t.Elem != nil {
		open.pointers = append(open.pointers, func() { t.Elem = origin.Elem })
	}
	return &t
}

func (c *checker) procType(x *ast.ProcType) *sem.Type {
	sig := c.signature(&x.Heading)
	switch {
	case x.IsReference:
		return c.closureType(sig)
	case x.OfObject:
		return c.ProcOf(sig, sem.OfObject)
	case x.IsNested && !c.has(dialect.NestedProcVars):
		return c.typeErrorf(x.Pos(), "'is nested' needs {$modeswitch nestedprocvars}")
	case x.IsNested:
		return c.ProcOf(sig, sem.Nested)
	}
	return c.ProcOf(sig, 0)
}
