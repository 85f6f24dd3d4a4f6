package compiler

import (
	"errors"
	"strconv"
	"strings"

	"pxx/frontend/pascal/dialect"
)

// Options say what to build, and how.
type Options struct {
	Source, Output string
	Target         string // empty for the default
	Level          int
	Mode           string // empty for fpc
	Symbols        []Symbol
	UnitDirs       []string
	IncludeDirs    []string
	// MoreInputs are further C files, objects and archives.
	MoreInputs, Libraries, LibraryDirs []string
	Macros                             []Symbol // of C
	Jobs                               int      // 0 for one on each processor

	Object, Preprocess, SystemLibs, SystemHeaders bool
	LongStrings                                   bool
	CheckHeap, Strip                              bool
	DumpIR, Listing, Run                          bool
	ShowVersion, ShowHelp                         bool
	Verify, CheckLibraries                        bool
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

func text(set func(*Options, string)) func(*Options, string) error {
	return func(o *Options, value string) error {
		set(o, value)
		return nil
	}
}

// Flags is the one table of options. Both builds of the compiler parse their command lines by it.
func Flags() []Flag {
	return []Flag{
		{"output", "-o", "FILE", "write the result to FILE", text(func(o *Options, v string) { o.Output = v })},
		{"target", "", "NAME", "build for this processor: " + strings.Join(targetNames(), ", "), setTarget},
		{"optimize", "-O", "LEVEL", "optimise from 0, not at all, to 3; the default is 2", setLevel},
		{"mode", "-M", "MODE", "start in mode fpc (the default), objfpc, delphi or tp", setMode},
		{"long-strings", "-Sh", "", "start with {$H+}", toggle(func(o *Options) *bool { return &o.LongStrings })},
		{"define", "-d", "NAME", "define a conditional symbol, or with NAME:=VALUE a macro", text(define)},
		{"undefine", "-u", "NAME", "take a conditional symbol away", text(undefine)},
		{"unit-dir", "-Fu", "DIR", "look for units in DIR", text(func(o *Options, v string) { o.UnitDirs = append(o.UnitDirs, v) })},
		{"include-dir", "-Fi", "DIR", "look for include files in DIR; -I is the same", text(func(o *Options, v string) { o.IncludeDirs = append(o.IncludeDirs, v) })},
		{"macro", "-D", "NAME", "define a C macro as 1, or with NAME=VALUE", text(defineMacro)},
		{"no-macro", "-U", "NAME", "take a C macro away", text(func(o *Options, v string) { o.Macros = append(o.Macros, Symbol{Name: v, Undefine: true}) })},
		{"library", "-l", "NAME", "link with a library", text(func(o *Options, v string) { o.Libraries = append(o.Libraries, v) })},
		{"library-dir", "-L", "DIR", "look for libraries and objects in DIR", text(func(o *Options, v string) { o.LibraryDirs = append(o.LibraryDirs, v) })},
		{"system-libs", "", "", "run C on the system's libc instead of the bundled one", toggle(func(o *Options) *bool { return &o.SystemLibs })},
		{"system-headers", "", "", "use its headers too", useSystemHeaders},
		{"emit-obj", "-c", "", "write a relocatable object", toggle(func(o *Options) *bool { return &o.Object })},
		{"preprocess", "-E", "", "print C after preprocessing", toggle(func(o *Options) *bool { return &o.Preprocess })},
		{"check-heap", "-gh", "", "report leaks and double frees at run time", toggle(func(o *Options) *bool { return &o.CheckHeap })},
		{"strip", "-Xs", "", "leave out the names of functions", toggle(func(o *Options) *bool { return &o.Strip })},
		{"run", "", "", "run the program with the arguments after --, and pass on its status", toggle(func(o *Options) *bool { return &o.Run })},
		{"listing", "-S", "", "write a listing of the machine code instead of an executable", toggle(func(o *Options) *bool { return &o.Listing })},
		{"dump-ir", "", "", "print the optimised IR instead of building", toggle(func(o *Options) *bool { return &o.DumpIR })},
		{"verify", "", "", "check the IR after every pass", toggle(func(o *Options) *bool { return &o.Verify })},
		{"jobs", "-j", "N", "work on N functions at once; the result is the same", setJobs},
		{"version", "", "", "print the version", toggle(func(o *Options) *bool { return &o.ShowVersion })},
		{"help", "-h", "", "print this help", toggle(func(o *Options) *bool { return &o.ShowHelp })},
	}
}

func setTarget(o *Options, name string) error {
	if findTarget(name) == nil {
		return errors.New("the targets are: " + strings.Join(targetNames(), ", "))
	}
	o.Target = name
	return nil
}

func setLevel(o *Options, level string) error {
	if len(level) != 1 || level[0] < '0' || level[0] > '3' {
		return errors.New("the levels are 0, 1, 2 and 3")
	}
	o.Level = int(level[0] - '0')
	return nil
}

func setMode(o *Options, mode string) error {
	if switches := dialect.Default(); !switches.SetMode(mode) {
		return errors.New("the modes are fpc, objfpc, delphi, delphiunicode and tp")
	}
	o.Mode = mode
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

// LongForm rewrites fpc's spellings, such as -FuDIR, as long options, such as --unit-dir=DIR.
func LongForm(args []string) []string {
	long, flags := make([]string, 0, len(args)), Flags()
	for i, arg := range args {
		if arg == "--" {
			return append(long, args[i:]...)
		}
		if dir, isInclude := strings.CutPrefix(arg, "-I"); isInclude {
			arg = "-Fi" + dir
		}
		for _, flag := range flags {
			if value, found := strings.CutPrefix(arg, flag.Prefix); flag.Prefix != "" && found && value == "" {
				arg = "--" + flag.Name
			} else if flag.Prefix != "" && found && flag.Value != "" {
				arg = "--" + flag.Name + "=" + value
			}
		}
		long = append(long, arg)
	}
	return long
}

// Usage is the text of --help.
func Usage() string {
	const column = 30
	usage := "Usage: pxx [options] source [more.c ...] [output] [-- arguments]\n\nCompiles a Pascal or C program to a Linux executable.\n\n"
	for _, flag := range Flags() {
		spelling := "--" + flag.Name
		if flag.Value != "" {
			spelling += "=" + flag.Value
		}
		if flag.Prefix != "" {
			spelling = flag.Prefix + flag.Value + ", " + spelling
		}
		usage += "  " + spelling + strings.Repeat(" ", max(1, column-len(spelling))) + flag.Help + "\n"
	}
	return usage
}
