package compiler

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"pxx/backends/elf"
	"pxx/compiler/host"
	"pxx/frontend/source"
)

// The search for libraries to link with.

// cLibraries are the names that need no search, because glibc supplies them.
var cLibraries = map[string]string{"c": "libc.so.6", "dl": "libc.so.6", "pthread": "libc.so.6", "rt": "libc.so.6", "m": "libm.so.6"}

// isVersioned reports whether a name is one that the dynamic linker loads, as libz.so.1 is. libz.so is for building.
func isVersioned(name string) bool { return strings.Contains(path.Base(name), ".so.") }

func isSharedName(name string) bool { return strings.HasSuffix(name, ".so") || isVersioned(name) }

// addLibrary is -l, {$linklib}, or the library of an external routine.
func (c *compilation) addLibrary(name string, pos source.Pos) { c.addLibraryFrom("", name, pos) }

// addLibraryFrom looks in one folder before the usual ones, unless that is "".
func (c *compilation) addLibraryFrom(first, name string, pos source.Pos) {
	if c.Object || slices.Contains(c.libraries, name) {
		return
	}
	c.libraries = append(c.libraries, name)
	name = strings.TrimPrefix(name, ":") // as in -l:libz.so.1
	plain := strings.TrimSuffix(name, ".so")
	short := strings.TrimPrefix(plain, "lib")
	name = cmp.Or(cLibraries[short], name)
	if c.target.Interpreter == "" {
		if base, _, _ := strings.Cut(short, ".so"); cLibraries[base] == "" {
			c.log.Fatalf(pos, "%s has no dynamic linker to load the library %s; only libc and libm are built in", c.target.Name, name)
		}
		c.importsCrtl = true
		return
	}
	dirs, names := slices.Concat(c.LibraryDirs, c.target.LibraryDirs), []string{name}
	if first != "" {
		dirs = slices.Insert(dirs, 0, first)
	}
	if !isSharedName(name) && path.Ext(name) != ".a" {
		names = []string{"lib" + name + ".so", "lib" + short + ".so", "lib" + name + ".a", name + ".a", name}
	} else if !isVersioned(name) {
		names = append(names, "lib"+name)
	}
	found := c.files.search(dirs, names)
	if found == "" && strings.HasSuffix(name, ".so") {
		found = newestVersion(dirs, "lib"+short+".so.")
	}
	switch {
	case found == "" && isSharedName(name):
		// Without the file, as when building for another machine, what it defines is taken on trust.
		c.objects.AddLibrary(&elf.Library{Name: name})
	case found == "":
		c.log.Fatalf(pos, "cannot find lib%s.so or lib%s.a in: %s", short, short, strings.Join(dirs, ", "))
	case path.Ext(found) == ".a":
		c.addInput(found, pos)
	default:
		c.addShared(name, found, pos)
	}
}

// newestVersion finds what a development link would lead to, on a machine that lacks the link.
func newestVersion(dirs []string, prefix string) string {
	for _, dir := range dirs {
		names := slices.DeleteFunc(host.ListFiles(dir), func(name string) bool {
			return !strings.HasPrefix(name, prefix) || strings.Trim(name[len(prefix):], "0123456789") != ""
		})
		if len(names) > 0 {
			return path.Join(dir, slices.MaxFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }))
		}
	}
	return ""
}

// addShared links the file that was found for a name: a shared library, or a linker script that names some.
func (c *compilation) addShared(name, file string, pos source.Pos) {
	bytes, err := readFile(file, maxBinarySize)
	if err != nil {
		c.log.Fatalf(pos, "%s", err.Error())
	}
	c.SharedLibraries = append(c.SharedLibraries, file)
	isELF := elf.FormOf(bytes) != elf.Unknown
	if !isELF && c.addScript(bytes, path.Dir(file), pos) {
		return
	}
	library, err := elf.ReadLibrary(bytes, c.target.ELFMachine)
	switch {
	case err != nil && isELF && isSharedName(name): // this machine's own, perhaps
		library = &elf.Library{Name: name}
	case err != nil:
		c.log.Fatalf(pos, "%s: %s", file, err.Error())
	case isSharedName(name) && strings.Contains(name, "/"), isVersioned(name):
		library.Name = name
	case library.Name == "":
		library.Name = path.Base(file)
	}
	c.objects.AddLibrary(library)
}

// addScript adds the libraries of a linker script's INPUT and GROUP, and reports whether it has any.
func (c *compilation) addScript(text, dir string, pos source.Pos) bool {
	names := scriptInputs(text)
	for _, name := range names {
		switch base := path.Base(name); {
		case strings.HasPrefix(name, "-l"):
			c.addLibrary(name[len("-l"):], pos)
		case base == "libc_nonshared.a": // the start-up code has what it would supply
		default:
			if !path.IsAbs(name) {
				name = path.Join(dir, name)
			}
			c.addLibraryFrom(path.Dir(name), base, pos)
		}
	}
	return len(names) > 0
}

// scriptInputs leaves out what stands in AS_NEEDED.
func scriptInputs(script string) (names []string) {
	text := ""
	for script != "" {
		before, comment, _ := strings.Cut(script, "/*")
		_, script, _ = strings.Cut(comment, "*/")
		text += before + " "
	}
	var open []string // the command of each parenthesis
	words := strings.Fields(strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "(", "( "), ")", " ) "), ",", " "))
	for i, word := range words {
		switch {
		case word == "(" && i > 0:
			open = append(open, words[i-1])
		case strings.HasSuffix(word, "("):
			open = append(open, strings.TrimSuffix(word, "("))
		case word == ")" && len(open) > 0:
			open = open[:len(open)-1]
		case len(open) == 1 && (open[0] == "INPUT" || open[0] == "GROUP") && word != "AS_NEEDED":
			names = append(names, strings.Trim(word, `"`))
		}
	}
	return names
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
