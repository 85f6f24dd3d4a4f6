// Command pxx is the entry of the self-hosted compiler. It reads the command
// line as pflag does for compiler/cmd/pxx, down to the wording of its errors.
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"pxx/compiler"
)

func run(args []string) int {
	options := compiler.DefaultOptions()
	var files []string
	args, err := compiler.Arguments(args)
	for err == nil && len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			return compiler.Main(options, files, args)
		case strings.HasPrefix(arg, "--"):
			args, err = setOption(&options, arg, args)
		default:
			files = append(files, arg)
		}
	}
	if err != nil {
		return compiler.Fail(err.Error())
	}
	return compiler.Main(options, files, nil)
}

// setOption takes --name=value, or --name with any value that it needs from the rest, and gives what is left.
func setOption(options *compiler.Options, arg string, rest []string) ([]string, error) {
	name, value, hasValue := strings.Cut(arg[len("--"):], "=")
	flags := compiler.Flags()
	i := slices.IndexFunc(flags, func(flag compiler.Flag) bool { return flag.Name == name })
	switch {
	case name == "" || name[0] == '-':
		return nil, fmt.Errorf("bad flag syntax: %s", arg)
	case i < 0:
		return nil, fmt.Errorf("unknown flag: --%s", name)
	case hasValue:
	case flags[i].Value == "":
		value = "true"
	case len(rest) == 0:
		return nil, fmt.Errorf("flag needs an argument: %s", arg)
	default:
		value, rest = rest[0], rest[1:]
	}
	if err := flags[i].Set(options, value); err != nil {
		return nil, fmt.Errorf("invalid argument %q for %q flag: %v", value, "--"+name, err)
	}
	return rest, nil
}

func main() { os.Exit(run(os.Args[1:])) }
