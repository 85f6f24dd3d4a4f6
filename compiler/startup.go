package compiler

import (
	"pxx/backends/codegen"
	"pxx/frontend/pascal/lower"
	"pxx/ir"
)

// The few instructions that join the start and the end of a program to its
// parts. They depend on which languages it holds and on how it is linked.

// Symbols of the two libraries; see docs/runtime.md.
const (
	startC, exitThroughC      = "pxx.startc", "pxx.exitc"
	startUnits                = "pxx.startunits"
	stopUnits                 = "pxx.stopunits"
	startLibrary, stopLibrary = "pxx.startlibrary", "pxx.stoplibrary"
	startObjects, stopObjects = "pxx.startobjects", "pxx.stopobjects"
	setFloatControl           = "pxx.setfpcontrol"
	maskTraps                 = "pxx.masktraps"
	startCrtl                 = "__pxx_start_crtl"
	runConstructors           = "__pxx_run_constructors"
	runDestructors            = "__pxx_run_destructors"
)

// glue builds one function.
type glue struct {
	*ir.Builder
	module *ir.Module
}

func (c *compilation) define(name string, sig *ir.Signature, body func(g glue, params []ir.Value) ir.Value) *ir.Symbol {
	b, params := ir.NewBuilder(sig, c.module.Layout.Ptr)
	symbol := c.module.Symbols[c.module.Declare(name)]
	b.Return(body(glue{b, c.module}, params))
	symbol.Kind, symbol.Func = ir.Code, b.Func
	return symbol
}

func (g glue) address(name string) ir.Value { return g.SymAddr(g.module.Declare(name)) }

func (g glue) call(result ir.Type, name string, operands ...ir.Value) ir.Value {
	types := make([]ir.Type, len(operands))
	for i, operand := range operands {
		types[i] = g.TypeOf(operand)
	}
	return g.Call(ir.ScalarSignature(result, types...), g.address(name), operands...)
}

// arguments gives argc and envp, which lie around argv.
func (g glue) arguments(argv ir.Value) (argc, envp ir.Value) {
	word := g.Ptr.Size()
	count := g.Load(g.Ptr, argv, -word)
	return g.ResizeInt(ir.I32, count, true), g.Binary(ir.Add, argv, g.BinaryInt(ir.Mul, g.BinaryInt(ir.Add, count, 1), word))
}

func (c *compilation) isHosted() bool { return c.objects.IsDynamic() || c.Object }

// expectsForeignThreads reports whether Pascal may run in a thread that glibc has started for somebody else.
func (c *compilation) expectsForeignThreads() bool {
	isAskedFor := c.IsLibrary || c.files.bundled["cthreads"] != nil || c.module.Lookup("pthread_create") != 0
	return isAskedFor && c.isPascal() && c.isHosted() && c.target.Interpreter != ""
}

// defineCHooks writes what System calls at the start and at the very end.
func (c *compilation) defineCHooks() {
	ptr := c.module.Layout.Ptr
	hasC := len(c.linked) > 0 || c.importsCrtl || c.objects.IsDynamic() || c.Object
	c.define(startC, ir.ScalarSignature(ir.Void, ptr), func(g glue, params []ir.Value) ir.Value {
		if c.usesCrtl() {
			_, envp := g.arguments(params[0])
			g.call(ir.Void, startCrtl, params[0], envp)
		}
		if c.objects.IsDynamic() && !c.IsLibrary {
			word := c.module.Declare(codegen.Finisher)
			*c.module.Symbols[word] = ir.Symbol{Name: codegen.Finisher, Kind: ir.Data, Size: ptr.Size(), Align: ptr.Size(), Root: true}
			g.call(ir.I32, "__cxa_atexit", g.Load(ptr, g.SymAddr(word), 0), g.Word(0), g.Word(0))
		}
		if c.expectsForeignThreads() {
			g.call(ir.Void, lower.UseThreadsSymbol)
		}
		if c.hasObjects() {
			argc, envp := g.arguments(params[0])
			g.call(ir.I32, "atexit", g.address(stopObjects))
			g.call(ir.Void, startObjects, argc, params[0], envp)
		}
		if len(c.cFiles) > 0 && !c.Object {
			g.call(ir.I32, "atexit", g.address(runDestructors))
			argc, envp := g.arguments(params[0])
			g.call(ir.Void, runConstructors, argc, params[0], envp)
		}
		return ir.None
	})
	c.define(exitThroughC, ir.ScalarSignature(ir.Void, ir.I32), func(g glue, params []ir.Value) ir.Value {
		if hasC {
			g.call(ir.Void, maskTraps)
			g.call(ir.Void, "exit", params[0])
		}
		return ir.None
	})
	// glibc keeps atexit out of its shared library.
	if id := c.module.Lookup("atexit"); c.objects.IsDynamic() && id != 0 && c.module.Symbols[id].Kind == ir.Undefined {
		c.define("atexit", ir.ScalarSignature(ir.I32, ptr), func(g glue, params []ir.Value) ir.Value {
			return g.call(ir.I32, "__cxa_atexit", params[0], g.Word(0), c.ownHandle(g))
		})
	}
}

// defineEntry makes the roots that the program is entered by.
func (c *compilation) defineEntry() {
	ptr := c.module.Layout.Ptr
	likeMain := func(result ir.Type) *ir.Signature { return ir.ScalarSignature(result, ir.I32, ptr) }
	if c.Bare && !c.Object {
		for _, name := range [...]string{codegen.BootStack, codegen.BootRoutine} {
			c.module.Symbols[c.module.Declare(name)].Root = true
		}
	}
	switch {
	case c.IsLibrary:
		c.defineLibraryHooks()
	case !c.Object && c.isPascal():
		c.module.Symbols[c.module.Declare(codegen.StartRoutine)].Root = true
	case !c.Object:
		c.define(codegen.StartRoutine, ir.ScalarSignature(ir.Void, ptr), func(g glue, params []ir.Value) ir.Value {
			argv := g.BinaryInt(ir.Add, params[0], ptr.Size())
			argc, envp := g.arguments(argv)
			g.call(ir.Void, startC, argv)
			g.call(ir.Void, "exit", g.call(ir.I32, "main", argc, argv, envp))
			return ir.None
		}).Root = true
	case c.isPascal() && !c.IsUnit:
		c.define("main", likeMain(ir.I32), func(g glue, params []ir.Value) ir.Value {
			g.call(ir.Void, codegen.StartRoutine, g.BinaryInt(ir.Add, params[1], -ptr.Size()))
			return g.Zero(ir.I32)
		}).Exported = true
	}
	if c.Object {
		c.defineObjectHook(codegen.ObjectInit, ir.ScalarSignature(ir.Void, ir.I32, ptr, ptr), runConstructors, startUnits)
		c.defineObjectHook(codegen.ObjectFini, ir.ScalarSignature(ir.Void), runDestructors, stopUnits)
	}
}

// defineObjectHook writes a function that the C library runs before or after main.
func (c *compilation) defineObjectHook(name string, sig *ir.Signature, forC, forUnits string) {
	c.define(name, sig, func(g glue, params []ir.Value) ir.Value {
		if c.IsUnit {
			g.call(ir.Void, forUnits, params[:min(len(params), 2)]...)
		}
		if len(c.cFiles) > 0 {
			g.call(ir.Void, forC, params...)
		}
		return ir.None
	}).Root = true
}

// roundingMayVary reports whether the program can change the rounding mode, or holds code that we cannot see.
func (c *compilation) roundingMayVary() bool {
	return c.module.Lookup(setFloatControl) != 0 || c.isHosted() || c.hasObjects()
}
