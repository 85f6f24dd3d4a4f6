package ir

// Conversions that take more than one instruction.

// LoadExtended reads a LongDouble, rounded to F64.
func (b *Builder) LoadExtended(address Value) Value {
	slot := b.NewSlot(8, 8)
	b.Emit(Inst{Op: NarrowMem, Args: [3]Value{slot, address}})
	return b.Load(F64, slot, 0)
}

// StoreExtended writes an F64 as a LongDouble.
func (b *Builder) StoreExtended(address, x Value) {
	slot := b.NewSlot(8, 8)
	b.Store(F64, slot, 0, x)
	b.Emit(Inst{Op: WidenMem, Args: [3]Value{address, slot}})
}

// UnsignedToFloat converts an unsigned I32 or I64, rounding once.
func (b *Builder) UnsignedToFloat(t Type, x Value) Value {
	if b.TypeOf(x) == I32 {
		return b.Convert(IntToFloat, t, b.ResizeInt(I64, x, false))
	}
	// Halve a huge number, keeping its lowest bit so that it rounds the same way, and double the result.
	huge := b.CompareInt(Lt, x, 0)
	half := b.Binary(Or, b.BinaryInt(ShrU, x, 1), b.BinaryInt(And, x, 1))
	converted := b.Convert(IntToFloat, t, b.Select(huge, half, x))
	return b.Select(huge, b.Binary(FAdd, converted, converted), converted)
}

// FloatToUnsigned converts towards zero, to an unsigned I32 or I64.
func (b *Builder) FloatToUnsigned(t Type, x Value) Value {
	if t == I32 {
		return b.Convert(Truncate, I32, b.Convert(FloatToInt, I64, x))
	}
	limit := b.Float(b.TypeOf(x), 1<<63)
	huge := b.Compare(Ge, x, limit)
	reduced := b.Convert(FloatToInt, I64, b.Select(huge, b.Binary(FSub, x, limit), x))
	return b.Binary(Xor, reduced, b.BinaryInt(Shl, b.ResizeInt(I64, huge, false), 63))
}
