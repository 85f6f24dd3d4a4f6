// Package structure holds the compiler's source to the rules of docs/architecture.md.
package structure

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// mayImport gives the folders of the project that each layer may import.
var mayImport = map[string][]string{
	"compiler": {"compiler", "frontend", "ir", "backends", "rtl", "crtl"},
	"frontend": {"frontend", "ir"},
	"backends": {"backends", "ir"},
	"ir":       {"ir"},
	"rtl":      {},
	"crtl":     {"rtl"},
}

func layer(path string) string { return strings.Split(path, "/")[1] }

func load(t *testing.T, patterns ...string) []*packages.Package {
	mode := packages.NeedName | packages.NeedImports | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, patterns...)
	if err != nil || len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load %s: %v", patterns, err)
	}
	return loaded
}

func product(t *testing.T) []*packages.Package {
	return slices.DeleteFunc(load(t, "pxx/..."), func(p *packages.Package) bool {
		return layer(p.PkgPath) == "test" || layer(p.PkgPath) == "tools"
	})
}

func TestImportRule(t *testing.T) {
	for _, p := range product(t) {
		allowed, known := mayImport[layer(p.PkgPath)]
		if !known {
			t.Errorf("%s is in no layer", p.PkgPath)
		}
		for path := range p.Imports {
			if strings.HasPrefix(path, "pxx/") && !slices.Contains(allowed, layer(path)) {
				t.Errorf("%s imports %s", p.PkgPath, path)
			}
		}
	}
}

// pascalMayImport gives, for each package of the Pascal frontend, those of them that it stands on.
var pascalMayImport = map[string]string{
	"dialect": "",
	"token":   "dialect",
	"ast":     "dialect token",
	"scan":    "dialect token",
	"parse":   "dialect token ast scan",
	"sem":     "dialect token ast",
	"typing":  "dialect token ast sem",
	"cheader": "dialect token ast sem typing",
	"check":   "dialect token ast scan parse sem typing cheader",
	"lower":   "dialect token ast sem",
}

func TestPascalStagesImportOneWay(t *testing.T) {
	const folder = "pxx/frontend/pascal/"
	for _, p := range load(t, folder+"...") {
		allowed, known := pascalMayImport[p.Name]
		if !known {
			t.Errorf("%s is no known stage", p.PkgPath)
		}
		for path := range p.Imports {
			if stage, isStage := strings.CutPrefix(path, folder); isStage && !slices.Contains(strings.Fields(allowed), stage) {
				t.Errorf("%s imports %s", p.Name, stage)
			}
		}
	}
}

// Package-level variables are tables that nothing changes, so that two compilations can share a process.
func TestNoMutableGlobals(t *testing.T) {
	for _, p := range product(t) {
		for _, name := range changedGlobals(p) {
			t.Errorf("%s: the package-level variable %s may be changed", p.Fset.Position(name.Pos()), name.Name)
		}
	}
}

func TestMutableGlobalsAreFound(t *testing.T) {
	var found []string
	for _, name := range changedGlobals(load(t, "./testdata/globals")[0]) {
		found = append(found, name.Name)
	}
	if got, want := strings.Join(found, " "), "assigned counted element field deleted lock"; got != want {
		t.Errorf("found %s, want %s", got, want)
	}
}

// changedGlobals finds the direct writes; it does not follow a pointer or a copied slice.
func changedGlobals(p *packages.Package) (names []*ast.Ident) {
	for _, file := range p.Syntax {
		for node := range ast.Preorder(file) {
			for _, target := range written(p.TypesInfo, node) {
				if name := globalAtRoot(p.TypesInfo, target); name != nil {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

func written(info *types.Info, node ast.Node) []ast.Expr {
	switch n := node.(type) {
	case *ast.AssignStmt:
		return n.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.RangeStmt:
		if n.Tok == token.ASSIGN {
			return []ast.Expr{n.Key, n.Value}
		}
	case *ast.CallExpr:
		if name, ok := n.Fun.(*ast.Ident); ok && slices.Contains([]string{"delete", "clear", "copy"}, name.Name) {
			return n.Args[:1]
		}
	case *ast.SelectorExpr:
		if s := info.Selections[n]; s != nil && s.Kind() == types.MethodVal {
			if _, byPointer := s.Obj().(*types.Func).Signature().Recv().Type().(*types.Pointer); byPointer {
				return []ast.Expr{n.X}
			}
		}
	}
	return nil
}

func globalAtRoot(info *types.Info, expr ast.Expr) *ast.Ident {
	switch e := ast.Unparen(expr).(type) {
	case *ast.Ident:
		if v, ok := info.Uses[e].(*types.Var); ok && v.Kind() == types.PackageVar && strings.HasPrefix(v.Pkg().Path(), "pxx/") {
			return e
		}
	case *ast.SelectorExpr:
		if info.Selections[e] == nil {
			return globalAtRoot(info, e.Sel)
		}
		return globalAtRoot(info, e.X)
	case *ast.IndexExpr:
		return globalAtRoot(info, e.X)
	case *ast.SliceExpr:
		return globalAtRoot(info, e.X)
	case *ast.StarExpr:
		return globalAtRoot(info, e.X)
	}
	return nil
}
