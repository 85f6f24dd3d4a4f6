// Package rtl holds the source of the Pascal library.
package rtl

import (
	"embed"
	"strings"
)

//go:embed *.pas */*.inc
var files embed.FS

// Read gives a file of the library, by its path from this folder.
func Read(path string) (text string, found bool) {
	bytes, err := files.ReadFile(path)
	return string(bytes), err == nil
}

// Units lists the names of the units, in lower case.
func Units() (names []string) {
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		if name, isUnit := strings.CutSuffix(entry.Name(), ".pas"); isUnit {
			names = append(names, name)
		}
	}
	return names
}
