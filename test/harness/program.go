// Package harness finds, builds and runs programs, for the tests and for the
// tools that compare pxx with other compilers.
package harness

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sideFile annotates programs in the folders below it.
const sideFile = "annotations.txt"

var (
	annotation = regexp.MustCompile(`(?s)(?:\{|/\*) test: (.*?)(?:\}|\*/)`)
	unitHeader = regexp.MustCompile(`(?im)^\s*unit\s+[\w.]+[\w\s]*;`)
)

// Program is a source file, with what its annotations say about it.
type Program struct {
	Path, Text string
	UnitDirs   []string // also searched for include files
	Switches   []string // that fpc and pxx both need for it

	Status  int
	Leaks   int
	Stderr  string // a part of its standard error
	Differs string // why fpc is no oracle for it
	Awaits  string // the feature that pxx lacks for it

	Targets []string // the only ones that it applies to, if any are named
}

// Find loads the programs among the files and in the folders. Units are no programs.
func Find(roots ...string) (programs []Program, err error) {
	for _, root := range roots {
		before := len(programs)
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if ext := filepath.Ext(path); err != nil || path != root && ext != ".pas" && ext != ".pp" && ext != ".c" {
				return err
			}
			if info, err := os.Stat(path); err != nil || info.IsDir() {
				return err
			}
			p, err := Load(path)
			if err == nil && !unitHeader.MatchString(p.Text) {
				programs = append(programs, p)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(programs) == before {
			return nil, errors.New("no program in " + root)
		}
	}
	return programs, nil
}

// Load reads one program and its annotations.
func Load(path string) (Program, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return Program{}, err
	}
	p := Program{Path: path, Text: string(text)}
	notes, err := sideNotes(path)
	if err != nil {
		return p, err
	}
	for _, match := range annotation.FindAllStringSubmatch(p.Text, -1) {
		notes = append(notes, match[1])
	}
	for _, note := range notes {
		if err := p.annotate(note); err != nil {
			return p, fmt.Errorf("%s: annotation %q: %w", path, note, err)
		}
	}
	return p, nil
}

func (p *Program) annotate(note string) (err error) {
	key, value, _ := strings.Cut(strings.Join(strings.Fields(note), " "), " ")
	if value == "" {
		return errors.New("it has no value")
	}
	switch key {
	case "status":
		p.Status, err = strconv.Atoi(value)
	case "leaks":
		p.Leaks, err = strconv.Atoi(value)
	case "stderr":
		p.Stderr = value
	case "differs":
		p.Differs = value
	case "awaits":
		p.Awaits = value
	case "targets":
		list, _, _ := strings.Cut(value, " ")
		p.Targets = strings.Split(list, ",")
	case "units":
		if !filepath.IsAbs(value) {
			value = filepath.Join(filepath.Dir(p.Path), value)
		}
		p.UnitDirs = append(p.UnitDirs, value)
	default:
		err = errors.New("no such kind")
	}
	return err
}

// sideNotes gives what the nearest side file says about a program.
func sideNotes(path string) (notes []string, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		text, err := os.ReadFile(filepath.Join(dir, sideFile))
		if err != nil {
			continue
		}
		for line := range strings.Lines(string(text)) {
			pattern, note, _ := strings.Cut(line, " ")
			if matches, _ := filepath.Match(pattern, path[len(dir)+1:]); matches {
				notes = append(notes, note)
			}
		}
		break
	}
	return notes, nil
}

// Name is the path without its extension.
func (p Program) Name() string { return strings.TrimSuffix(p.Path, filepath.Ext(p.Path)) }

// AppliesTo reports whether the program is meant to run on the target.
func (p Program) AppliesTo(target string) bool {
	return p.Targets == nil || slices.Contains(p.Targets, target)
}

// IsC reports whether the program is in C rather than Pascal.
func (p Program) IsC() bool { return filepath.Ext(p.Path) == ".c" }

// Expected is the standard output that the program must give.
func (p Program) Expected() (string, error) {
	text, err := os.ReadFile(p.Name() + ".out")
	return string(text), err
}

// Run runs a build of the program on its standard input, if it has one.
func (p Program) Run(command []string, args ...string) (Outcome, error) {
	input, err := os.ReadFile(p.Name() + ".in")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Outcome{}, err
	}
	dir, err := os.MkdirTemp("", "pxx-run")
	if err != nil {
		return Outcome{}, err
	}
	defer os.RemoveAll(dir)
	return Command{Args: slices.Concat(command, args), Dir: dir, Input: string(input)}.Run()
}
