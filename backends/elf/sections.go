package elf

import (
	"fmt"
	"slices"
)

// The tables of sections, symbols and relocations.

type sectionHeader struct {
	name                               string
	kind, flags, address, offset, size int64
	link, info, align, entrySize       int64
}

type stringTable struct {
	bytes []byte
}

func newStringTable() *stringTable { return &stringTable{[]byte{0}} }

func (t *stringTable) add(name string) int64 {
	offset := len(t.bytes)
	t.bytes = append(append(t.bytes, name...), 0)
	return int64(offset)
}

func (w *writer) contentHeaders() []sectionHeader {
	headers := []sectionHeader{
		{},
		{name: ".text", kind: sectionBits, flags: isAllocated | isCode},
		{name: ".rodata", kind: sectionBits, flags: isAllocated},
		{name: ".data", kind: sectionBits, flags: isAllocated | isWritable},
		{name: ".bss", kind: sectionNoBits, flags: isAllocated | isWritable},
		{name: ".init_array", kind: sectionInitArray, flags: isAllocated | isWritable},
		{name: ".fini_array", kind: sectionFiniArray, flags: isAllocated | isWritable},
		// An empty section of this name says that the stack need not be executable.
		{name: ".note.GNU-stack", kind: sectionBits, align: 1},
	}
	for id, s := range w.Sections {
		h := &headers[1+id]
		h.address, h.offset, h.size, h.align = s.Address, s.offset, s.Size, s.Align
	}
	if w.Relocatable {
		return headers
	}
	headers = headers[:1+InitArray]
	if w.Dynamic != nil {
		headers[1+Data].size = w.dynamicStart
		headers = append(headers, w.dynamicHeaders(int64(len(headers)))...)
	}
	return headers
}

// sectionTable appends the tables, and gives the offset and length of the one of sections.
func (w *writer) sectionTable() (offset, count int64) {
	headers, names := w.contentHeaders(), newStringTable()
	for _, extra := range w.Extras {
		headers = append(headers, sectionHeader{name: extra.Name, kind: sectionBits, offset: w.here(), size: int64(len(extra.Bytes)), align: 1})
		w.bytes = append(w.bytes, extra.Bytes...)
	}
	relocs := make([][]Reloc, len(headers)) // of each section
	for id, s := range w.Sections {
		if len(s.Relocs) > 0 {
			relocs[1+id] = s.Relocs
		}
	}
	for _, hook := range w.Hooks {
		h := headers[1+InitArray]
		if hook.Stops {
			h = headers[1+FiniArray]
		}
		h.name, h.offset, h.size, h.align = fmt.Sprintf("%s.%05d", h.name, hook.Priority), w.align(), w.sizes.word, w.sizes.word
		w.native(0)
		headers, relocs = append(headers, h), append(relocs, []Reloc{hook.Reloc})
	}
	symbols := int64(len(headers))
	if len(w.Symbols) > 0 {
		// The header holds the number of the first symbol that is not local.
		locals := slices.IndexFunc(w.Symbols, func(s Symbol) bool { return s.Global })
		if locals < 0 {
			locals = len(w.Symbols)
		}
		h := sectionHeader{name: ".symtab", kind: sectionSymbols, offset: w.align(), info: int64(1 + locals), align: 8, entrySize: w.sizes.symbol}
		w.symbolTable(w.Symbols, names)
		h.size = w.here() - h.offset
		headers = append(headers, h)
	}
	for id, list := range relocs {
		if len(list) > 0 {
			form := w.relocForm()
			h := sectionHeader{name: form.prefix + headers[id].name, kind: form.section, offset: w.align(), link: symbols, info: int64(id), align: 8}
			w.relocTable(list)
			h.size, h.entrySize = w.here()-h.offset, form.fields*w.sizes.word
			headers = append(headers, h)
		}
	}
	headers = append(headers, sectionHeader{name: ".strtab", kind: sectionStrings, offset: w.here(), align: 1})
	if len(w.Symbols) > 0 {
		headers[symbols].link = int64(len(headers) - 1)
	}
	return w.sectionHeaders(headers, names), int64(len(headers))
}

// sectionHeaders writes the names, which are the last section, and then the headers, whose offset it gives.
func (w *writer) sectionHeaders(headers []sectionHeader, names *stringTable) int64 {
	nameOffsets := make([]int64, len(headers))
	for i := 1; i < len(headers); i++ {
		nameOffsets[i] = names.add(headers[i].name)
	}
	headers[len(headers)-1].size = int64(len(names.bytes))
	w.bytes = append(w.bytes, names.bytes...)
	offset := w.align()
	for i, h := range headers {
		w.word(nameOffsets[i])
		w.word(h.kind)
		w.native(h.flags, h.address, h.offset, h.size)
		w.word(h.link)
		w.word(h.info)
		w.native(h.align, h.entrySize)
	}
	return offset
}

func (w *writer) symbolTable(symbols []Symbol, names *stringTable) {
	w.padTo(w.here() + w.sizes.symbol)
	for _, s := range symbols {
		w.word(names.add(s.Name))
		if !w.Is64 {
			w.native(s.Address, s.Size)
		}
		if s.Hidden {
			w.half(s.info() | hidden<<8)
		} else {
			w.half(s.info())
		}
		w.half((1 + int64(s.Section)) % (1 + int64(NoSection)))
		if w.Is64 {
			w.native(s.Address, s.Size)
		}
	}
}

// The visibilities that keep a symbol inside a shared library.
const internal, hidden = 1, 2

// info is a symbol's type and binding.
func (s *Symbol) info() (info int64) {
	if s.Section == Text {
		info = symbolFunction
	} else if s.Section != NoSection {
		info = symbolObject
	}
	if s.Global && s.Weak {
		return info | bindWeak<<4
	} else if s.Global {
		return info | bindGlobal<<4
	}
	return info
}

// relocForm is what depends on whether relocations hold their addends.
type relocForm struct {
	prefix               string
	section, tag, fields int64
}

func (im *Image) relocForm() relocForm {
	if im.AddendsInPlace {
		return relocForm{".rel", sectionRel, tagRel, 2}
	}
	return relocForm{".rela", sectionRela, tagRela, 3}
}

func (w *writer) relocTable(relocs []Reloc) {
	shift := 8
	if w.Is64 {
		shift = 32
	}
	for _, r := range relocs {
		w.native(r.Offset, r.Symbol<<shift|int64(r.Kind))
		if !w.AddendsInPlace {
			w.native(r.Addend)
		}
	}
}
