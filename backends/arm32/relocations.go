package arm32

import (
	"encoding/binary"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/backends/risc"
	"pxx/ir"
)

// ELF relocation types. The address of a Thumb function is odd, and the global offset table counts as starting at address 0.
const (
	relocNone      = 0
	relocAbsolute  = 2
	relocPC        = 3
	relocThumbCall = 10
	relocCopy      = 20
	relocRelative  = 23
	relocGOTOffset = 24
	relocGOTPC     = 25
	relocGOT       = 26
	relocCall      = 28
	relocJump      = 29
	relocThumbJump = 30
	relocExchange  = 40 // marks a BX for processors that lack it
	relocLow       = 43
	relocHigh      = 44
	relocLowPC     = 45
	relocHighPC    = 46
	relocThumbLow  = 47
	relocThumbHigh = 48
	relocEntryPC   = 96
	// Some of the private types, which never reach a file.
	relocEntryLow    = 112
	relocEntryHigh   = 113
	relocEntryLowPC  = 114
	relocEntryHighPC = 115
)

func relocations() codegen.Relocations {
	return codegen.Relocations{
		Address: relocAbsolute, Distance32: relocPC, Copy: relocCopy, Describe: describe, Apply: relocate, Stub: stub,
		Addend: addend, SetAddend: insert,
		Relative: relocRelative, Routed: map[uint32]uint32{relocEntryLowPC: relocLowPC, relocEntryHighPC: relocHighPC},
	}
}

func describe(kind uint32) (reach codegen.Reach, size int64) {
	switch kind {
	case relocNone, relocExchange:
		return codegen.Ignored, 0
	case relocAbsolute, relocLow, relocHigh, relocThumbLow, relocThumbHigh:
		return codegen.Absolute, 4
	case relocPC, relocGOTOffset, relocGOTPC, relocLowPC, relocHighPC:
		return codegen.Direct, 4
	case relocCall, relocThumbCall:
		return codegen.Called, 4
	case relocJump, relocThumbJump:
		// A plain branch cannot change the instruction set.
		return codegen.ThroughStub, 4
	case relocGOT, relocEntryPC, relocEntryLow, relocEntryHigh, relocEntryLowPC, relocEntryHighPC:
		return codegen.ThroughTable, 4
	}
	return codegen.Unknown, 0
}

// scatter says that so many bits of a number, from one on, lie at a place in the instruction.
type scatter struct {
	from, bits, at int
}

// layout gives the places of a relocation's number, highest bits first.
func layout(kind uint32) []scatter {
	switch kind {
	case relocCall, relocJump:
		return []scatter{{2, 24, 0}}
	case relocThumbCall, relocThumbJump:
		return []scatter{{24, 1, 10}, {23, 1, 29}, {22, 1, 27}, {12, 10, 0}, {1, 11, 16}}
	case relocLow, relocHigh, relocLowPC, relocHighPC, relocEntryLow, relocEntryHigh, relocEntryLowPC, relocEntryHighPC:
		return []scatter{{12, 4, 16}, {0, 12, 0}}
	case relocThumbLow, relocThumbHigh:
		return []scatter{{12, 4, 0}, {11, 1, 10}, {8, 3, 28}, {0, 8, 16}}
	}
	return []scatter{{0, 32, 0}}
}

// flipped turns the distance of a Thumb branch into the form that is stored, or back.
func flipped(kind uint32, n int64) int64 {
	if (kind == relocThumbCall || kind == relocThumbJump) && n >= 0 {
		return n ^ 3<<22
	}
	return n
}

func addend(kind uint32, bytes []byte) (n int64) {
	word, places := int64(binary.LittleEndian.Uint32(bytes)), layout(kind)
	for _, s := range places {
		n |= word >> s.at & (1<<s.bits - 1) << s.from
	}
	unused := 64 - places[0].from - places[0].bits
	return flipped(kind, n<<unused>>unused)
}

func insert(kind uint32, bytes []byte, n int64) {
	for _, s := range layout(kind) {
		risc.Patch(bytes, flipped(kind, n)>>s.from, s.bits, s.at)
	}
}

func relocate(kind uint32, bytes []byte, place, value int64) bool {
	isThumb, reach := value&1, 33
	switch kind {
	case relocPC, relocGOTPC, relocEntryPC, relocLowPC, relocEntryLowPC:
		value -= place
	case relocHighPC, relocEntryHighPC:
		value = (value - place) >> 16
	case relocHigh, relocThumbHigh, relocEntryHigh:
		value >>= 16
	case relocCall:
		// BL, or BLX with one more bit of the distance.
		value, reach = value-place, 26
		risc.Patch(bytes, [...]int64{0xEB, 0xFA | value>>1&1}[isThumb], 8, 24)
	case relocJump:
		value, reach = value-place, 26
	case relocThumbCall:
		value, reach = value-place&^(2-2*isThumb), 25
		risc.Patch(bytes, isThumb, 1, 28)
	case relocThumbJump:
		value, reach = value-thumbPrefix-place, 25
	}
	insert(kind, bytes, value)
	return risc.Fits(value, reach)
}

// thumbPrefix is the size of "bx pc; nop", by which Thumb code enters a stub.
const thumbPrefix = 4

// stub is "movw r12, distance; movt r12, distance; ldr pc, [pc, r12]".
func stub(entry ir.SymID) *mach.Routine {
	relocs := []mach.Reloc{
		{Offset: thumbPrefix, Kind: relocLowPC, Sym: entry, Addend: -8 - pcAhead},
		{Offset: thumbPrefix + 4, Kind: relocHighPC, Sym: entry, Addend: -4 - pcAhead},
	}
	return &mach.Routine{Bytes: risc.Words(0x46C04778, 0xE300C000, 0xE340C000, 0xE79FF00C), Entry: thumbPrefix, Relocs: relocs}
}
