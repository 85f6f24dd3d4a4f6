package backends

import (
	"encoding/binary"
	"errors"

	"pxx/backends/codegen"
	"pxx/backends/elf"
	"pxx/ir"
)

const (
	functionAlign = 16
	// maxImageSize keeps every address within reach of a signed 32-bit displacement.
	maxImageSize = 0x7000_0000
)

// linker places a program's symbols in an image and patches the references between them.
type linker struct {
	*Program
	image     elf.Image
	sections  []elf.SectionID // of each symbol
	addresses []int64         // first from the start of the section, then absolute
}

func link(p *Program) (*elf.Image, error) {
	l := &linker{Program: p}
	l.image = elf.Image{Is64: p.Module.Layout.Ptr == ir.I64, Machine: p.Target.ELFMachine, Flags: p.Target.ELFFlags}
	l.sections = make([]elf.SectionID, len(p.Routines))
	l.addresses = make([]int64, len(p.Routines))
	l.placeCode()
	table := p.Module.Lookup(codegen.UnwindTable)
	if p.Reached[table] {
		l.defineUnwindTable(p.Module.Symbols[table])
	}
	if !l.placeData() {
		return nil, errors.New("the program's code and static data take more than 1.75 GiB")
	}
	l.image.AssignAddresses(p.Target.BaseAddress)
	l.assignAddresses()
	if p.Reached[table] {
		l.anchorUnwindTable(table)
	}
	l.image.Entry = l.addresses[p.Module.Lookup(codegen.EntryPoint)]
	err := l.relocate()
	return &l.image, err
}

func (l *linker) placeCode() {
	text := &l.image.Sections[elf.Text]
	for id, routine := range l.Routines {
		if routine != nil {
			l.place(id, elf.Text, int64(len(routine.Bytes)), functionAlign)
		}
	}
	text.Bytes = make([]byte, 0, text.Size)
	for id, routine := range l.Routines {
		if routine == nil {
			continue
		}
		for int64(len(text.Bytes)) < l.addresses[id] {
			text.Bytes = append(text.Bytes, l.Target.Filler)
		}
		text.Bytes = append(text.Bytes, routine.Bytes...)
	}
}

func (l *linker) place(id int, which elf.SectionID, size, align int64) {
	section := &l.image.Sections[which]
	section.Align = max(section.Align, align)
	l.sections[id], l.addresses[id] = which, ir.AlignUp(section.Size, max(align, 1))
	section.Size = l.addresses[id] + size
}

// placeData reports whether everything fits.
func (l *linker) placeData() bool {
	total := l.image.Sections[elf.Text].Size
	for id, s := range l.Module.Symbols {
		if !l.Reached[id] || l.Routines[id] != nil {
			continue
		}
		if total += min(s.Size, maxImageSize) + s.Align; total > maxImageSize {
			return false
		}
		switch {
		case s.Kind == ir.ReadOnly:
			l.place(id, elf.ReadOnly, s.Size, s.Align)
		case len(s.Bytes)+len(s.Relocs) > 0:
			l.place(id, elf.Data, s.Size, s.Align)
		default:
			l.place(id, elf.Zeroed, s.Size, s.Align)
		}
	}
	for _, which := range [...]elf.SectionID{elf.ReadOnly, elf.Data} {
		l.image.Sections[which].Bytes = make([]byte, l.image.Sections[which].Size)
	}
	return true
}

func (l *linker) assignAddresses() {
	for id, s := range l.Module.Symbols {
		if !l.Reached[id] {
			continue
		}
		l.addresses[id] += l.image.Sections[l.sections[id]].Address
		if routine := l.Routines[id]; routine != nil {
			l.image.Symbols = append(l.image.Symbols, elf.Symbol{Name: s.Name, Address: l.addresses[id], Size: int64(len(routine.Bytes))})
		} else if len(s.Bytes) > 0 {
			copy(l.bytesOf(ir.SymID(id)), s.Bytes)
		}
	}
}

// bytesOf gives the image's bytes from the start of a symbol on.
func (l *linker) bytesOf(id ir.SymID) []byte {
	section := &l.image.Sections[l.sections[id]]
	return section.Bytes[l.addresses[id]-section.Address:]
}

func (l *linker) relocate() error {
	for id := range ir.SymID(len(l.Routines)) {
		if !l.Reached[id] {
			continue
		}
		for _, r := range l.Module.Symbols[id].Relocs {
			place, value := l.bytesOf(id)[r.Offset:], l.addresses[r.Sym]+r.Addend
			if l.image.Is64 {
				binary.LittleEndian.PutUint64(place, uint64(value))
			} else {
				binary.LittleEndian.PutUint32(place, uint32(value))
			}
		}
		if l.Routines[id] == nil {
			continue
		}
		for _, r := range l.Routines[id].Relocs {
			if !l.Target.Relocate(r.Kind, l.bytesOf(id)[r.Offset:], l.addresses[id]+int64(r.Offset), l.addresses[r.Sym]+r.Addend) {
				return errors.New(l.Module.Symbols[r.Sym].Name + " is out of reach of " + l.Module.Symbols[id].Name)
			}
		}
	}
	return nil
}
