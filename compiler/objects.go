package compiler

import (
	"cmp"
	"slices"
	"strings"

	"pxx/backends"
	"pxx/compiler/host"
	"pxx/crtl"
	cc "pxx/frontend/c"
	"pxx/frontend/c/target"
	"pxx/frontend/pascal/scan"
	"pxx/frontend/source"
	"pxx/ir"
)

// gcc's objects expect glibc's names for the C library, and gcc's own runtime.

// adaptToCrtl leads glibc's names to the same functions of crtl, and reports whether there were any.
func (c *compilation) adaptToCrtl(defines func(name string) bool) (added bool) {
	for id, symbol := range c.module.Symbols {
		if symbol.Kind != ir.Undefined || c.objects.Defines(ir.SymID(id)) {
			continue
		}
		if symbol.Name == "_setjmp" && c.usesCrtl() {
			c.objects.Alias(ir.SymID(id), "pxx.setjmp")
		} else if plain := crtl.PlainName(symbol.Name); plain != symbol.Name && defines(plain) {
			c.objects.Alias(ir.SymID(id), plain)
			added = true
		}
	}
	return added
}

// refuseNarrowCalls stops Pascal or an object from handing 32-bit times or offsets to crtl, whose own have 64.
func (c *compilation) refuseNarrowCalls(fromPascal []string, isCrtls func(name string) bool) {
	for _, name := range fromPascal {
		if isCrtls(name) {
			c.log.Errorf(source.NoPos, "Pascal calls crtl's %s, whose times have 64 bits, and on %s UnixType's have 32; "+
				"declare it as external 'c', which is the system's", name, c.target.Name)
		}
	}
	for _, name := range crtl.NarrowNames() {
		if id := c.module.Lookup(name); id != 0 && c.objects.Uses(id) && isCrtls(crtl.PlainName(name)) {
			c.log.Errorf(source.NoPos, "an object calls %s with 32-bit times or offsets, and crtl's have 64; "+
				"compile it with -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64, or use --system-libs", name)
		}
	}
}

// callsWithUnixType lists the functions, of those that Pascal has declared so far, to which it may hand
// records that have the layouts of a 32-bit glibc.
func (c *compilation) callsWithUnixType() []string {
	if c.target.Layout.Ptr != ir.I32 || c.target.Interpreter == "" || c.files.bundled["unixtype"] == nil {
		return nil
	}
	return slices.DeleteFunc(crtl.UnlikeUnixType(), func(name string) bool { return c.module.Lookup(name) == 0 })
}

// addGCCRuntime adds the libgcc.a of an installed gcc if objects lack anything, and reports whether it did.
func (c *compilation) addGCCRuntime() bool {
	if len(c.objects.Wanted()) == 0 {
		return false
	}
	facts, _ := target.Find(c.target.Name)
	installed := scan.Folders("/usr/lib/gcc*/"+facts.Triple+"/*", ".", host.ListEntries)
	found := c.files.search(slices.Concat(c.LibraryDirs, installed), []string{"libgcc.a"})
	isNeeded := func(id ir.SymID) bool {
		name := c.module.Symbols[id].Name
		return strings.HasPrefix(name, "__") && !c.objects.IsImported(name)
	}
	if found == "" || slices.Contains(c.linked, found) || !slices.ContainsFunc(c.objects.Wanted(), isNeeded) {
		return false
	}
	c.addInput(found, source.NoPos)
	return true
}

func (c *compilation) hasObjects() bool { return len(c.linked) > len(c.cFiles) }

// orderWithObjects has C's constructors of a stated priority take their turn among those of other objects.
func (c *compilation) orderWithObjects(program *cc.Program) {
	for _, hook := range program.TakePrioritized() {
		c.objects.Hooks = append(c.objects.Hooks, backends.Hook{Function: hook.Function, Priority: hook.Priority, Stops: hook.Stops})
		c.module.Symbols[hook.Function].Root = true
	}
}

// defineObjectRunners writes the functions that call the constructors and the destructors of objects.
func (c *compilation) defineObjectRunners() {
	ptr, hooks := c.module.Layout.Ptr, c.objects.Hooks
	slices.SortStableFunc(hooks, func(a, b backends.Hook) int { return cmp.Compare(a.Priority, b.Priority) })
	run := func(g glue, stops bool, sig *ir.Signature, args []ir.Value) ir.Value {
		for _, hook := range hooks {
			if hook.Stops == stops && hook.Function != 0 {
				g.Call(sig, g.SymAddr(hook.Function), args...)
			} else if hook.Stops == stops {
				g.Call(sig, g.Load(ptr, g.SymAddr(hook.Holder), hook.Offset), args...)
			}
		}
		return ir.None
	}
	likeMain, plain := ir.ScalarSignature(ir.Void, ir.I32, ptr, ptr), ir.ScalarSignature(ir.Void)
	c.define(startObjects, likeMain, func(g glue, params []ir.Value) ir.Value { return run(g, false, likeMain, params) })
	slices.Reverse(hooks)
	c.define(stopObjects, plain, func(g glue, _ []ir.Value) ir.Value { return run(g, true, plain, nil) })
}
