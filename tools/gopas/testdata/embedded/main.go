// go:embed.
package main

import (
	"embed"
	"fmt"
	"io/fs"
)

//go:embed files/*.txt folder all:whole
var files embed.FS

//go:embed files/a.txt
var text string

func main() {
	for _, name := range []string{"files/b.txt", "files/a.txt", "files/c.txt", "folder/in/c.txt", "folder/_d.txt", "whole/_e.txt"} {
		contents, err := files.ReadFile(name)
		fmt.Printf("%q %v\n", string(contents), err)
	}
	for _, root := range []string{".", "folder", "files/a.txt", "none"} {
		fmt.Println(fs.WalkDir(files, root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil {
				fmt.Println(path, entry.Name(), entry.IsDir())
			}
			return err
		}))
	}
	fmt.Print(text)
}
