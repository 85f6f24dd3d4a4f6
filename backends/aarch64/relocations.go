package aarch64

import (
	"encoding/binary"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// ELF relocation types.
const (
	relocAbsolute = 257
	relocPC64     = 260
	relocPC32     = 261
	relocPage     = 275
	relocAddLow   = 277
	relocLow8     = 278
	relocJump     = 282
	relocCall     = 283
	relocLow16    = 284
	relocLow32    = 285
	relocLow64    = 286
	relocLow128   = 299
	relocGOTPage  = 311
	relocGOTLow   = 312
	relocCopy     = 1024
	relocRelative = 1027
)

// lowScales gives the power of two by which each instruction scales an address's offset in its page.
var lowScales = map[uint32]int{relocAddLow: 0, relocLow8: 0, relocLow16: 1, relocLow32: 2, relocLow64: 3, relocGOTLow: 3, relocLow128: 4}

func relocations() codegen.Relocations {
	return codegen.Relocations{Address: relocAbsolute, Distance32: relocPC32, Copy: relocCopy, Relative: relocRelative, Describe: describe, Apply: relocate, Stub: stub}
}

func describe(kind uint32) (reach codegen.Reach, size int64) {
	switch kind {
	case relocAbsolute:
		return codegen.Absolute, 8
	case relocPC64:
		return codegen.Direct, 8
	case relocPC32, relocPage, relocAddLow, relocLow8, relocLow16, relocLow32, relocLow64, relocLow128:
		return codegen.Direct, 4
	case relocJump, relocCall:
		return codegen.Called, 4
	case relocGOTPage, relocGOTLow:
		return codegen.ThroughTable, 4
	}
	return codegen.Unknown, 0
}

func relocate(kind uint32, bytes []byte, place, value int64) bool {
	switch kind {
	case relocAbsolute:
		binary.LittleEndian.PutUint64(bytes, uint64(value))
	case relocPC64:
		binary.LittleEndian.PutUint64(bytes, uint64(value-place))
	case relocPC32:
		risc.Patch(bytes, value-place, 32, 0)
	case relocPage, relocGOTPage:
		risc.Patch(bytes, value>>12-place>>12, 2, 29)
		risc.Patch(bytes, (value>>12-place>>12)>>2, 19, 5)
	case relocJump, relocCall:
		risc.Patch(bytes, (value-place)/4, 26, 0)
		return risc.Fits(value-place, 28)
	default:
		risc.Patch(bytes, value&0xFFF>>lowScales[kind], 12, 10)
	}
	return true
}

// stub is "adrp x16, entry; ldr x16, [x16, :lo12:entry]; br x16".
func stub(entry ir.SymID) *mach.Routine {
	relocs := []mach.Reloc{{Kind: relocPage, Sym: entry}, {Offset: 4, Kind: relocLow64, Sym: entry}}
	return &mach.Routine{Bytes: risc.Words(0x90000010, 0xF9400210, 0xD61F0200), Relocs: relocs}
}
