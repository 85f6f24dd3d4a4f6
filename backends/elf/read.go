package elf

import (
	"errors"
	"strings"

	"pxx/ir"
)

// Object is a relocatable object that another compiler made.
type Object struct {
	Sections []ObjectSection
	Symbols  []ObjectSymbol
}

// ObjectSection has the ID NoSection if it is not loaded.
type ObjectSection struct {
	Name string
	ID   SectionID
	// Starts and Stops say that it lists constructors, or destructors.
	Starts, Stops bool
	Section
}

// ObjectSymbol lies in the section numbered Home, or is undefined if that is 0.
// A common one asks for zeroed memory, aligned as its Address says.
type ObjectSymbol struct {
	Symbol
	Home   int64
	Common bool
}

// Library is a shared library.
type Library struct {
	Name    string
	Symbols map[string]Symbol
}

// reader reads fields one after the other. Past the end of the file they are 0, and err is set.
type reader struct {
	file    string
	at      int64
	sizes   recordSizes
	headers []sectionHeader
	err     error
}

func (r *reader) fail(message string) {
	if r.err == nil {
		r.err = errors.New(message)
	}
}

func (r *reader) slice(offset, size int64) string {
	if offset < 0 || size < 0 || size > int64(len(r.file))-offset {
		r.fail("the file is cut short or damaged")
		return ""
	}
	return r.file[offset : offset+size]
}

func (r *reader) field(size int64) (n int64) {
	bytes := r.slice(r.at, size)
	for i := range len(bytes) {
		n |= int64(bytes[i]) << (8 * i)
	}
	r.at += size
	return n
}

func (r *reader) native() int64 { return r.field(r.sizes.word) }

func (r *reader) header(index int64) sectionHeader {
	if index >= int64(len(r.headers)) {
		r.fail("it refers to a section that it does not have")
		return sectionHeader{}
	}
	return r.headers[index]
}

// name reads from the string table in a section.
func (r *reader) name(table, offset int64) string {
	h := r.header(table)
	name, _, _ := strings.Cut(r.slice(h.offset+offset, h.size-offset), "\x00")
	return name
}

// open checks the file's header, and reads those of the sections.
func open(file string, kind int64, machine uint16) *reader {
	r := &reader{file: file, at: 16, sizes: sizesOf(strings.HasPrefix(file, "\x7FELF\x02"))}
	switch {
	case !strings.HasPrefix(file, "\x7FELF"):
		r.fail("it is not an ELF file")
	case r.field(2) != kind:
		r.fail("it is another kind of ELF file")
	case r.field(2) != int64(machine):
		r.fail("it is for another processor")
	}
	r.at += 4 + 2*r.sizes.word
	table := r.native()
	r.at += 4 + 4*2
	count := r.field(2)
	names := r.field(2)
	var nameOffsets []int64
	for r.at = table; count > 0 && r.err == nil; count-- {
		var h sectionHeader
		nameOffsets = append(nameOffsets, r.field(4))
		for _, field := range [...]*int64{&h.kind, &h.flags, &h.address, &h.offset, &h.size, &h.link, &h.info, &h.align, &h.entrySize} {
			if field == &h.kind || field == &h.link || field == &h.info {
				*field = r.field(4)
			} else {
				*field = r.native()
			}
		}
		r.headers = append(r.headers, h)
	}
	for i, offset := range nameOffsets {
		r.headers[i].name = r.name(names, offset)
	}
	return r
}

// records calls read for each record of a size in a section.
func (r *reader) records(h sectionHeader, size int64, read func()) {
	count := int64(len(r.slice(h.offset, h.size))) / size
	for i := int64(0); i < count && r.err == nil; i++ {
		r.at = h.offset + i*size
		read()
	}
}

func (r *reader) symbols(table sectionHeader) (symbols []ObjectSymbol) {
	const common, firstSpecial = 0xFFF2, 0xFF00
	r.records(table, r.sizes.symbol, func() {
		var s ObjectSymbol
		s.Name = r.name(table.link, r.field(4))
		place := func() {
			s.Address = r.native()
			s.Size = r.native()
		}
		if r.sizes.word == 4 {
			place()
		}
		info, visibility := r.field(1), r.field(1)&3
		s.Hidden = visibility == hidden || visibility == internal
		s.Home = r.field(2)
		if r.sizes.word == 8 {
			place()
		}
		s.Global, s.Weak, s.Common, s.Section = info>>4 != 0, info>>4 == bindWeak, s.Home == common, Data
		if info&15 == symbolFunction || info&15 == symbolIndirect {
			s.Section = Text
		}
		if s.Home >= firstSpecial {
			s.Home = 0
		}
		// Of a group that several objects hold, any one copy will do.
		s.Weak = r.header(s.Home).flags&isGrouped != 0 || s.Weak
		if s.Common && !isSensible(s.Size, s.Address) {
			r.fail("a common symbol has an impossible size or alignment")
		}
		symbols = append(symbols, s)
	})
	return symbols
}

func isSensible(size, align int64) bool {
	return size >= 0 && size < 1<<31 && align >= 0 && align <= pageSize && align&(align-1) == 0
}

func (r *reader) content(h sectionHeader) ObjectSection {
	s := ObjectSection{Name: h.name, ID: NoSection, Section: Section{Size: h.size, Align: h.align}}
	switch {
	case h.flags&isAllocated == 0 || h.name == ".eh_frame" || strings.HasPrefix(h.name, ".ARM.ex") || strings.HasPrefix(h.name, ".note"):
		return s
	case h.flags&isThreadLocal != 0:
		r.fail("thread-local variables are not supported")
	case !isSensible(h.size, h.align):
		r.fail("a section has an impossible size or alignment")
	}
	s.ID = Zeroed
	if h.kind == sectionNoBits {
		return s
	}
	s.ID, s.Bytes = ReadOnly, []byte(r.slice(h.offset, h.size))
	if h.flags&isCode != 0 {
		s.ID = Text
	} else if h.flags&isWritable != 0 {
		s.ID = Data
	}
	s.Starts, s.Stops = h.kind == sectionInitArray, h.kind == sectionFiniArray
	return s
}

// ReadObject reads a relocatable object.
func ReadObject(file string, machine uint16) (*Object, error) {
	r, o := open(file, typeObject, machine), &Object{}
	for _, h := range r.headers {
		o.Sections = append(o.Sections, r.content(h))
		if h.kind == sectionSymbols {
			o.Symbols = r.symbols(h)
		}
	}
	for _, h := range r.headers {
		if h.kind != sectionRela && h.kind != sectionRel {
			continue
		}
		r.header(h.info)
		if r.err == nil && o.Sections[h.info].ID < Zeroed {
			o.Sections[h.info].Relocs = r.relocs(h, len(o.Symbols))
		}
	}
	return o, r.err
}

func (r *reader) relocs(h sectionHeader, symbols int) (relocs []Reloc) {
	form := (&Image{AddendsInPlace: h.kind == sectionRel}).relocForm()
	r.records(h, form.fields*r.sizes.word, func() {
		var reloc Reloc
		kindSize := [...]int64{4: 1, 8: 4}[r.sizes.word]
		reloc.Offset = r.native()
		reloc.Kind = uint32(r.field(kindSize))
		reloc.Symbol = r.field(r.sizes.word - kindSize)
		if reloc.Symbol >= int64(symbols) {
			r.fail("a relocation refers to a symbol that is not there")
		}
		if h.kind == sectionRela {
			reloc.Addend = ir.IntType(r.sizes.word, true).Wrap(r.native())
		}
		relocs = append(relocs, reloc)
	})
	return relocs
}

// ReadLibrary reads a shared library's SONAME, if it has one, and what it defines.
func ReadLibrary(file string, machine uint16) (*Library, error) {
	r, library := open(file, typeShared, machine), &Library{Symbols: map[string]Symbol{}}
	for _, h := range r.headers {
		switch h.kind {
		case sectionDynamicSymbols:
			library.Symbols = r.exports(h)
		case sectionDynamic:
			r.records(h, 2*r.sizes.word, func() {
				if r.native() == tagSoname {
					library.Name = r.name(h.link, r.native())
				}
			})
		}
	}
	return library, r.err
}
