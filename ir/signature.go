package ir

// Class says how one argument or result travels: as a scalar, or as an
// aggregate that the IR handles by its address.
type Class struct {
	Type      Type // Void for an aggregate, and for no result
	Aggregate *Aggregate
}

// Aggregate is what calling conventions ask about a struct or a record.
type Aggregate struct {
	Size, Align int64
	// Natural is the greatest alignment of a member, by which ARM's conventions go. It is 0 if that is Align.
	Natural int64
	// Fields lists every scalar inside; those of a union overlap. It is empty
	// if Size is above MaxRegisterAggregate.
	Fields []Field
	// Bare marks a long double that stands in no struct.
	Bare bool
}

// MaxRegisterAggregate is the largest size at which an aggregate's fields
// decide how some target passes it.
const MaxRegisterAggregate = 64

// Field is one scalar inside an aggregate.
type Field struct {
	Offset int64
	Type   Type
}

// Signature is the class vector of a function or of one call. A call of a
// variadic function has a class for each argument of the tail too.
//
// The sender of a narrow scalar extends it to I32, and a receiver may rely on
// that: backends extend again whatever foreign code may have sent.
type Signature struct {
	Params   []Class
	Result   Class
	StdCall  bool // the callee takes its arguments off the stack
	Variadic bool
	Fixed    int // if Variadic: the number of declared parameters
}

// Hidden is the number of operands that come before the first argument in a
// call, and before the first parameter in a function: 1 if the result is an
// aggregate, whose address then leads, and otherwise 0. The caller makes sure
// that the callee can reach this memory in no other way.
func (s *Signature) Hidden() int {
	if s.Result.Aggregate != nil {
		return 1
	}
	return 0
}

// Arity is the number of operands of a call, not counting the callee.
func (s *Signature) Arity() int { return s.Hidden() + len(s.Params) }

// OperandType is the type of the value that stands for operand i.
func (s *Signature) OperandType(i int, ptr Type) Type {
	i -= s.Hidden()
	if i < 0 || s.Params[i].Aggregate != nil {
		return ptr
	}
	return s.Params[i].Type.Promoted()
}

// ScalarSignature is the signature of a function that takes and gives scalars.
func ScalarSignature(result Type, params ...Type) *Signature {
	s := &Signature{Result: Class{Type: result}, Params: make([]Class, len(params))}
	for i, t := range params {
		s.Params[i].Type = t
	}
	return s
}
