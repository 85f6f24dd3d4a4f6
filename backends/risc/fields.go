package risc

import "encoding/binary"

// Fits reports whether n is a signed number of so many bits.
func Fits(n int64, bits int) bool { return n >= -1<<(bits-1) && n < 1<<(bits-1) }

// Field is the lowest bits of n, moved up by shift.
func Field(n int64, bits, shift int) uint32 { return uint32(n&(1<<bits-1)) << shift }

// Patch sets a field of the word that some bytes start with.
func Patch(bytes []byte, n int64, bits, shift int) {
	binary.LittleEndian.PutUint32(bytes, binary.LittleEndian.Uint32(bytes)&^Field(-1, bits, shift)|Field(n, bits, shift))
}

// Words gives the bytes of some instructions.
func Words(words ...uint32) (bytes []byte) {
	for _, word := range words {
		bytes = binary.LittleEndian.AppendUint32(bytes, word)
	}
	return bytes
}
