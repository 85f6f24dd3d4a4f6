package backends

import (
	"encoding/binary"
	"path"

	"pxx/backends/codegen"
	"pxx/backends/dwarf"
	"pxx/backends/elf"
	"pxx/ir"
)

// describe lists the code in its order, and then the globals. The addresses are those known so far.
func (l *linker) describe() *dwarf.Program {
	p := &dwarf.Program{Registers: &l.Target.Registers, Word: l.Module.Layout.Ptr.Size(), Locate: l.options.Locate}
	for _, id := range l.codeOrder() {
		s := l.Module.Symbols[id]
		isOutermost := s.Name == codegen.EntryPoint || s.Name == "pxx.clone"
		p.Symbols = append(p.Symbols, dwarf.Symbol{Name: s.Name, Address: l.address(id), Code: l.Routines[id], Debug: s.Debug, IsOutermost: isOutermost})
	}
	for id, s := range l.Module.Symbols {
		if s.Debug != nil && s.Kind != ir.Code && l.chunks[id] != nil {
			p.Symbols = append(p.Symbols, dwarf.Symbol{Address: l.address(ir.SymID(id)), Debug: s.Debug})
		}
	}
	return p
}

// lineTable is what a program reads to describe its own backtraces; see docs/runtime.md.
// It runs once the code has its offsets, and before it has an address.
func (l *linker) lineTable() *chunk {
	var words []uint32
	names, offsets := []byte{0}, map[string]uint32{"": 0}
	nameAt := func(name string) uint32 {
		if _, known := offsets[name]; !known {
			offsets[name], names = uint32(len(names)), append(append(names, name...), 0)
		}
		return offsets[name]
	}
	p := l.describe()
	for _, s := range p.Symbols {
		switch {
		case s.Code == nil:
		case s.Debug == nil || p.Locate(s.Debug.Pos).File == "":
			words = append(words, uint32(s.Address), 0, nameAt(s.Name), 0)
		default:
			for _, row := range p.Rows(s) {
				words = append(words, uint32(row.Address), uint32(row.Line), nameAt(s.Debug.Name), nameAt(path.Base(row.File)))
			}
		}
	}
	words = append(words, uint32(l.image.Sections[elf.Text].Size), 0, 0, 0)
	bytes := binary.LittleEndian.AppendUint32(nil, uint32(len(words)/4))
	for _, word := range words {
		bytes = binary.LittleEndian.AppendUint32(bytes, word)
	}
	bytes = append(bytes, names...)
	return &chunk{section: elf.ReadOnly, bytes: bytes, size: int64(len(bytes)), align: 4}
}
