package check

import (
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
	"pxx/ir"
)

// Field is the declaration of a member.
type Field struct {
	Name   *token.Name
	Pos    source.Pos
	Type   *sem.Type
	Width  *sem.Expr // of a bit-field
	Align  int64
	Packed bool
}

// layout places the members of one struct or union as gcc does.
type layout struct {
	*Checker
	record *sem.Record
	pack   int64 // the limit of #pragma pack, or 0
	next   int64 // the first free bit
}

// CompleteRecord ends the definition of a struct or union.
func (c *Checker) CompleteRecord(t *sem.Type, fields []Field, a *Attributes, pack int64) {
	r := t.Record
	l := layout{Checker: c, record: r, pack: pack}
	if len(fields) > MaxParts {
		c.log.Fatalf(fields[MaxParts].Pos, "%s has more members than the limit of %d", t.String(), MaxParts)
	}
	for i, f := range fields {
		if f.Packed = f.Packed || a.Has(sem.Packed); t.Kind == sem.Union {
			l.next = 0
		}
		switch {
		case !l.isValid(f, i == len(fields)-1):
			f.Type = c.Basic[sem.Bad]
			l.member(f)
		case f.Width != nil:
			l.bitField(f)
		default:
			l.member(f)
		}
		if r.Size = max(r.Size, (l.next+7)/8); r.Size > c.maxObjectSize() {
			c.log.Fatalf(f.Pos, "%s is too large", t.String())
		}
	}
	r.Align = max(r.Align, a.Align)
	r.Size = ir.AlignUp(r.Size, r.Align)
	r.Complete, r.Transparent = true, a.Has(sem.TransparentUnion)
	for _, m := range r.Members {
		if m.Width > 0 {
			chooseUnit(m, r)
		}
	}
}

func (l *layout) isValid(f Field, isLast bool) bool {
	switch t := f.Type; {
	case t.Kind == sem.Bad:
	case f.Name != nil && l.record.Find(f.Name) != nil:
		l.log.Errorf(f.Pos, "the member '%s' is declared twice", f.Name.Text)
	case t.IsVariablyModified():
		l.log.Errorf(f.Pos, "a member cannot be a variable-length array")
	case t.Kind == sem.Array && !t.IsComplete() && !isLast:
		l.log.Errorf(f.Pos, "a flexible array must be the last member")
	case t.Kind != sem.Array && !t.IsComplete():
		l.log.Errorf(f.Pos, "a member cannot have the incomplete type %s", t.String())
	case f.Width != nil && !t.IsInteger():
		l.log.Errorf(f.Pos, "a bit-field must have an integer type, not %s", t.String())
	default:
		return true
	}
	return false
}

func (l *layout) limited(align int64) int64 {
	if l.pack > 0 {
		return min(align, l.pack)
	}
	return align
}

func (l *layout) alignment(f Field) int64 {
	if f.Packed {
		return l.limited(max(1, f.Align))
	}
	return l.limited(max(f.Type.Align(), f.Align))
}

func (l *layout) add(m *sem.Member) {
	r := l.record
	if r.Align, r.Natural = max(r.Align, m.Align), max(r.Natural, m.Align); m.Width > 0 {
		r.Natural = max(r.Natural, m.Type.Align())
	}
	if m.Name != nil || m.Type.IsRecord() {
		r.Members = append(r.Members, m)
		r.HasConst = r.HasConst || m.Type.Is(sem.ConstQualified) || m.Type.IsRecord() && m.Type.Record.HasConst
	}
}

func (l *layout) member(f Field) {
	align := l.alignment(f)
	offset := ir.AlignUp(l.next, 8*align) / 8
	l.add(&sem.Member{Name: f.Name, Type: f.Type, Offset: offset, Align: align})
	l.next = 8 * (offset + f.Type.Size())
}

func (l *layout) bitField(f Field) {
	width, limit, unit := l.Constant(f.Width), 8*f.Type.Size(), 8*f.Type.Align()
	if f.Type.Kind == sem.Bool {
		limit = 1
	}
	if width < 0 || width > limit || width == 0 && f.Name != nil {
		l.log.Errorf(f.Width.Pos, "the width of a bit-field of type %s must be from 1 to %d", f.Type.String(), limit)
		width = 1
	}
	if f.Align > 0 {
		l.next = ir.AlignUp(l.next, 8*l.limited(f.Align))
	}
	if width == 0 || !f.Packed && l.pack == 0 && l.next%unit+width > 8*f.Type.Size() {
		l.next = ir.AlignUp(l.next, unit)
	}
	if f.Name != nil || l.Facts.UnnamedBitFieldsAlign {
		offset, bit := l.next/8, l.next%8
		l.add(&sem.Member{Name: f.Name, Type: f.Type, Offset: offset, Bit: bit, Width: width, Align: l.alignment(f)})
	}
	l.next += width
}

// chooseUnit finds the smallest aligned piece of r that holds a bit-field.
func chooseUnit(m *sem.Member, r *sem.Record) {
	m.Unit = 1
	for unit := int64(1); unit <= min(r.Align, 8); unit *= 2 {
		if before := m.Offset % unit; 8*before+m.Bit+m.Width <= 8*unit {
			m.Offset, m.Bit, m.Unit = m.Offset-before, m.Bit+8*before, unit
			return
		}
	}
}
