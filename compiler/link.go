package compiler

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"pxx/backends/elf"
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

// cLibraries are the names that need no search, because glibc supplies them.
var cLibraries = map[string]string{"c": "libc.so.6", "dl": "libc.so.6", "pthread": "libc.so.6", "rt": "libc.so.6", "m": "libm.so.6"}

// addLibrary is -l, {$linklib}, or the library of an external routine.
func (c *compilation) addLibrary(name string, pos source.Pos) {
	if c.Object || slices.Contains(c.libraries, name) {
		return
	}
	c.libraries = append(c.libraries, name)
	dirs := slices.Concat(c.LibraryDirs, c.target.LibraryDirs)
	short := strings.TrimPrefix(name, "lib")
	if soname := cLibraries[short]; soname != "" {
		name = soname
	}
	if c.target.Interpreter == "" {
		if base, _, _ := strings.Cut(strings.TrimPrefix(name, "lib"), ".so"); cLibraries[base] == "" {
			c.log.Fatalf(pos, "%s has no dynamic linker to load the library %s; only libc and libm are built in", c.target.Name, name)
		}
		c.importsCrtl = true
		return
	}
	if strings.Contains(name, ".so") {
		library := &elf.Library{Name: name}
		// Without the file, as when building for another machine, what it defines is taken on trust.
		if found, err := c.readLibrary(c.files.search(dirs, []string{name})); err == nil {
			library.Symbols = found.Symbols
		}
		c.objects.AddLibrary(library)
		return
	}
	found := c.files.search(dirs, []string{"lib" + name + ".so", "lib" + short + ".so", "lib" + name + ".a", name + ".a", name})
	if found == "" {
		c.log.Fatalf(pos, "cannot find lib%s.so or lib%s.a in: %s", short, short, strings.Join(dirs, ", "))
	}
	if path.Ext(found) == ".a" {
		c.addInput(found, pos)
		return
	}
	library, err := c.readLibrary(found)
	if err != nil {
		c.log.Fatalf(pos, "%s", err.Error())
	}
	if library.Name == "" {
		library.Name = path.Base(found)
	}
	c.objects.AddLibrary(library)
}

func (c *compilation) readLibrary(name string) (*elf.Library, error) {
	bytes, err := readFile(name, maxBinarySize)
	if err != nil {
		return nil, err
	}
	library, err := elf.ReadLibrary(bytes, c.target.ELFMachine)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return library, nil
}
