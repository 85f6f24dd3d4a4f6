// Package lower translates checked C into IR. A definition with external
// linkage is translated when it is asked for, and any other once it is reached.
package lower

import (
	"cmp"
	"strconv"

	"pxx/frontend/c/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Lowerer adds the C part of a program to a module.
type Lowerer struct {
	*sem.Universe
	module     *ir.Module
	log        *source.Log
	ptr        ir.Type
	debugTypes map[*sem.Type]*ir.DebugType
	workshop   ir.Workshop

	queue      []pending
	strings    map[string]ir.SymID
	nameCounts map[string]int
	aggregates map[*sem.Record]*ir.Aggregate
	// ThreadLocal is where a thread-local variable is first used, which is only a static one here.
	ThreadLocal source.Pos
	dataSize    int64
	hooks       []Hook
}

// pending is a definition that waits to be translated.
type pending struct {
	object *sem.Object
	id     ir.SymID
}

// New starts lowering into module.
func New(universe *sem.Universe, module *ir.Module, log *source.Log) *Lowerer {
	return &Lowerer{
		Universe: universe, module: module, log: log, ptr: module.Layout.Ptr,
		strings: map[string]ir.SymID{}, nameCounts: map[string]int{},
		aggregates: map[*sem.Record]*ir.Aggregate{}, debugTypes: map[*sem.Type]*ir.DebugType{},
	}
}

// Define translates an object that DefinesSymbol, and what it reaches in its unit.
func (l *Lowerer) Define(o *sem.Object) {
	id := l.module.Declare(o.LinkName())
	s := l.module.Symbols[id]
	switch {
	case s.Kind != ir.Undefined && o.Has(sem.Weak):
		return
	case s.Kind != ir.Undefined && !s.Weak:
		l.log.Errorf(o.Pos, "'%s' is defined in two files", s.Name)
		l.log.Notef(source.Pos(s.Pos), "the other definition is here")
		return
	}
	*s = ir.Symbol{Name: s.Name, Root: s.Root, Exported: true, Weak: o.Has(sem.Weak), Hidden: o.Has(sem.Hidden)}
	l.enqueue(o, id)
	l.drain()
}

func (l *Lowerer) enqueue(o *sem.Object, id ir.SymID) {
	s := l.module.Symbols[id]
	s.Pos, s.Kind = int32(o.Pos), ir.Data
	if o.Type.Kind == sem.Function {
		s.Kind, s.Align = ir.Code, o.Align
	} else if o.IsString || o.Type.Is(sem.ConstQualified) && !o.Type.Is(sem.Volatile) {
		s.Kind = ir.ReadOnly
	}
	l.queue = append(l.queue, pending{o, id})
}

func (l *Lowerer) drain() {
	for i := 0; i < len(l.queue); i++ {
		l.translate(l.queue[i].object, l.module.Symbols[l.queue[i].id])
	}
	l.queue = l.queue[:0]
}

func (l *Lowerer) translate(o *sem.Object, s *ir.Symbol) {
	pass := "lowering"
	defer ir.Blame(&pass, s.Name)
	s.Debug = l.describe(o)
	switch {
	case o.Target != nil && s.Kind == ir.Code && !o.Target.Type.Variadic:
		s.Func = l.forwarder(o.Target)
	case o.Target != nil:
		s.Kind = ir.Undefined // only its own unit can use such an alias
	case s.Kind != ir.Code:
		l.fillData(s, o)
	case o.Body.Unsupported != nil:
		l.log.Errorf(o.Body.Unsupported.Pos, "%s", o.Body.Unsupported.Message)
	default:
		s.Func = l.function(o, s.Debug)
		o.Body.Stmt = nil
	}
}

// private translates o under a name of its own.
func (l *Lowerer) private(o *sem.Object) ir.SymID {
	name := o.Unit.File.Name() + "." + o.Name
	if o.IsString {
		name += "string"
	}
	l.nameCounts[name]++
	if l.nameCounts[name] > 1 {
		name += "." + strconv.Itoa(l.nameCounts[name])
	}
	id := l.module.Declare(name)
	l.enqueue(o, id)
	return id
}

// symbol gives the symbol of a function or of a static object, which is used at pos.
func (l *Lowerer) symbol(o *sem.Object, pos source.Pos) ir.SymID {
	if o.Has(sem.ThreadLocal) && l.ThreadLocal == source.NoPos {
		l.ThreadLocal = cmp.Or(pos, o.Pos)
	}
	switch {
	case o.Symbol != 0:
	case o.Target != nil && (!o.Has(sem.Weak) || o.Type.Kind != sem.Function || o.Type.Variadic):
		o.Symbol = l.symbol(o.Target, pos)
	case o.IsString && o.Type.Elem.Size() == 1:
		o.Symbol = l.strings[o.Text]
		if o.Symbol == 0 {
			o.Symbol = l.private(o)
			l.strings[o.Text] = o.Symbol
		}
	case o.Class == sem.Static && o.Defined:
		o.Symbol = l.private(o)
	default:
		o.Symbol = l.external(o, pos)
	}
	return o.Symbol
}

// external mentions a symbol. One that is undefined stays weak only while all its mentions are.
func (l *Lowerer) external(o *sem.Object, pos source.Pos) ir.SymID {
	isNew := l.module.Lookup(o.LinkName()) == 0
	id := l.module.Declare(o.LinkName())
	if s := l.module.Symbols[id]; s.Kind == ir.Undefined {
		s.Weak = o.Has(sem.Weak) && (isNew || s.Weak)
		if s.Pos == 0 {
			s.Pos = int32(pos)
		}
	}
	return id
}

// callee is symbol for a direct call, which may use an inline definition.
func (l *Lowerer) callee(o *sem.Object, pos source.Pos) ir.SymID {
	if !o.IsInlineOnly() {
		return l.symbol(o, pos)
	}
	if o.InlineCopy == 0 {
		o.InlineCopy = l.private(o)
	}
	return o.InlineCopy
}

// Reach gives the name in the module of a function or a static object, which it translates if its unit alone can.
func (l *Lowerer) Reach(o *sem.Object) string {
	id := l.callee(o, source.NoPos)
	l.drain()
	return l.module.Symbols[id].Name
}

// forwarder is a function that passes its arguments on to target.
func (l *Lowerer) forwarder(target *sem.Object) *ir.Func {
	sig := l.signature(target.Type, target.Body.Incoming)
	b, params := ir.NewBuilder(sig, l.ptr)
	result := b.Call(sig, b.SymAddr(l.symbol(target, target.Pos)), params...)
	if sig.Result.Type == ir.Void {
		result = ir.None
	}
	b.Return(result)
	return b.Func
}
