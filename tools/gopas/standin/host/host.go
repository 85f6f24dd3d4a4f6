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
func create(path string, data []byte, mode int) (errno int)
func appendTo(path string, data []byte) (errno int)
func changeTime(path string, seconds *int64) bool
func holdSignals(hold bool)
func rename(path, newPath string) (errno int)
func remove(path string)
func isFolder(path string) bool
func processID() int
func spawn(words []string, status *int) (errno int)

func SameFile(a, b string) bool
func IsFile(path string) bool
func ReadLink(path string) string
func ZoneOffset(seconds int64) int64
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
	if SameFile(path, path) && !IsFile(path) {
		return AppendFile(path, data)
	}
	holdSignals(true)
	defer holdSignals(false)
	temp := path + ".tmp" + strconv.Itoa(processID())
	errno := create(temp, data, mode)
	for syscall.Errno(errno) == syscall.EEXIST {
		temp += "_"
		errno = create(temp, data, mode)
	}
	if errno == 0 {
		errno = rename(temp, path)
	}
	if errno != 0 {
		remove(temp)
	}
	return failure(errno)
}

func AppendFile(path string, data []byte) error { return failure(appendTo(path, data)) }

func ChangedAt(path string) (seconds int64, isKnown bool) {
	isKnown = changeTime(path, &seconds)
	return seconds, isKnown
}

func Print(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}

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
