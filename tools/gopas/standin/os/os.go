// Package os stands in for the little of Go's that a main package needs. Functions without bodies are in host.inc.
package os

import "syscall"

// Args is the command line.
var Args = arguments()

// File is an open file's handle.
type File int

// The standard streams.
var Stdout, Stderr File = 1, 2

// WriteString writes all of a string.
func (f File) WriteString(text string) (int, error) {
	if errno := write(int(f), text); errno != 0 {
		return 0, syscall.Errno(errno)
	}
	return len(text), nil
}

func arguments() (list []string) {
	for i := range argumentCount() {
		list = append(list, argument(i))
	}
	return list
}

// Exit ends the program.
func Exit(status int)

func write(handle int, text string) (errno int)
func argumentCount() int
func argument(index int) string
