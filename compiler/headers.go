package compiler

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"pxx/crtl"
	cc "pxx/frontend/c"
	csem "pxx/frontend/c/sem"
	"pxx/frontend/c/target"
	"pxx/frontend/pascal/ast"
	"pxx/frontend/source"
)

// findHeader reads the C header of a uses clause, once for all units. One of the system's describes the
// system's libraries, so it is read with glibc's headers and makes the program dynamic. Any other is read as C files are.
func (c *compilation) findHeader(use ast.Use, from *source.File) csem.Header {
	facts, _ := target.Find(c.target.Name)
	pos, dirs := use.Name.Pos(), distinct(slices.Concat([]string{path.Dir(from.Path), "."}, c.IncludeDirs))
	name := c.files.search(dirs, []string{use.Path})
	if _, isBundled := crtl.Read(c.target.Name, "include/"+use.Path); name == "" && isBundled {
		name = use.Path
	} else if name == "" {
		dirs = append(dirs, facts.SystemDirs()...)
		name = c.files.search(dirs, []string{use.Path})
	}
	if name == "" {
		c.log.Fatalf(pos, "cannot find the header '%s' in: %s", use.Path, strings.Join(dirs, ", "))
	}
	if strings.ContainsAny(name, "\"\n") {
		c.log.Fatalf(pos, "C cannot include a header with a quote or a line break in its path: %s", name)
	}
	if c.headers[name] == nil {
		config := c.cConfig()
		config.SystemLibs = c.target.Interpreter != ""
		if slices.ContainsFunc(facts.SystemDirs(), func(dir string) bool { return strings.HasPrefix(name, dir+"/") }) {
			config.SystemHeaders = true
			c.addLibrary("c", pos)
		}
		c.importsCrtl = true
		c.headers[name] = cc.ReadHeader(config, c.module, "<"+use.Name.Text+" "+strconv.Itoa(len(c.headers)+1)+">", name)
	}
	return c.headers[name]
}
