package compiler

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"pxx/compiler/host"
)

// Version is the compiler's version.
const Version = "0.1.0"

// Exit statuses.
const (
	StatusOK    = 0
	StatusError = 1  // in the program or on the command line
	StatusFault = 70 // of the compiler's own
)

// Fail reports a mistake that has no place in a source file, and gives the exit status.
func Fail(message string) int {
	host.PrintError("pxx: error: " + message + "\n")
	return StatusError
}

// Main does what a parsed command line asks, and gives the exit status. The
// files are its plain arguments, and runArgs those after "--".
func Main(o Options, files, runArgs []string) int {
	switch {
	case o.ShowHelp || o.ShowAllHelp:
		host.Print(Usage(o.ShowAllHelp))
		return StatusOK
	case o.ShowVersion:
		host.Print("pxx " + Version + "\n")
		return StatusOK
	case len(o.Queries) > 0:
		host.Print(o.answers())
		return StatusOK
	case len(files) == 0:
		return Fail("no source file; see pxx --help")
	case len(runArgs) > 0 && !o.Run:
		return Fail("the arguments after -- need --run")
	}
	if mistake := o.takeFiles(files); mistake != "" {
		return Fail(mistake)
	}
	if cmp.Or(o.Diagnostics, "auto") == "auto" && host.ErrorsGoToTerminal() && host.Getenv("NO_COLOR") == "" && host.Getenv("TERM") != "dumb" {
		o.Diagnostics = "color"
	}
	result := Compile(o)
	host.PrintError(result.Messages + result.Times)
	if result.Status != StatusOK {
		return result.Status
	}
	return deliver(o, result, runArgs)
}

// takeFiles sorts the plain arguments into inputs and output, and says what is wrong with them.
func (o *Options) takeFiles(files []string) (mistake string) {
	o.Source, o.MoreInputs = withExtension(files[0]), files[1:]
	if o.OutputName != "" {
		o.Output = o.OutputName
	}
	if last := files[len(files)-1]; len(files) > 1 && o.Output == "" && (!isForeignInput(last) || path.Ext(last) == ".o") {
		o.Output, o.MoreInputs = last, files[1:len(files)-1]
	}
	o.Object = o.Object || path.Ext(o.Output) == ".o"
	switch {
	case slices.ContainsFunc(o.MoreInputs, func(name string) bool { return !isForeignInput(name) }):
		return "expected one source file, then only .c, .o and .a files, and at most one output"
	case o.Run && (o.CheckOnly || o.Listing || o.DumpIR || o.Object || o.Preprocess):
		return "--run needs an executable, which -S, -c, -Cn, -E and --dump-ir do not make"
	case o.Preprocess && !isC(o.Source):
		return "-E is for C"
	case o.Output == "" && !o.Preprocess:
		if o.Output = strings.TrimSuffix(o.Source, path.Ext(o.Source)); o.Listing {
			o.Output += ".s"
		} else if o.Object {
			o.Output += ".o"
		}
		if o.OutputDir != "" {
			o.Output = path.Base(o.Output)
		}
	}
	isBare := o.Output != "" && !strings.Contains(o.Output, "/")
	if isBare && o.OutputDir != "" {
		o.Output = path.Join(o.OutputDir, o.Output)
	} else if isBare && o.OutputName != "" && !isForeignInput(o.Source) {
		o.Output = path.Join(path.Dir(o.Source), o.Output)
	}
	return ""
}

// withExtension completes the name of a Pascal source that was given without one.
func withExtension(name string) string {
	if path.Ext(name) == "" {
		files := host.ListFiles(path.Dir(name))
		for _, ext := range [...]string{".pp", ".pas"} {
			if slices.Contains(files, path.Base(name)+ext) {
				return name + ext
			}
		}
	}
	return name
}

func deliver(o Options, result Result, runArgs []string) int {
	switch {
	case result.IsUnit && o.Run:
		return Fail(o.Source + " is a unit, and cannot be run")
	case result.IsUnit && !o.Object || o.CheckOnly:
		return StatusOK
	case o.DumpIR || o.Output == "":
		host.Print(string(result.Output))
		return StatusOK
	}
	if result.IsLibrary && !o.Listing {
		o.Output = o.libraryPath()
	}
	for _, input := range result.Inputs {
		if host.SameFile(input, o.Output) || host.SameFile(input, o.depfilePath()) {
			return Fail("the output would overwrite the source file " + input)
		}
	}
	if name := o.depfilePath(); name != "" {
		text, err := depfile(o.Output, result.Inputs)
		if err == nil {
			err = host.WriteFile(name, []byte(text), false)
		}
		if err != nil {
			return Fail("cannot write " + name + ": " + err.Error())
		}
	}
	if err := host.WriteFile(o.Output, result.Output, !o.Listing && !o.Object && !o.Preprocess); err != nil {
		return Fail("cannot write " + o.Output + ": " + err.Error())
	}
	if !o.Run {
		return StatusOK
	}
	program := o.Output
	if runner := o.Runner(result.IsDynamic); runner != nil {
		// env finds the emulator on the PATH, or says that it is missing.
		program, runArgs = "/usr/bin/env", slices.Concat(runner, []string{o.Output}, runArgs)
	}
	status, err := host.Run(program, runArgs)
	if err != nil {
		return Fail("cannot run " + o.Output + ": " + err.Error())
	}
	return status
}
