// Package elf writes little-endian ELF executables of either class.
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
	NumSections
)

// Section is Size bytes of memory. Zeroed has no Bytes.
type Section struct {
	Bytes       []byte
	Size, Align int64
	Address     int64
	offset      int64 // in the file
}

// Symbol names a function, for debuggers and profilers.
type Symbol struct {
	Name          string
	Address, Size int64
}

// Image is the content of an executable.
type Image struct {
	Is64     bool
	Machine  uint16
	Flags    uint32
	Entry    int64
	Sections [NumSections]Section
	Symbols  []Symbol
}

// Numbers from the ELF specification.
const (
	typeExecutable = 2

	segmentLoad  = 1
	segmentStack = 0x6474E551

	mayExecute, mayWrite, mayRead = 1, 2, 4

	sectionBits, sectionSymbols, sectionStrings, sectionNoBits = 1, 2, 3, 8

	isWritable, isAllocated, isCode = 1, 2, 4

	globalFunction = 0x12
)

const (
	// pageSize is the largest that the targets' kernels use.
	pageSize    = 0x10000
	numSegments = 3
)

func (im *Image) sizes() (header, segment, section, symbol int64) {
	if im.Is64 {
		return 64, 56, 64, 24
	}
	return 52, 32, 40, 16
}

// AssignAddresses lays the sections out from base. Code and constants share a
// segment; the writable one follows directly in the file, and a page later in memory.
func (im *Image) AssignAddresses(base int64) {
	header, segment, _, _ := im.sizes()
	offset := header + numSegments*segment
	for id := range NumSections {
		s := &im.Sections[id]
		if id == Data {
			base += pageSize
		}
		s.Align = max(s.Align, 1)
		s.offset = ir.AlignUp(offset, s.Align)
		s.Address = base + s.offset
		offset = s.offset + s.Size
	}
}

type writer struct {
	*Image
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

func (w *writer) padTo(offset int64) {
	w.bytes = append(w.bytes, make([]byte, offset-int64(len(w.bytes)))...)
}

// Write gives the bytes of the file.
func Write(im *Image) []byte {
	w := &writer{Image: im, bytes: make([]byte, 0, im.Sections[Zeroed].offset+int64(64*len(im.Symbols))+1024)}
	for _, s := range im.Sections[:Zeroed] {
		w.padTo(s.offset)
		w.bytes = append(w.bytes, s.Bytes...)
	}
	tableOffset, numSections := w.sectionTable()
	file := w.bytes
	w.bytes = file[:0]
	w.fileHeader(tableOffset, numSections)
	w.segments()
	return file
}

func (w *writer) fileHeader(tableOffset, numSections int64) {
	header, segment, section, _ := w.sizes()
	class := byte(1)
	if w.Is64 {
		class = 2
	}
	w.bytes = append(w.bytes, 0x7F, 'E', 'L', 'F', class, 1, 1)
	w.padTo(16)
	w.half(typeExecutable)
	w.half(int64(w.Machine))
	w.word(1)
	w.native(w.Entry, header, tableOffset)
	w.word(int64(w.Flags))
	for _, n := range [...]int64{header, segment, numSegments, section, numSections, numSections - 1} {
		w.half(n)
	}
}

func (w *writer) segments() {
	text, constants, data, zeroed := &w.Sections[Text], &w.Sections[ReadOnly], &w.Sections[Data], &w.Sections[Zeroed]
	size := constants.offset + constants.Size
	w.segment(segmentLoad, mayRead|mayExecute, 0, text.Address-text.offset, size, size)
	w.segment(segmentLoad, mayRead|mayWrite, data.offset, data.Address, data.Size, zeroed.Address+zeroed.Size-data.Address)
	w.segment(segmentStack, mayRead|mayWrite, 0, 0, 0, 0)
}

func (w *writer) segment(kind, flags, offset, address, fileSize, memorySize int64) {
	w.word(kind)
	if w.Is64 {
		w.word(flags)
	}
	w.native(offset, address, address, fileSize, memorySize)
	if !w.Is64 {
		w.word(flags)
	}
	w.native(pageSize)
}
