package lower

import (
	"cmp"
	"math/bits"
	"slices"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/target"
	"pxx/frontend/source"
	"pxx/ir"
)

// MaxDataSize bounds all variables together, each up to its last byte other than zero.
const MaxDataSize = 1 << 28

// image is the initial contents of a variable while they are written.
type image struct {
	*Lowerer
	*ir.Symbol
	relocs map[int64]int // by offset, the index in Relocs
}

func (l *Lowerer) fillData(s *ir.Symbol, o *sem.Object) {
	s.Size, s.Align = o.Size(), o.Alignment()
	if o.IsString {
		s.Bytes = []byte(o.Text)
		return
	}
	if o.Type.Kind == sem.Array && s.Size >= 16 {
		s.Align = max(s.Align, l.Facts.ArrayAlign)
	}
	d := image{Lowerer: l, Symbol: s}
	for _, init := range o.Inits {
		d.write(init)
	}
	s.Relocs = slices.DeleteFunc(s.Relocs, func(r ir.Reloc) bool { return r.Sym == 0 })
	slices.SortFunc(s.Relocs, func(a, b ir.Reloc) int { return cmp.Compare(a.Offset, b.Offset) })
}

// erase undoes earlier steps in a range.
func (d *image) erase(offset, size int64) {
	for at := offset; at < min(offset+size, int64(len(d.Bytes))); at++ {
		d.Bytes[at] = 0
		if i, found := d.relocs[at]; found {
			d.Relocs[i].Sym = 0
		}
	}
}

// admit counts the room for the contents up to an offset, before they take it.
func (d *image) admit(end int64) {
	d.dataSize += max(end-int64(len(d.Bytes)), 0)
	if d.dataSize > MaxDataSize {
		d.log.Fatalf(source.Pos(d.Pos), "the initialized variables are larger than the limit of 256 MiB")
	}
}

func (d *image) write(init sem.Init) {
	offset, t, value := init.Offset, init.Type, init.Value
	if m := init.BitField; m != nil {
		_, n, _ := value.StaticValue(d.ptr.Size())
		d.admit(offset + (m.Bit+m.Width+7)/8)
		d.PutBits(offset, m.Bit, m.Width, n)
		return
	}
	d.erase(offset, t.Size())
	switch {
	case value == nil:
	case t.Kind == sem.Array:
		text := value.Object.Text[:min(t.Size(), int64(len(value.Object.Text)))]
		d.admit(offset + int64(len(text)))
		d.PutText(offset, text)
	default:
		d.scalar(offset, t, value)
	}
}

func (d *image) scalar(offset int64, t *sem.Type, value *sem.Expr) {
	base, n, _ := value.StaticValue(d.ptr.Size())
	if base == nil && n == 0 {
		return
	}
	d.admit(offset + t.Size())
	switch {
	case base != nil:
		d.address(ir.Reloc{Offset: offset, Sym: d.symbol(base, value.Pos), Addend: d.ptr.Wrap(n)})
	case d.isWide(t):
		low, high := widen(uint64(value.Int), d.Facts.LongDouble)
		d.PutInt(offset, 8, int64(low))
		d.PutInt(offset+8, t.Size()-8, int64(high))
	case t.IsFloat():
		d.PutFloat(offset, t.Size(), value.Float())
	default:
		d.PutInt(offset, t.Size(), n)
	}
}

func (d *image) address(r ir.Reloc) {
	if d.relocs == nil {
		d.relocs = map[int64]int{}
	}
	d.Span(r.Offset, d.ptr.Size()) // so that erase comes by
	d.relocs[r.Offset] = len(d.Relocs)
	d.Relocs = append(d.Relocs, r)
}

// widen converts the bits of a double to the two words of a wider format. Both have an exponent of 15 bits.
func widen(double uint64, format target.FloatFormat) (low, high uint64) {
	const integerBit = 1 << 63
	exponent, mantissa := double>>52&0x7FF, double<<11|integerBit
	switch {
	case exponent == 0x7FF:
		exponent = 0x7FFF
	case exponent != 0:
		exponent += 16383 - 1023
	case mantissa == integerBit:
		mantissa = 0
	default:
		shift := uint64(bits.LeadingZeros64(mantissa - integerBit))
		exponent, mantissa = 16383-1022-shift, mantissa<<shift
	}
	top := double>>63<<15 | exponent
	if format == target.X87 {
		return mantissa, top
	}
	return mantissa << 49, top<<48 | mantissa<<1>>16
}
