// Package crtl holds the headers and the source of the C library.
package crtl

import (
	"embed"
	"io/fs"
	"strings"

	"pxx/rtl"
)

//go:embed include src
var files embed.FS

// Read gives a file of the library for a target, by its path from this folder.
func Read(target, path string) (text string, found bool) {
	if path == "src/os/kernel_numbers.h" {
		return kernelNumbers(target)
	}
	bytes, err := files.ReadFile(path)
	return string(bytes), err == nil
}

// kernelNumbers spells System's constants for the target's kernel as an enumeration, so that they are listed once.
func kernelNumbers(target string) (text string, found bool) {
	text, found = rtl.Read("system/kernel_" + target + ".inc")
	_, constants, _ := strings.Cut(text, "\nconst\n")
	inC := strings.NewReplacer(";", ",", "$", "0x", "True", "1", "False", "0")
	return "enum {" + inC.Replace(constants) + "};\n", found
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
