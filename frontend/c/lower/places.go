package lower

import (
	"pxx/frontend/c/sem"
	"pxx/ir"
)

// place is where an object is.
type place struct {
	address  ir.Value
	offset   int64
	t        *sem.Type
	bitField *sem.Member
}

// place evaluates an expression that designates an object, or whose value is a struct.
func (f *function) place(e *sem.Expr) place {
	p := place{t: e.Type}
	switch o := e.Object; {
	case e.Op == sem.Deref:
		p.address = f.value(e.X)
	case e.Op == sem.Select:
		p = f.place(e.X)
		p.t, p.offset = e.Type, p.offset+e.Member.Offset
		if e.Member.Width > 0 {
			p.bitField = e.Member
		} else if e.Member.Align < e.Type.Plain.Align() {
			f.Distrust(p.address, f.Layout.Strictness)
		}
	case e.Op != sem.Var && e.Op != sem.Literal:
		p.address = f.value(e)
	case o.Class != sem.Automatic:
		p.address = f.SymAddr(f.symbol(o, e.Pos))
	case o.Type.ByteSize != nil:
		p.address = f.Load(f.ptr, f.home(o), 0)
	default:
		p.address = f.home(o)
		if e.Op == sem.Literal {
			f.startLife(o)
			f.initialize(o)
		}
	}
	return p
}

func (f *function) addressOf(p place) ir.Value { return f.BinaryInt(ir.Add, p.address, p.offset) }

// access sets the flags of the instructions that touch p.
func (f *function) access(p place) {
	if p.t.IsScalar() && p.t.Align() < p.t.Plain.Align() {
		f.Distrust(p.address, f.Layout.Strictness)
	}
	if p.t.Qualifiers&(sem.Volatile|sem.Atomic) != 0 {
		f.Flags = ir.Volatile
	}
}

// load gives the value at p. That of an aggregate is its address.
func (f *function) load(p place) (x ir.Value) {
	if f.isAtomicInParts(p.t) {
		return f.loadAtOnce(p)
	}
	if !p.t.IsScalar() {
		if p.t.Align() < p.t.Plain.Align() {
			f.Distrust(p.address, f.Layout.Strictness)
		}
		return f.addressOf(p)
	}
	f.access(p)
	switch {
	case p.bitField != nil:
		x = f.loadBits(p)
	case f.isWide(p.t):
		x = f.LoadExtended(f.addressOf(p))
	default:
		x = f.Load(p.t.Mem(), p.address, p.offset)
	}
	f.Flags = 0
	if p.t.Qualifiers&sem.Atomic != 0 {
		f.Emit(ir.Inst{Op: ir.Fence})
	}
	return x
}

// store writes x to p, and gives the value that p then has.
func (f *function) store(p place, x ir.Value) ir.Value {
	if f.isAtomicInParts(p.t) {
		return f.storeAtOnce(p, x)
	}
	isAtomic := p.t.Qualifiers&sem.Atomic != 0
	if isAtomic {
		f.Emit(ir.Inst{Op: ir.Fence})
	}
	f.access(p)
	switch {
	case !p.t.IsScalar():
		to := f.addressOf(p)
		f.CopyMem(to, x, p.t.Size(), p.t.Align())
		x = to
	case p.bitField != nil:
		f.storeBits(p, x)
		x = f.extractBits(x, 0, p.bitField.Width, p.t.Signed)
	case f.isWide(p.t):
		f.StoreExtended(f.addressOf(p), x)
	default:
		f.Store(p.t.Mem(), p.address, p.offset, x)
	}
	f.Flags = 0
	if isAtomic {
		f.Emit(ir.Inst{Op: ir.Fence})
	}
	return x
}

// extractBits gives width bits of x from a bit upwards, extended.
func (f *function) extractBits(x ir.Value, bit, width int64, signed bool) ir.Value {
	if all := f.TypeOf(x).Bits(); signed {
		return f.BinaryInt(ir.ShrS, f.BinaryInt(ir.Shl, x, all-bit-width), all-width)
	}
	return f.BinaryInt(ir.And, f.BinaryInt(ir.ShrU, x, bit), lowBits(width))
}

func lowBits(n int64) int64 { return int64(^uint64(0) >> (64 - n)) }

// shift moves x up by n bits, or down if n is negative, in the wider of its own type and t. The result is a t.
func (f *function) shift(t ir.Type, x ir.Value, n int64) ir.Value {
	if n < 0 {
		return f.ResizeInt(t, f.BinaryInt(ir.ShrU, x, -n), false)
	}
	return f.BinaryInt(ir.Shl, f.ResizeInt(t, x, false), n)
}

// through gives the place of a bit-field in units of one size, or of another if it is volatile.
func (p place) through(plain, volatile int64) place {
	if p.t.Is(sem.Volatile) {
		plain = volatile
	}
	if plain != p.bitField.Unit {
		m := p.bitField.Through(plain)
		p.offset, p.bitField = p.offset+m.Offset-p.bitField.Offset, &m
	}
	return p
}

func (f *function) loadBits(p place) ir.Value {
	p = p.through(p.bitField.Unit, p.bitField.Reading)
	m, t := p.bitField, p.t.Mem().Promoted()
	unit := ir.IntType(m.Unit, false)
	x := f.Load(unit, p.address, p.offset)
	if m.Bit+m.Width <= 8*m.Unit {
		return f.ResizeInt(t, f.extractBits(x, m.Bit, m.Width, p.t.Signed), p.t.Signed)
	}
	x = f.shift(t, x, -m.Bit)
	for at := int64(1); 8*at < m.Bit+m.Width; at++ {
		x = f.Binary(ir.Or, x, f.shift(t, f.Load(unit, p.address, p.offset+at), 8*at-m.Bit))
	}
	return f.extractBits(x, 0, m.Width, p.t.Signed)
}

func (f *function) storeBits(p place, x ir.Value) {
	p = p.through(p.bitField.Storing, p.bitField.Writing)
	m := p.bitField
	unit := ir.IntType(m.Unit, false)
	for at := int64(0); 8*at < m.Bit+m.Width; at += m.Unit {
		low, high := max(m.Bit-8*at, 0), min(m.Bit+m.Width-8*at, unit.Bits())
		piece := f.shift(unit.Promoted(), x, m.Bit-8*at)
		if high-low < unit.Bits() {
			mask := lowBits(high-low) << low
			piece = f.Binary(ir.Or, f.BinaryInt(ir.And, f.Load(unit, p.address, p.offset+at), ^mask), f.BinaryInt(ir.And, piece, mask))
		}
		f.Store(unit, p.address, p.offset+at, piece)
	}
}
