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
	relocGOTOffset = 9
	relocGOTPC     = 10
	relocGOTHint   = 43 // it allows a rewriting that we do not do
)

func relocations() codegen.Relocations {
	return codegen.Relocations{
		Address: relocAbsolute, Distance32: relocPC, Copy: relocCopy, Describe: describe, Apply: relocate, Stub: stub,
		Addend:    func(_ uint32, bytes []byte) int64 { return int64(int32(binary.LittleEndian.Uint32(bytes))) },
		SetAddend: func(_ uint32, bytes []byte, addend int64) { binary.LittleEndian.PutUint32(bytes, uint32(addend)) },
	}
}

func describe(kind uint32) (reach codegen.Reach, size int64) {
	switch kind {
	case relocAbsolute, relocGOTOffset, relocGOTPC:
		return codegen.Direct, 4
	case relocPC, relocPLT:
		return codegen.Called, 4
	case relocGOT, relocGOTHint:
		return codegen.ThroughTable, 4
	}
	return codegen.Unknown, 0
}

func relocate(kind uint32, bytes []byte, place, value int64) bool {
	if kind == relocPC || kind == relocPLT || kind == relocGOTPC {
		value -= place
	}
	binary.LittleEndian.PutUint32(bytes, uint32(value))
	return true
}

// stub is "jmp [entry]".
func stub(entry ir.SymID) *mach.Routine {
	return &mach.Routine{Bytes: []byte{0xFF, 0x25, 0, 0, 0, 0}, Relocs: []mach.Reloc{{Offset: 2, Kind: relocAbsolute, Sym: entry}}}
}
