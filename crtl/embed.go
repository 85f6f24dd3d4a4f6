// Package crtl holds the headers and the source of the C library.
package crtl

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed include src
var files embed.FS

// Read gives a file of the library, by its path from this folder.
func Read(path string) (text string, found bool) {
	bytes, err := files.ReadFile(path)
	return string(bytes), err == nil
}

// Sources lists the library's translation units, in lexical order.
func Sources() (paths []string) {
	// Walking an embedded tree cannot fail.
	_ = fs.WalkDir(files, "src", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".c") {
			paths = append(paths, path)
		}
		return err
	})
	return paths
}
