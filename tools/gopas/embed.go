package gopas

import (
	"errors"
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

// embeddedFiles gives the sorted names. Below a folder, those that start with a dot or an underscore need "all:".
func embeddedFiles(patterns []string, dir fs.FS) (names []string, err error) {
	for _, pattern := range patterns {
		glob, all := strings.CutPrefix(pattern, "all:")
		matches, _ := fs.Glob(dir, glob)
		before := len(names)
		for _, match := range matches {
			err = errors.Join(err, fs.WalkDir(dir, match, func(name string, entry fs.DirEntry, err error) error {
				below := name[len(match):]
				isHidden := strings.Contains(below, "/.") || strings.Contains(below, "/_")
				if err == nil && !entry.IsDir() && (all || !isHidden) {
					names = append(names, name)
				}
				return err
			}))
		}
		if len(names) == before {
			return nil, fmt.Errorf("no file matches %s", pattern)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), err
}

// embeddedValue gives the Go expression for a string, a slice of bytes or the stand-in's embed.FS.
func embeddedValue(typ ast.Expr, patterns []string, dir fs.FS) (string, error) {
	names, err := embeddedFiles(patterns, dir)
	if err != nil {
		return "", err
	}
	var items []string
	for _, name := range names {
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
