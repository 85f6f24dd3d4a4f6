package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"
)

// Limits that end a runaway program.
const (
	timeLimit   = 3 * time.Minute
	outputLimit = 64 << 20
)

// Command is a process to run.
type Command struct {
	Args  []string
	Dir   string // empty for the current folder
	Input string
	Limit time.Duration // 0 for a minute
}

// Outcome is what a process did.
type Outcome struct {
	Stdout, Stderr string
	Status         int           // as in a shell, 128 plus the signal that ended it, if one did
	CPU, Elapsed   time.Duration // CPU is user plus system time, with that of its children
	PeakBytes      int64
}

// capture collects output, and stops the process when there is too much.
type capture struct {
	text strings.Builder
	stop context.CancelCauseFunc
}

func (c *capture) Write(bytes []byte) (int, error) {
	if c.text.Len() > outputLimit {
		c.stop(errors.New("it writes without end"))
		return len(bytes), nil
	}
	return c.text.Write(bytes)
}

// Run gives an error only if the process did not start or had to be stopped.
func (c Command) Run() (Outcome, error) {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	limit := cmp.Or(c.Limit, timeLimit)
	start := time.Now() // before the timer, so that a stopped process has taken at least the limit
	timer := time.AfterFunc(limit, func() { stop(fmt.Errorf("it is still running after %v", limit)) })
	defer timer.Stop()
	stdout, stderr := capture{stop: stop}, capture{stop: stop}
	process := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	process.Dir, process.Stdin, process.WaitDelay = c.Dir, strings.NewReader(c.Input), time.Second
	process.Stdout, process.Stderr = &stdout, &stderr
	err := process.Run()
	state := process.ProcessState
	if state == nil {
		return Outcome{}, err
	}
	outcome := Outcome{
		Stdout: stdout.text.String(), Stderr: stderr.text.String(), Status: state.ExitCode(),
		CPU: state.UserTime() + state.SystemTime(), Elapsed: time.Since(start),
		PeakBytes: state.SysUsage().(*syscall.Rusage).Maxrss << 10,
	}
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		outcome.Status = 128 + int(status.Signal())
	}
	if cause := context.Cause(ctx); cause != nil {
		return outcome, fmt.Errorf("stopped %s: %w", c.Args[0], cause)
	}
	return outcome, nil
}

// Succeed is Run for a process whose failure is an error.
func (c Command) Succeed() (Outcome, error) {
	outcome, err := c.Run()
	if err == nil && outcome.Status != 0 {
		err = fmt.Errorf("%s ends with status %d:\n%s%s", c.Args[0], outcome.Status, outcome.Stdout, outcome.Stderr)
	}
	return outcome, err
}

var leakReport = regexp.MustCompile(`(?m)^heap: leaked block of \d+ bytes$`)

// Leaks is the number of blocks that the heap check reported.
func (o Outcome) Leaks() int { return len(leakReport.FindAllString(o.Stderr, -1)) }
