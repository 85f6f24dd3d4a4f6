package x86_64

import (
	"encoding/binary"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// ELF relocation types.
const (
	relocAbsolute64     = 1
	relocPC32           = 2
	relocPLT32          = 4
	relocCopy           = 5
	relocRelative       = 8
	relocGOTPC32        = 9
	relocAbsolute32     = 10
	relocAbsolute32S    = 11
	relocPC64           = 24
	relocGOTPC32Hint    = 41 // these two allow a rewriting that we do not do
	relocGOTPC32RexHint = 42
)

func relocations() codegen.Relocations {
	return codegen.Relocations{Address: relocAbsolute64, Distance32: relocPC32, Copy: relocCopy, Relative: relocRelative, Describe: describe, Apply: relocate, Stub: stub}
}

func describe(kind uint32) (reach codegen.Reach, size int64) {
	switch kind {
	case relocAbsolute64:
		return codegen.Absolute, 8
	case relocAbsolute32, relocAbsolute32S:
		return codegen.Absolute, 4
	case relocPC64:
		return codegen.Direct, 8
	case relocPC32:
		return codegen.Direct, 4
	case relocPLT32:
		return codegen.Called, 4
	case relocGOTPC32, relocGOTPC32Hint, relocGOTPC32RexHint:
		return codegen.ThroughTable, 4
	}
	return codegen.Unknown, 0
}

func relocate(kind uint32, bytes []byte, place, value int64) bool {
	if kind != relocAbsolute64 && kind != relocAbsolute32 && kind != relocAbsolute32S {
		value -= place
	}
	if kind == relocAbsolute64 || kind == relocPC64 {
		binary.LittleEndian.PutUint64(bytes, uint64(value))
		return true
	}
	binary.LittleEndian.PutUint32(bytes, uint32(value))
	return value == int64(int32(value))
}

// stub is "jmp [entry]".
func stub(entry ir.SymID) *mach.Routine {
	return &mach.Routine{Bytes: []byte{0xFF, 0x25, 0, 0, 0, 0}, Relocs: []mach.Reloc{{Offset: 2, Kind: relocPC32, Sym: entry, Addend: -4}}}
}
