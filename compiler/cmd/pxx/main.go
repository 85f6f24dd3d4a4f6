// Command pxx compiles Pascal programs.
package main

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/spf13/pflag"

	"pxx/compiler"
)

// flagValue lets pflag set an option through the compiler's own table.
type flagValue struct {
	flag    compiler.Flag
	options *compiler.Options
}

func (v flagValue) Set(value string) error { return v.flag.Set(v.options, value) }
func (v flagValue) String() string         { return "" }
func (v flagValue) Type() string           { return v.flag.Value }

func run(args []string) int {
	options := compiler.DefaultOptions()
	flags := pflag.NewFlagSet("pxx", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, flag := range compiler.Flags() {
		if added := flags.VarPF(flagValue{flag, &options}, flag.Name, "", flag.Help); flag.Value == "" {
			added.NoOptDefVal = "true"
		}
	}
	args, err := compiler.Arguments(args)
	if err == nil {
		err = flags.Parse(args)
	}
	if err != nil {
		return compiler.Fail(err.Error())
	}
	files, runArgs := flags.Args(), []string(nil)
	if dash := flags.ArgsLenAtDash(); dash >= 0 {
		files, runArgs = files[:dash], files[dash:]
	}
	for i := range files {
		files[i] = filepath.ToSlash(files[i])
	}
	return compiler.Main(options, files, runArgs)
}

// untouchedHeap is how far the heap grows before it is first collected.
const untouchedHeap = 512 << 20

// delayCollection saves wasted work: most of what a compilation allocates lives to its end.
func delayCollection() {
	debug.SetGCPercent(-1)
	preferHugePages()
	debug.SetMemoryLimit(untouchedHeap)
	runtime.AddCleanup(new([32]byte), func(int) {
		debug.SetGCPercent(70)
		debug.SetMemoryLimit(math.MaxInt64)
	}, 0)
}

func main() {
	if os.Getenv("GOGC") == "" {
		delayCollection()
	}
	os.Exit(run(os.Args[1:]))
}
