package compiler

import (
	"path"
	"strings"

	"pxx/backends"
	"pxx/backends/codegen"
	"pxx/backends/dwarf"
	"pxx/backends/legal"
	cc "pxx/frontend/c"
	"pxx/frontend/pascal/check"
	"pxx/frontend/pascal/lower"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/source"
	"pxx/ir"
	"pxx/ir/opt"
	"pxx/rtl"
)

// isForeignInput reports whether a file is C, an object or an archive.
func isForeignInput(name string) bool {
	ext := path.Ext(name)
	return isC(name) || ext == ".o" || ext == ".a"
}

func isC(name string) bool { return strings.EqualFold(path.Ext(name), ".c") }

func (c *compilation) isPascal() bool { return !isForeignInput(c.Source) }

func (c *compilation) run() {
	var err error
	if c.target, err = c.chooseTarget(); err != nil {
		c.log.Fatalf(source.NoPos, "%s", err.Error())
	}
	c.module = ir.NewModule(c.target.Layout)
	if c.Debug && c.Level == 0 {
		c.module.Debug = ir.DebugLocals
	} else if c.Debug {
		c.module.Debug = ir.DebugLines
	}
	c.objects = backends.Inputs{Target: c.target, Module: c.module}
	c.addCommandLine()
	if c.Preprocess {
		c.preprocess()
		return
	}
	program := c.checkPascal()
	if c.CheckOnly && len(c.linked) > 0 && c.log.Errors == 0 {
		c.compileC()
	}
	if c.IsUnit && !c.Object || c.CheckOnly || c.log.Errors > 0 {
		return
	}
	if program.IsLibrary || c.Shared {
		c.prepareLibrary(program)
	}
	c.translate(program)
	if c.log.Errors > 0 {
		return
	}
	c.begin("optimising")
	options := opt.Options{Level: c.Level, Workers: c.workers(), Verify: c.Verify, Entry: codegen.StartRoutine, RoundingVaries: c.roundingMayVary()}
	if c.target.Layout.SoftFloat {
		// Unoptimised, each operation on floats would take thousands of instructions.
		options.Always = legal.Routines(c.target.Layout, c.target.Abilities)
	}
	opt.Optimize(c.module, options)
	if c.DumpIR {
		c.Result.Output = []byte(c.module.String())
		return
	}
	c.begin("generating code")
	if err := c.generate(); err != nil {
		c.reportLinkError(err)
	}
}

func (c *compilation) reportLinkError(err error) {
	undefined, isUndefined := err.(*backends.UndefinedError)
	if !isUndefined {
		c.log.Errorf(source.NoPos, "%s", err.Error())
		return
	}
	c.log.Errorf(source.Pos(undefined.Symbol.Pos), "%s", err.Error())
	if libc, err := c.readLibrary(c.files.search(c.target.LibraryDirs, []string{"libc.so.6"})); err == nil && libc.Symbols[undefined.Symbol.Name].Global {
		c.log.Notef(source.NoPos, "the system's libc has it; link that with --system-libs")
	}
}

func (c *compilation) addCommandLine() {
	if !c.isPascal() {
		c.addInput(c.Source, source.NoPos)
	}
	for _, name := range c.MoreInputs {
		c.addInput(name, source.NoPos)
	}
	if c.SystemLibs || c.Shared {
		c.addLibrary("c", source.NoPos)
	}
	for _, name := range c.Libraries {
		// Unless the system's is asked for, the bundled library stands in for every part of libc.
		if cLibraries[name] == "" || c.SystemLibs || c.isPascal() {
			c.addLibrary(name, source.NoPos)
		}
	}
}

// checkPascal checks the Pascal program. For a C program it checks System, which crtl stands on.
func (c *compilation) checkPascal() *sem.Program {
	c.begin("checking")
	var main *source.File
	if c.isPascal() {
		main = c.files.main()
	}
	program, isUnit := check.Check(check.Config{Scan: c.scanConfig(), Layout: c.target.Layout, FindUnit: c.files.unit, BundledUnits: rtl.Units, FindHeader: c.findHeader, FirstUnits: c.FirstUnits, Eager: c.CheckLibraries}, main)
	c.IsUnit = isUnit
	return program
}

// translate fills the module. Pascal, C and the archives each supply what the others lack, until nothing more is asked for.
func (c *compilation) translate(program *sem.Program) {
	c.defineEntry()
	backends.DeclareRoutines(c.target, c.module)
	for _, name := range program.Exports {
		if c.Object {
			c.module.Declare(name)
		}
	}
	pascal := lower.New(program, c.module, &c.log)
	c.begin("lowering")
	if c.IsLibrary {
		c.exportOffers(program, pascal)
	}
	pascal.Resolve()
	c.addLinks(program.Links)
	withUnixType := c.callsWithUnixType()
	var inC *cc.Program
	if len(c.linked) > 0 || c.importsCrtl {
		inC = c.compileC()
	}
	c.begin("lowering")
	c.defineCHooks()
	for added := true; added && c.log.Errors == 0; {
		var err error
		if added, err = c.objects.Resolve(); err != nil {
			c.log.Fatalf(source.NoPos, "%s", err.Error())
		}
		c.followObjects()
		added = pascal.Resolve() || added || inC != nil && (inC.Resolve() || c.adaptToCrtl(inC.CanSupply) || c.addGCCRuntime())
		c.addLinks(program.Links)
	}
	if inC != nil && c.target.Layout.Ptr == ir.I32 {
		c.refuseNarrowCalls(withUnixType, inC.Supplies)
	}
	pascal.Finish(c.isHosted())
	if inC != nil && c.log.Errors == 0 {
		if c.module.Lookup(lower.UseThreadsSymbol) != 0 {
			inC.RefuseThreadLocals()
		}
		if c.Object || c.hasObjects() {
			c.orderWithObjects(inC)
		}
		inC.Finish()
	}
	if c.hasObjects() {
		c.defineObjectRunners()
	}
	if c.IsLibrary && !c.isPascal() {
		c.exportAll()
	}
	for _, symbol := range c.module.Symbols {
		symbol.Root = symbol.Root || c.Object && symbol.Exported && symbol.Kind != ir.Undefined
	}
}

// addLinks adds what the Pascal code has asked for so far. With one shared library come libc and libm.
func (c *compilation) addLinks(links []sem.Link) {
	for _, link := range links {
		if link.IsLibrary {
			c.addLibrary(link.Name, link.Pos)
		} else {
			c.addLinked(link.Name, link.Pos)
		}
	}
	if c.objects.IsDynamic() {
		c.addLibrary("c", source.NoPos)
	}
	if c.objects.IsDynamic() && len(c.linked)+len(c.headers) > 0 {
		c.addLibrary("m", source.NoPos)
	}
}

func (c *compilation) locate(pos int32) dwarf.Place {
	if pos == 0 || c.log.Files.At(source.Pos(pos)).Bundled {
		return dwarf.Place{}
	}
	file := c.log.Files.At(source.Pos(pos))
	line, _, _ := file.Line(source.Pos(pos))
	return dwarf.Place{File: file.Path, Line: line}
}

func (c *compilation) generate() error {
	options := backends.Options{Workers: c.workers(), Optimize: c.Level > 0, Listing: c.Listing, Strip: c.Strip, Object: c.Object, Inputs: c.objects}
	options.Locate, options.Verify = c.locate, c.Verify
	c.IsDynamic = c.objects.IsDynamic()
	if c.IsLibrary {
		options.Library, options.Exports = path.Base(c.libraryPath()), c.exports
	}
	program, err := backends.Generate(c.target, c.module, options)
	c.begin("linking")
	switch {
	case err != nil:
	case c.Listing:
		c.Result.Output = []byte(program.Listing())
	case c.Object:
		c.Result.Output, err = program.Object()
	default:
		c.Result.Output, err = program.Executable()
	}
	return err
}
