package elf

import "slices"

// Dynamic is what an executable or a shared library asks of the dynamic linker.
type Dynamic struct {
	Interpreter string
	Needed      []string
	Symbols     []Symbol
	Relocs      []Reloc
	// A library has a name, and the addresses of the functions that start and end it.
	Name       string
	Init, Fini int64
}

// Tags of the dynamic section.
const (
	tagNeeded, tagHash, tagStrings, tagSymbols, tagRela, tagRel = 1, 4, 5, 6, 7, 17
	tagStringsSize, tagSymbolEntry, tagSoname, tagDebug         = 10, 11, 14, 21
	tagInit, tagFini                                            = 12, 13
)

func (im *Image) isLibrary() bool { return im.Dynamic != nil && im.Dynamic.Name != "" }

// span is a part of the dynamic tables.
type span struct {
	start, end int64
}

// dynamicTables are the bytes that end the data section. The name of the interpreter comes first.
type dynamicTables struct {
	bytes                   []byte
	symbols, names, entries span
}

func (im *Image) dynamicTables() (t dynamicTables) {
	d, names, base := im.Dynamic, newStringTable(), im.Sections[Data].Address+im.dynamicStart
	w := &writer{im, sizesOf(im.Is64), append([]byte(d.Interpreter), 0)}
	var tags []int64
	for _, library := range d.Needed {
		tags = append(tags, tagNeeded, names.add(library))
	}
	if im.isLibrary() {
		tags = append(tags, tagSoname, names.add(d.Name), tagInit, d.Init, tagFini, d.Fini)
	}
	t.symbols.start = w.align()
	w.symbolTable(d.Symbols, names)
	t.symbols.end = w.here()
	tags = append(tags, tagSymbols, base+t.symbols.start, tagSymbolEntry, w.sizes.symbol)
	// The tags for the size of the table and of an entry follow the table's own.
	form := im.relocForm()
	tags = append(tags, form.tag, base+w.here(), form.tag+1, form.fields*w.sizes.word*int64(len(d.Relocs)), form.tag+2, form.fields*w.sizes.word)
	w.relocTable(d.Relocs)
	tags = append(tags, tagHash, base+w.here())
	w.hashTable(d.Symbols)
	tags = append(tags, w.versionTables(d.Symbols, names, base)...)
	tags = append(tags, tagStrings, base+w.here(), tagStringsSize, int64(len(names.bytes)), tagDebug, 0, 0, 0)
	t.names = span{w.here(), w.here() + int64(len(names.bytes))}
	w.bytes = append(w.bytes, names.bytes...)
	t.entries.start = w.align()
	w.native(tags...)
	t.bytes, t.entries.end = w.bytes, w.here()
	return t
}

// dynamicHeaders describe the tables to linkers, which unlike the dynamic one go by sections. The first is number first.
func (w *writer) dynamicHeaders(first int64) []sectionHeader {
	t, data := w.dynamicTables(), &w.Sections[Data]
	header := func(name string, kind int64, part span, link, entrySize int64) sectionHeader {
		start := w.dynamicStart + part.start
		return sectionHeader{
			name: name, kind: kind, flags: isAllocated | isWritable, address: data.Address + start, offset: data.offset + start,
			size: part.end - part.start, link: link, align: 1, entrySize: entrySize,
		}
	}
	symbols := header(".dynsym", sectionDynamicSymbols, t.symbols, first, w.sizes.symbol)
	symbols.info = 1
	return []sectionHeader{header(".dynstr", sectionStrings, t.names, 0, 0), symbols, header(".dynamic", sectionDynamic, t.entries, first, 2*w.sizes.word)}
}

// hashTable chains the symbols that are defined here.
func (w *writer) hashTable(symbols []Symbol) {
	buckets, chain := make([]int64, len(symbols)|1), make([]int64, 1+len(symbols))
	for i, s := range symbols {
		if bucket := &buckets[hash(s.Name)%uint32(len(buckets))]; s.Section != NoSection {
			chain[1+i], *bucket = *bucket, int64(1+i)
		}
	}
	for _, n := range slices.Concat([]int64{int64(len(buckets)), int64(len(chain))}, buckets, chain) {
		w.word(n)
	}
}

func hash(name string) (h uint32) {
	for i := range len(name) {
		h = h<<4 + uint32(name[i])
		h = (h ^ h>>24&0xF0) & 0x0FFFFFFF
	}
	return h
}
