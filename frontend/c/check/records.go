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
	record               *sem.Record
	pack                 int64 // the limit of #pragma pack, or 0
	next                 int64 // the first free bit
	isUnion, isMicrosoft bool
	isAligned            bool // a member asks for an alignment
	run                  run
	adjacent             []*sem.Member // the bit-fields since any other member
	groups               []bitGroup
}

// CompleteRecord ends the definition of a struct or union.
func (c *Checker) CompleteRecord(t *sem.Type, fields []Field, a *Attributes, pack int64) {
	r := t.Record
	l := layout{Checker: c, record: r, pack: pack, isUnion: t.Kind == sem.Union}
	l.isMicrosoft = c.Facts.HasMicrosoftLayout && (a.Has(sem.MicrosoftLayout) || c.Dialect.MicrosoftLayout && !a.Has(sem.GCCLayout))
	if len(fields) > MaxParts {
		c.log.Fatalf(fields[MaxParts].Pos, "%s has more members than the limit of %d", t.String(), MaxParts)
	}
	for i, f := range fields {
		f.Packed = f.Packed || a.Has(sem.Packed)
		if l.isUnion {
			l.closeGroup(max(r.Size, r.Align))
			l.next = 0
		}
		l.isAligned = l.isAligned || f.Align >= f.Type.Align() || f.Align > 0 && f.Width != nil
		switch {
		case !l.isValid(f, i == len(fields)-1):
			f.Type = c.Basic[sem.Bad]
			l.member(f)
		case f.Width != nil:
			l.bitField(f)
		default:
			l.member(f)
		}
		r.Size = max(r.Size, (l.next+7)/8)
		if r.Size > c.maxObjectSize() {
			c.log.Fatalf(f.Pos, "%s is too large", t.String())
		}
	}
	r.Align = max(r.Align, a.Align)
	l.closeRun()
	r.Size = ir.AlignUp(max(r.Size, (l.next+7)/8), r.Align)
	r.Complete, r.Transparent = true, a.Has(sem.TransparentUnion)
	l.closeGroup(r.Size)
	for _, group := range l.groups {
		for _, m := range group.members {
			l.chooseUnits(m, group)
		}
	}
	// On i386 a record that is like a long long is aligned like one.
	if l.isMicrosoft && r.Size == 8 && r.Align == 8 && !l.isAligned && a.Align == 0 {
		r.Align, r.Preferred = c.Layout.WideAlign, 8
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
	return l.limited(max(l.typeAlign(f.Type), f.Align))
}

// typeAlign is the same for both layouts, except for i386's numbers of 8 bytes.
func (l *layout) typeAlign(t *sem.Type) int64 {
	elem := t
	for elem.Kind == sem.Array {
		elem = elem.Elem
	}
	if l.isMicrosoft {
		return max(t.Align(), preferredAlign(elem))
	}
	return t.Align()
}

func (l *layout) add(m *sem.Member) {
	r := l.record
	r.Align, r.Natural = max(r.Align, m.Align), max(r.Natural, m.Align)
	if m.Width > 0 {
		r.Natural = max(r.Natural, m.Type.Align())
	}
	if m.Name != nil || m.Type.IsRecord() {
		r.Members = append(r.Members, m)
		r.HasConst = r.HasConst || m.Type.Is(sem.ConstQualified) || m.Type.IsRecord() && m.Type.Record.HasConst
	}
}

func (l *layout) member(f Field) {
	l.closeRun()
	align := l.alignment(f)
	offset := ir.AlignUp(l.next, 8*align) / 8
	l.closeGroup(offset)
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
	m := &sem.Member{Name: f.Name, Type: f.Type, Width: width, Align: l.alignment(f)}
	if l.pack > 0 {
		m.Align = l.limited(max(f.Type.Align(), f.Align)) // the pragma overrules packed
	}
	if l.isMicrosoft {
		m.Align = l.microsoftBitField(f, width)
	} else {
		l.next = ir.AlignUp(l.next, max(8*l.limited(f.Align), 1))
		mayStraddle, straddles := f.Packed || l.pack != 0, ir.AlignUp(l.next%unit+width, unit) > 8*f.Type.Size()
		if width == 0 || straddles && !mayStraddle {
			l.next = ir.AlignUp(l.next, unit)
		}
	}
	m.Offset, m.Bit = l.next/8, l.next%8
	if f.Name != nil || l.Facts.UnnamedBitFieldsAlign || l.isMicrosoft {
		l.add(m)
	}
	l.next += width
	if width > 0 {
		l.adjacent = append(l.adjacent, m)
	} else {
		l.closeGroup(m.Offset)
	}
}
