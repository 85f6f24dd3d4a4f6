package backends

import (
	"encoding/binary"

	"pxx/backends/elf"
	"pxx/backends/mach"
)

// The unwind table, whose format is in docs/runtime.md.

type unwindRow struct {
	start, pad, frameSize, saved uint32
}

// unwindTable runs once the code has its offsets.
func (l *linker) unwindTable() *chunk {
	var rows []unwindRow
	order := l.codeOrder()
	for _, id := range order {
		routine, base := l.Routines[id], uint32(l.chunks[id].offset)
		for _, region := range routine.Regions {
			row := unwindRow{frameSize: uint32(routine.FrameSize), saved: routine.SavedMask}
			if region.Pad != 0 {
				row.pad = base + uint32(region.Pad)
			}
			if n := len(rows); n > 0 {
				row.start = rows[n-1].start
				if row == rows[n-1] {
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
	toCode := mach.Reloc{Offset: 4, Kind: l.Target.Relocations.Distance32, Sym: order[0], Addend: 4 - l.chunks[order[0]].entry}
	return &chunk{section: elf.ReadOnly, bytes: bytes, size: int64(len(bytes)), align: 4, relocs: []mach.Reloc{toCode}}
}
