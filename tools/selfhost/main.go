// Command selfhost checks that the compiler rebuilds itself byte for byte.
//
//	selfhost stages PXX SOURCE      PXX builds stage 1, which builds stage 2, which builds stage 3
//	selfhost bootstrap PXX SOURCE   fpc builds a compiler, which must build the stage 1 that PXX builds
//
// The results are written beside SOURCE.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"pxx/test/harness"
)

// chain builds one source with one compiler after another.
type chain struct {
	source string // an absolute path
	report io.Writer
}

func (c chain) path(name string) string { return filepath.Join(filepath.Dir(c.source), name) }

// run runs a command that writes an output, and reports its cost and the output's hash.
func (c chain) run(command *exec.Cmd, output string) error {
	if err := os.RemoveAll(output); err != nil {
		return err
	}
	start := time.Now()
	if messages, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, messages)
	}
	elapsed, state := time.Since(start), command.ProcessState
	bytes, err := os.ReadFile(output)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.report, "%-10s by %-9s %x %6.2f s %6.2f s of CPU %5d MiB\n",
		filepath.Base(output), filepath.Base(command.Path), sha256.Sum256(bytes), elapsed.Seconds(),
		(state.UserTime() + state.SystemTime()).Seconds(), state.SysUsage().(*syscall.Rusage).Maxrss>>10)
	return err
}

// compile gives a compiler nothing to depend on: no options, no environment, and an empty folder.
func (c chain) compile(compiler, output string) error {
	dir, err := os.MkdirTemp("", "pxx-stage")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	command := exec.Command(compiler, c.source, output)
	command.Dir, command.Env = dir, []string{}
	return c.run(command, output)
}

// rebuild has a compiler build the source, which must give the same bytes as stage 1.
func (c chain) rebuild(compiler, output string) error {
	if err := c.compile(compiler, output); err != nil {
		return err
	}
	return compare(c.path("stage1"), output)
}

func (c chain) stages() error {
	if err := c.rebuild(c.path("stage1"), c.path("stage2")); err != nil {
		return err
	}
	return c.rebuild(c.path("stage2"), c.path("stage3"))
}

func (c chain) bootstrap() error {
	if err := harness.Missing(harness.FPC); err != nil {
		return err
	}
	built := c.path("fpc-pxx")
	if err := c.run(exec.Command("fpc", "-l-", "-v0", "-O1", "-o"+built, c.source), built); err != nil {
		return err
	}
	return c.rebuild(built, c.path("fpc-stage1"))
}

func run(args []string, report io.Writer) error {
	checks := map[string]func(chain) error{"stages": chain.stages, "bootstrap": chain.bootstrap}
	if len(args) != 3 || checks[args[0]] == nil {
		return errors.New("usage: selfhost stages|bootstrap PXX SOURCE")
	}
	pxx, pxxErr := filepath.Abs(args[1])
	source, sourceErr := filepath.Abs(args[2])
	if err := errors.Join(pxxErr, sourceErr); err != nil {
		return err
	}
	c := chain{source, report}
	if err := c.compile(pxx, c.path("stage1")); err != nil {
		return err
	}
	return checks[args[0]](c)
}

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
	fmt.Println("identical")
}
