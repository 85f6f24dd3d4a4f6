package sem

import (
	"math"

	"pxx/frontend/source"
	"pxx/ir"
)

// Op is the kind of an expression.
type Op uint8

const (
	Invalid Op = iota
	Const      // Int, or the bits of a float64

	// These four designate objects. As operands they stand for the values there.
	Var     // Object
	Deref   // *X
	Select  // X.Member
	Literal // the compound literal Object

	AddressOf // &X
	Convert   // X as the Type
	Operate   // the instruction Code, on X and on Y and Z if they are there
	Compare   // X Cond Y
	AndAlso
	OrElse
	Choose // X ? Y : Z
	Comma
	Assign     // X = Y
	Modify     // evaluates Z, reads X into the Old that is Args[0], and stores Y in X
	PostModify // the same, but its value is the old one
	Old
	Once  // X, evaluated where this node is first met; it may be shared
	Call  // X(Args)
	Block // the statements Stmt, then X if it is there

	VaStart  // on the list at X
	VaArg    // from the list at X
	Copy     // Int bytes from Y to X; the value is X
	Clear    // Int bytes at X; the value is X
	Expect   // X, which is most often Int
	Overflow // whether X Code Y, which is stored at Z, does not fit there
	Unreachable
)

// Expr is an expression.
type Expr struct {
	Op   Op
	Code ir.Op
	Cond ir.Cond
	Pos  source.Pos
	Type *Type

	X, Y, Z *Expr
	Int     int64 // lowering keeps the value of an Old or a Once here
	Object  *Object
	Member  *Member
	Args    []*Expr
	Stmt    *Stmt
}

// Float is the value of a floating Const.
func (e *Expr) Float() float64 { return math.Float64frombits(uint64(e.Int)) }

// IsTrue reports whether a Const differs from zero.
func (e *Expr) IsTrue() bool {
	if e.Type.IsFloat() {
		return e.Float() != 0
	}
	return e.Int != 0
}

// IsLvalue reports whether e designates an object or a function.
func (e *Expr) IsLvalue() bool {
	for e.Op == Select {
		e = e.X
	}
	return e.Op == Var || e.Op == Deref || e.Op == Literal
}

// IsBitField reports whether e designates a bit-field.
func (e *Expr) IsBitField() bool { return e.Op == Select && e.Member.Width > 0 }

// IsString reports whether e is a string literal.
func (e *Expr) IsString() bool { return e.Op == Var && e.Object.IsString }

// StaticValue gives the value of e as an offset from a static object, or from nil, if the linker can compute it.
func (e *Expr) StaticValue(word int64) (base *Object, offset int64, ok bool) {
	switch {
	case e.Op == Const:
		return nil, e.Int, true
	case e.Type.IsFloat() || e.Type.Size() != word:
	case e.Op == AddressOf:
		return e.X.StaticAddress(word)
	case e.Op == Convert && !e.X.Type.IsFloat():
		return e.X.StaticValue(word)
	case e.Op == Operate && (e.Code == ir.Add || e.Code == ir.Sub):
		left, x, leftOK := e.X.StaticValue(word)
		right, y, rightOK := e.Y.StaticValue(word)
		switch {
		case e.Code == ir.Sub && left == right:
			return nil, x - y, leftOK && rightOK
		case e.Code == ir.Sub:
			return left, x - y, leftOK && rightOK && right == nil
		case left == nil:
			return right, x + y, leftOK && rightOK
		}
		return left, x + y, leftOK && rightOK && right == nil
	}
	return nil, 0, false
}

// StaticAddress is StaticValue for the address of e.
func (e *Expr) StaticAddress(word int64) (base *Object, offset int64, ok bool) {
	switch e.Op {
	case Var, Literal:
		return e.Object, 0, e.Object.Class != Automatic
	case Deref:
		return e.X.StaticValue(word)
	case Select:
		base, offset, ok = e.X.StaticAddress(word)
		return base, offset + e.Member.Offset, ok
	}
	return nil, 0, false
}

// StmtKind is the kind of a statement.
type StmtKind uint8

const (
	Compound StmtKind = iota // List, and then the cleanups from Cleanups up to Outer
	Evaluate                 // X
	Declare                  // the automatic Object comes to life
	If                       // X, Body, Else
	While                    // tests X if it is there, runs Body, and evaluates Step at Continue
	DoWhile
	Switch       // on X, to Cases or else to Label
	Mark         // Label is here
	Goto         // Label; break and continue too
	ComputedGoto // X
	Return       // X, if it is there
)

// Stmt is a statement.
type Stmt struct {
	Kind            StmtKind
	HasEntries      bool // a jump may lead into the Compound, or back in it
	Pos, End        source.Pos
	X, Step         *Expr
	Body, Else      *Stmt
	List            []*Stmt
	Object          *Object
	Label           *Label
	Break, Continue *Label
	Cases           []Case
	Cleanups, Outer *Cleanup
}

// Case is the values that lead to a label.
type Case struct {
	Low, High int64
	Label     *Label
	Pos       source.Pos
}

// Label is a place that can be jumped to.
type Label struct {
	Name     string
	Pos      source.Pos // where it was first mentioned
	Placed   bool
	Cleanups *Cleanup // those in force there

	// Lowering sets these.
	Block  ir.BlockID
	Living int // how many variables have marked lives there
}

// Cleanup is a call that must be made when the scope of a variable is left.
// Without a call it marks the scope of a variable-length array, which no jump may enter.
type Cleanup struct {
	Call  *Expr
	Outer *Cleanup
}

// Within reports whether the scope of c lies in that of outer.
func (c *Cleanup) Within(outer *Cleanup) bool {
	for c != nil && c != outer {
		c = c.Outer
	}
	return c == outer
}
