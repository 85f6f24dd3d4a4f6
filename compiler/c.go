package compiler

import "pxx/frontend/source"

// usesCrtl reports whether the C code in the program, ours or from objects, runs on the bundled library.
func (c *compilation) usesCrtl() bool {
	return len(c.linked) > 0 && !c.objects.IsDynamic() && !c.Object
}

type cProgram interface {
	Resolve() bool
	Finish()
}

func (c *compilation) compileC() cProgram {
	c.log.Fatalf(source.NoPos, "C is not supported")
	return nil
}

func (c *compilation) preprocess() { c.compileC() }
