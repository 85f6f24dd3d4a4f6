package sem

import (
	"cmp"

	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// The checked tree, which is all that lowering sees of a body.

// Expr is a typed expression. Every conversion in it is explicit.
type Expr interface {
	Type() *Type
}

// Typed is embedded in each expression.
type Typed struct {
	T *Type
}

func (t Typed) Type() *Type { return t.T }

type (
	// Const is a constant. Ordinals, Fixed values and addresses use Int. A real
	// literal has there the Currency that it spells, if it knows that.
	Const struct {
		Typed
		Int  int64
		Real float64
		Text string // the bytes of a string; of a wide one, two for each unit, the low first
		Set  *SetBits
		// Page is the code page of text whose type has none of its own. IsCast says that it is no longer a bare literal.
		Page   uint16
		IsCast bool
	}

	VarRef struct {
		Typed
		Var *Variable
	}

	// FieldRef is what lies Offset bytes into a record, or into the instance that X points to.
	FieldRef struct {
		Typed
		X      Expr
		Offset int64
	}

	// Index is an element of an array or a string.
	Index struct {
		Typed
		X, Index Expr
		Checked  bool
		Unique   bool // a long string must get its own copy first
	}

	// Bits is an ordinal in a bit-packed type, Start bits past the address of X. It can be assigned to, but has no address.
	Bits struct {
		Typed
		X, Start Expr
		Width    int64
		Signed   bool
	}

	Deref struct {
		Typed
		X Expr
	}

	AddrOf struct {
		Typed
		X Expr
	}

	// Unary is Minus or Not.
	Unary struct {
		Typed
		Op token.Kind
		X  Expr
	}

	// Binary works on numbers, Booleans or sets. Both operands have the result's type, but for a shift's count.
	Binary struct {
		Typed
		Op      token.Kind
		X, Y    Expr
		Checked bool
	}

	// Compare relates two scalars or sets of one type.
	Compare struct {
		Typed
		Op   token.Kind
		X, Y Expr
	}

	// Logical is And or Or, where Y runs only if it is needed.
	Logical struct {
		Typed
		Op   token.Kind
		X, Y Expr
	}

	// Choice is X if Cond holds, else Y. Both are scalars.
	Choice struct {
		Typed
		Cond, X, Y Expr
	}

	In struct {
		Typed
		X, Set Expr
	}

	// Convert changes the representation of an ordinal, a real or a set.
	Convert struct {
		Typed
		X       Expr
		Checked bool
	}

	// Cast reads the same bytes as another type. It is a variable if X is.
	Cast struct {
		Typed
		X          Expr
		Checked    bool // X must prove to be nil or an instance of the class
		OfProperty bool // X is the field behind a property, which only its setter may change
	}

	// Call calls Routine, or else the procedural value Callee. Args may run past the parameters of a varargs routine.
	Call struct {
		Typed
		Method
		Callee Expr
		Role   CallRole
		Args   []Expr
		Spread Expr // a TVaBuilder whose values follow them
	}

	// RoutineValue is a routine as a procedural value.
	RoutineValue struct {
		Typed
		Method
	}

	// Closure makes the value of an anonymous routine.
	Closure struct {
		Typed
		Routine *Routine
	}

	// SetOf builds a set. Under In, its members need not fit in one.
	SetOf struct {
		Typed
		Members []Member
	}

	// Compose builds an array or a record, whose other bytes are zero. It only
	// borrows managed parts. As a dynamic array it stands only in an initializer.
	Compose struct {
		Typed
		Parts []Part
	}

	// Slice is an open array: X, an array, or the part from Low to High of it, or X alone.
	Slice struct {
		Typed
		X, Low, High Expr
	}

	// Builtin applies Op to X, or to the type Of.
	Builtin struct {
		Typed
		Op BuiltinOp
		X  Expr
		Of *Type
	}

	// Sequence runs statements and gives Result, if that is set. The temporary
	// values of its statements last as long as it does.
	Sequence struct {
		Typed
		List   []Stmt
		Result Expr
	}
)

// Method is a routine, with its receiver if it has one.
type Method struct {
	Routine  *Routine
	Self     Expr
	Virtual  bool
	Checked  bool  // Self must prove to be an instance before its VMT is used
	Expected *Type // and then, if this is set, one of this type
}

// CallRole is what a call does besides calling.
type CallRole uint8

const (
	Plain     CallRole = iota
	Construct          // Self is a class, of which it makes an instance
	Destroy            // it also frees the instance
	Afresh             // its result must start as a new variable would
)

// Member is one value of a set, or if High is set a range.
type Member struct {
	Low, High Expr
}

// Part is a value at an offset.
type Part struct {
	Offset int64
	Value  Expr
}

// BuiltinOp is an operation that has no syntax of its own.
type BuiltinOp uint8

const (
	Length  BuiltinOp = iota // of a long string or a dynamic array
	CharsOf                  // a long string as a pointer, which is never nil
	Abs
	Sqrt
	Trunc
	Round
	FrameOf // the current frame's address

	Hold        // X, with a reference of its own until the statement ends
	Holder      // the address of such a reference
	Aligned     // the address of X, or of a copy where the target could not read X in place
	StartObject // clears X and sets its VMT
	StartList   // X is a TVaList
	NextInList  // the address of its next argument, which has type Of
	InitializeVar
	RenewVar // makes X, which may have been used before, as good as new
	FinalizeVar

	VMTOf
	TypeInfoOf
	ElementOf   // a PElement
	PutterOf    // a TVaBuilder.TPut
	EnumNamesOf // the table for writing and reading an enumeration
)

// Number is the value of an ordinal constant.
func (c *Const) Number() Number { return c.T.Number(c.Int) }

// CodePage is that of constant text, or 0 if it has none.
func (c *Const) CodePage() uint16 { return cmp.Or(c.T.OwnCodePage(), c.Page) }

// Stmt is a statement, or nil.
type Stmt interface {
	Pos() source.Pos
}

// At is embedded in each statement.
type At struct {
	Position source.Pos
}

func (a At) Pos() source.Pos { return a.Position }

type (
	Block struct {
		At
		List []Stmt
	}

	Assign struct {
		At
		Target, Value Expr
	}

	Eval struct {
		At
		X Expr
	}

	If struct {
		At
		Cond       Expr
		Then, Else Stmt
	}

	// Loop runs while Before holds, and until After does. Either may be nil.
	Loop struct {
		At
		Before, After Expr
		Body          Stmt
	}

	For struct {
		At
		Var, From, To Expr
		Down          bool
		Body          Stmt
	}

	Case struct {
		At
		Subject Expr
		Arms    []Arm
		Else    Stmt
	}

	// Jump is Break, Continue or Exit.
	Jump struct {
		At
		To JumpTarget
	}

	Goto struct {
		At
		Label *Label
	}

	// Mark is where a label stands.
	Mark struct {
		At
		Label *Label
	}

	TryFinally struct {
		At
		Body, Finally Stmt
	}

	// TryExcept passes on the exceptions that no handler takes.
	TryExcept struct {
		At
		Body     Stmt
		Handlers []Handler
	}

	// Raise is a call that unwinds.
	Raise struct {
		At
		Call *Call
	}

	// Scoped is the part of a routine in which an inline variable lives.
	Scoped struct {
		At
		Var  *Variable
		Body Stmt
	}

	// Unsupported is an error if it is ever lowered.
	Unsupported struct {
		At
		What string
	}
)

// Arm is a branch of a case statement. Its ranges hold bits of the subject's type.
type Arm struct {
	Ranges [][2]int64
	Body   Stmt
}

// JumpTarget says where a Jump goes.
type JumpTarget uint8

const (
	Break JumpTarget = iota
	Continue
	Exit
)

// Handler takes the exceptions of a class, or without one all of them.
type Handler struct {
	Class *Type
	Var   *Variable
	Body  Stmt
}
