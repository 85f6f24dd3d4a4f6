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
		SystemLibs: c.objects.IsDynamic() || c.Object, SystemHeaders: c.SystemHeaders, Surroundings: c.surroundings(), Dialect: c.CDialect,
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
	if program.ReadSystemHeaders() && c.target.Layout.Ptr == ir.I32 && len(c.cFiles) > 1 {
		c.SystemHeaders, c.startsOver = true, true
		panic(source.Abort{})
	}
	return program
}

func (c *compilation) preprocess() {
	c.begin("preprocessing")
	for _, file := range c.cFiles {
		c.Result.Output = append(c.Result.Output, cc.Preprocess(c.cConfig(), file)...)
	}
}
