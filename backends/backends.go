// Package backends turns a module into an executable or an object for one of the targets.
package backends

import (
	"slices"

	"pxx/backends/aarch64"
	"pxx/backends/arm32"
	"pxx/backends/codegen"
	"pxx/backends/dwarf"
	"pxx/backends/i386"
	"pxx/backends/legal"
	"pxx/backends/mach"
	"pxx/backends/riscv32"
	"pxx/backends/x86_64"
	"pxx/backends/xtensa"
	"pxx/ir"
)

// Targets lists the targets. The first is the default.
func Targets() []*codegen.Target {
	return []*codegen.Target{x86_64.Target(), i386.Target(), aarch64.Target(), arm32.Target(), riscv32.Target(), xtensa.Target(xtensa.Call0)}
}

// WindowedXtensa is the target xtensa under its other calling convention.
func WindowedXtensa() *codegen.Target { return xtensa.Target(xtensa.Windowed) }

// DeclareRoutines makes roots of the library's routines that a target's code may call. Generate keeps only those that it does.
func DeclareRoutines(target *codegen.Target, module *ir.Module) {
	for _, name := range legal.Routines(target.Layout, target.Abilities) {
		module.Symbols[module.Declare(name)].Root = true
	}
}

// Options choose how code is generated.
type Options struct {
	Workers  ir.Workers
	Optimize bool
	Verify   bool // check each register allocation
	Listing  bool
	Strip    bool // leave out the symbol table
	Object   bool // the code is for a relocatable object
	Inputs   Inputs
	Locate   func(pos int32) dwarf.Place // if the module has debugging information
	// Library is the name of a shared library to make, and Exports are what it offers.
	Library string
	Exports []Export
}

// Export is a name under which a shared library offers a symbol.
type Export struct {
	Name   string
	Symbol ir.SymID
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
	for _, export := range options.Exports {
		if symbol := module.Symbols[export.Symbol]; symbol.Kind == ir.Undefined && !options.Inputs.Defines(export.Symbol) {
			return nil, &UndefinedError{symbol, &ir.Symbol{Name: "the exports"}}
		}
	}
	if !options.Object && options.Library == "" {
		module.Symbols[module.Declare(codegen.EntryPoint)].Root = true
	}
	for _, name := range legal.Routines(target.Layout, target.Abilities) {
		module.Symbols[module.Lookup(name)].Root = false
	}
	p := &Program{Target: target, Module: module, Reached: make([]bool, len(module.Symbols)), options: options}
	p.Routines = make([]*mach.Routine, len(module.Symbols))
	generators := make([]*codegen.Generator, options.Workers.Count)
	for i := range generators {
		generators[i] = codegen.NewGenerator(target, module, codegen.Options{Linkage: p.linkage(), Optimize: options.Optimize, Verify: options.Verify, Listing: options.Listing})
	}
	var batch []ir.SymID
	for id, symbol := range module.Symbols {
		if symbol.Root {
			batch = module.Reach(ir.SymID(id), p.Reached, batch)
		}
	}
	for len(batch) > 0 {
		slices.Sort(batch)
		if err := p.generate(batch, generators); err != nil {
			return nil, err
		}
		batch = p.newlyCalled(batch)
	}
	return p, nil
}

func (p *Program) linkage() codegen.Linkage {
	switch {
	case (p.options.Object || p.options.Library != "") && p.Target.Interpreter != "":
		return codegen.Relocatable
	case p.options.Inputs.IsDynamic():
		return codegen.Dynamic
	}
	return codegen.Static
}

func (p *Program) generate(batch []ir.SymID, generators []*codegen.Generator) error {
	inputs := &p.options.Inputs
	for _, id := range batch {
		symbol := p.Module.Symbols[id]
		if symbol.Kind != ir.Undefined || symbol.Name == codegen.UnwindTable || symbol.Name == codegen.LineTable || symbol.Name == codegen.ImageEnd || inputs.Defines(id) {
			continue
		}
		p.Routines[id] = generators[0].Primitive(id)
		if p.Routines[id] == nil && !p.options.Object && p.options.Library == "" && !symbol.Weak && !inputs.mayImport(symbol.Name) {
			return &UndefinedError{symbol, p.userOf(id)}
		}
	}
	p.options.Workers.For(len(batch), func(worker, i int) {
		if id := batch[i]; p.Module.Symbols[id].Func != nil {
			p.Routines[id] = generators[worker].Generate(id)
		}
	})
	return nil
}

// newlyCalled gives what the machine code of some routines reaches, and their IR did not.
func (p *Program) newlyCalled(batch []ir.SymID) (found []ir.SymID) {
	for _, id := range batch {
		for i := 0; p.Routines[id] != nil && i < len(p.Routines[id].Relocs); i++ {
			if called := p.Routines[id].Relocs[i].Sym; !p.Reached[called] {
				found = p.Module.Reach(called, p.Reached, found)
			}
		}
	}
	return found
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
