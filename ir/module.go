package ir

// SymID is an index into Module.Symbols. Number 0 is no symbol.
type SymID int32

// SymKind says what a symbol names.
type SymKind uint8

const (
	Undefined SymKind = iota // the backend or the linker supplies it
	Code
	Data
	ReadOnly
)

// Symbol is a function or a piece of data.
type Symbol struct {
	Name string // unique in the module
	Kind SymKind
	// Root keeps a symbol that the IR may never mention: the entry point, an
	// export, or a routine that a backend calls.
	Root bool
	// Exported makes it visible to other objects. A Weak one may be overridden there, or if it is undefined may stay so.
	Exported, Weak bool
	Hidden         bool  // a shared library keeps it to itself
	Pos            int32 // the declaration, for messages

	Func  *Func
	Debug *DebugSymbol

	Size, Align int64
	Bytes       []byte // the first bytes of the data; the rest are zero
	Relocs      []Reloc
}

// Reloc is an address stored in data, at the target's pointer width.
type Reloc struct {
	Offset int64
	Sym    SymID
	Addend int64
}

// Module is a whole program.
type Module struct {
	Layout  Layout
	Symbols []*Symbol
	Debug   DebugLevel
	byName  map[string]SymID
}

// NewModule makes an empty module.
func NewModule(layout Layout) *Module {
	return &Module{Layout: layout, Symbols: []*Symbol{{}}, byName: map[string]SymID{}}
}

// Lookup finds a symbol by name, or gives 0.
func (m *Module) Lookup(name string) SymID { return m.byName[name] }

// Declare finds the symbol with this name, or adds it as Undefined.
func (m *Module) Declare(name string) SymID {
	id := m.byName[name]
	if id == 0 {
		id = SymID(len(m.Symbols))
		m.Symbols = append(m.Symbols, &Symbol{Name: name})
		m.byName[name] = id
	}
	return id
}

// AppendReferences appends the symbols whose addresses s mentions, with repeats.
func (s *Symbol) AppendReferences(list []SymID) []SymID {
	for _, r := range s.Relocs {
		list = append(list, r.Sym)
	}
	f := s.Func
	if f == nil {
		return list
	}
	for b := range f.Blocks {
		for _, v := range f.Blocks[b].Insts {
			for _, x := range f.Operands(v) {
				if in := &f.Insts[x]; in.Op == SymAddr {
					list = append(list, SymID(in.Aux))
				}
			}
		}
	}
	return list
}

// Reachable tells for each symbol whether a root leads to it.
func (m *Module) Reachable() []bool {
	reached := make([]bool, len(m.Symbols))
	var found []SymID
	for id, s := range m.Symbols {
		if s.Root {
			found = m.Reach(SymID(id), reached, found[:0])
		}
	}
	return reached
}

// Reach marks a symbol and all that it leads to, and appends to found those that were not marked yet.
func (m *Module) Reach(id SymID, reached []bool, found []SymID) []SymID {
	for work := []SymID{id}; len(work) > 0; {
		id, work = work[len(work)-1], work[:len(work)-1]
		if !reached[id] {
			reached[id], found = true, append(found, id)
			work = m.Symbols[id].AppendReferences(work)
		}
	}
	return found
}

// Workers runs independent jobs, in parallel where the host can.
type Workers struct {
	Count int
	// For calls job for each index below n and waits for them all. No two
	// jobs with the same worker number, which is below Count, overlap. A panic
	// in a job is raised again in the caller.
	For func(n int, job func(worker, index int))
}

// Serial runs jobs one after the other.
func Serial() Workers {
	return Workers{Count: 1, For: func(n int, job func(worker, index int)) {
		for i := range n {
			job(0, i)
		}
	}}
}

// Crash is the value of a panic inside the compiler, with where it happened.
type Crash struct {
	Pass, Routine string
	Cause         any
}

// Blame, when deferred, wraps a panic in a Crash that names *pass and routine.
func Blame(pass *string, routine string) {
	switch cause := recover().(type) {
	case nil:
	case *Crash:
		panic(cause)
	default:
		panic(&Crash{Pass: *pass, Routine: routine, Cause: cause})
	}
}
