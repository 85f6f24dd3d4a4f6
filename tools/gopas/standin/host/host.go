// Package host stands in for compiler/host, which describes each function. Those without bodies are in host.inc.
package host

import (
	"os"
	"slices"
	"strconv"
	"syscall"
)

func readUpTo(path string, limit int, contents *string) (errno int)
func readFolder(path string) (names []string)
func writeInPlace(path string, data []byte, mode int) (errno int)
func rename(path, newPath string) (errno int)
func remove(path string)
func isFolder(path string) bool
func isIrregular(path string) bool
func processID() int
func spawn(words []string, status *int) (errno int)

func SameFile(a, b string) bool
func Machine() string
func ErrorsGoToTerminal() bool
func Getenv(name string) string
func Nanoseconds() int64

func failure(errno int) error {
	if errno == 0 {
		return nil
	}
	return syscall.Errno(errno)
}

func ReadFile(path string, limit int) (text string, err error) {
	err = failure(readUpTo(path, limit, &text))
	return text, err
}

func ListFiles(dir string) []string {
	return slices.DeleteFunc(ListEntries(dir), func(name string) bool { return isFolder(dir + "/" + name) })
}

func ListEntries(dir string) []string {
	names := slices.DeleteFunc(readFolder(dir), func(name string) bool { return name == "." || name == ".." })
	slices.Sort(names)
	return names
}

func WriteFile(path string, data []byte, executable bool) error {
	mode := 0o666
	if executable {
		mode = 0o777
	}
	if isIrregular(path) {
		return failure(writeInPlace(path, data, mode))
	}
	temp := path + ".tmp" + strconv.Itoa(processID())
	errno := writeInPlace(temp, data, mode)
	if errno == 0 {
		errno = rename(temp, path)
	}
	if errno != 0 {
		remove(temp)
	}
	return failure(errno)
}

func Print(text string)      { os.Stdout.WriteString(text) }
func PrintError(text string) { os.Stderr.WriteString(text) }

func Run(path string, args []string) (status int, err error) {
	err = failure(spawn(append([]string{path}, args...), &status))
	return status, err
}

func Processors() int { return 1 }

func For(_, n int, job func(worker, index int)) {
	for index := range n {
		job(0, index)
	}
}
