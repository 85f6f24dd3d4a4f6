// Package check resolves names, checks types, and reduces Pascal to the small
// tree of package sem.
//
// The user's code is checked in full. Of the bundled libraries only the
// declarations are; a routine's body waits until lowering reaches it.
package check

import (
	"slices"
	"strings"

	csem "pxx/frontend/c/sem"
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/cheader"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/parse"
	"pxx/frontend/pascal/scan"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
	"pxx/ir"
)

// Config is what the checker needs from its surroundings.
type Config struct {
	Scan   *scan.Config
	Layout ir.Layout
	// FindUnit gives the source of a unit that the file from uses, looking in
	// dirs too. It logs an error and gives nil if there is none. Without from,
	// it finds the bundled unit.
	FindUnit func(use ast.Use, from *source.File, dirs []string) *source.File
	// FindHeader does the same for a C header, but ends the compilation if there is none.
	FindHeader func(use ast.Use, from *source.File) csem.Header
	// BundledUnits lists those in which a message may look for an unknown name.
	BundledUnits func() []string
	// FirstUnits are used by a program before those that it names.
	FirstUnits []string
	// Eager checks the bodies of library routines too.
	Eager bool
}

// program is the state that all checkers of a compilation share.
type program struct {
	Config
	typing.Universe
	stdArg
	log     *source.Log
	result  *sem.Program
	units   map[*source.File]*unit
	system  *unit
	waiting []*unit // those whose implementations are not checked yet
	// instances lists the instances of generics whose bodies are not bound yet.
	instances  []*instance
	generics   []*generic // the user's
	loaded     []*unit
	privates   []suspect // the variables and routines that only their own units can use
	runtimes   map[string]*sem.Routine
	binding    bool
	deferred   []*sem.Routine               // the library routines that an eager check still owes
	joins      map[*sem.Call][]sem.Expr     // the parts of each concatenation
	unrounded  map[sem.Expr]unrounded       // see fixed.go
	charPlaces map[sem.Expr]sem.Expr        // where each character that was folded out of a constant string lies
	farTargets map[*sem.Routine][]farTarget // of each routine, and under nil of the program
	bad        sem.Expr
	// shortLengths are Bytes, but an inline variable that starts with one has more room.
	shortLengths map[sem.Expr]bool

	literalSum   literalSum
	declarations int // how many there have been

	headers cheader.Importer
}

// unit is a unit while it is checked.
type unit struct {
	*sem.Unit
	file    *source.File
	scanner *scan.Scanner
	parser  *parse.Parser
	top     checker
	symbols sem.Scope
	header  *cheader.Header   // instead of all those, if it is one
	defines map[string]string // that it passes on, in mode macpas
	// imports lists the used units, the one that is searched first at the end.
	imports  []*unit
	imported map[string]sem.Symbol // what has been found there
	// helpers has the visible helpers of each type, the newest last.
	helpers                           map[*sem.Type][]*sem.Type
	exportedHelpers                   []*sem.Type
	checked                           int // how many of its declarations
	hasInterface, finished, lacksUnit bool
}

// Check checks a program, or a unit alone, and all that it uses. Without a file it checks just System.
func Check(config Config, main *source.File) (result *sem.Program, isUnit bool) {
	p := &program{Config: config, log: config.Scan.Log, units: map[*source.File]*unit{}}
	p.unrounded, p.shortLengths = map[sem.Expr]unrounded{}, map[sem.Expr]bool{}
	p.runtimes, p.joins, p.charPlaces = map[string]*sem.Routine{}, map[*sem.Call][]sem.Expr{}, map[sem.Expr]sem.Expr{}
	p.farTargets = map[*sem.Routine][]farTarget{}
	p.headers = cheader.Importer{Universe: &p.Universe, Names: p.Scan.Names, VaList: p.loadVaList}
	p.SystemType = p.systemType
	p.result = &sem.Program{Runtime: p.runtime, SystemType: p.systemType, Public: map[string]sem.Symbol{}}
	p.result.System = p.bundled("system").Unit
	p.finishUnits()
	u := p.system
	if main != nil {
		u = p.load(main)
	}
	p.finishUnits()
	p.tryUnused()
	p.warnUnused(p.privates)
	for i := 0; i < len(p.deferred); i++ {
		if complete := p.deferred[i].Complete; complete != nil {
			complete()
		}
	}
	p.result.Main, p.result.IsLibrary = u.Unit, u.parser.Module.IsLibrary
	return p.result, main != nil && u.parser.Module.IsUnit
}

func (p *program) bundled(name string) *unit {
	return p.load(p.FindUnit(ast.Use{Name: p.ident(name)}, nil, nil))
}

func (p *program) ident(name string) *ast.Ident { return &ast.Ident{Name: p.Scan.Names.Intern(name)} }

// load checks a unit's interface. Its implementation waits for finishUnits,
// because it may use units whose interfaces need this one.
func (p *program) load(file *source.File) *unit {
	if file == nil {
		panic(source.Abort{})
	}
	if u := p.units[file]; u != nil {
		return u
	}
	u := &unit{Unit: &sem.Unit{Name: "Program", Bundled: file.Bundled}, file: file}
	u.imported, u.helpers = map[string]sem.Symbol{}, map[*sem.Type][]*sem.Type{}
	p.units[file], p.loaded = u, append(p.loaded, u)
	u.top = checker{program: p, unit: u, scope: &scope{symbols: &u.symbols, isUnit: true}, section: &section{}}
	u.scanner = scan.New(p.Scan, file)
	u.scanner.Declarations, u.scanner.Link, u.scanner.NamesResources = u, p.link, &p.result.NamesResources
	u.parser = parse.New(p.Scan, u.scanner)
	u.top.switches = u.parser.Header()
	module := &u.parser.Module
	if module.Name != nil {
		u.Name = module.Name.Text
	}
	u.importImplicit()
	if !module.IsUnit {
		for _, name := range p.FirstUnits {
			u.use(ast.Use{Name: p.ident(name)})
		}
	}
	u.usesClause()
	if module.IsUnit {
		u.top.exported = true
		isStdArg := u.Bundled && u.Name == "StdArg"
		if isStdArg {
			u.top.predeclareStdArg()
		}
		if u.Bundled && u.Name == "MacPas" {
			u.top.predeclareMacPas()
		}
		u.parser.Interface()
		u.defines = u.scanner.Exports()
		u.catchUp(true)
		if isStdArg {
			u.top.completeStdArg()
		}
		u.top.requireForwards()
		u.top.exported = false
	}
	u.hasInterface = true
	p.waiting = append(p.waiting, u)
	return u
}

func (p *program) link(name string, isLibrary bool, pos source.Pos) {
	p.result.Links, p.result.HasExternals = append(p.result.Links, sem.Link{Name: name, IsLibrary: isLibrary, Pos: pos}), true
}

func (u *unit) importImplicit() {
	p := u.top.program
	if p.system == nil {
		p.system = u
		u.top.predeclare()
	} else {
		u.addImport(p.system, source.NoPos)
	}
	u.nameUnit(u, source.NoPos)
	if u.top.has(dialect.ObjPas) && u != p.system && !strings.EqualFold(u.Name, "objpas") {
		u.addImport(p.bundled("objpas"), source.NoPos)
	}
	if u.top.has(dialect.Mac) {
		u.addImport(p.bundled("macpas"), source.NoPos)
	}
	if u.top.has(dialect.ISO) {
		u.addImport(p.bundled("iso7185"), source.NoPos)
	}
	if u.top.has(dialect.ExtendedPascal) {
		u.addImport(p.bundled("extpas"), source.NoPos)
	}
	if u.top.has(dialect.UnicodeStrings) {
		u.addImport(p.bundled("uuchar"), source.NoPos)
	}
}

// usesClause ends the compilation if a unit is missing, since any name might have come from there.
func (u *unit) usesClause() {
	u.parser.Uses(u.use)
	if u.lacksUnit {
		panic(source.Abort{})
	}
}
func (u *unit) use(use ast.Use) {
	if isHeader(use) {
		u.useHeader(use)
		return
	}
	p := u.top.program
	file := p.FindUnit(use, u.file, u.scanner.UnitDirs)
	if file == nil {
		u.lacksUnit = true
		return
	}
	used := p.load(file)
	switch pos := use.Name.Pos(); {
	case !used.parser.Module.IsUnit:
		p.log.Fatalf(pos, "%s is a program, not a unit", used.file.Path)
	case !strings.HasSuffix("."+strings.ToLower(used.Name), "."+use.Name.Key):
		p.log.Fatalf(pos, "%s holds unit '%s', not '%s'", used.file.Path, used.Name, use.Name.Text)
	case !used.hasInterface || used == u:
		p.log.Fatalf(pos, "units '%s' and '%s' use each other in their interfaces; move one of the uses to the implementation", u.Name, used.Name)
	default:
		u.addImport(used, pos)
		u.scanner.Import(used.defines)
	}
}

func (u *unit) addImport(used *unit, pos source.Pos) {
	u.nameUnit(used, pos)
	u.imports, u.Uses = append(u.imports, used), append(u.Uses, used.Unit)
	clear(u.imported)
	for _, helper := range used.exportedHelpers {
		u.helpers[helper.Extends] = append(u.helpers[helper.Extends], helper)
	}
}

// catchUp checks the declarations that have been parsed. Unless it is the
// last call for this part, the newest section of types may still grow.
func (u *unit) catchUp(last bool) {
	decls := u.parser.Module.Decls
	for ; u.checked < len(decls); u.checked++ {
		if types, isTypes := decls[u.checked].(*ast.Types); isTypes && !last && u.checked == len(decls)-1 {
			u.top.continueTypes(types)
			return
		}
		u.top.declare(decls[u.checked])
	}
}

func (p *program) finishUnits() {
	for len(p.waiting) > 0 {
		u := p.waiting[0]
		p.waiting = p.waiting[1:]
		u.implementation()
	}
	p.bindInstances()
}

func (u *unit) implementation() {
	module := &u.parser.Module
	if module.IsUnit {
		u.parser.StartImplementation()
		u.usesClause()
	}
	u.parser.Rest()
	u.catchUp(true)
	c := &u.top
	c.requireBodies()
	if u.scanner.Conditionals > 0 {
		u.top.privates = slices.DeleteFunc(u.top.privates, func(s suspect) bool { return s.at.Unit == u.Unit })
	}
	name := "initialization"
	if !module.IsUnit {
		name = "main"
	}
	if r := c.unitBody(name, module.Initialization); r != nil {
		u.Starts = append(u.Starts, r)
	}
	if r := c.unitBody("finalization", module.Finalization); r != nil {
		u.Stops = append([]*sem.Routine{r}, u.Stops...)
	}
	module.Decls, u.finished = nil, true
}

// runtime finds a routine of docs/runtime.md.
func (p *program) runtime(name string) *sem.Routine {
	r := p.runtimes[name]
	if r != nil {
		return r
	}
	home := p.system
	if strings.HasPrefix(name, "rtVar") || name == "rtWriteVariant" {
		home = p.loadWhole("variants")
		p.result.Implicit = []*sem.Unit{home.Unit}
	} else if strings.HasPrefix(name, "rtIso") {
		home = p.loadWhole("iso7185")
	} else if strings.HasPrefix(name, "rtList") {
		home = p.loadWhole("stdarg")
	}
	r, found := home.symbols.Lookup(strings.ToLower(name)).(*sem.Routine)
	if !found {
		panic("the library has no routine " + name)
	}
	p.runtimes[name] = r
	return r
}

// loadWhole loads a bundled unit, to its end, in the middle of whatever needs it.
func (p *program) loadWhole(name string) *unit {
	u := p.bundled(name)
	for {
		i := slices.IndexFunc(p.waiting, func(other *unit) bool { return other.Bundled })
		if i < 0 {
			break
		}
		next := p.waiting[i]
		p.waiting = slices.Delete(p.waiting, i, i+1)
		next.implementation()
	}
	return u
}

func (p *program) systemType(key string) *sem.Type {
	name, found := p.system.symbols.Lookup(key).(*sem.TypeName)
	if !found {
		panic("the library has no type " + key)
	}
	return name.Type
}
