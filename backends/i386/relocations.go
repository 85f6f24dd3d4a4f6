package i386

import (
	"encoding/binary"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/ir"
)

// ELF relocation types. The global offset table counts as starting at address 0.
const (
	relocAbsolute  = 1
	relocPC        = 2
	relocGOT       = 3
	relocPLT       = 4
	relocCopy      = 5
	relocRelative  = 8
	relocGOTOffset = 9
	relocGOTPC     = 10
	relocGOTHint   = 43  // it allows a rewriting that we do not do
	relocEntryPC   = 200 // our own, which never reaches a file
)

func relocations() codegen.Relocations {
	return codegen.Relocations{
		Address: relocAbsolute, Distance32: relocPC, Copy: relocCopy, Describe: describe, Apply: relocate, Stub: stub,
		Relative: relocRelative, Routed: map[uint32]uint32{relocEntryPC: relocPC, relocPLT: relocPC},
		Addend:    func(_ uint32, bytes []byte) int64 { return int64(int32(binary.LittleEndian.Uint32(bytes))) },
		SetAddend: func(_ uint32, bytes []byte, addend int64) { binary.LittleEndian.PutUint32(bytes, uint32(addend)) },
	}
}

func describe(kind uint32) (reach codegen.Reach, size int64) {
	switch kind {
	case relocAbsolute:
		return codegen.Absolute, 4
	case relocGOTOffset, relocGOTPC:
		return codegen.Direct, 4
	case relocPC, relocPLT:
		return codegen.Called, 4
	case relocGOT, relocGOTHint, relocEntryPC:
		return codegen.ThroughTable, 4
	}
	return codegen.Unknown, 0
}

func relocate(kind uint32, bytes []byte, place, value int64) bool {
	if kind == relocPC || kind == relocPLT || kind == relocGOTPC || kind == relocEntryPC {
		value -= place
	}
	binary.LittleEndian.PutUint32(bytes, uint32(value))
	return true
}

// stub is "call .+5; pop ecx; jmp [ecx + entry - .]". Unlike a linker's, it needs nothing in EBX.
func stub(entry ir.SymID) *mach.Routine {
	bytes := []byte{0xE8, 0, 0, 0, 0, 0x59, 0xFF, 0xA1, 0, 0, 0, 0}
	return &mach.Routine{Bytes: bytes, Relocs: []mach.Reloc{{Offset: 8, Kind: relocPC, Sym: entry, Addend: 3}}}
}
