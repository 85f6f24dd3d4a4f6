package backends

import (
	"errors"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"pxx/backends/codegen"
	"pxx/backends/elf"
	"pxx/backends/mach"
	"pxx/ir"
)

// Inputs are the objects, archives and shared libraries that a module is linked
// with. What an object defines stays Undefined in the module, and what it uses becomes a root there.
type Inputs struct {
	Target *codegen.Target
	Module *ir.Module

	Hooks []Hook

	chunks    map[ir.SymID]*chunk
	archives  []namedArchive
	libraries []*elf.Library
	objects   int
	used      []ir.SymID // the global symbols that objects refer to
}

// Hook is a constructor or a destructor: a Function of the module, or else the address in a word of an object.
type Hook struct {
	Function ir.SymID
	Holder   ir.SymID
	Offset   int64
	Priority int // the lowest starts first, and stops last
	Stops    bool
}

type namedArchive struct {
	name string
	*elf.Archive
}

// AddLibrary adds a shared library. If it has no Symbols, it is trusted to define whatever is missing.
func (in *Inputs) AddLibrary(library *elf.Library) {
	if !slices.ContainsFunc(in.libraries, func(old *elf.Library) bool { return old.Name == library.Name }) {
		// libc stays last, since it has outdated copies of some of libm's functions.
		at := slices.IndexFunc(in.libraries, func(old *elf.Library) bool { return old.Name == "libc.so.6" })
		if at < 0 {
			at = len(in.libraries)
		}
		in.libraries = slices.Insert(in.libraries, at, library)
	}
}

// IsDynamic reports whether there is a shared library.
func (in *Inputs) IsDynamic() bool { return len(in.libraries) > 0 }

// Defines reports whether one of the objects defines a symbol.
func (in *Inputs) Defines(id ir.SymID) bool { return in.chunks[id] != nil }

func (in *Inputs) mayImport(name string) bool {
	return slices.ContainsFunc(in.libraries, func(library *elf.Library) bool {
		_, found := library.Symbols[name]
		return found || library.Symbols == nil
	})
}

// IsImported reports whether a shared library is known to define a symbol.
func (in *Inputs) IsImported(name string) bool { return in.imported(name).Section != elf.NoSection }

// imported is what the libraries say of a symbol.
func (in *Inputs) imported(name string) elf.Symbol {
	for _, library := range in.libraries {
		if symbol, found := library.Symbols[name]; found {
			symbol.Version.Library = library.Name
			return symbol
		}
	}
	return elf.Symbol{Section: elf.NoSection}
}

// Wanted lists what the objects use and nothing defines so far.
func (in *Inputs) Wanted() (ids []ir.SymID) {
	for _, id := range in.used {
		if s := in.Module.Symbols[id]; s.Kind == ir.Undefined && !s.Weak && !in.Defines(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Uses reports whether an object refers to a symbol.
func (in *Inputs) Uses(id ir.SymID) bool { return slices.Contains(in.used, id) }

// Alias makes a symbol another name for a function.
func (in *Inputs) Alias(id ir.SymID, function string) {
	target := in.Module.Declare(function)
	in.Module.Symbols[target].Root = true
	in.define(in.Module.Symbols[id].Name, &chunk{inside: target})
}

// AddFile adds an object or an archive.
func (in *Inputs) AddFile(name, bytes string) error {
	if !elf.IsArchive(bytes) {
		return in.addObject(name, bytes)
	}
	archive, err := elf.ReadArchive(bytes)
	if err != nil {
		return errors.New(name + ": " + err.Error())
	}
	in.archives = append(in.archives, namedArchive{name, archive})
	return nil
}

// Resolve takes from the archives what the module lacks, and reports whether there was anything.
func (in *Inputs) Resolve() (added bool, err error) {
	for id := ir.SymID(1); int(id) < len(in.Module.Symbols) && len(in.archives) > 0; id++ {
		symbol := in.Module.Symbols[id]
		for _, archive := range in.archives {
			if symbol.Kind != ir.Undefined || symbol.Weak || in.Defines(id) {
				break
			}
			if member, found := archive.Take(symbol.Name); found {
				if err := in.addObject(archive.name, member); err != nil {
					return false, err
				}
				added = true
			}
		}
	}
	return added, nil
}

func (in *Inputs) addObject(name, bytes string) error {
	if in.Target.Interpreter == "" {
		return errors.New(name + ": objects cannot be linked in on " + in.Target.Name + "; build with -c, and give both to a linker")
	}
	object, err := elf.ReadObject(bytes, in.Target.ELFMachine)
	if err == nil {
		err = in.addSections(name, object)
	}
	if err != nil {
		return errors.New(name + ": " + err.Error())
	}
	return nil
}

func (in *Inputs) define(name string, c *chunk) ir.SymID {
	if in.chunks == nil {
		in.chunks = map[ir.SymID]*chunk{}
	}
	id := in.Module.Declare(name)
	in.chunks[id], in.Module.Symbols[id].Root = c, true
	return id
}

func (in *Inputs) addSections(name string, object *elf.Object) error {
	in.objects++
	ids := make([]ir.SymID, len(object.Sections))
	for i, s := range object.Sections {
		if s.ID != elf.NoSection {
			label := name + "(" + s.Name + ")#" + strconv.Itoa(in.objects) + "." + strconv.Itoa(i)
			ids[i] = in.define(label, &chunk{section: s.ID, bytes: s.Bytes, size: s.Size, align: s.Align})
		}
		if s.Starts || s.Stops {
			in.addHooks(ids[i], s)
		}
	}
	for _, symbol := range object.Symbols {
		if err := in.addSymbol(symbol, ids[symbol.Home]); err != nil {
			return err
		}
	}
	for i, s := range object.Sections {
		for _, r := range s.Relocs {
			if reach, _ := in.Target.Relocations.Describe(r.Kind); reach == codegen.Ignored {
				continue
			}
			reloc, err := in.translate(r, s.Bytes, object.Symbols[r.Symbol], ids)
			if err != nil {
				return err
			}
			in.chunks[ids[i]].relocs = append(in.chunks[ids[i]].relocs, reloc)
		}
	}
	for _, symbol := range object.Symbols {
		if id := in.Module.Lookup(symbol.Name); symbol.Global && symbol.Home == 0 && id != 0 {
			in.used = append(in.used, id)
		}
	}
	return nil
}

func (in *Inputs) addHooks(holder ir.SymID, s elf.ObjectSection) {
	priority, err := strconv.Atoi(strings.TrimPrefix(path.Ext(s.Name), "."))
	if err != nil {
		priority = math.MaxInt32
	}
	for word, offset := in.Module.Layout.Ptr.Size(), int64(0); offset+word <= s.Size; offset += word {
		in.Hooks = append(in.Hooks, Hook{0, holder, offset, priority, s.Stops})
	}
}

// addSymbol defines a global symbol that lies in the chunk home, or is common.
func (in *Inputs) addSymbol(symbol elf.ObjectSymbol, home ir.SymID) error {
	if !symbol.Global || home == 0 && !symbol.Common {
		return nil
	}
	id := in.Module.Declare(symbol.Name)
	old := in.Module.Symbols[id]
	switch taken := old.Kind != ir.Undefined || in.Defines(id); {
	case taken && (symbol.Weak || symbol.Common):
		return nil
	case taken && !old.Weak:
		return errors.New("'" + symbol.Name + "' is defined twice")
	case symbol.Common:
		in.define(symbol.Name, &chunk{section: elf.Zeroed, size: symbol.Size, align: symbol.Address})
	default:
		in.define(symbol.Name, &chunk{inside: home, offset: symbol.Address, size: symbol.Size})
	}
	*old = ir.Symbol{Name: old.Name, Root: true, Exported: true, Weak: symbol.Weak || symbol.Common, Hidden: symbol.Hidden}
	return nil
}

func (in *Inputs) translate(r elf.Reloc, section []byte, symbol elf.ObjectSymbol, ids []ir.SymID) (mach.Reloc, error) {
	reloc := mach.Reloc{Offset: int32(r.Offset), Kind: r.Kind, Sym: ids[symbol.Home], Addend: r.Addend}
	reach, size := in.Target.Relocations.Describe(r.Kind)
	switch {
	case reach == codegen.Unknown:
		return reloc, errors.New("relocation type " + strconv.Itoa(int(r.Kind)) + " is not supported")
	case r.Offset < 0 || r.Offset > int64(len(section))-size || !symbol.Global && reloc.Sym == 0:
		return reloc, errors.New("a relocation lies outside its section, or refers to nothing")
	case in.Target.Relocations.Addend != nil:
		reloc.Addend = in.Target.Relocations.Addend(r.Kind, section[r.Offset:])
	}
	switch {
	case symbol.Name == "_GLOBAL_OFFSET_TABLE_":
		// Its entries lie anywhere, so it counts as starting at address 0.
		reloc.Sym = 0
	case symbol.Global:
		isNew := in.Module.Lookup(symbol.Name) == 0
		reloc.Sym = in.Module.Declare(symbol.Name)
		used := in.Module.Symbols[reloc.Sym]
		used.Root, used.Weak = true, used.Weak || isNew && symbol.Weak
	case reach == codegen.ThroughTable:
		name := in.Module.Symbols[reloc.Sym].Name + "+" + strconv.FormatInt(symbol.Address, 10)
		reloc.Sym = in.define(name, &chunk{inside: reloc.Sym, offset: symbol.Address})
	default:
		reloc.Addend += symbol.Address
	}
	return reloc, nil
}
