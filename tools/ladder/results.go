package main

import (
	"crypto/md5"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pxx/compiler"
	"pxx/test/harness"
)

// result builds the rung in a folder and runs it there. It gives the output, the status and the files' sums, as lines.
func (r rung) result(compile []string, target, dir string) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	entry, executable := harness.FPCPackage(r.entry), harness.Executable(dir)
	if r.text != "" {
		entry = filepath.Join(dir, "runner.pp")
		if err := os.WriteFile(entry, []byte(r.text), 0o666); err != nil {
			return "", err
		}
	}
	compile = append(compile, "-S2hgic", "-FE"+dir, "-o"+executable)
	for _, name := range r.packages {
		compile = append(compile, "-Fu"+harness.FPCPackage(name+"/src"), "-Fi"+harness.FPCPackage(name+"/src"))
	}
	if _, err := (harness.Command{Args: slices.Concat(compile, r.flags, []string{entry})}).Succeed(); err != nil {
		return "", err
	}
	var runner []string
	if target != "" {
		runner = (&compiler.Options{Target: target}).Runner(false)
	}
	text, err := r.run(append(runner, executable), dir)
	for try := 1; try < 3 && r.readsClock && !strings.HasSuffix(text, "status 0\n"); try++ {
		time.Sleep(2 * time.Second)
		text, err = r.run(append(runner, executable), dir)
	}
	return text, errors.Join(err, os.WriteFile(filepath.Join(dir, "result.txt"), []byte(text), 0o666))
}

func (r rung) run(command []string, dir string) (string, error) {
	var text strings.Builder
	runs := r.runs
	if runs == nil {
		runs = [][]string{nil}
	}
	for _, name := range r.files {
		os.Remove(filepath.Join(dir, name))
	}
	for _, args := range runs {
		outcome, err := harness.Command{Args: slices.Concat(command, args), Dir: dir}.Run()
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "%s%sstatus %d\n", outcome.Stdout, outcome.Stderr, outcome.Status)
	}
	for _, name := range r.files {
		bytes, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "%s %x\n", name, md5.Sum(bytes))
	}
	return text.String(), nil
}

// varying matches times, dates and addresses.
var varying = regexp.MustCompile(`[\d:]*\d\d[:.]\d{2,3}\b|\b\d{4}-\d\d-\d\d\b|\$[0-9A-F]{8,16}\b`)

func (r rung) steady(text string) string {
	if r.excused != "" {
		text = regexp.MustCompile(r.excused).ReplaceAllString(text, "")
	}
	return varying.ReplaceAllString(text, "#")
}

func (r rung) compare(want, got string) error {
	if want, got = r.steady(want), r.steady(got); want != got {
		return errors.New(harness.ChangedLines(want, got))
	}
	return nil
}

var counts = regexp.MustCompile(`(?:Number of run tests: |<NumberOfRunn?e?d?Tests>)(\d+)\D+(\d+)\D+(\d+)`)

// tally says how many tests passed, if FPCUnit has counted them.
func tally(text string) string {
	match := counts.FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(match[i])
		return n
	}
	return fmt.Sprintf(", %d of %d tests pass", number(1)-number(2)-number(3), number(1))
}
