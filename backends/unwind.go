package backends

import (
	"encoding/binary"

	"pxx/backends/elf"
	"pxx/ir"
)

// The unwind table, whose format is in docs/runtime.md.

type unwindRow struct {
	start, pad, frameSize, saved uint32
}

// defineUnwindTable runs once the code has its offsets.
func (l *linker) defineUnwindTable(table *ir.Symbol) {
	var rows []unwindRow
	for id, routine := range l.Routines {
		if routine == nil {
			continue
		}
		base := uint32(l.addresses[id])
		for _, region := range routine.Regions {
			row := unwindRow{frameSize: uint32(routine.FrameSize), saved: routine.SavedMask}
			if region.Pad != 0 {
				row.pad = base + uint32(region.Pad)
			}
			if n := len(rows); n > 0 {
				if row.start = rows[n-1].start; row == rows[n-1] {
					continue
				}
			}
			row.start = base + uint32(region.Start)
			rows = append(rows, row)
		}
	}
	rows = append(rows, unwindRow{start: uint32(l.image.Sections[elf.Text].Size)})
	bytes := binary.LittleEndian.AppendUint64(nil, uint64(len(rows)))
	for _, row := range rows {
		for _, word := range [...]uint32{row.start, row.pad, row.frameSize, row.saved} {
			bytes = binary.LittleEndian.AppendUint32(bytes, word)
		}
	}
	table.Kind, table.Bytes, table.Size, table.Align = ir.ReadOnly, bytes, int64(len(bytes)), 4
}

// anchorUnwindTable fills in the distance from the table to the code.
func (l *linker) anchorUnwindTable(table ir.SymID) {
	binary.LittleEndian.PutUint32(l.bytesOf(table)[4:], uint32(l.image.Sections[elf.Text].Address-l.addresses[table]))
}
