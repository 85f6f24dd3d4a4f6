package ir

// Op is what an instruction does. In the comments x, y and z are its operands.
type Op uint8

const (
	Invalid Op = iota
	Alias      // stands for x until ResolveAliases; see Func.Replace

	// Leaves belong to no block, are available everywhere, and are interned:
	// equal leaves are the same Value.
	Const    // Aux: an integer, sign-extended from its type, or the bits of a float64
	SymAddr  // the address of symbol Aux
	SlotAddr // the address of frame slot Aux

	Param // incoming operand Aux, in the entry block; an aggregate is the address of the callee's own copy
	Phi   // one operand for each predecessor, in their order

	// Integer arithmetic wraps. Division faults on a zero divisor if the
	// layout says so, and may fault on the least number divided by -1.
	Add
	Sub
	Mul
	MulHighS // the upper half of the double-width product
	MulHighU
	DivS
	DivU
	RemS
	RemU
	And
	Or
	Xor

	// The count y of a shift is an I32, taken modulo the width of x.
	Shl
	ShrS
	ShrU
	RotateRight

	Neg
	Not
	LeadingZeros // undefined for 0
	TrailingZeros
	ByteSwap

	// Floating point is IEEE 754, exactly as written. It may fault, since
	// Pascal programs unmask overflow, division by zero and invalid operation.
	FAdd
	FSub
	FMul
	FDiv
	FSqrt
	FNeg
	FAbs

	Compare // x Cond y, for integers or floats
	Select  // y if the I32 x is not 0, else z

	Extend     // the low Mem bits of x, extended by the sign of Mem; x is I32 or of the result's type
	Truncate   // I64 to I32
	IntToFloat // from a signed I32 or I64
	FloatToInt // towards zero, to a signed I32 or I64
	FloatRound // to the nearest I64, ties to even
	FloatCast  // between F32 and F64
	BitCast    // between an integer and a float of one size

	Load      // a Mem from x+Aux
	Store     // y as a Mem to x+Aux
	CopyMem   // Aux bytes from y to x; the two are equal or do not overlap
	ClearMem  // Aux bytes at x
	StartLife // the slot x, of Aux bytes, is undefined and about to be used; see lives.go
	EndLife   // nothing uses it until the next StartLife
	// EqualBytes compares 16 bytes at x and y, on x86_64 and aarch64. Each equal pair sets a bit, on aarch64 four.
	EqualBytes

	WidenMem  // the F64 at y to a LongDouble at x
	NarrowMem // the LongDouble at y to an F64 at x
	VaStart   // sets up the va_list at x, in a variadic function

	AtomicAdd   // adds y to the Type at x and gives the old value
	AtomicSwap  // stores y at x and gives the old value
	CompareSwap // stores z at x if that holds y, and gives the old value
	Fence

	Call          // the callee, then the operands of the signature Func.Sigs[Aux]
	Alloca        // x bytes of stack, which last until the function returns
	FrameAddress  // the stack pointer's value in the caller, just before its call
	ReturnAddress // where the function returns to

	// Only backends make these.
	Pair         // the I64 whose halves are x and, above it, y
	HighHalf     // of the I64 x
	SavedTail    // the address at which a variadic function saves its argument registers
	SystemCall   // the number, then the arguments
	StackPointer // as it is now

	// Each block ends in one terminator.
	Jump
	Branch      // to Succs[0] if the I32 x is not 0, else to Succs[1]
	Switch      // on x, by Func.Switches[Aux]; Succs[0] is the default
	JumpTable   // to Succs[Func.Tables[Aux][x]], where x has pointer width; only backends make it
	Return      // x, or None if the function has no scalar result
	Unreachable // follows a call that does not return

	NumOps
)

type opFlags uint8

const (
	commutes opFlags = 1 << iota
	faults
	reads
	writes
	anchored // means something only where it stands
)

// listed is the arity of an instruction whose operands are in Func.Extra.
const listed = -1

type opInfo struct {
	name  string
	arity int8
	flags opFlags
}

var ops = [NumOps]opInfo{
	Invalid:       {"invalid", 0, 0},
	Alias:         {"alias", 1, 0},
	Const:         {"const", 0, 0},
	SymAddr:       {"symaddr", 0, 0},
	SlotAddr:      {"slotaddr", 0, 0},
	Param:         {"param", 0, anchored},
	Phi:           {"phi", listed, anchored},
	Add:           {"add", 2, commutes},
	Sub:           {"sub", 2, 0},
	Mul:           {"mul", 2, commutes},
	MulHighS:      {"mulhs", 2, commutes},
	MulHighU:      {"mulhu", 2, commutes},
	DivS:          {"divs", 2, faults},
	DivU:          {"divu", 2, faults},
	RemS:          {"rems", 2, faults},
	RemU:          {"remu", 2, faults},
	And:           {"and", 2, commutes},
	Or:            {"or", 2, commutes},
	Xor:           {"xor", 2, commutes},
	Shl:           {"shl", 2, 0},
	ShrS:          {"shrs", 2, 0},
	ShrU:          {"shru", 2, 0},
	RotateRight:   {"rotr", 2, 0},
	Neg:           {"neg", 1, 0},
	Not:           {"not", 1, 0},
	LeadingZeros:  {"clz", 1, 0},
	TrailingZeros: {"ctz", 1, 0},
	ByteSwap:      {"bswap", 1, 0},
	FAdd:          {"fadd", 2, commutes | faults},
	FSub:          {"fsub", 2, faults},
	FMul:          {"fmul", 2, commutes | faults},
	FDiv:          {"fdiv", 2, faults},
	FSqrt:         {"fsqrt", 1, faults},
	FNeg:          {"fneg", 1, 0},
	FAbs:          {"fabs", 1, 0},
	Compare:       {"cmp", 2, 0},
	Select:        {"select", 3, 0},
	Extend:        {"extend", 1, 0},
	Truncate:      {"trunc", 1, 0},
	IntToFloat:    {"itof", 1, 0},
	FloatToInt:    {"ftoi", 1, faults},
	FloatRound:    {"fround", 1, faults},
	FloatCast:     {"fcast", 1, faults},
	BitCast:       {"bitcast", 1, 0},
	Load:          {"load", 1, reads | faults},
	Store:         {"store", 2, writes | faults},
	CopyMem:       {"copy", 2, reads | writes | faults},
	ClearMem:      {"clear", 1, writes | faults},
	StartLife:     {"startlife", 1, writes},
	EndLife:       {"endlife", 1, writes},
	WidenMem:      {"widen", 2, reads | writes | faults},
	NarrowMem:     {"narrow", 2, reads | writes | faults},
	VaStart:       {"vastart", 1, reads | writes | faults},
	AtomicAdd:     {"atomicadd", 2, reads | writes | faults},
	EqualBytes:    {"equalbytes", 2, reads | faults},
	AtomicSwap:    {"atomicswap", 2, reads | writes | faults},
	CompareSwap:   {"cas", 3, reads | writes | faults},
	Fence:         {"fence", 0, reads | writes},
	Call:          {"call", listed, reads | writes | faults},
	Alloca:        {"alloca", 1, anchored},
	FrameAddress:  {"frameaddr", 0, anchored},
	ReturnAddress: {"returnaddr", 0, anchored},
	Pair:          {"pair", 2, 0},
	HighHalf:      {"high", 1, 0},
	SavedTail:     {"savedtail", 0, anchored},
	SystemCall:    {"syscall", listed, reads | writes},
	StackPointer:  {"stackptr", 0, anchored},
	Jump:          {"jump", 0, anchored},
	Branch:        {"branch", 1, anchored},
	Switch:        {"switch", 1, anchored},
	JumpTable:     {"jumptable", 1, anchored},
	Return:        {"return", 1, anchored},
	Unreachable:   {"unreachable", 0, anchored},
}

func (op Op) String() string     { return ops[op].name }
func (op Op) IsLeaf() bool       { return op >= Const && op <= SlotAddr }
func (op Op) IsTerminator() bool { return op >= Jump }
func (op Op) IsShift() bool      { return op >= Shl && op <= RotateRight }
func (op Op) IsDivision() bool   { return op >= DivS && op <= RemU }
func (op Op) Commutes() bool     { return ops[op].flags&commutes != 0 }
func (op Op) ReadsMemory() bool  { return ops[op].flags&reads != 0 }
func (op Op) WritesMemory() bool { return ops[op].flags&writes != 0 }

// IsPure reports whether the result depends on the operands alone. A pure
// instruction may still fault; see Func.MayFault.
func (op Op) IsPure() bool { return ops[op].flags&(reads|writes|anchored) == 0 }

// OpNamed finds an operation by its name in the text form, or gives Invalid.
func OpNamed(name string) Op {
	for op := range NumOps {
		if ops[op].name == name {
			return op
		}
	}
	return Invalid
}

// Cond is the relation that Compare tests. Neighbours negate each other.
//
// Floats use the first six. Of those only Ne holds when an operand is NaN, so
// an ordering of floats cannot be negated by changing its Cond.
type Cond uint8

const (
	Eq Cond = iota
	Ne
	Lt
	Ge
	Gt
	Le
	Below // unsigned
	AboveEq
	Above
	BelowEq
	NumConds
)

var condNames = [NumConds]string{"eq", "ne", "lt", "ge", "gt", "le", "ult", "uge", "ugt", "ule"}
var swappedConds = [NumConds]Cond{Eq, Ne, Gt, Le, Lt, Ge, Above, BelowEq, Below, AboveEq}

func (c Cond) String() string { return condNames[c] }

// Negated holds for two integers exactly when c does not.
func (c Cond) Negated() Cond { return c ^ 1 }

// Swapped is c with its operands exchanged.
func (c Cond) Swapped() Cond { return swappedConds[c] }

// Unsigned is the unsigned form of c.
func (c Cond) Unsigned() Cond {
	if c >= Lt && c <= Le {
		return c + Below - Lt
	}
	return c
}
