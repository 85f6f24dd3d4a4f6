// Package rtl holds the source of the Pascal library.
package rtl

import "embed"

//go:embed *.pas */*.inc
var files embed.FS

// Read gives a file of the library, by its path from this folder.
func Read(path string) (text string, found bool) {
	bytes, err := files.ReadFile(path)
	return string(bytes), err == nil
}
