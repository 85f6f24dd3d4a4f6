package lower

import (
	"pxx/frontend/c/sem"
	"pxx/ir"
)

// describe gives nil if the debugger is to be told nothing about a function or a static object.
func (l *Lowerer) describe(o *sem.Object) *ir.DebugSymbol {
	if l.module.Debug == ir.NoDebug || o.IsString || o.Name == "" || o.Unit.File.Bundled {
		return nil
	}
	t := o.Type
	if t.Kind == sem.Function {
		t = t.Elem
	}
	return &ir.DebugSymbol{Language: ir.C, Name: o.Name, Pos: int32(o.Pos), Type: l.debugType(t)}
}

// describeLocals runs at the end of the entry block. A variable-length array shows as a pointer.
func (f *function) describeLocals() {
	if f.debug == nil || f.module.Debug < ir.DebugLocals {
		return
	}
	for _, o := range f.object.Body.Params {
		f.describeLocal(o, true)
	}
	for _, o := range f.locals {
		f.describeLocal(o, false)
	}
}

func (f *function) describeLocal(o *sem.Object, isParam bool) {
	if o.Name != "" && o.Home != ir.None {
		f.debug.Locals = append(f.debug.Locals, ir.DebugLocal{Name: o.Name, Pos: int32(o.Pos), Type: f.debugType(o.Type), IsParam: isParam, At: f.PlaceOf(o.Home)})
		o.Home = ir.None
	}
}

func (l *Lowerer) debugType(t *sem.Type) *ir.DebugType {
	t = t.Plain
	if t.Kind == sem.Void {
		return nil
	}
	if l.debugTypes[t] == nil {
		l.debugTypes[t] = &ir.DebugType{Name: t.Name}
		l.fillDebugType(l.debugTypes[t], t)
	}
	return l.debugTypes[t]
}

func (l *Lowerer) fillDebugType(d *ir.DebugType, t *sem.Type) {
	if t.Record != nil && t.Record.Tag != nil {
		d.Name = t.Record.Tag.Text
	}
	d.Size = t.Size()
	switch {
	case t.Kind == sem.Pointer || t.ByteSize != nil:
		d.Kind, d.Size, d.Elem = ir.PointerKind, l.ptr.Size(), l.debugType(t.Elem)
	case t.Kind == sem.Array:
		d.Kind, d.Elem, d.High = ir.ArrayKind, l.debugType(t.Elem), max(t.Len, 0)-1
	case t.Kind == sem.Function:
		d.Kind, d.Elem = ir.RoutineKind, l.debugType(t.Elem)
		for _, param := range t.Params {
			d.Members = append(d.Members, ir.DebugMember{Type: l.debugType(param.Type)})
		}
	case t.Kind == sem.Struct || t.Kind == sem.Union:
		d.Kind = ir.RecordKind + ir.DebugKind(t.Kind-sem.Struct)
		for _, m := range t.Record.Members {
			member := ir.DebugMember{Type: l.debugType(m.Type), Offset: m.Offset, Bit: m.Bit, Width: m.Width}
			if m.Name != nil {
				member.Name = m.Name.Text
			}
			d.Members = append(d.Members, member)
		}
	case t.Record != nil:
		d.Kind = ir.EnumKind
		for _, o := range t.Record.Enumerators {
			d.Members = append(d.Members, ir.DebugMember{Name: o.Name, Offset: o.Value})
		}
	case t.Kind == sem.Bool:
		d.Kind = ir.BooleanKind
	case t.Kind <= sem.UChar:
		d.Kind = ir.CharKind
		if t.Signed {
			d.Low = -128
		}
	case !t.IsInteger():
		d.Kind = ir.FloatKind
	case !t.Signed:
		d.Kind = ir.UnsignedKind
	}
}
