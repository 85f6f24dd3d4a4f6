package gopas

import (
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const module = "pxx"

// translated are the standard packages that a program may import, and that are translated from GOROOT.
var translated = strings.Fields(`bytes cmp container/heap container/list encoding/binary encoding/hex io io/fs iter
	math math/big math/bits path slices sort strconv strings unicode unicode/utf16 unicode/utf8`)

// supporting are for libraries only. Any other package looks empty to them, so what uses it has a type error,
// which counts only if that declaration is reached.
var supporting = strings.Fields(`internal/byteorder internal/oserror internal/strconv internal/stringslite syscall`)

// standIns maps the packages that are replaced to whether a program may import them.
var standIns = map[string]bool{
	"embed": true, "errors": true, "fmt": true, "maps": true, "sync": true, module + "/compiler/host": true,
	"os": false, "runtime": false, "internal/abi": false, "internal/bytealg": false,
}

// loader parses and checks packages, all into one types.Info.
type loader struct {
	root, goroot string
	fset         *token.FileSet
	info         *types.Info
	packages     map[string]*pkg
	order        []*pkg // imported packages first
	main         *pkg
	ours         map[*token.File]bool
	decls        map[*types.Func]*ast.FuncDecl
	values       map[*types.Var]*types.Initializer
	specs        map[*types.Var]*ast.ValueSpec
	flaws        []types.Error // in libraries
	errs         []error
}

type pkg struct {
	*types.Package
	ours      bool // not a library
	inits     []*types.Func
	initOrder []*types.Initializer
}

func load(dir string) (*loader, error) {
	command := exec.Command("go", "env", "GOMOD", "GOROOT")
	command.Dir = dir
	env, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go env in %s: %w", dir, err)
	}
	gomod, goroot, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	l := &loader{
		root: filepath.Dir(gomod), goroot: goroot, fset: token.NewFileSet(),
		packages: map[string]*pkg{}, ours: map[*token.File]bool{}, decls: map[*types.Func]*ast.FuncDecl{},
		values: map[*types.Var]*types.Initializer{}, specs: map[*types.Var]*ast.ValueSpec{},
		info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
			Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		},
	}
	l.importPackage("runtime")
	if l.main = l.check("main", dir, true); len(l.errs) == 0 && l.main.Name() != "main" {
		return nil, fmt.Errorf("%s is not a main package", dir)
	}
	return l, errors.Join(l.errs...)
}

func (l *loader) isOurs(pos token.Pos) bool { return l.ours[l.fset.File(pos)] }

func (l *loader) importPackage(importPath string) *types.Package {
	_, replaced := standIns[importPath]
	inModule, isOurs := strings.CutPrefix(importPath, module+"/")
	switch {
	case importPath == "unsafe":
		return types.Unsafe
	case l.packages[importPath] != nil:
		return l.packages[importPath].Package
	case replaced:
		return l.check(importPath, filepath.Join(l.root, "tools/gopas/standin", path.Base(importPath)), false).Package
	case isOurs:
		return l.check(importPath, filepath.Join(l.root, inModule), true).Package
	case slices.Contains(translated, importPath) || slices.Contains(supporting, importPath):
		return l.check(importPath, filepath.Join(l.goroot, "src", importPath), false).Package
	}
	empty := types.NewPackage(importPath, path.Base(importPath))
	empty.MarkComplete()
	return empty
}

// Import makes the loader the importer of a package, for go/types.
func (p importer) Import(importPath string) (*types.Package, error) {
	allowed := standIns[importPath] || slices.Contains(translated, importPath) ||
		strings.HasPrefix(importPath, module+"/") || importPath == "os" && p.path == "main"
	if p.ours && !allowed {
		return nil, errors.New("this package is outside the subset")
	}
	return p.importPackage(importPath), nil
}

type importer struct {
	*loader
	path string
	ours bool
}

func (l *loader) check(importPath, dir string, ours bool) *pkg {
	p := &pkg{Package: types.NewPackage(importPath, ""), ours: ours}
	l.packages[importPath] = p
	files, err := l.parse(importPath, dir, ours)
	if err != nil {
		l.errs = append(l.errs, err)
		p.SetName(path.Base(importPath))
	}
	config := &types.Config{Importer: importer{l, importPath, ours}, Sizes: types.SizesFor("gc", "amd64")}
	config.Error = func(err error) {
		if ours {
			l.errs = append(l.errs, err)
		} else {
			l.flaws = append(l.flaws, err.(types.Error))
		}
	}
	_ = types.NewChecker(config, l.fset, p.Package, l.info).Files(files) // config.Error has seen the errors
	p.initOrder = slices.Clone(l.info.InitOrder)
	for _, initializer := range p.initOrder {
		for _, v := range initializer.Lhs {
			l.values[v] = initializer
		}
	}
	for _, file := range files {
		l.collect(p, file)
	}
	l.order = append(l.order, p)
	return p
}

func (l *loader) parse(importPath, dir string, ours bool) (files []*ast.File, err error) {
	// No package has assembly for mips64le, but it numbers errors in its own way.
	context := build.Context{GOOS: "linux", GOARCH: "mips64le", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags,
		BuildTags: []string{"purego", "math_big_pure_go"}}
	if importPath == "syscall" {
		context.GOARCH = "amd64"
	}
	found, err := context.ImportDir(dir, 0)
	if err != nil {
		return nil, err
	}
	for _, name := range found.GoFiles {
		file, err := parser.ParseFile(l.fset, filepath.Join(dir, name), nil, parser.ParseComments|parser.SkipObjectResolution)
		if err == nil && ours {
			l.ours[l.fset.File(file.Pos())] = true
			err = expandEmbeds(l.fset, file, os.DirFS(dir))
		}
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func (l *loader) collect(p *pkg, file *ast.File) {
	for _, decl := range file.Decls {
		if decl, isFunc := decl.(*ast.FuncDecl); isFunc {
			fn, _ := l.info.Defs[decl.Name].(*types.Func)
			l.decls[fn] = decl
			// Of syscall we want only the texts of errors.
			if decl.Name.Name == "init" && decl.Recv == nil && p.Path() != "syscall" {
				p.inits = append(p.inits, fn)
			}
		}
	}
	for _, spec := range variableSpecs(file) {
		for _, name := range spec.Names {
			v, _ := l.info.Defs[name].(*types.Var)
			l.specs[v] = spec
		}
	}
}

// variableSpecs gives the declarations of a file's package-level variables, each with its comment.
func variableSpecs(file *ast.File) (specs []*ast.ValueSpec) {
	for _, decl := range file.Decls {
		if decl, isGeneral := decl.(*ast.GenDecl); isGeneral && decl.Tok == token.VAR {
			for _, spec := range decl.Specs {
				if specs = append(specs, spec.(*ast.ValueSpec)); !decl.Lparen.IsValid() {
					specs[len(specs)-1].Doc = decl.Doc
				}
			}
		}
	}
	return specs
}

// requireSound refuses a library's declaration that has a type error.
func (l *loader) requireSound(decl ast.Node) {
	for _, flaw := range l.flaws {
		if decl.Pos() <= flaw.Pos && flaw.Pos < decl.End() {
			refuse(flaw.Pos, "%s", flaw.Msg)
		}
	}
}
