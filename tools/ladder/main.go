// Command ladder builds programs from Debian's fpc-source with pxx and with fpc, by the same command line,
// and compares what they do. Run it from the top of the repository, after make.
//
//	go run ./tools/ladder [options] [RUNG...]
//
// A rung is a number from 1. Without any it climbs all.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"pxx/compiler/host"
	"pxx/test/harness"
)

func main() {
	pxx := pflag.String("pxx", "bin/pxx", "the compiler to try")
	dir := pflag.String("dir", "build/ladder", "where the builds and their output go")
	native := pflag.Bool("native", false, "leave out the other targets")
	pflag.Parse()
	if err := climb(*pxx, *dir, *native, pflag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "ladder:", err)
		os.Exit(1)
	}
}

func climb(pxx, dir string, native bool, numbers []string) (err error) {
	if err := harness.Missing(harness.FPC, harness.FPCSource); err != nil {
		return err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	ladder, failed := rungs(), false
	for _, number := range numbers {
		if n, _ := strconv.Atoi(number); n < 1 || n > len(ladder) {
			return fmt.Errorf("there is no rung %s", number)
		}
	}
	for i, r := range ladder {
		number := strconv.Itoa(i + 1)
		if len(numbers) > 0 && !slices.Contains(numbers, number) {
			continue
		}
		want, err := r.result([]string{"fpc", "-l-", "-v0"}, "", filepath.Join(dir, number, "fpc"))
		if err != nil {
			return err
		}
		for _, target := range append([]string{host.Machine()}, r.targets...) {
			if native && target != host.Machine() {
				continue
			}
			got, err := r.result([]string{pxx, "--target=" + target}, target, filepath.Join(dir, number, target))
			if err == nil {
				err = r.compare(want, got)
			}
			verdict := "same" + tally(got)
			if err != nil {
				verdict, failed = "DIFFERENT: "+err.Error(), true
			}
			fmt.Printf("%2s %-14s %-8s %s\n", number, r.name, target, verdict)
		}
	}
	if failed {
		return errors.New("not every rung gives fpc's result")
	}
	return nil
}
