// go:embed.
package main

import (
	"embed"
	"fmt"
)

//go:embed files/*.txt
var files embed.FS

//go:embed files/a.txt
var text string

func main() {
	for _, name := range []string{"files/b.txt", "files/a.txt", "files/c.txt"} {
		contents, err := files.ReadFile(name)
		fmt.Printf("%q %v\n", string(contents), err)
	}
	fmt.Print(text)
}
