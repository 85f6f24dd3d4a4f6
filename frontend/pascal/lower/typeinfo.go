package lower

import (
	"math"
	"math/bits"
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// Run-time type information, in FPC's packed layouts; rtl/typinfo.pas declares them.
// Three words come before each TTypeInfo: its own address, which is what other
// tables point to, the size of the type, and its TLifetime.

func (l *lowerer) infoOffset() int64 { return 3 * l.word }

func (l *lowerer) typeInfo(t *sem.Type) ir.SymID {
	return l.data(generated{what: "info", t: t}, t.String()+".info", ir.ReadOnly, func(d *data) {
		d.startInfo(t)
		d.typeData(t)
	})
}

func (d *data) startInfo(t *sem.Type) {
	d.addAddress(d.id, d.infoOffset())
	d.addWord(t.Size)
	d.addLifetime(t)
	d.addInt(1, int64(t.InfoKind()))
	d.addName(t.Name)
}

// addInfo adds a PPTypeInfo, which is nil for no type.
func (d *data) addInfo(t *sem.Type) {
	if t == nil || t.Kind == sem.Untyped {
		d.addWord(0)
	} else {
		d.addAddress(d.typeInfo(t), 0)
	}
}

func (d *data) addUnitName(t *sem.Type) {
	if t.Unit == nil {
		d.addName("")
	} else {
		d.addName(t.Unit.Name)
	}
}

// addOrdType adds the TOrdType of a size.
func (d *data) addOrdType(size int64, unsigned bool) {
	code := 2 * int64(bits.Len64(uint64(size))-1)
	if unsigned {
		code++
	}
	d.addInt(1, code)
}

func (d *data) typeData(t *sem.Type) {
	switch t.Kind {
	case sem.Integer, sem.Boolean, sem.Char, sem.Enum:
		d.ordinalData(t)
	case sem.Real, sem.Fixed:
		d.addInt(1, floatType(t))
	case sem.Set:
		if t.Size == 2 || t.Size == 4 {
			d.addOrdType(t.Size, true)
		} else {
			d.addOrdType(1, true)
		}
		d.addWord(t.Size)
		d.addInfo(t.Elem)
	case sem.ShortString:
		d.addInt(1, t.High)
	case sem.LongString:
		d.addInt(2, int64(t.CodePage))
	case sem.Pointer, sem.ClassRef:
		d.addInfo(t.Elem)
	case sem.Array:
		d.arrayData(t)
	case sem.DynArray:
		d.dynArrayData(t)
	case sem.Record, sem.Object:
		d.recordData(t)
	case sem.Class:
		d.classData(t)
	case sem.Interface:
		d.interfaceData(t)
	case sem.Helper:
		d.addInfo(t.Parent)
		d.addInfo(t.Extends)
		d.propertyTable(t)
	case sem.Proc:
		if t.Is(sem.OfObject) {
			d.methodData(t.Sig)
		} else {
			d.procedureData(t.Sig)
		}
	}
}

func (d *data) ordinalData(t *sem.Type) {
	// fpc calls an integer range signed whenever it could be.
	d.addOrdType(t.Size, t.Unsigned && (t.Kind != sem.Integer || t.High>>(8*t.Size-1) != 0))
	low, high := t.Low, t.High
	if t.Is(sem.CBoolean) && t.Size < 4 {
		low, high = math.MinInt32, math.MaxInt32
	}
	d.addInt(max(t.Size, 4), low)
	d.addInt(max(t.Size, 4), high)
	switch {
	case t.Kind == sem.Boolean:
		d.addWord(0)
		d.addName("False")
		d.addName("True")
	case t.Kind == sem.Enum && t.Origin != nil:
		d.addInfo(t.Root())
	case t.Kind == sem.Enum:
		d.addWord(0)
	default:
		return
	}
	for _, literal := range t.Root().Literals {
		if t.Holds(literal.Value.Number()) {
			d.addName(literal.Name.Text)
		}
	}
	d.addUnitName(t)
	d.addInt(1, 0)
}

// floatType is a TFloatType. Extended counts as ftDouble, which it is.
func floatType(t *sem.Type) int64 {
	const ftComp, ftCurr = 3, 4
	switch {
	case t.Kind == sem.Real:
		return t.Size / 8
	case t.Scale == 1:
		return ftComp
	}
	return ftCurr
}

func (d *data) arrayData(t *sem.Type) {
	elem, count, indices := t.Elem, t.Count(), []*sem.Type{t.Index}
	for elem.Kind == sem.Array {
		elem, count, indices = elem.Elem, count*elem.Count(), append(indices, elem.Index)
	}
	d.addWord(t.Size)
	d.addWord(count)
	d.addInfo(elem)
	d.addInt(1, int64(len(indices)))
	for _, index := range indices {
		d.addInfo(index)
	}
}

func (d *data) dynArrayData(t *sem.Type) {
	d.addWord(t.Elem.Size)
	d.addInfo(t.Elem)
	if code := t.Elem.VariantCode(); code != 0 {
		d.addInt(4, code)
	} else {
		d.addInt(4, -1)
	}
	if t.Elem.IsManaged() {
		d.addInfo(t.Elem)
	} else {
		d.addWord(0)
	}
	d.addUnitName(t)
}

// recordData starts with a second TTypeInfo, which lists only the managed fields.
func (d *data) recordData(t *sem.Type) {
	fields := t.Fields
	if t.Parent != nil {
		fields = append([]*sem.Field{{Type: t.Parent}}, fields...)
	}
	d.addAddress(d.data(generated{what: "init", t: t}, t.String()+".init", ir.ReadOnly, func(init *data) {
		init.startInfo(t)
		init.addWord(0)
		init.addInt(4, t.Size)
		init.addWord(0)
		init.addWord(0)
		init.addFields(slices.DeleteFunc(slices.Clone(fields), func(f *sem.Field) bool { return !f.Type.IsManaged() }))
	}), d.infoOffset())
	d.addInt(4, t.Size)
	d.addFields(fields)
}

func (d *data) addFields(fields []*sem.Field) {
	d.addInt(4, int64(len(fields)))
	for _, f := range fields {
		d.addInfo(f.Type)
		d.addWord(f.Offset)
	}
}

func (d *data) interfaceData(t *sem.Type) {
	const hasGUID, hasName = 1, 8
	d.addInfo(t.Parent)
	switch {
	case t.GUID != nil:
		d.addInt(1, hasGUID)
	case t.IDText != "":
		d.addInt(1, hasName)
	default:
		d.addInt(1, 0)
	}
	d.addGUID(t)
	d.addUnitName(t)
	if t.Corba {
		d.addName(t.IDText)
	}
	d.ownProperties(t)
	// The methods are counted, but not described.
	d.addInt(2, int64(len(t.Methods)))
	d.addInt(2, -1)
}

func ownPublished(t *sem.Type) (list []*sem.Property) {
	for _, p := range t.Properties {
		if p.Visibility == ast.Published || t.Kind == sem.Interface && t.HasInfo && len(p.Params) == 0 {
			list = append(list, p)
		}
	}
	return list
}

// publishedNames lists the published properties of a class and its ancestors, each once, the oldest first.
func publishedNames(t *sem.Type) []string {
	if t == nil {
		return nil
	}
	names := publishedNames(t.Parent)
	for _, p := range ownPublished(t) {
		if !slices.Contains(names, p.Name.Key) {
			names = append(names, p.Name.Key)
		}
	}
	return names
}

func (d *data) classData(t *sem.Type) {
	d.addAddress(d.vmtSymbol(t), 0)
	d.addInfo(t.Parent)
	d.propertyTable(t)
}

func (d *data) propertyTable(t *sem.Type) {
	d.addInt(2, int64(len(publishedNames(t))))
	d.addUnitName(t)
	d.ownProperties(t)
}

func (d *data) ownProperties(t *sem.Type) {
	names, own := publishedNames(t), ownPublished(t)
	d.addInt(2, int64(len(own)))
	for _, p := range own {
		d.propertyInfo(p, slices.Index(names, p.Name.Key))
	}
}

func (d *data) propertyInfo(p *sem.Property, nameIndex int) {
	const isIndexed = 0x40
	d.addInfo(p.Type)
	kinds := d.addAccessor(p.Read, 0)
	kinds |= d.addAccessor(p.Write, 0) << 2
	if p.NeverStored {
		kinds |= d.addAccessor(nil, 0) << 4
	} else {
		kinds |= d.addAccessor(p.Stored, 1) << 4
	}
	index, fallback := int64(0), int64(math.MinInt32)
	if p.Index != nil {
		index, kinds = p.Index.Int, kinds|isIndexed
	}
	switch k := p.Default; {
	case k == nil:
	case k.T.Kind == sem.Set:
		fallback = setWord(k, 0, min(k.T.Size, 4))
	case k.T.Kind == sem.Real:
		fallback = int64(math.Float32bits(float32(k.Real)))
	default:
		fallback = k.Int
	}
	d.addInt(4, index)
	d.addInt(4, fallback)
	d.addInt(2, int64(nameIndex))
	d.addInt(1, kinds)
	d.addName(p.Name.Text)
}

// addAccessor adds how a property is reached, or else a constant, and gives the code for which it is.
func (d *data) addAccessor(a *sem.Accessor, constant int64) int64 {
	const ptField, ptStatic, ptVirtual, ptConst = 0, 1, 2, 3
	switch {
	case a == nil:
		d.addWord(constant)
		return ptConst
	case a.Routine == nil:
		d.addWord(a.Offset)
		return ptField
	case a.Routine.Slot != sem.NotVirtual:
		d.addWord(d.methodOffset(a.Routine))
		return ptVirtual
	}
	d.addAddress(d.routineSymbol(a.Routine), 0)
	return ptStatic
}
