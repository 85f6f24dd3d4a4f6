// Package elf reads and writes little-endian ELF files of either class, and reads archives of them.
package elf

import (
	"encoding/binary"

	"pxx/ir"
)

// SectionID names a section. They lie in memory in this order.
type SectionID uint8

const (
	Text SectionID = iota
	ReadOnly
	Data
	Zeroed
	InitArray // these two only in an object
	FiniArray
	NumSections
	NoSection = NumSections
)

// Section is Size bytes of memory. Zeroed has no Bytes.
type Section struct {
	Bytes       []byte
	Size, Align int64
	Address     int64
	Relocs      []Reloc
	offset      int64 // in the file
}

// Extra is a section that is not loaded.
type Extra struct {
	Name  string
	Bytes []byte
}

// Hook is a constructor or a destructor with a priority, which its section's name tells the linker.
type Hook struct {
	Reloc
	Priority int
	Stops    bool
}

// Symbol is a function if it lies in Text, and undefined if it lies in NoSection.
type Symbol struct {
	Name          string
	Address, Size int64
	Section       SectionID
	Global, Weak  bool
	Hidden        bool
	Version       Version // of a shared library's
}

// Reloc refers to a symbol by its number, counting from 1.
type Reloc struct {
	Offset, Symbol, Addend int64
	Kind                   uint32
}

// Image is the content of an executable or an object.
type Image struct {
	Is64, Relocatable bool
	Bare              bool // no loader reads the headers, so the code lies at the base address
	AddendsInPlace    bool // relocations have the form REL
	Machine           uint16
	Flags             uint32
	Entry             int64
	Sections          [NumSections]Section
	Symbols           []Symbol
	Dynamic           *Dynamic
	Extras            []Extra
	Hooks             []Hook // of an object

	dynamicStart int64 // in Data
}

// Numbers from the ELF specification.
const (
	typeObject, typeExecutable, typeShared = 1, 2, 3

	segmentLoad, segmentDynamic, segmentInterpreter, segmentStack = 1, 2, 3, 0x6474E551

	mayExecute, mayWrite, mayRead = 1, 2, 4

	sectionBits, sectionSymbols, sectionStrings, sectionRela, sectionDynamic = 1, 2, 3, 4, 6
	sectionNoBits, sectionRel, sectionDynamicSymbols                         = 8, 9, 11
	sectionInitArray, sectionFiniArray                                       = 14, 15

	isWritable, isAllocated, isCode, isGrouped, isThreadLocal = 1, 2, 4, 0x200, 0x400

	symbolObject, symbolFunction, symbolIndirect = 1, 2, 10
	bindGlobal, bindWeak                         = 1, 2
)

// pageSize is the largest that the targets' kernels use.
const pageSize = 0x10000

// recordSizes are the sizes of the records of one class.
type recordSizes struct {
	word, header, segment, section, symbol int64
}

func sizesOf(is64 bool) recordSizes {
	if is64 {
		return recordSizes{8, 64, 56, 64, 24}
	}
	return recordSizes{4, 52, 32, 40, 16}
}

func (im *Image) numSegments() int64 {
	switch {
	case im.Relocatable:
		return 0
	case im.isLibrary():
		return 4
	case im.Dynamic != nil:
		return 5
	}
	return 3
}

// AssignAddresses lays an executable out from base. Code and constants share a
// segment; the writable one follows directly in the file, and a page later in memory.
func (im *Image) AssignAddresses(base int64) {
	if data := &im.Sections[Data]; im.Dynamic != nil {
		tables := im.dynamicTables().bytes
		im.dynamicStart, data.Align = ir.AlignUp(data.Size, 8), max(data.Align, 8)
		data.Size = im.dynamicStart + int64(len(tables))
	}
	im.assignOffsets()
	if im.Bare {
		base -= im.Sections[Text].offset
	}
	for id := range InitArray {
		if id == Data && !im.Bare {
			base += pageSize
		}
		im.Sections[id].Address = base + im.Sections[id].offset
	}
}

func (im *Image) assignOffsets() {
	sizes := sizesOf(im.Is64)
	offset := sizes.header + im.numSegments()*sizes.segment
	for id := range NumSections {
		s := &im.Sections[id]
		s.Align = max(s.Align, 1)
		s.offset = ir.AlignUp(offset, s.Align)
		if id != Zeroed {
			offset = s.offset + s.Size
		}
	}
}

type writer struct {
	*Image
	sizes recordSizes
	bytes []byte
}

func (w *writer) half(n int64) { w.bytes = binary.LittleEndian.AppendUint16(w.bytes, uint16(n)) }
func (w *writer) word(n int64) { w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(n)) }

// native writes fields that are as wide as an address.
func (w *writer) native(fields ...int64) {
	for _, n := range fields {
		w.word(n)
		if w.Is64 {
			w.word(n >> 32)
		}
	}
}

func (w *writer) here() int64 { return int64(len(w.bytes)) }

func (w *writer) padTo(offset int64) { w.bytes = append(w.bytes, make([]byte, offset-w.here())...) }

func (w *writer) align() int64 {
	w.padTo(ir.AlignUp(w.here(), 8))
	return w.here()
}

// Write gives the bytes of the file.
func Write(im *Image) []byte {
	if im.Relocatable {
		im.assignOffsets()
	}
	w := &writer{im, sizesOf(im.Is64), make([]byte, 0, im.Sections[Zeroed].offset+int64(64*len(im.Symbols))+1024)}
	for id, s := range im.Sections {
		if SectionID(id) != Zeroed {
			w.padTo(s.offset)
			w.bytes = append(w.bytes, s.Bytes...)
		}
		if SectionID(id) == Data && im.Dynamic != nil {
			w.padTo(s.offset + im.dynamicStart)
			w.bytes = append(w.bytes, im.dynamicTables().bytes...)
		}
	}
	tableOffset, numSections := w.sectionTable()
	file := w.bytes
	w.bytes = file[:0]
	w.fileHeader(tableOffset, numSections)
	if !im.Relocatable {
		w.segments()
	}
	return file
}

func (w *writer) fileHeader(tableOffset, numSections int64) {
	kind, segments := int64(typeExecutable), w.sizes.header
	if w.Relocatable {
		kind, segments = typeObject, 0
	} else if w.isLibrary() {
		kind = typeShared
	}
	w.bytes = append(w.bytes, 0x7F, 'E', 'L', 'F', byte(w.sizes.word/4), 1, 1)
	w.padTo(16)
	w.half(kind)
	w.half(int64(w.Machine))
	w.word(1)
	w.native(w.Entry, segments, tableOffset)
	w.word(int64(w.Flags))
	for _, n := range [...]int64{w.sizes.header, w.sizes.segment, w.numSegments(), w.sizes.section, numSections, numSections - 1} {
		w.half(n)
	}
}

func (w *writer) segments() {
	text, constants, data, zeroed := &w.Sections[Text], &w.Sections[ReadOnly], &w.Sections[Data], &w.Sections[Zeroed]
	inData := func(kind, start, size int64) {
		start += w.dynamicStart
		w.segment(kind, mayRead|mayWrite, data.offset+start, data.Address+start, size, size, w.sizes.word)
	}
	if w.Dynamic != nil && !w.isLibrary() {
		inData(segmentInterpreter, 0, int64(len(w.Dynamic.Interpreter))+1)
	}
	if w.Dynamic != nil {
		entries := w.dynamicTables().entries
		inData(segmentDynamic, entries.start, entries.end-entries.start)
	}
	start, align := int64(0), int64(pageSize)
	if w.Bare {
		start, align = text.offset, 1
	}
	size := constants.offset + constants.Size - start
	w.segment(segmentLoad, mayRead|mayExecute, start, text.Address-text.offset+start, size, size, align)
	w.segment(segmentLoad, mayRead|mayWrite, data.offset, data.Address, data.Size, zeroed.Address+zeroed.Size-data.Address, align)
	w.segment(segmentStack, mayRead|mayWrite, 0, 0, 0, 0, w.sizes.word)
}

func (w *writer) segment(kind, flags, offset, address, fileSize, memorySize, align int64) {
	w.word(kind)
	if w.Is64 {
		w.word(flags)
	}
	w.native(offset, address, address, fileSize, memorySize)
	if !w.Is64 {
		w.word(flags)
	}
	w.native(align)
}
