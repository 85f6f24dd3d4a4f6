// Package dwarf writes version 4 of the DWARF debugging format for a linked program.
package dwarf

import (
	"encoding/binary"

	"pxx/backends/elf"
	"pxx/backends/mach"
	"pxx/ir"
)

// Place is a line of source. The zero value stands for one that is not the user's.
type Place struct {
	File string
	Line int
}

// Symbol is a routine, or without Code a global.
type Symbol struct {
	Name        string // in the symbol table
	IsOutermost bool   // it has no caller
	Address     int64
	Code        *mach.Routine
	Debug       *ir.DebugSymbol // nil if only its frame is to be described
}

// Program is what is to be described.
type Program struct {
	Registers *mach.Registers
	Word      int64
	Symbols   []Symbol
	Locate    func(pos int32) Place
}

// unit is the symbols that one file declares.
type unit struct {
	file    string
	symbols []Symbol
}

type writer struct {
	*Program
	info, lines, ranges buffer
	entries             entries
	types               typeTable
}

// Sections gives the sections of the debugging information.
func (p *Program) Sections() []elf.Extra {
	w := &writer{Program: p}
	w.entries = entries{info: &w.info, word: p.Word, codes: map[string]int64{}}
	w.types.numbers = map[*ir.DebugType]int64{}
	for _, u := range p.units() {
		w.unit(u)
	}
	w.resolveTypes()
	w.entries.abbreviations.bytes(0)
	return []elf.Extra{
		{Name: ".debug_info", Bytes: w.info}, {Name: ".debug_abbrev", Bytes: w.entries.abbreviations},
		{Name: ".debug_line", Bytes: w.lines}, {Name: ".debug_ranges", Bytes: w.ranges}, {Name: ".debug_frame", Bytes: p.frames()},
	}
}

func (p *Program) units() (units []*unit) {
	byFile := map[string]*unit{}
	for _, s := range p.Symbols {
		if s.Debug == nil {
			continue
		}
		file := p.Locate(s.Debug.Pos).File
		if byFile[file] == nil && file != "" {
			byFile[file] = &unit{file: file}
			units = append(units, byFile[file])
		}
		if u := byFile[file]; u != nil {
			u.symbols = append(u.symbols, s)
		}
	}
	return units
}

// buffer is the bytes of a section.
type buffer []byte

func (b *buffer) bytes(list ...byte) { *b = append(*b, list...) }
func (b *buffer) text(s string)      { *b = append(append(*b, s...), 0) }
func (b *buffer) unsigned(n int64)   { *b = binary.AppendUvarint(*b, uint64(n)) }

func (b *buffer) signed(n int64) {
	for ; n < -64 || n > 63; n >>= 7 {
		b.bytes(byte(n) | 0x80)
	}
	b.bytes(byte(n) & 0x7F)
}

func (b *buffer) fixed(size, n int64) {
	for i := range size {
		b.bytes(byte(n >> (8 * i)))
	}
}

// counted puts the length of what fill writes before it.
func (b *buffer) counted(fill func()) {
	start := len(*b)
	b.fixed(4, 0)
	fill()
	binary.LittleEndian.PutUint32((*b)[start:], uint32(len(*b)-start-4))
}
