package compiler

import (
	"errors"
	"strconv"
	"strings"

	"pxx/compiler/host"
	csem "pxx/frontend/c/sem"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/scan"
	"pxx/frontend/source"
)

// Options say what to build, and how.
type Options struct {
	Source, Output string
	// OutputName and OutputDir make up Output, as fpc's -o and -FE do.
	OutputName, OutputDir string
	isNamedByOption       bool   // the output is
	startedAt             int64  // in seconds since 1970
	Target                string // empty for the default
	Windowed, Bare        bool   // xtensa's other calling convention, and no operating system
	Level                 int
	hasLevel              bool                      // the command line names one
	Mode                  string                    // empty for fpc
	Dialect               []func(*dialect.Switches) // applied in order, at the start of each unit
	FirstUnits            []string                  // used by the program before its own
	Namespaces            []string
	Queries               []string
	Symbols               []Symbol
	UnitDirs              []string
	IncludeDirs           []string
	// MoreInputs are further C files, objects and archives.
	MoreInputs, Libraries, LibraryDirs []string
	Macros                             []Symbol // of C
	CDialect                           csem.Dialect
	Architecture                       string // the least processor that the program must run on, by gcc's or fpc's name
	Jobs                               int    // 0 for one on each processor

	Object, Shared, Preprocess, SystemLibs, SystemHeaders bool
	CheckOnly, HideWarnings, WarningsAreErrors            bool
	Diagnostics                                           string // the style of messages; empty for text, in colour on a terminal
	CheckHeap, Debug, Strip                               bool
	DumpIR, Listing, Run                                  bool
	Depfile                                               string
	MoreDependencies                                      []string // files that the build depends on without reading them, such as those of options
	DepfileBeside, ShowTimes                              bool
	ShowVersion, ShowHelp, ShowAllHelp                    bool
	Verify, CheckLibraries                                bool
}

// Symbol is a conditional symbol to define, or to take away.
type Symbol struct {
	Name, Value string
	Undefine    bool
}

// DefaultOptions are those of a command line without any.
func DefaultOptions() Options { return Options{Level: 2} }

// Flag is one option of the command line.
type Flag struct {
	Name string
	// Prefix is fpc's spelling, which the value follows directly.
	Prefix string
	Value  string // what the help calls its value; empty if it takes none
	Help   string
	Set    func(o *Options, value string) error
}

func toggle(field func(*Options) *bool) func(*Options, string) error {
	return func(o *Options, _ string) error {
		*field(o) = true
		return nil
	}
}

// either makes the Set of a flag with two values.
func either(off, on string, field func(*Options) *bool) func(*Options, string) error {
	return func(o *Options, value string) error {
		*field(o) = value == on
		if value != on && value != off {
			return errors.New("expected " + off + " or " + on)
		}
		return nil
	}
}

func text(set func(*Options, string)) func(*Options, string) error {
	return func(o *Options, value string) error {
		set(o, value)
		return nil
	}
}

// list makes the Set of a flag that adds names, between which a separator may stand.
func list(separator string, field func(*Options) *[]string) func(*Options, string) error {
	return text(func(o *Options, value string) { *field(o) = append(*field(o), strings.Split(value, separator)...) })
}

// folders is list for a search path.
func folders(field func(*Options) *[]string) func(*Options, string) error {
	return text(func(o *Options, value string) {
		*field(o) = append(*field(o), scan.Folders(value, ".", host.ListEntries)...)
	})
}

func ignore(*Options, string) error { return nil }

// Flags is the one table of options. Both builds of the compiler parse their command lines by it.
func Flags() []Flag {
	return []Flag{
		{"output", "-o", "FILE", "write the result to FILE", text(func(o *Options, v string) { o.Output = v })},
		{"output-name", "-o", "NAME", "the same, but a bare name is in the folder of a Pascal source", text(func(o *Options, v string) { o.OutputName = v })},
		{"output-dir", "-FE", "DIR", "write the result in DIR", text(func(o *Options, v string) { o.OutputDir = v })},
		{"target", "", "NAME", strings.Join(targetNames(), ", "), setTarget},
		{"processor", "-P", "NAME", "the same, by fpc's name", setProcessor},
		{"xtensa-abi", "", "NAME", "call0 (the default) or windowed", either("call0", "windowed", func(o *Options) *bool { return &o.Windowed })},
		{"esp-profile", "", "NAME", "linux (the default), or bare for riscv32 and xtensa without a system", either("linux", "bare", func(o *Options) *bool { return &o.Bare })},
		{"system", "-T", "NAME", "build for this system: linux", setSystem},
		{"optimize", "-O", "LEVEL", "optimise from 0, not at all, to 3; the default is 2", setLevel},
		{"mode", "-M", "MODE", "fpc (the default), objfpc, delphi, tp, macpas or iso", setMode},
		{"long-strings", "-Sh", "", "start with {$H+}", text(func(o *Options, _ string) { o.setSwitch(dialect.LongStrings, true) })},
		{"listing", "-S", "", "write a listing of the machine code instead of an executable", toggle(func(o *Options) *bool { return &o.Listing })},
		{"syntax", "-S", "LETTERS", "fpc's syntax options, as in -S2hgic; -Sa turns on assertions", letters("2acdghijmotxy", "eI", applySyntax)},
		{"code", "-C", "LETTERS", "check ranges (r), overflow (o) or I/O (i); n only checks the source", letters("inor3gtORX", "fhpsFP", applyCode)},
		{"code-page", "-Fc", "NAME", "start with {$codepage NAME}", setCodePage},
		{"define", "-d", "NAME", "define a conditional symbol, or with NAME:=VALUE a macro", text(define)},
		{"undefine", "-u", "NAME", "take a conditional symbol away", text(undefine)},
		{"unit-dir", "-Fu", "DIR", "look for units in DIR, in which * stands for any name", folders(func(o *Options) *[]string { return &o.UnitDirs })},
		{"include-dir", "-Fi", "DIR", "look for include files in DIR; -I is the same", folders(func(o *Options) *[]string { return &o.IncludeDirs })},
		{"use", "-Fa", "UNITS", "put these units first in the program's uses clause", list(",", func(o *Options) *[]string { return &o.FirstUnits })},
		{"namespace", "-FN", "NAME", "look for a unit U as NAME.U too", list(";", func(o *Options) *[]string { return &o.Namespaces })},
		{"macro", "-D", "NAME", "define a C macro as 1, or with NAME=VALUE", text(defineMacro)},
		{"no-macro", "-U", "NAME", "take a C macro away", text(func(o *Options, v string) { o.Macros = append(o.Macros, Symbol{Name: v, Undefine: true}) })},
		{"standard", "-std=", "NAME", "read C as gcc's -std does", setStandard},
		{"c-feature", "", "NAME", "gcc's -fno-builtin, -fgnu89-inline, -fvisibility= and -mms-bitfields, by their names", setFeature},
		{"architecture", "-march=", "NAME", "fail unless the code runs on this processor", text(func(o *Options, v string) { o.Architecture = v })},
		{"library", "-l", "NAME", "link with a library", text(func(o *Options, v string) { o.Libraries = append(o.Libraries, v) })},
		{"library-dir", "-L", "DIR", "look for libraries and objects in DIR", text(func(o *Options, v string) { o.LibraryDirs = append(o.LibraryDirs, v) })},
		{"library-path", "-Fl", "DIR", "the same, with wildcards", folders(func(o *Options) *[]string { return &o.LibraryDirs })},
		{"object-path", "-Fo", "DIR", "the same", folders(func(o *Options) *[]string { return &o.LibraryDirs })},
		{"system-libs", "", "", "run C on the system's libc instead of the bundled one", toggle(func(o *Options) *bool { return &o.SystemLibs })},
		{"system-headers", "", "", "use its headers too", useSystemHeaders},
		{"emit-obj", "-c", "", "write a relocatable object", toggle(func(o *Options) *bool { return &o.Object })},
		{"shared", "-shared", "", "make C a shared library, as the word library does Pascal", toggle(func(o *Options) *bool { return &o.Shared })},
		{"preprocess", "-E", "", "print C after preprocessing", toggle(func(o *Options) *bool { return &o.Preprocess })},
		{"check-heap", "-gh", "", "report leaks and double frees at run time", toggle(func(o *Options) *bool { return &o.CheckHeap })},
		{"strip", "-Xs", "", "leave out the names of functions", toggle(func(o *Options) *bool { return &o.Strip })},
		{"debug", "-g", "", "describe the program to a debugger, and in backtraces; implies -O0", text(func(o *Options, _ string) { o.setDebug(true) })},
		{"debug-options", "-g", "LETTERS", "fpc's, as in -gl and -glh", letters("hlcpstvw0123-", "o", applyDebug)},
		{"link-options", "-X", "LETTERS", "fpc's, as in -XX and -Xs-", letters("sdegimSX", "P", applyLinking)},
		{"check", "", "", "stop after checking the source", toggle(func(o *Options) *bool { return &o.CheckOnly })},
		{"diagnostics", "", "STYLE", "show messages as auto (the default), plain, color or json", setDiagnostics},
		{"warnings-as-errors", "", "", "fail if there is a warning", toggle(func(o *Options) *bool { return &o.WarningsAreErrors })},
		{"verbosity", "-v", "LETTERS", "fpc's; -v0 and -vw- hide warnings", letters("0abcdehilnpqrstuvwxz", "m", applyVerbosity)},
		{"run", "", "", "run the program with the arguments after --, and pass on its status", toggle(func(o *Options) *bool { return &o.Run })},
		{"dump-ir", "", "", "print the optimised IR instead of building", toggle(func(o *Options) *bool { return &o.DumpIR })},
		{"verify", "", "", "check the IR after every pass", toggle(func(o *Options) *bool { return &o.Verify })},
		{"depfile", "", "FILE", "list the files that were read, for make or ninja", text(func(o *Options, v string) { o.Depfile = v })},
		{"depfile-beside", "", "", "the same, in the output's name with .d; -MD and -MMD are the same", toggle(func(o *Options) *bool { return &o.DepfileBeside })},
		{"depends-on", "", "FILE", "count FILE among the inputs, as @FILE does", text(func(o *Options, v string) { o.MoreDependencies = append(o.MoreDependencies, v) })},
		{"time", "", "", "show where the build's time went", toggle(func(o *Options) *bool { return &o.ShowTimes })},
		{"jobs", "-j", "N", "work on N functions at once; the result is the same", setJobs},
		{"build-all", "-B", "", "no effect: every build is complete", ignore},
		{"unit-output", "-FU", "DIR", "no effect: there are no unit files", ignore},
		{"unit-options", "-Ur", "", "the same", ignore},
		{"no-config", "-n", "", "do not read the fpc.cfg of the current folder", ignore},
		{"unicode-dir", "-FM", "DIR", "no effect: the code pages are built in", ignore},
		{"tools-dir", "-FD", "DIR", "no effect: no other tool is run", ignore},
		{"assembler-syntax", "-R", "NAME", "no effect: there is no inline assembler", ignore},
		{"assembler-options", "-a", "LETTERS", "no effect: there is no assembler", letters("lnprt", "", noEffect)},
		{"info", "-i", "QUERY", "print fpc's answer to -iV, -iTP or -iTO", addQuery},
		{"version", "", "", "print the version", toggle(func(o *Options) *bool { return &o.ShowVersion })},
		{"help", "-h", "", "print this help", toggle(func(o *Options) *bool { return &o.ShowHelp })},
		{"help-all", "", "", "list the rarer options too, and fpc's", toggle(func(o *Options) *bool { return &o.ShowAllHelp })},
	}
}

func setTarget(o *Options, name string) error {
	if findTarget(name) == nil {
		return errors.New("the targets are: " + strings.Join(targetNames(), ", "))
	}
	o.Target = name
	return nil
}

var styles = map[string]source.Style{"auto": source.Plain, "plain": source.Plain, "color": source.Coloured, "json": source.JSON}

func setDiagnostics(o *Options, name string) error {
	if _, known := styles[name]; !known {
		return errors.New("the styles are auto, plain, color and json")
	}
	o.Diagnostics = name
	return nil
}
func setJobs(o *Options, count string) error {
	const maxJobs = 256
	n, err := strconv.Atoi(count)
	if err != nil || n < 1 || n > maxJobs {
		return errors.New("expected a number from 1 to " + strconv.Itoa(maxJobs))
	}
	o.Jobs = n
	return nil
}

func define(o *Options, definition string) {
	name, value, _ := strings.Cut(definition, ":=")
	o.Symbols = append(o.Symbols, Symbol{Name: name, Value: value})
}

func defineMacro(o *Options, definition string) {
	name, value, hasValue := strings.Cut(definition, "=")
	if !hasValue {
		value = "1"
	}
	o.Macros = append(o.Macros, Symbol{Name: name, Value: value})
}

func useSystemHeaders(o *Options, _ string) error {
	o.SystemLibs, o.SystemHeaders = true, true
	return nil
}

func undefine(o *Options, name string) {
	o.Symbols = append(o.Symbols, Symbol{Name: name, Undefine: true})
}
