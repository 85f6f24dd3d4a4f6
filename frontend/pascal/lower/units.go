package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// The code that starts and stops the units.

// units lists the units in the order in which they start: each after those that it uses.
func (l *lowerer) units() (order []*sem.Unit) {
	seen := map[*sem.Unit]bool{}
	var visit func(u *sem.Unit)
	visit = func(u *sem.Unit) {
		if seen[u] {
			return
		}
		seen[u] = true
		for _, used := range u.Uses {
			visit(used)
		}
		order = append(order, u)
	}
	visit(l.program.System)
	for _, u := range l.program.Implicit {
		visit(u)
	}
	visit(l.program.Main)
	return order
}

// managedGlobals lists those variables of a unit that need finalizing, since code refers to them or their types ask for it.
func (l *lowerer) managedGlobals(u *sem.Unit) (globals []*sem.Variable) {
	for _, v := range u.Globals {
		if v.Type.IsManaged() && !v.ReadOnly && (l.symbols[v] != 0 || hasOperators(v.Type)) {
			globals = append(globals, v)
		}
	}
	return globals
}

// reachUnits refers to all that the start and the end of the program will
// need. Lowering that may reach further variables and units, so it is repeated.
func (l *lowerer) reachUnits() {
	l.routineSymbol(l.program.Runtime("rtUnitStarted"))
	for _, u := range l.units() {
		for _, routines := range [...][]*sem.Routine{u.Starts, u.Stops} {
			for _, r := range routines {
				l.routineSymbol(r)
			}
		}
		for _, v := range l.managedGlobals(u) {
			l.globalSymbol(v)
			l.lifetimeRoutine(v.Type, sem.Finalize)
			if hasOperators(v.Type) {
				l.lifetimeRoutine(v.Type, sem.Initialize)
			}
		}
	}
}

func (l *lowerer) defineMain() {
	l.build(l.module.Declare(mainSymbol), ir.ScalarSignature(ir.Void), func(f *function, _ []ir.Value) {
		for _, u := range l.units() {
			globals := l.managedGlobals(u)
			for _, v := range globals {
				if hasOperators(v.Type) && v.Initial == nil {
					f.callLifetime(v.Type, sem.Initialize, f.globalAddress(v))
				}
			}
			// The program's variables are finalized even if it halts; a unit's only if it has started.
			if u == l.program.Main {
				f.registerUnit(u, globals)
			}
			for _, r := range u.Starts {
				f.callRoutine(r)
			}
			if u != l.program.Main {
				f.registerUnit(u, globals)
			}
		}
		f.Return(ir.None)
	})
}

// registerUnit has Halt finalize a unit, if there is anything to do.
func (f *function) registerUnit(u *sem.Unit, globals []*sem.Variable) {
	if len(u.Stops)+len(globals) == 0 {
		return
	}
	stop := f.newSymbol(u.Name+".stop", ir.Code)
	f.build(stop, ir.ScalarSignature(ir.Void), func(g *function, _ []ir.Value) {
		for _, r := range u.Stops {
			g.callRoutine(r)
		}
		for _, v := range globals {
			g.callLifetime(v.Type, sem.Finalize, g.globalAddress(v))
		}
		g.Return(ir.None)
	})
	node := f.data(u, u.Name+".node", ir.Data, func(d *data) {
		d.addWord(0)
		d.addAddress(stop, 0)
	})
	f.runtime("rtUnitStarted", f.SymAddr(node))
}

const resourceStringsSymbol = "pxx.resourcestrings"

// defineResourceStrings writes each one's address and its name with its unit's, and then a zero.
func (l *lowerer) defineResourceStrings(id ir.SymID) {
	l.fill(resourceStringsSymbol, id, ir.ReadOnly, func(d *data) {
		for _, u := range l.units() {
			for _, v := range u.Globals {
				if v.IsResource {
					d.addAddress(l.globalSymbol(v), 0)
					d.addName(u.Name + "." + v.Name.Text)
				}
			}
		}
		d.addWord(0)
	})
}
