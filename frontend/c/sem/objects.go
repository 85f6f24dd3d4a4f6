package sem

import (
	"cmp"

	"pxx/frontend/format"
	"pxx/frontend/source"
	"pxx/ir"
)

// Unit is a translation unit.
type Unit struct {
	File    *source.File
	Objects []*Object // those with linkage, in the order of their first declarations
}

// Class says what an identifier names, and how long that lives.
type Class uint8

const (
	Automatic Class = iota
	Static          // has internal linkage or none
	External
	Typedef
	Enumerator
)

// Flags are the attributes that are either there or not.
type Flags uint32

const (
	Packed Flags = 1 << iota
	NoReturn
	NoInline
	Inline
	GNUInline
	Cold
	Weak
	Constructor
	Destructor
	ReturnsTwice
	TransparentUnion
	ThreadLocal
	Register
	Hidden
	Visible
	Common
	MicrosoftLayout
	GCCLayout
)

// DefaultPriority is that of a constructor that names none. It runs after those that do.
const DefaultPriority = 65535

// Attributes are what a declaration says beside the type.
type Attributes struct {
	Flags         Flags
	Align         int64
	AsmName       string
	Alias         string
	Starts, Stops int64 // the priorities of a constructor and of a destructor
	Format        format.Function
	// Refusal says what cannot be translated about a definition.
	Refusal *source.Diagnostic
}

// Has reports whether any of the flags is set.
func (a *Attributes) Has(flags Flags) bool { return a.Flags&flags != 0 }

// Merge adds what another declaration says.
func (a *Attributes) Merge(other *Attributes) {
	a.Flags |= other.Flags
	a.Align, a.Starts, a.Stops = max(a.Align, other.Align), cmp.Or(a.Starts, other.Starts), cmp.Or(a.Stops, other.Stops)
	a.Refusal = cmp.Or(a.Refusal, other.Refusal)
	if other.AsmName != "" {
		a.AsmName = other.AsmName
	}
	if other.Alias != "" {
		a.Alias = other.Alias
	}
	if other.Format.Kind != format.None {
		a.Format = other.Format
	}
}

// Object is a variable, a function, a literal, a typedef or an enumerator.
type Object struct {
	Attributes
	Name  string
	Pos   source.Pos
	Type  *Type
	Class Class
	Unit  *Unit

	Defined     bool // it has storage or a body in this unit
	Initialized bool
	Implicit    bool // a function that was called without a declaration
	IsString    bool
	IsAddressed bool
	// Emitted is set once a declaration makes an inline definition the external one.
	Emitted bool

	Value  int64  // of an enumerator
	Text   string // the bytes of a string literal, with the terminator
	Inits  []Init
	Extent int64 // the size, with what an initializer gives a flexible array
	Body   *Body
	Target *Object // what an alias stands for

	// Lowering keeps here where the object is.
	Symbol, InlineCopy ir.SymID
	Home               ir.Value
}

// Body is the definition of a function.
type Body struct {
	Params   []*Object
	Incoming []*Type // how each parameter arrives, which an old-style definition then converts
	Stmt     *Stmt
	// Addressed lists the labels whose addresses are taken. Such an address is the label's index plus 1.
	Addressed []*Label
	// Unsupported is the first thing in it that cannot be translated. It is an error only if the function is needed.
	Unsupported *source.Diagnostic
}

// Init is one step of an initializer; a later one overrides. Without a Value it clears a Type.
type Init struct {
	Offset   int64
	Type     *Type
	BitField *Member
	Value    *Expr // of the Type, or a string for an array
}

// LinkName is the object's name in the module.
func (o *Object) LinkName() string {
	if o.AsmName != "" {
		return o.AsmName
	}
	return o.Name
}

// Size is the number of bytes that a variable takes.
func (o *Object) Size() int64 { return max(o.Type.Size(), o.Extent) }

// Alignment is that of a variable's address.
func (o *Object) Alignment() int64 { return max(o.Type.Align(), o.Align) }

// IsInlineOnly reports whether o has a body that does not define its external symbol.
func (o *Object) IsInlineOnly() bool { return o.Body != nil && o.Class == External && !o.Emitted }

// DefinesSymbol reports whether other units may link with o.
func (o *Object) DefinesSymbol() bool {
	return o.Class == External && (o.Defined && !o.IsInlineOnly() || o.Target != nil)
}
