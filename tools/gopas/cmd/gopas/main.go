// Command gopas translates the Go program in a folder into Pascal. Without an
// output file it only checks that the program is in the subset.
package main

import (
	"log"
	"os"

	"pxx/tools/gopas"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 && len(os.Args) != 3 {
		log.Fatal("usage: gopas FOLDER [OUTPUT.pas]")
	}
	pascal, err := gopas.Translate(os.Args[1])
	if err == nil && len(os.Args) == 3 {
		err = os.WriteFile(os.Args[2], pascal, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
