package lower

import (
	"slices"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// What a debugger is told of Pascal's routines, variables and types.

// describeRoutine gives nil if the debugger is to be told nothing about it.
func (l *lowerer) describeRoutine(r *sem.Routine) *ir.DebugSymbol {
	if l.module.Debug == ir.NoDebug || r.Unit.Bundled {
		return nil
	}
	d := &ir.DebugSymbol{Name: r.Name.Text, Pos: int32(r.Heading), Type: l.debugType(r.Sig.Result)}
	if r.Owner != nil {
		d.Name = r.Owner.Name + "." + d.Name
	} else if r.Kind == token.Begin && d.Name != "main" {
		d.Name = r.FullName()
	}
	return d
}

func (l *lowerer) describeGlobal(v *sem.Variable) *ir.DebugSymbol {
	if l.module.Debug == ir.NoDebug || v.Unit.Bundled {
		return nil
	}
	return &ir.DebugSymbol{Name: v.Name.Text, Pos: int32(v.Pos), Type: l.debugType(v.Type)}
}

// describeLocals follows the prologue. A nested routine also shows what it can reach of those around it.
func (f *function) describeLocals() {
	if f.debug == nil || f.module.Debug < ir.DebugLocals {
		return
	}
	for r := f.routine; r != nil; r = r.Outer {
		for _, v := range r.Locals {
			isHidden := func(local ir.DebugLocal) bool { return local.Name == v.Name.Text }
			if v.Name != nil && (r == f.routine || v.Captured && !slices.ContainsFunc(f.debug.Locals, isHidden)) {
				f.describeLocal(v)
			}
		}
	}
}

func (f *function) describeLocal(v *sem.Variable) {
	r := v.Routine
	local := ir.DebugLocal{Name: v.Name.Text, Pos: int32(v.Pos), Type: f.debugType(v.Type), At: f.PlaceOf(f.variable(v))}
	local.IsParam = r == f.routine && (v.Param != nil || v == r.Self)
	switch {
	case v == r.Self:
		// Under this name gdb finds the fields by themselves.
		f.debug.Locals = append(f.debug.Locals, ir.DebugLocal{Name: "this", Type: local.Type, At: local.At})
	case v == r.Result:
		local.Name = "Result"
	case v.Type.Kind == sem.OpenArray && v.High == nil:
		local.Type = f.debugType(v.Type.Elem)
	case v.Type.Kind == sem.OpenArray:
		high := f.PlaceOf(f.variable(v.High))
		local.Type, local.High = f.debugType(v.Type.Elem), &high
	case v.Type.Kind == sem.Untyped:
		local.Type = f.debugType(f.program.SystemType("byte"))
	}
	f.debug.Locals = append(f.debug.Locals, local)
}

func (l *lowerer) debugType(t *sem.Type) *ir.DebugType {
	if t == nil || t.Kind == sem.Untyped {
		return nil
	}
	if l.debugTypes[t] == nil {
		l.debugTypes[t] = &ir.DebugType{Name: t.Name, Size: t.Size, Low: t.Low, High: t.High}
		l.fillDebugType(l.debugTypes[t], t)
	}
	return l.debugTypes[t]
}

func (l *lowerer) fillDebugType(d *ir.DebugType, t *sem.Type) {
	byteType, pointer := l.program.SystemType("byte"), l.program.SystemType("pointer")
	switch kind := t.Kind; {
	case kind == sem.Integer && t.Unsigned:
		d.Kind = ir.UnsignedKind
	case kind == sem.Integer || kind == sem.Fixed && t.Scale == 1:
	case kind == sem.Boolean:
		d.Kind = ir.BooleanKind
	case kind == sem.Char:
		d.Kind = ir.CharKind
	case kind == sem.Real:
		d.Kind = ir.FloatKind
	case kind == sem.Fixed:
		// gdb prints no fixed-point numbers in Pascal.
		d.Kind, d.Members = ir.RecordKind, []ir.DebugMember{{Name: "TenThousandths", Type: l.debugType(l.program.SystemType("int64"))}}
	case kind == sem.Enum:
		for d.Kind = ir.EnumKind; t.Literals == nil && t.Origin != nil; {
			t = t.Origin
		}
		for _, literal := range t.Literals {
			d.Members = append(d.Members, ir.DebugMember{Name: literal.Name.Text, Offset: literal.Value.Int})
		}
	case kind == sem.Pointer || kind == sem.LongString:
		d.Kind, d.Elem = ir.PointerKind, l.debugType(t.Elem)
	case kind == sem.ShortString:
		// By these names gdb knows a string.
		chars := &ir.DebugType{Kind: ir.ArrayKind, Elem: l.debugType(t.Elem), Low: 1, High: max(t.Size-1, 1)}
		d.Kind, d.Members = ir.RecordKind, []ir.DebugMember{{Name: "length", Type: l.debugType(byteType)}, {Name: "st", Type: chars, Offset: 1}}
	case kind == sem.Array && t.ElemWidth == 0:
		d.Kind, d.Elem = ir.ArrayKind, l.debugType(t.Elem)
	case kind == sem.DynArray:
		d.Kind, d.Elem, d.Low = ir.DynArrayKind, l.debugType(t.Elem), 0
	case kind == sem.Set && t.Elem != nil:
		d.Kind, d.Elem, d.Low, d.High = ir.SetKind, l.debugType(t.Elem), t.SetBase, t.Elem.High
	case kind == sem.Variant:
		data := l.program.SystemType("tvardata")
		d.Kind, d.Members = ir.RecordKind, l.debugFields(data)
	case kind == sem.Class:
		d.Kind, d.Elem = ir.PointerKind, &ir.DebugType{Kind: ir.RecordKind, Name: t.Name, Size: t.InstanceSize}
		l.fillInstance(d.Elem, t)
	case kind == sem.Record || kind == sem.Object:
		d.Kind, d.Elem, d.Members = ir.RecordKind, l.debugType(t.Parent), l.debugFields(t)
	case kind == sem.Proc && t.Size == l.word:
		d.Kind, d.Elem = ir.PointerKind, &ir.DebugType{Kind: ir.RoutineKind}
	case kind == sem.Proc:
		code := &ir.DebugType{Kind: ir.PointerKind, Size: l.word, Elem: &ir.DebugType{Kind: ir.RoutineKind}}
		d.Kind, d.Members = ir.RecordKind, []ir.DebugMember{{Name: "Code", Type: code}, {Name: "Data", Type: l.debugType(pointer), Offset: l.word}}
	case t.IsAddress():
		d.Kind = ir.PointerKind
	default:
		d.Kind, d.Elem, d.Low, d.High = ir.ArrayKind, l.debugType(byteType), 0, t.Size-1
	}
}

// fillInstance lists inherited fields with the class's own, so that an object prints on one line.
func (l *lowerer) fillInstance(d *ir.DebugType, t *sem.Type) {
	if t.Parent != nil {
		l.fillInstance(d, t.Parent)
	}
	d.Members = append(d.Members, l.debugFields(t)...)
}

func (l *lowerer) debugFields(t *sem.Type) (members []ir.DebugMember) {
	for _, field := range t.Fields {
		if field.Name != nil {
			members = append(members, ir.DebugMember{Name: field.Name.Text, Type: l.debugType(field.Type), Offset: field.Offset, Bit: field.Bit, Width: field.Width})
		}
	}
	return members
}
