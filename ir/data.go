package ir

import "math"

// The contents of data. All targets are little-endian, and zeros at the end are not stored.

// Span gives a range of a symbol's bytes, which grow to hold it.
func (s *Symbol) Span(offset, size int64) []byte {
	if missing := offset + size - int64(len(s.Bytes)); missing > 0 {
		s.Bytes = append(s.Bytes, make([]byte, missing)...)
	}
	return s.Bytes[offset : offset+size]
}

// PutText writes the bytes of a string.
func (s *Symbol) PutText(offset int64, text string) {
	copy(s.Span(offset, int64(len(text))), text)
}

// PutInt writes the low bytes of n where there are zeros so far.
func (s *Symbol) PutInt(offset, size, n int64) {
	if n == 0 {
		return
	}
	bytes := s.Span(offset, size)
	for i := range bytes {
		bytes[i] = byte(n >> (8 * i))
	}
}

// PutFloat writes x in four or eight bytes, where there are zeros so far.
func (s *Symbol) PutFloat(offset, size int64, x float64) {
	if size == 4 {
		s.PutInt(offset, size, int64(math.Float32bits(float32(x))))
	} else {
		s.PutInt(offset, size, int64(math.Float64bits(x)))
	}
}

// PutBits replaces width bits, from a bit of the byte at offset, by the low ones of n.
func (s *Symbol) PutBits(offset, bit, width, n int64) {
	bytes := s.Span(offset, (bit+width+7)/8)
	for i := range width {
		at, shift := (bit+i)/8, (bit+i)%8
		bytes[at] = bytes[at]&^(1<<shift) | byte(n>>i&1)<<shift
	}
}

// IntAt reads an unsigned number of at most eight bytes.
func (s *Symbol) IntAt(offset, size int64) (n int64) {
	for i := min(offset+size, int64(len(s.Bytes))) - 1; i >= offset; i-- {
		n = n<<8 | int64(s.Bytes[i])
	}
	return n
}
