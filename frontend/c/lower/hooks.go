package lower

import (
	"cmp"
	"slices"

	"pxx/frontend/c/sem"
	"pxx/ir"
)

// Hook is a constructor, or if it Stops a destructor.
type Hook struct {
	Function ir.SymID
	Priority int
	Stops    bool
}

// AddHooks notes those of a unit.
func (l *Lowerer) AddHooks(unit *sem.Unit) {
	for _, o := range unit.Objects {
		if o.Body != nil && o.Has(sem.Constructor) {
			l.hooks = append(l.hooks, Hook{l.symbol(o, o.Pos), int(o.Starts), false})
		}
		if o.Body != nil && o.Has(sem.Destructor) {
			l.hooks = append(l.hooks, Hook{l.symbol(o, o.Pos), int(o.Stops), true})
		}
	}
	l.drain()
}

// TakePrioritized removes the hooks that name a priority, and gives them.
func (l *Lowerer) TakePrioritized() []Hook {
	taken := slices.DeleteFunc(slices.Clone(l.hooks), func(h Hook) bool { return h.Priority == sem.DefaultPriority })
	l.hooks = slices.DeleteFunc(l.hooks, func(h Hook) bool { return h.Priority != sem.DefaultPriority })
	return taken
}

// DefineRunner defines a function that calls the constructors with main's arguments, or the destructors in the opposite order.
func (l *Lowerer) DefineRunner(name string, stops bool) {
	hooks := slices.DeleteFunc(slices.Clone(l.hooks), func(h Hook) bool { return h.Stops != stops })
	slices.SortStableFunc(hooks, func(a, b Hook) int { return cmp.Compare(a.Priority, b.Priority) })
	sig := ir.ScalarSignature(ir.Void, ir.I32, l.ptr, l.ptr)
	if stops {
		slices.Reverse(hooks)
		sig = ir.ScalarSignature(ir.Void)
	}
	b, params := ir.NewBuilder(sig, l.ptr)
	for _, hook := range hooks {
		b.Call(sig, b.SymAddr(hook.Function), params...)
	}
	b.Return(ir.None)
	s := l.module.Symbols[l.module.Declare(name)]
	s.Kind, s.Func, s.Weak = ir.Code, b.Func, false
}
