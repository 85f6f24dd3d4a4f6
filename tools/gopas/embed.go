package gopas

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

// expandEmbeds gives each variable under a go:embed directive the files' contents as its initial value.
func expandEmbeds(fset *token.FileSet, file *ast.File, dir fs.FS) error {
	for _, spec := range variableSpecs(file) {
		patterns := embedPatterns(spec.Doc)
		if patterns == nil {
			continue
		}
		source, err := embeddedValue(spec.Type, patterns, dir)
		if err != nil {
			return fmt.Errorf("%s: go:embed: %w", fset.Position(spec.Pos()), err)
		}
		value, err := parser.ParseExprFrom(fset, "go:embed", source, 0)
		if err != nil {
			return err
		}
		spec.Values = []ast.Expr{value}
	}
	return nil
}

func embedPatterns(doc *ast.CommentGroup) (patterns []string) {
	if doc != nil {
		for _, comment := range doc.List {
			if list, found := strings.CutPrefix(comment.Text, "//go:embed "); found {
				patterns = append(patterns, strings.Fields(list)...)
			}
		}
	}
	return patterns
}

// embeddedValue gives the Go expression for a string, a slice of bytes or the stand-in's embed.FS.
func embeddedValue(typ ast.Expr, patterns []string, dir fs.FS) (string, error) {
	var names []string
	for _, pattern := range patterns {
		matches, _ := fs.Glob(dir, pattern)
		if len(matches) == 0 {
			return "", fmt.Errorf("no file matches %s", pattern)
		}
		names = append(names, matches...)
	}
	slices.Sort(names)
	var items []string
	for _, name := range slices.Compact(names) {
		text, err := fs.ReadFile(dir, name)
		if err != nil {
			return "", err
		}
		items = append(items, strconv.Quote(name), strconv.Quote(string(text)))
	}
	if _, isFS := typ.(*ast.SelectorExpr); isFS {
		return types.ExprString(typ) + "{" + strings.Join(items, ", ") + "}", nil
	}
	return types.ExprString(typ) + "(" + items[1] + ")", nil
}
