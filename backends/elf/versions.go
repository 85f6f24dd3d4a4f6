package elf

import "slices"

// A library may hold several versions of a symbol. The dynamic linker takes
// the oldest unless it is told otherwise, while headers describe the newest.

// Version names a version of a library's symbols. The zero value asks for none.
type Version struct {
	Library, Name string
	hash          int64
}

const (
	sectionVersionDefinitions, sectionSymbolVersions = 0x6FFFFFFD, 0x6FFFFFFF
	tagSymbolVersions, tagVersionNeeds, tagNeedCount = 0x6FFFFFF0, 0x6FFFFFFE, 0x6FFFFFFF
	unversioned, firstVersion, outdated              = 1, 2, 0x8000
)

// versions gives the number of each dynamic symbol's version, and what the numbers stand for.
func (r *reader) versions() (numbers []int64, defined map[int64]Version) {
	defined = map[int64]Version{}
	for _, h := range r.headers {
		if h.kind == sectionSymbolVersions {
			r.records(h, 2, func() { numbers = append(numbers, r.field(2)) })
		}
		for start, more := h.offset, h.kind == sectionVersionDefinitions; more; {
			r.at = start + 4
			number := r.field(4) & 0xFFFF
			hash := r.field(4)
			name := r.field(4)
			next := r.field(4)
			r.at = start + name
			if number >= firstVersion {
				defined[number] = Version{Name: r.name(h.link, r.field(4)), hash: hash}
			}
			start, more = start+next, next != 0
		}
	}
	return numbers, defined
}

// exports gives what a table of dynamic symbols defines, each in its current version.
func (r *reader) exports(table sectionHeader) map[string]Symbol {
	exported := map[string]Symbol{}
	numbers, defined := r.versions()
	for i, s := range r.symbols(table) {
		number := int64(unversioned)
		if i < len(numbers) {
			number = numbers[i]
		}
		s.Version = defined[number]
		if s.Home != 0 && number&outdated == 0 {
			exported[s.Name] = s.Symbol
		}
	}
	return exported
}

// versionTables writes the versions that the symbols ask for, and gives their tags.
func (w *writer) versionTables(symbols []Symbol, names *stringTable, base int64) []int64 {
	const recordSize = 16
	var needed []Version
	numbers := w.align()
	w.half(0)
	for _, s := range symbols {
		if s.Version.Name != "" && !slices.Contains(needed, s.Version) {
			needed = append(needed, s.Version)
		}
		w.half(int64(firstVersion + slices.Index(needed, s.Version)))
	}
	if len(needed) == 0 {
		return nil
	}
	needs := w.align()
	for i, v := range needed {
		w.half(1) // the format's revision
		w.half(1) // a record names one version
		w.word(names.add(v.Library))
		w.word(recordSize)
		w.word(2 * recordSize * int64(min(1, len(needed)-1-i))) // to the next, if any
		w.word(v.hash)
		w.half(0)
		w.half(int64(firstVersion + i))
		w.word(names.add(v.Name))
		w.word(0)
	}
	return []int64{tagSymbolVersions, base + numbers, tagVersionNeeds, base + needs, tagNeedCount, int64(len(needed))}
}
