// Package dialect describes the modes of Free Pascal and the switches that directives set.
package dialect

import "strings"

// Flags are mode switches and local switches.
type Flags uint64

// What a mode turns on. Most can be changed with {$modeswitch}.
const (
	FPC Flags = 1 << iota // the modes fpc and objfpc
	Delphi
	Turbo
	Mac
	ISO // the modes iso and extendedpascal
	ExtendedPascal
	Classes
	ObjPas
	ResultVariable
	NestedComments
	ClassicProcVars // a routine's name alone can stand for its address
	RepeatForward   // a body must repeat the parameters of its declaration
	AutoDeref
	InitFinal
	OutParameters
	DefaultParameters
	DuplicateLocals // a method's parameter may have the name of a member
	Properties
	Exceptions
	AdvancedRecords
	TypeHelpers
	MultiHelpers
	NestedProcVars
	UnicodeStrings
	ArrayOperators
	NonLocalGoto
	LooseMinus // a sign applies to the whole term after it

	// Local switches.
	LongStrings
	RangeChecks
	OverflowChecks
	IOChecks
	FullBooleans
	Assertions
	TypedAddresses
	WritableConstants
	StrictVarStrings
	OpenStrings
	ExtendedSyntax
	PublishedInfo
	ScopedEnums
	PointerMath
	CorbaInterfaces
	BitPacking
	Macros
	ZeroBasedStrings
	DoubleConstants
	ObjectChecks
	StackChecks
	ExternalVariables
	PublicNames
	Gotos
	COperators
	VarSetters // the setter of a property may take a var parameter

	modeFlags = LongStrings<<1 - 1 | PointerMath
)

// Switches is the state of all switches at one point. A scanner makes a new
// one for each change, so tokens and declarations can keep a pointer to it.
type Switches struct {
	Flags       Flags
	PackRecords int64 // the largest alignment of a field, or 0 for no limit
	// The least alignments that {$codealign} asks for.
	FieldMin, GlobalMin, ConstantMin, LocalMin int64
	PackEnum                                   int64 // the least size of an enumeration
	PackSet                                    int64 // the unit of a set's size, or 0 for sets of 4 or 32 bytes
	CodePage                                   uint16
	// {$warn} silences warnings or promotes them to errors. {$warnings off} and {$notes off} hush them.
	Silenced, Promoted, Hushed Warnings
	Convention                 string // of a routine that names none, or empty for the usual one
}

// Has reports whether any of the flags is on.
func (s *Switches) Has(flags Flags) bool { return s.Flags&flags != 0 }

// Set turns flags on or off.
func (s *Switches) Set(flags Flags, on bool) {
	s.Flags &^= flags
	if on {
		s.Flags |= flags
	}
}

// Default is the state at the start of a file.
func Default() Switches {
	s := Switches{Flags: IOChecks | WritableConstants | ExtendedSyntax | Gotos | COperators}
	s.SetMode("fpc")
	return s
}

// SetMode reports whether it knows the mode.
func (s *Switches) SetMode(name string) bool {
	const (
		fpc     = FPC | NestedComments | RepeatForward | InitFinal | Properties | PointerMath
		objects = Classes | ObjPas | ResultVariable | OutParameters | DefaultParameters | Exceptions
		delphi  = Delphi | objects | ClassicProcVars | AutoDeref | InitFinal | DuplicateLocals | Properties |
			AdvancedRecords | TypeHelpers | ArrayOperators | LongStrings | StrictVarStrings
		iso = ISO | ClassicProcVars | DuplicateLocals | NestedProcVars | NonLocalGoto | LooseMinus | BitPacking
	)
	var flags Flags
	switch strings.ToLower(name) {
	case "fpc", "default":
		flags = fpc
	case "objfpc":
		flags = fpc | objects
	case "delphi":
		flags = delphi
	case "delphiunicode":
		flags = delphi | UnicodeStrings
	case "tp":
		flags = Turbo | ClassicProcVars | DuplicateLocals | StrictVarStrings
	case "iso":
		flags = iso
	case "extendedpascal":
		flags = iso | ExtendedPascal
	case "macpas":
		flags = Mac | ClassicProcVars | DuplicateLocals | NestedProcVars | NonLocalGoto | LooseMinus | BitPacking | Macros
	default:
		return false
	}
	s.Flags = s.Flags&^modeFlags | flags
	s.PackEnum, s.PackSet = 1, 1
	if flags&(FPC|ISO) != 0 {
		s.PackEnum, s.PackSet = 4, 0
	} else if flags&Mac != 0 {
		s.PackEnum, s.PackSet = 2, 0
	}
	return true
}

// ModeSwitch finds the argument of {$modeswitch}. Those that are always on here give no flag.
func ModeSwitch(name string) (flag Flags, known bool) {
	flag, known = modeSwitches[name]
	return flag, known
}

var modeSwitches = map[string]Flags{
	"class": Classes, "objpas": ObjPas, "result": ResultVariable, "nestedcomments": NestedComments,
	"classicprocvars": ClassicProcVars, "repeatforward": RepeatForward, "autoderef": AutoDeref,
	"initfinal": InitFinal, "ansistrings": LongStrings, "out": OutParameters, "defaultparameters": DefaultParameters,
	"duplicatelocals": DuplicateLocals, "properties": Properties, "exceptions": Exceptions,
	"advancedrecords": AdvancedRecords, "typehelpers": TypeHelpers, "multihelpers": MultiHelpers,
	"nestedprocvars": NestedProcVars, "unicodestrings": UnicodeStrings, "arrayoperators": ArrayOperators,
	"nonlocalgoto": NonLocalGoto, "isounaryminus": LooseMinus,
	"pchartostring": 0, "cvar": 0, "pointertoprocvar": 0, "hintdirective": 0, "defaultinline": 0,
	"systemcodepage": 0, "anonymousfunctions": 0, "functionreferences": 0, "arraytodynarray": 0,
}

// LocalSwitch finds the flag that a directive such as {$R+} or {$rangechecks on} sets, or gives 0.
func LocalSwitch(name string) Flags { return localSwitches[name] }

var localSwitches = map[string]Flags{
	"h": LongStrings, "longstrings": LongStrings,
	"r": RangeChecks, "rangechecks": RangeChecks,
	"q": OverflowChecks, "overflowchecks": OverflowChecks,
	"i": IOChecks, "iochecks": IOChecks,
	"b": FullBooleans, "booleval": FullBooleans,
	"c": Assertions, "assertions": Assertions,
	"t": TypedAddresses, "typedaddress": TypedAddresses,
	"j": WritableConstants, "writeableconst": WritableConstants,
	"v": StrictVarStrings, "varstringchecks": StrictVarStrings,
	"p": OpenStrings, "openstrings": OpenStrings,
	"x": ExtendedSyntax, "extendedsyntax": ExtendedSyntax,
	"m": PublishedInfo, "typeinfo": PublishedInfo,
	"scopedenums": ScopedEnums, "pointermath": PointerMath, "bitpacking": BitPacking,
	"s": StackChecks, "stackchecking": StackChecks, "objectchecks": ObjectChecks,
	"macro": Macros, "zerobasedstrings": ZeroBasedStrings, "goto": Gotos, "coperators": COperators,
	"varpropsetter": VarSetters,
}

// conventions maps the name of each calling convention to the one that it is a synonym of.
var conventions = map[string]string{
	"register": "register", "default": "register", "cdecl": "cdecl", "winapi": "cdecl", "stdcall": "stdcall", "pascal": "pascal",
	"cppdecl": "cppdecl", "mwpascal": "mwpascal", "safecall": "safecall", "oldfpccall": "oldfpccall", "softfloat": "register",
	"hardfloat": "register", "sysv_abi_cdecl": "cdecl", "sysv_abi_default": "register",
	"ms_abi_cdecl": "ms_abi", "ms_abi_default": "ms_abi", "vectorcall": "ms_abi",
}

// Convention gives the calling convention that a word names, or "".
func Convention(word string) string { return conventions[word] }
