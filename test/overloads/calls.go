// Package overloads holds pxx's choice among overloads to fpc's, on calls over all pairs of parameter and argument types.
package overloads

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const declarations = `uses Variants;
type
  Char = AnsiChar; PChar = PAnsiChar;
  TDigit = 0..9; TSigned = -5..300; TOwnInt = type LongInt; TOwnReal = type Double;
  TColour = (Red, Green); TColours = set of TColour; TChars = set of AnsiChar; TSmall = set of Byte;
  TShort = string[10]; TOwnText = type AnsiString; TLatin = type AnsiString(1252);
  TLetters = array[0..3] of Char; TWideLetters = array[0..3] of WideChar; TFixed = array[0..1] of LongInt;
  TInts = array of LongInt; TPair = record A, B: LongInt end;
  TChild = class(TInterfacedObject) end; TChildClass = class of TChild;
  TAction = procedure;
`

// valueTypes serve as parameters, and each has a variable that serves as an argument.
var valueTypes = strings.Fields(`
	ShortInt Byte SmallInt Word LongInt LongWord Int64 QWord TDigit TSigned TOwnInt
	Single Double Extended Currency Comp TOwnReal TDateTime
	Boolean ByteBool LongBool Boolean32 Char WideChar TColour TColours TChars TSmall
	ShortString TShort AnsiString UTF8String RawByteString TOwnText TLatin UnicodeString WideString
	PChar PWideChar Pointer PLongInt TLetters TWideLetters TFixed TInts TPair
	Variant OleVariant TObject TChild TClass TChildClass IUnknown TAction`)

var paramTypes = append([]string{
	"array of Byte", "array of LongInt", "array of Int64", "array of Double", "array of Char", "array of AnsiString", "array of Variant", "array of const", untyped,
}, valueTypes...)

const untyped = "untyped"

var expressions = strings.Fields(`
	0 1 -1 200 -200 40000 70000 -70000 3000000000 5000000000 Byte(1) Int64(1) QWord(1)
	1.5 0.1 1e100 True 'a' 'ab' '' #$20AC #$20AC'b' nil Red [] [1] [VLongInt] [VByte] [VDouble] [1.5] ['a'] ['ab'] [Red] @VLongInt TChild
	VByte+VByte VByte+VShortInt VLongInt+1 VLongWord+VLongWord VLongWord-VByte VQWord+1 VQWord+VByte -VByte VLongInt/2
	VSingle*2 VSingle*0.1 VSingle+VDouble VDouble*0.1 VCurrency*2 VCurrency*VDouble VCurrency/VCurrency VComp+VComp VComp/2 VComp*VDouble Frac(VCurrency) VComp*2
	Abs(VCurrency) Abs(VComp) Abs(VByte) Abs(VSingle) Abs(VLongWord) Sqr(VWord) Sqr(VCurrency) Sqr(VSingle) Sqrt(VSingle) Sqrt(VByte)
	Round(VDouble) Ord(VChar) Ord(VColour) Length(VAnsiString) SizeOf(VByte) Hi(VWord) Succ(VByte) Pi
	VChar+VChar VShortString+'a' VAnsiString+VChar VAnsiString+VWideString VUTF8String+VAnsiString`)

// arguments are the expressions, and a variable of each type.
func arguments() []string {
	list := append([]string(nil), expressions...)
	for _, t := range valueTypes {
		list = append(list, variable(t))
	}
	return list
}

func variable(t string) string {
	if t == "TColour" {
		return "VColour"
	}
	return "V" + t
}

// family is the overloads of one name, each a list of parameter types, with the lists of arguments to try.
type family struct {
	overloads, calls [][]string
}

// allPairs gives a family for each two types in each order, with every argument.
func allPairs() (families []family) {
	var calls [][]string
	for _, arg := range arguments() {
		calls = append(calls, []string{arg})
	}
	for _, first := range paramTypes {
		for _, second := range paramTypes {
			if first != second {
				families = append(families, family{[][]string{{first}, {second}}, calls})
			}
		}
	}
	return families
}

// themes are types that convert to each other, and arguments for them.
var themes = []struct{ params, args string }{
	{"ShortInt Byte SmallInt Word LongInt LongWord Int64 QWord Single Double Extended Currency Variant",
		"VShortInt VByte VSmallInt VWord VLongInt VLongWord VInt64 VQWord VSingle VDouble VExtended VCurrency VTDigit 0 -1 200 70000 1.5 0.1 VByte+VByte"},
	{"Char WideChar ShortString AnsiString UTF8String RawByteString UnicodeString WideString PChar Pointer Variant",
		"VChar VWideChar VShortString VAnsiString VUTF8String VUnicodeString VWideString VPChar VTLetters 'a' 'ab'"},
	{"LongInt Int64 Double AnsiString UnicodeString Boolean TObject TChild IUnknown Pointer Variant",
		"VByte VLongInt VQWord VSingle VAnsiString VShortString VBoolean VTChild VTObject VPLongInt nil 1 'ab'"},
}

// randomFamily has several overloads of up to three parameters.
func randomFamily(r *rand.Rand) (f family) {
	theme, count := themes[r.IntN(len(themes))], 1+r.IntN(3)
	pick := func(from string) []string {
		choices, list := strings.Fields(from), make([]string, count)
		for i := range list {
			list[i] = choices[r.IntN(len(choices))]
		}
		return list
	}
	seen := map[string]bool{}
	for wanted := 2 + r.IntN(4); len(f.overloads) < wanted; {
		if params := pick(theme.params); !seen[fmt.Sprint(params)] {
			seen[fmt.Sprint(params)], f.overloads = true, append(f.overloads, params)
		}
	}
	for range 60 {
		f.calls = append(f.calls, pick(theme.args))
	}
	return f
}

// call is one of a family's.
type call struct {
	family int
	args   []string
}

// program has a line for each call, the first of them at firstLine, which prints the number of the overload that it takes.
func program(mode string, families []family, calls []call) (text string, firstLine int) {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n%svar\n", mode, declarations)
	for _, t := range valueTypes {
		fmt.Fprintf(&b, "  %s: %s;\n", variable(t), t)
	}
	for i, f := range families {
		for j, params := range f.overloads {
			fmt.Fprintf(&b, "procedure P%d(%s); overload; begin WriteLn(%d) end;\n", i, heading(params), j)
		}
	}
	b.WriteString("procedure Start; begin VVariant := '1'; VOleVariant := '1'; VCurrency := 1 end;\n")
	firstLine = strings.Count(b.String(), "\n") + 1
	for i, c := range calls {
		fmt.Fprintf(&b, "procedure C%d; begin P%d(%s) end;\n", i, c.family, strings.Join(c.args, ", "))
	}
	b.WriteString("procedure Run(Call: TAction); begin try Call() except WriteLn('raises') end end;\nbegin\n  Start;\n")
	for i := range calls {
		fmt.Fprintf(&b, "  Run(TAction(@C%d));\n", i)
	}
	return b.String() + "end.\n", firstLine
}

func heading(params []string) string {
	list := make([]string, len(params))
	for i, t := range params {
		list[i] = strings.TrimSuffix(fmt.Sprintf("const A%d: %s", i, t), ": "+untyped)
	}
	return strings.Join(list, "; ")
}
