package cheader

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	csem "pxx/frontend/c/sem"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
)

// C's types in Pascal. The layouts are those that the C frontend has worked out.

// translated is a Pascal type, or else what Pascal lacks for it. A record may have both: it then cannot be passed by value.
type translated struct {
	*sem.Type
	lack string
}

// foreignRecord is a struct that several headers may declare, and that must then be one type.
type foreignRecord struct {
	*sem.Type
	origin *csem.Type
}

func (h *Header) translate(t *csem.Type) translated {
	known, isKnown := h.types[t.Plain]
	if !isKnown {
		known = h.translateAnew(t.Plain)
		h.types[t.Plain] = known
	}
	return known
}

func (h *Header) translateAnew(t *csem.Type) translated {
	switch {
	case t.Kind == csem.Bool:
		return translated{Type: h.Boolean}
	case t.Kind == csem.Char:
		return translated{Type: h.Char}
	case t.IsInteger():
		return translated{Type: h.Integer(t.Size(), !t.Signed)}
	case t.Kind == csem.Float:
		return translated{Type: h.Single}
	case t.IsFloat() && t.Size() == 8:
		return translated{Type: h.Double}
	case t == h.c.Types().VaList:
		return translated{Type: h.VaList()}
	case t.Kind == csem.Pointer:
		return translated{Type: h.pointerFor(t.Elem)}
	case t.Kind == csem.Array && !t.IsVariablyModified():
		return h.arrayFor(t)
	case t.Kind == csem.Function:
		return h.procFor(t)
	case t.IsRecord():
		return h.recordFor(t)
	}
	return translated{lack: "there is no type like " + t.String()}
}

// pointerFor is Pointer if there is no type for the target.
func (h *Header) pointerFor(target *csem.Type) *sem.Type {
	switch elem := h.translate(target).Type; {
	case elem == nil:
		return h.Pointer
	case elem == h.Char:
		return h.SystemType("pchar")
	case target.Kind == csem.Function:
		return elem
	default:
		return h.PointerTo(elem)
	}
}

// arrayFor lets an array without a length take no room, and have any index.
func (h *Header) arrayFor(t *csem.Type) translated {
	elem := h.translate(t.Elem)
	if elem.Type == nil {
		return elem
	}
	length := t.Len
	if length <= 0 {
		length = math.MaxInt32 / max(elem.Size, 1)
	}
	array := h.ArrayOfLength(elem.Type, int(length))
	array.Size = t.Size()
	return translated{array, elem.lack}
}

func (h *Header) procFor(t *csem.Type) translated {
	if t.Foreign != "" {
		return translated{lack: "there is no convention like " + t.Foreign}
	}
	sig := &sem.Signature{CDecl: true, VarArgs: t.Variadic}
	if t.Elem.Kind != csem.Void {
		result := h.byValue(t.Elem)
		sig.Result = result.Type
		if result.lack != "" {
			return translated{lack: result.lack}
		}
	}
	for i, param := range t.Params {
		passed := h.byValue(param.Type)
		if passed.lack != "" {
			return translated{lack: passed.lack}
		}
		sig.Params = append(sig.Params, &sem.Param{Name: h.ident(cmp.Or(param.Name, "p"+strconv.Itoa(i+1))), Type: passed.Type})
	}
	return translated{Type: h.ProcOf(sig, 0)}
}

func (h *Header) byValue(t *csem.Type) translated {
	if t.IsTransparent() {
		t = t.Record.Members[0].Type
	}
	if list := h.c.Types().VaList; list.Kind == csem.Array && t.Kind == csem.Pointer && t.Elem == list.Elem {
		t = list
	}
	passed := h.translate(t)
	if t.IsRecord() && passed.lack == "" && (!t.Record.Complete || t.Record.Natural != t.Record.Align && t.Record.Natural != 0) {
		passed.lack = "there is no way to pass " + t.String() + " by value"
	}
	return passed
}

func (h *Header) recordFor(t *csem.Type) translated {
	i := slices.IndexFunc(h.records, func(old foreignRecord) bool { return csem.SameRecord(old.origin, t) })
	if i < 0 {
		record := &sem.Type{Kind: sem.Record, Unit: h.unit, Align: 1}
		record.Struct = (&sem.Struct{Decl: record, VMTOffset: -1})
		if t.Record.Tag != nil {
			record.Name = t.Record.Tag.Text
		}
		i, h.records = len(h.records), append(h.records, foreignRecord{record, t})
	}
	record := h.records[i].Type
	h.origins[record] = t
	if t.Record.Complete && !record.Complete {
		h.records[i].origin, record.Complete = t, true
		record.Size, record.Align, record.InstanceSize, record.InstanceAlign = t.Size(), t.Align(), t.Size(), t.Align()
		h.addFields(record, t.Record.Members, 0)
		own := record.Fields
		h.addFields(record, h.c.Shorthands(t.Record), 0)
		record.Fields = own
	}
	return translated{record, lackOf(t)}
}

// lackOf finds a member, however deep, that has no field.
func lackOf(t *csem.Type) string {
	switch {
	case t.Kind == csem.Array:
		return lackOf(t.Elem)
	case t.Kind == csem.Exotic || t.Kind == csem.LongDouble && t.Size() > 8:
		return "there is no type like " + t.String()
	case t.IsRecord():
		for _, m := range t.Record.Members {
			if lack := lackOf(m.Type); lack != "" {
				return lack
			}
		}
	}
	return ""
}

// addFields promotes the members of those that have no name. Of names that differ only in case, the later ones get underscores.
func (h *Header) addFields(record *sem.Type, members []*csem.Member, offset int64) {
	for _, m := range members {
		if m.Name == nil {
			h.addFields(record, m.Type.Record.Members, offset+m.Offset)
			continue
		}
		d := h.named(m.Name.Text, source.NoPos)
		for record.Members.Lookup(d.Name.Key) != nil {
			d.Name = h.ident(d.Name.Text + "_").Name
		}
		d.Owner = record
		t := h.translate(m.Type)
		if t.Type == nil {
			record.Members.Insert(d.Name.Key, &Unusable{d, t.lack})
			continue
		}
		f := &sem.Field{Declared: d, Type: t.Type, Offset: offset + m.Offset + m.Bit/8, Bit: m.Bit % 8, Width: m.Width}
		if m.Width > 0 && m.Type.Kind == csem.Char {
			f.Type = h.Integer(1, !m.Type.Signed)
		}
		record.Members.Insert(d.Name.Key, f)
		record.Fields = append(record.Fields, f)
	}
}

// typeInC is the type of a promoted argument, or nil. An address has the type of what it is taken of.
func (h *Header) typeInC(e sem.Expr) *csem.Type {
	u, t := h.c.Types(), e.Type()
	if address, isAddress := e.(*sem.AddrOf); isAddress {
		t = h.PointerTo(address.X.Type())
	}
	if t.Kind == sem.Pointer {
		return u.PointerTo(cmp.Or(h.plainTypeInC(t.Elem), u.Basic[csem.Void]))
	}
	if t.IsAddress() {
		return u.VoidPointer
	}
	return h.plainTypeInC(t)
}

func (h *Header) plainTypeInC(t *sem.Type) *csem.Type {
	switch u := h.c.Types(); {
	case t == h.Char:
		return u.Basic[csem.Char]
	case t.Kind == sem.Integer:
		return u.Integer(t.Size, !t.Unsigned)
	case t == h.Single:
		return u.Basic[csem.Float]
	case t.Kind == sem.Real:
		return u.Basic[csem.Double]
	}
	return h.origins[t]
}
