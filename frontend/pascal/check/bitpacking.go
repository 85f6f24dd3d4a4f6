package check

import (
	"math/bits"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// In a bit-packed record or array an ordinal takes only the bits that it needs,
// from the lowest of each byte up. Any other value starts on a byte of its own.

// packedWidth is the number of bits of an ordinal type in a bit-packed one.
func packedWidth(t *sem.Type) int64 {
	switch {
	case t.Kind == sem.Boolean:
		return 1
	case isSignedWhenPacked(t):
		return int64(1 + bits.Len64(uint64(max(^t.Low, t.High))))
	}
	return int64(max(1, bits.Len64(uint64(t.High))))
}

func isSignedWhenPacked(t *sem.Type) bool { return t.Min().Less(sem.NumberOf(0)) }

// reserveBits places an ordinal field after the last bit in use.
func (s *structChecker) reserveBits(f *sem.Field) {
	start := 8*s.t.InstanceSize - s.spareBits
	f.Offset, f.Bit, f.Width = start/8, start%8, packedWidth(f.Type)
	s.t.InstanceSize = ir.AlignUp(start+f.Width, 8) / 8
	s.spareBits = 8*s.t.InstanceSize - start - f.Width
	if f.Bit == 0 && f.Width == 8*f.Type.Size {
		f.Width = 0
	}
}

// packArray turns a new array into a bit-packed one.
func packArray(t *sem.Type) {
	if !t.Elem.IsOrdinal() || packedWidth(t.Elem) == 8*t.Elem.Size {
		return
	}
	width := packedWidth(t.Elem)
	t.ElemWidth, t.Size = width, t.Count()/8*width+ir.AlignUp(t.Count()%8*width, 8)/8
	// fpc aligns it for the narrowest load that holds an element wherever it starts.
	span := width + 8 - min(8, width&-width)
	for t.Align = 1; 8*t.Align < span && t.Align < 8; {
		t.Align *= 2
	}
}

func bitsOf(x sem.Expr, t *sem.Type, start sem.Expr, width int64) sem.Expr {
	return &sem.Bits{Typed: typed(t), X: x, Start: start, Width: width, Signed: isSignedWhenPacked(t)}
}

// bitField narrows a reference to the field's first byte down to its bits.
func (c *checker) bitField(ref sem.Expr, f *sem.Field) sem.Expr {
	if f.Width == 0 || isBad(ref) {
		return ref
	}
	return bitsOf(ref, f.Type, c.native(f.Bit), f.Width)
}

// elementAt is an element of an array or a string, whose index is a native integer.
func (c *checker) elementAt(array, index sem.Expr, checked bool) sem.Expr {
	t := array.Type()
	if t.ElemWidth == 0 {
		return &sem.Index{Typed: typed(t.Elem), X: array, Index: index, Checked: checked}
	}
	if checked {
		bounds := *c.nativeInt
		bounds.Low, bounds.High = t.Low, t.High
		index = cast(&sem.Convert{Typed: typed(&bounds), X: index, Checked: true}, c.nativeInt)
	}
	start := c.wrapping(token.Star, c.wrapping(token.Minus, index, c.native(t.Low)), c.native(t.ElemWidth))
	return bitsOf(array, t.Elem, start, t.ElemWidth)
}

// packBits adds a constant to the value of a bit-packed type, as the bytes that it touches. They come in order.
func (c *checker) packBits(whole *sem.Compose, start, width int64, value sem.Expr) {
	k, isConst := value.(*sem.Const)
	if !isConst {
		c.errorf(c.pos, "an address cannot be bit-packed")
		return
	}
	for i := range width {
		offset, last := (start+i)/8, len(whole.Parts)-1
		if last < 0 || whole.Parts[last].Offset != offset {
			whole.Parts, last = append(whole.Parts, sem.Part{Offset: offset, Value: ordinal(c.byteType, 0)}), last+1
		}
		whole.Parts[last].Value.(*sem.Const).Int |= k.Int >> i & 1 << ((start + i) % 8)
	}
}
