package lower

import (
	"slices"

	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// The operations of managed records, arrays and instances are generated for each type.

var lifetimeNames = [sem.NumLifetimeOps]string{"initialize", "finalize", "retain", "assign"}

func (l *lowerer) lifetimeSignature(op sem.LifetimeOp) *ir.Signature {
	if op == sem.Copy {
		return ir.ScalarSignature(ir.Void, l.ptr, l.ptr)
	}
	return ir.ScalarSignature(ir.Void, l.ptr)
}

func (f *function) callLifetime(t *sem.Type, op sem.LifetimeOp, addresses ...ir.Value) {
	f.manage(t, func(operands ...ir.Value) ir.Value {
		return f.Call(f.lifetimeSignature(op), f.SymAddr(f.lifetimeRoutine(t, op)), operands...)
	}, addresses...)
}

// apply does one operation on a value, in line if that is short.
func (f *function) apply(op sem.LifetimeOp, t *sem.Type, operands []ir.Value, offset ir.Value) {
	address := f.Binary(ir.Add, operands[0], offset)
	switch op {
	case sem.Initialize:
		f.initialize(t, address)
	case sem.Finalize:
		f.finalize(t, address)
	case sem.Retain:
		f.retainAt(t, address)
	default:
		f.assign(t, address, f.Binary(ir.Add, operands[1], offset))
	}
}

// lifetimeRoutine does an operation on a variable of a managed type, or on the fields of an instance of a class.
func (l *lowerer) lifetimeRoutine(t *sem.Type, op sem.LifetimeOp) ir.SymID {
	name := lifetimeNames[op]
	return l.generate(generated{what: name, t: t}, t.String()+"."+name, l.lifetimeSignature(op), func(f *function, params []ir.Value) {
		switch t.Kind {
		case sem.Array:
			if op == sem.Retain && t.Size > 0 && retainMayRaise(t) {
				f.runtime("rtRetainItems", params[0], f.elementTable(t.Elem), f.Word(t.Size/t.Elem.Size))
			} else {
				f.forEachItem(t, func(offset ir.Value) { f.apply(op, t.Elem, params, offset) })
			}
		case sem.Record, sem.Object, sem.Class:
			f.applyToRecord(op, t, params)
		default:
			f.apply(op, t, params, f.Word(0))
		}
		f.Return(ir.None)
	})
}

func (f *function) forEachItem(array *sem.Type, visit func(offset ir.Value)) {
	if array.Size == 0 {
		return
	}
	counter, loop, done := f.NewSlot(f.word, f.word), f.Label(), f.Label()
	f.Store(f.ptr, counter, 0, f.Word(0))
	f.Start(loop)
	offset := f.Load(f.ptr, counter, 0)
	visit(offset)
	next := f.BinaryInt(ir.Add, offset, array.Elem.Size)
	f.Store(f.ptr, counter, 0, next)
	f.Branch(f.CompareInt(ir.Ne, next, array.Size), loop, done)
	f.Start(done)
}

// managedFields lists a type's own fields before the inherited ones, which is the order of finalization.
func managedFields(t *sem.Type) (fields []*sem.Field) {
	t.AnyField(func(field *sem.Field) bool {
		if field.Type.IsManaged() {
			fields = append(fields, field)
		}
		return false
	})
	return fields
}

func (f *function) applyToRecord(op sem.LifetimeOp, t *sem.Type, params []ir.Value) {
	if t.AnyField(func(field *sem.Field) bool {
		return field.Type.IsManaged() && isOffAlignment(t.Align, field.Offset, field.Type)
	}) {
		for _, address := range params {
			f.Distrust(address, f.module.Layout.Strictness)
		}
	}
	operator := t.Operators[op]
	switch {
	case op == sem.Copy && operator != nil:
		f.callRoutine(operator, params[1], params[0])
		return
	case op == sem.Copy:
		f.assignRecord(t, params[0], params[1])
		return
	case op == sem.Retain && retainMayRaise(t):
		f.retainOrEmpty(t, params)
		return
	case op == sem.Finalize && operator != nil:
		f.callRoutine(operator, params[0])
	}
	for _, field := range managedFields(t) {
		f.apply(op, field.Type, params, f.Word(field.Offset))
	}
	if op != sem.Finalize && operator != nil {
		f.callRoutine(operator, params[0])
	}
}

// retainMayRaise reports whether copying a value runs the program's own code. A value that fails to be retained is left empty.
func retainMayRaise(t *sem.Type) bool {
	return t.Contains(func(part *sem.Type) bool { return part.Kind == sem.Variant || part.HasOperator(sem.Retain) })
}

// retainOrEmpty retains a record's fields. If one raises, those before it are released, and the rest were only borrowed.
func (f *function) retainOrEmpty(t *sem.Type, params []ir.Value) {
	fields, retained := managedFields(t), f.NewSlot(f.word, f.word)
	f.Store(f.ptr, retained, 0, f.Word(0))
	pad, done := f.NewPad(), f.newTarget()
	f.guard(pad, done, func() {
		for i, field := range fields {
			f.apply(sem.Retain, field.Type, params, f.Word(field.Offset))
			f.Store(f.ptr, retained, 0, f.Word(int64(i+1)))
		}
		if operator := t.Operators[sem.Retain]; operator != nil {
			f.callRoutine(operator, params[0])
		}
	}, func() {})
	f.Start(pad)
	for i, field := range fields {
		isOwned := f.CompareInt(ir.Gt, f.Load(f.ptr, retained, 0), int64(i))
		f.When(isOwned, func() { f.apply(sem.Finalize, field.Type, params, f.Word(field.Offset)) })
		f.ClearMem(f.BinaryInt(ir.Add, params[0], field.Offset), field.Type.Size, 1)
	}
	f.resume()
	f.Start(done.block)
}

func (f *function) assignRecord(t *sem.Type, to, from ir.Value) {
	if t.Size <= maxMovedSize && !hasOperators(t) {
		// The source may be owned by a field of the destination, so all is retained before anything is released.
		copied := f.NewTemporary(t.Size, t.Align)
		f.CopyMem(copied, from, t.Size, t.Align)
		f.retainAt(t, copied)
		f.move(t, to, copied)
		return
	}
	fields, done := managedFields(t), int64(0)
	slices.SortStableFunc(fields, func(a, b *sem.Field) int { return int(a.Offset - b.Offset) })
	copyUpTo := func(end int64) {
		f.CopyMem(f.BinaryInt(ir.Add, to, done), f.BinaryInt(ir.Add, from, done), end-done, 1)
	}
	for _, field := range fields {
		copyUpTo(field.Offset)
		f.apply(sem.Copy, field.Type, []ir.Value{to, from}, f.Word(field.Offset))
		done = field.Offset + field.Type.Size
	}
	copyUpTo(t.Size)
}

// lifetimeTable is a managed type's TLifetime. That of a class is for its instances.
func (l *lowerer) lifetimeTable(t *sem.Type) ir.SymID {
	return l.data(generated{what: "lifetime", t: t}, t.String()+".lifetime", ir.ReadOnly, func(d *data) {
		startsItself := hasOperators(t) || t.Kind == sem.Class && t.AnyField(func(f *sem.Field) bool { return hasOperators(f.Type) })
		for op := range sem.NumLifetimeOps {
			if op == sem.Initialize && !startsItself || op > sem.Finalize && t.Kind == sem.Class {
				d.addWord(0)
			} else {
				d.addAddress(l.lifetimeRoutine(t, op), 0)
			}
		}
	})
}

// addLifetime adds the address of a type's TLifetime, or nil.
func (d *data) addLifetime(t *sem.Type) {
	if t.IsManaged() {
		d.addAddress(d.lifetimeTable(t), 0)
	} else {
		d.addWord(0)
	}
}

// elementSymbol is the TElement that describes items of type t.
func (l *lowerer) elementSymbol(t *sem.Type) ir.SymID {
	return l.data(generated{what: "element", t: t}, t.String()+".element", ir.ReadOnly, func(d *data) {
		d.addWord(t.Size)
		d.addLifetime(t)
		if t.Kind == sem.DynArray {
			d.addAddress(l.elementSymbol(t.Elem), 0)
		} else {
			d.addWord(0)
		}
	})
}

func (f *function) elementTable(t *sem.Type) ir.Value { return f.SymAddr(f.elementSymbol(t)) }
