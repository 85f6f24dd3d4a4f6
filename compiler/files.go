package compiler

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"pxx/compiler/host"
	"pxx/frontend/pascal/ast"
	"pxx/frontend/source"
	"pxx/rtl"
)

// libraryRoot is the folder that messages show the bundled library in.
const libraryRoot = "<rtl>"

// The greatest sizes of one file: of text, and of an object or a library.
const maxSourceSize, maxBinarySize = 256 << 20, 1024 << 20

func readFile(name string, limit int) (string, error) {
	bytes, err := host.ReadFile(name, limit+1)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", name, err)
	}
	if len(bytes) > limit {
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", name, limit>>20)
	}
	return bytes, nil
}

// finder finds units and include files, whatever the letter case of their names.
type finder struct {
	options *Options
	log     *source.Log
	units   map[string]*source.File // by name, in lower case
	bundled map[string]*source.File
	folders map[string][]string // the sorted files of each
	// wantsHeapCheck says that the compilation was given up at unit heaptrc, which needs a System with the checked heap.
	wantsHeapCheck bool
}

func newFinder(options *Options, log *source.Log) finder {
	return finder{options, log, map[string]*source.File{}, map[string]*source.File{}, map[string][]string{}, false}
}

func (f *finder) main() *source.File {
	file := f.read(f.options.Source, source.NoPos)
	name := path.Base(file.Path)
	f.units[strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))] = file
	return file
}

func (f *finder) read(name string, pos source.Pos) *source.File {
	text, err := readFile(name, maxSourceSize)
	if err != nil {
		f.log.Fatalf(pos, "%s", err.Error())
	}
	return f.log.AddFile(name, text, pos)
}

// readIfPresent gives nil if there is no such file. One that is there but cannot be read is an error.
func (f *finder) readIfPresent(name string, pos source.Pos) *source.File {
	text, err := readFile(name, maxSourceSize)
	if err == nil {
		return f.log.AddFile(name, text, pos)
	}
	if exists := host.SameFile(name, name); exists && f.spelling(name) == name { // so it is no folder
		f.log.Fatalf(pos, "%s", err.Error())
	}
	return nil
}

// readBundled gives nil if the library has no such file.
func (f *finder) readBundled(name string) *source.File {
	text, found := rtl.Read(name)
	if !found {
		return nil
	}
	file := f.log.AddFile(path.Join(libraryRoot, name), text, source.NoPos)
	file.Bundled = true
	return file
}

func (f *finder) bundledUnit(key string) *source.File {
	if key == "heaptrc" && !f.options.CheckHeap {
		f.wantsHeapCheck = true
		panic(source.Abort{})
	}
	if f.bundled[key] == nil {
		f.bundled[key] = f.readBundled(key + ".pas")
	}
	return f.bundled[key]
}

// unit prefers the user's unit to a bundled one of the same name, but the library uses only its own.
func (f *finder) unit(use ast.Use, from *source.File, extra []string) *source.File {
	key, pos := use.Name.Key, use.Name.Pos()
	if from == nil || from.Bundled {
		return f.bundledUnit(key)
	}
	if file := f.units[key]; file != nil && (file.Path != f.options.Source || f.bundledUnit(key) == nil) {
		return file
	}
	names := []string{use.Name.Text + ".pp", use.Name.Text + ".pas"}
	for _, namespace := range f.options.Namespaces {
		names = append(names, namespace+"."+names[0], namespace+"."+names[1])
	}
	if use.Path != "" {
		names = []string{strings.ReplaceAll(use.Path, `\`, "/")}
	}
	// fpc does not look beside the unit that uses it, so that comes last.
	dirs := distinct(slices.Concat([]string{".", path.Dir(f.options.Source)}, extra, f.options.UnitDirs, []string{path.Dir(from.Path)}))
	if found := f.search(dirs, names); found != "" && !host.SameFile(found, f.options.Source) {
		f.units[key] = f.read(found, pos)
		return f.units[key]
	}
	file := f.bundledUnit(key)
	if file == nil || use.Path != "" {
		f.log.Errorf(pos, "cannot find unit '%s'", use.Name.Text)
		if nearest := source.Nearest(key, f.unitNames(dirs)); nearest != "" {
			f.log.Curef("did you mean '%s'?", nearest)
		}
		f.log.Notef(source.NoPos, "looked for %s in: %s, and among the bundled units; -FuDIR adds a folder", strings.Join(names, " and "), strings.Join(dirs, ", "))
		return nil
	}
	return file
}

// unitNames lists the units that could be found.
func (f *finder) unitNames(dirs []string) []string {
	names := rtl.Units()
	for _, dir := range dirs {
		for _, name := range host.ListFiles(dir) {
			if ext := path.Ext(name); strings.EqualFold(ext, ".pas") || strings.EqualFold(ext, ".pp") {
				names = append(names, strings.TrimSuffix(name, ext))
			}
		}
	}
	return names
}

func distinct(paths []string) (kept []string) {
	for _, name := range paths {
		if !slices.Contains(kept, name) {
			kept = append(kept, name)
		}
	}
	return kept
}

// include looks where fpc does, and last beside the unit's own file.
func (f *finder) include(name string, pos source.Pos, unit *source.File, extra []string) *source.File {
	from := f.log.Files.At(pos)
	if from.Bundled {
		return f.readBundled(name)
	}
	names := []string{name}
	if path.Ext(name) == "" {
		names = append(names, name+".inc", name+".pp", name+".pas")
	}
	dirs := slices.Concat([]string{path.Dir(from.Path), "."}, extra, f.options.IncludeDirs, []string{path.Dir(unit.Path)})
	if found := f.search(dirs, names); found != "" {
		return f.read(found, pos)
	}
	f.log.Errorf(pos, "cannot find the include file '%s'", name)
	f.log.Notef(source.NoPos, "looked in: %s; -FiDIR adds a folder", strings.Join(distinct(dirs), ", "))
	return nil
}

// search gives the first file with one of the names in one of the folders, or "".
func (f *finder) search(dirs, names []string) string {
	for _, dir := range dirs {
		for _, name := range names {
			if !path.IsAbs(name) {
				name = path.Join(dir, name)
			}
			if found := f.spelling(name); found != "" {
				return found
			}
		}
	}
	return ""
}

// spelling gives the path of the file with this name, or else of one that differs only in case, or "".
func (f *finder) spelling(name string) string {
	dir, base := path.Dir(name), path.Base(name)
	files, listed := f.folders[dir]
	if !listed {
		files = host.ListFiles(dir)
		slices.SortStableFunc(files, compareFolded)
		f.folders[dir] = files
	}
	first, found := slices.BinarySearchFunc(files, base, compareFolded)
	for i := first; i < len(files) && compareFolded(files[i], base) == 0; i++ {
		if files[i] == base {
			return name
		}
	}
	if !found {
		return ""
	}
	return path.Join(dir, files[first])
}

func compareFolded(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
