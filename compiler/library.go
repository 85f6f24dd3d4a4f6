package compiler

import (
	"path"
	"strings"

	"pxx/backends"
	"pxx/backends/codegen"
	"pxx/frontend/pascal/lower"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Shared libraries: a Pascal library, or C under --shared.

// prepareLibrary runs between checking and lowering.
func (c *compilation) prepareLibrary(program *sem.Program) {
	switch {
	case c.isPascal() && !program.IsLibrary:
		c.log.Fatalf(source.NoPos, "--shared needs C, or Pascal that starts with the word library")
	case c.target.Interpreter == "":
		c.log.Fatalf(source.NoPos, "%s has no dynamic linker to load a shared library", c.target.Name)
	case c.Object || c.Run:
		c.log.Fatalf(source.NoPos, "%s is a shared library, so -c and --run do not apply", c.Source)
	}
	// Signals are the host's, so a division checks for zero itself.
	c.IsLibrary, c.module.Layout.DivideTraps, c.module.Layout.FloatTraps = true, false, false
	c.addLibrary("c", source.NoPos)
}

// libraryPath is the output, unless that is only the source's own name.
func (o *Options) libraryPath() string {
	dir, name := path.Split(o.Output)
	if stem := strings.TrimSuffix(path.Base(o.Source), path.Ext(o.Source)); name == stem || name == "" {
		return dir + "lib" + strings.TrimPrefix(stem, "lib") + ".so"
	}
	return o.Output
}

// exportOffers reaches what the exports clauses name.
func (c *compilation) exportOffers(program *sem.Program, pascal *lower.Lowerer) {
	for _, offer := range program.Offers {
		c.export(offer.Name, pascal.Reach(offer.Symbol))
	}
}

// exportAll is for C, which offers every external definition that is not hidden.
func (c *compilation) exportAll() {
	for id, symbol := range c.module.Symbols {
		if symbol.Exported && !symbol.Hidden && (symbol.Kind != ir.Undefined || c.objects.Defines(ir.SymID(id))) {
			c.export(symbol.Name, ir.SymID(id))
		}
	}
}

func (c *compilation) export(name string, id ir.SymID) {
	c.module.Symbols[id].Root, c.module.Symbols[id].Exported = true, true
	c.exports = append(c.exports, backends.Export{Name: name, Symbol: id})
}

// defineLibraryHooks writes what the dynamic linker calls as it loads and unloads the library.
func (c *compilation) defineLibraryHooks() {
	ptr := c.module.Layout.Ptr
	c.define(codegen.ObjectInit, ir.ScalarSignature(ir.Void, ir.I32, ptr), func(g glue, params []ir.Value) ir.Value {
		if c.isPascal() {
			g.call(ir.Void, startLibrary, params...)
		} else {
			g.call(ir.I32, startC, params[1])
		}
		return ir.None
	}).Root = true
	c.define(codegen.ObjectFini, ir.ScalarSignature(ir.Void), func(g glue, _ []ir.Value) ir.Value {
		if c.isPascal() {
			g.call(ir.Void, stopLibrary)
		}
		g.call(ir.Void, "__cxa_finalize", c.ownHandle(g))
		return ir.None
	}).Root = true
}

// ownHandle tells glibc whose handlers atexit has registered, since those of a library must run when it is unloaded.
func (c *compilation) ownHandle(g glue) ir.Value {
	if c.IsLibrary {
		return g.address(codegen.ObjectFini)
	}
	return g.Word(0)
}
