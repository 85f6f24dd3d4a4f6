package elf

// Dynamic is what an executable asks of the dynamic linker.
type Dynamic struct {
	Interpreter string
	Needed      []string
	Symbols     []Symbol
	Relocs      []Reloc
}

// Tags of the dynamic section.
const (
	tagNeeded, tagHash, tagStrings, tagSymbols, tagRela, tagRel = 1, 4, 5, 6, 7, 17
	tagStringsSize, tagSymbolEntry, tagSoname, tagDebug         = 10, 11, 14, 21
)

// dynamicTables gives the bytes that end the data section: first the name of
// the interpreter, and last, from the offset entries on, the dynamic section.
func (im *Image) dynamicTables() (bytes []byte, entries int64) {
	d, names, base := im.Dynamic, newStringTable(), im.Sections[Data].Address+im.dynamicStart
	w := &writer{im, sizesOf(im.Is64), append([]byte(d.Interpreter), 0)}
	var tags []int64
	for _, library := range d.Needed {
		tags = append(tags, tagNeeded, names.add(library))
	}
	tags = append(tags, tagSymbols, base+w.align(), tagSymbolEntry, w.sizes.symbol)
	w.symbolTable(d.Symbols, names)
	// The tags for the size of the table and of an entry follow the table's own.
	form := im.relocForm()
	tags = append(tags, form.tag, base+w.here(), form.tag+1, form.fields*w.sizes.word*int64(len(d.Relocs)), form.tag+2, form.fields*w.sizes.word)
	w.relocTable(d.Relocs)
	tags = append(tags, tagHash, base+w.here())
	w.hashTable(d.Symbols)
	tags = append(tags, w.versionTables(d.Symbols, names, base)...)
	tags = append(tags, tagStrings, base+w.here(), tagStringsSize, int64(len(names.bytes)), tagDebug, 0, 0, 0)
	w.bytes = append(w.bytes, names.bytes...)
	entries = w.align()
	w.native(tags...)
	return w.bytes, entries
}

// hashTable has one bucket, which chains the few symbols that the executable defines.
func (w *writer) hashTable(symbols []Symbol) {
	chain, newest := make([]int64, 1+len(symbols)), int64(0)
	for i, s := range symbols {
		if s.Section != NoSection {
			chain[1+i], newest = newest, int64(1+i)
		}
	}
	for _, n := range append([]int64{1, int64(len(chain)), newest}, chain...) {
		w.word(n)
	}
}
