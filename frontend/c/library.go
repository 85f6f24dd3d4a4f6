package c

import (
	"strings"

	"pxx/frontend/c/sem"
	"pxx/frontend/source"
	"pxx/ir"
)

// IndexPath is the bundled file that says which source defines which symbols:
// each line has a path and then names.
const IndexPath = "src/index"

// Resolve defines the module's undefined symbols that the bundled library has,
// and reports whether there were any. It reads only the sources that hold them,
// and translates only what is reached. As with an archive, a weak reference
// alone does not bring in a source.
func (p *Program) Resolve() (added bool) {
	for progress := !p.SystemLibs; progress; added = added || progress {
		progress = false
		for id := 1; id < len(p.module.Symbols) && p.Log.Errors == 0; id++ {
			if s := p.module.Symbols[id]; s.Kind == ir.Undefined && p.resolve(s) {
				progress = true
			}
		}
	}
	return added
}

// CanSupply reports whether the bundled library is in use, and has a symbol.
func (p *Program) CanSupply(name string) bool {
	if p.index == nil {
		p.readIndex()
	}
	return !p.SystemLibs && p.index[name] != ""
}

// Supplies reports whether a symbol comes from the bundled library.
func (p *Program) Supplies(name string) bool { return p.bundled[name] != nil }

func (p *Program) resolve(s *ir.Symbol) bool {
	if p.CanSupply(s.Name) && p.bundled[s.Name] == nil && !s.Weak {
		p.addSource(p.index[s.Name])
	}
	o := p.bundled[s.Name]
	if o == nil || p.Log.Errors > 0 {
		return false
	}
	p.lowerer.Define(o)
	return s.Kind != ir.Undefined
}

func (p *Program) readIndex() {
	text, _ := p.ReadBundled(p.Target, IndexPath)
	p.index = map[string]string{}
	for _, line := range strings.Split(text, "\n") {
		path, names, _ := strings.Cut(line, " ")
		for _, name := range strings.Fields(names) {
			p.index[name] = path
		}
	}
}

func (p *Program) parseBundled(path string) *sem.Unit {
	file := p.load(bundledRoot+path, source.NoPos)
	if file == nil {
		p.Log.Fatalf(source.NoPos, "the C library's index names %s, which is missing", path)
	}
	return p.parse(file)
}

func (p *Program) addSource(path string) {
	unit := p.parseBundled(path)
	for _, o := range unit.Objects {
		if o.DefinesSymbol() {
			p.bundled[o.LinkName()] = o
		}
	}
	if p.Log.Errors == 0 {
		p.lowerer.AddHooks(unit)
	}
}

// Index compiles the whole bundled library, and gives the text that belongs at IndexPath.
func Index(config Config) string {
	p := NewProgram(config, ir.NewModule(config.Layout))
	var text strings.Builder
	for _, path := range config.BundledSources {
		text.WriteString(path)
		unit := p.parseBundled(path)
		isSound := p.Log.Errors == 0
		for _, o := range unit.Objects {
			if o.DefinesSymbol() {
				text.WriteString(" " + o.LinkName())
				if isSound {
					p.lowerer.Define(o)
				}
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}
