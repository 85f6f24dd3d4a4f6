package lower

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// The tables of classes, objects and interfaces, in FPC's layouts.

// methodOffset is where a virtual method lies in its table.
func (l *lowerer) methodOffset(r *sem.Routine) int64 {
	const classHeader, objectHeader = 12, 3
	slot := int64(r.Slot)
	switch r.Owner.Kind {
	case sem.Class:
		l.useSlot(r)
		slot += classHeader
	case sem.Object:
		slot += objectHeader
	}
	return slot * l.word
}

// indirect is a word that holds the address of a symbol, since FPC's tables refer to each other that way.
func (l *lowerer) indirect(sym ir.SymID) ir.SymID {
	name := l.module.Symbols[sym].Name + ".ref"
	return l.data(generated{what: "ref", number: int64(sym)}, name, ir.ReadOnly, func(d *data) { d.addAddress(sym, 0) })
}

// vmtSymbol is writable, as in fpc, where programs patch it.
func (l *lowerer) vmtSymbol(t *sem.Type) ir.SymID {
	t = t.Decl
	return l.data(generated{what: "vmt", t: t}, t.String()+".vmt", ir.Data, func(d *data) {
		d.addWord(t.InstanceSize)
		d.addWord(-t.InstanceSize)
		if t.Parent != nil && t.Parent.VMTOffset >= 0 {
			d.addAddress(l.indirect(l.vmtSymbol(t.Parent)), 0)
		} else {
			d.addWord(0)
		}
		if t.Kind == sem.Class {
			d.classHeader(t)
		}
		for number := range t.Virtuals {
			d.addVirtual(t, number)
		}
		d.addWord(0)
	})
}

func (d *data) classHeader(t *sem.Type) {
	var numbered, named, published []*sem.Routine
	for _, r := range t.Methods {
		if r.Message != nil && r.Message.T.IsString() {
			named = append(named, r)
		} else if r.Message != nil {
			numbered = append(numbered, r)
		}
		if r.Visibility == ast.Published {
			published = append(published, r)
		}
	}
	// As in FPC, a method stands where its name was first declared: test frameworks run them in this order.
	place := func(r *sem.Routine) int {
		return slices.IndexFunc(t.Methods, func(m *sem.Routine) bool { return m.Name.Key == r.Name.Key })
	}
	slices.SortStableFunc(published, func(a, b *sem.Routine) int { return place(a) - place(b) })
	d.addAddress(d.shortLiteral(t.Name), 0)
	d.addMethodTable(t, "messages", numbered, func(table *data, r *sem.Routine) { table.addWord(ir.U32.Wrap(r.Message.Int)) })
	d.addMethodTable(t, "methods", published, func(table *data, r *sem.Routine) { table.addAddress(d.shortLiteral(r.Name.Text), 0) })
	d.addAddress(d.fieldTable(t), 0)
	d.addAddress(d.typeInfo(t), d.infoOffset())
	if t.HoldsManaged {
		d.addAddress(d.lifetimeTable(t), 0)
	} else {
		d.addWord(0)
	}
	d.addWord(0)
	d.addAddress(d.interfaceTable(t), 0)
	d.addMethodTable(t, "strings", named, func(table *data, r *sem.Routine) { table.addAddress(d.shortLiteral(r.Message.Text), 0) })
}

// addMethodTable adds the address of a table that pairs a key with each method, or nil if there are none.
func (d *data) addMethodTable(t *sem.Type, what string, methods []*sem.Routine, addKey func(*data, *sem.Routine)) {
	if len(methods) == 0 {
		d.addWord(0)
		return
	}
	d.addAddress(d.data(generated{what: what, t: t}, t.Name+"."+what, ir.ReadOnly, func(table *data) {
		table.addInt(4, int64(len(methods)))
		if what != "methods" {
			table.alignToWord()
		}
		for _, r := range methods {
			addKey(table, r)
			table.addAddress(d.routineSymbol(r), 0)
		}
	}), 0)
}

// fieldTable lists the published fields, or is 0 if there are none.
func (l *lowerer) fieldTable(t *sem.Type) ir.SymID {
	var fields []*sem.Field
	for _, f := range t.Fields {
		if f.Visibility == ast.Published && f.Type.Kind == sem.Class {
			fields = append(fields, f)
		}
	}
	if len(fields) == 0 {
		return 0
	}
	classes := l.data(generated{what: "classes", t: t}, t.Name+".classes", ir.ReadOnly, func(d *data) {
		d.addInt(2, int64(len(fields)))
		for _, f := range fields {
			d.addAddress(l.indirect(l.vmtSymbol(f.Type)), 0)
		}
	})
	return l.data(generated{what: "fields", t: t}, t.Name+".fields", ir.ReadOnly, func(d *data) {
		d.addInt(2, int64(len(fields)))
		d.addAddress(classes, 0)
		for i, f := range fields {
			d.addWord(f.Offset)
			d.addInt(2, int64(i+1))
			d.addName(f.Name.Text)
		}
	})
}

// Values of TInterfaceEntryType.
const (
	standardEntry     = 0
	staticMethodEntry = 2
	fieldEntry        = 3
	// givesClass is added to the last two if the property is of a class type.
	givesClass = 3
)

// interfaceTable lists a class's own interfaces, or is 0 if it has none.
func (l *lowerer) interfaceTable(t *sem.Type) ir.SymID {
	if len(t.Interfaces) == 0 {
		return 0
	}
	return l.data(generated{what: "interfaces", t: t}, t.Name+".interfaces", ir.ReadOnly, func(d *data) {
		d.addWord(int64(len(t.Interfaces)))
		for _, impl := range t.Interfaces {
			if impl.Interface.Corba {
				d.addWord(0)
			} else {
				d.addAddress(l.indirect(l.guidSymbol(impl.Interface)), 0)
			}
			kind := d.addImplementation(t, impl)
			d.addAddress(l.indirect(l.shortLiteral(impl.Interface.IDText)), 0)
			d.addWord(kind)
		}
	})
}

func (l *lowerer) guidSymbol(t *sem.Type) ir.SymID {
	return l.data(generated{what: "guid", t: t}, t.String()+".guid", ir.ReadOnly, func(d *data) { d.addGUID(t) })
}

func (d *data) addGUID(t *sem.Type) {
	if offset := d.reserve(int64(len(sem.GUID{}))); t.GUID != nil {
		d.PutText(offset, string(t.GUID[:]))
	}
}

// addImplementation adds an entry's method table and offset, and gives its kind.
func (d *data) addImplementation(t *sem.Type, impl *sem.Implementation) int64 {
	p := impl.Delegate
	if p == nil {
		d.addAddress(d.data(impl, t.Name+"."+impl.Interface.String(), ir.ReadOnly, func(table *data) {
			for _, r := range impl.Methods {
				table.addAddress(d.thunk(r, impl.Offset), 0)
			}
		}), 0)
		d.addWord(impl.Offset)
		return standardEntry
	}
	kind := int64(fieldEntry)
	d.addWord(0)
	if p.Read.Routine != nil {
		kind = staticMethodEntry
		d.addAddress(d.thunk(p.Read.Routine, 0), 0)
	} else {
		d.addWord(p.Read.Offset)
	}
	if p.Type.Kind == sem.Class {
		kind += givesClass
	}
	return kind
}

// thunk calls a method on the instance that starts offset bytes before the Self that it is given.
func (l *lowerer) thunk(r *sem.Routine, offset int64) ir.SymID {
	key := generated{what: "thunk", routine: r, number: offset}
	return l.generate(key, r.FullName()+".thunk", l.routineSignature(r), func(f *function, params []ir.Value) {
		self := l.selfIndex(r.Sig)
		params[self] = f.BinaryInt(ir.Add, params[self], -offset)
		f.returnResultOf(f.callMethod(r, r.Slot != sem.NotVirtual, params))
	})
}
