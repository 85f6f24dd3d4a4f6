// Package backends turns a module into an executable or an object for one of the targets.
package backends

import (
	"slices"

	"pxx/backends/codegen"
	"pxx/backends/mach"
	"pxx/backends/x86_64"
	"pxx/ir"
)

// Targets lists the targets. The first is the default.
func Targets() []*codegen.Target { return []*codegen.Target{x86_64.Target()} }

// Options choose how code is generated.
type Options struct {
	Workers  ir.Workers
	Optimize bool
	Listing  bool
	Strip    bool // leave out the symbol table
	Object   bool // the code is for a relocatable object
	Inputs   Inputs
}

// Program is a module whose reachable functions are machine code.
type Program struct {
	Target   *codegen.Target
	Module   *ir.Module
	Reached  []bool
	Routines []*mach.Routine // by symbol
	options  Options
}

// UndefinedError reports a symbol that nothing defines.
type UndefinedError struct {
	Symbol, User *ir.Symbol
}

func (e *UndefinedError) Error() string {
	return "undefined symbol '" + e.Symbol.Name + "', used by " + e.User.Name
}

// Generate compiles what the module's roots reach. The result does not depend
// on the number of workers.
func Generate(target *codegen.Target, module *ir.Module, options Options) (*Program, error) {
	how := codegen.Options{Linkage: codegen.Relocatable, Optimize: options.Optimize, Listing: options.Listing}
	if !options.Object {
		module.Symbols[module.Declare(codegen.EntryPoint)].Root = true
		if how.Linkage = codegen.Static; len(options.Inputs.libraries) > 0 {
			how.Linkage = codegen.Dynamic
		}
	}
	p := &Program{Target: target, Module: module, Reached: module.Reachable(), options: options}
	p.Routines = make([]*mach.Routine, len(module.Symbols))
	generators := make([]*codegen.Generator, options.Workers.Count)
	for i := range generators {
		generators[i] = codegen.NewGenerator(target, module, how)
	}
	for id, symbol := range module.Symbols {
		if !p.Reached[id] || symbol.Kind != ir.Undefined || symbol.Name == codegen.UnwindTable || options.Inputs.chunks[ir.SymID(id)] != nil {
			continue
		}
		p.Routines[id] = generators[0].Primitive(symbol.Name)
		if p.Routines[id] == nil && !options.Object && !symbol.Weak && !options.Inputs.mayImport(symbol.Name) {
			return nil, &UndefinedError{symbol, p.userOf(ir.SymID(id))}
		}
	}
	options.Workers.For(len(module.Symbols), func(worker, id int) {
		if p.Reached[id] && module.Symbols[id].Func != nil {
			p.Routines[id] = generators[worker].Generate(ir.SymID(id))
		}
	})
	return p, nil
}

func (p *Program) userOf(wanted ir.SymID) *ir.Symbol {
	for id, symbol := range p.Module.Symbols {
		if p.Reached[id] && slices.Contains(symbol.AppendReferences(nil), wanted) {
			return symbol
		}
		if c := p.options.Inputs.chunks[ir.SymID(id)]; c != nil && slices.ContainsFunc(c.relocs, func(r mach.Reloc) bool { return r.Sym == wanted }) {
			return symbol
		}
	}
	return p.Module.Symbols[wanted]
}
