package check

import (
	"math"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// What System has before its source is read: the basic types and the intrinsics.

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
	c.Invalid, c.Untyped = &sem.Type{Name: "<error>", Align: 1}, &sem.Type{Kind: sem.Untyped, Name: "untyped", Align: 1}
	c.Pending = &sem.Type{Kind: sem.Untyped, Name: "routine or list", Align: 1}
	c.bad = &sem.Const{Typed: typed(c.Invalid)}
	c.predeclareOrdinals()
	word := c.Layout.Ptr.Size()

	c.Single = c.predeclareType("Single", sem.Type{Kind: sem.Real, Size: 4})
	c.Double = c.predeclareType("Double", sem.Type{Kind: sem.Real, Size: 8})
	c.Extended = c.predeclareCopy("Extended", c.Double)
	c.predeclareCopy("CExtended", c.Double)
	c.Currency = c.predeclareType("Currency", sem.Type{Kind: sem.Fixed, Size: 8, Scale: 10000})
	c.Comp = c.predeclareType("Comp", sem.Type{Kind: sem.Fixed, Size: 8, Scale: 1})

	c.Pointer = c.predeclareType("Pointer", sem.Type{Kind: sem.Pointer, Size: word, Elem: c.Untyped, Unsigned: true})
	c.Nil = &sem.Type{Kind: sem.Pointer, Name: "nil", Size: word, Align: word, Elem: c.Untyped, Unsigned: true}
	c.EmptySet = &sem.Type{Kind: sem.Set, Name: "[]", Size: 4, Align: 4, Elem: c.Untyped}
	c.Variant = c.predeclareType("Variant", sem.Type{Kind: sem.Variant, Size: 16, Align: 8})
	c.predeclareCopy("OleVariant", c.Variant)

	c.ShortString = c.predeclareType("ShortString", *c.ShortStringOf(255))
	c.OpenString = c.predeclareCopy("OpenString", c.ShortString)
	c.OpenString.Traits = sem.OpenString
	c.AnsiString = c.predeclareType("AnsiString", sem.Type{Kind: sem.LongString, Size: word, Elem: c.Char})
	c.UnicodeString = c.predeclareType("UnicodeString", sem.Type{Kind: sem.LongString, Size: word, Elem: c.WideChar, CodePage: dialect.UTF16})
	c.WideString = c.predeclareCopy("WideString", c.UnicodeString)

	// Their sizes follow when System declares TextRec and FileRec.
	c.Text = c.predeclareType("Text", sem.Type{Kind: sem.File, Align: word, Elem: c.Char, Traits: sem.TextFile})
	c.TypedFile = c.predeclareType("TypedFile", sem.Type{Kind: sem.File, Align: word, Elem: c.Byte})
	c.UntypedFile = &sem.Type{Kind: sem.File, Name: "file", Align: word, Elem: c.Untyped}

	for _, entry := range intrinsics() {
		c.insert(&intrinsic{Declared: c.declared(c.ident(entry.name)), intrinsicEntry: entry})
	}
}

func (c *checker) predeclareOrdinals() {
	for i, names := range [...][2]string{{"ShortInt", "Byte"}, {"SmallInt", "Word"}, {"LongInt", "LongWord"}, {"Int64", "QWord"}} {
		size := int64(1) << i
		high := int64(math.MaxInt64) >> (64 - 8*size)
		c.Integers = append(c.Integers,
			c.predeclareType(names[0], sem.Type{Kind: sem.Integer, Size: size, Low: -high - 1, High: high}),
			c.predeclareType(names[1], sem.Type{Kind: sem.Integer, Size: size, High: high<<1 | 1, Unsigned: true}))
	}
	c.Byte, c.Word, c.LongInt, c.LongWord = c.Integer(1, true), c.Integer(2, true), c.Integer(4, false), c.Integer(4, true)
	c.Int64, c.QWord = c.Integer(8, false), c.Integer(8, true)
	c.NativeInt, c.NativeUInt = c.Integer(c.Layout.Ptr.Size(), false), c.Integer(c.Layout.Ptr.Size(), true)

	for i, names := range [...][2]string{{"Boolean", "ByteBool"}, {"Boolean16", "WordBool"}, {"Boolean32", "LongBool"}, {"Boolean64", "QWordBool"}} {
		c.predeclareType(names[0], sem.Type{Kind: sem.Boolean, Size: 1 << i, High: 1, Unsigned: true})
		signed := c.Integers[2*i]
		c.predeclareType(names[1], sem.Type{Kind: sem.Boolean, Size: 1 << i, Low: signed.Low, High: signed.High, Traits: sem.CBoolean})
	}
	c.Boolean = c.systemType("boolean")
	c.insert(&sem.Constant{Declared: c.declared(c.ident("False")), Value: c.BooleanConst(false)})
	c.insert(&sem.Constant{Declared: c.declared(c.ident("True")), Value: c.BooleanConst(true)})
	c.Char = c.predeclareType("Char", sem.Type{Kind: sem.Char, Size: 1, High: 0xFF, Unsigned: true})
	c.WideChar = c.predeclareType("WideChar", sem.Type{Kind: sem.Char, Size: 2, High: 0xFFFF, Unsigned: true})
}

// adoptFileLayout sizes the file types once System declares what they hold.
func (c *checker) adoptFileLayout(t *sem.Type) {
	switch t.Name {
	case "TextRec":
		c.Text.Size = t.Size
	case "FileRec":
		c.TypedFile.Size, c.UntypedFile.Size = t.Size, t.Size
	}
}
