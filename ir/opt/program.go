package opt

import (
	"slices"

	"pxx/ir"
)

// program is what all workers know about the module.
type program struct {
	module     *ir.Module
	options    Options
	optimizers []optimizer
	functions  []ir.SymID
	symbols    []symbolFacts
	summarized bool // the early stage is over
}

type symbolFacts struct {
	isData  bool
	exposed bool // its address may be in a pointer that cannot be traced to it
	written bool // it may change
	// isAsync says of a function that a thread or a signal handler may run it, and of data that such a function writes it.
	isAsync bool
	uses    int32 // how often its address is mentioned, before any inlining

	// A function comes after those in lower layers, and may read their summaries.
	layer    int32
	mentions []mention
	summary  summary
}

// mention is one use of a symbol by a function.
type mention struct {
	sym             ir.SymID
	exposes, writes bool
	calls           bool // and does not take its address
}

func newProgram(m *ir.Module, options Options) *program {
	p := &program{module: m, options: options, optimizers: make([]optimizer, options.Workers.Count)}
	for i := range p.optimizers {
		p.optimizers[i].program = p
	}
	for id, s := range m.Symbols {
		if s.Func != nil {
			p.functions = append(p.functions, ir.SymID(id))
		}
	}
	return p
}

// restrictTo leaves alone what a debugger is to look at, too.
func (p *program) restrictTo(names []string) {
	reached := make([]bool, len(p.module.Symbols))
	for _, name := range names {
		p.module.Reach(p.module.Lookup(name), reached, nil)
	}
	p.functions = slices.DeleteFunc(p.functions, func(id ir.SymID) bool { return !reached[id] || p.module.Symbols[id].Debug != nil })
}

// run takes some functions through the passes, in parallel.
func (p *program) run(functions []ir.SymID, pending chores, passes []pass) {
	p.options.Workers.For(len(functions), func(worker, index int) {
		o := &p.optimizers[worker]
		o.start(functions[index], pending)
		defer ir.Blame(&o.passName, p.module.Symbols[o.sym].Name)
		o.runPasses(passes)
	})
}

// survey finds out how the whole program uses each symbol.
func (p *program) survey() {
	p.symbols = make([]symbolFacts, len(p.module.Symbols))
	for id, s := range p.module.Symbols {
		p.symbols[id].isData = s.Kind == ir.Data || s.Kind == ir.ReadOnly
	}
	p.run(p.functions, 0, []pass{{"survey", listMentions, 0, always}})
	for id, s := range p.module.Symbols {
		if s.Root {
			p.count(mention{sym: ir.SymID(id), exposes: true})
		}
		for _, r := range s.Relocs {
			p.count(mention{sym: r.Sym, exposes: true})
		}
		for _, m := range p.symbols[id].mentions {
			p.count(m)
		}
	}
	p.findAsyncCode()
}

func (p *program) count(m mention) {
	facts := &p.symbols[m.sym]
	facts.uses++
	facts.exposed = facts.exposed || m.exposes
	facts.written = facts.written || (m.exposes || m.writes) && p.module.Symbols[m.sym].Kind != ir.ReadOnly
}

func listMentions(o *optimizer) {
	f := o.f
	o.findObjects()
	var mentions []mention
	for _, b := range o.order() {
		for _, v := range f.Blocks[b].Insts {
			for i, x := range f.Operands(v) {
				if in := f.At(x); in.Op == ir.SymAddr && (o.objects.escapes[x] || !o.symbols[in.Aux].isData) {
					mentions = append(mentions, mention{sym: ir.SymID(in.Aux), exposes: true, calls: i == 0 && f.At(v).Op == ir.Call})
				}
			}
			if in := f.At(v); isPlainWrite(in.Op) {
				if object := f.At(o.objectOf(in.Args[0])); object.Op == ir.SymAddr {
					mentions = append(mentions, mention{sym: ir.SymID(object.Aux), writes: true})
				}
			}
		}
	}
	o.symbols[o.sym].mentions = mentions
}

// layers groups the functions so that each comes after those that it mentions.
// A depth-first search cuts each cycle at the edge that closes it.
func (p *program) layers() [][]ir.SymID {
	type frame struct {
		sym  ir.SymID
		next int
	}
	var layers [][]ir.SymID
	var stack []frame
	waits := make([]bool, len(p.symbols))
	for _, id := range p.functions {
		waits[id] = true
	}
	for _, root := range p.functions {
		if waits[root] {
			waits[root] = false
			stack = append(stack, frame{sym: root})
		}
		for len(stack) > 0 {
			top := &stack[len(stack)-1]
			facts := &p.symbols[top.sym]
			if top.next < len(facts.mentions) {
				callee := facts.mentions[top.next].sym
				top.next++
				if waits[callee] {
					waits[callee] = false
					stack = append(stack, frame{sym: callee})
				}
				continue
			}
			below := int32(0)
			for _, m := range facts.mentions {
				below = max(below, p.symbols[m.sym].layer)
			}
			if int(below) == len(layers) {
				layers = append(layers, nil)
			}
			facts.layer, facts.mentions = below+1, nil
			layers[below] = append(layers[below], top.sym)
			stack = stack[:len(stack)-1]
		}
	}
	for _, layer := range layers {
		p.sortLargestFirst(layer)
	}
	return layers
}

// sortLargestFirst keeps one worker from starting a large function when the others are done.
func (p *program) sortLargestFirst(functions []ir.SymID) {
	symbols := p.module.Symbols
	slices.SortFunc(functions, func(a, b ir.SymID) int { return len(symbols[b].Func.Insts) - len(symbols[a].Func.Insts) })
}

func (p *program) reachableFunctions() []ir.SymID {
	reached := p.module.Reachable()
	var functions []ir.SymID
	for _, sym := range p.functions {
		if reached[sym] {
			functions = append(functions, sym)
		}
	}
	p.sortLargestFirst(functions)
	return functions
}
