// Package host is all that the compiler asks of the operating system. The
// self-hosted build has a Pascal side in its place.
package host

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// cause strips the path from an error, since the caller's message names it.
func cause(err error) error {
	var errno syscall.Errno
	if errors.As(err, &errno) {
		return errno
	}
	return err
}

// ReadFile gives a file's bytes, but no more than limit, since a device or a pipe may have no end.
func ReadFile(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", cause(err)
	}
	defer file.Close()
	bytes, err := io.ReadAll(io.LimitReader(file, int64(limit)))
	return string(bytes), cause(err)
}

// ListFiles gives the sorted names of what is in a folder and is not a folder itself.
func ListFiles(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// ListEntries gives the sorted names of all that is in a folder.
func ListEntries(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// SameFile reports whether two paths lead to one existing file.
func SameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// IsFile reports whether a path leads to a regular file.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// ReadLink gives the text of a symbolic link, or "" for anything else.
func ReadLink(path string) string {
	target, _ := os.Readlink(path)
	return filepath.ToSlash(target)
}

// ChangedAt gives when a file was last written, in seconds since 1970.
func ChangedAt(path string) (seconds int64, isKnown bool) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, false
	}
	return info.ModTime().Unix(), true
}

// holdInterrupts keeps a signal from ending the process until release is called.
func holdInterrupts() (release func()) {
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	return func() {
		signal.Stop(held)
		if len(held) > 0 {
			os.Exit(128 + int((<-held).(syscall.Signal)))
		}
	}
}

// WriteFile replaces a file in one step, so that a failure leaves the old one
// whole. A device such as /dev/null is written to instead.
func WriteFile(path string, data []byte, executable bool) error {
	mode := fs.FileMode(0o666)
	if executable {
		mode = 0o777
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return AppendFile(path, data)
	}
	defer holdInterrupts()()
	// A process forked meanwhile would hold the file open, and running it would fail with ETXTBSY.
	syscall.ForkLock.RLock()
	temp := path + ".tmp" + strconv.Itoa(os.Getpid())
	err := write(temp, os.O_CREATE|os.O_EXCL, mode, data)
	for errors.Is(err, fs.ErrExist) {
		temp += "_"
		err = write(temp, os.O_CREATE|os.O_EXCL, mode, data)
	}
	syscall.ForkLock.RUnlock()
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		os.Remove(temp)
	}
	return cause(err)
}

// AppendFile adds to a file that exists.
func AppendFile(path string, data []byte) error { return cause(write(path, os.O_APPEND, 0, data)) }

func write(path string, flags int, mode fs.FileMode, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// Print writes to standard output.
func Print(text string) error {
	_, err := os.Stdout.WriteString(text)
	return cause(err)
}

// PrintError writes to standard error.
func PrintError(text string) { os.Stderr.WriteString(text) }

// ErrorsGoToTerminal reports whether standard error is a character device.
func ErrorsGoToTerminal() bool {
	info, err := os.Stderr.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice != 0
}

// Getenv gives an environment variable, or "".
func Getenv(name string) string { return os.Getenv(name) }

// Run runs an executable on the standard streams and gives its exit status,
// which as in a shell is 128 plus the signal that ended it, if one did.
func Run(path string, args []string) (int, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return 0, err
	}
	command := exec.Command(path, args...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := command.Run(); command.ProcessState == nil {
		return 0, cause(err)
	}
	if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal()), nil
	}
	return command.ProcessState.ExitCode(), nil
}

// Machine is the name of the target that the compiler itself runs on, if it is one.
func Machine() string {
	return map[string]string{"linux amd64": "x86_64", "linux 386": "i386", "linux arm64": "aarch64", "linux arm": "arm32"}[runtime.GOOS+" "+runtime.GOARCH]
}

// Nanoseconds reads the clock.
func Nanoseconds() int64 { return time.Now().UnixNano() }

// ZoneOffset gives how many seconds local time is ahead of UTC, at a time in seconds since 1970.
func ZoneOffset(seconds int64) int64 {
	zone, rule := time.Local, os.Getenv("TZ")
	if rule != "" && zone.String() == "UTC" {
		// Go reads a rule such as JST-9 only at the end of a zone file, so this is one with nothing else in it.
		empty := "TZif2" + string(make([]byte, 34)) + "\x01\x00\x00\x00\x01" + string(make([]byte, 7))
		if ruled, err := time.LoadLocationFromTZData(rule, []byte(empty+empty+"\n"+rule+"\n")); err == nil {
			zone = ruled
		}
	}
	_, offset := time.Unix(seconds, 0).In(zone).Zone()
	return int64(offset)
}

// Processors is the number of jobs that can usefully run at once.
func Processors() int { return runtime.GOMAXPROCS(0) }

// For calls job for each index below n, on up to the given number of workers,
// and waits for them all. If jobs panic, it raises the one with the lowest index.
func For(workers, n int, job func(worker, index int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	var lock sync.Mutex
	var failure any
	failedAt := n
	work := func(worker int) {
		index := 0
		defer func() {
			if cause := recover(); cause != nil {
				lock.Lock()
				defer lock.Unlock()
				if index < failedAt {
					failure, failedAt = cause, index
				}
			}
		}()
		for index = int(next.Add(1) - 1); index < n; index = int(next.Add(1) - 1) {
			job(worker, index)
		}
	}
	for worker := 1; worker < min(workers, n); worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	group.Wait()
	if failure != nil {
		panic(failure)
	}
}
