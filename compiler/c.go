package compiler

import (
	"pxx/compiler/host"
	"pxx/crtl"
	cc "pxx/frontend/c"
	"pxx/frontend/source"
	"pxx/ir"
)

// usesCrtl reports whether the C code in the program, ours or from objects, runs on the bundled library.
func (c *compilation) usesCrtl() bool {
	return (len(c.linked) > 0 || c.importsCrtl) && !c.objects.IsDynamic() && !c.Object
}

func (c *compilation) cConfig() cc.Config {
	config := cc.Config{
		Log: &c.log, Target: c.target.Name, Layout: c.target.Layout, IncludeDirs: c.IncludeDirs,
		SystemLibs: c.objects.IsDynamic() || c.Object, SystemHeaders: c.SystemHeaders, IsObject: c.Object || c.IsLibrary,
		Surroundings: c.surroundings(), Dialect: c.CDialect,
		Load: c.files.readIfPresent, SameFile: host.SameFile, ReadBundled: crtl.Read, BundledSources: crtl.Sources(),
	}
	for _, macro := range c.Macros {
		config.Macros = append(config.Macros, cc.Macro{Name: macro.Name, Value: macro.Value, Undefine: macro.Undefine})
	}
	return config
}

// compileC adds the C files to the module.
func (c *compilation) compileC() *cc.Program {
	c.begin("compiling C")
	program := cc.NewProgram(c.cConfig(), c.module)
	for _, file := range c.cFiles {
		program.Add(file)
	}
	// The two kinds of headers disagree there on the size of time_t and off_t, so all files must have the same.
	if program.ReadSystemHeaders() && c.target.Layout.Ptr == ir.I32 {
		if len(c.cFiles) > 1 {
			c.startOverOnSystem()
		}
		if c.Object {
			mark := c.module.Symbols[c.module.Declare(systemTypesMark)]
			mark.Kind, mark.Size, mark.Align = ir.ReadOnly, 1, 1
			mark.Exported, mark.Weak, mark.Hidden = true, true, true
		}
	}
	return program
}

// systemTypesMark is defined by a 32-bit object that has taken the system's headers unasked. What is linked with it follows suit.
const systemTypesMark = "__pxx_system_types"

func (c *compilation) followObjects() {
	if !c.SystemHeaders && c.objects.Defines(c.module.Lookup(systemTypesMark)) {
		c.startOverOnSystem()
	}
}

func (c *compilation) startOverOnSystem() {
	c.startsOver = true
	panic(source.Abort{})
}

func (c *compilation) preprocess() {
	c.begin("preprocessing")
	for _, file := range c.cFiles {
		c.Result.Output = append(c.Result.Output, cc.Preprocess(c.cConfig(), file)...)
	}
}
