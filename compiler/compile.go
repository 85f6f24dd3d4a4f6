// Package compiler is the driver: options, the search for files, and the
// pipeline from source to executable.
package compiler

import (
	"fmt"

	"pxx/backends"
	"pxx/backends/codegen"
	"pxx/compiler/host"
	csem "pxx/frontend/c/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Result is the outcome of a compilation.
type Result struct {
	Status   int
	Messages string
	Times    string // what --time shows
	// Output is the executable, or whatever was asked for instead. A unit alone has none.
	Output                       []byte
	IsUnit, IsLibrary, IsDynamic bool
	Inputs                       []string // the user's files that were read
	SharedLibraries              []string // that were read
}

// compilation is one run of the pipeline.
type compilation struct {
	Options
	Result
	target *codegen.Target
	log    source.Log
	files  finder
	stageClock

	module      *ir.Module
	objects     backends.Inputs
	linked      []string // the C files, objects and archives
	cFiles      []*source.File
	libraries   []string
	headers     map[string]csem.Header
	exports     []backends.Export
	startsOver  bool // with the system's headers and libc, which it has found it needs
	importsCrtl bool // Pascal calls the C library, which is the bundled one unless the program is dynamic
}

// Compile builds o.Source. It writes nothing, and several can run at once.
func Compile(o Options) Result {
	o.readClock()
	c := &compilation{Options: o, headers: map[string]csem.Header{}}
	c.log.HideWarnings, c.log.WarningsAreErrors = o.HideWarnings, o.WarningsAreErrors
	c.files = newFinder(&c.Options, &c.log)
	fault := c.guard(c.run)
	if c.files.wantsHeapCheck || c.startsOver {
		o.CheckHeap = o.CheckHeap || c.files.wantsHeapCheck
		o.SystemHeaders, o.SystemLibs = o.SystemHeaders || c.startsOver, o.SystemLibs || c.startsOver && !c.Object
		return Compile(o)
	}
	if c.ShowTimes {
		c.Times = c.times()
	}
	c.Messages = c.log.Show(styles[o.Diagnostics])
	switch {
	case c.log.Errors > 0:
		// A fault that follows an error is the error's doing, and would only distract.
		c.Status, c.Result.Output = StatusError, nil
	case fault != "":
		c.Status, c.Result.Output = StatusFault, nil
		c.Messages += "pxx: internal error in " + fault + "\n"
	}
	for _, file := range c.log.Files.All() {
		if !file.Bundled {
			c.Inputs = append(c.Inputs, file.Path)
		}
	}
	return c.Result
}

// guard runs the pipeline, and describes the compiler's own fault if there is one.
func (c *compilation) guard(run func()) (fault string) {
	defer func() {
		cause := recover()
		crash, hasPlace := cause.(*ir.Crash)
		if !hasPlace {
			crash = &ir.Crash{Pass: c.stage, Routine: c.Source, Cause: cause}
		}
		if _, isAbort := crash.Cause.(source.Abort); cause != nil && !isAbort {
			fault = fmt.Sprintf("%s, compiling %s: %v", crash.Pass, crash.Routine, crash.Cause)
		}
	}()
	run()
	return ""
}

func (c *compilation) workers() ir.Workers {
	count := c.Jobs
	if count == 0 {
		count = host.Processors()
	}
	return ir.Workers{Count: count, For: func(n int, job func(worker, index int)) { host.For(count, n, job) }}
}
