package check

import (
	"math/bits"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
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
	t.Traits |= sem.BitPacked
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
	return bitsOf(ref, f.Type, c.NativeConst(f.Bit), f.Width)
}

// elementAt is an element of an array or a string, whose index is a native integer.
func (c *checker) elementAt(array, index sem.Expr, checked bool) sem.Expr {
	t := array.Type()
	if t.ElemWidth == 0 {
		return &sem.Index{Typed: typed(t.Elem), X: array, Index: index, Checked: checked}
	}
	if checked {
		bounds := *c.NativeInt
		bounds.Low, bounds.High = t.Low, t.High
		index = cast(&sem.Convert{Typed: typed(&bounds), X: index, Checked: true}, c.NativeInt)
	}
	start := c.wrapping(token.Star, c.wrapping(token.Minus, index, c.NativeConst(t.Low)), c.NativeConst(t.ElemWidth))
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
			whole.Parts, last = append(whole.Parts, sem.Part{Offset: offset, Value: typing.OrdinalConst(c.Byte, 0)}), last+1
		}
		whole.Parts[last].Value.(*sem.Const).Int |= k.Int >> i & 1 << ((start + i) % 8)
	}
}

// pack is Pack(Loose, From, Packed) and Unpack(Packed, Loose, From), which copy as many elements as the packed array has.
func (c *intrinsicCall) pack() sem.Expr {
	s := c.steps()
	var loose, packed sem.Expr
	looseAt, packedAt := 0, 2
	if c.name == "Pack" {
		loose, packed = c.arg(looseAt), c.variable(c.args[packedAt])
	} else {
		looseAt, packedAt = 1, 0
		loose, packed = c.variable(c.args[looseAt]), c.arg(packedAt)
	}
	t := packed.Type()
	switch {
	case !loose.Type().IsArray() || loose.Type().Is(sem.BitPacked):
		return c.refuse(looseAt, loose, "an array that is not packed")
	case !t.Is(sem.BitPacked) || !typing.Equivalent(t.Elem, loose.Type().Elem):
		return c.refuse(packedAt, packed, "a bit-packed array of the same elements")
	}
	loose, packed = s.once(loose), s.once(packed)
	shift := s.keep(c.wrapping(token.Minus, c.indexValue(loose.Type(), c.args[looseAt+1]), c.NativeConst(t.Low)))
	if k, isConst := shift.(*sem.Const); isConst && loose.Type().Kind == sem.Array && c.has(dialect.RangeChecks) && (k.Int+t.Low < loose.Type().Low || k.Int+t.High > loose.Type().High) {
		return c.errorf(c.args[looseAt+1].Pos(), "from here on, %s does not have %d elements", loose.Type(), t.Count())
	}
	index := c.temp(c.NativeInt)
	target, source := c.elementAt(packed, index, false), c.elementAt(loose, c.wrapping(token.Plus, index, shift), c.has(dialect.RangeChecks))
	if c.name == "Unpack" {
		target, source = source, target
	}
	s.add(&sem.For{At: c.at(), Var: index, From: c.NativeConst(t.Low), To: c.NativeConst(t.High), Body: c.store(target, source)})
	return s.yield(nil)
}
