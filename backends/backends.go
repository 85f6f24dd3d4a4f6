// Package backends turns a module into an executable for one of the targets.
package backends

import (
	"pxx/backends/codegen"
	"pxx/backends/elf"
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
	module.Symbols[module.Declare(codegen.EntryPoint)].Root = true
	p := &Program{Target: target, Module: module, Reached: module.Reachable(), options: options}
	p.Routines = make([]*mach.Routine, len(module.Symbols))
	generators := make([]*codegen.Generator, options.Workers.Count)
	for i := range generators {
		generators[i] = codegen.NewGenerator(target, module, options.Optimize, options.Listing)
	}
	for id, symbol := range module.Symbols {
		if !p.Reached[id] || symbol.Kind != ir.Undefined || symbol.Name == codegen.UnwindTable {
			continue
		}
		if p.Routines[id] = generators[0].Primitive(symbol.Name); p.Routines[id] == nil {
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
		for _, used := range symbol.AppendReferences(nil) {
			if p.Reached[id] && used == wanted {
				return symbol
			}
		}
	}
	return p.Module.Symbols[wanted]
}

// Executable links the program.
func (p *Program) Executable() ([]byte, error) {
	image, err := link(p)
	if err != nil {
		return nil, err
	}
	if p.options.Strip {
		image.Symbols = nil
	}
	return elf.Write(image), nil
}
