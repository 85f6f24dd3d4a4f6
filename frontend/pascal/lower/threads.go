package lower

import (
	"strings"

	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// Whether a program has threads, and whether glibc hosts it, is known only when all of it has been lowered. Until then
// a call without a callee stands for each value that depends on that. So without threads a threadvar is a plain global.

// Symbols of System; see docs/runtime.md.
const (
	// UseThreadsSymbol prepares for threads. A program that does not reach it has none.
	UseThreadsSymbol     = "pxx.usethreads"
	threadedSymbol       = "pxx.threaded"
	hostedSymbol         = "pxx.hosted"
	libcPrefix           = "pxx.libc."
	reachedPrefix        = "pxx.reached."
	stopThreadSymbol     = "pxx.stopthread"
	threadVarsSymbol     = "pxx.threadvars"
	threadVarsSizeSymbol = "pxx.threadvarsize"
)

// lateValue is the address of a threadvar, or else what an external name stands for.
type lateValue struct {
	in       *ir.Func
	call     ir.Value
	variable *sem.Variable
	name     string
}

func (f *function) late(t ir.Type, v *sem.Variable, name string) ir.Value {
	call := f.Call(ir.ScalarSignature(t, f.ptr), f.Word(0), f.Word(0))
	f.lateValues = append(f.lateValues, lateValue{f.Func, call, v, name})
	return call
}

func (f *function) globalAddress(v *sem.Variable) ir.Value {
	symbol := f.globalSymbol(v)
	if v.PerThread {
		return f.late(f.ptr, v, "")
	}
	return f.SymAddr(symbol)
}

func (l *lowerer) hasThreads() bool { return l.module.Lookup(UseThreadsSymbol) != 0 }

func (l *lowerer) threadVariableRoutine() ir.SymID {
	return l.routineSymbol(l.program.Runtime("rtThreadVariable"))
}

func (l *lowerer) defineStopThread() {
	l.build(l.module.Declare(stopThreadSymbol), ir.ScalarSignature(ir.Void), func(f *function, _ []ir.Value) {
		for _, u := range l.units() {
			for _, v := range l.managedGlobals(u) {
				if v.PerThread && !hasOperators(v.Type) {
					f.callLifetime(v.Type, sem.Finalize, f.globalAddress(v))
				}
			}
		}
		f.Return(ir.None)
	})
}

// layOutThreadVariables gives each its place in a thread's block, and defines the block of the main thread.
func (l *lowerer) layOutThreadVariables() map[*sem.Variable]int64 {
	offsets, size := map[*sem.Variable]int64{}, l.word
	for _, late := range l.lateValues {
		if v := late.variable; v != nil && offsets[v] == 0 {
			offsets[v] = ir.AlignUp(size, v.Type.Align)
			size = offsets[v] + v.Type.Size
		}
	}
	l.fill(threadVarsSymbol, l.module.Declare(threadVarsSymbol), ir.Data, func(d *data) { d.Size, d.Align = size, 16 })
	l.fill(threadVarsSizeSymbol, l.module.Declare(threadVarsSizeSymbol), ir.ReadOnly, func(d *data) { d.addWord(size) })
	l.drain()
	return offsets
}

func (l *lowerer) settleLateValues(hosted bool) {
	var offsets map[*sem.Variable]int64
	if l.hasThreads() {
		l.defineStopThread()
		offsets = l.layOutThreadVariables()
	}
	for i, late := range l.lateValues {
		switch f := late.in; {
		case late.variable != nil && offsets != nil:
			f.SetOperands(late.call, []ir.Value{f.SymAddr(l.threadVariableRoutine()), f.Int(l.ptr, offsets[late.variable])})
		case late.variable != nil:
			f.Replace(late.call, f.SymAddr(l.globalSymbol(late.variable)))
		case late.name == threadedSymbol && offsets != nil, late.name == hostedSymbol && hosted:
			f.Replace(late.call, f.Int(ir.I32, 1))
		case hosted && strings.HasPrefix(late.name, libcPrefix):
			f.Replace(late.call, f.SymAddr(l.module.Declare(strings.TrimPrefix(late.name, libcPrefix))))
		case strings.HasPrefix(late.name, reachedPrefix) && l.module.Lookup(late.name[len(reachedPrefix):]) != 0:
			f.Replace(late.call, f.SymAddr(l.module.Lookup(late.name[len(reachedPrefix):])))
		default:
			f.Replace(late.call, f.Zero(f.TypeOf(late.call)))
		}
		if i+1 == len(l.lateValues) || l.lateValues[i+1].in != late.in {
			late.in.ResolveAliases()
		}
	}
}
