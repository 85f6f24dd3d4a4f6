package compiler

import (
	"path"
	"slices"
	"strings"

	"pxx/frontend/source"
)

// addInput adds a C file, an object or an archive, by the end of its name.
func (c *compilation) addInput(name string, pos source.Pos) {
	if slices.Contains(c.linked, name) {
		return
	}
	c.linked = append(c.linked, name)
	if isC(name) {
		c.cFiles = append(c.cFiles, c.files.read(name, pos))
		return
	}
	if c.Object {
		c.log.Fatalf(pos, "%s cannot be merged into an object; give it to the linker", name)
	}
	bytes, err := readFile(name, maxBinarySize)
	if err != nil {
		c.log.Fatalf(pos, "%s", err.Error())
	}
	c.Inputs = append(c.Inputs, name)
	if err := c.objects.AddFile(name, bytes); err != nil {
		c.log.Fatalf(pos, "%s", err.Error())
	}
}

// addLinked is {$L name}, which is looked for beside the source first.
func (c *compilation) addLinked(name string, pos source.Pos) {
	if path.Ext(name) == "" {
		name += ".o"
	}
	dirs := distinct(slices.Concat([]string{path.Dir(c.log.Files.At(pos).Path), "."}, c.LibraryDirs))
	found := c.files.search(dirs, []string{name})
	if found == "" {
		c.log.Fatalf(pos, "cannot find %s in: %s", name, strings.Join(dirs, ", "))
	}
	c.addInput(found, pos)
}
