// Command pxx compiles Pascal programs.
package main

import (
	"io"
	"os"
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
	return compiler.Main(options, files, runArgs)
}

func main() {
	// Most of what a compilation allocates lives to its end, so collecting early is wasted work.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
	os.Exit(run(os.Args[1:]))
}
