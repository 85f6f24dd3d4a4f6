// Package opt is the optimiser: a table of passes over the IR.
package opt

import "pxx/ir"

// Options choose what runs and how.
type Options struct {
	Level   int // 0 to 3
	Workers ir.Workers
	Verify  bool // check the IR after every pass
}

// A pass rewrites o.f and leaves it valid.
type pass struct {
	name  string
	run   func(o *optimizer)
	level int // the lowest level at which it runs
}

var passes = []pass{
	{"deadcode", removeDeadCode, 0},
}

// optimizer is one worker's state. Passes keep their buffers here, so that
// they are reused from one function to the next.
type optimizer struct {
	module  *ir.Module
	options Options
	f       *ir.Func
	flow    ir.Flow

	live []bool
	work []ir.Value
}

// Optimize rewrites every function of m. The result does not depend on the
// number of workers.
func Optimize(m *ir.Module, options Options) {
	optimizers := make([]optimizer, options.Workers.Count)
	options.Workers.For(len(m.Symbols), func(worker, index int) {
		if s := m.Symbols[index]; s.Func != nil {
			o := &optimizers[worker]
			o.module, o.options = m, options
			o.optimize(s)
		}
	})
}

func (o *optimizer) optimize(s *ir.Symbol) {
	current := ""
	defer ir.Blame(&current, s.Name)
	o.f = s.Func
	for _, p := range passes {
		if o.options.Level >= p.level {
			current = p.name
			p.run(o)
		}
	}
}
