package lower

import (
	"slices"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/target"
	"pxx/frontend/source"
	"pxx/ir"
)

// isWide reports whether t is a long double whose format is not that of a double.
func (l *Lowerer) isWide(t *sem.Type) bool {
	return t.Kind == sem.LongDouble && l.Facts.LongDouble != target.Binary64
}

// class says how a t travels.
func (l *Lowerer) class(t *sem.Type) ir.Class {
	switch {
	case t.Kind == sem.Void:
		return ir.Class{}
	case t.IsScalar() && !l.isWide(t):
		return ir.Class{Type: t.Mem()}
	}
	a := l.aggregates[t.Record]
	if a == nil {
		a = (&ir.Aggregate{Size: t.Size(), Align: t.Plain.Align(), Bare: t.IsScalar()})
		if a.Size <= ir.MaxRegisterAggregate {
			a.Fields = l.fieldsOf(t)
		}
		if t.IsRecord() && t.Record.Natural != a.Align {
			a.Natural = t.Record.Natural
		}
		l.aggregates[t.Record] = a
	}
	return ir.Class{Aggregate: a}
}

// fieldsOf lists each field once, since unions inside unions would multiply them.
func (l *Lowerer) fieldsOf(t *sem.Type) (distinct []ir.Field) {
	if !t.IsRecord() {
		return l.appendFields(nil, t, 0)
	}
	for _, m := range t.Record.Members {
		var fields []ir.Field
		if m.Width == 0 {
			fields = l.appendFields(nil, m.Type, m.Offset)
		}
		for at := int64(0); m.Width > 0 && 8*at < m.Bit+m.Width; at += m.Unit {
			fields = append(fields, ir.Field{Offset: m.Offset + at, Type: ir.IntType(m.Unit, false)})
		}
		for _, field := range fields {
			if !slices.Contains(distinct, field) {
				distinct = append(distinct, field)
			}
		}
	}
	return distinct
}

func (l *Lowerer) appendFields(fields []ir.Field, t *sem.Type, offset int64) []ir.Field {
	switch {
	case t.Size() == 0:
	case t.Kind == sem.Array:
		for i := range t.Len {
			fields = l.appendFields(fields, t.Elem, offset+i*t.Elem.Size())
		}
	case t.IsRecord():
		for _, field := range l.class(t).Aggregate.Fields {
			fields = append(fields, ir.Field{Offset: offset + field.Offset, Type: field.Type})
		}
	case t.Kind == sem.Exotic:
		l.log.Errorf(source.NoPos, "passing a struct that holds %s is not supported", t.Name)
	case l.isWide(t):
		fields = append(fields, ir.Field{Offset: offset, Type: ir.LongDouble})
	default:
		fields = append(fields, ir.Field{Offset: offset, Type: t.Mem()})
	}
	return fields
}

// signature is that of a function of type t when it is given these arguments.
func (l *Lowerer) signature(t *sem.Type, args []*sem.Type) *ir.Signature {
	sig := &ir.Signature{Result: l.class(t.Elem), Params: make([]ir.Class, len(args)), Variadic: t.Variadic}
	if t.Variadic {
		sig.Fixed = len(t.Params)
	}
	for i, arg := range args {
		sig.Params[i] = l.class(arg)
	}
	return sig
}

// call evaluates the arguments from the last to the first, as gcc does on x86.
func (f *function) call(e *sem.Expr) ir.Value {
	var attributes sem.Attributes
	var callee ir.Value
	if x := e.X; x.Op == sem.AddressOf && x.X.Op == sem.Var {
		attributes, callee = x.X.Object.Attributes, f.SymAddr(f.callee(x.X.Object, x.Pos))
	} else {
		callee = f.value(x)
	}
	types := make([]*sem.Type, len(e.Args))
	for i, arg := range e.Args {
		types[i] = arg.Type
	}
	sig := f.signature(e.X.Type.Elem, types)
	operands := make([]ir.Value, sig.Arity())
	for i := len(e.Args) - 1; i >= 0; i-- {
		operands[sig.Hidden()+i] = f.argument(e.Args[i])
	}
	if sig.Hidden() > 0 {
		operands[0] = f.Temporary(f.temporary(e.Type))
	}
	f.Pos = int32(e.Pos)
	result := f.Call(sig, callee, operands...)
	if attributes.Has(sem.ReturnsTwice) {
		f.Attrs |= ir.CallsSetjmp | ir.NoInline
	}
	if attributes.Has(sem.NoReturn) {
		f.Unreachable()
	}
	if sig.Hidden() > 0 {
		return f.load(place{address: operands[0], t: e.Type})
	}
	return result
}

func (f *function) argument(arg *sem.Expr) ir.Value {
	x := f.value(arg)
	if !f.isWide(arg.Type) {
		return x
	}
	home := place{address: f.Temporary(f.temporary(arg.Type)), t: arg.Type.Plain}
	f.store(home, x)
	return home.address
}

func (f *function) vaArg(e *sem.Expr) ir.Value {
	address := f.Layout.VaList.Arg(f.Builder, f.value(e.X), f.class(e.Type))
	return f.load(place{address: address, t: e.Type})
}
