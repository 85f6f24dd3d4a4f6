package check

import "pxx/ir"

// Microsoft's layout, which gcc offers on x86. Bit-fields share a unit only while their types have one size, and a unit is never left half used.

// run is the unit that bit-fields are filling.
type run struct {
	size int64 // of their types, or 0 if none is open
	end  int64 // the bit after the unit
}

// closeRun moves past the rest of the open unit.
func (l *layout) closeRun() {
	if l.run.size > 0 && !l.isUnion {
		l.next = l.run.end
	}
	l.run = run{}
}

// microsoftBitField moves to the place of a bit-field, and gives the alignment that it asks of the record.
func (l *layout) microsoftBitField(f Field, width int64) (align int64) {
	size, wasOpen := f.Type.Size(), l.run.size > 0 && !l.isUnion
	isSameSize := wasOpen && size == l.run.size
	align = l.alignment(f)
	if width == 0 && !wasOpen {
		l.next = ir.AlignUp(l.next, 8*l.limited(max(f.Align, 1)))
		return 1
	}
	if width == 0 {
		align = l.limited(max(l.typeAlign(f.Type), f.Align))
	} else if f.Packed {
		align = 1
	}
	if isSameSize && width > 0 && l.next+width <= l.run.end {
		return align
	}
	l.closeRun()
	if isSameSize {
		l.next = ir.AlignUp(l.next, 8*l.limited(max(f.Align, 1)))
	} else {
		l.next = ir.AlignUp(l.next, 8*l.alignment(f))
	}
	if width > 0 {
		l.run = run{size, l.next + 8*size}
	}
	return align
}
