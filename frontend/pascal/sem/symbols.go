package sem

import (
	"maps"
	"slices"
	"strings"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// What names stand for, and the scopes that hold them.

// Symbol is anything that has a name.
type Symbol interface {
	Declaration() *Declared
}

// Declared is embedded in each symbol.
type Declared struct {
	Name       *token.Name
	Pos        source.Pos
	Unit       *Unit
	Owner      *Type // the type whose member it is
	Visibility ast.Visibility
	Order      int // grows with each declaration
	// PublicName is the symbol of a routine or a variable that other languages may use.
	PublicName string
	Exported   bool // declared in a unit's interface
	Used       bool // a variable or a routine has been mentioned
}

func (d *Declared) Declaration() *Declared { return d }

// Constant is a true constant. A typed constant is a Variable.
type Constant struct {
	Declared
	Value *Const
}

// TypeName names a type.
type TypeName struct {
	Declared
	Type *Type
}

// Variable is a global, a local or a parameter.
type Variable struct {
	Declared
	Type *Type
	// Routine is nil for a global. Number is the place among its Locals.
	Routine *Routine
	Number  int
	Param   *Param    // if it is one
	High    *Variable // the hidden upper bound of an open parameter

	Align             int64 // if more is asked for than its type needs
	Initial           Expr  // constant
	Alias             Expr  // the address of an absolute variable
	External, Library string

	ReadOnly   bool
	IsResource bool
	IsConstant bool // a typed constant, even if it can be changed
	PerThread  bool
	IsScoped   bool // a Scoped statement holds all its uses
	Captured   bool // a routine inside its own uses it
	Modified   bool // it is assigned to, or its address is taken
	// Shared says that it may change in the middle of a for loop over it: through its address, in another routine, or in Turbo Pascal.
	Shared   bool
	Unset    bool // nothing that has been checked so far gives it a value
	Counting bool // it is the variable of a for loop that is being checked
}

// Field is a field of a record, an object or a class.
type Field struct {
	Declared
	Type   *Type
	Offset int64
	// A bit-packed field that has no address takes Width bits, from Bit of the byte at Offset.
	Bit, Width int64
}

// Accessor is how a property is read or written: a routine, or else the
// memory at an offset into Self or into a variable.
type Accessor struct {
	Routine   *Routine
	Overloads []*Routine // among which the indices of an array property choose
	Variable  *Variable
	Offset    int64
}

// Property is a property.
type Property struct {
	Declared
	Type                *Type
	Params              []*Param
	Index, Default      *Const
	Read, Write, Stored *Accessor
	NeverStored         bool
	IsClass             bool
}

// Label is the target of a goto.
type Label struct {
	Declared
	Routine *Routine
}

// Routine is a procedure, function, method or operator, or the body of a unit.
type Routine struct {
	Declared
	Kind         token.Kind // Begin for the body of a unit
	Sig          *Signature
	Directives   ast.Directives
	IsClass      bool
	Slot         int // among the owner's Virtuals, or NotVirtual
	Message      *Const
	Heading, End source.Pos // of its body
	// Receiver is the type of Self, and ReceiverByRef says that it is passed by address.
	Receiver      *Type
	ReceiverByRef bool
	// External names the symbol that stands in for a body, perhaps in a Library.
	External, Library string
	// Next is the previous routine of the same name in the same scope.
	Next *Routine

	Outer       *Routine // the routine that it is nested in
	IsAnonymous bool
	HasClosures bool // an anonymous routine lies somewhere inside
	HasNested   bool
	UsesOuter   bool // it needs the frame of the routine that it is nested in
	HasLabels   bool

	Defined bool
	// Complete, if set, checks the body and fills in what follows.
	Complete     func()
	Self, Result *Variable
	Status       *Variable // the HResult of a safecall routine
	Params       []*Variable
	Locals       []*Variable // all of its variables
	Body         Stmt
}

// NotVirtual is the slot of a method that has none.
const NotVirtual = -1

func (r *Routine) Has(directive ast.Directives) bool { return r.Directives&directive != 0 }

// RunsUsersC reports whether an external routine may run any C code of the user's choice, as loading a library does.
func (r *Routine) RunsUsersC() bool { return !r.Unit.Bundled || r.Library == "dl" }

// FullName is the name with those of the unit and the types and routines around it.
func (r *Routine) FullName() string {
	var names []string
	for ; r.Outer != nil; r = r.Outer {
		names = append(names, r.Name.Text)
	}
	names = append(names, r.Name.Text)
	if r.Owner != nil {
		names = append(names, r.Owner.String())
	}
	names = append(names, r.Unit.Name)
	slices.Reverse(names)
	return strings.Join(names, ".")
}

// Unit is a unit or the program.
type Unit struct {
	Name    string
	Bundled bool
	Uses    []*Unit
	Globals []*Variable
	// Starts and Stops are its class constructors and then its initialization;
	// its finalization and then its class destructors.
	Starts, Stops []*Routine
}

// Program is a checked program. Library routines, and the units that only
// they need, are checked when lowering asks for them.
type Program struct {
	Main, System *Unit
	// Implicit lists the units that the compiler has loaded for its own needs.
	Implicit []*Unit
	// Runtime finds one of the routines of docs/runtime.md.
	Runtime func(name string) *Routine
	// SystemType finds a type of the System unit, by its name in lower case.
	SystemType func(key string) *Type
	// Public has the routines and variables with a PublicName. Exports lists the user's.
	Public  map[string]Symbol
	Exports []string
	// Links grows as lowering reaches external routines.
	Links []Link
	// HasExternals says that the user's code declares an external or a public routine, or links with something.
	HasExternals bool
	// NamesResources says that there is a {$R}, whose file is not linked.
	NamesResources bool
	// Offers are the entries of the exports clauses, which count if it IsLibrary.
	Offers    []Offer
	IsLibrary bool
}

// Offer is a routine or a variable, and the name under which a shared library exports it.
type Offer struct {
	Name   string
	Symbol Symbol
}

// Link is a file or a library that the program is to be linked with.
type Link struct {
	Name      string
	IsLibrary bool
	Pos       source.Pos
}

// Scope maps names, in lower case, to symbols. Most are small, and need no hashing.
type Scope struct {
	entries   []scopeEntry
	index     map[string]Symbol
	postponed map[string][]func()
}

type scopeEntry struct {
	key    string
	symbol Symbol
}

const maxUnhashed = 8

// Lookup gives nil if there is no such name.
func (s *Scope) Lookup(key string) Symbol {
	if s.postponed != nil {
		s.settle(key)
	}
	if s.index != nil {
		return s.index[key]
	}
	for i := len(s.entries) - 1; i >= 0; i-- {
		if s.entries[i].key == key {
			return s.entries[i].symbol
		}
	}
	return nil
}

// Symbols lists them all, for a message to choose from.
func (s *Scope) Symbols() (list []Symbol) {
	for _, e := range s.entries {
		list = append(list, e.symbol)
	}
	for _, key := range slices.Sorted(maps.Keys(s.index)) {
		list = append(list, s.index[key])
	}
	return list
}

// Postpone has declare called before a name is next looked up.
func (s *Scope) Postpone(key string, declare func()) {
	if s.postponed == nil {
		s.postponed = map[string][]func(){}
	}
	s.postponed[key] = append(s.postponed[key], declare)
}

// IsPostponed reports whether anything waits for that.
func (s *Scope) IsPostponed(key string) bool { return s.postponed[key] != nil }

func (s *Scope) settle(key string) {
	if waiting := s.postponed[key]; waiting != nil {
		delete(s.postponed, key)
		for _, declare := range waiting {
			declare()
		}
	}
}

// Insert adds a name, or gives it a new meaning.
func (s *Scope) Insert(key string, symbol Symbol) {
	if s.index == nil && len(s.entries) < maxUnhashed {
		s.entries = append(s.entries, scopeEntry{key, symbol})
		return
	}
	if s.index == nil {
		s.index = make(map[string]Symbol, 4*maxUnhashed)
		for _, e := range s.entries {
			s.index[e.key] = e.symbol
		}
	}
	s.index[key] = symbol
}
