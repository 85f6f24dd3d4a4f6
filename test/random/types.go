package random

// kind is a family of types that are generated alike.
type kind uint8

const (
	integer kind = iota
	boolean
	float
	set
	text
	variant
	made // by a function of the prelude
)

type pascalType struct {
	name   string
	kind   kind
	bits   int
	signed bool
	maker  string        // of a made type
	parts  []part        // what can be read and written by itself
	mix    string        // statements that hash the value #
	from   []*pascalType // what the maker takes
}

// part is a suffix, in which # stands for an index from 0 to 3.
type part struct {
	suffix string
	typ    *pascalType
}

func integerType(name string, bits int, signed bool) *pascalType {
	return &pascalType{name: name, bits: bits, signed: signed, mix: "Mix(QWord(#))"}
}

var (
	shortInt, byteType = integerType("ShortInt", 8, true), integerType("Byte", 8, false)
	smallInt, word     = integerType("SmallInt", 16, true), integerType("Word", 16, false)
	longInt, dword     = integerType("LongInt", 32, true), integerType("DWord", 32, false)
	int64Type, qword   = integerType("Int64", 64, true), integerType("QWord", 64, false)
	integers           = []*pascalType{shortInt, byteType, smallInt, word, longInt, longInt, dword, int64Type, qword}

	booleanType = &pascalType{name: "Boolean", kind: boolean, mix: "Mix(Ord(#))"}
	single      = &pascalType{name: "Single", kind: float, mix: "MixReal(#)"}
	double      = &pascalType{name: "Double", kind: float, mix: "MixReal(#)"}
	smallSet    = &pascalType{name: "TSmallSet", kind: set, bits: 32, mix: "MixSet(#)"}
	largeSet    = &pascalType{name: "TLargeSet", kind: set, bits: 256, mix: "MixSet(#)"}
	ansiString  = &pascalType{name: "AnsiString", kind: text, mix: "MixText(#)"}
	shortString = &pascalType{name: "TShort", kind: text, mix: "MixText(#)"}
	unicode     = &pascalType{name: "UnicodeString", kind: text, mix: "MixText(AnsiString(#))"}
	variantType = &pascalType{name: "Variant", kind: variant, mix: "MixText(VarToStr(#))"}

	pair = &pascalType{name: "TPair", kind: made, maker: "Pair", from: []*pascalType{longInt, single},
		parts: []part{{".A", longInt}, {".B", single}}, mix: "Mix(DWord(#.A)); MixReal(#.B)"}
	tight = &pascalType{name: "TTight", kind: made, maker: "Tight", from: []*pascalType{int64Type, double},
		parts: []part{{".A", byteType}, {".B", int64Type}, {".C", smallInt}, {".D", double}}, mix: "MixNumbers([#.A, #.C]); Mix(QWord(#.B)); MixReal(#.D)"}
	row = &pascalType{name: "TRow", kind: made, maker: "Row", from: []*pascalType{qword},
		parts: []part{{"[# - 1]", word}}, mix: "MixNumbers([#[-1], #[0], #[1], #[2]])"}
	wide = &pascalType{name: "TWide", kind: made, maker: "Wide", from: []*pascalType{pair, qword},
		parts: []part{{".Pair", pair}, {".Row", row}, {".Q", qword}, {".D", double}, {".Members", smallSet}},
		mix:   "MixNumbers([#.Pair.A, #.Row[0], #.Row[2]]); Mix(#.Q); MixReal(#.D); MixSet(#.Members)"}
	overlay = &pascalType{name: "TOverlay", kind: made, maker: "Overlay", from: []*pascalType{qword},
		parts: []part{{".Q", qword}, {".Low", longInt}, {".High", longInt}, {".Row[# - 1]", word}}, mix: "Mix(#.Q)"}
	numbers = &pascalType{name: "TNumbers", kind: made, maker: "Numbers", from: []*pascalType{longInt, longInt},
		parts: []part{{"[#]", longInt}}, mix: "MixNumbers(#)"}
	cell = &pascalType{name: "ICell", kind: made, maker: "NewCell", from: []*pascalType{longInt}, mix: "Mix(DWord(#.Value))"}
	held = &pascalType{name: "THeld", kind: made, maker: "Held", from: []*pascalType{ansiString, cell},
		parts: []part{{".Text", ansiString}, {".Cell", cell}, {".N", shortInt}}, mix: "MixText(#.Text); MixNumbers([#.N, #.Cell.Value])"}
	box = &pascalType{parts: []part{{".A", longInt}, {".B", byteType}, {".Q", int64Type}, {".D", double}, {".Text", ansiString}, {".Numbers", numbers}, {".Pair", pair}}}

	others = []*pascalType{booleanType, single, double, double, smallSet, largeSet, ansiString, ansiString, shortString, unicode, pair, tight, row, wide, overlay, overlay, numbers, cell, held}
)
