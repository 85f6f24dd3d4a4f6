package backends

import (
	"errors"

	"pxx/backends/codegen"
	"pxx/backends/elf"
	"pxx/backends/mach"
	"pxx/ir"
)

const (
	functionAlign = 16 // on x86
	// maxImageSize keeps every address within reach of a signed 32-bit displacement.
	maxImageSize = 0x7000_0000
)

// chunk is what a symbol stands for in the image: bytes of its own, or a place inside another's.
type chunk struct {
	section     elf.SectionID
	bytes       []byte // the rest of its size is zero
	size, align int64
	relocs      []mach.Reloc
	entry       int64 // where in it the symbol points
	inside      ir.SymID
	offset      int64 // in the section, or until it is placed in the other chunk
}

// linker places a program's symbols in an image and patches the references between them.
type linker struct {
	*Program
	image  elf.Image
	chunks []*chunk // by symbol; nil for what is unused or comes from elsewhere
}

// newLinker places the program's own code. The unwind table covers just that.
func newLinker(p *Program) *linker {
	l := &linker{Program: p, chunks: make([]*chunk, len(p.Routines))}
	l.image = elf.Image{Is64: p.Module.Layout.Ptr == ir.I64, Machine: p.Target.ELFMachine, Flags: p.Target.ELFFlags}
	l.image.Bare, l.image.AddendsInPlace = p.Target.Bare, p.Target.Relocations.Addend != nil
	for id, routine := range p.Routines {
		if routine != nil {
			l.chunks[id] = l.codeChunk(routine)
			l.chunks[id].align = max(l.chunks[id].align, p.Module.Symbols[id].Align)
		}
	}
	for _, id := range l.codeOrder() {
		l.place(l.chunks[id])
	}
	for id, s := range p.Module.Symbols {
		switch input := p.options.Inputs.chunks[ir.SymID(id)]; {
		case !p.Reached[id] || l.chunks[id] != nil:
		case s.Name == codegen.UnwindTable:
			l.chunks[id] = l.unwindTable()
		case s.Name == codegen.LineTable:
			l.chunks[id] = l.lineTable()
		case s.Kind != ir.Undefined:
			l.chunks[id] = l.dataChunk(s)
		case input != nil:
			l.chunks[id] = input
		}
	}
	return l
}

func (l *linker) codeChunk(r *mach.Routine) *chunk {
	c := &chunk{bytes: r.Bytes, size: int64(len(r.Bytes)), align: functionAlign, relocs: r.Relocs, entry: int64(r.Entry)}
	if l.Target.Registers.Link != mach.NoReg {
		c.align = 4
	}
	return c
}

// codeOrder lists the program's routines. The entry point comes first, where a board starts.
func (l *linker) codeOrder() (order []ir.SymID) {
	first := l.Module.Lookup(codegen.EntryPoint)
	if l.Routines[first] != nil {
		order = append(order, first)
	}
	for id, routine := range l.Routines {
		if routine != nil && ir.SymID(id) != first {
			order = append(order, ir.SymID(id))
		}
	}
	return order
}

func (l *linker) dataChunk(s *ir.Symbol) *chunk {
	c := &chunk{section: elf.Zeroed, bytes: s.Bytes, size: s.Size, align: s.Align}
	if l.Module.Layout.Strictness != ir.Lenient {
		c.align = max(c.align, 4)
	}
	for _, r := range s.Relocs {
		c.relocs = append(c.relocs, mach.Reloc{Offset: int32(r.Offset), Kind: l.Target.Relocations.Address, Sym: r.Sym, Addend: r.Addend})
	}
	switch {
	case s.Kind == ir.ReadOnly && (len(s.Relocs) == 0 || !l.options.Object):
		c.section = elf.ReadOnly
	case len(s.Bytes)+len(s.Relocs) > 0:
		c.section = elf.Data
	}
	return c
}

// add makes a symbol of the linker's own.
func (l *linker) add(name string, c *chunk) ir.SymID {
	id := l.Module.Declare(name)
	for int(id) >= len(l.chunks) {
		l.chunks = append(l.chunks, nil)
	}
	l.chunks[id] = c
	return id
}

func (l *linker) place(c *chunk) {
	section := &l.image.Sections[c.section]
	section.Align = max(section.Align, c.align)
	c.offset = ir.AlignUp(section.Size+c.entry, max(c.align, 1)) - c.entry
	section.Size = c.offset + c.size
}

// placeRest places all but the program's own code, and fills the sections.
func (l *linker) placeRest() error {
	total := l.image.Sections[elf.Text].Size
	for id, c := range l.chunks {
		if c == nil || c.inside != 0 || id < len(l.Routines) && l.Routines[id] != nil {
			continue
		}
		total += min(c.size, maxImageSize) + min(c.align, maxImageSize)
		if total > maxImageSize {
			return errors.New("the program's code and static data take more than 1.75 GiB")
		}
		l.place(c)
	}
	if end := l.Module.Lookup(codegen.ImageEnd); end != 0 {
		l.chunks[end] = &chunk{section: elf.Zeroed, offset: l.image.Sections[elf.Zeroed].Size}
	}
	for id := range elf.NumSections {
		if section := &l.image.Sections[id]; id != elf.Zeroed {
			section.Bytes = make([]byte, section.Size)
		}
	}
	for i := range l.image.Sections[elf.Text].Bytes {
		l.image.Sections[elf.Text].Bytes[i] = l.Target.Filler
	}
	for _, c := range l.chunks {
		if c != nil && c.inside != 0 {
			c.section, c.offset = l.chunks[c.inside].section, l.chunks[c.inside].offset+c.offset
		} else if c != nil && len(c.bytes) > 0 {
			copy(l.image.Sections[c.section].Bytes[c.offset:], c.bytes)
		}
	}
	return nil
}

// address is 0 for a weak symbol that nothing defines.
func (l *linker) address(id ir.SymID) int64 {
	c := l.chunks[id]
	if c == nil {
		return 0
	}
	return l.image.Sections[c.section].Address + c.offset + c.entry
}

// symbol describes a symbol as it now stands.
func (l *linker) symbol(id ir.SymID) elf.Symbol {
	s := l.Module.Symbols[id]
	symbol := elf.Symbol{Name: s.Name, Section: elf.NoSection, Global: true, Weak: s.Weak}
	if c := l.chunks[id]; c != nil {
		symbol.Section, symbol.Address, symbol.Size = c.section, l.address(id), c.size-c.entry
		symbol.Global, symbol.Hidden = s.Exported || !l.options.Object, s.Hidden
	}
	return symbol
}

// Executable links the program, or the shared library.
func (p *Program) Executable() ([]byte, error) {
	l := newLinker(p)
	imports, err := l.routeReferences()
	if err == nil {
		err = l.placeRest()
	}
	if err != nil {
		return nil, err
	}
	// The dynamic tables are made twice: to learn their size, and then with the addresses.
	l.image.Dynamic = l.dynamicTables(imports)
	base := p.Target.BaseAddress
	if p.Target.Bare {
		base = p.Target.BareAddress
	} else if p.options.Library != "" {
		base = 0
	}
	l.image.AssignAddresses(base)
	l.image.Dynamic = l.dynamicTables(imports)
	l.image.Entry = l.address(p.Module.Lookup(codegen.EntryPoint))
	for id, c := range l.chunks {
		if c == nil {
			continue
		}
		if err := l.relocate(ir.SymID(id)); err != nil {
			return nil, err
		}
		if c.section == elf.Text && !p.options.Strip {
			l.image.Symbols = append(l.image.Symbols, l.symbol(ir.SymID(id)))
		}
	}
	if p.Module.Debug != ir.NoDebug && !p.options.Strip {
		l.image.Extras = l.describe().Sections()
	}
	return elf.Write(&l.image), nil
}

func (l *linker) relocate(id ir.SymID) error {
	c := l.chunks[id]
	for _, r := range c.relocs {
		bytes := l.image.Sections[c.section].Bytes[c.offset+int64(r.Offset):]
		if !l.Target.Relocations.Apply(r.Kind, bytes, l.address(id)-c.entry+int64(r.Offset), l.address(r.Sym)+r.Addend) {
			return errors.New(l.Module.Symbols[r.Sym].Name + " is out of reach of " + l.Module.Symbols[id].Name)
		}
	}
	return nil
}

// Object gives a relocatable object, for another linker.
func (p *Program) Object() ([]byte, error) {
	l := newLinker(p)
	l.image.Relocatable = true
	for i, name := range [...]string{codegen.ObjectInit, codegen.ObjectFini} {
		if id := p.Module.Lookup(name); id != 0 {
			l.add(name+".entry", l.addressWord(id, elf.InitArray+elf.SectionID(i)))
		}
	}
	l.routeOwnReferences()
	if err := l.placeRest(); err != nil {
		return nil, err
	}
	// ELF wants the local symbols first.
	numbers := make([]int64, len(l.chunks))
	for _, global := range [...]bool{false, true} {
		for id := range ir.SymID(len(l.chunks)) {
			if symbol := l.symbol(id); (l.chunks[id] != nil || p.Reached[id]) && symbol.Global == global {
				l.image.Symbols = append(l.image.Symbols, symbol)
				numbers[id] = int64(len(l.image.Symbols))
			}
		}
	}
	for _, hook := range p.options.Inputs.Hooks {
		address := elf.Reloc{Symbol: numbers[hook.Function], Kind: p.Target.Relocations.Address}
		l.image.Hooks = append(l.image.Hooks, elf.Hook{Reloc: address, Priority: hook.Priority, Stops: hook.Stops})
	}
	for _, c := range l.chunks {
		for i := 0; c != nil && i < len(c.relocs); i++ {
			r, section := c.relocs[i], &l.image.Sections[c.section]
			section.Relocs = append(section.Relocs, elf.Reloc{Offset: c.offset + int64(r.Offset), Symbol: numbers[r.Sym], Kind: r.Kind, Addend: r.Addend})
			if l.image.AddendsInPlace {
				p.Target.Relocations.SetAddend(r.Kind, section.Bytes[c.offset+int64(r.Offset):], r.Addend)
			}
		}
	}
	return elf.Write(&l.image), nil
}

// addressWord is a word that holds the address of a symbol.
func (l *linker) addressWord(id ir.SymID, section elf.SectionID) *chunk {
	word := l.Module.Layout.Ptr.Size()
	return &chunk{section: section, size: word, align: word, relocs: []mach.Reloc{{Kind: l.Target.Relocations.Address, Sym: id}}}
}
