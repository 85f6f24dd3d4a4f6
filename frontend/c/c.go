// Package c is the C frontend: it takes translation units through its stages
// into an IR module, and links the bundled library with them.
package c

import (
	"path"
	"strings"

	"pxx/frontend/c/check"
	"pxx/frontend/c/lower"
	"pxx/frontend/c/parse"
	"pxx/frontend/c/preprocess"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/target"
	"pxx/frontend/source"
	"pxx/ir"
)

// Config is what the driver tells the frontend.
type Config struct {
	Log         *source.Log
	Target      string
	Layout      ir.Layout
	IncludeDirs []string
	Macros      []Macro // in the order of the command line
	// SystemLibs has the system's libc supply the library. The bundled headers still come before the system's.
	SystemLibs bool
	// SystemHeaders leaves of the bundled headers only the compiler's own.
	SystemHeaders  bool
	ReadFile       func(path string) (text string, found bool)
	ReadBundled    func(path string) (text string, found bool)
	BundledSources []string
}

// Macro is a -D or a -U option.
type Macro struct {
	Name, Value string
	Undefine    bool
}

// The functions that Finish defines, for the start-up code to call.
const (
	RunConstructors = "__pxx_run_constructors"
	RunDestructors  = "__pxx_run_destructors"
)

// bundledRoot stands for the bundled library's folder in paths.
const bundledRoot = "<crtl>/"

// reader finds the files of a program.
type reader struct {
	Config
	facts               target.Facts
	headers             preprocess.Headers
	predefined, options *source.File
}

func newReader(config Config) *reader {
	facts, found := target.Find(config.Target)
	if !found {
		config.Log.Fatalf(source.NoPos, "C is not supported on the target %s", config.Target)
	}
	r := &reader{Config: config, facts: facts}
	r.headers.Load = r.load
	return r
}

func (r *reader) addBundled(name, text string, pos source.Pos) *source.File {
	file := r.Log.AddFile(name, text, pos)
	file.Bundled = true
	return file
}

func (r *reader) load(name string, pos source.Pos) *source.File {
	if inside, isBundled := strings.CutPrefix(name, bundledRoot); isBundled {
		if text, found := r.ReadBundled(inside); found {
			return r.addBundled(name, text, pos)
		}
	} else if text, found := r.ReadFile(name); found {
		return r.Log.AddFile(name, text, pos)
	}
	return nil
}

// isCompilers reports whether a header belongs to the compiler rather than to the library.
func isCompilers(header string) bool {
	switch header {
	case "stddef.h", "stdarg.h", "stdbool.h", "stdint.h", "limits.h", "float.h", "stdalign.h", "stdnoreturn.h", "iso646.h",
		"stdatomic.h", "tgmath.h":
		return true
	}
	return false
}

// searchPath lists the folders of headers. The user's options do not reach the bundled library.
func (r *reader) searchPath(file *source.File) (dirs []preprocess.Dir) {
	bundled := preprocess.Dir{Path: bundledRoot + "include", System: true}
	if file.Bundled {
		return append(dirs, bundled)
	}
	for _, dir := range r.IncludeDirs {
		dirs = append(dirs, preprocess.Dir{Path: path.Clean(dir)})
	}
	if r.SystemHeaders {
		bundled.Only = isCompilers
	}
	if dirs = append(dirs, bundled); r.SystemLibs || r.SystemHeaders {
		for _, dir := range r.facts.SystemDirs() {
			dirs = append(dirs, preprocess.Dir{Path: dir, System: true})
		}
	}
	return dirs
}

// optionText spells the options as directives. A line break ends a value, as it does for gcc.
func (r *reader) optionText() string {
	var text strings.Builder
	if r.SystemHeaders {
		text.WriteString("#define __PXX_SYSTEM_HEADERS__ 1\n")
	}
	if r.SystemLibs {
		text.WriteString("#define __PXX_SYSTEM_LIBS__ 1\n")
	}
	for _, m := range r.Macros {
		line := "#undef " + m.Name
		if !m.Undefine {
			line = "#define " + m.Name + " " + m.Value
		}
		if end := strings.IndexAny(line, "\r\n"); end >= 0 {
			line = line[:end]
		}
		text.WriteString(line + " //\n")
	}
	return text.String()
}

func (r *reader) preprocessor(file *source.File) *preprocess.Preprocessor {
	if r.predefined == nil {
		r.predefined = r.addBundled("<built-in>", r.facts.Macros(r.Layout.Ptr.Size()), source.NoPos)
		r.options = r.addBundled("<command line>", r.optionText(), source.NoPos)
	}
	config := preprocess.Config{
		Log: r.Log, Facts: &r.facts, Headers: &r.headers, Dirs: r.searchPath(file),
		HasBuiltin: check.HasBuiltin, HasAttribute: check.HasAttribute,
	}
	if !r.SystemLibs && !r.SystemHeaders {
		config.MissingHeaderHint = "; it is not one of crtl's, so name its folder with -I, or use --system-headers"
	}
	if file.Bundled {
		return preprocess.New(config, file, r.predefined)
	}
	return preprocess.New(config, file, r.predefined, r.options)
}

// Preprocess gives the text of file after preprocessing.
func Preprocess(config Config, file *source.File) string {
	return newReader(config).preprocessor(file).Print()
}

// Program is the C part of a module.
type Program struct {
	*reader
	module   *ir.Module
	universe *sem.Universe
	lowerer  *lower.Lowerer

	index   map[string]string      // the bundled source that defines each symbol
	bundled map[string]*sem.Object // the definitions in those that have been read
}

// NewProgram starts with no translation unit.
func NewProgram(config Config, module *ir.Module) *Program {
	p := &Program{reader: newReader(config), module: module, bundled: map[string]*sem.Object{}}
	p.universe = sem.NewUniverse(&p.facts, config.Layout)
	p.lowerer = lower.New(p.universe, module, config.Log)
	return p
}

func (p *Program) parse(file *source.File) *sem.Unit {
	input := p.preprocessor(file)
	checker := check.New(p.universe, input.Names, file, p.Log)
	checker.Threads = p.SystemLibs
	return parse.Unit(input, checker)
}

// Add compiles a translation unit into the module.
func (p *Program) Add(file *source.File) {
	unit := p.parse(file)
	if p.Log.Errors > 0 {
		return
	}
	for _, o := range unit.Objects {
		if o.DefinesSymbol() {
			p.lowerer.Define(o)
		}
	}
	p.lowerer.AddHooks(unit)
}

// Finish defines RunConstructors and RunDestructors. It follows the last Resolve.
func (p *Program) Finish() {
	p.lowerer.DefineRunner(RunConstructors, sem.Constructor)
	p.lowerer.DefineRunner(RunDestructors, sem.Destructor)
}
