package check

import (
	"math"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// basics are the types that the compiler declares in System.
type basics struct {
	invalid, untyped *sem.Type
	// integers runs from ShortInt and Byte to Int64 and QWord.
	integers                                  []*sem.Type
	byteType, word, longInt, longWord         *sem.Type
	int64, qword, nativeInt, nativeUInt       *sem.Type
	boolean, char, wideChar                   *sem.Type
	single, double, extended, currency, comp  *sem.Type
	pointer, nilType, variant, emptySet       *sem.Type
	shortString, openString                   *sem.Type
	ansiString, unicodeString, wideString     *sem.Type
	text, untypedFile, typedFile, pendingType *sem.Type
}

func (c *checker) predeclareType(name string, t sem.Type) *sem.Type {
	t.Name, t.Unit = name, c.unit.Unit
	if t.Align == 0 {
		t.Align = t.Size
	}
	if t.Align == 8 {
		t.Align = c.Layout.WideAlign
	}
	c.insert(&sem.TypeName{Declared: c.declared(c.ident(name)), Type: &t})
	return &t
}

func (c *checker) predeclareCopy(name string, origin *sem.Type) *sem.Type {
	t := *origin
	t.Origin = origin
	return c.predeclareType(name, t)
}

func (c *checker) predeclare() {
	c.exported = true
	c.invalid, c.untyped = &sem.Type{Name: "<error>", Align: 1}, &sem.Type{Kind: sem.Untyped, Name: "untyped", Align: 1}
	c.pendingType = &sem.Type{Kind: sem.Untyped, Name: "routine or list", Align: 1}
	c.bad = &sem.Const{Typed: typed(c.invalid)}
	c.predeclareOrdinals()
	word := c.Layout.Ptr.Size()

	c.single = c.predeclareType("Single", sem.Type{Kind: sem.Real, Size: 4})
	c.double = c.predeclareType("Double", sem.Type{Kind: sem.Real, Size: 8})
	c.extended = c.predeclareCopy("Extended", c.double)
	c.predeclareCopy("CExtended", c.double)
	c.currency = c.predeclareType("Currency", sem.Type{Kind: sem.Fixed, Size: 8, Scale: 10000})
	c.comp = c.predeclareType("Comp", sem.Type{Kind: sem.Fixed, Size: 8, Scale: 1})

	c.pointer = c.predeclareType("Pointer", sem.Type{Kind: sem.Pointer, Size: word, Elem: c.untyped, Unsigned: true})
	c.nilType = &sem.Type{Kind: sem.Pointer, Name: "nil", Size: word, Align: word, Elem: c.untyped, Unsigned: true}
	c.emptySet = &sem.Type{Kind: sem.Set, Name: "[]", Size: 4, Align: 4, Elem: c.untyped}
	c.variant = c.predeclareType("Variant", sem.Type{Kind: sem.Variant, Size: 16, Align: 8})
	c.predeclareCopy("OleVariant", c.variant)

	c.shortString = c.predeclareType("ShortString", *c.shortStringOf(255))
	c.openString = c.predeclareCopy("OpenString", c.shortString)
	c.openString.Traits = sem.OpenString
	c.ansiString = c.predeclareType("AnsiString", sem.Type{Kind: sem.LongString, Size: word, Elem: c.char})
	c.unicodeString = c.predeclareType("UnicodeString", sem.Type{Kind: sem.LongString, Size: word, Elem: c.wideChar, CodePage: dialect.UTF16})
	c.wideString = c.predeclareCopy("WideString", c.unicodeString)

	// Their sizes follow when System declares TextRec and FileRec.
	c.text = c.predeclareType("Text", sem.Type{Kind: sem.File, Align: word, Elem: c.char, Traits: sem.TextFile})
	c.typedFile = c.predeclareType("TypedFile", sem.Type{Kind: sem.File, Align: word, Elem: c.byteType})
	c.untypedFile = &sem.Type{Kind: sem.File, Name: "file", Align: word, Elem: c.untyped}

	for _, entry := range intrinsics() {
		c.insert(&intrinsic{Declared: c.declared(c.ident(entry.name)), intrinsicEntry: entry})
	}
}

func (c *checker) predeclareOrdinals() {
	for i, names := range [...][2]string{{"ShortInt", "Byte"}, {"SmallInt", "Word"}, {"LongInt", "LongWord"}, {"Int64", "QWord"}} {
		size := int64(1) << i
		high := int64(math.MaxInt64) >> (64 - 8*size)
		c.integers = append(c.integers,
			c.predeclareType(names[0], sem.Type{Kind: sem.Integer, Size: size, Low: -high - 1, High: high}),
			c.predeclareType(names[1], sem.Type{Kind: sem.Integer, Size: size, High: high<<1 | 1, Unsigned: true}))
	}
	c.byteType, c.word, c.longInt, c.longWord = c.integer(1, true), c.integer(2, true), c.integer(4, false), c.integer(4, true)
	c.int64, c.qword = c.integer(8, false), c.integer(8, true)
	c.nativeInt, c.nativeUInt = c.integer(c.Layout.Ptr.Size(), false), c.integer(c.Layout.Ptr.Size(), true)

	for i, names := range [...][2]string{{"Boolean", "ByteBool"}, {"Boolean16", "WordBool"}, {"Boolean32", "LongBool"}, {"Boolean64", "QWordBool"}} {
		c.predeclareType(names[0], sem.Type{Kind: sem.Boolean, Size: 1 << i, High: 1, Unsigned: true})
		signed := c.integers[2*i]
		c.predeclareType(names[1], sem.Type{Kind: sem.Boolean, Size: 1 << i, Low: signed.Low, High: signed.High, Traits: sem.CBoolean})
	}
	c.boolean = c.systemType("boolean")
	c.insert(&sem.Constant{Declared: c.declared(c.ident("False")), Value: c.truth(false)})
	c.insert(&sem.Constant{Declared: c.declared(c.ident("True")), Value: c.truth(true)})
	c.char = c.predeclareType("Char", sem.Type{Kind: sem.Char, Size: 1, High: 0xFF, Unsigned: true})
	c.wideChar = c.predeclareType("WideChar", sem.Type{Kind: sem.Char, Size: 2, High: 0xFFFF, Unsigned: true})
}

// adoptFileLayout sizes the file types once System declares what they hold.
func (c *checker) adoptFileLayout(t *sem.Type) {
	switch t.Name {
	case "TextRec":
		c.text.Size = t.Size
	case "FileRec":
		c.typedFile.Size, c.untypedFile.Size = t.Size, t.Size
	}
}

// integer is the integer type of a size, which is a power of two.
func (b *basics) integer(size int64, unsigned bool) *sem.Type {
	i := 2 * min(size/2, 3)
	if unsigned {
		i++
	}
	return b.integers[i]
}

// integerLike is the integer type with the representation of t.
func (b *basics) integerLike(t *sem.Type) *sem.Type {
	return b.integer(t.Size, t.Unsigned || t.IsAddress())
}

// smallestInteger is the first integer type that holds both numbers, or else Int64.
func (b *basics) smallestInteger(low, high sem.Number) *sem.Type {
	for _, t := range b.integers {
		if t.Holds(low) && t.Holds(high) {
			return t
		}
	}
	return b.int64
}

func (b *basics) shortStringOf(capacity int64) *sem.Type {
	return &sem.Type{Kind: sem.ShortString, Size: capacity + 1, Align: 1, High: capacity, Elem: b.char}
}

// addressType is a type whose values are addresses.
func (b *basics) addressType(kind sem.Kind, elem *sem.Type) *sem.Type {
	return &sem.Type{Kind: kind, Size: b.pointer.Size, Align: b.pointer.Align, Elem: elem, Unsigned: true}
}

func ordinal(t *sem.Type, bits int64) *sem.Const { return &sem.Const{Typed: typed(t), Int: bits} }

// number is an integer constant of the smallest type that holds it.
func (b *basics) number(n sem.Number) *sem.Const { return ordinal(b.smallestInteger(n, n), n.Bits()) }
func (b *basics) small(n int64) *sem.Const       { return b.number(sem.NumberOf(n)) }
func (b *basics) native(n int64) *sem.Const      { return ordinal(b.nativeInt, n) }

func (b *basics) truth(holds bool) *sem.Const {
	if holds {
		return ordinal(b.boolean, 1)
	}
	return ordinal(b.boolean, 0)
}

func realConst(t *sem.Type, x float64) *sem.Const {
	if t.Size == 4 {
		x = float64(float32(x))
	}
	return &sem.Const{Typed: typed(t), Real: x}
}

func textConst(t *sem.Type, text string) *sem.Const { return &sem.Const{Typed: typed(t), Text: text} }
