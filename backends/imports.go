package backends

import (
	"errors"
	"slices"

	"pxx/backends/codegen"
	"pxx/backends/elf"
	"pxx/backends/mach"
	"pxx/ir"
)

// The dynamic linker fills in only whole addresses in writable data, all at
// start-up. Every other reference to a shared library is led through such a word.

// importSite is a place that the dynamic linker fills in.
type importSite struct {
	holder ir.SymID
	mach.Reloc
}

// routeReferences makes the table entries, stubs and copies that references need.
func (l *linker) routeReferences() (sites []importSite, err error) {
	kinds := &l.Target.Relocations
	isDynamic, isLibrary := l.options.Inputs.IsDynamic(), l.options.Library != ""
	for id := ir.SymID(0); int(id) < len(l.chunks); id++ {
		c := l.chunks[id]
		for i := 0; c != nil && i < len(c.relocs); i++ {
			r := &c.relocs[i]
			name := l.Module.Symbols[r.Sym].Name
			switch reach, _ := kinds.Describe(r.Kind); {
			case reach == codegen.ThroughTable:
				r.Sym = l.tableEntry(r.Sym)
			case reach == codegen.ThroughStub:
				r.Sym = l.stub(r.Sym)
			case !isDynamic || r.Sym == 0:
			case r.Kind == kinds.Address && c.section != elf.Text && (isLibrary || l.chunks[r.Sym] == nil):
				c.section, sites = elf.Data, append(sites, importSite{id, *r})
				if l.isLookedUp(r.Sym) {
					r.Sym = 0 // so that the word holds only the addend
				}
			case isLibrary && reach == codegen.Absolute:
				return nil, l.needsPIC(id)
			case l.chunks[r.Sym] != nil:
			case reach == codegen.Called || l.options.Inputs.imported(name).Section == elf.Text:
				r.Sym = l.stub(r.Sym)
			case isLibrary:
				return nil, l.needsPIC(id)
			default:
				// An object from elsewhere expects the variable nearby, so the library is given a copy to use.
				size := l.options.Inputs.imported(name).Size
				if size == 0 {
					return nil, errors.New("cannot tell the size of '" + name + "' without its library; compile " + l.Module.Symbols[id].Name + " with -fPIC")
				}
				l.chunks[r.Sym] = &chunk{section: elf.Zeroed, size: size, align: mach.StackAlign}
				sites = append(sites, importSite{r.Sym, mach.Reloc{Kind: kinds.Copy, Sym: r.Sym}})
			}
		}
	}
	return sites, nil
}

// isLookedUp reports whether it is the dynamic linker that finds a symbol. So it is with an exported variable, which may be copied.
func (l *linker) isLookedUp(id ir.SymID) bool {
	c := l.chunks[id]
	if c != nil && c.inside != 0 && l.chunks[c.inside] != nil {
		c = l.chunks[c.inside]
	}
	return c == nil || c.section != elf.Text && slices.ContainsFunc(l.options.Exports, func(e Export) bool { return e.Symbol == id })
}

func (l *linker) needsPIC(id ir.SymID) error {
	return errors.New(l.Module.Symbols[id].Name + " cannot be part of a shared library; compile it with -fPIC")
}

// routeOwnReferences makes the table entries and stubs that an object must hold itself.
func (l *linker) routeOwnReferences() {
	kinds := &l.Target.Relocations
	for id := range len(l.chunks) {
		for i := 0; l.chunks[id] != nil && i < len(l.chunks[id].relocs); i++ {
			r := &l.chunks[id].relocs[i]
			switch reach, _ := kinds.Describe(r.Kind); {
			case kinds.Routed[r.Kind] == 0:
				continue
			case reach == codegen.ThroughTable:
				r.Sym = l.tableEntry(r.Sym)
			case l.chunks[r.Sym] == nil:
				r.Sym = l.stub(r.Sym)
			}
			r.Kind = kinds.Routed[r.Kind]
		}
	}
}

func (l *linker) tableEntry(id ir.SymID) ir.SymID {
	name := l.Module.Symbols[id].Name + "@got"
	if known := l.Module.Lookup(name); known != 0 {
		return known
	}
	return l.add(name, l.addressWord(id, elf.Data))
}

func (l *linker) stub(id ir.SymID) ir.SymID {
	name := l.Module.Symbols[id].Name + "@plt"
	if known := l.Module.Lookup(name); known != 0 {
		return known
	}
	return l.add(name, l.codeChunk(l.Target.Relocations.Stub(l.tableEntry(id))))
}

// dynamicTables gives nil for a static executable.
func (l *linker) dynamicTables(sites []importSite) *elf.Dynamic {
	if len(l.options.Inputs.libraries) == 0 {
		return nil
	}
	d := &elf.Dynamic{Interpreter: l.Target.Interpreter}
	for _, library := range l.options.Inputs.libraries {
		d.Needed = append(d.Needed, library.Name)
	}
	numbers := map[ir.SymID]int64{}
	if l.options.Library != "" {
		l.describeLibrary(d, numbers)
	}
	for _, site := range sites {
		place := l.address(site.holder) + int64(site.Offset)
		if l.options.Library != "" && !l.isLookedUp(site.Sym) {
			d.Relocs = append(d.Relocs, elf.Reloc{Offset: place, Kind: l.Target.Relocations.Relative, Addend: l.address(site.Sym) + site.Addend})
			continue
		}
		if numbers[site.Sym] == 0 {
			symbol := l.symbol(site.Sym)
			symbol.Version = l.options.Inputs.imported(symbol.Name).Version
			d.Symbols = append(d.Symbols, symbol)
			numbers[site.Sym] = int64(len(d.Symbols))
		}
		d.Relocs = append(d.Relocs, elf.Reloc{Offset: place, Symbol: numbers[site.Sym], Kind: site.Kind, Addend: site.Addend})
	}
	return d
}

// describeLibrary adds what a shared library offers, and numbers those symbols.
func (l *linker) describeLibrary(d *elf.Dynamic, numbers map[ir.SymID]int64) {
	d.Name = l.options.Library
	d.Init, d.Fini = l.address(l.Module.Lookup(codegen.ObjectInit)), l.address(l.Module.Lookup(codegen.ObjectFini))
	for _, export := range l.options.Exports {
		symbol := l.symbol(export.Symbol)
		symbol.Name = export.Name
		d.Symbols = append(d.Symbols, symbol)
		numbers[export.Symbol] = int64(len(d.Symbols))
	}
}
