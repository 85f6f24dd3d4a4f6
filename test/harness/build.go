package harness

import (
	"errors"
	"path/filepath"
	"strconv"

	"pxx/compiler"
	"pxx/compiler/host"
)

// Options build the program with pxx at a level, with every check that it has.
func (p Program) Options(level int) compiler.Options {
	return compiler.Options{
		Source: p.Path, UnitDirs: p.UnitDirs, IncludeDirs: p.UnitDirs,
		Level: level, Verify: true, CheckHeap: true,
	}
}

// Executable is where a build in dir puts its result.
func Executable(dir string) string { return filepath.Join(dir, "program") }

// Build compiles with pxx, in this process, to Executable(dir). It gives the command that runs the result.
func Build(options compiler.Options, dir string) (command []string, err error) {
	result := compiler.Compile(options)
	if result.Status != compiler.StatusOK {
		return nil, errors.New("pxx ends with status " + strconv.Itoa(result.Status) + ":\n" + result.Messages)
	}
	return append(options.Runner(result.IsDynamic), Executable(dir)), host.WriteFile(Executable(dir), result.Output, true)
}

// FPC is the command that builds the program to Executable(dir), and writes nowhere else.
func (p Program) FPC(dir string, level int) Command {
	args := []string{"fpc", "-l-", "-v0", "-Sgic", "-FE" + dir, "-o" + Executable(dir)}
	if level > 0 {
		args = append(args, "-O"+strconv.Itoa(level))
	}
	for _, units := range p.UnitDirs {
		args = append(args, "-Fu"+units, "-Fi"+units)
	}
	return Command{Args: append(append(args, p.Switches...), p.Path)}
}

// GCC is the command that builds a C program to Executable(dir).
func (p Program) GCC(dir string, level int) Command {
	return Command{Args: []string{"gcc", "-O" + strconv.Itoa(level), "-ffp-contract=off", "-o", Executable(dir), p.Path, "-lm"}}
}

// Generate has the script gen_large.py write a program of about so many lines into dir.
func Generate(script string, lines int, dir string) (Program, error) {
	if _, err := (Command{Args: []string{"python3", script, strconv.Itoa(lines), dir}}).Succeed(); err != nil {
		return Program{}, err
	}
	return Load(filepath.Join(dir, "main.pas"))
}
