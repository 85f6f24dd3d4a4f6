package elf

import "pxx/ir"

// The section and symbol tables, which only tools read.

type sectionHeader struct {
	name                               string
	kind, flags, address, offset, size int64
	link, info, align, entrySize       int64
}

// stringTable holds the names of both sections and symbols.
type stringTable struct {
	bytes []byte
}

func (t *stringTable) add(name string) int64 {
	offset := len(t.bytes)
	t.bytes = append(append(t.bytes, name...), 0)
	return int64(offset)
}

// sectionTable appends the tables, and gives the offset and length of the one of sections.
func (w *writer) sectionTable() (offset, count int64) {
	headers := []sectionHeader{
		{},
		{name: ".text", kind: sectionBits, flags: isAllocated | isCode},
		{name: ".rodata", kind: sectionBits, flags: isAllocated},
		{name: ".data", kind: sectionBits, flags: isAllocated | isWritable},
		{name: ".bss", kind: sectionNoBits, flags: isAllocated | isWritable},
	}
	for id, s := range w.Sections {
		h := &headers[1+id]
		h.address, h.offset, h.size, h.align = s.Address, s.offset, s.Size, s.Align
	}
	names := &stringTable{bytes: []byte{0}}
	if len(w.Symbols) > 0 {
		headers = append(headers, w.symbolTable(names, int64(len(headers)+1)))
	}
	headers = append(headers, sectionHeader{name: ".strtab", kind: sectionStrings, offset: int64(len(w.bytes)), align: 1})
	nameOffsets := make([]int64, len(headers))
	for i := 1; i < len(headers); i++ {
		nameOffsets[i] = names.add(headers[i].name)
	}
	headers[len(headers)-1].size = int64(len(names.bytes))
	w.bytes = append(w.bytes, names.bytes...)

	offset = w.align()
	for i, h := range headers {
		w.word(nameOffsets[i])
		w.word(h.kind)
		w.native(h.flags, h.address, h.offset, h.size)
		w.word(h.link)
		w.word(h.info)
		w.native(h.align, h.entrySize)
	}
	return offset, int64(len(headers))
}

func (w *writer) align() int64 {
	w.padTo(ir.AlignUp(int64(len(w.bytes)), 8))
	return int64(len(w.bytes))
}

func (w *writer) symbolTable(names *stringTable, namesSection int64) sectionHeader {
	_, _, _, entrySize := w.sizes()
	offset := w.align()
	w.padTo(offset + entrySize)
	for _, s := range w.Symbols {
		w.word(names.add(s.Name))
		if !w.Is64 {
			w.native(s.Address, s.Size)
		}
		w.half(globalFunction)
		w.half(1 + int64(Text))
		if w.Is64 {
			w.native(s.Address, s.Size)
		}
	}
	size := int64(len(w.bytes)) - offset
	return sectionHeader{name: ".symtab", kind: sectionSymbols, offset: offset, size: size, link: namesSection, info: 1, align: 8, entrySize: entrySize}
}
