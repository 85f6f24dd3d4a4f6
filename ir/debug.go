package ir

// What a debugger is told about the source, in terms that suit both languages.

// DebugLevel is how much the frontends describe.
type DebugLevel uint8

const (
	NoDebug     DebugLevel = iota
	DebugLines             // routines and globals
	DebugLocals            // and locals, whose slots only survive without optimisation
)

// Language is that of a routine or a global.
type Language uint8

const (
	Pascal Language = iota
	C
)

// DebugKind is a family of types.
type DebugKind uint8

const (
	SignedKind DebugKind = iota
	UnsignedKind
	BooleanKind
	CharKind
	FloatKind
	EnumKind     // the Offset of each member is its value
	PointerKind  // to Elem, or to nothing in particular
	RoutineKind  // with the result Elem and the members as parameters
	ArrayKind    // from Low to High
	DynArrayKind // a pointer to the items, with the last index in the word before them
	SetKind      // of the Elems from Low to High
	RecordKind   // Elem is its parent
	UnionKind
)

// DebugType is a type. Nil stands for none.
type DebugType struct {
	Kind      DebugKind
	Name      string
	Size      int64
	Elem      *DebugType
	Low, High int64
	Members   []DebugMember
}

// DebugMember is a field. One with a Width takes so many bits, from Bit of the byte at Offset.
type DebugMember struct {
	Name               string
	Type               *DebugType
	Offset, Bit, Width int64
}

// DebugSymbol describes a routine, whose Type is its result, or a global.
type DebugSymbol struct {
	Language Language
	Name     string
	Pos      int32
	Type     *DebugType
	Locals   []DebugLocal
	Scopes   []DebugScope
}

// DebugLocal is a variable or a parameter. It belongs to the smallest scope that holds its position.
type DebugLocal struct {
	Name    string
	Pos     int32
	Type    *DebugType
	IsParam bool
	At      DebugPlace
	High    *DebugPlace // of an open array, whose items have the Type
}

// DebugPlace is a slot, or the memory that it points to.
type DebugPlace struct {
	Slot     int
	Indirect bool
}

// DebugScope is the source positions From to To.
type DebugScope struct {
	From, To int32
}

// PlaceOf describes an address. Unless it is that of a slot, it is stored in one.
func (b *Builder) PlaceOf(address Value) DebugPlace {
	if in := b.At(address); in.Op == SlotAddr {
		return DebugPlace{Slot: int(in.Aux)}
	}
	slot := b.NewSlot(b.Ptr.Size(), b.Ptr.Size())
	b.Store(b.Ptr, slot, 0, address)
	return DebugPlace{Slot: int(b.At(slot).Aux), Indirect: true}
}

// Scope runs lower, and adds the positions that it has come to, from the current one, as a scope. d may be nil.
func (b *Builder) Scope(d *DebugSymbol, lower func()) {
	scope, first := DebugScope{b.Pos, b.Pos}, len(b.Insts)
	lower()
	if d == nil {
		return
	}
	for i := first; i < len(b.Insts); i++ {
		scope.To = max(scope.To, b.Insts[i].Pos)
	}
	d.Scopes = append(d.Scopes, scope)
}
