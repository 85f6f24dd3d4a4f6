// Package lower translates the checked tree into IR. It starts from the
// program's entry and follows references, so only what is reached is
// translated, or in the libraries even checked.
package lower

import (
	"strconv"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// mainSymbol is the routine that starts the units and runs the program.
const mainSymbol = "pxx.main"

// lowerer holds what belongs to the whole module.
type lowerer struct {
	program *sem.Program
	module  *ir.Module
	log     *source.Log
	ptr     ir.Type
	word    int64

	symbols    map[any]ir.SymID // of routines, variables, literals and generated things
	nameCounts map[string]int
	signatures map[signatureKey]*ir.Signature
	frames     map[*sem.Routine]*frame
	queue      []func()
}

// generated names something that is made for a type, a routine or both.
type generated struct {
	what    string
	t       *sem.Type
	routine *sem.Routine
	number  int64
}

// Program lowers a program. Its one root is System's rtStart, under the name start.
func Program(program *sem.Program, layout ir.Layout, log *source.Log, start string) *ir.Module {
	l := &lowerer{program: program, module: ir.NewModule(layout), log: log, ptr: layout.Ptr, word: layout.Ptr.Size()}
	l.symbols, l.nameCounts = map[any]ir.SymID{}, map[string]int{}
	l.signatures, l.frames = map[signatureKey]*ir.Signature{}, map[*sem.Routine]*frame{}
	entry := l.module.Declare(start)
	l.module.Symbols[entry].Root = true
	l.defineRoutine(entry, program.Runtime("rtStart"))
	for l.reachUnits(); len(l.queue) > 0; l.reachUnits() {
		l.drain()
	}
	l.defineMain()
	l.drain()
	return l.module
}

func (l *lowerer) drain() {
	for i := 0; i < len(l.queue); i++ {
		l.queue[i]()
	}
	l.queue = l.queue[:0]
}

// newSymbol adds a symbol, numbering its name if that is taken.
func (l *lowerer) newSymbol(name string, kind ir.SymKind) ir.SymID {
	if l.nameCounts[name]++; l.nameCounts[name] > 1 {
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
	case r.External != "" && l.program.Public[r.External] != nil:
		id = l.routineSymbol(l.program.Public[r.External])
	case r.External != "":
		if r.Library != "" {
			l.log.Errorf(r.Pos, "'%s' is in the library '%s', but linking with libraries is not supported", r.Name.Text, r.Library)
		}
		id = l.external(r.External, r.Pos)
	default:
		id = l.newSymbol(r.FullName(), ir.Code)
		l.defineRoutine(id, r)
	}
	l.symbols[r] = id
	return id
}

func (l *lowerer) external(name string, pos source.Pos) ir.SymID {
	id := l.module.Declare(name)
	l.module.Symbols[id].Pos = int32(pos)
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
		if pass = "lowering"; l.log.Errors == 0 {
			symbol.Func = l.lowerRoutine(r)
			r.Body = nil
		}
	})
}

// generate gives the function that key names, and has it built once. The builder ends it with a return.
func (l *lowerer) generate(key generated, name string, sig *ir.Signature, build func(f *function, params []ir.Value)) ir.SymID {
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
	l.module.Symbols[id].Kind, l.module.Symbols[id].Func = ir.Code, f.Func
}

// globalSymbol is the storage of a global variable or a typed constant.
func (l *lowerer) globalSymbol(v *sem.Variable) ir.SymID {
	if v.External != "" {
		return l.external(v.External, v.Pos)
	}
	kind := ir.Data
	if v.ReadOnly && !v.Modified {
		kind = ir.ReadOnly
	}
	return l.data(v, v.Unit.Name+"."+v.Name.Text, kind, func(d *data) {
		d.Size, d.Align = v.Type.Size, v.Type.Align
		if v.Initial != nil {
			d.constant(0, v.Initial, v.Type)
		}
	})
}
