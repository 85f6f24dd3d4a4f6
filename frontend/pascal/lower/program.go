// Package lower translates the checked tree into IR. It starts from the
// program's entry and follows references, so only what is reached is
// translated, or in the libraries even checked.
package lower

import (
	"slices"
	"strconv"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Symbols that the library declares as external.
const (
	mainSymbol           = "pxx.main" // starts the units and runs the program
	buildListSymbol      = "pxx.buildlist"
	setJumpSymbol        = "pxx.setjmp"
	unsupportedSymbol    = "pxx.unsupported"
	namesResourcesSymbol = "pxx.namesresources"
	codePagesSymbol      = "pxx.codepages"
)

// Lowerer adds a Pascal program to a module, as far as the module asks for it.
type Lowerer struct {
	lowerer
	examined int // how many of the module's symbols
}

// lowerer holds what belongs to the whole module.
type lowerer struct {
	debugTypes map[*sem.Type]*ir.DebugType
	slotUses   map[virtualSlot]*slotUse
	workshop   ir.Workshop
	program    *sem.Program
	module     *ir.Module
	log        *source.Log
	ptr        ir.Type
	word       int64

	symbols    map[any]ir.SymID // of routines, variables, literals and generated things
	nameCounts map[string]int
	signatures map[signatureKey]*ir.Signature
	frames     map[*sem.Routine]*frame
	queue      []func()
	lateValues []lateValue

	misalignedPins map[*sem.Variable]bool
}

// generated names something that is made for a type, a routine or both.
type generated struct {
	what    string
	t       *sem.Type
	routine *sem.Routine
	number  int64
}

// New lowers nothing yet.
func New(program *sem.Program, module *ir.Module, log *source.Log) *Lowerer {
	l := &Lowerer{lowerer: lowerer{program: program, module: module, log: log, ptr: module.Layout.Ptr, word: module.Layout.Ptr.Size()}}
	l.debugTypes, l.slotUses = map[*sem.Type]*ir.DebugType{}, map[virtualSlot]*slotUse{}
	l.symbols, l.nameCounts = map[any]ir.SymID{}, map[string]int{}
	l.signatures, l.frames = map[signatureKey]*ir.Signature{}, map[*sem.Routine]*frame{}
	l.misalignedPins = map[*sem.Variable]bool{}
	return l
}

// Resolve defines the module's undefined symbols that are public here, and all
// that those reach. It reports whether there were any.
func (l *Lowerer) Resolve() (added bool) {
	for ; ; added = true {
		for ; l.examined < len(l.module.Symbols); l.examined++ {
			if symbol := l.module.Symbols[l.examined]; symbol.Kind == ir.Undefined {
				l.supply(ir.SymID(l.examined), symbol.Name)
			}
		}
		if l.module.Lookup(mainSymbol) != 0 {
			l.reachUnits()
		}
		if l.hasThreads() {
			l.threadVariableRoutine()
		}
		if len(l.queue) == 0 {
			return added
		}
		l.drain()
	}
}

// Reach gives the symbol of a routine or a global variable, which Resolve then defines.
func (l *lowerer) Reach(symbol sem.Symbol) ir.SymID {
	switch symbol := symbol.(type) {
	case *sem.Routine:
		return l.routineSymbol(symbol)
	case *sem.Variable:
		return l.globalSymbol(symbol)
	}
	return 0
}

func (l *lowerer) supply(id ir.SymID, name string) {
	l.Reach(l.program.Public[name])
	switch name {
	case buildListSymbol:
		l.defineListBuilder(id)
	case codePagesSymbol:
		l.defineCodePages(id)
	case resourceStringsSymbol:
		l.defineResourceStrings(id)
	}
}

// Finish writes the code that starts the units, now that it is known which of their variables are used.
// Hosted says that the program runs on glibc.
func (l *Lowerer) Finish(hosted bool) {
	if l.module.Lookup(mainSymbol) != 0 {
		l.defineMain()
		l.drain()
	}
	l.settleLateValues(hosted)
}

func (l *lowerer) drain() {
	for i := 0; i < len(l.queue); i++ {
		l.queue[i]()
	}
	l.queue = l.queue[:0]
}

// newSymbol adds a symbol, numbering its name if that is taken.
func (l *lowerer) newSymbol(name string, kind ir.SymKind) ir.SymID {
	l.nameCounts[name]++
	if l.nameCounts[name] > 1 {
		name += "#" + strconv.Itoa(l.nameCounts[name])
	}
	id := l.module.Declare(name)
	l.module.Symbols[id].Kind = kind
	return id
}

// routineSymbol is the code of a routine.
func (l *lowerer) routineSymbol(r *sem.Routine) ir.SymID {
	id, known := l.symbols[r]
	switch {
	case known:
		return id
	case r.Has(ast.Abstract):
		id = l.routineSymbol(l.program.Runtime("rtAbstractError"))
	case primitiveOp(r) != ir.Invalid:
		id = l.primitiveRoutine(r)
	case r.External != "":
		id = l.external(r.External, r.Library, r.Pos)
	default:
		id = l.symbolFor(&r.Declared, r.FullName())
		l.defineRoutine(id, r)
	}
	l.symbols[r] = id
	return id
}

func (l *lowerer) external(name, library string, pos source.Pos) ir.SymID {
	id := l.module.Declare(name)
	if symbol := l.module.Symbols[id]; symbol.Pos == 0 {
		symbol.Pos = int32(pos)
	}
	if library != "" && !slices.ContainsFunc(l.program.Links, func(old sem.Link) bool { return old.Name == library }) {
		l.program.Links = append(l.program.Links, sem.Link{Name: library, IsLibrary: true, Pos: pos})
	}
	return id
}

// symbolFor is the symbol of a routine or a variable, which has the given name unless it is public.
func (l *lowerer) symbolFor(d *sem.Declared, name string) ir.SymID {
	if d.PublicName == "" {
		return l.newSymbol(name, ir.Undefined)
	}
	id := l.module.Declare(d.PublicName)
	if l.module.Symbols[id].Kind != ir.Undefined {
		l.log.Errorf(d.Pos, "the symbol '%s' is already defined", d.PublicName)
	}
	l.module.Symbols[id].Exported = !d.Unit.Bundled
	return id
}

func (l *lowerer) defineRoutine(id ir.SymID, r *sem.Routine) {
	symbol := l.module.Symbols[id]
	l.symbols[r], symbol.Kind, symbol.Pos = id, ir.Code, int32(r.Pos)
	l.queue = append(l.queue, func() {
		pass := "checking"
		defer ir.Blame(&pass, symbol.Name)
		if r.Complete != nil {
			r.Complete()
		}
		pass = "lowering"
		if l.log.Errors == 0 {
			symbol.Debug = l.describeRoutine(r)
			symbol.Func = l.lowerRoutine(r, symbol.Debug)
			r.Body = nil
		}
	})
}

// generate gives the function that key names, and has it built once. The builder ends it with a return.
func (l *lowerer) generate(key any, name string, sig *ir.Signature, build func(f *function, params []ir.Value)) ir.SymID {
	id, known := l.symbols[key]
	if !known {
		id = l.newSymbol(name, ir.Code)
		l.symbols[key] = id
		l.queue = append(l.queue, func() { l.build(id, sig, build) })
	}
	return id
}

func (l *lowerer) build(id ir.SymID, sig *ir.Signature, build func(f *function, params []ir.Value)) {
	f, params := l.newFunction(sig)
	build(f, params)
	l.module.Symbols[id].Kind, l.module.Symbols[id].Func = ir.Code, f.finish()
}

// globalSymbol is the storage of a global variable or a typed constant.
func (l *lowerer) globalSymbol(v *sem.Variable) ir.SymID {
	if v.External != "" {
		return l.external(v.External, v.Library, v.Pos)
	}
	kind := ir.Data
	if v.ReadOnly && !v.Modified && !v.IsResource {
		kind = ir.ReadOnly
	}
	if id, known := l.symbols[v]; known {
		return id
	}
	return l.fill(v, l.symbolFor(&v.Declared, v.Unit.Name+"."+v.Name.Text), kind, func(d *data) {
		d.Size, d.Align, d.Debug = v.Type.Size, max(v.Type.Align, v.Align), l.describeGlobal(v)
		if v.Initial != nil {
			d.constant(0, v.Initial, v.Type)
		}
	})
}
