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
	money // Currency and Comp
	made  // by a function of the prelude
)

type pascalType struct {
	name   string
	kind   kind
	bits   int
	signed bool
	maker  string        // of a made type
	parts  []part        // what can be read and written by itself
	views  []part        // casts
	mix    string        // statements that hash the value #
	from   []*pascalType // what the maker takes
}

// part is a suffix, or an expression with @@ for the whole. # stands for an index from 0 to 3.
type part struct {
	text string
	typ  *pascalType
}

func (t *pascalType) isRecord() bool {
	return len(t.parts) > 0 && t.parts[0].text[0] == '.' && t != box
}

func (t *pascalType) viewedAs(views ...part) *pascalType {
	t.views = views
	return t
}

func integerType(name string, bits int, signed bool) *pascalType {
	return &pascalType{name: name, bits: bits, signed: signed, mix: "Mix(QWord(#))"}
}

var (
	shortInt, byteType = integerType("ShortInt", 8, true), integerType("Byte", 8, false)
	smallInt, word     = integerType("SmallInt", 16, true), integerType("Word", 16, false)
	longInt, dword     = integerType("LongInt", 32, true).viewedAs(part{"THalves(@@).High", word}, part{"PByte(@@@)[#]", byteType}), integerType("DWord", 32, false)
	int64Type, qword   = integerType("Int64", 64, true).viewedAs(part{"TOverlay(@@).Low", longInt}), integerType("QWord", 64, false).viewedAs(part{"PWord(@@@)[#]", word})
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
	cash        = &pascalType{name: "Currency", kind: money, mix: "Mix(QWord(Units(#)))"}
	comp        = &pascalType{name: "Comp", kind: money, mix: "Mix(QWord(Whole(#)))"}

	pair = &pascalType{name: "TPair", kind: made, maker: "MakePair", from: []*pascalType{longInt, single},
		parts: []part{{".A", longInt}, {".B", single}}, mix: "Mix(DWord(#.A)); MixReal(#.B)"}
	tight = &pascalType{name: "TTight", kind: made, maker: "MakeTight", from: []*pascalType{int64Type, double},
		parts: []part{{".A", byteType}, {".B", int64Type}, {".C", smallInt}, {".D", double}}, mix: "MixNumbers([#.A, #.C]); Mix(QWord(#.B)); MixReal(#.D)"}
	row = &pascalType{name: "TRow", kind: made, maker: "MakeRow", from: []*pascalType{qword},
		parts: []part{{"[# - 1]", word}}, mix: "MixNumbers([#[-1], #[0], #[1], #[2]])"}
	wide = &pascalType{name: "TWide", kind: made, maker: "MakeWide", from: []*pascalType{pair, qword},
		parts: []part{{".Pair", pair}, {".Row", row}, {".Q", qword}, {".D", double}, {".Members", smallSet}},
		mix:   "MixNumbers([#.Pair.A, #.Row[0], #.Row[2]]); Mix(#.Q); MixReal(#.D); MixSet(#.Members)"}
	overlay = &pascalType{name: "TOverlay", kind: made, maker: "MakeOverlay", from: []*pascalType{qword},
		parts: []part{{".Q", qword}, {".Low", longInt}, {".High", longInt}, {".Row[# - 1]", word}}, mix: "Mix(#.Q)"}
	numbers = &pascalType{name: "TNumbers", kind: made, maker: "MakeNumbers", from: []*pascalType{longInt, longInt},
		parts: []part{{"[#]", longInt}}, views: []part{{"PItems(@@)^[#]", longInt}, {"TWords(@@)[#]", dword}, {"PLongInt(Pointer(@@))[#]", longInt}},
		mix: "MixNumbers(#)"}
	cell = &pascalType{name: "ICell", kind: made, maker: "NewCell", from: []*pascalType{longInt}, mix: "Mix(DWord(#.Value))"}
	held = &pascalType{name: "THeld", kind: made, maker: "MakeHeld", from: []*pascalType{ansiString, cell},
		parts: []part{{".Text", ansiString}, {".Cell", cell}, {".N", shortInt}}, mix: "MixText(#.Text); MixNumbers([#.N, #.Cell.Value])"}
	nest = &pascalType{name: "TNest", kind: made, maker: "MakeNest", from: []*pascalType{wide, cash},
		parts: []part{{".Tag", byteType}, {".Wide", wide}, {".Pairs[#]", pair}, {".Cash", cash}},
		mix:   "MixNumbers([#.Tag, #.Gap, #.Wide.Pair.A, #.Wide.Row[1], #.Pairs[1].A, #.Pairs[2].A]); Mix(#.Wide.Q); MixReal(#.Pairs[3].B); Mix(QWord(Units(#.Cash)))"}
	note = &pascalType{name: "TNote", kind: made, maker: "TNote.Create", from: []*pascalType{longInt, ansiString},
		parts: []part{{".Text", ansiString}, {".N", longInt}}, mix: "MixText(#.Text); MixNumbers(#.Items); Mix(DWord(#.N))"}
	owner = &pascalType{name: "TOwner", kind: made, maker: "MakeOwner", from: []*pascalType{longInt}, mix: "Mix(DWord(#.Worth))"}
	box   = &pascalType{views: []part{{"TTwin(@@).X", dword}, {"TTwin(@@).Y", shortInt}, {"TTwin(@@).Z", qword}, {"TTwin(@@).W", double}, {"TTwin(@@).Words", ansiString}},
		parts: []part{{".A", longInt}, {".B", byteType}, {".Q", int64Type}, {".D", double}, {".Text", ansiString}, {".Numbers", numbers}, {".Pair", pair}}}

	others = []*pascalType{booleanType, single, double, double, smallSet, largeSet, ansiString, ansiString, shortString, unicode, pair, tight, row, wide, overlay, overlay, numbers, cell, held,
		nest, note, note, owner, cash, comp}
)
