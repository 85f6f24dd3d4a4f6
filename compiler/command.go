package compiler

import (
	"cmp"
	"slices"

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

// outcome reports a failure, if there is one, and gives the exit status.
func outcome(err error) int {
	if err != nil {
		return Fail(err.Error())
	}
	return StatusOK
}

// Main does what a parsed command line asks, and gives the exit status. The
// files are its plain arguments, and runArgs those after "--".
func Main(o Options, files, runArgs []string) int {
	switch {
	case o.ShowHelp || o.ShowAllHelp:
		return outcome(printOut(Usage(o.ShowAllHelp)))
	case o.ShowVersion:
		return outcome(printOut("pxx " + Version + "\n"))
	case len(o.Queries) > 0:
		return outcome(printOut(o.answers()))
	case len(files) == 0:
		return Fail("no source file; see pxx --help")
	case len(runArgs) > 0 && !o.Run:
		return Fail("the arguments after -- need --run")
	}
	if cmp.Or(o.Diagnostics, "auto") == "auto" && host.ErrorsGoToTerminal() && host.Getenv("NO_COLOR") == "" && host.Getenv("TERM") != "dumb" {
		o.Diagnostics = "color"
	}
	o.readClock()
	builds, err := o.plan(files)
	if err != nil {
		return Fail(err.Error())
	}
	var outputs []outputFile
	var result Result
	inputs, status := o.MoreDependencies, StatusOK
	for _, build := range builds {
		result = Compile(build)
		host.PrintError(result.Messages + result.Times)
		status = max(status, result.Status)
		if status != StatusOK {
			continue
		}
		more, err := build.outputs(result)
		if err != nil {
			return Fail(err.Error())
		}
		outputs, inputs = append(outputs, more...), slices.Concat(inputs, result.Inputs, result.SharedLibraries)
	}
	if status == StatusOK {
		status = outcome(writeAll(outputs, inputs))
	}
	if status != StatusOK || !o.Run {
		return status
	}
	return o.run(outputs[len(outputs)-1].name, result.IsDynamic, runArgs)
}

func (o *Options) run(executable string, isDynamic bool, args []string) int {
	program := executable
	if runner := o.Runner(isDynamic); runner != nil {
		// env finds the emulator on the PATH, or says that it is missing.
		program, args = "/usr/bin/env", slices.Concat(runner, []string{executable}, args)
	}
	status, err := host.Run(program, args)
	if err != nil {
		return Fail("cannot run " + executable + ": " + err.Error())
	}
	return status
}
