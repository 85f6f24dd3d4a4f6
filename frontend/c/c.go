// Package c is the C frontend: it takes translation units through its stages
// into an IR module, and links the bundled library with them.
package c

import (
	"pxx/frontend/c/check"
	"pxx/frontend/c/lower"
	"pxx/frontend/c/parse"
	"pxx/frontend/c/preprocess"
	"pxx/frontend/c/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// Config is what the driver tells the frontend.
type Config struct {
	Log         *source.Log
	Target      string
	Layout      ir.Layout
	IncludeDirs []string
	Macros      []Macro     // in the order of the command line
	Dialect     sem.Dialect // of the user's files
	// SystemLibs has the system's libc supply the library. The bundled headers still serve, unless a unit needs more of libc's.
	SystemLibs bool
	// SystemHeaders leaves of the bundled headers only the compiler's own.
	SystemHeaders bool
	// IsObject says that the units will meet others, which gcc may have compiled.
	IsObject bool
	// Load registers the file at path, which is asked for at pos, or gives nil if there is none.
	Load           func(path string, pos source.Pos) *source.File
	SameFile       func(a, b string) bool
	ReadBundled    func(target, path string) (text string, found bool)
	BundledSources []string
	Surroundings   source.Surroundings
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

// Preprocess gives the text of file after preprocessing.
func Preprocess(config Config, file *source.File) (text string) {
	newReader(config).read(file, func(input *preprocess.Preprocessor) { text = input.Print() })
	return text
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

func (p *Program) parse(file *source.File) (unit *sem.Unit) {
	p.read(file, func(input *preprocess.Preprocessor) {
		p.universe.Dialect = p.Dialect
		if file.Bundled {
			p.universe.Dialect = sem.Dialect{}
		}
		checker := check.New(p.universe, input.Names, file, p.Log)
		checker.Threads = p.SystemLibs
		if p.IsObject && p.hasWiderTypes() {
			checker.SharesWideType = p.restartIfInstalled
		}
		unit = parse.Unit(input, checker)
	})
	return unit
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

// Hook is a constructor or a destructor that names its priority.
type Hook = lower.Hook

// TakePrioritized gives those, for the caller to put in order with other objects'. Finish then leaves them out.
func (p *Program) TakePrioritized() []Hook { return p.lowerer.TakePrioritized() }

// Finish defines RunConstructors, which takes what main does, and RunDestructors. It follows the last Resolve.
func (p *Program) Finish() {
	p.lowerer.DefineRunner(RunConstructors, false)
	p.lowerer.DefineRunner(RunDestructors, true)
}

// RefuseThreadLocals is for a program that turns out to have threads of Pascal's.
func (p *Program) RefuseThreadLocals() {
	if pos := p.lowerer.ThreadLocal; pos != source.NoPos {
		p.Log.Errorf(pos, "a thread-local variable in a program that may have threads is not supported")
	}
}

// ReadSystemHeaders reports whether some unit has needed the system's headers in place of the bundled ones.
func (p *Program) ReadSystemHeaders() bool { return p.restarted }
